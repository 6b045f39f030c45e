//! Lists, and sentences in a row, as the catalogue joins them.

use std::fmt::Display;

use crate::t;

/// "s, t, u".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    joined(&texts(items), |first, next| t!(text_list, first, next))
}

/// "s, t and u".
pub fn list_and(items: impl IntoIterator<Item = impl Display>) -> String {
    ending(&texts(items), |first, last| t!(text_list_and, first, last))
}

/// "s, t or u".
pub fn list_or(items: impl IntoIterator<Item = impl Display>) -> String {
    ending(&texts(items), |first, last| t!(text_list_or, first, last))
}

/// Whole sentences, one after another. An empty one is left out.
pub fn sentences(all: impl IntoIterator<Item = impl Display>) -> String {
    let mut all = texts(all);
    all.retain(|sentence| !sentence.is_empty());
    joined(&all, |first, next| t!(text_sentences, first, next))
}

fn texts(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

fn ending(items: &[String], join: fn(&str, &str) -> String) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => join(&list(first), last),
        _ => items.concat(),
    }
}

/// By halves, since adding one item at a time would copy a long list over and over.
fn joined(items: &[String], join: fn(&str, &str) -> String) -> String {
    match items.split_at(items.len() / 2) {
        ([], _) => items.concat(),
        (first, rest) => join(&joined(first, join), &joined(rest, join)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lists_of_any_length_read_naturally() {
        let letters = |count| ('s'..).take(count);
        assert_eq!([0, 1, 2, 4].map(|n| list_or(letters(n))), ["", "s", "s or t", "s, t, u or v"]);
        assert_eq!([list(letters(3)), list_and(letters(3))], ["s, t, u", "s, t and u"]);
        assert_eq!(sentences(["One.", "", "Two."]), "One. Two.");
    }

    #[test]
    fn a_date_has_two_digits_for_its_month_and_day() {
        let date = jiff::civil::date(2026, 3, 8);
        assert_eq!(t!(text_list, first = date, next = 7), "2026-03-08, 7");
    }
}
