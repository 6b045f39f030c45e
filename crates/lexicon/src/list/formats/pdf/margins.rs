//! Taking out what is no part of the text: running heads and feet, and page numbers.

use std::collections::{HashMap, HashSet};

use super::words::{self, Page, Piece, TextLine, Word};
use crate::list::columns::header;
use crate::list::row::Row;

/// In points. Word puts heads and feet nearer to the edge than this, and the text further.
const MARGIN: f32 = 58.0;
const PAGE_WORDS: &str = "page p pg of seite von página pagina de di sur strona z стр из";

/// `size` is that of most of the letters.
pub(super) fn trim(pages: &mut [Page], size: f32) {
    let is_small = |word: &Word| word.size < size * 0.62;
    // Readings above kanji, and the numbers of footnotes.
    let is_gloss = |word: &Word| word.text.chars().all(|c| matches!(c, '0'..='9' | 'ぁ'..='ー'));
    let lines_of = |page: &mut Page| {
        page.words.retain(|word| !(is_small(word) && is_gloss(word)));
        words::lines(std::mem::take(&mut page.words))
    };
    let all: Vec<_> = pages.iter_mut().map(lines_of).collect();
    let key = |line: &TextLine| {
        // Headings may differ by their numbers alone.
        let is_heading = line[0].size() > size * 1.1 || line[0].first().is_bold;
        let text = text(line).replace(|c: char| c.is_numeric() && !is_heading, "");
        (text, (line[0].baseline() / 4.0) as i32)
    };
    let mut counts = HashMap::<_, usize>::new();
    for lines in &all {
        outer(lines.len()).for_each(|at| *counts.entry(key(&lines[at])).or_default() += 1);
    }
    let (count, mut earlier) = (pages.len(), HashSet::new());
    for (page, mut lines) in pages.iter_mut().zip(all) {
        let is_furniture = |at: usize| {
            let (line, y) = (&lines[at], lines[at][0].baseline());
            let from_edge = y.min(page.height - y);
            let is_repeated =
                counts[&key(line)] > 1.max(count / 3) && from_edge < page.height / 6.0;
            let inner = if y < page.height / 2.0 { lines.get(at + 1) } else { lines[..at].last() };
            let is_apart = inner.is_none_or(|it| (it[0].baseline() - y).abs() > size * 2.2);
            let is_faint = line[0].size() <= size * 1.02 && !line[0].first().is_bold;
            // A table's head is wanted once.
            let is_head = line.len() > 1
                && (!is_apart || header::is_named(&Row::of(0, line.iter().map(Piece::text))));
            match is_head && (is_repeated || at < 2 && earlier.contains(&text(line))) {
                true => earlier.contains(&text(line)),
                false if is_repeated => true,
                false if is_page_number(&text(line)) => is_apart || from_edge < MARGIN,
                false => from_edge < MARGIN && is_apart && is_faint && !is_usual_step(&lines, at),
            }
        };
        let gone = Vec::from_iter(outer(lines.len()).filter(|&at| is_furniture(at)));
        earlier.extend(lines.iter().filter(|line| line.len() > 1).map(text));
        gone.into_iter().for_each(|at| lines[at].clear());
        page.words = words::all_words(lines.into_iter().flatten());
    }
}

/// The first two lines, and the last two.
fn outer(lines: usize) -> impl Iterator<Item = usize> {
    (0..lines.min(2)).chain(lines.saturating_sub(2).max(2)..lines)
}

/// Whether the line is no further from its neighbour than other lines are from theirs.
fn is_usual_step(lines: &[TextLine], at: usize) -> bool {
    let steps =
        Vec::from_iter(lines.windows(2).map(|two| two[1][0].baseline() - two[0][0].baseline()));
    let own = if at < 2 { steps.get(at) } else { steps.get(at - 1) };
    own.is_some_and(|own| steps.iter().filter(|&step| (step - own).abs() < 1.0).count() > 2)
}

fn text(line: &TextLine) -> String {
    Vec::from_iter(line.iter().map(Piece::text)).join(" ")
}

fn is_page_number(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    text.contains(char::is_numeric)
        && words.all(|word| PAGE_WORDS.split(' ').any(|own| own == word.to_lowercase()))
}
