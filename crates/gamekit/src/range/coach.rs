//! Judging a player's guesses, and suggesting one.

use super::liar::Oracle;
use super::scale::Scale;
use super::search::Search;
use crate::wording::list;
use crate::{Chance, Outcome, Review, Step};

const HALVING: &str = "The trick is halving: guess the middle of what is left. Whatever the \
    answer, half of it is gone, so 1000 choices shrink to one in just 10 guesses.";
const NO_HINTS: &str = "With only right or wrong to go on, any fresh guess is as good as another. \
    With hints on, you could guess the middle and rule out half at a time.";
const LEANING: &str = "The trick is leaning: aim off the middle, toward the side with more in \
    doubt, and further as your tries run low. That tests old answers while it brings new ones.";
const ESTIMATED: &str = "Early chances short of 100% are estimates, from playing my own strategy.";
const EVIL: &str = "These chances are for a secret that stays put. Mine dodges, so only 100% wins.";

/// A best guess, and why.
pub(super) fn hint(search: &Search) -> (u64, &'static str) {
    let mut oracle = Oracle::default();
    let why = match search.candidates() {
        1 => "nothing else is left",
        _ if !search.limits.hints => "it is as good as any other",
        _ if !search.has_liar => "it is the middle of what is left",
        _ if oracle.is_sure(search.suspects()) => "it keeps your win safe, lie or no lie",
        _ => "no win is sure now, but it is what I would play",
    };
    (best_guess(search, 1, &mut oracle), why)
}

/// Without hints any will do, and the first from `start` is taken.
pub(super) fn best_guess(search: &Search, start: u64, oracle: &mut Oracle) -> u64 {
    if search.has_liar { search.best_against_liar(oracle) } else { search.best_guess(start) }
}

/// `None` if nothing was guessed.
pub(super) fn review<S: Scale>(search: &Search, outcome: Outcome, is_evil: bool) -> Option<Review> {
    search.turns.first()?;
    let gave_up = outcome == Outcome::Lost && search.tries_left() > 0;
    let moves = search.turns.iter().map(|&(guess, _)| Some(guess)).chain(gave_up.then_some(None));
    let mut oracle = Oracle::default();
    let judged = |(turn, guess)| judge_move::<S>(&search.rewound(turn), guess, &mut oracle);
    let steps: Vec<_> = moves.enumerate().map(judged).collect();
    let is_estimated = steps.iter().any(Step::has_estimate);
    let lesson = match (search.has_liar, search.limits.hints) {
        (true, _) => LEANING,
        (false, true) => HALVING,
        (false, false) => NO_HINTS,
    };
    let review = Review::new(steps, outcome == Outcome::Won, S::NOUN, lesson);
    let review = if is_estimated { review.estimated().noting(ESTIMATED) } else { review };
    Some(if is_evil { review.noting(EVIL) } else { review })
}

/// Judges a guess or, given none, giving up.
fn judge_move<S: Scale>(search: &Search, guess: Option<u64>, oracle: &mut Oracle) -> Step {
    let name = guess.map_or("giving up".into(), S::name);
    let best = best_guess(search, 1, oracle);
    let step = if search.has_liar {
        let suspects = search.suspects();
        let after = guess.map_or(0, |guess| search.wins_against_liar(guess, oracle));
        // An estimate can be beaten, and then it was too low.
        let before = search.wins_against_liar(best, oracle).max(after);
        let [before, after] = [before, after].map(|wins| Chance::scaled(wins, suspects.cases()));
        Step::new(name, before, after.wins, S::name(best))
            .among(search.candidates(), !Oracle::is_exact(suspects))
    } else {
        let (before, after) = (search.chance(), guess.map_or(0, |guess| search.wins_with(guess)));
        let best = if !search.limits.hints {
            format!("any untried {}", S::NOUN)
        } else if after == before.wins {
            S::name(best)
        } else {
            all_best::<S>(search)
        };
        Step::new(name, before, after, best)
    };
    match guess.filter(|_| search.limits.hints && search.candidates() > 1) {
        Some(guess) => step.narrowing(left_by(search, guess), left_by(search, best)),
        None => step,
    }
}

fn all_best<S: Scale>(search: &Search) -> String {
    let best = search.best_guesses();
    match (*best.start(), *best.end()) {
        (first, last) if last - first < 3 => list(best.map(S::name), "or"),
        (first, last) => format!("any from {} to {}", S::name(first), S::name(last)),
    }
}

