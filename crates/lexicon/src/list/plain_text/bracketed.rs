//! Lists whose meanings stand in brackets, as in `sedano (celery)`.

use hashbrown::HashSet;

use super::score::split_rows;
use super::split::Splitter;
use crate::list::separator::Separator;
use crate::strings::{common_start, words_in};
use crate::words::{is_article, is_grammar_label, is_phonetic};
use crate::{Entry, Language};

/// Fewer lines show no pattern, and more are not parsed.
const FEWEST: usize = 4;
const JUDGED: usize = 30;

/// Whether most lines end in brackets that hold a meaning, and not a note on the word.
pub(super) fn has_clues_in_brackets(sample: &str) -> bool {
    let splitter = Splitter { separator: Separator::Bracket, is_exact: false };
    let rows = Vec::from_iter(split_rows(sample, &splitter).take(JUDGED));
    let pairs = rows.iter().map(|(row, _)| (row.cell(0), row.cell(1)));
    // Labels such as "verb" come again and again, and meanings do not.
    let meanings: HashSet<_> =
        pairs.filter(|(word, held)| is_meaning(word, held)).map(|(_, held)| held).collect();
    meanings.len() >= FEWEST && meanings.len() * 5 >= rows.len() * 3
}

fn is_meaning(word: &str, held: &str) -> bool {
    let language = Language::default();
    let first = held.split([',', ';']).next().unwrap_or(held);
    let is_grammar = !first.starts_with(char::is_alphabetic)
        || first.len() < 3
        || first.split(' ').all(is_grammar_label)
        || is_article(first, &language)
        || held.contains('+');
    let shares_stem = || {
        let longest = words_in(word).max_by_key(|it| it.len()).unwrap_or_default();
        words_in(held).any(|own| common_start(own, longest) > 2)
    };
    let is_form = || !Entry::parse(&format!("{word}, {held}"), &language).forms.is_empty();
    let is_reading = || {
        let Entry { reading, also, .. } = Entry::parse(&format!("{word} ({held})"), &language);
        !reading.is_empty() || also.iter().any(|it| it == held) || held.contains(is_phonetic)
    };
    !(is_grammar || shares_stem() || is_form() || is_reading())
}
