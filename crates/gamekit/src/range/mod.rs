//! Searching an ordered range: the rules, solver, coach and adversary of three of the games.
//!
//! A game chooses a [`Scale`], which names the values 1, 2, 3 and so on, and describes each round
//! as a [`Puzzle`]. [`Puzzle::deal`] turns that into a round of whichever mode is being played.
//! To offer the liar, a game takes the option [`LIAR`] and has its limits [`Limits::made_fair`].

mod answerer;
mod answering;
mod coach;
mod guessing;
mod liar;
mod numbers;
mod odds;
mod picture;
mod puzzle;
mod recap;
mod scale;
mod search;
mod sentences;
mod share;
mod view;

use answerer::Answerer;
use answering::Answering;
use guessing::Guessing;
pub use liar::{LIAR, modes_with_liar, refuse_daily_liar};
pub use numbers::Numbers;
pub use puzzle::Puzzle;
pub use recap::Recap;
use scale::AnyScale;
pub use scale::Scale;
use search::Search;
pub use search::{Answer, Limits};
use text::t;
pub use view::RangeView;

use crate::{Line, Round, Session};

impl Puzzle {
    /// The round for the session's mode.
    pub fn deal<S: Scale>(self, session: &mut Session) -> Box<dyn Round> {
        self.deal_after::<S>(&Recap::default(), session)
    }

    /// The same, for a game that goes straight on: a screen keeps the round before it in view.
    pub fn deal_after<S: Scale>(self, recap: &Recap, session: &mut Session) -> Box<dyn Round> {
        let Limits { top, tries, .. } = self.limits;
        let search = Search { scale: AnyScale::of::<S>(), ..Search::new(self.limits) };
        let search = search.with_liar(session.is_liar());
        let random = session.dice().roll(top);
        // Any try is as likely as another. A miss on the last ends the round, so that is no lie.
        let lie_at = search.has_liar.then(|| session.dice().roll(tries.into()) as u32);
        // A challenge says when its lie comes. In a round that counts, the player may not choose.
        let chosen = session.options.lie.filter(|_| session.is_practice());
        let lie_at = lie_at.map(|rolled| chosen.unwrap_or(rolled));
        let answerer = Answerer {
            secret: self.secret.unwrap_or(random),
            is_evil: session.is_evil(),
            lie_at: lie_at.filter(|at| (1..tries).contains(at)),
        };
        let (recap, is_daily) = (recap.clone(), session.is_daily());
        match session.is_reverse() {
            true => Box::new(Answering::new(self, search, answerer, random, recap)),
            false => Box::new(Guessing::new(self, search, answerer, recap, is_daily)),
        }
    }
}

/// The rules for the session's mode, given those of ordinary play.
pub fn rules<S: Scale>(session: &Session, ordinary: &[&str]) -> Vec<Line> {
    let (noun, liar) = (S::NOUN, session.is_liar());
    if session.is_reverse() {
        let may_lie = liar.then(|| t!(range_rule_reverse_liar));
        let task = text::sentences([t!(range_rule_reverse, noun)].into_iter().chain(may_lie));
        return vec![
            task.into(),
            t!(range_rule_reverse_answers, noun).into(),
            t!(range_rule_undo).into(),
        ];
    }
    let mut rules = Vec::from_iter(liar.then(|| t!(range_rule_liar, noun)));
    rules.extend(session.is_evil().then(|| t!(range_rule_evil, noun, liar)));
    rules.extend(ordinary.iter().map(|&rule| rule.into()));
    rules.extend(liar.then(|| t!(range_rule_liar_repeat)));
    rules.iter().map(Line::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::samples::world;
    use crate::{PlayOptions, Setting};

    #[test]
    fn only_practice_can_be_told_when_the_lie_comes() {
        let dealt = |seed, lie| {
            let options = PlayOptions { liar: true, seed, lie, ..PlayOptions::default() };
            let puzzle =
                Puzzle::new(String::new(), Limits { top: 9, tries: 900, hints: true }, None);
            puzzle.deal::<Numbers>(&mut Session::new("game", options, world(1))).report().settings
        };
        assert_eq!(dealt(Some(1), Some(2)), [Setting::new("lie", "2")]);
        assert_eq!(dealt(None, Some(2)), dealt(None, None));
    }
}
