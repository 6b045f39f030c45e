//! What is known of a search, in words.

use std::ops::Range;

use super::scale::{Scale, amount, claim};
use super::search::Search;
use crate::wording::list;
use crate::{Line, Tone};

/// What is left, in full.
pub(super) fn sentence<S: Scale>(search: &Search) -> Line {
    let Some([trusted, doubted]) = by_trust::<S>(search) else {
        return possible::<S>(search, usize::MAX);
    };
    let lead = Line::from("Still possible: ");
    match trusted.is_empty() {
        true => lead.with(Tone::Strong, doubted).with(Tone::Plain, ", as the lie has been told"),
        false => lead
            .with(Tone::Strong, trusted)
            .with(Tone::Plain, " if every answer was true; ")
            .with(Tone::Tip, doubted)
            .with(Tone::Plain, " if one was a lie"),
    }
}

/// What is left while nothing is in doubt, in as many words as `width` has room for.
fn possible<S: Scale>(search: &Search, width: usize) -> Line {
    let (low, high) = search.span();
    let range = Tone::Strong.line(format!("{} to {}", S::name(low), S::name(high)));
    let (range, detail) = match search.turns.as_slice() {
        _ if low == high => (Tone::Strong.line(format!("only {}", S::name(low))), Line::default()),
        turns @ [_, ..] if !search.limits.hints => {
            let tried = list(turns.iter().map(|&(guess, _)| S::name(guess)), "or");
            (range, format!(", not {tried}").into())
        }
        _ => (range, Tone::Faint.line(format!(" ({})", amount::<S>(search.candidates())))),
    };
    let labelled = Line::from("Still possible: ").then(range.clone());
    let wordings = [labelled.clone().then(detail.clone()), range.clone().then(detail), labelled];
    wordings.into_iter().find(|line| line.width() <= width).unwrap_or(range)
}

/// What is left, as the key to a picture that draws trusted and doubted values with these `marks`.
pub(super) fn legend<S: Scale>(search: &Search, marks: [&str; 2], width: usize) -> Vec<Line> {
    let Some([trusted, doubted]) = by_trust::<S>(search) else {
        // The second row is kept, so that nothing jumps when doubt comes.
        let spare = search.has_liar.then(Line::default);
        return [possible::<S>(search, width)].into_iter().chain(spare).collect();
    };
    let entry = |tone: Tone, mark, label, values| {
        tone.line(mark).with(Tone::Plain, label).with(Tone::Strong, values)
    };
    match trusted.is_empty() {
        true => vec![
            Tone::Accent.line("The lie is told: the rest is true."),
            entry(Tone::Tip, marks[1], " Possible: ", &doubted),
        ],
        false => vec![
            entry(Tone::Accent, marks[0], " If all true: ", &trusted),
            entry(Tone::Tip, marks[1], " With a lie: ", &doubted),
        ],
    }
}

/// The values that no answer is against, and those that one is, if there are any of those.
fn by_trust<S: Scale>(search: &Search) -> Option<[String; 2]> {
    let named = |run: &Range<u128>| {
        let name = |value: u128| S::name(value as u64);
        match run.end - run.start {
            0 => None,
            1 => Some(name(run.start)),
            _ => Some(format!("{} to {}", name(run.start), name(run.end - 1))),
        }
    };
    let [left, trusted, right] = search.runs().each_ref().map(named);
    let doubted = list(left.into_iter().chain(right), "or");
    (!doubted.is_empty()).then(|| [trusted.unwrap_or_default(), doubted])
}

/// Which answer was the lie, or that there was none. `whose` is "my" or "your".
pub(super) fn confession<S: Scale>(search: &Search, secret: u64, whose: &str) -> Option<Line> {
    search.turns.first().filter(|_| search.has_liar)?;
    Some(Tone::Accent.line(search.lie(secret).map_or("There was no lie this time.".into(), |at| {
        let (guess, answer) = search.turns[at];
        let claim = claim::<S>(guess, answer);
        format!("The lie was answer {}: {whose} {} is not {claim}.", at + 1, S::NOUN)
    })))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::Answer::{High, Low};
    use crate::range::Numbers;
    use crate::range::search::tests::told;

    #[test]
    fn the_three_states_are_said_in_words() {
        let said = |turns| sentence::<Numbers>(&told(100, turns)).text();
        assert_eq!(said(&[]), "Still possible: 1 to 100 (100 numbers)");
        assert_eq!(
            said(&[(50, Low), (99, High)]),
            "Still possible: 51 to 98 if every answer was true; 1 to 49 or 100 if one was a lie"
        );
        assert_eq!(
            said(&[(50, Low), (50, High)]),
            "Still possible: 1 to 49 or 51 to 100, as the lie has been told"
        );
        assert_eq!(said(&[(50, Low), (50, Low)]), "Still possible: 51 to 100 (50 numbers)");
    }

    #[test]
    fn the_lie_is_named_or_said_not_to_have_come() {
        let search = told(100, &[(50, Low), (75, High)]);
        let said = |secret| confession::<Numbers>(&search, secret, "my").unwrap().text();
        assert_eq!(said(80), "The lie was answer 2: my number is not lower than 75.");
        assert_eq!(said(60), "There was no lie this time.");
        assert_eq!(confession::<Numbers>(&search.with_liar(false), 60, "my"), None);
    }
}
