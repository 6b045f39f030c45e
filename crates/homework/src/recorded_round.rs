//! A round of hangman that is saved move by move, so that leaving it gives no life back.

use std::cell::RefCell;
use std::rc::Rc;

use gamekit::{Move, Prompt, Refusal, Reply, Report, Review, Round, View};
use study::{Ask, Dealer};

use super::pupil_record::PupilRecord;

const HINT: &str = "/hint";

struct RecordedRound {
    round: Box<dyn Round>,
    word: String,
    record: Rc<RefCell<PupilRecord>>,
}

/// The rounds of `dealer`, saved in `record` wherever they decide a word's mark.
pub(super) fn saving_moves(dealer: Dealer, record: Rc<RefCell<PupilRecord>>) -> Dealer {
    let go = record.borrow().go();
    Rc::new(move |term| {
        let (mut round, word, saved) = (dealer(term)?, term.entry.word.clone(), record.borrow());
        // The term may have lost its note, and the end of a long clue.
        let mut answered = saved.answers.iter().map(|first| &saved.homework.entries()[first.index]);
        let is_answered =
            answered.any(|entry| entry.word == word && entry.clue.starts_with(&term.entry.clue));
        let is_marked = saved.homework.options().ask == Some(Ask::Hangman) && saved.go() == go;
        if !is_marked || is_answered {
            return Ok(round);
        }
        for line in saved.moves_at(&word) {
            let action = match line.strip_prefix('/').and_then(|command| command.split_once(' ')) {
                Some((name, text)) => Move::Command(name, text),
                None if line == HINT => Move::Hint,
                None => Move::Guess(&line),
            };
            // Two windows may have saved the same move.
            let _ = round.play(action);
        }
        // Only moves from two windows can have ended it, and then it has no mark yet.
        let round = if round.report().outcome.is_over() { dealer(term)? } else { round };
        Ok(Box::new(RecordedRound { round, word, record: Rc::clone(&record) }))
    })
}

impl Round for RecordedRound {
    fn heading(&self) -> String {
        self.round.heading()
    }

    fn view(&self) -> Option<View> {
        self.round.view()
    }

    fn prompt(&self) -> Prompt {
        self.round.prompt()
    }

    fn play(&mut self, action: Move) -> Result<Reply, Refusal> {
        let reply = self.round.play(action)?;
        let line = match action {
            // The last move is saved as the word's answer.
            _ if self.round.report().outcome.is_over() => return Ok(reply),
            Move::Guess(text) => text.into(),
            Move::Command(name, text) => format!("/{name} {text}"),
            Move::Hint | Move::GiveUp => HINT.into(),
        };
        self.record.borrow_mut().save_move(&self.word, line);
        Ok(reply)
    }

    fn report(&self) -> Report {
        self.round.report()
    }

    fn review(&self) -> Option<Review> {
        self.round.review()
    }
}
