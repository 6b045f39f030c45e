//! Bulls and cows: a game with a [`Round`] of its own. `cargo run -p guesswork-terminal --example bulls`

use std::collections::VecDeque;
use std::process::ExitCode;

use gamekit::wording::Tally;
use gamekit::{
    Cue, Game, Line, Look, Move, Next, Outcome, Program, Prompt, Refusal, Reply, Report, Round,
    Session, Stop, Tone, title,
};

const PROGRAM: Program = Program::of("bulls", title!("Bulls"), "Crack my code", |_, session| {
    Ok(Box::new(Bulls { secrets: session.secrets(code)?, tally: Tally::default() }))
})
.without_solver();

const TRIES: usize = 7;

type Code = [char; 3];

fn main() -> ExitCode {
    guesswork_terminal::main(&PROGRAM, std::env::args_os().skip(1))
}

fn code(text: &str) -> Result<Code, Refusal> {
    match Vec::from_iter(text.chars())[..] {
        [a, b, c]
            if text.bytes().all(|byte| byte.is_ascii_digit()) && a != b && b != c && a != c =>
        {
            Ok([a, b, c])
        }
        _ => Err("Type three different digits, such as 123.".into()),
    }
}

struct Bulls {
    secrets: VecDeque<Code>,
    tally: Tally,
}

impl Game for Bulls {
    fn rules(&self, _: &Session) -> Vec<Line> {
        vec!["Find my three digits. A bull is one in its place, and a cow is one elsewhere.".into()]
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        // The session's dice are what makes seeds and daily puzzles work.
        let mut digits = Vec::from_iter('0'..='9');
        let draw = |()| digits.remove(session.dice().index(digits.len()));
        let secret = self.secrets.pop_front().unwrap_or_else(|| [(); 3].map(draw));
        Ok(Box::new(Cracking {
            secret,
            guesses: Vec::new(),
            is_hinted: false,
            outcome: Outcome::Fresh,
        }))
    }

    fn finish(&mut self, report: &Report, _: &mut Session) -> Next {
        self.tally.add(report.outcome);
        Next::Ask("Another code?".into())
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        vec![self.tally.sentence(session.guesser())]
    }
}

struct Cracking {
    secret: Code,
    guesses: Vec<Code>,
    is_hinted: bool,
    outcome: Outcome,
}

impl Cracking {
    fn score(&self, guess: &Code) -> Line {
        let bulls = guess.iter().zip(self.secret).filter(|&(&own, other)| own == other).count();
        let cows = guess.iter().filter(|digit| self.secret.contains(digit)).count() - bulls;
        format!("{}. Bulls: {bulls}, cows: {cows}.", String::from_iter(guess)).into()
    }
}

impl Round for Cracking {
    fn heading(&self) -> String {
        format!("Tries left: {}", TRIES - self.guesses.len())
    }

    fn show(&self, _: Look) -> Vec<Line> {
        self.guesses.iter().map(|guess| self.score(guess)).collect()
    }

    fn prompt(&self) -> Prompt {
        Prompt::line("Your guess")
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        let mut reply = Reply::default();
        match action {
            Move::Command(name, _) => return Err(Refusal::unknown_command(name)),
            Move::GiveUp => self.outcome = self.outcome.given_up(),
            Move::Hint => {
                (self.is_hinted, self.outcome) = (true, Outcome::Begun);
                reply = reply.say(Tone::Tip.line(format!("It starts with {}.", self.secret[0])));
            }
            Move::Guess(text) => {
                let guess = code(text)?;
                self.guesses.push(guess);
                self.outcome = match self.guesses.len() {
                    _ if guess == self.secret => Outcome::Won,
                    TRIES => Outcome::Lost,
                    _ => Outcome::Begun,
                };
            }
        }
        let secret = String::from_iter(self.secret);
        Ok(match self.outcome {
            Outcome::Won => reply.say(Tone::Good.line("Congratulations!")).sound(Cue::Win),
            Outcome::Begun => reply,
            _ => reply.say(Tone::Bad.line(format!("The code was {secret}."))).sound(Cue::Loss),
        })
    }

    fn report(&self) -> Report {
        let mut report = Report::new(self.outcome, self.guesses.len() as u32);
        let result = if self.outcome == Outcome::Won { "Won in" } else { "Lost after" };
        report.share = format!("{result} {} of {TRIES} tries", report.guesses);
        report.assisted = self.is_hinted;
        report
    }
}
