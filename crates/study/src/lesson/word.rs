//! A word of a lesson: what may be shown before it is answered, and how an answer is judged.

use lexicon::{Comparison, Entry, Marking, Verdict};
use text::t;

use crate::schedule::CardId;
use crate::term::Term;

/// It has its own term, so that nothing on the player's card can change a homework's marks.
pub(super) struct LessonWord {
    /// Its place among the lesson's words.
    pub(super) index: usize,
    /// Where its answers are saved.
    pub(super) card: CardId,
    pub(super) term: Term,
    /// Answers that the learner has declared right, where those count.
    accepted: Vec<String>,
    /// It is taught before it is asked.
    pub(super) is_taught: bool,
}

impl LessonWord {
    pub(super) fn new(
        index: usize,
        card: CardId,
        mut term: Term,
        accepted: Vec<String>,
        is_taught: bool,
    ) -> Self {
        if term.language.fold(&term.entry.clue) == term.spelling() {
            term.entry.clue.clear();
        }
        Self { index, card, term, accepted, is_taught }
    }

    /// The clue as the only thing to go by. Empty if it is no more than the answer.
    pub(super) fn question(&self) -> String {
        let Term { entry, language, .. } = &self.term;
        let question = entry.question(language);
        // "hotel" may ask for "el hotel", which still needs its article, but not for "hotel".
        let is_answer = question != entry.masked_clue(language)
            && (language.fold(&question).contains(&self.term.spelling())
                || entry.judge(&question, language, Marking::Ordinary, []) == Verdict::Correct);
        if is_answer || !has_content(&question) { String::new() } else { question }
    }

    /// The clue beside a word that is heard or covered, which must not spell any of it.
    fn masked_clue(&self) -> String {
        let clue = self.term.entry.masked_clue(&self.term.language);
        if has_content(&clue) { clue } else { String::new() }
    }

    /// A sentence of its list's that holds the word.
    pub(super) fn sentence(&self) -> Option<&str> {
        self.term.entry.sentence(&self.term.language)
    }

    /// What stands beside a word that is heard or covered: its clue, and any sentence with a gap.
    pub(super) fn context(&self) -> String {
        let Term { entry, language, .. } = &self.term;
        let sentence = self.sentence().filter(|sentence| *sentence != entry.clue);
        let sentence = sentence.map(|sentence| entry.masked(sentence, language));
        let texts = [self.masked_clue()].into_iter().chain(sentence).filter(|it| !it.is_empty());
        texts
            .reduce(|clue, sentence| t!(lesson_clue_and_sentence, clue, sentence))
            .unwrap_or_default()
    }

    pub(super) fn spoken(&self) -> String {
        self.term.entry.spoken(&self.term.language)
    }

    /// The note, if it gives nothing away. A sentence beside an English word is as a rule a tip on
    /// its spelling.
    pub(super) fn early_note(&self) -> &str {
        let Term { entry, language, .. } = &self.term;
        let is_tip = language.is_english() && entry.note.split(' ').count() > 2;
        if is_tip { "" } else { entry.early_note(language) }
    }

    /// The list and the section.
    pub(super) fn caption(&self, is_masked: bool) -> String {
        let Term { entry, language, list, .. } = &self.term;
        let shown =
            |text: &String| if is_masked { entry.masked(text, language) } else { text.clone() };
        match [list, &entry.section].map(shown) {
            [list, section] if list.is_empty() || section.is_empty() => list + &section,
            [list, section] => t!(lesson_caption, list, section),
        }
    }

    /// The word as a verdict gives it, with its reading if it has one.
    pub(super) fn answer(&self) -> String {
        let Entry { word, reading, .. } = &self.term.entry;
        if reading.is_empty() { word.clone() } else { t!(lesson_word_with_reading, word, reading) }
    }

    /// The term for a round of hangman, which shows its note and its list's name from the start.
    pub(super) fn for_hangman(&self) -> Term {
        let entry = Entry { note: self.early_note().into(), ..self.entry() };
        let list = self.term.entry.masked(&self.term.list, &self.term.language);
        Term { entry, list, ..self.term.clone() }
    }

    pub(super) fn judge<'a>(
        &self,
        typed: &str,
        marking: Marking,
        others: impl IntoIterator<Item = &'a Entry>,
    ) -> Verdict {
        self.entry().judge(typed, &self.term.language, marking, others)
    }

    pub(super) fn compare(&self, typed: &str, marking: Marking) -> Comparison {
        self.term.entry.compare(typed, &self.term.language, marking)
    }

    fn entry(&self) -> Entry {
        Entry { also: [&*self.term.entry.also, &self.accepted].concat(), ..self.term.entry.clone() }
    }
}

/// Whether anything is left beside the masks. A clue may be a number, a sign or a picture.
fn has_content(masked: &str) -> bool {
    masked.contains(|c| !"* ,;.".contains(c))
}
