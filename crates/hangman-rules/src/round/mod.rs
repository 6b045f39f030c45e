//! A round in which the player guesses. `moves` change its `state`, which `view` and `report` read.

mod moves;
mod report;
mod state;
mod view;

use gamekit::{Command, Line, Move, Prompt, Refusal, Reply, Report, Review, Round, View};
pub(crate) use state::Guessing;
use text::t;

use crate::solver::{self, PlayerKnowledge};

impl Round for Guessing {
    fn heading(&self) -> String {
        self.setup.heading.clone()
    }

    fn view(&self) -> Option<View> {
        Some(View::of(self.board_view()))
    }

    fn introduction(&self) -> Vec<Line> {
        self.board_view().introduction()
    }

    fn prompt(&self) -> Prompt {
        let mut commands = ["hint", "solve", "help", "quit", "new"].map(Command::from);
        commands[1].text = t!(hangman_round_solve_argument);
        Prompt::key(t!(hangman_round_letter_prompt)).with_commands(commands)
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        self.answer(action)
    }

    fn report(&self) -> Report {
        self.record()
    }

    fn review(&self) -> Option<Review> {
        let (library, alphabet) = (&self.setup.library, &self.setup.alphabet);
        // A word that comes back for review may have outlived its list.
        let category = Some(self.secret.category.as_str())
            .filter(|&name| library.listed(&alphabet.language, Some(name)).next().is_some());
        let dictionary =
            if category.is_none() { library.dictionary(&alphabet.language) } else { "" };
        let knowledge = PlayerKnowledge {
            words: dictionary.lines().chain(library.listed(&alphabet.language, category)),
            category,
            had_clue: self.shows_clue() && !self.secret.entry.clue.is_empty(),
        };
        solver::review(&self.board, self.outcome(), alphabet, knowledge)
    }
}

#[cfg(test)]
mod tests {
    use gamekit::{Dice, Look, Outcome, Size};
    use lexicon::Entry;

    use super::*;
    use crate::PlayedWord;
    use crate::options::ClueRule;
    use crate::secret::Secret;
    use crate::setup::Setup;
    use crate::setup::tests::setup;

    fn played(clue_rule: ClueRule, moves: &[Move]) -> Guessing {
        let entry = Secret {
            entry: Entry::new("cat", "A cat purrs"),
            clue_rule,
            ..Secret::bare("cat", Default::default())
        };
        let mut round = Guessing::new(setup("food", 7), entry, 0);
        moves.iter().for_each(|&action| drop(round.play(action)));
        round
    }

    #[test]
    fn repeats_and_nonsense_cost_nothing() {
        let guesses = ["z", "z", "Z", "", "7", "🙂", "ab", "dog", "DOG", "a!"].map(Move::Guess);
        let round = played(ClueRule::Hint, &guesses);
        assert_eq!((round.board.lives_left(), round.report().guesses), (5, 2));
    }

    #[test]
    fn the_first_hint_is_the_clue_for_half_the_points_and_the_next_a_letter_for_a_life() {
        let round = played(ClueRule::Hint, &[Move::Hint]);
        assert_eq!(
            (round.clue().as_str(), round.board.lives_left(), round.outcome()),
            ("A *** purrs", 7, Outcome::Begun)
        );
        let report =
            played(ClueRule::Hint, &[Move::Hint, Move::Hint, Move::Command("solve", "CAT")])
                .report();
        assert_eq!(
            (report.points, report.guesses, PlayedWord::of(&report).unwrap().hinted),
            (Some(30), 1, true)
        );
        assert_eq!(report.grid, "💡💡🎯");
        assert_eq!(report.share, "Won with 6 of 7 lives left, with 2 hints");
    }

    #[test]
    fn a_clue_is_free_or_withheld_as_the_rule_says_and_always_shown_at_the_end() {
        assert_eq!(played(ClueRule::Always, &[Move::Guess("cat")]).report().points, Some(70));
        assert_eq!(played(ClueRule::Always, &[]).clue(), "A *** purrs");
        let never = played(ClueRule::Never, &[Move::Hint]);
        assert_eq!((never.clue().as_str(), never.board.lives_left()), ("", 6));
        assert_eq!(played(ClueRule::Never, &[Move::GiveUp]).clue(), "A cat purrs");
    }

