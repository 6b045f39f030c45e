//! Short tunes, synthesised here and handed to the platform's player.

use std::io::{self, BufWriter, Seek, Write};
use std::process::{Child, Command, Stdio};

use crate::Cue;

const SAMPLE_RATE: u32 = 22_050;
/// More than this at once is only noise, and a script could otherwise start thousands.
const MOST_AT_ONCE: usize = 16;

/// Each reads a WAV from standard input, so no file is left behind.
const PLAYERS: &[(&str, &[&str])] = if cfg!(windows) {
    &[(
        "powershell",
        &[
            "-NoProfile",
            "-Command",
            "[Media.SoundPlayer]::new([Console]::OpenStandardInput()).PlaySync()",
        ],
    )]
} else {
    &[
        ("pw-play", &["/dev/stdin"]),
        ("paplay", &["/dev/stdin"]),
        ("aplay", &["/dev/stdin"]),
        ("afplay", &["/dev/stdin"]),
    ]
};

impl Cue {
    fn write_wav(self, to: impl Write + Seek) -> hound::Result<()> {
        let spec = hound::WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut wav = hound::WavWriter::new(to, spec)?;
        for &(pitch, milliseconds) in self.notes() {
            let samples = SAMPLE_RATE * milliseconds / 1000;
            for n in 0..samples {
                let cycles = pitch * n as f32 / SAMPLE_RATE as f32;
                // A quick rise and a fade to nothing keep the notes from clicking.
                let envelope = (n as f32 / 100.0).min(1.0) * (1.0 - n as f32 / samples as f32);
                let chime = wave(cycles) + 0.3 * wave(2.0 * cycles);
                wav.write_sample((chime * envelope * 9000.0) as i16)?;
            }
        }
        wav.finalize()
    }
}

/// Two parabolas that sound like a sine. The real one would load the maths library at every start.
fn wave(cycles: f32) -> f32 {
    let phase = (cycles - cycles as u32 as f32) * 2.0 - 1.0;
    4.0 * phase * (phase.abs() - 1.0)
}

#[derive(Default)]
pub(super) struct Speaker {
    /// The first of [`PLAYERS`] that has not failed yet.
    player: usize,
    playing: Vec<(usize, Child)>,
}

impl Speaker {
    pub(super) fn play(&mut self, cue: Cue) {
        self.reap();
        if self.playing.len() >= MOST_AT_ONCE {
            return;
        }
        while let Some((program, args)) = PLAYERS.get(self.player) {
            match start(program, args, cue) {
                Ok(child) => return self.playing.push((self.player, child)),
                Err(_) => self.player += 1,
            }
        }
        // On standard error, so that a transcript stays clean.
        let _ = io::stderr().write_all(b"\x07");
    }

    /// A player can be installed and yet have no sound server; then the next one gets its turn.
    fn reap(&mut self) {
        self.playing.retain_mut(|(player, child)| match child.try_wait() {
            Ok(None) => true,
            Ok(Some(status)) if status.success() => false,
            _ => {
                self.player = self.player.max(*player + 1);
                false
            }
        });
    }
}

fn start(program: &str, args: &[&str], cue: Cue) -> io::Result<Child> {
    let mut file = tempfile::tempfile()?;
    cue.write_wav(BufWriter::new(&mut file)).map_err(io::Error::other)?;
    file.rewind()?;
    Command::new(program).args(args).stdin(file).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::io::Cursor;

    use super::*;

    #[test]
    fn each_cue_is_its_own_short_audible_wav_without_clicks() {
        let mut tunes = HashSet::new();
        for cue in [Cue::Hit, Cue::Miss, Cue::Refusal, Cue::Win, Cue::Loss] {
            let mut bytes = Cursor::new(Vec::new());
            cue.write_wav(&mut bytes).unwrap();
            let mut wav = hound::WavReader::new(bytes.get_ref().as_slice()).unwrap();
            let samples: Vec<i16> = wav.samples().map(Result::unwrap).collect();
            assert!((SAMPLE_RATE / 10..SAMPLE_RATE).contains(&wav.duration()), "{cue:?}");
            let peak = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((5_000..16_000).contains(&peak), "{cue:?} peaks at {peak}");
            assert!(samples[0] == 0 && samples[samples.len() - 1].abs() < 50, "{cue:?}");
            assert!(tunes.insert(samples));
        }
    }
}
