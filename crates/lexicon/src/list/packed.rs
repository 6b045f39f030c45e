//! An entry as one line of text, so that a million of them cost few allocations.
//!
//! The line has the form of a pack's. Its fields are parted by tabs: word, difficulty, clue,
//! section, note, also, written, forms, reading, labels, example. Only a pack fills the difficulty
//! and the section.

use crate::Entry;

/// Parts the other right answers.
pub(super) const OR: &str = " / ";
/// Parts the forms, and their labels. No tidy text has it.
pub(super) const THEN: &str = "\x1f";

/// The parts of an [`Entry`], with each list joined into one text.
#[derive(Clone, Copy, Default)]
pub(super) struct PackedEntry<'a> {
    pub(super) word: &'a str,
    pub(super) clue: &'a str,
    pub(super) note: &'a str,
    pub(super) also: &'a str,
    pub(super) written: &'a str,
    pub(super) forms: &'a str,
    pub(super) reading: &'a str,
    pub(super) labels: &'a str,
    pub(super) example: &'a str,
}

impl<'a> PackedEntry<'a> {
    /// The one on the line of `text` that begins at `start`.
    pub(super) fn at(text: &'a str, start: u32) -> Self {
        let [word, _, clue, _, note, also, written, forms, reading, labels, example] =
            fields(text, start);
        Self { word, clue, note, also, written, forms, reading, labels, example }
    }

    /// Adds its line to `text`.
    pub(super) fn write(&self, text: &mut String) {
        let Self { word, clue, note, also, written, forms, reading, labels, example } = *self;
        let fields = [word, "", clue, "", note, also, written, forms, reading, labels, example];
        let last = fields.iter().rposition(|field| !field.is_empty()).unwrap_or(0);
        for (at, field) in fields[..=last].iter().enumerate() {
            text.push_str(field);
            text.push(if at < last { '\t' } else { '\n' });
        }
    }

    /// The entry, without its section.
    pub(super) fn unpack(&self) -> Entry {
        let split = |all: &str, glue| {
            all.split(glue).filter(|part| !part.is_empty()).map(String::from).collect()
        };
        Entry {
            also: split(self.also, OR),
            note: self.note.into(),
            written: self.written.into(),
            forms: split(self.forms, THEN),
            reading: self.reading.into(),
            labels: split(self.labels, THEN),
            example: self.example.into(),
            ..Entry::new(self.word, self.clue)
        }
    }
}

/// The first `N` fields of the line at `start`, for those who need no more.
pub(super) fn fields<const N: usize>(text: &str, start: u32) -> [&str; N] {
    let (mut fields, mut rest) = ([""; N], &text[start as usize..]);
    for field in &mut fields {
        let end = rest.bytes().position(|byte| matches!(byte, b'\t' | b'\n')).unwrap_or(rest.len());
        *field = &rest[..end];
        let Some(after) = rest[end..].strip_prefix('\t') else { break };
        rest = after;
    }
    fields
}
