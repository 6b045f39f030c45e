//! Markdown. Its tables are cells already; its lists and paragraphs become plain lines.

use std::borrow::Cow;

use hashbrown::HashSet;

use super::directives::{Directives, directive};
use super::layout::are_defined;
use super::lines;
use super::markup::Content;
use super::pieces::{Piece, PieceKind, name_sections, plain_lines};
use super::split::filled_lines;
use crate::list::columns::header;
use crate::list::columns::headings::is_unit;
use crate::list::document::has_words_in_sentences;
use crate::list::format::{Format, LineLayout, TextKind};
use crate::list::formats::html;
use crate::list::limits::Skip;
use crate::list::loader::Loader;
use crate::list::markers::Markers;
use crate::list::problem::Problem;
use crate::list::separator::Separator;
use crate::strings::starts_with_any;
use crate::tidy;

/// A larger text is read as plain lines, since a parsed document takes fifty times its size.
const LARGEST: usize = 2 << 20;

/// Whether any of its first lines is marked up in a way that plain lists and CSV are not.
pub(in crate::list) fn is_markdown(text: &str) -> bool {
    let top = || filled_lines(text).take(200).map(str::trim);
    let is_table_rule = |line: &str| {
        line.contains('|') && line.contains('-') && line.bytes().all(|byte| b"|-: ".contains(&byte))
    };
    let is_marked_up = |line: &str| {
        let item = &line[Markers::Numbers.length(line)..];
        let is_stressed = ["**", "__", "`"].iter().any(|mark| {
            item.strip_prefix(mark)
                .is_some_and(|rest| rest.starts_with(char::is_alphanumeric) && rest.contains(mark))
        });
        is_stressed
            || is_table_rule(line)
            || item.starts_with('[') && item.contains("](")
            || line.starts_with("<!--")
            || line.starts_with("<details")
    };
    let has_heading =
        || top().any(|line| line.starts_with('#') && line.trim_start_matches('#').starts_with(' '));
    let has_structure = || {
        top().any(|line| {
            ["- ", "* ", "## ", "### ", "```"].iter().any(|start| line.starts_with(start))
        })
    };
    let is_front_matter = |line| starts_with_any(line, "title: layout: tags:");
    text.len() <= LARGEST
        && (top().any(is_marked_up)
            || top().filter(|line| line.starts_with(": ") || line.starts_with("> ")).count() * 5
                > top().count()
            || has_heading() && has_structure()
            || text.starts_with("---")
                && top().skip(1).take_while(|line| *line != "---").any(is_front_matter))
        && !Directives::read(text).is_anki
}

pub(in crate::list) fn read(text: &str, loader: &mut Loader) -> Result<Format, Problem> {
    loader.builder.declare_by_name(Directives::read(text).language, "")?;
    // A list that was copied from a chat comes inside a fence.
    let is_fenced = text.trim_start().starts_with("```") && text.matches("```").count() == 2;
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Strictly, a line of HTML hides all up to the next empty line. Those who write one seldom know.
    let is_dropped = |line: &str| is_fenced && line.starts_with("```") || html::is_block(line);
    let kept = text.lines().flat_map(|line| {
        let kept = if is_dropped(line) { "" } else { line };
        [unfolded(line).map_or(Cow::from(kept), Cow::from), "\n".into()]
    });
    let Content { mut pieces, tables, pictures } = Content::parse(&kept.collect::<String>());
    loader.builder.pictures += pictures;
    pieces.retain(|piece| {
        !piece.text.trim().is_empty()
            && (piece.kind != PieceKind::Heading(1)
                || directive(&format!("#{}", piece.text)).is_none())
    });
    // Lines that start with `#` one below the other are a comment.
    let hashed = pieces.iter().filter(|piece| piece.kind == PieceKind::Heading(1));
    let hashed: HashSet<_> = hashed.map(|piece| piece.line).collect();
    pieces.retain(|piece| {
        piece.kind != PieceKind::Heading(1)
            || !hashed.contains(&(piece.line - 1)) && !hashed.contains(&(piece.line + 1))
    });
    if tables.is_empty() {
        let body = pieces.iter().filter(|piece| !piece.is_heading());
        if has_words_in_sentences(body.map(|piece| (&*piece.text, &*piece.bold))) {
            name_sections(&mut pieces);
            return bold_words(&pieces, loader);
        }
        join_quotes(&mut pieces);
        tell_words_from_sections(&mut pieces);
    }
    name_sections(&mut pieces);

    let rows: usize = tables.iter().map(Vec::len).sum();
    let (headings, others): (Vec<_>, Vec<_>) = pieces.iter().partition(|piece| piece.is_heading());
    let items = others.iter().filter(|piece| piece.kind != PieceKind::Prose);
    // Beside tables, a few lines are what is said about them.
    let format = if rows * 2 >= items.count().max(others.len() / 2) && rows > 0 {
        let may_be_entry = |piece: &Piece| {
            let is_word = piece.text.split(' ').count() < 4 && !piece.text.ends_with(['.', ':']);
            piece.kind != PieceKind::Prose || is_word
        };
        for piece in others.iter().filter(|piece| may_be_entry(piece)) {
            loader.builder.skip(piece.line, Skip::Aside);
        }
        Format::MarkdownTable
    } else {
        lines::read_as(TextKind::Markdown, &plain_lines(&pieces), loader)?
    };
    for table in tables {
        let mut rows = table.into_iter();
        let Some(mut header) = rows.next() else { continue };
        header::check_unlike_entry(&header, loader.settings)?;
        let above = headings[..headings.partition_point(|piece| piece.line < header.line)].last();
        let section = above.map(|piece| piece.text.clone()).unwrap_or_default();
        loader.begin_table(&mut header, section)?;
        rows.try_for_each(|mut row| loader.row(&mut row))?;
    }
    Ok(format)
}

