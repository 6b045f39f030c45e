//! Searching an ordered range: the rules, solver, coach and adversary of three of the games.
//!
//! A game chooses a [`Scale`], which names the values 1, 2, 3 and so on, and describes each round
//! as a [`Puzzle`]. [`Puzzle::deal`] turns that into a round of whichever mode is being played.

mod forward;
mod numbers;
mod odds;
mod picture;
mod puzzle;
mod reverse;
mod scale;
mod search;
mod sight;

use forward::Forward;
pub use numbers::Numbers;
pub use puzzle::Puzzle;
use reverse::Reverse;
pub use scale::Scale;
use search::Search;
pub use search::{Answer, Limits};

use crate::{Line, Round, Session};

impl Puzzle {
    /// The round for the session's mode.
    pub fn deal<S: Scale>(self, session: &mut Session) -> Box<dyn Round> {
        let random = session.dice().roll(self.limits.top);
        match session.is_reverse() {
            true => Box::new(Reverse::<S>::new(self, random)),
            false => Box::new(Forward::<S>::new(self, random, session.is_evil())),
        }
    }
}

/// The rules for the session's mode, given those of ordinary play.
pub fn rules<S: Scale>(session: &Session, ordinary: &[&str]) -> Vec<Line> {
    let noun = S::NOUN;
    if session.is_reverse() {
        return vec![
            format!("Think of a {noun} in the range shown, and I will find it.").into(),
            format!("After each guess, tell me about your {noun}. A first letter will do.").into(),
            "Type /undo to take an answer back.".into(),
        ];
    }
    let warning = format!("Evil mode: my {noun} keeps moving, but I never lie. Corner it!");
    let warning = session.is_evil().then_some(warning.as_str());
    warning.iter().chain(ordinary).map(Line::from).collect()
}
