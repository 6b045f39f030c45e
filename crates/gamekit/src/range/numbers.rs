//! Whole numbers, as people type them.

use text::{message, t};

use super::{Answer, Scale};
use crate::{Line, Refusal, Tone};

/// The scale on which a value is itself.
#[derive(Debug)]
pub struct Numbers;

impl Scale for Numbers {
    const NOUN: &'static str = "number";

    fn parse(text: &str, top: u64) -> Result<u64, Refusal> {
        let refuse = |cause| Refusal(text::sentences([cause, t!(range_pick_number, top)]));
        // Arabic and Persian keyboards have digits of their own.
        let western = |c| match c {
            '٠'..='٩' | '۰'..='۹' => char::from(b'0' + c as u8 % 16),
            _ => c,
        };
        let text = &*String::from_iter(text.chars().map(western));
        let unsigned = text.strip_prefix(['+', '-', '−']).unwrap_or(text);
        let is_separator = |c: char| matches!(c, ',' | '_') || c.is_whitespace();
        let groups: Vec<_> = unsigned.split(is_separator).collect();
        let digits = groups.concat();
        if text.is_empty() {
            Err(refuse(t!(range_typed_nothing)))
        } else if !digits.contains(|c: char| c.is_ascii_digit())
            || digits.contains(|c: char| !c.is_ascii_digit() && c != '.')
        {
            Err(refuse(t!(range_not_a_number)))
        } else if digits.contains('.') || !is_grouped_in_threes(&groups) {
            Err(refuse(t!(range_not_whole)))
        } else {
            let positive = !text.starts_with(['-', '−']);
            let in_range = |value: &u64| positive && (1..=top).contains(value);
            digits.parse().ok().filter(in_range).ok_or_else(|| refuse(t!(range_out_of_range)))
        }
    }

    fn name(value: u64) -> String {
        value.to_string()
    }

    fn respond(guess: u64, answer: Answer) -> Line {
        let tone = if answer == Answer::Low { Tone::Low } else { Tone::Bad };
        let verdict = t!(range_number_verdict, answer);
        Tone::Plain.stressing(tone, message!(range_number_reply, answer, verdict, guess))
    }
}

/// Groups of three digits tell a thousands separator from a decimal comma.
fn is_grouped_in_threes(groups: &[&str]) -> bool {
    match groups {
        [] | [_] => true,
        [first, rest @ ..] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && rest.iter().all(|group| group.len() == 3)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_thousand_can_be_typed_in_many_ways() {
        for text in ["1000", "1,000", "1 000", "1\u{202f}000", "1_000", "+1000", "01000"] {
            assert_eq!(Numbers::parse(text, 1000), Ok(1000), "{text}");
        }
    }

    #[test]
    fn the_digits_of_an_arabic_keyboard_are_digits() {
        assert_eq!(["٤٢", "۴۲"].map(|text| Numbers::parse(text, 100)), [Ok(42), Ok(42)]);
    }

    #[test]
    fn a_refusal_names_its_cause_and_the_range() {
        let causes: [(&str, &[&str]); 4] = [
            ("nothing", &[""]),
            ("not a number", &["seven", "🙂", "1e3", "+", "--5", "."]),
            (
                "not a whole number",
                &["3.5", "1,5", "1.000", "0,100", "10,00", "1000,000", "5,", ",500", "1 2"],
            ),
            ("out of range", &["0", "-5", "−5", "1001", "999999999999999999999999999999"]),
        ];
        for (cause, texts) in causes {
            for text in texts {
                let Refusal(said) = Numbers::parse(text, 1000).unwrap_err();
                assert!(said.contains(cause) && said.contains("1 to 1000"), "{text}: {said}");
            }
        }
    }
}
