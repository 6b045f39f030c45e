//! What passes between the engine and a front end.

use serde::Serialize;

use super::Title;
use crate::{Cue, Line, Prompt, Scene, Stop, View};

/// Something for a front end to show or play, in the order given.
#[derive(Clone, Serialize)]
#[serde(tag = "event", content = "of", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Event {
    /// A line to show with the next question, or at the end.
    Say(Line),
    /// A line for those who do not see the picture.
    Narrate(Line),
    /// A sound, to be played if sound is on.
    Sound(Cue),
    /// Words to be read aloud, where [`World::has_voice`](crate::World::has_voice) said yes.
    Speak {
        /// The words.
        text: String,
        /// Their language tag.
        lang: String,
    },
    /// Trouble that does not stop play.
    Warn(String),
    /// A longer text, to be read and closed.
    Page {
        /// Such as "Coach".
        heading: &'static str,
        /// The text.
        view: View,
    },
    /// The result of a daily puzzle, which gives nothing away.
    Share(View),
    /// What a command that plays no game has to show.
    Print(View),
    /// The last view of a round, which the next one may follow at once.
    Finished(View),
    /// The lines said since the last question are stale.
    Clear,
    /// It is this player's turn.
    Player(String),
}

/// All that is on show while an answer is awaited.
#[derive(Clone, Serialize)]
#[non_exhaustive]
pub struct Question {
    /// Such as "Round 1".
    pub heading: String,
    /// The state of play.
    pub view: View,
    /// What is asked.
    pub prompt: Prompt,
    /// The commands worth a button now, without their slashes.
    pub commands: Vec<&'static str>,
}

impl Question {
    /// A question with a view above it.
    pub fn new(heading: impl Into<String>, view: View, prompt: Prompt) -> Self {
        Self { heading: heading.into(), view, commands: prompt.commands(), prompt }
    }
}

/// A front end that can be waited for, as a terminal can and a page cannot.
pub(crate) trait Blocking {
    fn set_title(&mut self, title: Title);
    fn present(&mut self, event: Event) -> Result<(), Stop>;
    /// Keys that go on spelling `secret` are no answer to what comes next.
    fn end_round(&mut self, secret: &str);
    /// `None` means that the player wants to go back.
    fn wait_for_line(&mut self, scene: &Scene, prompt: &Prompt) -> Result<Option<String>, Stop>;
}
