//! Entries in version 1 of homework links and study logs, which older rules had parsed.

use crate::strings::{common_start, words_in};
use crate::words::entry::Entry;
use crate::words::grammar::labels::closing_label;
use crate::words::language::Language;

impl Entry {
    /// An entry from version 1 of a link or a log, as today's rules read it. Answers and notes
    /// from other columns stay, and so does a word that was read with `--as-written`.
    pub fn reread(self, language: &Language) -> Self {
        if !self.forms.is_empty() {
            return self;
        }
        let cell = self.as_written();
        let mut entry = Self::parse(cell, language);
        if self.was_kept_whole(&entry) {
            entry = Self::new(cell, "");
        }
        let has_choices = !self.written.is_empty() || !entry.forms.is_empty();
        let is_parsed = |answer: &str| has_choices && is_made_of(answer, cell);
        let others =
            self.also.iter().filter(|answer| !is_parsed(answer) && !entry.also.contains(answer));
        entry.also.extend(others.cloned().collect::<Vec<_>>());
        for note in self.note.split("; ") {
            if !entry.note.split("; ").any(|own| own == note) {
                entry.add_note(note);
            }
        }
        let clue = if Self::repeats(&entry.word, &self.clue) { String::new() } else { self.clue };
        Self { clue, section: self.section, ..entry }
    }

    /// Whether version 1 would have taken the word apart, and did not. It left no other trace of
    /// `--as-written`.
    fn was_kept_whole(&self, parsed: &Self) -> bool {
        let parts = if parsed.forms.is_empty() { &parsed.also } else { &parsed.forms };
        let had_synonyms = self.word.contains([',', ';'])
            && !parts.is_empty()
            && parts.iter().all(|part| !part.contains(' ') && !self.also.contains(part));
        let is_labelled = self.word.split(", ").any(|part| closing_label(part).is_some());
        let had_note = !parsed.note.is_empty() && !parsed.note.starts_with('+') && !is_labelled;
        self.written.is_empty()
            && (self.word.contains(['/', '(', '[', '{', '|', '*']) || had_synonyms || had_note)
            && !parts.iter().any(|part| self.also.contains(part))
            && !(self.word.contains(", ") && self.word.contains('/') && !parsed.forms.is_empty())
    }
}

/// Whether each word of `answer` is in `cell`, or is the start of one there with another as its end.
fn is_made_of(answer: &str, cell: &str) -> bool {
    let is_made = |word: &str| {
        let mut stems = words_in(cell).filter_map(|ending| word.strip_suffix(ending));
        stems.any(|stem| words_in(cell).any(|own| common_start(own, stem) == stem.chars().count()))
    };
    cell.contains(['/', ',', ';', '(', '|']) && words_in(answer).all(is_made)
}
