//! A round in which the player guesses.

use std::rc::Rc;

use gamekit::wording::count;
use gamekit::{
    Cue, Line, Move, Outcome, Prompt, Refusal, Reply, Report, Review, Round, Tone, View, WordMet,
};
use lexicon::{Entry, Letter, Tile, Word, is_right_to_left, tidy};

use crate::board::{Board, NoHint, Turn};
use crate::flags::{ClueRule, USUAL_LIVES};
use crate::secret::Secret;
use crate::sheet::{Aid, Keyboard, Sheet, Slot};
use crate::solver::Adversary;
use crate::table::Table;

const POINTS_A_LIFE: u32 = 10;

pub(crate) struct Guessing {
    table: Table,
    secret: Secret,
    board: Board,
    /// In evil mode, who decides on the board's word before each turn.
    adversary: Option<Adversary>,
    points_before: u32,
    clue_bought: bool,
    given_up: bool,
}

impl Guessing {
    pub(crate) fn new(table: Table, secret: Secret, points_before: u32) -> Self {
        let board = Board::new(Word::new(&secret.entry.word, &table.alphabet), table.lives);
        Self {
            table,
            secret,
            board,
            adversary: None,
            points_before,
            clue_bought: false,
            given_up: false,
        }
    }

    pub(crate) fn evil(table: Table, adversary: Adversary, points_before: u32) -> Self {
        let secret = Secret::bare(&adversary.word().text(), table.alphabet.language.clone());
        Self { adversary: Some(adversary), ..Self::new(table, secret, points_before) }
    }

    fn outcome(&self) -> Outcome {
        let outcome = match self.board.outcome() {
            Outcome::Fresh if self.clue_bought => Outcome::Begun,
            outcome => outcome,
        };
        if self.given_up { outcome.given_up() } else { outcome }
    }

    fn points(&self) -> u32 {
        let full = if self.outcome() == Outcome::Won {
            self.board.lives_left() * POINTS_A_LIFE
        } else {
            0
        };
        if self.clue_bought { full / 2 } else { full }
    }

    /// The clue as far as it may be seen now; empty if not at all.
    fn clue(&self) -> String {
        match self.outcome().is_over() {
            true => self.secret.entry.clue.clone(),
            false if self.shows_clue() => self.secret.entry.masked_clue(&self.secret.language),
            false => String::new(),
        }
    }

    fn note(&self) -> &str {
        match self.outcome().is_over() {
            true => &self.secret.entry.note,
            false if self.shows_clue() => self.secret.entry.early_note(&self.secret.language),
            false => "",
        }
    }

    fn shows_clue(&self) -> bool {
        self.secret.clue_rule == ClueRule::Always || self.clue_bought
    }

    fn has_clue_for_sale(&self) -> bool {
        self.secret.clue_rule == ClueRule::Hint
            && !self.secret.entry.clue.is_empty()
            && !self.clue_bought
    }

    fn guess(&mut self, text: &str) -> Result<Reply, Refusal> {
        let text = tidy(text);
        if let Some(letter) = self.table.alphabet.letter(&text) {
            return self.guess_letter(letter);
        }
        let (typed, blanks) = (
            Word::new(&text, &self.table.alphabet).letters().count(),
            self.board.word.letters().count(),
        );
        let cause = match typed {
            _ if text == "?" => return self.hint(),
            _ if text.is_empty() => "You typed nothing.".into(),
            0 => "That is not a letter.".into(),
            _ if typed == blanks => return self.guess_word(&text),
            1 => "That is more than a letter.".into(),
            _ => format!("That has {typed} letters and the word has {blanks}."),
        };
        Err(format!("{cause} Try one letter, or /solve WORD.").into())
    }

    fn guess_letter(&mut self, letter: Letter) -> Result<Reply, Refusal> {
        if self.board.tried().any(|tried| *tried == letter) {
            return Err(format!("You already tried {letter}. Pick another.").into());
        }
        if !self.board.word.shares_script_with(&letter) {
            return Err(format!(
                "The word is not written in the script of {letter}. Check your keyboard."
            )
            .into());
        }
        if let Some(adversary) = &mut self.adversary {
            adversary.dodge(&letter, &mut self.table.solver().borrow_mut());
        }
        self.take_turn(Turn::Letter(letter.clone()));
        Ok(self.conclude(match self.board.word.places(&letter).as_slice() {
            [] => Reply::default()
                .say(Tone::Bad.line(format!("No {letter} in the word.")))
                .sound(Cue::Miss),
            places => Reply::default()
                .say(Tone::Good.line(format!("Yes, {}.", letter.whereabouts(places))))
                .sound(Cue::Hit),
        }))
    }

