//! A round of hangman that is saved move by move, so that leaving it gives no life back.

use std::cell::RefCell;
use std::rc::Rc;

use gamekit::{Move, Prompt, Refusal, Reply, Report, Review, Round, View};

use super::diary::Diary;
use study::{Ask, Dealer};

const HINT: &str = "/hint";

struct KeptRound {
    round: Box<dyn Round>,
    word: String,
    diary: Rc<RefCell<Diary>>,
}

/// The rounds of `dealer`, kept in `diary` wherever they decide a word's mark.
pub(super) fn keeping(dealer: Dealer, diary: Rc<RefCell<Diary>>) -> Dealer {
    let go = diary.borrow().go();
    Rc::new(move |term| {
        let (mut round, word, kept) = (dealer(term)?, term.entry.word.clone(), diary.borrow());
        // The term may have lost its note, and the end of a long clue.
        let mut answered =
            kept.answers().iter().map(|first| &kept.homework().entries()[first.index]);
        let is_answered =
            answered.any(|entry| entry.word == word && entry.clue.starts_with(&term.entry.clue));
        if kept.homework().drill().ask != Some(Ask::Hangman) || kept.go() != go || is_answered {
            return Ok(round);
        }
        for line in kept.moves_at(&word) {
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
        Ok(Box::new(KeptRound { round, word, diary: Rc::clone(&diary) }))
    })
}

impl Round for KeptRound {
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
        self.diary.borrow_mut().note_move(&self.word, line);
        Ok(reply)
    }

    fn report(&self) -> Report {
        self.round.report()
    }

    fn review(&self) -> Option<Review> {
        self.round.review()
    }
}
