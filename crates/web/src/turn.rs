//! All that came of one input.

use gamekit::{Cue, Engine, Event, Invitation, Line, Question, View};
use serde::Serialize;
use ts_rs::TS;

#[derive(Default, Serialize, TS)]
pub(crate) struct Turn {
    pub(crate) player: String,
    said: Vec<Line>,
    /// What only a screen reader is told, since the board shows it.
    narrated: Vec<Line>,
    cue: Option<Cue>,
    /// Pitches in hertz and lengths in milliseconds. Empty while sound is off.
    tune: Vec<(f32, u32)>,
    /// Words to read aloud, and their language.
    speech: Option<(Vec<String>, String)>,
    warnings: Vec<String>,
    /// Longer texts, each under its heading.
    pages: Vec<(String, View)>,
    /// The last view of a round that has just ended.
    finished: Option<View>,
    /// A daily puzzle's result.
    shared: Option<View>,
    /// A challenge that the player has asked to send.
    invitation: Option<Invitation>,
    /// The commands about the last round, which work even once the game is over.
    last_round: Vec<&'static str>,
    /// None, once the game is over.
    question: Option<Question>,
    /// What takes the game up again at this turn.
    pub(crate) bookmark: Option<String>,
}

impl Turn {
    pub(crate) fn of(engine: &mut Engine, player: String, has_sound: bool) -> Self {
        let last_round = engine.last_round_commands();
        let mut turn = Self { player, question: engine.question(), last_round, ..Self::default() };
        engine.events().into_iter().for_each(|event| turn.add(event));
        turn.tune = turn.cue.filter(|_| has_sound).map(Cue::notes).unwrap_or_default().into();
        turn
    }

    /// For a turn that was seen before a reload: it opens no page and makes no sound again.
    pub(crate) fn without_effects(self) -> Self {
        Self { cue: None, tune: Vec::new(), pages: Vec::new(), invitation: None, ..self }
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::Say(line) => self.said.push(line),
            Event::Narrate(line) => self.narrated.push(line),
            Event::Sound(cue) => self.cue = Some(cue),
            Event::Speak { texts, lang } => self.speech = Some((texts, lang)),
            Event::Warn(warning) => self.warnings.push(warning),
            Event::Page { heading, view } => self.pages.push((heading, view)),
            Event::Share(card) => self.shared = Some(card),
            Event::Finished { view, .. } => self.finished = Some(view),
            Event::Invite(invitation) => self.invitation = Some(invitation),
            Event::Clear => self.said.clear(),
            Event::Player(name) => self.player = name,
        }
    }
}
