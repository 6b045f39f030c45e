//! Why a file gives no list, and which questions would settle it.

use std::fmt;

use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::limits::{MOST_BYTES, MOST_ENTRIES, MOST_PAGES, MOST_ROWS, Skip, excerpt};
use super::separator::Separator;

/// Why a file gives no list. It is shown in words that follow the file's name in a terminal, and
/// as a whole sentence in the page.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "list_problems.ftl says each in words")]
pub enum Problem {
    Unreadable { detail: String },
    TooLarge,
    TooLargeUnpacked,
    TooLargeDecoded,
    TooManyEntries,
    TooManyRows,
    TooMuchWork,
    TooManyTables,
    TooManySections,
    TooManyDecks,
    EntryTooLarge,
    NotAList { kind: &'static str },
    OtherProgram { kind: &'static str },
    OtherXml { root: String },
    Hunspell,
    TooManyPages,
    Scan,
    NeedsPassword,
    Undecodable,
    ReaderFailed,
    Damaged { detail: String },
    BrokenJson { detail: String },
    WrongEntry { number: u32, detail: String },
    BrokenXml { line: usize, detail: String },
    DeepXml,
    UnfinishedXml,
    UnknownLanguage { name: String },
    NoEntry,
    AllSkipped { line: u32, why: Skip },
    WrongEncoding { encoding: &'static str },
    HeaderOrEntry { line: u32, cells: String },
    DoubtfulSeparator { mark: String },
    TwoSeparators(Separator, Separator),
    SeveralSheets { names: Vec<String> },
    NoSuchSheet { name: String, names: Vec<String> },
    NoSuchSection { name: String, names: Vec<String> },
    UnclearColumns { doubt: ColumnDoubt, columns: Vec<(usize, Vec<String>)> },
}

/// Why it is not clear which column has the words or the clues.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "list_problems.ftl says each in words")]
pub enum ColumnDoubt {
    NoColumnAt(usize),
    NoColumnNamed(String),
    HeaderNamesNoWords,
    SideBySide,
    Unnamed,
    Sides,
    OnlyLabels,
    EmptyWords,
    Clues,
}

/// A setting whose value would settle a [`Problem`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is the flag of the same name")]
pub enum ListQuestion {
    WordColumn,
    ClueColumn,
    Header,
    Separator,
    Sheet,
    Section,
    Encoding,
}

impl ListQuestion {
    /// The name of its flag, without the dashes.
    pub fn option(self) -> &'static str {
        match self {
            Self::WordColumn => "word-column",
            Self::ClueColumn => "clue-column",
            Self::Header => "header",
            Self::Separator => "separator",
            Self::Sheet => "sheet",
            Self::Section => "section",
            Self::Encoding => "encoding",
        }
    }

    /// The question that asks for its value.
    pub fn text(self) -> String {
        match self {
            Self::WordColumn => t!(list_ask_word_column),
            Self::ClueColumn => t!(list_ask_clue_column),
            Self::Header => t!(list_ask_header),
            Self::Separator => t!(list_ask_separator),
            Self::Sheet => t!(list_ask_sheet),
            Self::Section => t!(list_ask_section),
            Self::Encoding => t!(list_ask_encoding),
        }
    }
}

impl Problem {
    /// The questions that would settle it. With none, the file itself must change.
    pub fn questions(&self) -> &'static [ListQuestion] {
        use ListQuestion::*;
        match self {
            Self::WrongEncoding { .. } => &[Encoding],
            Self::HeaderOrEntry { .. } => &[Header],
            Self::DoubtfulSeparator { .. } | Self::TwoSeparators(..) => &[Separator],
            Self::SeveralSheets { .. } | Self::NoSuchSheet { .. } => &[Sheet],
            Self::NoSuchSection { names, .. } if !names.is_empty() => &[Section],
            Self::UnclearColumns { doubt: ColumnDoubt::Clues, .. } => &[ClueColumn],
            Self::UnclearColumns { .. } => &[WordColumn, ClueColumn],
            _ => &[],
        }
    }

    /// The first cells of each column in question, after the number that a flag takes for it.
    pub fn columns(&self) -> &[(usize, Vec<String>)] {
        if let Self::UnclearColumns { columns, .. } = self { columns } else { &[] }
    }

    /// The sheets or sections to choose from.
    pub fn names(&self) -> &[String] {
        match self {
            Self::SeveralSheets { names }
            | Self::NoSuchSheet { names, .. }
            | Self::NoSuchSection { names, .. } => names,
            _ => &[],
        }
    }

    /// The file could not be opened or read, as the system says in `cause`.
    pub fn unreadable(cause: impl fmt::Display) -> Self {
        Self::Unreadable { detail: cause.to_string() }
    }

    pub(super) fn damaged(cause: impl fmt::Display) -> Self {
        Self::Damaged { detail: excerpt(&cause.to_string(), 100) }
    }

    /// `extra_work` is what markup and words of several parts took, counted in rows.
    pub(super) fn check_rows(rows: usize, extra_work: usize) -> Result<(), Self> {
        match rows {
            _ if rows + extra_work <= MOST_ROWS => Ok(()),
            ..=MOST_ENTRIES => Err(Self::TooMuchWork),
            _ => Err(Self::TooManyRows),
        }
    }

    pub(super) fn check_blocks(blocks: usize) -> Result<(), Self> {
        if blocks <= 1_000 { Ok(()) } else { Err(Self::TooManyTables) }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const NAMES_SHOWN: usize = 60;
        let shown = self.names().iter().take(NAMES_SHOWN).map(String::as_str);
        let names = text::list(shown.chain(self.names().get(NAMES_SHOWN).map(|_| "…")));
        let mebibytes = MOST_BYTES >> 20;
        f.write_str(&match self {
            Self::Unreadable { detail } => t!(list_unreadable, detail),
            Self::TooLarge => t!(list_too_large, mebibytes),
            Self::TooLargeUnpacked => t!(list_too_large_unpacked, mebibytes),
            Self::TooLargeDecoded => t!(list_too_large_decoded, mebibytes),
            Self::TooManyEntries => t!(list_too_many_entries),
            Self::TooManyRows => t!(list_too_many_rows),
            Self::TooMuchWork => t!(list_too_much_work),
            Self::TooManyTables => t!(list_too_many_tables),
            Self::TooManySections => t!(list_too_many_sections),
            Self::TooManyDecks => t!(list_too_many_decks),
            Self::EntryTooLarge => t!(list_entry_too_large),
            Self::NotAList { kind } => t!(list_not_a_list, kind, root = ""),
            Self::OtherProgram { kind } => t!(list_other_program, kind),
            Self::OtherXml { root } => t!(list_not_a_list, kind = "xml", root),
            Self::Hunspell => t!(list_hunspell),
            Self::TooManyPages => t!(list_too_many_pages, count = MOST_PAGES),
            Self::Scan => t!(list_scan),
            Self::NeedsPassword => t!(list_needs_password),
            Self::Undecodable => t!(list_undecodable),
            Self::ReaderFailed => t!(list_reader_failed),
            Self::Damaged { detail } => t!(list_damaged, detail),
            Self::BrokenJson { detail } => t!(list_broken_json, detail),
            Self::WrongEntry { number, detail } => t!(list_wrong_entry, number, detail),
            Self::BrokenXml { line, detail } => t!(list_broken_xml, line, detail),
            Self::DeepXml => t!(list_deep_xml),
            Self::UnfinishedXml => t!(list_unfinished_xml),
            Self::UnknownLanguage { name } => t!(list_unknown_language, name),
            Self::NoEntry => t!(list_no_entry),
            Self::AllSkipped { line, why } => t!(list_all_skipped, line, why = why.to_string()),
            Self::WrongEncoding { encoding } => t!(list_wrong_encoding, encoding),
            Self::HeaderOrEntry { line, cells } => t!(list_header_or_entry, line, cells),
            Self::DoubtfulSeparator { mark } => t!(list_doubtful_separator, mark),
            Self::TwoSeparators(first, second) => {
                let (first, second_kind, second) = (first.mark(), second.kind(), second.mark());
                t!(list_two_separators, first, second_kind, second)
            }
            Self::SeveralSheets { .. } => t!(list_several_sheets, names),
            Self::NoSuchSheet { name, .. } => t!(list_no_such_sheet, name, names),
            Self::NoSuchSection { name, .. } if names.is_empty() => t!(list_no_sections, name),
            Self::NoSuchSection { name, .. } => t!(list_no_such_section, name, names),
            Self::UnclearColumns { doubt, columns } => doubt.told_with(columns),
        })
    }
}

impl std::error::Error for Problem {}

impl ColumnDoubt {
    fn told_with(&self, columns: &[(usize, Vec<String>)]) -> String {
        let line = |(number, cells): &(usize, Vec<String>)| {
            let filled = cells.iter().filter(|cell| !cell.is_empty()).take(3);
            t!(list_column_line, number, cells = Vec::from_iter(filled.cloned()).join(" | "))
        };
        let columns = Vec::from_iter(columns.iter().map(line)).join("\n");
        let cause = match self {
            Self::NoColumnAt(number) => t!(list_no_column_at, number),
            Self::NoColumnNamed(name) => t!(list_no_column_named, name),
            Self::HeaderNamesNoWords => t!(list_header_names_no_words),
            Self::SideBySide => t!(list_side_by_side),
            Self::Unnamed => t!(list_unnamed_columns),
            Self::Sides => t!(list_unclear_sides),
            Self::OnlyLabels => t!(list_only_labels),
            Self::EmptyWords => t!(list_empty_word_column),
            Self::Clues => t!(list_unclear_clues),
        };
        match self {
            Self::Clues => t!(list_which_clue_column, cause, columns),
            Self::Unnamed => t!(list_which_columns_or_words, cause, columns),
            _ => t!(list_which_columns, cause, columns),
        }
    }
}
