//! How a lesson asks, and what it learns of each word.

use std::rc::Rc;

use clap::{Args, ValueEnum};
use gamekit::{Line, Refusal, Round};
use lexicon::Marking;
use serde::{Deserialize, Serialize};

use crate::term::Term;

/// Makes a round of hangman of a word.
pub type Dealer = Rc<dyn Fn(&Term) -> Result<Box<dyn Round>, Refusal>>;

/// A way to ask for a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Ask {
    /// From its clue
    Recall,
    /// From its sound, or after a look at it
    Spell,
    /// As a round of hangman
    Hangman,
}

/// How a lesson asks and marks.
#[derive(Args, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LessonOptions {
    /// How to ask [default: recall, or spell for a word with no clue]
    #[arg(long, value_name = "HOW", ignore_case = true)]
    pub ask: Option<Ask>,
    /// Ask every word once, shuffled, with no hints and with verdicts only at the end
    #[arg(long)]
    pub test: bool,
    /// Make capitals count, and nearly right wrong
    #[arg(long)]
    pub strict: bool,
}

impl LessonOptions {
    pub(super) fn ask(self, term: &Term) -> Ask {
        match self.ask.unwrap_or(Ask::Recall) {
            Ask::Recall if term.entry.clue.is_empty() => Ask::Spell,
            ask => ask,
        }
    }

    pub(super) fn marking(self) -> Marking {
        if self.strict { Marking::Strict } else { Marking::Ordinary }
    }

    /// What `/help` lists.
    pub fn commands(self, is_trusting: bool) -> Vec<gamekit::Command> {
        let command = |&(name, text): &(_, &str)| gamekit::Command::new(name, text.into());
        self.command_table(is_trusting).iter().map(command).collect()
    }

    fn command_table(self, is_trusting: bool) -> &'static [(&'static str, &'static str)] {
        const COMMANDS: [(&str, &str); 9] = [
            ("right", "says that your answer is right too, now and in future."),
            ("typo", "says that you knew it, and a finger slipped."),
            ("forget", "takes the word out of your schedule."),
            ("hint", "turns the word into a round of hangman."),
            ("new", "gives the word up."),
            ("say", "says the word again."),
            ("look", "shows a word that you cannot hear."),
            ("help", "shows this again."),
            ("quit", "leaves, as does Ctrl-D. No answer is lost."),
        ];
        const HANGMAN: [(&str, &str); 4] = [
            ("hint", "shows a letter, and the word then counts as missed."),
            COMMANDS[4],
            COMMANDS[7],
            COMMANDS[8],
        ];
        if self.ask == Some(Ask::Hangman) && !is_trusting {
            return &HANGMAN[usize::from(self.test)..];
        }
        &COMMANDS[if is_trusting { 0 } else { 3 + usize::from(self.test) }..]
    }

    /// What the learner does with each word.
    pub fn task(self) -> &'static str {
        match self.ask {
            Some(Ask::Hangman) => "Find each word, one letter at a time.",
            Some(Ask::Spell) => "Hear or see each word, and then type it.",
            Some(Ask::Recall) | None => "Type each word from memory.",
        }
    }

    /// What counts, if marking is strict.
    pub fn strictness(self) -> Option<&'static str> {
        self.strict.then_some(match self.ask {
            Some(Ask::Hangman) => "Accents count, so e does not reveal é.",
            _ => "Capitals, accents and articles all count.",
        })
    }
}

/// How to take a lesson, for the welcome and `/help`.
pub(super) fn rules(drill: LessonOptions) -> Vec<Line> {
    let rules = match drill.test {
        true => ["A test: each word comes once.", "You get the verdicts at the end."],
        false => [
            drill.task(),
            "A word that you miss comes back until you have it. One that you know rests for \
             longer each time.",
        ],
    };
    rules.into_iter().chain(drill.strictness()).map(Line::from).collect()
}

/// The verdict on an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// It counts toward the score.
    Right,
    /// Only accents or the article were amiss.
    Nearly,
    /// Wrong, hinted or given up.
    Wrong,
}

/// A word's first answer in a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    /// The word's place among the lesson's.
    pub index: usize,
    /// The verdict.
    pub mark: Mark,
    /// Empty if the word was given up, hinted or played as hangman.
    pub typed: String,
    /// It is right because the learner said so.
    pub overruled: bool,
}