/// How many cases a guess can expect to leave. With no liar, each candidate is one.
fn left_by(search: &Search, guess: u64) -> f64 {
    let (low, high) = search.span();
    let (sides, cases) = match search.has_liar {
        true => (search.sides(guess).map(|side| side.cases()), search.suspects().cases()),
        false if search.is_possible(guess) => {
            ([guess - low, high - guess].map(u128::from), search.candidates().into())
        }
        false => return search.candidates() as f64,
    };
    sides.map(|side| (side as f64).powi(2)).iter().sum::<f64>() / cases as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::search::tests::after;
    use crate::range::{Limits, Numbers};
    use crate::{Look, Picture};

    fn played(top: u64, tries: u32, secret: u64, guesses: &[u64]) -> Search {
        after(Limits { top, tries, hints: true }, secret, guesses)
    }

    fn said(search: &Search, is_evil: bool) -> String {
        let outcome = if search.is_found() { Outcome::Won } else { Outcome::Lost };
        let review = review::<Numbers>(search, outcome, is_evil).unwrap();
        review.draw(Look::Plain).iter().map(|line| line.text() + "\n").collect()
    }

    #[test]
    fn each_guess_is_judged_and_so_is_a_surrender() {
        let steps = |guesses| {
            let review = review::<Numbers>(&played(26, 5, 20, guesses), Outcome::Lost, false)?;
            let figures =
                |step: Step| (step.before.of, step.before.wins, step.after.wins, step.best);
            Some(Vec::from_iter(review.steps.into_iter().map(figures)))
        };
        let expected =
            [(26, 26, 26, "13"), (13, 13, 10, "19, 20 or 21"), (10, 7, 0, "any from 17 to 20")];
        assert_eq!(steps(&[13, 24]).unwrap(), expected.map(|(a, b, c, d)| (a, b, c, d.into())));
        assert_eq!(steps(&[1, 2, 3, 4, 5]).unwrap().len(), 5);
        assert_eq!(steps(&[]), None);
    }

    #[test]
    fn only_who_does_not_halve_is_taught_to() {
        let is_taught = |guesses: &[u64]| {
            let secret = guesses[guesses.len() - 1];
            said(&played(100, 10, secret, guesses), false).contains("halving")
        };
        let rounds: [&[u64]; 4] = [&[50, 25, 12], &[40, 70, 55], &[20, 60], &[50, 40, 60]];
        assert_eq!(rounds.map(is_taught), [false, false, true, true]);
    }

    #[test]
    fn a_guess_is_expected_to_leave_the_side_that_holds_the_secret() {
        let search = played(10, 5, 9, &[2]);
        assert_eq!([4, 1].map(|guess| left_by(&search, guess)), [37.0 / 8.0, 8.0]);
        // Five values that are trusted for three more tries, and two or three in doubt.
        let liar = played(6, 3, 1, &[]).with_liar(true);
        assert_eq!(left_by(&liar, 3), (49.0 + 64.0) / 18.0);
    }

    #[test]
    fn against_the_liar_a_figure_is_called_exact_only_where_it_is() {
        let small = said(&played(10, 6, 7, &[1, 2, 7]).with_liar(true), false);
        assert!(small.contains("2 drops your chance from 100% to "), "{small}");
        assert!(small.contains("leaning") && !small.contains("about") && !small.contains("estim"));
        for (top, tries) in [(100, 10), (3000, 16), (u64::MAX, 71)] {
            let large = said(&played(top, tries, 7, &[1, 2, 7]).with_liar(true), false);
            assert!(large.contains("from 100% to about") && large.contains("estimate"), "{large}");
        }
        let sure = said(&played(100, 10, 7, &[50]).with_liar(true), true);
        assert!(sure.contains("50 keeps your chance at 100%") && sure.contains("dodges"), "{sure}");
        assert!(!sure.contains("estimate"));
    }

    #[test]
    fn a_hint_says_why() {
        let cases = [
            (played(9, 5, 9, &[8]), 9, "nothing else"),
            (played(9, 5, 9, &[]), 5, "the middle"),
            (after(Limits { top: 9, tries: 5, hints: false }, 9, &[1]), 2, "as any other"),
            (played(9, 6, 9, &[]).with_liar(true), 5, "win safe"),
            (played(9, 4, 9, &[]).with_liar(true), 5, "no win is sure"),
        ];
        for (search, best, why) in cases {
            let hint = hint(&search);
            assert!(hint.0 == best && hint.1.contains(why), "{hint:?}");
        }
    }
}
