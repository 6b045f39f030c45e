//! Each exercise's question.

use gamekit::{Command, Line, Prompt, Question, Round, Session, Tone, View};
use lexicon::Entry;
use text::t;

use super::exercise::{Exercise, Kind};
use super::flashcard::{Flashcard, FlashcardSide as Side};
use super::options::{Ask, offered};
use super::state::LessonState;
use super::teaching::Step;

impl Exercise {
    pub(super) fn question(&mut self, lesson: &mut LessonState, session: &mut Session) -> Question {
        self.prepare(lesson, session);
        let (has_voice, word) = (lesson.has_voice(&self.word, session), &self.word.term.entry.word);
        let side = match &self.kind {
            Kind::Hangman(Some(round)) => return self.round_question(round.as_ref(), lesson),
            Kind::Meet => {
                lesson.pronounce(&self.word);
                let Entry { reading, forms, labels, .. } = self.word.term.entry.clone();
                let forms =
                    labels.into_iter().chain(std::iter::repeat(String::new())).zip(forms).collect();
                Side::Meet { word: word.clone(), reading, forms }
            }
            Kind::Choose(words) => Side::Choose { words: words.clone() },
            Kind::Build(tiles) => {
                let is_heard = has_voice && self.word.question().is_empty();
                if is_heard {
                    lesson.dictate(&self.word);
                }
                Side::Build { tiles: tiles.clone(), is_heard }
            }
            Kind::Recall { .. } | Kind::Hangman(None) => Side::Recall,
            Kind::Spell { is_covered: true, .. } => Side::Covered,
            Kind::Spell { .. } if has_voice => {
                lesson.dictate(&self.word);
                Side::Heard
            }
            Kind::Spell { .. } => Side::Shown { word: word.clone() },
            Kind::Copy { typed } => Side::Answer {
                word: word.clone(),
                reading: self.word.term.entry.reading.clone(),
                comparison: (!typed.is_empty())
                    .then(|| self.word.compare(typed, lesson.options.marking())),
            },
        };
        let prompt = self.prompt(&side, has_voice, lesson);
        let card = self.flashcard(side, has_voice, lesson);
        Question::new(self.heading(lesson), View::of(card), prompt)
    }

    /// Deals a round. A word that cannot be played is recalled, and one with no clue is spelled.
    fn prepare(&mut self, lesson: &LessonState, session: &mut Session) {
        if let Kind::Hangman(None) = self.kind {
            session.narrate(Line::default());
            session.narrate(Tone::Accent.line(self.heading(lesson)));
            let round = (lesson.dealer)(&self.word.for_hangman());
            self.kind = round.map_or(Kind::new(Ask::Recall), |round| Kind::Hangman(Some(round)));
        }
        if matches!(self.kind, Kind::Recall { .. }) && self.word.question().is_empty() {
            self.kind = Kind::new(Ask::Spell);
        }
    }

    fn heading(&self, lesson: &LessonState) -> String {
        let asked = lesson.attempt_of(&self.word).unwrap_or(lesson.attempts.len());
        let number = 1 + if self.word.is_taught { self.word.index } else { asked };
        match self.is_repeat {
            true => t!(lesson_heading_again, number, total = lesson.total),
            false => t!(lesson_heading, number, total = lesson.total),
        }
    }

