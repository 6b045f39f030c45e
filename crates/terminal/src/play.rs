//! Running an engine: showing its events, and waiting for the answer to each question.

use gamekit::{Engine, Input, Options, Program, Question, Stake, Tone};
use text::t;

use crate::{Exit, Host};

impl Host {
    /// Plays a game until its end. The summary is left for the next menu to show.
    pub fn play(&mut self, program: &Program, options: &Options) -> Result<(), Exit> {
        // The board shows who is playing, so today's puzzle need not ask first.
        let is_straight_in = options.has("daily") && self.is_on_screen();
        let world = if is_straight_in { self.world.clone().named() } else { self.world.clone() };
        let mut engine = program.start(options, &world)?;
        self.console.set_title(engine.title());
        let result = self.answer_all(&mut engine);
        // The game may have asked who is playing.
        self.world = engine.world().clone();
        result.and(self.show_events(&mut engine))
    }

    fn answer_all(&mut self, engine: &mut Engine) -> Result<(), Exit> {
        while let Some(question) = engine.question() {
            match self.show_events(engine).and_then(|()| self.ask(question, engine.stake())) {
                Ok(Some(line)) => engine.feed(Input::Line(&line))?,
                Ok(None) | Err(Exit::Quit) => engine.feed(Input::Leave)?,
                Err(stop) => {
                    engine.abandon();
                    return Err(stop);
                }
            }
        }
        Ok(())
    }

    /// Esc leaves the game. Where that would lose something, it takes a second press.
    fn ask(&mut self, question: Question, stake: Stake) -> Result<Option<String>, Exit> {
        let warning = match (self.console.wait_for_line(&question)?, stake) {
            (None, Stake::Round) => t!(terminal_escape_gives_up),
            (None, Stake::Place) => t!(terminal_escape_leaves),
            (line, _) => return Ok(line),
        };
        self.console.say(Tone::Tip.line(warning));
        self.console.wait_for_line(&question)
    }

    fn show_events(&mut self, engine: &mut Engine) -> Result<(), Exit> {
        engine.events().into_iter().try_for_each(|event| self.console.present(event))
    }
}
