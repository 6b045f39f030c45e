//! A round in which the computer guesses.

use std::cell::RefCell;
use std::marker::PhantomData;

use super::keeper::Keeper;
use super::liar::Oracle;
use super::scale::{claim, direction};
use super::{Answer, Puzzle, Recap, Scale, Search, coach, facts, sight};
use crate::wording::{count, list};
use crate::{Cue, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Tone, View};

pub(super) struct Backward<S> {
    puzzle: Puzzle,
    search: Search,
    /// Answers for a player who only watches.
    keeper: Keeper,
    /// Where guessing starts when there are no hints, so that it cannot be foreseen.
    start: u64,
    recap: Recap,
    oracle: RefCell<Oracle>,
    outcome: Outcome,
    scale: PhantomData<S>,
}

impl<S: Scale> Backward<S> {
    pub(super) fn new(
        puzzle: Puzzle,
        search: Search,
        keeper: Keeper,
        start: u64,
        recap: Recap,
    ) -> Self {
        let (oracle, outcome) = Default::default();
        Self { puzzle, search, keeper, start, recap, oracle, outcome, scale: PhantomData }
    }

    fn guess(&self) -> u64 {
        coach::best_guess(&self.search, self.start, &mut self.oracle.borrow_mut())
    }

    fn found(&self) -> Option<u64> {
        self.search.is_found().then(|| self.search.span().0)
    }

    fn options(&self) -> String {
        match self.search.limits.hints {
            true => format!("yes, {}, {}", direction::<S>(0), direction::<S>(1)),
            false => "yes, no".into(),
        }
    }

    fn parse(&self, text: &str) -> Result<Answer, Refusal> {
        let text = text.to_lowercase();
        let hints = self.search.limits.hints;
        let [below, above] = S::DIRECTIONS.map(|words| hints && words.contains(&text.as_str()));
        match text.as_str() {
            "y" | "yes" | "right" | "correct" | "=" => Ok(Answer::Right),
            "n" | "no" | "wrong" if !hints => Ok(Answer::Wrong),
            _ if below => Ok(Answer::High),
            _ if above => Ok(Answer::Low),
            _ => Err(format!("Please answer with one of: {}.", self.options()).into()),
        }
    }

    /// Refuses an answer that would leave no candidate, and names what it clashes with.
    fn check(&self, guess: u64, answer: Answer) -> Result<(), Refusal> {
        if self.search.has_liar {
            return self.check_for_second_lie(guess, answer);
        }
        let (low, high) = self.search.span();
        let opposite = match answer {
            Answer::Low if guess == high => Answer::High,
            Answer::High if guess == low => Answer::Low,
            Answer::Wrong if self.search.candidates() == 1 => Answer::Wrong,
            _ => return Ok(()),
        };
        let clash = match self.search.turns.iter().rfind(|&&(_, earlier)| earlier == opposite) {
            Some(_) if answer == Answer::Wrong => "you said no to all the others".into(),
            Some(&(other, earlier)) => format!("you said it is {}", claim::<S>(other, earlier)),
            None => format!("the range is {} to {}", S::name(1), S::name(self.search.limits.top)),
        };
        let claim = claim::<S>(guess, answer);
        Err(format!("\"{claim}\" cannot be true, since {clash}. Answer again, or /undo.").into())
    }

    fn check_for_second_lie(&self, guess: u64, answer: Answer) -> Result<(), Refusal> {
        let mut clash = self.search.after(guess, answer);
        if clash.candidates() > 0 {
            return Ok(());
        }
        // Only the answers without which something would still be left are worth naming.
        for turn in (0..self.search.turns.len()).rev() {
            let dropped = clash.turns.remove(turn);
            if clash.candidates() > 0 {
                clash.turns.insert(turn, dropped);
            }
        }
        let claims = clash.turns.iter().map(|&(guess, answer)| claim::<S>(guess, answer));
        let (noun, first, last) = (S::NOUN, S::name(1), S::name(self.search.limits.top));
        Err(format!(
            "That cannot be true, even with one lie: no {noun} from {first} to {last} fits {}. \
            Answer again, or /undo.",
            list(claims.map(|claim| format!("\"{claim}\"")), "and")
        )
        .into())
    }

