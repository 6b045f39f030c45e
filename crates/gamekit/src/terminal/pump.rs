//! Running an engine: showing its events, and waiting for the answer to each question.

use text::t;

use super::Host;
use crate::{Engine, Input, Question, Scene, Stake, Stop, Tone};

impl Host {
    /// Plays until the end. The summary is left for the next menu to show.
    pub fn play(&mut self, mut engine: Engine) -> Result<(), Stop> {
        self.console.set_title(engine.title());
        let result = self.answer_all(&mut engine);
        // The game may have asked who is playing.
        self.world = engine.world().clone();
        result.and(self.show_events(&mut engine))
    }

    fn answer_all(&mut self, engine: &mut Engine) -> Result<(), Stop> {
        while let Some(question) = engine.question() {
            match self.show_events(engine).and_then(|()| self.ask(question, engine.stake())) {
                Ok(Some(line)) => engine.feed(Input::Line(&line))?,
                Ok(None) | Err(Stop::Left) => engine.feed(Input::Leave)?,
                Err(stop) => {
                    engine.abandon();
                    return Err(stop);
                }
            }
        }
        Ok(())
    }

    /// Esc leaves the game. Where that would lose something, it takes a second press.
    fn ask(&mut self, question: Question, stake: Stake) -> Result<Option<String>, Stop> {
        let show = |look| question.view.draw(look);
        let scene = Scene::new(&question.heading, &show);
        let warning = match (self.console.wait_for_line(&scene, &question.prompt)?, stake) {
            (None, Stake::Round) => t!(terminal_escape_gives_up),
            (None, Stake::Place) => t!(terminal_escape_leaves),
            (line, _) => return Ok(line),
        };
        self.console.say(Tone::Tip.line(warning));
        self.console.wait_for_line(&scene, &question.prompt)
    }

    fn show_events(&mut self, engine: &mut Engine) -> Result<(), Stop> {
        engine.events().into_iter().try_for_each(|event| self.console.present(event))
    }
}
