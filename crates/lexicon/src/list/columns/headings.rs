//! Telling headings and prose from entries, by how they differ from the rest of their list.

use unicode_script::Script;

use super::names::Role;
use crate::has_letter;
use crate::list::row::{JUDGED_BYTES, Row, RowKind};
use crate::words::writing_system;

/// No heading has more bytes.
const LONGEST_HEADING: usize = 120;

/// The name in a line that is set off, as in `*** Food ***` and `[Food]`.
pub(in crate::list) fn decorated(line: &str) -> Option<&str> {
    let is_ornament = |c: char| "*=-~_#+<>—–─━═•★".contains(c);
    let name = match line.strip_prefix(['[', '【']) {
        Some(inner) => inner.strip_suffix([']', '】']).filter(|name| !name.contains([']', '"']))?,
        None if line.ends_with(is_ornament) => {
            line.strip_prefix(is_ornament)?.strip_prefix(is_ornament)?.trim_matches(is_ornament)
        }
        None => {
            line.strip_prefix(['%', '@', '>', '§', '=', '~']).filter(|it| is_unit(it.trim()))?
        }
    };
    (has_letter(name) && name.len() <= LONGEST_HEADING).then(|| name.trim())
}

/// Whether `text` starts like "Unit 3", "Lektion 12b" or "Chapter Two".
pub(in crate::list) fn is_unit(text: &str) -> bool {
    const NUMBERS: &str = "one two three four five six seven eight nine ten i ii iii iv v vi";
    if text.len() > LONGEST_HEADING {
        return false;
    }
    if let Some(number) = text.strip_prefix('第') {
        return number.contains(['课', '課', '章', '单'])
            && !number.starts_with(['课', '課', '章', '单']);
    }
    let (unit, rest) = text.split_at(text.find(|c: char| !c.is_alphabetic()).unwrap_or(0));
    let rest = rest.trim_start_matches([' ', '#', '_', '.']);
    let number = rest.split([' ', ':']).next().unwrap_or_default();
    let is_counted = number.starts_with(|c: char| c.is_ascii_digit())
        || (unit.starts_with(char::is_uppercase)
            && NUMBERS.split(' ').any(|own| own.eq_ignore_ascii_case(number)));
    is_counted && Role::of(&unit.to_lowercase()) == Some(Role::Section)
}

/// What a row is, among its neighbours.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowPurpose {
    Entry,
    Heading,
    Prose,
}

/// What most rows of a list are like.
#[derive(Debug, Default)]
pub(super) struct RowStyle {
    has_clues: bool,
    /// How many rows in ten have a number or a bullet.
    marked_tenths: usize,
    is_lower_case: bool,
    is_upper_case: bool,
    /// Empty rows stand between entries, and so mean nothing.
    is_spaced: bool,
    /// Every group of rows opens with a capital, and there are several groups.
    has_titled_groups: bool,
    /// Its first column names the unit of each row.
    has_units: bool,
    /// How nearly all its words with clues begin.
    opening: Option<Opening>,
}

/// The kind of a text's first character.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Opening {
    Digit,
    Letter(Script),
}

impl Opening {
    fn of(text: &str) -> Option<Self> {
        let first = text.chars().next()?;
        writing_system(first).map(Self::Letter).or(first.is_numeric().then_some(Self::Digit))
    }
}

impl RowStyle {
    pub(super) fn of(rows: &[Row], word: usize) -> Self {
        let rows: Vec<_> = rows.iter().filter(|row| row.kind != RowKind::Heading).collect();
        let count = |is: &dyn Fn(&Row) -> bool| rows.iter().filter(|row| is(row)).count();
        let is_lower = |row: &Row| row.cell(word).starts_with(char::is_lowercase);
        let after_gaps = rows.windows(2).filter(|pair| pair[0].is_apart_from(pair[1]));
        let (gaps, wide) = (after_gaps.clone().count(), count(&|row| row.filled() > 1));
        let has_clues =
            wide * 2 > rows.len() && count(&|row| row.filled() == 1 && is_lower(row)) * 4 <= wide;
        let mut openers = after_gaps.map(|pair| pair[1]).chain(rows.first().copied());
        // The rows that could be headings say nothing about the entries.
        let entries = if has_clues { wide } else { rows.len().saturating_sub(gaps.max(1)) };
        let lower = count(&|row| is_lower(row) && (row.filled() > 1 || !has_clues));
        let opening = |row: &Row| Opening::of(row.cell(word)).filter(|_| row.filled() > 1);
        let is_usual = |usual: &Opening| {
            has_clues && wide > 4 && count(&|row| opening(row) == Some(*usual)) * 10 >= wide * 9
        };
        Self {
            opening: rows.iter().rev().find_map(|row| opening(row)).filter(is_usual),
            has_clues,
            marked_tenths: count(&|row| row.kind == RowKind::Marked) * 10 / rows.len().max(1),
            is_lower_case: lower > 1 && lower * 10 >= entries * 8,
            is_upper_case: count(&|row| is_shouted(row.cell(word))) * 4 > rows.len() + 1,
            is_spaced: gaps > 1 && gaps * 3 > (rows.len() - 1) * 2,
            has_titled_groups: gaps > 0
                && openers.all(|row| row.first().starts_with(char::is_uppercase)),
            has_units: count(&|row| row.filled() > 1 && is_unit(row.first())) * 2 > rows.len(),
        }
    }

