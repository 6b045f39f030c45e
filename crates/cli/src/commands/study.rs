//! The commands `progress` and `forget`.

use app::WordChoice;
use app::lessons::{ForgetWord, Progress};
use gamekit::{Tone, View};
use lexicon::Entry;
use terminal::{Exit, Host};
use text::{message, t};

use super::print;
use crate::ask;

pub(super) fn progress(words: WordChoice, json: bool, host: &mut Host) -> Result<(), Exit> {
    let overview = ask(Progress(words), host.world())?;
    if json {
        let json = serde_json::to_string_pretty(overview.words()).map_err(std::io::Error::from)?;
        return print(&(text::escape_json(&json, |c| text::visible(c) != Some(c)) + "\n"));
    }
    host.print(&View::of(overview));
    Ok(())
}

pub(super) fn forget(word: String, words: WordChoice, host: &mut Host) -> Result<(), Exit> {
    let request = ForgetWord { word: word.clone(), clue: None, lang: words.reading.language };
    let gone = ask(request, host.world())?;
    if gone.is_empty() {
        host.console().say(t!(cli_not_in_schedule, word));
    }
    for Entry { word, clue, .. } in gone {
        let news = message!(cli_forgotten, word, clue, has_clue = !clue.is_empty());
        host.console().say(Tone::Plain.stressing(Tone::Strong, news));
    }
    Ok(())
}
