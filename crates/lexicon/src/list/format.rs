//! How a file was read, so that its owner can see a misreading.

use text::t;

use super::separator::Separator;

/// The kind of file that a list came from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) enum Format {
    #[default]
    Pack,
    AnkiPackage,
    Json,
    HtmlTable,
    MarkdownTable,
    /// Its kind, as `list_format_document` knows it.
    Document(&'static str),
    Pdf(UnreadPages),
    Kvtml {
        version: u32,
    },
    /// The names of the sheets that were read.
    Workbook(Vec<String>),
    Lines(TextKind, LineLayout),
}

/// The numbers of the pages of a PDF that may have words which were not read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct UnreadPages {
    pub(super) scanned: Vec<usize>,
    /// Some text runs another way than the rest.
    pub(super) sideways: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum TextKind {
    Plain,
    Markdown,
    AnkiExport,
    Document,
}

/// Where the lines of a text have their clues.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum LineLayout {
    CluesBelow,
    BoldInSentences,
    /// With the separator that some lines have, if there is one.
    OneALine(Option<Separator>),
    Parted(Separator),
}

/// What the columns of a list's first table hold. They are counted from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ColumnLayout {
    pub(super) has_section_columns: bool,
    /// `None` if there is only one column.
    pub(super) words: Option<usize>,
    pub(super) clues: Option<usize>,
    pub(super) header_line: Option<u32>,
    pub(super) has_title: bool,
    /// How many lists stand side by side, if several do.
    pub(super) panels: usize,
}

impl Format {
    pub(super) fn describe(&self, layout: ColumnLayout) -> String {
        let file = match self {
            Self::Pack => t!(list_format_pack),
            Self::AnkiPackage => t!(list_format_anki_package),
            Self::Json => t!(list_format_json),
            Self::HtmlTable => t!(list_format_html_table),
            Self::MarkdownTable => t!(list_format_markdown_table),
            Self::Document(kind) => t!(list_format_document, kind),
            Self::Pdf(_) => t!(list_format_document, kind = "pdf"),
            Self::Kvtml { version } => t!(list_format_kvtml, version),
            Self::Workbook(sheets) => match &sheets[..] {
                [name] => t!(list_format_sheet, name),
                _ => t!(list_format_sheets, count = sheets.len()),
            },
            Self::Lines(TextKind::Plain | TextKind::Document, _) => t!(list_format_text),
            Self::Lines(TextKind::Markdown, _) => t!(list_format_markdown),
            Self::Lines(TextKind::AnkiExport, _) => t!(list_format_anki_export),
        };
        let lines = if let Self::Lines(_, lines) = self { Some(lines.describe()) } else { None };
        let columns = match (layout.words, layout.clues) {
            _ if layout.has_section_columns => Some(t!(list_format_section_columns)),
            (Some(words), Some(clues)) => Some(t!(list_format_columns, words, clues)),
            (words, _) => words.map(|words| t!(list_format_no_clues, words)),
        };
        let has_title = layout.has_title;
        // A document's lines have no numbers that its owner can see.
        let header_line =
            layout.header_line.filter(|_| !matches!(self, Self::Document(_) | Self::Pdf(_)));
        let header = header_line.map(|line| t!(list_format_header, line, has_title));
        let panels = (layout.panels > 1).then(|| t!(list_format_panels, count = layout.panels));
        text::list([Some(file), lines, panels, columns, header].into_iter().flatten())
    }

    /// Sentences on what the reader had to pass over.
    pub(super) fn omissions(&self) -> Vec<String> {
        let Self::Pdf(UnreadPages { scanned, sideways }) = self else { return Vec::new() };
        let listed = |pages: &[usize]| {
            let runs = pages.chunk_by(|one, next| one + 1 == *next).map(|run| match run {
                [first, .., last] => format!("{first}–{last}"),
                _ => run[0].to_string(),
            });
            (!pages.is_empty()).then(|| text::list(runs))
        };
        let scanned = listed(scanned).map(|pages| t!(list_account_scanned, pages));
        let sideways = listed(sideways).map(|pages| t!(list_account_sideways, pages));
        scanned.into_iter().chain(sideways).collect()
    }
}

impl LineLayout {
    fn describe(&self) -> String {
        match self {
            Self::CluesBelow => t!(list_format_clues_below),
            Self::BoldInSentences => t!(list_format_bold_words),
            Self::OneALine(None) => t!(list_format_one_a_line),
            Self::OneALine(Some(rare)) => {
                t!(list_format_rare_separator, kind = rare.kind(), mark = rare.mark())
            }
            Self::Parted(by) => t!(list_format_separator, kind = by.kind(), mark = by.mark()),
        }
    }
}
