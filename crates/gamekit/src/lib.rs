//! What the Guesswork games share.
//!
//! A game is a [`Program`]: a name, its own options, and a function that makes a [`Game`], which
//! deals [`Round`]s. The [`Engine`] owns the loop, the commands, leaving and saving, so a game never
//! reads input, draws or touches a file. Games that search an ordered range take their rounds
//! ready-made from [`range`]. A lesson is a [`Quiz`], which has questions and no rounds.
//!
//! A front end turns what a person set into [`Options`], hands in a [`World`] (storage, time and
//! chance), feeds the engine [`Input`], and shows its [`Event`]s and [`Question`]s. A round's
//! [`View`] is data, which each front end draws in its own way.

mod challenge;
mod dice;
pub mod drawing;
mod engine;
mod game;
mod history;
mod line;
mod page_address;
mod program;
pub mod range;
mod round;
mod stats;
mod stop;
mod today;
pub mod wording;

pub use challenge::{Challenge, Invitation};
pub use dice::Dice;
pub use engine::{Engine, Help, Input, LONGEST_LINE, Stake, readable};
pub use game::{
    BeforeRound, COMMON_OPTIONS, Choice, Event, Game, Guesser, Next, Offer, OptionSpec, Options,
    Pick, PlayOptions, Question, Quiz, Session, Setting, Title,
};
#[doc(hidden)]
pub use guesswork_banner::banners;
pub use history::{
    HISTORY, ListFile, Logged, Memory, Moment, RENAMINGS, SavedRound, ShareCard, Storage, World,
    fingerprint, shown_name,
};
pub use line::{Line, Tone};
pub use page_address::{tidy_address, web_address};
pub use program::Program;
pub use round::{
    Chance, Command, Cue, Details, Look, Move, MoveName, Outcome, Picture, Prompt, Refusal, Reply,
    Report, Review, Round, Size, Step, Typing, View,
};
pub use stats::{Stats, WordCounts};
pub use stop::Stop;
pub use text::clean;
pub use today::{DailyPuzzle, Standing, Today};
