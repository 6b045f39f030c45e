//! All that came of one input, as `page/play/turn.d.ts` describes it.

use gamekit::{Cue, Engine, Event, Line, Question, Stop, Tone, View};
use serde::Serialize;

use crate::answer::explain;

#[derive(Default, Serialize)]
pub(crate) struct PageTurn {
    pub(crate) player: String,
    said: Vec<Line>,
    narrated: Vec<Line>,
    cue: Option<Cue>,
    tune: &'static [(f32, u32)],
    speech: Option<(String, String)>,
    warnings: Vec<String>,
    pages: Vec<(&'static str, View)>,
    finished: Option<View>,
    shared: Option<View>,
    question: Option<Question>,
}

impl PageTurn {
    pub(crate) fn of(engine: &mut Engine, player: &str, has_sound: bool) -> Self {
        let mut turn = Self { player: player.into(), ..Self::default() };
        engine.events().into_iter().for_each(|event| turn.add(event));
        turn.tune = turn.cue.filter(|_| has_sound).map(Cue::notes).unwrap_or_default();
        match engine.question() {
            Ok(question) => turn.question = Some(question),
            Err(Stop::Left) => {}
            Err(failure) => turn.said.push(Tone::Bad.line(explain(failure))),
        }
        turn
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::Say(line) => self.said.push(line),
            Event::Narrate(line) => self.narrated.push(line),
            Event::Sound(cue) => self.cue = Some(cue),
            Event::Speak { text, lang } => self.speech = Some((text, lang)),
            Event::Warn(warning) => {
                self.warnings.push(warning.replace("`hangman check`", "its preview in Word lists"));
            }
            Event::Page { heading, view } => self.pages.push((heading, view)),
            Event::Share(card) => self.shared = Some(card),
            Event::Finished(view) => self.finished = Some(view),
            Event::Clear => self.said.clear(),
            Event::Player(name) => self.player = name,
            _ => {}
        }
    }
}
