//! The alphabet as a range: a is 1 and z is 26.

use gamekit::range::{Answer, Scale};
use gamekit::{Line, Refusal, Tone};

pub(crate) struct Letters;

impl Scale for Letters {
    const NOUN: &'static str = "letter";
    const DIRECTIONS: [&'static [&'static str]; 2] = [
        &["earlier", "e", "before", "b", "lower", "comes after", "<", "-"],
        &["later", "l", "after", "a", "higher", "comes before", ">", "+"],
    ];

    fn parse(text: &str, _: u64) -> Result<u64, Refusal> {
        let cause = match text.to_ascii_lowercase().as_bytes() {
            [letter @ b'a'..=b'z'] => return Ok(u64::from(letter - b'a') + 1),
            [] => "You typed nothing.",
            [first, _, ..] if first.is_ascii_alphabetic() => "That is more than one letter.",
            _ => "That is not in my alphabet.",
        };
        Err(format!("{cause} Pick one letter from a to z.").into())
    }

    fn name(value: u64) -> String {
        ('a'..='z')
            .zip(1..)
            .filter(|&(_, place)| place == value)
            .map(|(letter, _)| letter)
            .collect()
    }

    fn respond(guess: u64, answer: Answer) -> Line {
        let picked = Line::from(format!("You picked {}.", Self::name(guess)));
        match answer {
            Answer::Low => picked.with(Tone::Low, " It comes before my letter."),
            Answer::High => picked.with(Tone::Bad, " It comes after my letter."),
            Answer::Right | Answer::Wrong => picked,
        }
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
