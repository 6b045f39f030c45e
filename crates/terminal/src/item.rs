//! The entries of a menu, and how plain mode lists and finds them.

use gamekit::{Line, Tone};
use text::t;

/// One entry of a menu.
#[derive(Clone, Debug)]
pub struct Item {
    pub(crate) label: String,
    pub(crate) about: String,
    pub(crate) value: String,
}

impl Item {
    /// `about` is a few words of explanation, left out in a narrow window.
    pub fn new(label: impl Into<String>, about: impl Into<String>) -> Self {
        Self { label: label.into(), about: about.into(), value: String::new() }
    }

    /// Adds the entry's present state, which is always shown.
    #[must_use]
    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

pub(crate) fn numbered(heading: &str, items: &[Item]) -> Vec<Line> {
    let entry = |(Item { label, about, value }, number): (&Item, u32)| {
        match (value.is_empty(), about.is_empty()) {
            (true, true) => t!(terminal_item, number, label),
            (true, false) => t!(terminal_item_about, number, label, about),
            (false, true) => t!(terminal_item_value, number, label, value),
            (false, false) => t!(terminal_item_value_about, number, label, value, about),
        }
        .into()
    };
    let entries = items.iter().zip(1..).map(entry);
    [Line::default(), Tone::Accent.line(heading)].into_iter().chain(entries).collect()
}

/// The item meant by a number, a whole label, or the start of a label or of one of its words.
pub(crate) fn find(items: &[Item], answer: &str) -> Option<usize> {
    if let Ok(number) = answer.parse::<usize>() {
        return number.checked_sub(1).filter(|&index| index < items.len());
    }
    let squash = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    // Everyone shortens "statistics" to what is not quite its start.
    let answer = squash(answer).replace("stats", "stat");
    let only = |matches: &dyn Fn(&str) -> bool| {
        let mut found = (0..items.len()).filter(|&index| matches(&items[index].label));
        found.next().filter(|_| found.next().is_none())
    };
    only(&|label| squash(label) == answer).or_else(|| {
        let starts = |text: &str| answer.len() > 2 && squash(text).starts_with(&answer);
        only(&starts).or_else(|| only(&|label| label.split(' ').any(starts)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_found_by_number_or_by_any_name_that_is_not_ambiguous() {
        let labels = ["Letter Guess", "Level Guess", "Today's puzzles", "Statistics"];
        let items = labels.map(|label| Item::new(label, ""));
        let found = |answers: [&str; 5]| answers.map(|answer| find(&items, answer));
        assert_eq!(
            found(["1", "level-guess", "TODAY", "stats", "puzzles"]),
            [0, 1, 2, 3, 2].map(Some)
        );
        assert_eq!(found(["0", "5", "guess", "le", ""]), [None; 5]);
    }
}
