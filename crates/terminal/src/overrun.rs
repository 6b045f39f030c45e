//! Keys that run on past the end of a round.
//!
//! Whoever types `nation` and Enter wins at the o. The rest is not meant for the next question.

use std::time::{Duration, Instant};

use crate::key::Key;

/// An Enter that comes later than this after the last letter is an answer to what is on show.
const SAME_BREATH: Duration = Duration::from_millis(700);

#[derive(Default)]
pub(crate) struct Overrun {
    /// The keys of this round that played at once, with a line break for each Enter.
    pressed: String,
    tail: Option<Tail>,
}

/// What may still come.
struct Tail {
    played: Vec<char>,
    /// The rest of the word, last letter first.
    letters: Vec<char>,
    has_begun: bool,
    expects_enter_until: Option<Instant>,
}

impl Overrun {
    pub(crate) fn note(&mut self, key: &Key) {
        match key {
            Key::Char(c) => self.pressed.push(*c),
            Key::Enter => self.pressed.push('\n'),
            _ => {}
        }
    }

    pub(crate) fn end_round(&mut self, word: &str, now: Instant) {
        let pressed = std::mem::take(&mut self.pressed);
        let (played, word) = (letters(&pressed), letters(word));
        let ends_in_start = |&length: &usize| {
            let last = &played[played.len() - length..];
            last.iter().zip(&word).all(|(&key, &letter)| may_type(key, letter))
        };
        let spelt = (1..=played.len().min(word.len())).rev().find(ends_in_start);
        let enters_each_letter = pressed.chars().nth_back(1) == Some('\n');
        let expects_enter = enters_each_letter || spelt == Some(word.len());
        self.tail = pressed.ends_with(char::is_alphanumeric).then(|| Tail {
            letters: word[spelt.unwrap_or(word.len())..].iter().rev().copied().collect(),
            played,
            has_begun: false,
            expects_enter_until: expects_enter.then(|| now + SAME_BREATH),
        });
    }

    /// Whether `key` belongs to the round that has ended.
    pub(crate) fn absorbs(&mut self, key: &Key, now: Instant) -> bool {
        let Some(mut tail) = self.tail.take() else { return false };
        let key = match key {
            Key::Enter => return tail.has_begun || Some(now) < tail.expects_enter_until,
            Key::Char(key) => key.to_lowercase().next().unwrap_or(*key),
            _ => return false,
        };
        let is_between_letters = " -',".contains(key) && !tail.letters.is_empty();
        let is_next = |&mut letter: &mut char| {
            key == letter || may_type(key, letter) && tail.played.contains(&key)
        };
        if is_between_letters || tail.letters.pop_if(is_next).is_some() {
            self.tail = Some(Tail { has_begun: true, ..tail });
        }
        self.tail.is_some()
    }
}

fn letters(text: &str) -> Vec<char> {
    text.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect()
}

/// A Latin letter may be typed without its accent.
fn may_type(key: char, letter: char) -> bool {
    key == letter || key.is_ascii() && ('À'..='ɏ').contains(&letter)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Which of the keys `after` the end of the round reach the next question.
    fn heard(word: &str, before: &str, after: &str, pause_ms: u64) -> String {
        let key = |c| if c == '\n' { Key::Enter } else { Key::Char(c) };
        let (mut overrun, end) = (Overrun::default(), Instant::now());
        before.chars().for_each(|c| overrun.note(&key(c)));
        overrun.end_round(word, end);
        let later = end + Duration::from_millis(pause_ms);
        after.chars().filter(|&c| !overrun.absorbs(&key(c), later)).collect()
    }

    #[test]
    fn the_rest_of_the_word_and_its_enter_are_dropped_however_slowly_they_come() {
        assert_eq!(heard("nation", "enatio", "n\nn\n", 5000), "n\n");
        assert_eq!(heard("Onion", "inO", "NION\n\n", 5000), "\n");
        assert_eq!(heard("bébé", "be", "be\n", 5000), "");
        assert_eq!(heard("so so", "so", " so\ny", 5000), "y");
    }

    #[test]
    fn an_enter_is_dropped_only_in_the_same_breath_as_a_word_or_a_habit() {
        assert_eq!(heard("cat", "cat", "\n\n", 200), "\n");
        assert_eq!(heard("cat", "t\na\nc", "\n", 200), "");
        assert_eq!(heard("cat", "cat", "\n", 900), "\n");
        assert_eq!(heard("cat", "tca", "\n", 0), "\n");
    }

    #[test]
    fn an_answer_is_heard_at_once() {
        assert_eq!(heard("nation", "oitan", "n\n", 0), "n\n");
        assert_eq!(heard("nation", "natio", "y\n", 0), "y\n");
        assert_eq!(heard("bébé", "eb", "y\n", 0), "y\n");
        assert_eq!(heard("nation", "natio/", "n\n", 0), "n\n");
        assert_eq!(heard("", "", "\n", 0), "\n");
    }
}