    /// Whether a word in lower case, just below another, is surely an entry.
    pub(super) fn allow_bare_words(&self) -> bool {
        self.marked_tenths < 5
    }

    /// `last_line` is where the row above ended, and `is_top` says that no entry has come yet.
    pub(super) fn purpose(
        &self,
        row: &Row,
        next: Option<&Row>,
        last_line: u32,
        is_top: bool,
    ) -> RowPurpose {
        let (text, is_lone) = (row.first(), row.filled() == 1);
        let is_lower = text.starts_with(char::is_lowercase);
        let is_after_gap = !self.is_spaced && (is_top || row.line.saturating_sub(last_line) > 1);
        let heading =
            if row.bytes() <= LONGEST_HEADING { RowPurpose::Heading } else { RowPurpose::Prose };
        match row.kind {
            RowKind::Heading => return RowPurpose::Heading,
            _ if is_lone && text.ends_with([':', '：']) => return heading,
            // Among entries with no bullets, one with no clue may be a remark.
            RowKind::Marked if is_lone && self.has_clues && self.marked_tenths < 3 => {}
            RowKind::Marked => return RowPurpose::Entry,
            // A worksheet opens with a blank for the pupil's name.
            _ if is_top && row.line <= 3 && row.rest(0).ends_with("___") => {
                return RowPurpose::Prose;
            }
            RowKind::Plain if self.marked_tenths >= 5 => {
                let opens_list = next.is_some_and(|next| next.kind == RowKind::Marked);
                if opens_list && (is_after_gap || !is_lower) && !row.rest(0).ends_with('.') {
                    return heading;
                } else if is_top || (is_after_gap || text.ends_with('.')) && self.marked_tenths >= 8
                {
                    return RowPurpose::Prose;
                }
            }
            RowKind::Plain if is_lower && !is_after_gap && !self.has_clues => {
                return RowPurpose::Entry;
            }
            RowKind::Plain => {}
        }
        let Some(next) = next else { return RowPurpose::Entry };
        if (is_lone || !is_lower && row.filled() == 2 && !self.has_units && !is_unit(row.rest(1)))
            && is_unit(text)
            && !is_unit(next.first())
        {
            return heading;
        }
        if !is_lone || is_lower || !has_letter(text) {
            return RowPurpose::Entry;
        }
        let is_unlike = (self.is_lower_case && text.starts_with(char::is_uppercase))
            || (is_shouted(text) && !self.is_upper_case)
            || self.opening.zip(Opening::of(text)).is_some_and(|(usual, own)| usual != own);
        let is_before_gap = !self.is_spaced && row.is_apart_from(next);
        let is_title = is_top && !self.is_spaced && (is_before_gap || next.filled() == 1);
        if self.has_clues && (is_title || text.split(' ').nth(8).is_some()) {
            let heads_entries = next.filled() > 1 && !text.ends_with('.');
            return if heads_entries { heading } else { RowPurpose::Prose };
        }
        let is_heading = match self.has_clues {
            true => next.filled() > 1 && (is_after_gap && !is_top || is_unlike),
            false if is_before_gap => {
                is_after_gap
                    && (is_unlike
                        || is_top && text.split(' ').count() > 2 && !next.first().contains(' '))
            }
            false => {
                is_after_gap && is_unlike && self.has_titled_groups || is_top && names_unit(text)
            }
        };
        if is_heading { heading } else { RowPurpose::Entry }
    }
}

/// Whether a later part of it is a unit, as in "Spellings week 4".
fn names_unit(text: &str) -> bool {
    text.len() <= LONGEST_HEADING && text.match_indices(' ').any(|(at, _)| is_unit(&text[at + 1..]))
}

/// Whether it is all in capitals, and too long for an abbreviation.
fn is_shouted(text: &str) -> bool {
    text.len() <= JUDGED_BYTES
        && !text.contains(char::is_lowercase)
        && text.chars().filter(|c| c.is_uppercase()).nth(4).is_some()
}
