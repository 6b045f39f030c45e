//! A series of rounds: the greeting, where words come from, turns, points and the summary.

use std::collections::VecDeque;
use std::rc::Rc;

use clap::ArgMatches;
use gamekit::wording::count;
use gamekit::{
    BeforeRound, Game, Line, Look, Move, Next, Outcome, Prompt, Question, Refusal, Reply, Report,
    Round, Session, Stop, Tone, View,
};
use lexicon::Language;
use study::Schedule;

use crate::deck::Deck;
use crate::flags::Flags;
use crate::greeting::Greeting;
use crate::library::Library;
use crate::recent::Recent;
use crate::reverse::Answering;
use crate::round::Guessing;
use crate::scores::Scores;
use crate::secret::{Secret, parse_word};
use crate::setup::Setup;
use crate::{PlayedWord, courses, recent_lists};

pub(crate) fn open(
    flags: Flags,
    matches: &ArgMatches,
    session: &mut Session,
) -> Result<Box<dyn Game>, Stop> {
    let usage = |message: String| Err(Stop::Usage(message));
    if let Some(flag) = flags.unfit_for_daily().filter(|_| session.daily().is_some()) {
        return usage(format!(
            "--daily cannot be used with {flag}: the puzzle is the same for everyone"
        ));
    }
    if flags.clue.is_some() && (session.is_evil() || session.is_reverse()) {
        return usage("--clue cannot be used with --evil or --reverse, which have no clues".into());
    }
    let secrets = session.secrets(parse_word)?;
    let mut library = Library::open(&flags, session.world())?;
    // The dictionary would swamp the words that the player asked for.
    library.has_dictionary = !(session.is_evil() && flags.chooses_words());
    if library.len() == 0 && secrets.is_empty() && !flags.two_player && !session.is_reverse() {
        return usage(format!(
            "there is no pack for --lang {}; give a list with --words FILE",
            library.language
        ));
    }
    library.warnings().for_each(|warning| session.warn(&warning));
    for source in library.sources().iter().filter(|source| source.summary().is_some()) {
        let (name, origin) =
            (courses::name(source, &flags), courses::origin(source, &flags, matches));
        recent_lists::remember(&name, &origin, &flags.list.section, session.world());
    }
    let deck = Deck::new(&library);
    Ok(Box::new(Hangman {
        greeting: Greeting::new(session),
        flags,
        library: Rc::new(library),
        deck,
        secrets,
        queue: VecDeque::new(),
        recent: Recent::default(),
        rounds: 0,
        scores: Default::default(),
        missed: Vec::new(),
    }))
}

struct Hangman {
    greeting: Greeting,
    flags: Flags,
    library: Rc<Library>,
    deck: Deck,
    /// From `--secret`, or from the player who sets the word.
    secrets: VecDeque<String>,
    /// With `--review`, the due words still to come.
    queue: VecDeque<Secret>,
    recent: Recent,
    scores: Scores,
    rounds: usize,
    missed: Vec<PlayedWord>,
}

impl Hangman {
    fn seat_players(&mut self, session: &mut Session) {
        let opponent =
            self.flags.opponent.as_deref().map(gamekit::clean).filter(|name| !name.is_empty());
        let opponent = self.flags.two_player.then(|| opponent.as_deref().unwrap_or("Player 2"));
        self.scores = Scores::new(session.player(), opponent);
        self.library.own_lists().for_each(|summary| session.say(summary));
        if self.flags.review {
            let mut schedule = Schedule::of(session.world());
            schedule.refresh(courses::studied(&schedule, session.world()));
            self.queue = schedule.due().filter_map(Secret::studied).collect();
        }
        if self.flags.review && self.queue.is_empty() {
            Self::tell_agenda(session);
        }
        // Practice sees none, so that a seed always repeats.
        if !session.is_practice() {
            self.recent = Recent::of(session.world());
        }
    }

    fn next_secret(&mut self, session: &mut Session) -> Result<Secret, Stop> {
        if let Some(day) = session.daily() {
            return Ok(Secret::daily(day));
        }
        if self.flags.review {
            return self.queue.pop_front().ok_or(Stop::Left);
        }
        let Some(text) = self.secrets.pop_front() else {
            return self.deck.draw(&self.library, session.dice(), &self.recent).ok_or(Stop::Left);
        };
        // Only a list that was asked for lends a secret its clue, so a script knows what to expect.
        let listed = self.flags.chooses_words().then(|| self.library.find(&text)).flatten();
        let secret = listed.unwrap_or_else(|| Secret::bare(&text, self.library.language.clone()));
        self.deck.mark(&secret);
        Ok(secret)
    }

    fn ask_for_word(&self, session: &mut Session) -> Question {
        let (setter, guesser) = self.scores.roles();
        session.take_turn(setter);
        let request =
            Line::from(format!("{setter}, choose a word or phrase. {guesser}, look away!"));
        let view = View::text(move |look| match look {
            Look::Screen(room) => request.wrapped(room.width),
            Look::Plain => vec![request.clone()],
        });
        Question::new(format!("Round {}", self.rounds + 1), view, Prompt::unseen("Secret word"))
    }

