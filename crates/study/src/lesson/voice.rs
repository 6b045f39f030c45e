//! What a lesson reads aloud.

use gamekit::Session;

use super::state::LessonState;
use super::word::LessonWord;

/// The player's wishes, and what is to be said with the next question.
#[derive(Default)]
pub(super) struct Voice {
    /// The learner has asked to see words, in place of hearing them.
    pub(super) is_looking: bool,
    /// Words are said only where they are the question, or are asked for.
    pub(super) is_muted: bool,
    /// Each text with its language's tag.
    waiting: Vec<(String, String)>,
}

impl LessonState {
    pub(super) fn has_voice(&self, word: &LessonWord, session: &Session) -> bool {
        let is_wanted = !self.voice.is_looking && !word.term.mute;
        is_wanted && session.world().has_voice(&word.term.language.to_string())
    }

    /// Says a word that was met or got right.
    pub(super) fn pronounce(&mut self, word: &LessonWord) {
        if !(self.voice.is_muted || self.voice.is_looking || self.options.test || word.term.mute) {
            self.voice.waiting.push((word.spoken(), word.term.language.to_string()));
        }
    }

    /// Says a word as the question, and nothing else: word, sentence, word, if it has a sentence.
    pub(super) fn dictate(&mut self, word: &LessonWord) {
        let in_sentence = word.sentence().map(|sentence| [sentence.to_owned(), word.spoken()]);
        let texts = [word.spoken()].into_iter().chain(in_sentence.into_iter().flatten());
        self.voice.waiting = texts.map(|text| (text, word.term.language.to_string())).collect();
    }

    /// Says what waits. A voice has one language, so of two only the later is heard.
    pub(super) fn speak(&mut self, session: &mut Session) {
        let mut waiting = std::mem::take(&mut self.voice.waiting);
        waiting.dedup();
        let Some((_, lang)) = waiting.last().filter(|(_, lang)| session.world().has_voice(lang))
        else {
            return;
        };
        let texts = waiting.iter().filter(|it| it.1 == *lang).map(|(text, _)| text.clone());
        session.speak(texts.collect(), lang);
    }
}