    fn guess_word(&mut self, text: &str) -> Result<Reply, Refusal> {
        let alphabet = Rc::clone(&self.table.alphabet);
        let attempt = Word::new(&tidy(text), &alphabet);
        if attempt.letters().next().is_none() {
            return Err("Type the whole word after the command, as in /solve fern.".into());
        }
        let shown = Line::from(attempt.text()).clipped(30).text();
        let is_meant = |word: &Word| Entry::new(word.text(), "").is_solved_by(text, &alphabet);
        if self.board.wrong_words().any(is_meant) {
            return Err(format!("You already tried \"{shown}\".").into());
        }
        if let Some(adversary) = &mut self.adversary {
            adversary.deny(is_meant);
            self.board.word = adversary.word();
        }
        let listed = self.adversary.is_none().then_some(&self.secret.entry);
        if listed
            .map_or_else(|| is_meant(&self.board.word), |entry| entry.is_solved_by(text, &alphabet))
        {
            self.take_turn(Turn::RightWord);
            return Ok(self.conclude(Reply::default()));
        }
        self.take_turn(Turn::WrongWord(attempt));
        Ok(self.conclude(
            Reply::default()
                .say(Tone::Bad.line(format!("No, it is not \"{shown}\".")))
                .sound(Cue::Miss),
        ))
    }

    fn hint(&mut self) -> Result<Reply, Refusal> {
        if self.has_clue_for_sale() {
            self.clue_bought = true;
            return Ok(Reply::default()
                .say("A clue, for half this round's points.")
                .narrate(format!("Clue: {}", self.clue())));
        }
        let letter = self.board.hint().map_err(|why| match why {
            NoHint::LastLife => "A hint would take your last life. You can do it!",
            NoHint::LastLetter => "Only one letter is left, and that one is yours to find.",
        })?;
        self.adversary.iter_mut().for_each(|adversary| adversary.concede(&letter));
        self.take_turn(Turn::Hint(letter.clone()));
        let told = letter.whereabouts(&self.board.word.places(&letter));
        Ok(Reply::default().say(Tone::Tip.line(format!("For one life: {told}."))).sound(Cue::Hit))
    }

    fn take_turn(&mut self, turn: Turn) {
        if let Some(adversary) = &self.adversary {
            self.board.word = adversary.word();
        }
        self.board.turns.push(turn);
    }

    /// Adds the end of the round to `reply`, if that has come.
    fn conclude(&self, reply: Reply) -> Reply {
        let word = self.board.word.text();
        match self.outcome() {
            Outcome::Won => {
                let praise = Tone::Good.line(format!("Congratulations! It is {word}."));
                reply
                    .say(praise.with(Tone::Plain, format!(" +{} points", self.points())))
                    .sound(Cue::Win)
            }
            Outcome::Lost | Outcome::Skipped => {
                let lead = if self.given_up { "" } else { "Game over. " };
                reply.say(Tone::Strong.line(format!("{lead}The word was {word}."))).sound(Cue::Loss)
            }
            _ => reply,
        }
    }

    fn share(&self) -> String {
        let hints = self.hints();
        let help = if hints > 0 {
            format!(", with {}", count(hints, "hint", "hints"))
        } else {
            String::new()
        };
        match (self.outcome(), self.board.lives_left()) {
            (Outcome::Won, left) => {
                format!("Won with {left} of {} lives left{help}", self.board.lives)
            }
            (_, 0) => {
                format!("Lost after {}{help}", count(self.board.turns.len(), "turn", "turns"))
            }
            _ => "Left unfinished".into(),
        }
    }

    /// A symbol for each turn, with no word of which letter it was or how many places it filled.
    fn grid(&self) -> String {
        let symbol = |turn: &Turn| match turn {
            Turn::Letter(letter) if self.board.is_hit(letter) => '🟩',
            Turn::Letter(_) | Turn::WrongWord(_) => '❌',
            Turn::Hint(_) => '💡',
            Turn::RightWord => '🎯',
        };
        self.clue_bought
            .then_some('💡')
            .into_iter()
            .chain(self.board.turns.iter().map(symbol))
            .collect()
    }

    fn hints(&self) -> usize {
        usize::from(self.clue_bought)
            + self.board.turns.iter().filter(|turn| matches!(turn, Turn::Hint(_))).count()
    }
}

impl Round for Guessing {
    fn heading(&self) -> String {
        self.table.heading.clone()
    }

