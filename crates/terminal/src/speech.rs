//! Words read aloud by the platform's synthesiser.

use std::env;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

const POWERSHELL_START: &str = "Add-Type -AssemblyName System.Speech; \
    $speaker = [Speech.Synthesis.SpeechSynthesizer]::new()";
/// Prints in the format of `say`.
const POWERSHELL_LIST: &str = "$speaker.GetInstalledVoices() | Where-Object Enabled | \
    ForEach-Object { $_.VoiceInfo.Name + ' ' + $_.VoiceInfo.Culture.Name }";
const POWERSHELL_SPEAK: &str = "$ErrorActionPreference = 'Stop'; $speaker.SelectVoice($env:VOICE); \
    $speaker.Speak([IO.StreamReader]::new([Console]::OpenStandardInput()).ReadToEnd())";

const PINYIN: &str = "cmn-latn-pinyin";
/// The robots and jokes of macOS.
const POOR: &str = "Albert,Bad News,Bahh,Bells,Boing,Bubbles,Cellos,Eddy,Flo,Fred,Good News,\
    Grandma,Grandpa,Jester,Junior,Kathy,Organ,Ralph,Reed,Rocko,Sandy,Shelley,Superstar,Trinoids,\
    Whisper,Wobble,Zarvox";
/// The marks of its better voices, the best first.
const FINE: [&str; 4] = ["(Premium)", "(Enhanced)", "Samantha", "Daniel"];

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
    choose(&VOICES, tag, "").is_some()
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
        let picked = env::var("GUESSWORK_VOICES").unwrap_or_default();
        let Some(voice) = choose(&VOICES, tag, &picked) else { return };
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

/// Of the language's voices: one that was `picked`, by names with commas between them; else a
/// serious one, of the tag's region or the language's home, and the finest of those.
fn choose<'a>(voices: &'a [Voice], tag: &str, picked: &str) -> Option<&'a str> {
    let language = |tag: &str| tag.split('-').next().unwrap_or_default().to_lowercase();
    let wanted = language(tag);
    let home = match wanted.as_str() {
        "en" => "en-US".into(),
        "zh" => "zh-CN".into(),
        _ => format!("{wanted}-{wanted}"),
    };
    let rank = |voice: &&Voice| {
        let person = voice.name.split(" (").next().unwrap_or_default();
        let is_named =
            |name: &str| [person, &voice.name].iter().any(|it| it.eq_ignore_ascii_case(name));
        let is_picked = picked.split(',').map(str::trim).any(is_named);
        let is_poor = POOR.split(',').any(is_named);
        let region = [tag, &wanted, &home].map(|near| !voice.tag.eq_ignore_ascii_case(near));
        (!is_picked, is_poor, region, FINE.map(|mark| !voice.name.contains(mark)))
    };
    let fitting = voices.iter().filter(|voice| language(&voice.tag) == wanted);
    fitting.min_by_key(rank).map(|voice| voice.name.as_str())
}

/// From rows such as `5  fr-fr  --/M  French_(France)  roa/fr  (fr 5)`. A tag will do as a name.
fn espeak_voices(listing: &str) -> Vec<Voice> {
    let tags = listing.lines().skip(1).flat_map(|row| {
        let others = row.rsplit('/').next().unwrap_or_default().split('(').skip(1);
        row.split_whitespace().nth(1).into_iter().chain(others.filter_map(|o| o.split(' ').next()))
    });
    let voice = |tag: &str| {
        let (name, tag) = match tag {
            // Its Japanese voice says "Chinese letter", in English, for every kanji.
            "ja" => return None,
            // Where this voice exists, the plain one reads pinyin, and characters too, as English.
            "zh" | "zh-cmn" | "cmn" if listing.contains(PINYIN) => (PINYIN, tag),
            "zh-yue" => ("yue", "zh-HK"),
            _ => (tag, tag),
        };
        Some(Voice { name: name.into(), tag: tag.into() })
    };
    tags.filter_map(voice).collect()
}

