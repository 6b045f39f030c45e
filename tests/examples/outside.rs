//! A game written against release 3a11191, from outside gamekit. It is never edited: that it still
//! compiles and plays is the promise to other people's programs.

use std::process::ExitCode;

use gamekit::wording::Tally;
use gamekit::{
    Cue, Game, Line, Look, Move, Next, Outcome, Program, Prompt, Refusal, Reply, Report, Review,
    Round, Scene, Session, Stop, Tone, WordMet, title,
};

const PROGRAM: Program =
    Program::new("backwards", title!("Backwards"), "Turn a word round", |_, session| {
        let mut game = Backwards::default();
        session.play(&mut game)?;
        session.say(format!("{} dealt.", game.dealt));
        Ok(())
    });

fn main() -> ExitCode {
    PROGRAM.main(std::env::args_os().skip(1))
}

#[derive(Default)]
struct Backwards {
    dealt: u32,
    tally: Tally,
}

impl Game for Backwards {
    fn rules(&self, _: &Session) -> Vec<Line> {
        vec!["Type the word backwards.".into()]
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        let agenda = session.agenda();
        let due: Vec<_> = agenda.due().iter().map(|word| word.text.as_str()).collect();
        let status = Line::from(format!("Due: [{}] {:?}", due.join(" "), agenda.next_due()));
        let show = |_: Look| vec![status.clone()];
        let scene = Scene::new("Choose", &show);
        if !session.is_named() && self.dealt == 0 {
            session.ask_name(&scene)?;
        }
        let word = session.ask(&scene, &Prompt::line("Which word"), |text| match text.len() {
            0..3 => Err(Refusal("That is too short.".into())),
            _ => Ok(text.to_owned()),
        })?;
        if session.recent().last_met(&word).is_some() && !session.confirm(&scene, "Once more?")? {
            return Err(Stop::Left);
        }
        self.dealt += 1;
        Ok(Box::new(Turning { word, outcome: Outcome::Fresh, guesses: 0 }))
    }

    fn finish(&mut self, report: &Report, _: &mut Session) -> Next {
        self.tally.add(report.outcome);
        Next::Ask("Another?".into())
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        vec![self.tally.sentence(session.player())]
    }
}

struct Turning {
    word: String,
    outcome: Outcome,
    guesses: u32,
}

impl Round for Turning {
    fn heading(&self) -> String {
        "Turn it round".into()
    }

    fn show(&self, look: Look) -> Vec<Line> {
        match look {
            Look::Plain => vec![format!("The word is {}.", self.word).into()],
            Look::Screen(room) => {
                vec![Tone::Strong.line(format!("<{}>", self.word)).centred(room.width)]
            }
        }
    }

    fn prompt(&self) -> Prompt {
        Prompt::line("Backwards")
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => {
                self.guesses += 1;
                let is_right = text.chars().eq(self.word.chars().rev());
                self.outcome = if is_right { Outcome::Won } else { Outcome::Begun };
                Ok(Reply::default().say(if is_right { "Right." } else { "No." }).sound(Cue::Hit))
            }
            Move::Hint => Err("Start at the end.".into()),
            Move::GiveUp => {
                self.outcome = self.outcome.given_up();
                Ok(Reply::default().say("Given up.").narrate("Never mind."))
            }
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        let mut report = Report::new(self.outcome, self.guesses);
        report.word = Some(WordMet::new(&self.word, "", "en", ""));
        report
    }

    fn review(&self) -> Option<Review> {
        None
    }
}
