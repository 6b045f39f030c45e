//! The one who knows the secret, and answers.

use super::search::{Answer, Search};

#[derive(Clone, Copy, Debug)]
pub(super) struct Answerer {
    /// In evil mode it changes, but always agrees with the answers so far.
    pub(super) secret: u64,
    pub(super) is_evil: bool,
    /// The guess, counted from 1, that is answered falsely if it misses.
    pub(super) lie_at: Option<u32>,
}

impl Answerer {
    pub(super) fn answer(&mut self, search: &Search, guess: u64) -> Answer {
        if self.is_evil && search.has_liar {
            let answer;
            (answer, self.secret) = search.worst_answer(guess, self.secret);
            return answer;
        }
        if self.is_evil {
            self.secret = search.dodge(guess, self.secret);
        }
        match (search.judge(guess, self.secret), self.lie_at == Some(search.guesses() + 1)) {
            (Answer::Low, true) => Answer::High,
            (Answer::High, true) => Answer::Low,
            (truth, _) => truth,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dice;
    use crate::range::Limits;

    #[test]
    fn at_most_one_answer_is_false_and_only_the_secret_is_called_right() {
        let (mut dice, mut lies) = (Dice::seeded(1), 0);
        for round in 0..3000 {
            let top = [dice.roll(12), dice.roll(200), u64::MAX][round % 3];
            let limits = Limits { top, tries: dice.roll(12) as u32, hints: true };
            let mut search = Search::new(limits).with_liar(true);
            let (secret, lie_at) = (dice.roll(top), Some(dice.roll(12) as u32));
            let mut answerer = Answerer { secret, is_evil: round % 2 == 0, lie_at };
            while !search.is_found() && search.tries_left() > 0 {
                let guess = [1, top, dice.roll(top), dice.roll(top)][dice.index(4)];
                search.turns.push((guess, answerer.answer(&search, guess)));
                assert!(search.is_possible(answerer.secret), "{answerer:?} {search:?}");
            }
            assert!(answerer.is_evil || answerer.secret == secret);
            let mut false_ones = Vec::new();
            for (turn, &(guess, answer)) in search.turns.iter().enumerate() {
                assert_eq!(answer == Answer::Right, guess == answerer.secret);
                false_ones.extend((answer != search.judge(guess, answerer.secret)).then_some(turn));
            }
            assert_eq!(false_ones, Vec::from_iter(search.lie(answerer.secret)));
            assert!(answerer.is_evil || false_ones.iter().all(|&at| Some(at as u32 + 1) == lie_at));
            lies += false_ones.len();
        }
        assert!((1000..2500).contains(&lies), "{lies}");
    }
}