    #[test]
    fn the_category_does_not_give_the_word_away_until_the_round_is_over() {
        let mut round = played(ClueRule::Always, &[]);
        round.secret.category = "Cats and dogs".into();
        assert_eq!(
            Vec::from_iter(round.introduction().iter().map(Line::text)),
            ["Category: *** and dogs", "Letters: 3", "Clue: A *** purrs"]
        );
        round.play(Move::Guess("z")).unwrap();
        assert_eq!((&*round.board_view().category, round.introduction()), ("*** and dogs", vec![]));
        round.play(Move::GiveUp).unwrap();
        assert_eq!(round.board_view().category, "Cats and dogs");
    }

    #[test]
    fn a_lesson_learns_the_lives_that_a_word_cost_and_shows_no_points() {
        let secret = Secret::bare("cat", Default::default());
        let mut round = Guessing::new(setup("food", 7), secret, None);
        let replies = ["z", "a", "dog", "cat"].map(|text| round.play(Move::Guess(text)));
        assert_eq!(PlayedWord::of(&round.report()).unwrap().misses, Some(2));
        let said = format!("{replies:?} {:?}", round.show(Look::Plain));
        assert!(said.contains("Congratulations") && !said.contains("oints"), "{said}");
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let causes =
            [("", "nothing"), ("7", "not a letter"), ("a!", "more than"), ("ab", "2 letters")];
        for (text, cause) in causes {
            let Refusal(said) = played(ClueRule::Hint, &[]).play(Move::Guess(text)).unwrap_err();
            assert!(said.contains(cause), "{text}");
        }
        let clue = |rule| played(rule, &[]).play(Move::Command("clue", "")).ok();
        assert_eq!(clue(ClueRule::Always), Some(Reply::default().say("Clue: A *** purrs")));
        assert_eq!(clue(ClueRule::Hint), None);
    }

    #[test]
    fn the_screen_shows_the_word_only_once_it_is_lost() {
        let misses = ["b", "d", "e", "f", "g", "h", "i"].map(Move::Guess);
        let shows_word = |round: &Guessing| {
            let lines = round.show(Look::Screen(Size { width: 76, height: 12 }));
            lines.iter().any(|line| line.text().contains("│ c ││ a ││ t │"))
        };
        let lost = played(ClueRule::Hint, &misses);
        assert!(shows_word(&lost) && !shows_word(&played(ClueRule::Hint, &misses[1..])));
        assert_eq!(lost.report().share, "Lost after 7 turns");
    }

    #[test]
    fn in_evil_mode_the_final_word_agrees_with_every_answer() {
        let mut dice = Dice::seeded(5);
        let keys = Vec::from_iter(('a'..='z').chain(['é', 'ß', 'œ']));
        for pack in ["food", "french", "german"] {
            let shared = setup(pack, 0);
            for _ in 0..25 {
                let lives = dice.roll(20) as u32;
                let adversary = shared.solver().borrow_mut().adversary(7, &mut dice).unwrap();
                let setup = || Setup { lives, ..shared.clone() };
                let mut evil = Guessing::evil(setup(), adversary, 0);
                let mut told = Vec::new();
                while !evil.outcome().is_over() {
                    let text = match dice.roll(12) {
                        1 => "?".into(),
                        2 => evil.board.word.text(),
                        _ => keys[dice.index(keys.len())].to_string(),
                    };
                    told.push((evil.play(Move::Guess(&text)), evil.show(Look::Plain), text));
                }
                let secret =
                    Secret::bare(&evil.board.word.text(), shared.alphabet.language.clone());
                let mut honest = Guessing::new(setup(), secret, 0);
                for (reply, shown, text) in told {
                    assert_eq!(honest.play(Move::Guess(&text)), reply);
                    assert_eq!(honest.show(Look::Plain), shown);
                }
            }
        }
    }
}
