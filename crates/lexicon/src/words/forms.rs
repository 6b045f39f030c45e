//! Marking an answer that is several forms of a word, such as "go, went, gone".

use std::ops::Range;

use super::entry::Entry;
use super::grammar::kinship::{Kinship, kinship};
use super::matching::{Match, Matcher, Rules, Slip};
use crate::strings::offset_in;

/// What people type between forms, other than spaces.
const MARKS: [char; 11] = [',', ';', '-', '–', '—', '>', '→', '、', '，', '،', '/'];
/// No entry has more forms, nor any form more words, that are worth the work.
pub(super) const MOST_FORMS: usize = 12;
const LONGEST_FORM: usize = 8;

/// How well `typed` gives the forms in their order, whatever parts them. Some may be missing.
pub(super) fn fit(whole: &Entry, typed: &str, rules: Rules) -> Option<Match> {
    let forms = &whole.forms;
    if !(1..=MOST_FORMS).contains(&forms.len()) {
        return None;
    }
    let words = words(typed);
    if !(1..=forms.len() * LONGEST_FORM).contains(&words.len()) {
        return None;
    }
    // For each number of words, the best fit of so many with the forms so far.
    let mut best = vec![None; words.len() + 1];
    best[0] = Some(Match::Exact);
    for (at, form) in forms.iter().enumerate() {
        let entry = one_form(whole, at, rules);
        let longest = self::words(form).len() + 1;
        let without = |fit: &Option<Match>| fit.map(|_| Match::Near(Slip::Forms));
        let mut next: Vec<_> = best.iter().map(without).collect();
        for (start, so_far) in best.iter().enumerate().filter_map(|(at, fit)| Some((at, (*fit)?))) {
            for end in start + 1..=words.len().min(start + longest.min(LONGEST_FORM)) {
                let text = &typed[words[start].start..words[end - 1].end];
                let own = Matcher::new(text, rules).best_for(&entry).map(|own| both(so_far, own));
                next[end] = [next[end], own].into_iter().flatten().min();
            }
        }
        best = next;
    }
    best[words.len()]
}

/// How well `typed` gives the form `at` a place.
pub(super) fn fit_one(whole: &Entry, at: usize, typed: &str, rules: Rules) -> Option<Match> {
    Matcher::new(typed, rules).best_for(&one_form(whole, at, rules))
}

/// A form with its own alternatives, which may be given alone, or together in either order.
fn one_form(whole: &Entry, at: usize, rules: Rules) -> Entry {
    let mut entry = Entry::parse(&whole.forms[at], rules.language);
    // Brackets may hold one, as in "get, got, got (gotten)".
    let note = if at + 1 == whole.forms.len() { &whole.note } else { &entry.note };
    if at > 0 && !note.is_empty() {
        let all =
            [&whole.forms[0], &entry.word, note].map(|text| rules.language.fold(text).into_owned());
        entry.also.extend((kinship(&all, rules.language) == Kinship::Series).then(|| note.clone()));
    }
    if let [other] = &entry.also[..] {
        let word = entry.word.as_str();
        let both = [[other, "/", word], [word, "/", other], [word, ", ", other]];
        entry.also.extend(both.map(|parts| parts.concat()));
    }
    entry
}

fn both(one: Match, other: Match) -> Match {
    match [one.min(other), one.max(other)] {
        [Match::Near(Slip::Accents), Match::Near(Slip::Article)] => Match::Near(Slip::Both),
        [_, worse] => worse,
    }
}

/// Where the words of `text` are. Beside other marks, a slash is within a form, and so within a word.
fn words(text: &str) -> Vec<Range<usize>> {
    let has_other_marks = text.contains([',', ';']) || text.contains(" - ");
    let words =
        pieces(text, |c| c == ' ' || (MARKS.contains(&c) && !(c == '/' && has_other_marks)));
    words.into_iter().filter(|word| text[word.clone()].contains(char::is_alphanumeric)).collect()
}

/// Where `text` has something between the characters that `part` it, less the spaces around it.
fn pieces(text: &str, part: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let place = |piece: &str| {
        let start = offset_in(text, piece);
        start..start + piece.len()
    };
    text.split(part).map(str::trim).filter(|piece| !piece.is_empty()).map(place).collect()
}

/// Where `word` has each of its `forms`.
pub(super) fn places_in(word: &str, forms: &[String]) -> Option<Vec<Range<usize>>> {
    let mut end = 0;
    let place = |form: &String| {
        let start = end + word[end..].find(form.as_str())?;
        end = start + form.len();
        Some(start..end)
    };
    forms.iter().map(place).collect()
}

/// Where `typed` has what is meant for each of the `forms`, if it can be parted into so many.
pub(super) fn typed_places(typed: &str, forms: &[String]) -> Option<Vec<Range<usize>>> {
    let by_marks =
        [&MARKS[..2], &MARKS[..10], &MARKS].map(|marks| pieces(typed, |c| marks.contains(&c)));
    by_marks.into_iter().find(|places| places.len() == forms.len()).or_else(|| {
        let (own, mut next) = (words(typed), 0);
        let place = |form: &String| {
            let first = own.get(next)?;
            next += form.split(' ').count();
            Some(first.start..own.get(next - 1)?.end)
        };
        let places = forms.iter().map(place).collect::<Option<Vec<_>>>();
        places.filter(|_| next == own.len())
    })
}