/// The Markdown for a line that opens a part which folds away. Its summary is a word if the meaning
/// follows on the line, and else a heading, which may yet turn out to be a word.
fn unfolded(line: &str) -> Option<String> {
    let (summary, rest) = line.split_once("<summary>")?.1.split_once("</summary>")?;
    let [summary, rest] = [summary, rest].map(|part| tidy(&html::text(part)).into_owned());
    Some(if rest.is_empty() {
        format!("###### {summary}")
    } else {
        format!("- {summary} - {rest}")
    })
}

/// Each word in bold is an entry, and its sentence the clue.
fn bold_words(pieces: &[Piece], loader: &mut Loader) -> Result<Format, Problem> {
    let mut section = "";
    for piece in pieces {
        if piece.is_heading() {
            section = &piece.text;
            continue;
        } else if piece.bold.is_empty() {
            loader.builder.skip(piece.line, Skip::Aside);
        }
        let clue = piece.text.split_whitespace().collect::<Vec<_>>().join(" ");
        for bold in piece.bold.iter().take(8) {
            loader.pair(piece.line, section, &piece.text[bold.clone()], &clue)?;
        }
    }
    Ok(Format::Lines(TextKind::Markdown, LineLayout::BoldInSentences))
}

/// Where most lines have a quotation below them, it goes on with that line.
fn join_quotes(pieces: &mut [Piece]) {
    let is_line = |piece: &Piece| !piece.is_quoted && !piece.is_heading();
    let heads = (1..pieces.len()).filter(|&at| pieces[at].is_quoted && is_line(&pieces[at - 1]));
    let heads = Vec::from_iter(heads.map(|at| at - 1));
    if heads.len() < 2 || heads.len() * 2 <= pieces.iter().filter(|it| is_line(it)).count() {
        return;
    }
    for head in heads {
        if pieces[head].kind == PieceKind::Prose {
            pieces[head].kind = PieceKind::Item(1);
        }
        let quotation = pieces[head + 1..].iter_mut().take_while(|piece| piece.is_quoted);
        quotation.for_each(|piece| piece.kind = PieceKind::More);
    }
}

/// Tells by how many there are whether headings and outer items are sections, or words with their clues
/// below them.
fn tell_words_from_sections(pieces: &mut [Piece]) {
    let count =
        |is: &dyn Fn(PieceKind) -> bool| pieces.iter().filter(|piece| is(piece.kind)).count();
    let commonest =
        (1..=6).map(PieceKind::Heading).max_by_key(|&level| count(&|kind| kind == level));
    let headings = count(&|kind| Some(kind) == commonest);
    let headed = pieces.array_windows().filter(|[piece, _]| Some(piece.kind) == commonest);
    let is_entry = |piece: &&Piece| {
        Some(piece.kind) == commonest
            && piece.text.starts_with(char::is_lowercase)
            && !is_unit(&piece.text)
            && Separator::Any.find(&piece.text).is_some()
    };
    let entries = pieces.iter().filter(is_entry).count();
    let is_glossary = are_defined(headed.map(|[word, below]| [&*word.text, &*below.text]))
        || headings > 2 && entries * 3 >= headings * 2
        || headings >= 5 && count(&|kind| !matches!(kind, PieceKind::Heading(_))) < headings * 2;
    let is_inner = |kind| matches!(kind, PieceKind::Item(2..));
    let parents: Vec<_> = pieces
        .windows(2)
        .map(|pair| pair[0].kind == PieceKind::Item(1) && is_inner(pair[1].kind))
        .collect();
    let is_outline = count(&is_inner) >= parents.iter().filter(|&&is| is).count() * 3;
    let mut has_begun = false;
    for (at, piece) in pieces.iter_mut().enumerate() {
        has_begun |= Some(piece.kind) == commonest;
        piece.kind = match piece.kind {
            kind if is_glossary && Some(kind) == commonest => PieceKind::Item(1),
            PieceKind::Item(_) | PieceKind::Prose if is_glossary && has_begun => PieceKind::More,
            _ if is_outline && parents.get(at) == Some(&true) => PieceKind::Heading(7),
            kind if is_inner(kind) && !is_outline => PieceKind::More,
            kind => kind,
        };
    }
}
