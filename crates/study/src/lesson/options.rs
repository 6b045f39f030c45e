//! How a lesson asks and marks, and how it tells the learner so.

use gamekit::Command;
use lexicon::Marking;
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

/// A way to ask for a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct LessonOptions {
    /// With none, from its clue; or if it has no clue, as for [`Ask::Spell`].
    pub ask: Option<Ask>,
    /// Ask every word once, shuffled, with no hints and with verdicts only at the end
    pub test: bool,
    /// Make capitals count, and nearly right wrong
    pub strict: bool,
    /// Teach each new word before asking it
    #[serde(rename = "learn")]
    pub teach: bool,
}

impl LessonOptions {
    /// What `/help` lists. A learner who `can_overrule` has `/right`, `/typo` and `/forget` too.
    pub fn commands(self, can_overrule: bool) -> Vec<Command> {
        let is_hangman = self.ask == Some(Ask::Hangman);
        let is_typed = !is_hangman;
        let all = [
            (self.teach, "know", t!(lesson_help_know)),
            (is_typed && can_overrule, "right", t!(lesson_help_right)),
            (is_typed && can_overrule, "typo", t!(lesson_help_typo)),
            (is_typed && can_overrule, "forget", t!(lesson_help_forget)),
            (is_typed && !self.test, "hint", t!(lesson_help_hint)),
            (is_hangman, "solve", t!(lesson_help_solve)),
            (is_hangman, "clue", t!(lesson_help_clue)),
            (is_hangman && !self.test, "hint", t!(lesson_help_letter)),
            (true, "new", t!(lesson_help_new)),
            (is_typed, "say", t!(lesson_help_say)),
            (is_typed, "look", t!(lesson_help_look)),
            (is_typed && !self.test, "mute", t!(lesson_help_mute)),
            (true, "help", t!(lesson_help_help)),
            (true, "quit", t!(lesson_help_quit)),
        ];
        offered(all).collect()
    }

    /// What the learner does with each word.
    pub fn task(self) -> String {
        match self.ask {
            _ if self.teach => t!(lesson_task_learn),
            Some(Ask::Hangman) => t!(lesson_task_hangman),
            Some(Ask::Spell) => t!(lesson_task_spell),
            Some(Ask::Recall) | None => t!(lesson_task_recall),
        }
    }

    /// What counts, if marking is strict.
    pub fn strictness(self) -> Option<String> {
        self.strict.then(|| match self.ask {
            Some(Ask::Hangman) => t!(lesson_rule_strict_hangman),
            _ => t!(lesson_rule_strict),
        })
    }

    /// How to take a lesson, for the welcome and `/help`.
    pub(super) fn rules(self) -> impl Iterator<Item = String> {
        let rules = match self.test {
            true => [t!(lesson_rule_test), t!(lesson_rule_test_verdicts)],
            false => [self.task(), t!(lesson_rule_repeats)],
        };
        rules.into_iter().chain(self.strictness())
    }

    pub(super) fn marking(self) -> Marking {
        if self.strict { Marking::Strict } else { Marking::Ordinary }
    }
}

/// The commands that are of use, each with its words.
pub(super) fn offered(
    all: impl IntoIterator<Item = (bool, &'static str, String)>,
) -> impl Iterator<Item = Command> {
    all.into_iter()
        .filter_map(|(is_of_use, name, text)| is_of_use.then(|| Command::new(name, text)))
}