/// From rows such as `Eddy (English (UK)) en_GB    # Hello!`.
fn named_voices(listing: &str) -> Vec<Voice> {
    let voice = |row: &str| {
        let (name, tag) = row.split('#').next()?.trim_end().rsplit_once(' ')?;
        Some(Voice { name: name.trim().into(), tag: tag.replace('_', "-") })
    };
    listing.lines().filter_map(voice).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const ESPEAK: &str = "Pty Language Age/Gender VoiceName File Other Languages
        5  cmn    --/M  Chinese_(Mandarin,_latin_as_English) sit/cmn  (zh-cmn 5)(zh 5)
        5  cmn-latn-pinyin --/M  Chinese_(Mandarin,_latin_as_Pinyin) sit/cmn-Latn-pinyin  (zh-cmn 5)(zh 5)
        5  fr-be  --/M  French_(Belgium)  roa/fr-BE  (fr 8)
        5  ja     --/M  Japanese  jpx/ja
        5  yue    --/M  Chinese_(Cantonese) sit/yue  (zh-yue 5)(zh 8)";

    const SAY: &str = "Albert              en_US    # Hello! My name is Albert.
        Amélie (French (Canada)) fr_CA    # Bonjour! Je m’appelle Amélie.
        Anna                de_DE    # Hallo! Ich heiße Anna.
        Bad News            en_US    # Hello! My name is Bad News.
        Daniel (English (UK)) en_GB    # Hello! My name is Daniel.
        Eddy (English (UK)) en_GB    # Hello! My name is Eddy.
        Eddy (French (Canada)) fr_CA    # Bonjour! Je m’appelle Eddy.
        Eddy (Italian (Italy)) it_IT    # Ciao! Mi chiamo Eddy.
        Petra (Premium)     de_DE    # Hallo! Ich heiße Petra.
        Samantha            en_US    # Hello! My name is Samantha.
        Thomas              fr_FR    # Bonjour! Je m’appelle Thomas.
        Microsoft Helena Desktop es-ES\r\n";

    #[test]
    fn a_voice_is_of_the_language_and_if_possible_of_the_region() {
        let voices = espeak_voices(ESPEAK);
        let chosen = ["fr-BE", "fr-CA", "fry", "ja", ""].map(|tag| choose(&voices, tag, ""));
        assert_eq!(chosen, [Some("fr-be"), Some("fr"), None, None, None]);
    }

    #[test]
    fn mandarin_is_read_by_the_voice_that_knows_pinyin() {
        let voices = espeak_voices(ESPEAK);
        for tag in ["zh", "zh-Hans", "zh-Latn", "zh-TW", "cmn"] {
            assert_eq!(choose(&voices, tag, ""), Some("cmn-latn-pinyin"), "{tag}");
        }
        assert_eq!(choose(&voices, "zh-HK", ""), Some("yue"));
        let older = espeak_voices("Pty\n 5 cmn --/M Chinese_(Mandarin) sit/cmn (zh-cmn 5)(zh 5)");
        assert_eq!(choose(&older, "zh", ""), Some("zh"));
    }

    #[test]
    fn a_name_keeps_its_spaces_and_brackets_and_a_joke_comes_last() {
        let voices = named_voices(SAY);
        for (tag, name) in [
            ("en", "Samantha"),
            ("en-GB", "Daniel (English (UK))"),
            ("fr", "Thomas"),
            ("fr-CA", "Amélie (French (Canada))"),
            ("de-AT", "Petra (Premium)"),
            ("it", "Eddy (Italian (Italy))"),
            ("es", "Microsoft Helena Desktop"),
        ] {
            assert_eq!(choose(&voices, tag, ""), Some(name));
        }
    }

    #[test]
    fn a_picked_voice_speaks_its_own_language_only() {
        let voices = named_voices(SAY);
        let chosen = ["en", "de", "fr"].map(|tag| choose(&voices, tag, "daniel, Anna,Nobody"));
        assert_eq!(chosen, [Some("Daniel (English (UK))"), Some("Anna"), Some("Thomas")]);
    }
}