    fn view(&self) -> Option<View> {
        let (board, outcome) = (&self.board, self.outcome());
        let slot = |tile: &Rc<Tile>| match tile.text.clone() {
            text if text == " " => Slot::Space,
            text if board.is_shown(tile) => Slot::Shown(text),
            text if outcome.is_over() => Slot::Missed(text),
            _ => Slot::Blank,
        };
        let is_a_to_z = self.secret.language.is_english()
            && board.word.keys().all(|key| key.to_string().is_ascii());
        let sheet = Sheet {
            art: self.table.art,
            slots: board.word.tiles.iter().map(slot).collect(),
            slot_width: board
                .word
                .tiles
                .iter()
                .map(|tile| Line::from(&tile.text).width())
                .fold(1, usize::max),
            lang: self.secret.language.to_string(),
            is_right_to_left: is_right_to_left(&board.word.text()),
            tried: board.tried().map(|letter| (letter.to_string(), board.is_hit(letter))).collect(),
            lives: board.lives,
            lives_left: board.lives_left(),
            outcome,
            category: self.secret.category.clone(),
            clue: self.clue(),
            note: self.note().into(),
            points: Some(self.points_before.saturating_add(self.points())),
            advice: if self.has_clue_for_sale() { "Stuck? Press ? for a clue." } else { "" },
            aid: if is_a_to_z && !outcome.is_over() { Aid::Alphabet } else { Aid::None },
            asked: None,
            keyboard: Some(Keyboard { table: self.table.clone(), board: board.clone() }),
        };
        Some(View::of(sheet))
    }

    fn prompt(&self) -> Prompt {
        Prompt::key("Your letter").with_keys("? hint  /solve WORD  /help  /quit  /new")
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        match action {
            Move::Guess(text) => self.guess(text),
            Move::Hint => self.hint(),
            Move::GiveUp => {
                self.given_up = true;
                Ok(self.conclude(Reply::default()))
            }
            Move::Command("solve", text) => self.guess_word(text),
            Move::Command("clue", _) if self.clue().is_empty() => {
                Err("No clue is on show. Try /hint.".into())
            }
            Move::Command("clue", _) => Ok(Reply::default().say(format!("Clue: {}", self.clue()))),
            Move::Command(name, _) => Err(Refusal::unknown_command(name)),
        }
    }

    fn report(&self) -> Report {
        let Secret { entry, language, category, .. } = &self.secret;
        let mut word =
            WordMet::new(&self.board.word.text(), &entry.clue, &language.to_string(), category);
        word.hinted = self.hints() > 0;
        let guesses = self.board.turns.iter().filter(|turn| !matches!(turn, Turn::Hint(_))).count();
        let mut report = Report::new(self.outcome(), guesses as u32);
        report.custom = self.board.lives != USUAL_LIVES;
        report.points = Some(self.points());
        report.share = self.share();
        report.grid = self.grid();
        report.word = Some(word);
        report
    }

    fn review(&self) -> Option<Review> {
        self.table.solver().borrow_mut().review(&self.board, self.outcome())
    }
}

#[cfg(test)]
mod tests {
    use gamekit::{Dice, Look, Size};

    use super::*;
    use crate::table::tests::table;

    fn played(clue_rule: ClueRule, moves: &[Move]) -> Guessing {
        let entry = Secret {
            entry: Entry::new("cat", "A cat purrs"),
            clue_rule,
            ..Secret::bare("cat", Default::default())
        };
        let mut round = Guessing::new(table(&["--pack=food"], 7), entry, 0);
        moves.iter().for_each(|&action| drop(round.play(action)));
        round
    }

    #[test]
    fn repeats_and_nonsense_cost_nothing() {
        let round = played(
            ClueRule::Hint,
            &["z", "z", "Z", "", "7", "🙂", "ab", "dog", "DOG", "a!"].map(Move::Guess),
        );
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
            (report.points, report.guesses, report.word.unwrap().hinted),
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
    fn a_refusal_names_its_cause() {
        let causes =
            [("", "nothing"), ("7", "not a letter"), ("a!", "more than"), ("ab", "2 letters")];
        for (text, cause) in causes {
            assert!(
                played(ClueRule::Hint, &[]).guess(text).unwrap_err().0.contains(cause),
                "{text}"
            );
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
        for args in [["--pack=food"], ["--pack=french"], ["--pack=german"]] {
            let shared = table(&args, 0);
            for _ in 0..25 {
                let lives = dice.roll(20) as u32;
                let adversary = shared.solver().borrow_mut().adversary(7, &mut dice).unwrap();
                let table = || Table { lives, ..shared.clone() };
                let mut evil = Guessing::evil(table(), adversary, 0);
                let mut told = Vec::new();
                while !evil.outcome().is_over() {
                    let text = match dice.roll(12) {
                        1 => "?".into(),
                        2 => evil.board.word.text(),
                        _ => "abcdefghijklmnopqrstuvwxyzéßœ"
                            .chars()
                            .nth(dice.index(29))
                            .unwrap()
                            .to_string(),
                    };
                    told.push((evil.play(Move::Guess(&text)), evil.show(Look::Plain), text));
                }
                let mut honest = Guessing::new(
                    table(),
                    Secret::bare(&evil.board.word.text(), shared.alphabet.language.clone()),
                    0,
                );
                for (reply, shown, text) in told {
                    assert_eq!(
                        (honest.play(Move::Guess(&text)), honest.show(Look::Plain)),
                        (reply, shown)
                    );
                }
            }
        }
    }
}
