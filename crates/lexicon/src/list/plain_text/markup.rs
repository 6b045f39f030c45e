//! A Markdown document without its markup: lines of text, and tables.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::pieces::{Piece, PieceKind};
use super::split::line_breaks;
use crate::list::row::Row;

#[derive(Default)]
pub(super) struct Content {
    pub(super) pieces: Vec<Piece>,
    /// Each with its header first.
    pub(super) tables: Vec<Vec<Row>>,
    pub(super) pictures: usize,
}

impl Content {
    pub(super) fn parse(text: &str) -> Self {
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_DEFINITION_LIST
            | Options::ENABLE_TASKLISTS
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_YAML_STYLE_METADATA_BLOCKS;
        let mut content = Self::default();
        let (mut line, mut counted) = (1, 0);
        let (mut depth, mut hidden, mut column) = (0, 0, 0);
        let (mut is_contents, mut is_word) = (false, false);
        let (mut bold_from, mut quotes) = (0, 0);
        // The text of the line or the cell so far, and where that line began.
        let mut piece = Piece { line, ..Piece::default() };
        for (event, range) in Parser::new_ext(text, options).into_offset_iter() {
            if range.start > counted && !matches!(event, Event::End(_)) {
                line +=
                    line_breaks(&text[std::mem::replace(&mut counted, range.start)..range.start]);
            }
            let further = if depth > 0 { PieceKind::More } else { PieceKind::Prose };
            let is_quoted = quotes > 0;
            let mut begin = |piece: &mut Piece, kind, line| {
                // An item's first paragraph is the item itself.
                if !piece.text.is_empty()
                    || !matches!((piece.kind, kind), (PieceKind::Item(_), PieceKind::More))
                {
                    let next = Piece { line, kind, is_quoted, ..Piece::default() };
                    content.pieces.push(std::mem::replace(piece, next));
                }
            };
            match event {
                Event::Start(Tag::MetadataBlock(_) | Tag::Image { .. } | Tag::HtmlBlock) => {
                    hidden += 1;
                    content.pictures += usize::from(text[range].starts_with('!'));
                }
                Event::End(TagEnd::MetadataBlock(_) | TagEnd::Image | TagEnd::HtmlBlock) => {
                    hidden -= 1
                }
                // An item that is only a link within the document belongs to its table of contents.
                Event::Start(Tag::Link { dest_url, .. }) if hidden == 0 => {
                    is_contents = dest_url.starts_with('#')
                        && piece.text.is_empty()
                        && depth > 0
                        && text[range.end..].chars().next().is_none_or(|next| next == '\n');
                }
                Event::End(TagEnd::Link) => is_contents = false,
                _ if hidden > 0 || is_contents => {}
                Event::Start(Tag::List(_) | Tag::DefinitionList) => depth += 1,
                Event::End(TagEnd::List(_) | TagEnd::DefinitionList) => depth -= 1,
                Event::Start(Tag::BlockQuote(_)) => quotes += 1,
                Event::End(TagEnd::BlockQuote(_)) => quotes -= 1,
                Event::Start(Tag::DefinitionListDefinition) => {
                    piece.text.extend((piece.kind == PieceKind::More).then_some(';'));
                    begin(&mut piece, PieceKind::More, line);
                }
                Event::Start(Tag::Item | Tag::DefinitionListTitle) => {
                    begin(&mut piece, PieceKind::Item(depth), line)
                }
                Event::Start(Tag::Heading { level, .. }) => {
                    begin(&mut piece, PieceKind::Heading(level as usize), line)
                }
                Event::Start(Tag::Paragraph | Tag::CodeBlock(_)) => {
                    begin(&mut piece, further, line)
                }
                Event::SoftBreak | Event::HardBreak => begin(&mut piece, further, line + 1),
                Event::Start(Tag::Table(_)) => {
                    begin(&mut piece, PieceKind::Prose, line);
                    content.tables.push(Vec::new());
                }
                Event::Start(Tag::TableHead | Tag::TableRow) => {
                    column = 0;
                    if let Some(table) = content.tables.last_mut() {
                        table.push(Row::at(line));
                    }
                }
                Event::End(TagEnd::TableCell) => {
                    if let Some(row) = content.tables.last_mut().and_then(|rows| rows.last_mut()) {
                        row.push(column, &std::mem::take(&mut piece.text));
                    }
                    piece.bold.clear();
                    column += 1;
                }
                Event::Text(text) | Event::Code(text) => {
                    for (more, part) in (0..).zip(text.split('\n')) {
                        if more > 0 {
                            begin(&mut piece, further, line + more);
                        }
                        piece.text += part;
                    }
                }
                Event::Start(Tag::Strong) => {
                    (is_word, bold_from) = (piece.text.is_empty(), piece.text.len())
                }
                Event::End(TagEnd::Strong) => {
                    let bold = bold_from..piece.text.len();
                    piece.bold.extend(piece.text.get(bold.clone()).map(|_| bold));
                    // The stress on the word that opens a line may be all that parts it from its clue.
                    let after = &text[range.end..];
                    let is_note = after.trim_start_matches([' ', '*', '_']).starts_with('(');
                    if is_word && after.starts_with(' ') && !is_note {
                        piece.text.push(' ');
                    }
                }
                Event::InlineHtml(tag) if tag.to_lowercase().starts_with("<br") => {
                    piece.text.push(' ')
                }
                _ => {}
            }
        }
        content.pieces.push(piece);
        content
    }
}