    fn heading(&self) -> String {
        match self.flags.review {
            true => format!("Review {} of {}", self.rounds, self.rounds + self.queue.len()),
            false => format!("Round {}", self.rounds),
        }
    }

    fn setup(&self, language: &Language) -> Result<Setup, Stop> {
        let (library, alphabet) = (Rc::clone(&self.library), self.library.alphabet(language)?);
        Ok(Setup {
            heading: self.heading(),
            library,
            alphabet,
            art: self.flags.art,
            lives: self.flags.lives,
        })
    }

    /// Says what the review holds from here on.
    fn tell_agenda(session: &mut Session) {
        let schedule = Schedule::of(session.world());
        session.say(match (schedule.due().count(), schedule.next_due()) {
            (0, Some(when)) => format!("Nothing is due now. The next word is due {when}."),
            (0, None) => "Nothing is due. Words that you miss will come back here.".into(),
            (due, _) => format!(
                "{} still due: review again when you are ready.",
                count(due, "word is", "words are")
            ),
        });
    }
}

impl Game for Hangman {
    fn rules(&self, session: &Session) -> Vec<Line> {
        let lives = count(self.flags.lives, "life", "lives");
        if session.is_reverse() {
            return vec![
                format!("Think of a word or phrase. I have {lives} to find it.").into(),
                "Tell me its length: 5, or 3 4 for two words. When I ask about a letter, \
                 give its positions, as in 2 5, or say no."
                    .into(),
                "Type /undo to take an answer back.".into(),
            ];
        }
        let opening = match session.is_evil() {
            true => {
                format!("Evil mode: my word keeps changing, but I never lie. You have {lives}.")
            }
            false => format!("Find the word, one letter at a time. You have {lives}."),
        };
        let more = [
            "A miss costs a life, and a win scores 10 for each life left.",
            "Type /solve and the whole word to risk a life on it. A hint shows the clue for half \
             the points, or else a letter for a life; /clue repeats the clue.",
        ];
        [opening.as_str()].into_iter().chain(more).map(Line::from).collect()
    }

    fn before_round(&mut self, session: &mut Session) -> BeforeRound {
        if self.greeting != Greeting::Accepted {
            let question = self.greeting.question(self.flags.art, session);
            return question.map_or(BeforeRound::End, BeforeRound::Ask);
        }
        if self.scores.is_empty() {
            self.seat_players(session);
        }
        match self.flags.two_player && self.secrets.is_empty() {
            true => BeforeRound::Ask(self.ask_for_word(session)),
            false if self.flags.review && self.queue.is_empty() => BeforeRound::End,
            false => BeforeRound::Deal,
        }
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        if self.greeting != Greeting::Accepted {
            self.greeting = self.greeting.answered(action, session)?;
            return Ok(Reply::default());
        }
        self.secrets.push_back(parse_word(action.text()?)?);
        let (_, guesser) = self.scores.roles();
        session.take_turn(guesser);
        Ok(Reply::default().say(format!("Over to you, {guesser}.")))
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        self.rounds += 1;
        if session.is_reverse() && self.secrets.is_empty() {
            return Ok(Box::new(Answering::new(self.setup(&self.library.language)?, None)));
        }
        let mut secret = self.next_secret(session)?;
        secret.clue_rule = self.flags.clue.unwrap_or(secret.clue_rule);
        let (setup, points) = (self.setup(&secret.language)?, self.scores.guessers_points());
        Ok(if session.is_reverse() {
            Box::new(Answering::new(setup, Some(&secret.entry.word)))
        } else if session.is_evil() {
            let adversary = setup.solver().borrow_mut().adversary(setup.lives, session.dice());
            Box::new(Guessing::evil(setup, adversary.ok_or(Stop::Left)?, points))
        } else {
            Box::new(Guessing::new(setup, secret, points))
        })
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        self.scores.add(report).into_iter().for_each(|score| session.say(score));
        let is_news = |word: &PlayedWord| {
            report.outcome != Outcome::Won && self.missed.iter().all(|old| old.text != word.text)
        };
        self.missed.extend(PlayedWord::of(report).filter(is_news));
        if self.flags.review && self.queue.is_empty() {
            Self::tell_agenda(session);
            return Next::End;
        }
        Next::Ask("Play again?".into())
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        let mut lines = self.scores.summary(session.guesser(), !session.is_reverse());
        lines.extend(self.missed.first().map(|_| Line::from("Words to remember:")));
        for PlayedWord { text, clue, .. } in &self.missed {
            let colon = if clue.is_empty() { "" } else { ": " };
            lines.push(
                Line::from("  ")
                    .with(Tone::Strong, text)
                    .with(Tone::Plain, format!("{colon}{clue}")),
            );
        }
        lines
    }
}
