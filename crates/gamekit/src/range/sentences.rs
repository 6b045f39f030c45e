//! What is known of a search, in words.

use std::ops::Range;

use text::{Message, clean, message, t};

use super::Search;
use crate::{Guesser, Line, Tone};

/// What is left, in full.
pub(super) fn sentence(search: &Search) -> Line {
    let Some([trusted, doubted]) = by_trust(search) else { return possible(search, usize::MAX) };
    if trusted.is_empty() {
        return Tone::Plain.stressing(Tone::Strong, message!(range_possible_after_lie, doubted));
    }
    stressed(message!(range_possible_in_doubt, trusted, doubted = &doubted), &doubted, Tone::Tip)
}

/// A message whose stressed arguments are strong, except that `other` has its own tone.
fn stressed(message: Message, other: &str, tone: Tone) -> Line {
    message.parts().into_iter().fold(Line::default(), |line, (part, is_stressed)| {
        // Cleaning takes off the isolates that a message may have put round its argument.
        let stress = if is_stressed && clean(part) == clean(other) { tone } else { Tone::Strong };
        line.with(if is_stressed { stress } else { Tone::Plain }, part)
    })
}

/// What is left while nothing is in doubt, in as many words as `width` has room for.
fn possible(search: &Search, width: usize) -> Line {
    let (low, high) = search.span();
    let (first, last) = (search.name(low), search.name(high));
    let (values, detail) = match search.limits.hints || search.turns.is_empty() {
        _ if low == high => (&t!(range_only, value = first), "none"),
        true => (&t!(range_span, first, last), "count"),
        false => (&t!(range_span, first, last), "tried"),
    };
    let count = &t!(range_count, noun = search.scale.noun, count = search.candidates());
    let tried = &text::list_or(search.turns.iter().map(|&(guess, _)| search.name(guess)));
    let toned = |message| stressed(message, count, Tone::Faint);
    let long = |detail| toned(message!(range_possible, detail, values, count, tried));
    let short = |detail| toned(message!(range_possible_short, detail, values, count, tried));
    let mut wordings = [detail, "none"].into_iter().flat_map(|it: &str| [long(it), short(it)]);
    wordings.find(|line| line.width() <= width).unwrap_or_else(|| short("none"))
}

/// What is left, as the key to a picture that draws trusted and doubted values with these `marks`.
pub(super) fn legend(search: &Search, marks: [&str; 2], width: usize) -> Vec<Line> {
    let Some([trusted, doubted]) = by_trust(search) else {
        // With a liar the key may need a second row, which is kept free so that nothing moves.
        let spare = search.has_liar.then(Line::default);
        return [possible(search, width)].into_iter().chain(spare).collect();
    };
    let entry = |tone: Tone, mark, words| {
        tone.line(mark).with(Tone::Plain, " ").then(Tone::Plain.stressing(Tone::Strong, words))
    };
    match trusted.is_empty() {
        true => vec![
            Tone::Accent.line(t!(range_key_lie_told)),
            entry(Tone::Tip, marks[1], message!(range_key_possible, values = doubted)),
        ],
        false => vec![
            entry(Tone::Accent, marks[0], message!(range_key_trusted, values = trusted)),
            entry(Tone::Tip, marks[1], message!(range_key_doubted, values = doubted)),
        ],
    }
}

/// The names of the trusted values and of the doubted ones. `None` if no value is doubted.
fn by_trust(search: &Search) -> Option<[String; 2]> {
    let named = |run: &Range<u128>| {
        let name = |value: u128| search.name(value as u64);
        match run.end - run.start {
            0 => None,
            1 => Some(name(run.start)),
            _ => Some(t!(range_span, first = name(run.start), last = name(run.end - 1))),
        }
    };
    let [left, trusted, right] = search.runs().each_ref().map(named);
    let doubted = text::list_or(left.into_iter().chain(right));
    (!doubted.is_empty()).then(|| [trusted.unwrap_or_default(), doubted])
}

/// Which answer was the lie, or that there was none.
pub(super) fn lie(search: &Search, secret: u64, guesser: Guesser) -> Option<Line> {
    search.turns.first().filter(|_| search.has_liar)?;
    let Some(at) = search.lie(secret) else { return Some(Tone::Accent.line(t!(range_no_lie))) };
    let (guess, answer) = search.turns[at];
    let (number, noun, guess) = (at + 1, search.scale.noun, search.name(guess));
    Some(Tone::Accent.line(match guesser {
        Guesser::Player => t!(range_my_lie, number, noun, answer, guess),
        Guesser::Computer => t!(range_your_lie, number, noun, answer, guess),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::Answer::{High, Low};
    use crate::range::search::tests::told;

    #[test]
    fn the_three_states_are_said_in_words() {
        let said = |turns| sentence(&told(100, turns)).text();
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
        let said = |secret| lie(&search, secret, Guesser::Player).unwrap().text();
        assert_eq!(said(80), "The lie was answer 2: my number is not lower than 75.");
        assert_eq!(said(60), "There was no lie this time.");
        assert_eq!(lie(&search.with_liar(false), 60, Guesser::Player), None);
    }
}
