//! A round in which the computer guesses.

use std::cell::RefCell;

use text::t;

use super::liar::LiarSolver;
use super::{Answer, Answerer, Puzzle, Recap, Search, coach, sentences, view};
use crate::{Cue, Guesser, Move, Outcome, Prompt, Refusal, Reply, Report, Round, Tone, View};

pub(super) struct Answering {
    puzzle: Puzzle,
    search: Search,
    /// Answers for a player who only watches.
    answerer: Answerer,
    /// Where guessing starts when there are no hints, so that it cannot be foreseen.
    start: u64,
    recap: Recap,
    solver: RefCell<LiarSolver>,
    outcome: Outcome,
}

impl Answering {
    pub(super) fn new(
        puzzle: Puzzle,
        search: Search,
        answerer: Answerer,
        start: u64,
        recap: Recap,
    ) -> Self {
        let (solver, outcome) = Default::default();
        Self { puzzle, search, answerer, start, recap, solver, outcome }
    }

    fn guess(&self) -> u64 {
        coach::best_guess(&self.search, self.start, &mut self.solver.borrow_mut())
    }

    fn found(&self) -> Option<u64> {
        self.search.is_found().then(|| self.search.span().0)
    }

    /// The answers that this round takes, each with the words for it. The first word is offered.
    fn answer_words(&self) -> impl Iterator<Item = (Answer, Vec<String>)> {
        let misses: &[_] =
            if self.search.limits.hints { &[Answer::High, Answer::Low] } else { &[Answer::Wrong] };
        [Answer::Right].iter().chain(misses).map(|&answer| {
            let words = t!(range_answer_words, noun = self.search.scale.noun, answer);
            (answer, words.split(", ").map(String::from).collect())
        })
    }

    fn offered(&self) -> Vec<String> {
        self.answer_words().filter_map(|(_, words)| words.into_iter().next()).collect()
    }

    fn parse(&self, text: &str) -> Result<Answer, String> {
        let meant = self.answer_words().find(|(_, words)| words.contains(&text.to_lowercase()));
        let refusal = || t!(range_unknown_answer, answers = text::list(self.offered()));
        Ok(meant.ok_or_else(refusal)?.0)
    }

    fn quoted(&self, (guess, answer): (u64, Answer)) -> String {
        let (noun, guess) = (self.search.scale.noun, self.search.name(guess));
        t!(range_quoted_answer, noun, answer, guess)
    }

    /// If an answer would leave no candidate, a sentence that names what it clashes with.
    fn clash(&self, guess: u64, answer: Answer) -> Option<String> {
        let (search, noun) = (&self.search, self.search.scale.noun);
        let mut after = search.after(guess, answer);
        if after.candidates() > 0 {
            return None;
        }
        let (first, last) = (search.name(1), search.name(search.limits.top));
        if search.has_liar {
            // An answer is named only if leaving it out would leave a candidate.
            for turn in (0..search.turns.len()).rev() {
                let dropped = after.turns.remove(turn);
                if after.candidates() > 0 {
                    after.turns.insert(turn, dropped);
                }
            }
            let quoted = text::list_and(after.turns.iter().map(|&turn| self.quoted(turn)));
            return Some(t!(range_second_lie, noun, first, last, quoted));
        }
        let opposite = match answer {
            Answer::Low => Answer::High,
            Answer::High => Answer::Low,
            same => same,
        };
        let quoted = self.quoted((guess, answer));
        Some(match search.turns.iter().rfind(|&&(_, earlier)| earlier == opposite) {
            Some(&(guess, answer)) => {
                t!(range_clash_with_answer, quoted, noun, answer, guess = search.name(guess))
            }
            None => t!(range_clash_with_range, quoted, first, last),
        })
    }

    fn answer(&mut self, text: &str) -> Result<Reply, Refusal> {
        let value = self.guess();
        let answer = match self.puzzle.secret {
            Some(_) => self.answerer.answer(&self.search, value),
            None => self.parse(text)?,
        };
        if let Some(clash) = self.clash(value, answer) {
            return Err(text::sentences([clash, t!(range_answer_again)]).into());
        }
        self.search.turns.push((value, answer));
        let (noun, guess) = (self.search.scale.noun, self.search.name(value));
        let reply = Reply::default().say(match self.search.has_liar && answer != Answer::Right {
            true => t!(range_i_guessed_doubting, noun, answer, guess),
            false => t!(range_i_guessed, noun, answer, guess),
        });
        Ok(if answer == Answer::Right {
            self.end(Outcome::Won);
            let won = Tone::Good.line(t!(range_i_won, count = self.search.guesses()));
            let lie = sentences::lie(&self.search, value, Guesser::Computer);
            lie.into_iter().fold(reply.say(won).sound(Cue::Win), Reply::say)
        } else if self.search.tries_left() == 0 {
            self.end(Outcome::Lost);
            reply.say(Tone::Strong.line(t!(range_i_lost))).sound(Cue::Loss)
        } else {
            reply.sound(Cue::Miss)
        })
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.recap.keep(&self.search, self.found());
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let turn = self.search.turns.pop().ok_or_else(|| t!(range_nothing_to_undo))?;
        Ok(Reply::default().say(t!(range_taken_back, quoted = self.quoted(turn))))
    }
}

