//! A round in which the player guesses.

use std::cell::OnceCell;

use text::{message, t};

use super::share::DailyResult;
use super::{Answer, Answerer, Puzzle, Recap, Search, coach, sentences, view};
use crate::{
    Cue, Guesser, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Setting, Tone, View,
};

pub(super) struct Guessing {
    puzzle: Puzzle,
    search: Search,
    answerer: Answerer,
    recap: Recap,
    /// The guesses, counted from 0, before which a hint was taken.
    hints: Vec<usize>,
    outcome: Outcome,
    /// A daily result grades each guess, so it needs the review. Other rounds are spared that work.
    is_daily: bool,
    last_review: OnceCell<Option<Review>>,
}

impl Guessing {
    pub(super) fn new(
        puzzle: Puzzle,
        search: Search,
        answerer: Answerer,
        recap: Recap,
        is_daily: bool,
    ) -> Self {
        let (hints, outcome, last_review) = Default::default();
        Self { puzzle, search, answerer, recap, hints, outcome, is_daily, last_review }
    }

    fn guess(&mut self, text: &str) -> Result<Reply, Refusal> {
        let guess = (self.search.scale.parse)(text, self.search.limits.top)?;
        let is_repeat = self.search.was_tried(guess);
        if is_repeat && !self.search.has_liar {
            return Err(t!(range_already_tried, guess = self.search.name(guess)).into());
        }
        let is_wasted = !is_repeat && !self.search.is_possible(guess);
        let answer = self.answerer.answer(&self.search, guess);
        self.search.turns.push((guess, answer));
        self.outcome = Outcome::Begun;

        let reply = Reply::default().say((self.search.scale.respond)(guess, answer));
        Ok(if answer == Answer::Right {
            let praise = Tone::Good.line(t!(range_won, count = self.search.guesses()));
            self.end(Outcome::Won, reply.say(praise).sound(Cue::Win))
        } else if self.search.tries_left() == 0 {
            let news = message!(range_lost, secret_was = self.reveal());
            let news = Tone::Plain.stressing(Tone::Strong, news);
            self.end(Outcome::Lost, reply.say(news).sound(Cue::Loss))
        } else if is_wasted {
            reply.say(Tone::Tip.line(t!(range_ruled_out_before))).sound(Cue::Miss)
        } else {
            reply.sound(Cue::Miss)
        })
    }

    fn end(&mut self, outcome: Outcome, reply: Reply) -> Reply {
        self.outcome = outcome;
        self.recap.keep(&self.search, Some(self.answerer.secret));
        let lie = sentences::lie(&self.search, self.answerer.secret, Guesser::Player);
        lie.into_iter().fold(reply, Reply::say)
    }

    fn hint(&mut self) -> Reply {
        self.outcome = Outcome::Begun;
        self.hints.push(self.search.turns.len());
        Reply::default().say(Tone::Tip.line(coach::hint(&self.search)))
    }

    /// In words, and in symbols.
    fn daily_result(&self) -> (String, String) {
        let Self { search, outcome, hints, .. } = self;
        let review = outcome.is_over().then(|| self.last_review.get_or_init(|| self.review()));
        let (level, review) = (self.puzzle.level, review.and_then(Option::as_ref));
        let result = DailyResult { search, level, outcome: *outcome, hints, review };
        (result.words(), result.grid())
    }

    fn reveal(&self) -> String {
        let secret = self.search.name(self.answerer.secret);
        t!(range_secret_was, noun = self.search.scale.noun, secret)
    }
}

impl Round for Guessing {
    fn heading(&self) -> String {
        self.puzzle.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let secret = self.outcome.is_over().then_some(self.answerer.secret);
        Some(view::of(&self.search, secret, None, self.outcome, &self.recap))
    }

