//! Searching an ordered range: the rules, solver, coach and adversary of three of the games.
//!
//! A game chooses a [`Scale`], which names the values 1, 2, 3 and so on, and describes each round
//! as a [`Puzzle`]. [`Puzzle::deal`] turns that into a round of whichever mode is being played.
//! To offer the liar, a game takes a [`LiarFlag`] and has its limits [`Limits::made_fair`].

mod coach;
mod facts;
mod forward;
mod keeper;
mod liar;
mod numbers;
mod odds;
mod picture;
mod puzzle;
mod recap;
mod reverse;
mod scale;
mod search;
mod sight;
mod story;

use forward::Forward;
use keeper::Keeper;
pub use liar::LiarFlag;
pub use numbers::Numbers;
pub use puzzle::Puzzle;
pub use recap::Recap;
use reverse::Backward;
pub use scale::Scale;
use search::Search;
pub use search::{Answer, Limits};

use crate::{Line, Round, Session};

impl Puzzle {
    /// The round for the session's mode.
    pub fn deal<S: Scale>(self, session: &mut Session) -> Box<dyn Round> {
        self.deal_after::<S>(&Recap::default(), session)
    }

    /// The same, for a game that goes straight on: a screen keeps the round before it in view.
    pub fn deal_after<S: Scale>(self, recap: &Recap, session: &mut Session) -> Box<dyn Round> {
        let Limits { top, tries, .. } = self.limits;
        let search = Search::new(self.limits).with_liar(session.is_liar());
        let random = session.dice().roll(top);
        // Any try is as likely as another. A miss on the last ends the round, so that is no lie.
        let lie_at = search.has_liar.then(|| session.dice().roll(tries.into()) as u32);
        let keeper = Keeper {
            secret: self.secret.unwrap_or(random),
            is_evil: session.is_evil(),
            lie_at: lie_at.filter(|&at| at < tries),
        };
        let (recap, is_daily) = (recap.clone(), session.daily().is_some());
        match session.is_reverse() {
            true => Box::new(Backward::<S>::new(self, search, keeper, random, recap)),
            false => Box::new(Forward::<S>::new(self, search, keeper, recap, is_daily)),
        }
    }
}

/// The rules for the session's mode, given those of ordinary play.
pub fn rules<S: Scale>(session: &Session, ordinary: &[&str]) -> Vec<Line> {
    let (noun, is_liar) = (S::NOUN, session.is_liar());
    let only_if = |holds: bool, rule: &str| holds.then(|| Line::from(rule));
    if session.is_reverse() {
        let leave = " You may lie once about the direction, but never about a right guess.";
        let leave = if is_liar { leave } else { "" };
        return vec![
            format!("Think of a {noun} in the range shown, and I will find it.{leave}").into(),
            format!("After each guess, tell me about your {noun}. A first letter will do.").into(),
            "Type /undo to take an answer back.".into(),
        ];
    }
    let liar = format!(
        "One of my answers may be a lie that points the wrong way. A right guess always wins, \
        and a {noun} is out once two answers are against it."
    );
    let truth = if is_liar { "I lie once at most" } else { "I never lie" };
    let evil = format!("Evil mode: my {noun} keeps moving, but {truth}. Corner it!");
    let first = [only_if(is_liar, &liar), only_if(session.is_evil(), &evil)];
    let last = only_if(is_liar, "You may repeat a guess, to test its answer.");
    first.into_iter().flatten().chain(ordinary.iter().map(Line::from)).chain(last).collect()
}
