//! Short tunes, synthesised here and handed to the platform's player.

use std::env;
use std::io::{self, BufWriter, Seek, Write};
use std::process::{Child, Command, Stdio};

use gamekit::Cue;

const SAMPLE_RATE: u32 = 22_050;
/// More than this at once is only noise, and a script could otherwise start thousands.
const MOST_AT_ONCE: usize = 16;

/// Each is given the WAV on standard input, so no file is left behind.
const UNIX_PLAYERS: [&str; 4] = ["pw-play", "paplay", "aplay", "afplay"];
const POWERSHELL_PLAY: &str = "[Media.SoundPlayer]::new([Console]::OpenStandardInput()).PlaySync()";

fn write_wav(cue: Cue, to: impl Write + Seek) -> hound::Result<()> {
    let spec = hound::WavSpec {
        channels: 1,
        sample_rate: SAMPLE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::new(to, spec)?;
    for &(pitch, milliseconds) in cue.notes() {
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

/// Two parabolas that sound like a sine. The real one would load the maths library at every start.
fn wave(cycles: f32) -> f32 {
    let phase = (cycles - cycles as u32 as f32) * 2.0 - 1.0;
    4.0 * phase * (phase.abs() - 1.0)
}

#[derive(Default)]
pub(crate) struct Speaker {
    playing: Vec<Child>,
}

impl Speaker {
    pub(crate) fn play(&mut self, cue: Cue) {
        self.playing.retain_mut(|child| matches!(child.try_wait(), Ok(None)));
        if self.playing.len() >= MOST_AT_ONCE {
            return;
        }
        match player().and_then(|player| start(player, cue).ok()) {
            Some(child) => self.playing.push(child),
            // On standard error, so that a transcript stays clean.
            None => drop(io::stderr().write_all(b"\x07")),
        }
    }
}

fn player() -> Option<Command> {
    if cfg!(windows) {
        let mut powershell = Command::new("powershell");
        powershell.args(["-NoProfile", "-Command", POWERSHELL_PLAY]);
        return Some(powershell);
    }
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    let is_installed = |name: &&str| folders.iter().any(|folder| folder.join(name).is_file());
    let installed = UNIX_PLAYERS.into_iter().filter(is_installed);
    // A player may have no sound server. A shell goes on to the next, even after the game has ended.
    let attempts: String = installed.map(|name| format!("{name} /dev/stdin || ")).collect();
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!(r"{attempts}printf '\a' >/dev/tty")]);
    (!attempts.is_empty()).then_some(shell)
}

fn start(mut player: Command, cue: Cue) -> io::Result<Child> {
    let mut file = tempfile::tempfile()?;
    write_wav(cue, BufWriter::new(&mut file)).map_err(io::Error::other)?;
    file.rewind()?;
    player.stdin(file).stdout(Stdio::null()).stderr(Stdio::null()).spawn()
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
            write_wav(cue, &mut bytes).unwrap();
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
