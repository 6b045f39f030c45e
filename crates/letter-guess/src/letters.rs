//! The alphabet as a range: a is 1 and z is 26.

use gamekit::range::{Answer, Scale};
use gamekit::{Line, Refusal, Tone};
use text::{message, t};

pub(crate) struct Letters;

impl Scale for Letters {
    const NOUN: &'static str = "letter";

    fn parse(text: &str, _: u64) -> Result<u64, Refusal> {
        let cause = match text.to_ascii_lowercase().as_bytes() {
            [letter @ b'a'..=b'z'] => return Ok(u64::from(letter - b'a') + 1),
            [] => t!(range_typed_nothing),
            [first, _, ..] if first.is_ascii_alphabetic() => t!(range_several_letters),
            _ => t!(range_not_a_letter),
        };
        Err(text::sentences([cause, t!(range_pick_letter)]).into())
    }

    fn name(value: u64) -> String {
        ('a'..='z').nth(value.saturating_sub(1) as usize).into_iter().collect()
    }

    fn respond(guess: u64, answer: Answer) -> Line {
        let tone = if answer == Answer::Low { Tone::Low } else { Tone::Bad };
        let (guess, verdict) = (Self::name(guess), t!(range_letter_verdict, answer));
        Tone::Plain.stressing(tone, message!(range_letter_reply, answer, guess, verdict))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_reads_back_in_either_case() {
        for value in 1..=26 {
            assert_eq!(Letters::parse(&Letters::name(value).to_uppercase(), 26), Ok(value));
        }
        assert_eq!(Letters::name(20), "t");
    }

    #[test]
    fn a_refusal_names_its_cause() {
        for (text, cause) in
            [("", "nothing"), ("ab", "more than one"), ("é", "alphabet"), ("7", "alphabet")]
        {
            assert!(Letters::parse(text, 26).unwrap_err().0.contains(cause), "{text}");
        }
    }
}