impl Round for Answering {
    fn heading(&self) -> String {
        self.puzzle.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let asked = (!self.outcome.is_over()).then(|| self.guess());
        Some(view::of(&self.search, self.found(), asked, self.outcome, &self.recap))
    }

    fn prompt(&self) -> Prompt {
        if self.puzzle.secret.is_some() {
            return Prompt::watching();
        }
        let (guess, offered) = (self.search.name(self.guess()), self.offered());
        Prompt::line(t!(range_is_it, guess, answers = text::list(&offered)))
            .with_answers(offered)
            .with_commands(["undo", "new", "help", "quit"])
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.answer(text),
            Move::Hint => Err(t!(range_no_hints_in_reverse).into()),
            Move::GiveUp => {
                self.end(Outcome::Skipped);
                Ok(Reply::default().say(t!(range_start_afresh)))
            }
            Move::Command("undo", _) => self.undo(),
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        Report {
            custom: self.puzzle.custom,
            level: self.puzzle.level,
            secret: self.search.name(self.search.span().0),
            ..Report::new(self.outcome, self.search.guesses())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::Limits;

    fn round(top: u64, hints: bool, secret: Option<u64>) -> Answering {
        let limits = Limits { top, tries: 4, hints };
        let answerer = Answerer { secret: secret.unwrap_or(1), is_evil: false, lie_at: None };
        let puzzle = Puzzle::new(String::new(), limits, secret);
        Answering::new(puzzle, Search::new(limits), answerer, 2, Recap::default())
    }

    fn with_liar(top: u64) -> Answering {
        let search = Search::new(Limits { top, tries: 6, hints: true }).with_liar(true);
        Answering { search, ..round(top, true, None) }
    }

    fn refusal(mut round: Answering, answers: &[&str]) -> String {
        answers.iter().find_map(|text| round.play(Move::Guess(text)).err()).unwrap().0
    }

    #[test]
    fn answers_that_cannot_all_be_true_are_named() {
        let said = refusal(round(10, true, None), &["higher", "l", "too high"]);
        assert!(
            said.contains("\"lower than 6\" cannot be true, since you said it is higher than 5"),
            "{said}"
        );
        assert!(refusal(round(3, true, None), &["h", "h"]).contains("the range is 1 to 3"));
        assert!(refusal(round(2, false, None), &["no", "no"]).contains("no to all the others"));
        assert!(refusal(round(9, false, None), &["higher"]).contains("yes, no"));
        assert!(refusal(round(9, true, None), &["no"]).contains("yes, lower, higher"));
    }

    #[test]
    fn a_second_lie_is_refused_with_the_answers_that_show_it() {
        let said = refusal(with_liar(10), &["h"; 6]);
        assert!(said.contains("1 to 10 fits \"higher than 9\" and \"higher than 10\"."), "{said}");
    }

    #[test]
    fn the_computer_wins_whenever_the_player_lies_and_names_the_lie() {
        for (secret, lie_at) in (1..=10).flat_map(|secret| (1..=6).map(move |at| (secret, at))) {
            let mut round = with_liar(10);
            let mut player = Answerer { secret, is_evil: false, lie_at: Some(lie_at) };
            let mut reply = Reply::default();
            while !round.outcome.is_over() {
                let answer = player.answer(&round.search, round.guess());
                reply = round.answer(["yes", "higher", "lower"][answer as usize]).unwrap();
            }
            let lie = format!("The lie was answer {lie_at}: your number is not");
            let expected = if lie_at < round.search.guesses() { &lie } else { "There was no lie" };
            assert_eq!(round.found(), Some(secret));
            assert!(reply.lines[2].text().starts_with(expected), "{reply:?}");
        }
    }

    #[test]
    fn undo_asks_the_same_question_again() {
        let mut round = round(10, true, None);
        let first = round.prompt();
        round.play(Move::Guess("h")).unwrap();
        assert_ne!(round.prompt(), first);
        round.play(Move::Command("undo", "")).unwrap();
        assert_eq!(round.prompt(), first);
        assert!(round.play(Move::Command("undo", "")).is_err());
    }

    #[test]
    fn the_computer_finds_as_many_secrets_as_best_play_can() {
        for (top, hints, expected) in [(15, true, 15), (20, true, 15), (10, false, 4)] {
            let wins = |&secret: &u64| {
                let mut round = round(top, hints, Some(secret));
                while !round.outcome.is_over() {
                    round.play(Move::Guess("")).unwrap();
                }
                round.outcome == Outcome::Won && round.report().secret == secret.to_string()
            };
            assert_eq!((1..=top).filter(wins).count(), expected);
        }
    }
}
