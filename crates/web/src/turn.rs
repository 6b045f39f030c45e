//! All that came of one input, as `page/play/turn.d.ts` describes it.

use gamekit::{Cue, Engine, Event, Question, View};
use serde::Serialize;
use serde_json::{Value, json};

use crate::wording::{bare_question, reworded};

#[derive(Default, Serialize)]
pub(crate) struct PageTurn {
    pub(crate) player: String,
    said: Vec<Value>,
    narrated: Vec<Value>,
    cue: Option<Cue>,
    tune: &'static [(f32, u32)],
    speech: Option<(String, String)>,
    warnings: Vec<Value>,
    pages: Vec<(String, Value)>,
    finished: Option<View>,
    shared: Option<View>,
    question: Option<Value>,
}

impl PageTurn {
    pub(crate) fn of(engine: &mut Engine, player: &str, is_daily: bool, has_sound: bool) -> Self {
        let mut turn = Self { player: player.into(), ..Self::default() };
        engine.events().into_iter().for_each(|event| turn.add(event));
        turn.tune = turn.cue.filter(|_| has_sound).map(Cue::notes).unwrap_or_default();
        turn.question = engine.question().map(|question| for_page(question, is_daily));
        turn
    }

    fn add(&mut self, event: Event) {
        match event {
            Event::Say(line) => self.said.push(reworded(line)),
            Event::Narrate(line) => self.narrated.push(reworded(line)),
            Event::Sound(cue) => self.cue = Some(cue),
            Event::Speak { text, lang } => self.speech = Some((text, lang)),
            Event::Warn(warning) => self.warnings.push(reworded(warning)),
            Event::Page { heading, view } => self.pages.push((heading, reworded(view))),
            Event::Share(card) => self.shared = Some(card),
            Event::Finished { view, .. } => self.finished = Some(view),
            Event::Clear => self.said.clear(),
            Event::Player(name) => self.player = name,
            _ => {}
        }
    }
}

fn for_page(mut question: Question, is_daily: bool) -> Value {
    // A puzzle that counts its rounds has only the one.
    if is_daily && question.heading == "Round 1" {
        question.heading = "Today’s puzzle".into();
    }
    let mut question = json!(question);
    let prompt = &mut question["prompt"];
    if prompt["answers"][0].is_string() {
        prompt["label"] = prompt["label"].as_str().map(bare_question).into();
    }
    question
}

#[cfg(test)]
mod tests {
    use std::ffi::OsString;
    use std::sync::Arc;

    use gamekit::{Input, Memory};
    use guesswork_catalog::GAMES;

    use super::*;
    use crate::menu::program;
    use crate::world::world_on;

    /// The turn that follows the last of `lines`.
    fn turn(game: &str, flags: &str, lines: &[&str]) -> Value {
        let args = ["--player=Ada"].into_iter().chain(flags.split_whitespace()).map(OsString::from);
        let world = world_on(Arc::new(Memory::default()));
        let mut engine = program(game).unwrap().open(args, &world).unwrap();
        for line in lines {
            engine.events();
            engine.feed(Input::Line(line)).unwrap();
        }
        json!(PageTurn::of(&mut engine, "Ada", flags == "--daily", false))
    }

    #[test]
    fn no_rule_names_a_command_to_type() {
        for (game, flags) in GAMES.iter().flat_map(|game| [(game, ""), (game, "--reverse")]) {
            let rules = turn(game.name, flags, &["/help"])["pages"][0][1]["rules"].to_string();
            assert!(rules.contains('.') && !rules.contains('/'), "{rules}");
        }
    }

    #[test]
    fn a_refusal_names_the_button() {
        for (game, flags, lines, button) in [
            ("hangman", "--secret=fern", &["7"][..], "press Solve"),
            ("study", "--pack=spanish --test", &[""], "press Pass"),
            ("study", "--pack=spanish", &["/new", "zzz"], "press Skip"),
        ] {
            let said = turn(game, flags, lines)["said"].to_string();
            assert!(said.contains(button), "{said}");
        }
    }

    #[test]
    fn a_daily_puzzle_counts_levels_but_not_rounds() {
        let heading = |game, flags| turn(game, flags, &[])["question"]["heading"].to_string();
        assert!(heading("hangman", "").contains("Round 1"));
        assert!(heading("hangman", "--daily").contains("Today"));
        assert!(heading("level-guess", "--daily").contains("Level 1"));
    }

    #[test]
    fn answers_that_are_buttons_are_not_in_the_label() {
        let prompt = &turn("letter-guess", "--reverse", &[])["question"]["prompt"];
        assert_eq!(prompt["label"], "Is it m?");
    }
}