    fn prompt(&self) -> Prompt {
        Prompt::line(t!(range_guess_prompt, number = self.search.guesses() + 1))
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.guess(text),
            Move::Hint => Ok(self.hint()),
            Move::GiveUp => {
                let reply = Reply::default().say(Tone::Strong.line(self.reveal()));
                Ok(self.end(self.outcome.given_up(), reply.sound(Cue::Loss)))
            }
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        let (search, level, outcome) = (&self.search, self.puzzle.level, self.outcome);
        let (share, grid) = if self.is_daily { self.daily_result() } else { Default::default() };
        let lie = search.has_liar.then(|| self.answerer.lie_at.unwrap_or(0));
        Report {
            assisted: !self.hints.is_empty(),
            custom: self.puzzle.custom,
            level,
            share,
            grid,
            secret: self.search.name(self.answerer.secret),
            settings: [level.map(|level| ("level", level)), lie.map(|at| ("lie", at))]
                .into_iter()
                .flatten()
                .map(|(option, number)| Setting::new(option, &number.to_string()))
                .collect(),
            ..Report::new(outcome, search.guesses())
        }
    }

    fn review(&self) -> Option<Review> {
        coach::review(&self.search, self.outcome, self.answerer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Line;
    use crate::range::Limits;

    fn dealt(answerer: Answerer) -> Guessing {
        let limits = Limits { top: 26, tries: 5, hints: true };
        let search = Search::new(limits).with_liar(answerer.lie_at.is_some());
        let puzzle = Puzzle::new(String::new(), limits, None);
        Guessing::new(puzzle, search, answerer, Recap::default(), true)
    }

    fn played(secret: u64, is_evil: bool, moves: &[Move]) -> Guessing {
        let mut round = dealt(Answerer { secret, is_evil, lie_at: None });
        moves.iter().for_each(|&action| drop(round.play(action)));
        round
    }

    #[test]
    fn refusals_are_free_but_a_ruled_out_guess_counts() {
        let round = played(20, false, &["13", "13", "0", "x", "", "2"].map(Move::Guess));
        assert_eq!((round.report().outcome, round.report().guesses), (Outcome::Begun, 2));
    }

    #[test]
    fn only_a_guess_that_was_ruled_out_gets_a_tip() {
        let replies = ["2", "19"].map(|guess| played(20, false, &[Move::Guess("13")]).guess(guess));
        assert_eq!(replies.map(|reply| reply.unwrap().lines.len()), [2, 1]);
    }

    #[test]
    fn the_last_try_can_win_or_lose() {
        let end = |last| played(20, false, &["1", "2", "3", "4", last].map(Move::Guess)).report();
        assert_eq!((end("20").outcome, end("21").outcome), (Outcome::Won, Outcome::Lost));
        assert!(end("20").share.starts_with("26 numbers: won in 5 of 5 tries"));
        assert!(end("21").share.starts_with("26 numbers: not found in 5 tries"));
    }

    #[test]
    fn giving_up_is_a_loss_only_after_a_guess_or_a_hint() {
        assert_eq!(played(20, false, &[Move::GiveUp]).report().outcome, Outcome::Skipped);
        let hinted = played(20, false, &[Move::Hint, Move::GiveUp]).report();
        assert_eq!((hinted.outcome, hinted.assisted), (Outcome::Lost, true));
    }

    #[test]
    fn evil_mode_gives_no_lucky_win() {
        assert_eq!(played(20, true, &[Move::Guess("20")]).report().outcome, Outcome::Begun);
    }

    #[test]
    fn a_repeated_guess_catches_the_liar_who_owns_up_at_the_end() {
        let mut round = dealt(Answerer { secret: 20, is_evil: false, lie_at: Some(1) });
        let replies = ["13", "13", "20"].map(|guess| round.guess(guess).unwrap().lines);
        assert_eq!(
            Vec::from_iter(replies.iter().flatten().map(Line::text)),
            [
                "Too high! Mine is below 13.",
                "Too low! Mine is above 13.",
                "Yes, 20!",
                "Congratulations! You found it in 3 guesses.",
                "The lie was answer 1: my number is not lower than 13."
            ]
        );
    }
}
