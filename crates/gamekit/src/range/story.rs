//! A daily round's result, to share.
//!
//! It tells how good each guess was. It never tells which way an answer pointed or when the lie
//! came, since those would give the day's puzzle away.

use super::scale::{Scale, amount};
use super::search::{Answer, Search};
use crate::{Outcome, Review};

pub(super) struct Story<'a> {
    pub(super) search: &'a Search,
    pub(super) level: Option<u32>,
    pub(super) outcome: Outcome,
    /// The guesses, counted from 0, before which a hint was taken.
    pub(super) hints: &'a [usize],
    /// Once the round is over.
    pub(super) review: Option<&'a Review>,
}

impl Story<'_> {
    pub(super) fn words<S: Scale>(&self) -> String {
        let Self { search, .. } = self;
        let level = self.level.filter(|_| !search.has_liar);
        let level = level.map_or_else(|| amount::<S>(search.limits.top), |n| format!("Level {n}"));
        let (guesses, tries) = (search.guesses(), search.limits.tries);
        let help = match self.review {
            _ if !self.hints.is_empty() => ", with a hint".into(),
            // With only right or wrong to go on, there is no skill to speak of.
            Some(review) if search.limits.hints => format!(", skill {}", review.skill()),
            _ => String::new(),
        };
        match self.outcome {
            Outcome::Won => format!("{level}: won in {guesses} of {tries} tries{help}"),
            _ if guesses == tries => format!("{level}: not found in {tries} tries{help}"),
            _ => format!("{level}: left unfinished"),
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
    use crate::range::search::tests::after;
    use crate::range::{Limits, Numbers, coach};

    fn told(tries: u32, secret: u64, guesses: &[u64], hints: &[usize]) -> String {
        let search = &after(Limits { top: 26, tries, hints: tries > 3 }, secret, guesses);
        let outcome = if search.is_found() { Outcome::Won } else { Outcome::Lost };
        let review = coach::review::<Numbers>(search, outcome, false);
        let story = Story { search, level: None, outcome, hints, review: review.as_ref() };
        format!("{} {}", story.grid(), story.words::<Numbers>())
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
            (told(5, 20, &[], &[0]), "💡❌ 26 numbers: left unfinished"),
        ];
        cases.iter().for_each(|(told, expected)| assert_eq!(told, expected));
    }

    #[test]
    fn opposite_answers_tell_the_same_story() {
        assert_eq!(told(5, 3, &[13, 6, 3], &[]), told(5, 23, &[13, 20, 23], &[]));
    }
}