    fn prompt(&self, side: &Side, has_voice: bool, lesson: &LessonState) -> Prompt {
        let (is_test, is_missed) = (lesson.options.test, self.kind.missed_answer().is_some());
        let mute = has_voice && !is_test;
        let step = |prompt: Prompt, is_shown: bool| {
            let commands = offered([
                (true, "know", t!(lesson_key_know)),
                (!is_shown, "new", t!(lesson_key_reveal)),
                (mute, "mute", String::new()),
            ]);
            prompt.with_commands(commands.chain(["help", "quit"].map(Command::from)))
        };
        let (label, give_up) = match side {
            Side::Meet { .. } => return step(Prompt::acknowledge(t!(lesson_prompt_go_on)), true),
            Side::Choose { .. } => return step(Prompt::line(t!(lesson_prompt_choose)), false),
            Side::Build { .. } => return step(Prompt::line(t!(lesson_prompt_build)), false),
            Side::Shown { .. } => return Prompt::pause(t!(lesson_prompt_cover)),
            Side::Answer { .. } => (t!(lesson_prompt_copy), t!(lesson_key_skip)),
            _ if is_missed => (t!(lesson_prompt_retry), t!(lesson_key_reveal)),
            _ if is_test => (t!(lesson_prompt_answer), t!(lesson_key_pass)),
            _ => (t!(lesson_prompt_answer), t!(lesson_key_reveal)),
        };
        let is_copy = matches!(side, Side::Answer { .. });
        let is_heard = matches!(side, Side::Heard) && !is_missed;
        let is_foreign = !self.word.term.language.is_english();
        let commands = offered([
            (is_missed && lesson.can_overrule, "right", t!(lesson_key_accept)),
            (is_missed && lesson.can_overrule, "typo", String::new()),
            (is_copy && has_voice && is_foreign, "say", String::new()),
            (is_heard, "say", t!(lesson_key_again)),
            (is_heard, "look", String::new()),
            (!is_copy && !is_missed && !is_test, "hint", String::new()),
            (true, "new", give_up),
            (is_copy && lesson.can_overrule, "forget", String::new()),
            (mute && matches!(side, Side::Recall) && !is_missed, "mute", String::new()),
        ]);
        Prompt::line(label).with_commands(commands.chain(["help", "quit"].map(Command::from)))
    }

    fn round_question(&self, round: &dyn Round, lesson: &LessonState) -> Question {
        let prompt = match round.report().outcome.is_over() {
            true => Prompt::pause(t!(lesson_prompt_go_on)),
            false if lesson.options.test => {
                let solve = Command::new("solve", t!(lesson_key_word));
                round.prompt().with_commands([solve, "help".into(), "quit".into(), "new".into()])
            }
            false => round.prompt(),
        };
        Question::new(self.heading(lesson), round.view().unwrap_or_default(), prompt)
    }

    fn flashcard(&self, side: Side, has_voice: bool, lesson: &LessonState) -> Flashcard {
        let (word, is_test) = (&self.word, lesson.options.test);
        let (entry, language) = (&word.term.entry, &word.term.language);
        let is_answer = matches!(side, Side::Answer { .. } | Side::Meet { .. });
        let (clue, note) = match side {
            Side::Answer { .. } | Side::Meet { .. } => (entry.clue.clone(), entry.note.as_str()),
            Side::Recall => (word.question(), word.early_note()),
            Side::Build { .. } if word.question().is_empty() => (word.context(), ""),
            Side::Shown { .. } | Side::Choose { .. } | Side::Build { .. } => (word.question(), ""),
            Side::Heard | Side::Covered => (word.context(), ""),
        };
        let forms = match entry.forms.len() {
            count @ 2.. if !is_answer && self.kind.step() == Step::Recall => {
                t!(lesson_instruction_forms, count)
            }
            _ => String::new(),
        };
        let entries = lesson.plan.entries(language, &lesson.schedule);
        Flashcard {
            instruction: text::sentences([&side.instruction(), &forms]),
            side,
            forms,
            heading: self.heading(lesson),
            marks: lesson.attempts.iter().map(|first| (!is_test).then_some(first.mark)).collect(),
            total: lesson.total,
            share_done: lesson.share_done(),
            is_test,
            has_voice,
            is_muted: lesson.voice.is_muted,
            // A test or a homework looks the same to every pupil.
            is_new: lesson.can_overrule && lesson.schedule.cards[word.card].is_new(),
            caption: word.caption(!is_answer),
            clue,
            note: note.into(),
            lang: language.to_string(),
            letters: language.accented_letters(entries.map(|entry| entry.word.as_str())),
        }
    }
}
