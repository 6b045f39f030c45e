//! The calls that wait for the player: a thin layer around the engine's steps.

use crate::engine::{Flow, Phase};
use crate::game::Blocking;
use crate::round::Typing;
use crate::{Event, Game, Move, Outcome, Prompt, Question, Refusal, Scene, Session, Stop, Tone};

impl Session<'_> {
    /// Plays rounds until the player leaves, and says goodbye.
    pub fn play(&mut self, game: &mut dyn Game) -> Result<(), Stop> {
        let title = self.title;
        self.terminal()?.set_title(title);
        let mut flow = Flow { game, session: self };
        let mut state = flow.start();
        loop {
            let phase = match state {
                Ok(phase) => phase,
                Err(Stop::Left) => return flow.session.show_events(),
                Err(other) => return Err(other),
            };
            let line = flow.session.wait_in(&phase);
            state = match line {
                Ok(line) => flow.step(phase.clone(), Ok(&line)),
                Err(stop) => flow.step(phase.clone(), Err(stop)),
            };
            if let Phase::Playing(round) = phase
                && let report = round.borrow().report()
                && report.outcome.is_over()
            {
                flow.session
                    .terminal()?
                    .end_round(&report.word.map_or(report.secret, |word| word.text));
            }
        }
    }

    /// Esc leaves the game. Where that would lose something, it takes a second press.
    fn wait_in(&mut self, phase: &Phase) -> Result<String, Stop> {
        let Question { heading, view, prompt, .. } = phase.question();
        let show = |look| view.draw(look);
        let scene = Scene::new(heading, &show);
        if let Some(line) = self.wait(&scene, &prompt)? {
            return Ok(line);
        }
        let warning = match phase {
            Phase::Playing(_) if self.daily().is_some() => return Err(Stop::Left),
            Phase::Playing(round) if round.borrow().report().outcome == Outcome::Begun => {
                "Press Esc again to give this round up and leave."
            }
            Phase::Asking(_) if prompt.typing != Typing::YesNo && prompt != self.name_prompt() => {
                "Press Esc again to leave."
            }
            _ => return Err(Stop::Left),
        };
        self.say(Tone::Tip.line(warning));
        self.wait(&scene, &prompt)?.ok_or(Stop::Left)
    }

    /// Asks until `parse` accepts the answer. Commands work here as at any prompt.
    pub fn ask<T>(
        &mut self,
        scene: &Scene,
        prompt: &Prompt,
        parse: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        self.ask_move(scene, prompt, |action, _| parse(action.text()?))
    }

    /// Asks a yes-or-no question about another round, to which `/new` is a yes.
    pub fn confirm(&mut self, scene: &Scene, question: &str) -> Result<bool, Stop> {
        self.ask_move(scene, &Prompt::yes_or_no(question), |action, _| action.agreement())
    }

    /// Asks who is playing; Enter keeps the present name.
    pub fn ask_name(&mut self, scene: &Scene) -> Result<(), Stop> {
        self.ask_move(scene, &self.name_prompt(), |action, session| {
            session.take_name(action.text()?)
        })
    }

    fn ask_move<T>(
        &mut self,
        scene: &Scene,
        prompt: &Prompt,
        accept: impl Fn(Move, &mut Self) -> Result<T, Refusal>,
    ) -> Result<T, Stop> {
        loop {
            let line = self.wait(scene, prompt)?.ok_or(Stop::Left)?;
            if let Some(answer) = self.interpret(&line, &accept)? {
                return Ok(answer);
            }
        }
    }

    fn wait(&mut self, scene: &Scene, prompt: &Prompt) -> Result<Option<String>, Stop> {
        self.show_events()?;
        self.terminal()?.wait_for_line(scene, prompt)
    }

    pub(super) fn show_events(&mut self) -> Result<(), Stop> {
        let events: Vec<Event> = self.take_events();
        let terminal = self.terminal()?;
        events.into_iter().try_for_each(|event| terminal.present(event))
    }

    fn terminal(&mut self) -> Result<&mut (dyn Blocking + 'static), Stop> {
        self.terminal.as_deref_mut().ok_or_else(|| Stop::Unusable("this needs a terminal".into()))
    }
}
