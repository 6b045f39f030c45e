//! A daily round's result, to share.
//!
//! It tells how good each guess was. It never tells which way an answer pointed or when the lie
//! came, since those would give the day's puzzle away.

use text::t;

use super::{Answer, Search};
use crate::{Outcome, Review};

pub(super) struct DailyResult<'a> {
    pub(super) search: &'a Search,
    pub(super) level: Option<u32>,
    pub(super) outcome: Outcome,
    /// The guesses, counted from 0, before which a hint was taken.
    pub(super) hints: &'a [usize],
    /// Once the round is over.
    pub(super) review: Option<&'a Review>,
}

impl DailyResult<'_> {
    pub(super) fn words(&self) -> String {
        let Self { search, .. } = self;
        let puzzle = match self.level.filter(|_| !search.has_liar) {
            Some(level) => t!(range_share_level, level),
            None => t!(range_share_size, noun = search.scale.noun, count = search.limits.top),
        };
        let (guesses, tries) = (search.guesses(), search.limits.tries);
        let (extra, skill) = match self.review {
            _ if !self.hints.is_empty() => ("hint", 0),
            // With only right or wrong to go on, there is no skill to speak of.
            Some(review) if search.limits.hints => ("skill", review.skill()),
            _ => ("none", 0),
        };
        match self.outcome {
            Outcome::Won => t!(range_share_won, puzzle, guesses, tries, extra, skill),
            _ if guesses == tries => t!(range_share_lost, puzzle, tries, extra, skill),
            Outcome::Lost | Outcome::Skipped => t!(range_share_given_up, puzzle),
            _ => t!(range_share_unfinished, puzzle),
        }
    }

    pub(super) fn grid(&self) -> String {
        let steps = self.review.map_or(&[][..], |review| &review.steps);
        let hint = |turn| self.hints.contains(&turn).then_some('💡');
        let mut grid = String::new();
        for (turn, (&(_, answer), step)) in self.search.turns.iter().zip(steps).enumerate() {
            grid.extend(hint(turn));
            grid.push(match answer {
                Answer::Right => '🎯',
                Answer::Wrong => '⬜',
                _ if step.is_slip() => '🟥',
                _ if step.is_wide() => '🟨',
                _ => '🟩',
            });
        }
        grid.extend(hint(self.search.turns.len()));
        grid.extend(matches!(self.outcome, Outcome::Lost | Outcome::Skipped).then_some('❌'));
        grid
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::answerer::Answerer;
    use crate::range::search::tests::after;
    use crate::range::{Limits, coach};

    fn told(tries: u32, secret: u64, guesses: &[u64], hints: &[usize]) -> String {
        let search = &after(Limits { top: 26, tries, hints: tries > 3 }, secret, guesses);
        let outcome = if search.is_found() { Outcome::Won } else { Outcome::Lost };
        let review =
            coach::review(search, outcome, Answerer { secret: 1, is_evil: false, lie_at: None });
        let result = DailyResult { search, level: None, outcome, hints, review: review.as_ref() };
        format!("{} {}", result.grid(), result.words())
    }

    #[test]
    fn the_grid_grades_each_guess_and_the_words_give_the_score() {
        let cases = [
            (told(9, 20, &[13, 25, 20], &[]), "🟩🟨🎯 26 numbers: won in 3 of 9 tries, skill 100"),
            (
                told(5, 20, &[13, 24, 16, 17, 19], &[]),
                "🟩🟥🟥🟥🟩❌ 26 numbers: not found in 5 tries, skill 44",
            ),
            (told(5, 20, &[13, 20], &[1]), "🟩💡🎯 26 numbers: won in 2 of 5 tries, with a hint"),
            (told(3, 20, &[13, 20], &[]), "⬜🎯 26 numbers: won in 2 of 3 tries"),
            (told(5, 20, &[], &[0]), "💡❌ 26 numbers: given up"),
        ];
        cases.iter().for_each(|(told, expected)| assert_eq!(told, expected));
    }

    #[test]
    fn opposite_answers_share_the_same_result() {
        assert_eq!(told(5, 3, &[13, 6, 3], &[]), told(5, 23, &[13, 20, 23], &[]));
    }
}
