//! What passes between the engine and a front end.

use serde::Serialize;
use ts_rs::TS;

use crate::{Cue, Invitation, Line, Prompt, View};

/// Something for a front end to show or play, in the order given.
#[derive(Clone, Serialize)]
#[serde(tag = "event", content = "of", rename_all = "lowercase")]
pub enum Event {
    /// A line to show with the next question, or at the end.
    Say(Line),
    /// A line for those who do not see the picture.
    Narrate(Line),
    /// A sound, to be played if sound is on.
    Sound(Cue),
    /// Words to be read aloud, where [`World::has_voice`](crate::World::has_voice) said yes.
    Speak {
        /// The words, with a pause after each.
        texts: Vec<String>,
        /// Their language tag.
        lang: String,
    },
    /// Trouble that does not stop play.
    Warn(String),
    /// A longer text, to be read and closed.
    Page {
        /// Such as "Coach".
        heading: String,
        /// The text.
        view: View,
    },
    /// The result of a daily puzzle, which gives nothing away.
    Share(View),
    /// A challenge to send to a friend.
    Invite(Invitation),
    /// A round has ended. The next one may follow at once.
    Finished {
        /// Its last view.
        view: View,
        /// Keys that go on spelling this are no answer to what comes next.
        secret: String,
    },
    /// The lines said since the last question are stale.
    Clear,
    /// It is this player's turn.
    Player(String),
}

/// All that is on show while an answer is awaited.
#[derive(Clone, Serialize, TS)]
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
        let commands = prompt.commands().iter().map(|command| command.name).collect();
        Self { heading: heading.into(), view, commands, prompt }
    }
}
