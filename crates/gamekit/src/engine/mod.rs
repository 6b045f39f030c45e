//! The loop as a value: input in, events out. It does not read, draw, or know the time.

mod commands;
mod dialogue;
mod flow;
mod last_round;
mod resume;
#[cfg(test)]
mod tests;

pub use commands::{Help, LONGEST_LINE, readable};
use commands::{Typed, round_commands};
use flow::{Flow, Phase};
pub(crate) use last_round::LastRound;

use crate::round::Typing;
use crate::{Challenge, Event, Game, Move, Outcome, Question, Quiz, Session, Stop, Title, World};

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input<'a> {
    /// Entered an answer or a command. A pause, or a move that is only watched, takes an empty one.
    Line(&'a str),
    /// Went away. A round that was at stake is lost.
    Leave,
}

/// What the player would lose by leaving now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// Nothing.
    Nothing,
    /// The round.
    Round,
    /// Their place in a lesson or a match.
    Place,
}

/// A game or a quiz in play.
pub struct Engine {
    title: Title,
    session: Session,
    state: State,
}

enum State {
    Game(Box<dyn Game>, Phase),
    Quiz(Box<dyn Quiz>, Question),
    Over,
}

impl Engine {
    /// Starts a game.
    pub(crate) fn game(
        title: Title,
        mut game: Box<dyn Game>,
        mut session: Session,
    ) -> Result<Self, Stop> {
        session.welcome(title, game.rules(&session), round_commands(session.is_reverse()));
        if let Some(opening) = session.challenge.as_ref().map(Challenge::opening) {
            session.say(opening);
        }
        let phase = Flow { game: game.as_mut(), session: &mut session }.start()?;
        let mut engine = Self { title, session, state: State::Over };
        engine.wait_in(game, phase);
        Ok(engine)
    }

    /// Starts a quiz.
    pub fn quiz(quiz: Box<dyn Quiz>, mut session: Session) -> Self {
        session.welcome(quiz.title(), quiz.rules(&session), quiz.commands());
        let mut engine = Self { title: quiz.title(), session, state: State::Over };
        engine.ask_next(quiz);
        engine
    }

    /// Plays one input. Once all is over, only commands about the last round are heard. A failure ends the game.
    pub fn feed(&mut self, input: Input) -> Result<(), Stop> {
        let typed = match input {
            Input::Line(line) => Typed::from_line(line),
            Input::Leave => Ok(Typed::Quit),
        };
        if let Ok(Typed::Move(typed)) = &typed
            && let Move::Command(name, _) = typed.action()
            && !matches!(self.state, State::Quiz(..))
            && let Some(done) = self.session.follow_up(name)
        {
            done.unwrap_or_else(|why| self.session.refuse(why));
            return Ok(());
        }
        let state = std::mem::replace(&mut self.state, State::Over);
        match (state, typed) {
            (State::Over, _) => {}
            (State::Game(mut game, phase), Ok(Typed::Quit)) => {
                Flow { game: game.as_mut(), session: &mut self.session }.abandon(&phase);
                self.wait_in(game, Phase::Over);
            }
            (State::Quiz(quiz, _), Ok(Typed::Quit)) => self.end_quiz(&*quiz),
            (State::Game(mut game, phase), Ok(Typed::Move(typed))) => {
                let mut flow = Flow { game: game.as_mut(), session: &mut self.session };
                let phase = flow.step(phase, &typed)?;
                self.wait_in(game, phase);
            }
            (State::Quiz(mut quiz, question), Ok(Typed::Move(typed))) => {
                let reply = quiz.take_answer(typed.action(), &mut self.session);
                match self.session.respond(reply) {
                    true => self.ask_next(quiz),
                    false => self.state = State::Quiz(quiz, question),
                }
            }
            (state, Ok(Typed::Help)) => {
                self.state = state;
                self.session.show_help();
            }
            (state, Err(why)) => {
                self.state = state;
                self.session.refuse(why);
            }
        }
        Ok(())
    }

    /// Ends the game with no goodbye, as Ctrl-C does. A round that was at stake is lost.
    pub fn abandon(&mut self) {
        if let State::Game(mut game, phase) = std::mem::replace(&mut self.state, State::Over) {
            Flow { game: game.as_mut(), session: &mut self.session }.abandon(&phase);
        }
    }

    /// What has happened since this was last asked.
    pub fn events(&mut self) -> Vec<Event> {
        self.session.take_events()
    }

    /// What is awaited now, or `None` once all is over.
    pub fn question(&self) -> Option<Question> {
        let mut question = match &self.state {
            State::Game(_, phase) => phase.question()?,
            State::Quiz(_, question) => question.clone(),
            State::Over => return None,
        };
        question.commands.extend(self.last_round_commands());
        Some(question)
    }

    /// The commands about the last round that are of use now, without their slashes.
    pub fn last_round_commands(&self) -> Vec<&'static str> {
        self.session.last_round_commands(matches!(self.state, State::Game(_, Phase::Playing(_))))
    }

    /// What leaving now would cost. A daily puzzle waits, and so costs nothing.
    pub fn stake(&self) -> Stake {
        match &self.state {
            State::Game(_, Phase::Playing(round))
                if round.borrow().report().outcome == Outcome::Begun
                    && !self.session.is_daily() =>
            {
                Stake::Round
            }
            State::Game(_, Phase::Asking(Question { prompt, .. }))
            | State::Quiz(_, Question { prompt, .. })
                if prompt.typing != Typing::YesNo && *prompt != self.session.name_prompt() =>
            {
                Stake::Place
            }
            _ => Stake::Nothing,
        }
    }

    /// Stands for the secret in play, and tells nothing of it. `None` where playing the same lines
    /// again is no way to resume: a daily puzzle and a quiz keep their own place.
    pub fn secret_fingerprint(&self) -> Option<u64> {
        let secret = match &self.state {
            State::Game(..) if self.session.is_daily() => return None,
            State::Game(_, Phase::Playing(round)) => round.borrow().report().secret,
            State::Game(..) => String::new(),
            State::Quiz(..) | State::Over => return None,
        };
        Some(crate::fingerprint(&secret))
    }

    /// Whose turn it is.
    pub fn current_player(&self) -> String {
        self.session.current_player()
    }

    /// The banner.
    pub fn title(&self) -> Title {
        self.title
    }

    /// The world as the game has it now, in which the player may have given a name.
    pub fn world(&self) -> &World {
        self.session.world()
    }

    fn wait_in(&mut self, game: Box<dyn Game>, phase: Phase) {
        match phase {
            Phase::Over => self.session.goodbye(self.title, |session| game.summary(session)),
            phase => self.state = State::Game(game, phase),
        }
    }

    fn ask_next(&mut self, mut quiz: Box<dyn Quiz>) {
        let question = quiz.question(&mut self.session);
        self.session.commands = quiz.commands();
        match question {
            Some(question) => self.state = State::Quiz(quiz, question),
            None => self.end_quiz(&*quiz),
        }
    }

    fn end_quiz(&mut self, quiz: &dyn Quiz) {
        self.session.goodbye(self.title, |session| quiz.summary(session));
    }
}
