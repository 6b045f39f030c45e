//! Searching an ordered range: the rules, solver, coach and adversary of three of the games.
//!
//! A game chooses a [`Scale`], which names the values 1, 2, 3 and so on, and describes each round
//! as a [`Puzzle`]. [`Puzzle::deal`] turns that into a round of whichever mode is being played.

mod forward;
mod numbers;
mod odds;
mod picture;
mod reverse;
mod search;

use forward::Forward;
pub use numbers::Numbers;
use reverse::Reverse;
use search::Search;
pub use search::{Answer, Limits};

use crate::{Line, Refusal, Round, Session};

/// How the values of a range are typed, shown and talked about.
pub trait Scale: 'static {
    /// What one value is called; it takes an s for several.
    const NOUN: &'static str;
    /// What a player may say of a secret below, and above, the computer's guess.
    /// The first word of each is the one offered.
    const DIRECTIONS: [&'static [&'static str]; 2];

    /// Reads a value from 1 to `top`.
    fn parse(text: &str, top: u64) -> Result<u64, Refusal>;
    /// Writes a value.
    fn name(value: u64) -> String;
    /// What to say of a player's guess. For a right one, the congratulations follow by themselves.
    fn respond(guess: u64, answer: Answer) -> Line;
}

/// One round to be played.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Puzzle {
    /// Such as "Round 1".
    pub heading: String,
    /// The range and the tries.
    pub limits: Limits,
    /// A chosen secret. Without one it is random, or in reverse mode the player's own.
    pub secret: Option<u64>,
    /// The level, in a game that has them.
    pub level: Option<u32>,
    /// The limits are not the game's usual ones.
    pub custom: bool,
}

impl Puzzle {
    /// A puzzle with usual limits and no level.
    pub fn new(heading: String, limits: Limits, secret: Option<u64>) -> Self {
        Self { heading, limits, secret, level: None, custom: false }
    }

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

/// The direction word at `side`: 0 for below, 1 for above.
fn direction<S: Scale>(side: usize) -> &'static str {
    S::DIRECTIONS[side].first().copied().unwrap_or_default()
}

/// "1 letter" or "13 letters".
fn amount<S: Scale>(n: u64) -> String {
    crate::wording::count(n, S::NOUN, &format!("{}s", S::NOUN))
}
