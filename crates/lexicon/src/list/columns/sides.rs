//! Which of two columns with no header has the words, when the first reads like a definition.

use super::stats::ColumnStats;
use crate::words::writing_system;

pub(super) enum WordSide {
    First,
    Last,
    Unclear,
}

/// The short side is the word. Phrases beside their translations are as long as each other, and so
/// are some idioms beside their meanings: only a first side that is long indeed raises a doubt.
pub(super) fn word_side(stats: &ColumnStats, first: usize) -> WordSide {
    let sides = stats.rows.iter().filter(|row| row.filled() > 1).take(200).filter_map(|row| {
        let (column, last) = row.cells().next_back()?;
        (column > first).then(|| [row.until(first, column), last])
    });
    let sides: Vec<_> = sides.collect();
    let share = |is: &dyn Fn(&str, &str) -> bool| {
        sides.iter().filter(|[first, last]| is(first, last)).count() * 100 / sides.len().max(1)
    };
    // Forms, alternatives and a note make no sentence of a word.
    let size = |text: &str| {
        let parts = text.split(['(', ')', '/']).flat_map(|part| part.split(" - ")).take(50);
        parts.map(|part| part.split_whitespace().take(50).count()).max().unwrap_or(0)
    };
    let script = |text: &str| text.chars().take(50).find_map(writing_system);
    let is_closed = |text: &str| text.ends_with(['.', '?', '!']);
    // Before a comma there may be just a word, and the rest of a long clue after it.
    let opens_long = stats.columns.get(&first).is_some_and(|it| stats.is_most(it.sentences));
    if sides.len() < 2 || !opens_long || share(&|first, last| script(first) == script(last)) < 50 {
        return WordSide::First;
    }
    let is_short = |first: &str, last: &str| size(last) <= 3 && size(first) >= size(last) * 2 + 2;
    match share(&is_short) {
        60.. if share(&|first, _| size(first) > 5) >= 40 => WordSide::Last,
        60.. => WordSide::Unclear,
        _ if share(&|first, last| is_closed(first) && is_closed(last)) >= 50 => WordSide::First,
        _ if share(&|first, last| size(first) > 6 && size(last) < size(first) * 2) > 50 => {
            WordSide::Unclear
        }
        _ => WordSide::First,
    }
}
