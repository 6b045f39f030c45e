//! Words read aloud by the platform's synthesiser.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

const POWERSHELL_START: &str = "Add-Type -AssemblyName System.Speech; \
    $speaker = [Speech.Synthesis.SpeechSynthesizer]::new()";
/// Prints in the format of `say`.
const POWERSHELL_LIST: &str = "$speaker.GetInstalledVoices() | Where-Object Enabled | \
    ForEach-Object { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name }";
const POWERSHELL_SPEAK: &str = "$ErrorActionPreference = 'Exit'; $speaker.SelectVoice($env:VOICE); \
    $speaker.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())";

/// Asking takes a process, so it is done at need and once.
static VOICES: LazyLock<Vec<Voice>> = LazyLock::new(|| {
    let (mut command, parse): (_, fn(&str) -> _) = if cfg!(windows) {
        (powershell(POWERSHELL_LIST), named_voices)
    } else if cfg!(target_os = "macos") {
        (command("say", &["-v", "?"]), named_voices)
    } else {
        (command("espeak-ng", &["--voices"]), espeak_voices)
    };
    command.output().map_or(Vec::new(), |listing| parse(&String::from_utf8_lossy(&listing.stdout)))
});

struct Voice {
    /// What the synthesiser calls it.
    name: String,
    tag: String,
}

pub(crate) fn has_voice(tag: &str) -> bool {
    choose(&VOICES, tag).is_some()
}

/// Speaks one text at a time.
#[derive(Default)]
pub(crate) struct Narrator(Option<Child>);

impl Narrator {
    /// Cuts off the last text and starts on this one, without waiting for it.
    pub(crate) fn speak(&mut self, text: &str, tag: &str) {
        if let Some(mut last) = self.0.take() {
            let _ = last.kill().and_then(|()| last.wait());
        }
        let Some(voice) = choose(&VOICES, tag) else { return };
        let mut command = if cfg!(windows) {
            let mut command = powershell(POWERSHELL_SPEAK);
            command.env("VOICE", voice);
            command
        } else if cfg!(target_os = "macos") {
            command("say", &["-v", voice])
        } else {
            command("espeak-ng", &["-v", voice, "-b", "1", "--stdin"])
        };
        self.0 = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().ok();
        if let Some(mut input) = self.0.as_mut().and_then(|child| child.stdin.take()) {
            // Synthesisers take `[[…]]` and control characters for orders.
            let text = text.replace(|c: char| c.is_control() || "[]".contains(c), " ");
            let _ = input.write_all((text + "\n").as_bytes());
        }
    }
}

fn command(program: &str, args: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(args).stderr(Stdio::null());
    command
}

fn powershell(script: &str) -> Command {
    command("powershell", &["-NoProfile", "-Command", &format!("{POWERSHELL_START}; {script}")])
}

/// The voice for just this tag, else the language's own, else one from another of its regions.
fn choose<'a>(voices: &'a [Voice], tag: &str) -> Option<&'a str> {
    let language = |tag: &str| tag.split('-').next().unwrap_or_default().to_lowercase();
    let wanted = language(tag);
    let fitting = voices.iter().filter(|voice| language(&voice.tag) == wanted);
    let rank = |voice: &&Voice| (!voice.tag.eq_ignore_ascii_case(tag), voice.tag != wanted);
    fitting.min_by_key(rank).map(|voice| voice.name.as_str())
}

/// From rows such as `5  fr-fr  --/M  French_(France)  roa/fr  (fr 5)`. A tag will do as a name.
fn espeak_voices(listing: &str) -> Vec<Voice> {
    let tags = listing.lines().skip(1).flat_map(|row| {
        let others = row.rsplit('/').next().unwrap_or_default().split('(').skip(1);
        row.split_whitespace().nth(1).into_iter().chain(others.filter_map(|o| o.split(' ').next()))
    });
    // Its Japanese voice says "Chinese letter", in English, for every kanji.
    tags.filter(|&tag| tag != "ja").map(|tag| Voice { name: tag.into(), tag: tag.into() }).collect()
}

/// From rows such as `Bad News  en_US  # Hello!`.
fn named_voices(listing: &str) -> Vec<Voice> {
    let voice = |row: &str| {
        let (name, tag) = row.split('#').next()?.trim_end().rsplit_once(' ')?;
        Some(Voice { name: name.trim().into(), tag: tag.replace('_', "-") })
    };
    let mut voices: Vec<_> = listing.lines().filter_map(voice).collect();
    // macOS lists joke voices first for English, and character voices, with brackets, for many.
    let is_usual = |voice: &Voice| ["Samantha", "Daniel"].contains(&voice.name.as_str());
    voices.sort_by_key(|voice| (!is_usual(voice), voice.name.contains('(')));
    voices
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_voice_is_of_the_language_and_if_possible_of_the_region() {
        let voices = espeak_voices(
            "Pty Language Age/Gender VoiceName File Other Languages\n\
             5  fr-be  --/M  French_(Belgium)  roa/fr-BE  (fr 8)\n\
             5  cmn    --/M  Chinese_(Mandarin)  sit/cmn  (zh-cmn 5)(zh 5)\n\
             5  ja     --/M  Japanese  jpx/ja\n",
        );
        let chosen = ["fr-BE", "fr-CA", "zh-Hans", "fry", "ja", ""].map(|tag| choose(&voices, tag));
        assert_eq!(chosen, [Some("fr-be"), Some("fr"), Some("zh"), None, None, None]);
    }

    #[test]
    fn a_plain_voice_is_preferred_to_a_joke() {
        let voices = named_voices(
            "Bad News  en_US  # Hello!\nEddy (German (Germany)) de_DE  # Hallo!\n\
             Petra  de_DE  # Hallo!\nSamantha  en_US  # Hello!\nMicrosoft Helena Desktop es-ES\r\n",
        );
        let chosen = ["en", "de-AT", "es", "it"].map(|tag| choose(&voices, tag));
        assert_eq!(
            chosen,
            [Some("Samantha"), Some("Petra"), Some("Microsoft Helena Desktop"), None]
        );
    }
}
