//! A series of rounds: the greeting, where words come from, turns, points and the summary.

use std::collections::VecDeque;
use std::rc::Rc;

use gamekit::{
    BeforeRound, Game, Line, Move, Next, Outcome, Prompt, Question, Refusal, Reply, Report, Round,
    Session, Stop, Tone, View, World,
};
use lexicon::{LONGEST_CLUE, Language, tidy};
use text::{message, t};

use crate::PlayedWord;
use crate::deck::Deck;
use crate::greeting::Greeting;
use crate::library::Library;
use crate::options::{ClueRule, GameOptions};
use crate::recent::Recent;
use crate::reverse::Answering;
use crate::round::Guessing;
use crate::scores::Scores;
use crate::secret::{Secret, parse_word};
use crate::setup::Setup;

/// The player's schedule, which is asked only once it is known who is playing.
#[derive(Clone, Copy)]
pub struct DueWords {
    /// The words to play now.
    pub now: fn(&World) -> Vec<Secret>,
    /// A sentence on what is still due, or when something will be.
    pub outlook: fn(&World) -> String,
    /// Makes the word of a casual round due.
    pub take_up: fn(&World, &PlayedWord),
}

/// The game. `is_chosen` says that the player asked for just these words.
pub fn open(
    options: GameOptions,
    library: Library,
    is_chosen: bool,
    due: DueWords,
    session: &Session,
) -> Result<Box<dyn Game>, Stop> {
    if options.opponent.is_some() && !options.two_player {
        return Err(Stop::Usage(t!(hangman_opponent_needs_match)));
    }
    let secrets = session.secrets(parse_word)?;
    if library.len() == 0 && secrets.is_empty() && !options.two_player && !session.is_reverse() {
        return Err(Stop::Usage(t!(hangman_no_pack, language = library.language.to_string())));
    }
    // The dictionary would swamp the words that the player asked for.
    let library = if session.is_evil() && is_chosen { library } else { library.with_dictionary() };
    Ok(Box::new(Hangman {
        greeting: Greeting::new(session),
        options,
        is_chosen,
        due,
        deck: Deck::new(&library),
        library: Rc::new(library),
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
    options: GameOptions,
    is_chosen: bool,
    due: DueWords,
    library: Rc<Library>,
    deck: Deck,
    /// From `--secret`, or from the player who sets the word.
    secrets: VecDeque<String>,
    /// With `--review`, the due words still to come.
    queue: VecDeque<Secret>,
    recent: Recent,
    scores: Scores,
    rounds: u64,
    missed: Vec<PlayedWord>,
}

impl Hangman {
    fn seat_players(&mut self, session: &mut Session) {
        let opponent =
            self.options.opponent.as_deref().map(gamekit::clean).filter(|name| !name.is_empty());
        let opponent =
            self.options.two_player.then(|| opponent.unwrap_or_else(|| t!(hangman_second_player)));
        self.scores = Scores::new(&session.player(), opponent.as_deref());
        self.library.summaries().for_each(|summary| session.say(summary));
        if self.options.review {
            self.queue = (self.due.now)(session.world()).into();
        }
        if self.is_review_over() {
            session.clear();
            session.say((self.due.outlook)(session.world()));
        }
        // Practice ignores the words met lately, so that a seed always repeats.
        if !session.is_practice() {
            self.recent = Recent::of(session.world());
        }
    }

    fn is_review_over(&self) -> bool {
        self.options.review && self.queue.is_empty()
    }

    fn next_secret(&mut self, session: &mut Session) -> Option<Secret> {
        if let Some(day) = session.daily() {
            // A puzzle that was begun keeps its word, whatever is spoken now.
            let begun = session.daily_so_far().as_ref().and_then(PlayedWord::of);
            let language = begun.and_then(|word| Language::parse(&word.lang).ok());
            return Some(Secret::daily(day, language.unwrap_or_else(Language::spoken)));
        }
        if self.options.review {
            return self.queue.pop_front();
        }
        let Some(text) = self.secrets.pop_front() else {
            return self.deck.draw(&self.library, session.dice(), &self.recent);
        };
        // Only a list that was asked for lends a secret its clue, so a script knows what to expect.
        let listed = self.is_chosen.then(|| self.library.find(&text)).flatten();
        let mut secret =
            listed.unwrap_or_else(|| Secret::bare(&text, self.library.language.clone()));
        let GameOptions { meaning, category, .. } = &self.options;
        if !(meaning.is_empty() && category.is_empty()) {
            secret.entry.clue = tidy(meaning).chars().take(LONGEST_CLUE).collect();
            (secret.category, secret.clue_rule) = (category.clone(), ClueRule::Always);
        }
        self.deck.mark(&secret);
        Some(secret)
    }

    fn ask_for_word(&self, session: &mut Session) -> Question {
        let (setter, guesser) = self.scores.roles();
        session.take_turn(setter);
        let view = View::wrapped(vec![t!(hangman_set_word, setter, guesser).into()]);
        Question::new(
            session.round_heading(self.rounds + 1),
            view,
            Prompt::unseen(t!(hangman_secret_prompt)),
        )
    }

    /// The word of a round that nobody chose a list for is studied only if the player asks.
    fn offer_to_learn(&self, report: &Report, session: &mut Session) {
        let is_hard = |word: &PlayedWord| word.hinted || report.outcome == Outcome::Lost;
        let word = PlayedWord::of(report).filter(|word| word.casual && is_hard(word));
        let is_saved = !session.is_practice() && session.world().is_saving();
        let (Some(word), take_up) = (word.filter(|_| is_saved), self.due.take_up) else { return };
        session.offer("learn", t!(hangman_learn_offer), move |world| {
            take_up(world, &word);
            t!(hangman_learn_taken, word = word.text)
        });
    }

    fn setup(&self, language: &Language, session: &Session) -> Setup {
        let (number, total) = (self.rounds, self.rounds + self.queue.len() as u64);
        let heading = match self.options.review {
            true => t!(hangman_review_heading, number, total),
            false => session.round_heading(number),
        };
        Setup::new(heading, &self.library, language, self.options.round)
    }
}

impl Game for Hangman {
    fn rules(&self, session: &Session) -> Vec<Line> {
        let lives = self.options.round.lives;
        let rules = match (session.is_reverse(), session.is_evil()) {
            (true, _) => {
                [t!(hangman_rules_reverse, lives), t!(hangman_rules_answers), t!(range_rule_undo)]
            }
            (_, true) => {
                [t!(hangman_rules_evil, lives), t!(hangman_rules_score), t!(hangman_rules_help)]
            }
            _ => [t!(hangman_rules, lives), t!(hangman_rules_score), t!(hangman_rules_help)],
        };
        rules.map(Line::from).into()
    }

    fn before_round(&mut self, session: &mut Session) -> BeforeRound {
        if self.greeting != Greeting::Accepted {
            let question = self.greeting.question(self.options.round.art, session);
            return question.map_or(BeforeRound::End, BeforeRound::Ask);
        }
        if self.scores.is_empty() {
            self.seat_players(session);
        }
        if self.options.two_player && self.secrets.is_empty() {
            return BeforeRound::Ask(self.ask_for_word(session));
        }
        if self.is_review_over() { BeforeRound::End } else { BeforeRound::Deal }
    }

    fn take_answer(&mut self, action: Move, session: &mut Session) -> Result<Reply, Refusal> {
        if self.greeting != Greeting::Accepted {
            self.greeting = self.greeting.answered(action, session)?;
            return Ok(Reply::default());
        }
        self.secrets.push_back(parse_word(action.text()?)?);
        let (_, guesser) = self.scores.roles();
        session.take_turn(guesser);
        Ok(Reply::default().say(t!(hangman_over_to_you, guesser)))
    }

    fn deal(&mut self, session: &mut Session) -> Result<Box<dyn Round>, Stop> {
        let no_word = || Stop::Usage(t!(hangman_no_word));
        self.rounds += 1;
        if session.is_reverse() && self.secrets.is_empty() {
            return Ok(Box::new(Answering::new(self.setup(&self.library.language, session), None)));
        }
        let mut secret = self.next_secret(session).ok_or_else(no_word)?;
        secret.clue_rule = self.options.clue.unwrap_or(secret.clue_rule);
        let setup = self.setup(&secret.language, session);
        let points = self.scores.guessers_points();
        Ok(if session.is_reverse() {
            Box::new(Answering::new(setup, Some(&secret.entry.word)))
        } else if session.is_evil() {
            let adversary = setup.solver().borrow_mut().adversary(setup.lives, session.dice());
            Box::new(Guessing::evil(setup, adversary.ok_or_else(no_word)?, points))
        } else {
            Box::new(Guessing::new(setup, secret, points))
        })
    }

    fn finish(&mut self, report: &Report, session: &mut Session) -> Next {
        if let Some(score) = self.scores.add(report) {
            session.say(score);
        }
        let is_news = |word: &PlayedWord| {
            report.outcome != Outcome::Won && self.missed.iter().all(|old| old.text != word.text)
        };
        self.missed.extend(PlayedWord::of(report).filter(is_news));
        self.offer_to_learn(report, session);
        if self.is_review_over() {
            session.say((self.due.outlook)(session.world()));
            return Next::End;
        }
        Next::Ask(t!(engine_play_again))
    }

    fn summary(&self, session: &Session) -> Vec<Line> {
        if self.options.review && self.rounds == 0 {
            return Vec::new();
        }
        let mut lines = self.scores.summary(session.guesser(), !session.is_reverse());
        lines.extend(self.missed.first().map(|_| Line::from(t!(hangman_to_remember))));
        for PlayedWord { text, clue, .. } in &self.missed {
            let reminder =
                message!(hangman_reminder, word = text, clue, has_clue = !clue.is_empty());
            lines.push(Line::from("  ").then(Tone::Plain.stressing(Tone::Strong, reminder)));
        }
        lines
    }
}