    fn answer(&mut self, text: &str) -> Result<Reply, Refusal> {
        let guess = self.guess();
        let answer = match self.puzzle.secret {
            Some(_) => self.keeper.answer(&self.search, guess),
            None => self.parse(text)?,
        };
        self.check(guess, answer)?;
        self.search.turns.push((guess, answer));
        let doubt = if self.search.has_liar && answer != Answer::Right { "you say " } else { "" };
        let (name, noun, claim) = (S::name(guess), S::NOUN, claim::<S>(guess, answer));
        let reply =
            Reply::default().say(format!("I guessed {name}: {doubt}your {noun} is {claim}."));
        Ok(if answer == Answer::Right {
            let guesses = count(self.search.guesses(), "guess", "guesses");
            let reply = reply.say(Tone::Good.line(format!("Got it in {guesses}!"))).sound(Cue::Win);
            self.end(Outcome::Won);
            facts::confession::<S>(&self.search, guess, "your").into_iter().fold(reply, Reply::say)
        } else if self.search.tries_left() == 0 {
            self.end(Outcome::Lost);
            reply.say(Tone::Strong.line("I have no tries left. You beat me!")).sound(Cue::Loss)
        } else {
            reply.sound(Cue::Miss)
        })
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = outcome;
        self.recap.keep(&self.search, self.found());
    }

    fn undo(&mut self) -> Result<Reply, Refusal> {
        let (guess, answer) = self.search.turns.pop().ok_or("There is no answer to take back.")?;
        Ok(Reply::default().say(format!("Taken back: \"{}\".", claim::<S>(guess, answer))))
    }
}

impl<S: Scale> Round for Backward<S> {
    fn heading(&self) -> String {
        self.puzzle.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let asked = (!self.outcome.is_over()).then(|| self.guess());
        Some(sight::view::<S>(&self.search, self.found(), asked, self.outcome, &self.recap))
    }

    fn prompt(&self) -> Prompt {
        if self.puzzle.secret.is_some() {
            return Prompt::watching();
        }
        let question = format!("Is it {}? ({})", S::name(self.guess()), self.options());
        Prompt::line(question)
            .with_answers(self.options().split(", "))
            .with_commands(["undo", "new", "help", "quit"])
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.answer(text),
            Move::Hint => Err("No hints here: you are the one who knows!".into()),
            Move::GiveUp => {
                self.end(Outcome::Skipped);
                Ok(Reply::default().say("Very well, let us start afresh."))
            }
            Move::Command("undo", _) => self.undo(),
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        let secret = S::name(self.search.span().0);
        Report {
            custom: self.puzzle.custom,
            level: self.puzzle.level,
            secret,
            ..Report::new(self.outcome, self.search.guesses())
        }
    }

    fn review(&self) -> Option<Review> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::{Limits, Numbers};

    fn round(top: u64, hints: bool, secret: Option<u64>) -> Backward<Numbers> {
        let limits = Limits { top, tries: 4, hints };
        let keeper = Keeper { secret: secret.unwrap_or(1), is_evil: false, lie_at: None };
        let puzzle = Puzzle::new(String::new(), limits, secret);
        Backward::new(puzzle, Search::new(limits), keeper, 2, Recap::default())
    }

    fn with_liar(top: u64) -> Backward<Numbers> {
        let search = Search::new(Limits { top, tries: 6, hints: true }).with_liar(true);
        Backward { search, ..round(top, true, None) }
    }

    fn refusal(mut round: Backward<Numbers>, answers: &[&str]) -> String {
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
            let mut player = Keeper { secret, is_evil: false, lie_at: Some(lie_at) };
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
