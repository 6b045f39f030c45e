//! Judging a player's guesses, and suggesting one.

use text::t;

use super::Search;
use super::answerer::Answerer;
use super::liar::LiarSolver;
use crate::{Chance, MoveName, Outcome, Review, Step};

/// Names a best guess, and says why.
pub(super) fn hint(search: &Search) -> String {
    let mut solver = LiarSolver::default();
    let why = match search.candidates() {
        1 => "last",
        _ if !search.limits.hints => "any",
        _ if !search.has_liar => "middle",
        _ if solver.is_sure(search.position()) => "safe",
        _ => "unsure",
    };
    t!(range_hint, why, guess = search.name(best_guess(search, 1, &mut solver)))
}

/// Without hints any will do, and the first from `start` is taken.
pub(super) fn best_guess(search: &Search, start: u64, solver: &mut LiarSolver) -> u64 {
    if search.has_liar { search.best_against_liar(solver) } else { search.best_guess(start) }
}

/// `None` if nothing was guessed.
pub(super) fn review(search: &Search, outcome: Outcome, answerer: Answerer) -> Option<Review> {
    search.turns.first()?;
    let gave_up = outcome == Outcome::Lost && search.tries_left() > 0;
    let moves = search.turns.iter().map(|&(guess, _)| Some(guess)).chain(gave_up.then_some(None));
    let mut solver = LiarSolver::default();
    let judged = |(turn, guess)| judge_move(&search.rewound(turn), guess, &mut solver);
    let mut steps: Vec<_> = moves.enumerate().map(judged).collect();
    let lie = search.lie(answerer.secret);
    for (at, (step, &(_, answer))) in steps.iter_mut().zip(&search.turns).enumerate() {
        step.answer = search.has_liar.then(|| t!(coach_answer, answer));
        step.is_lie = lie == Some(at);
    }
    let is_estimated = steps.iter().any(Step::has_estimate);
    let lesson = match (search.has_liar, search.limits.hints) {
        (true, _) => t!(coach_leaning),
        (false, true) => t!(coach_halving),
        (false, false) => t!(coach_no_hints),
    };
    let review = Review::new(steps, outcome == Outcome::Won, search.scale.noun, lesson);
    let review = if is_estimated { review.estimated().noting(t!(coach_estimates)) } else { review };
    Some(if answerer.is_evil { review.noting(t!(coach_evil)) } else { review })
}

/// Judges a guess or, given none, giving up.
fn judge_move(search: &Search, guess: Option<u64>, solver: &mut LiarSolver) -> Step {
    let name = guess.map_or(MoveName::GivingUp, |guess| search.name(guess).into());
    let best = best_guess(search, 1, solver);
    let step = if search.has_liar {
        let position = search.position();
        let after = guess.map_or(0, |guess| search.wins_against_liar(guess, solver));
        // An estimate can be beaten, and then it was too low.
        let before = search.wins_against_liar(best, solver).max(after);
        let [before, after] = [before, after].map(|wins| Chance::scaled(wins, position.cases()));
        Step::new(name, before, after.wins, search.name(best))
            .among(search.candidates(), !LiarSolver::is_exact(position))
    } else {
        let (before, after) = (search.chance(), guess.map_or(0, |guess| search.wins_with(guess)));
        let best = if !search.limits.hints {
            MoveName::AnyUntried(search.scale.noun)
        } else if after == before.wins {
            search.name(best).into()
        } else {
            all_best(search)
        };
        Step::new(name, before, after, best)
    };
    match guess.filter(|_| search.limits.hints && search.candidates() > 1) {
        Some(guess) => step.narrowing(left_by(search, guess), left_by(search, best)),
        None => step,
    }
}

fn all_best(search: &Search) -> MoveName {
    let best = search.best_guesses();
    match (*best.start(), *best.end()) {
        (first, last) if last - first < 3 => text::list_or(best.map(search.scale.name)).into(),
        (first, last) => MoveName::AnyBetween(search.name(first), search.name(last)),
    }
}

/// How many cases a guess can expect to leave. With no liar, each candidate is one.
fn left_by(search: &Search, guess: u64) -> f64 {
    let (low, high) = search.span();
    let (sides, cases) = match search.has_liar {
        true => (search.sides(guess).map(|side| side.cases()), search.position().cases()),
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
    use crate::range::Limits;
    use crate::range::search::tests::after;
    use crate::{Look, Picture};

    fn played(top: u64, tries: u32, secret: u64, guesses: &[u64]) -> Search {
        after(Limits { top, tries, hints: true }, secret, guesses)
    }

    fn said(search: &Search, is_evil: bool) -> String {
        let outcome = if search.is_found() { Outcome::Won } else { Outcome::Lost };
        let review =
            review(search, outcome, Answerer { secret: 1, is_evil, lie_at: None }).unwrap();
        review.draw(Look::Plain).iter().map(|line| line.text() + "\n").collect()
    }

    #[test]
    fn each_guess_is_judged_and_so_is_a_surrender() {
        let steps = |guesses| {
            let review = review(
                &played(26, 5, 20, guesses),
                Outcome::Lost,
                Answerer { secret: 1, is_evil: false, lie_at: None },
            )?;
            let figures = |step: Step| {
                (step.before.of, step.before.wins, step.after.wins, step.best.to_string())
            };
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
            assert!(hint.starts_with(&format!("Try {best}: ")) && hint.contains(why), "{hint:?}");
        }
    }
}
