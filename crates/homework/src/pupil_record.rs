//! What a pupil's device keeps: each first answer as it is given, and each result code.

use gamekit::{Logged, World};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use study::Attempt;
use text::t;

use super::format::{Homework, Submission};

#[derive(Serialize, Deserialize)]
struct RecordLine {
    v: u32,
    at: Timestamp,
    player: String,
    /// The homework's id.
    homework: u32,
    #[serde(flatten)]
    step: Step,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    /// The homework itself, so that it can be found again without its link.
    Began(String),
    /// The number of the go, a word, and a move of hangman at it.
    Moved(u16, String, String),
    /// The number of the go, and a first answer in it.
    Answered(u16, Attempt),
    Code(String),
}

impl Logged for RecordLine {
    const FILE: &'static str = "homework.jsonl";
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

/// How the world's player stands with one homework.
pub struct PupilRecord {
    world: World,
    pub(crate) homework: Homework,
    is_begun: bool,
    /// The latest last.
    pub(crate) finished: Vec<Submission>,
    /// The first answers of the go that is under way.
    pub(crate) answers: Vec<Attempt>,
    /// Its moves of hangman, each with its word.
    moves: Vec<(String, String)>,
}

impl PupilRecord {
    /// As it was left. If the log cannot be read, the homework starts afresh, with a warning.
    pub fn of(homework: Homework, world: &World) -> Self {
        Self::read(homework, world, &own_lines(world))
    }

    /// Each homework that the player has begun, the latest first.
    pub fn all(world: &World) -> Vec<Self> {
        let lines = own_lines(world);
        let mut records = Vec::<Self>::new();
        for line in lines.iter().rev() {
            if let Step::Began(link) = &line.step
                && records.iter().all(|record| record.homework.id() != line.homework)
            {
                records.extend(
                    Homework::open(link).map(|homework| Self::read(homework, world, &lines)),
                );
            }
        }
        records
    }

    fn read(homework: Homework, world: &World, lines: &[RecordLine]) -> Self {
        let (id, world) = (homework.id(), world.clone());
        let (finished, answers, moves) = Default::default();
        let mut record = Self { world, homework, is_begun: false, finished, answers, moves };
        lines.iter().filter(|line| line.homework == id).for_each(|line| record.apply(&line.step));
        // The program may have ended between the last answer and its code.
        record.finish_if_answered();
        record
    }

    /// How many words are done and how many there are, while a go is under way.
    pub(crate) fn progress(&self) -> Option<(usize, usize)> {
        let (done, total) = (self.answers.len(), self.homework.entries().len());
        (done + self.moves.len() > 0).then_some((done, total))
    }

    /// The number of the go that is under way, or would be next.
    pub(crate) fn number(&self) -> u16 {
        self.finished.last().map_or(1, |last| last.number.saturating_add(1))
    }

    /// The moves of hangman at `word` in this go, if it has no answer yet.
    pub(super) fn moves_at(&self, word: &str) -> Vec<String> {
        self.moves.iter().filter(|(at, _)| at == word).map(|(_, line)| line.clone()).collect()
    }

    pub(super) fn save_move(&mut self, word: &str, line: String) {
        self.write(Step::Moved(self.number(), word.into(), line));
    }

    /// Saves a first answer, and after the last one the code.
    pub(super) fn save_answer(&mut self, attempt: Attempt) {
        self.write(Step::Answered(self.number(), attempt));
        self.finish_if_answered();
    }

    fn finish_if_answered(&mut self) {
        if self.answers.len() == self.homework.entries().len() {
            let (pupil, at) = (self.world.player(), self.world.now().local);
            let done = Submission::new(&self.homework, pupil, self.number(), at, &self.answers);
            done.into_iter().for_each(|done| self.write(Step::Code(done.code)));
        }
    }

    fn write(&mut self, step: Step) {
        let began = (!self.is_begun).then(|| Step::Began(self.homework.packed().into()));
        for step in began.into_iter().chain([step]) {
            self.apply(&step);
            let (at, player) = (self.world.now().at, self.world.player().into());
            self.world.log(&RecordLine {
                v: RecordLine::VERSION,
                at,
                player,
                homework: self.homework.id(),
                step,
            });
        }
    }

    /// Two windows may have written of one go, so the first answer to a word stands.
    fn apply(&mut self, step: &Step) {
        match step {
            Step::Began(_) => self.is_begun = true,
            Step::Moved(number, word, line) if *number == self.number() => {
                self.moves.push((word.clone(), line.clone()))
            }
            Step::Answered(number, attempt) if *number == self.number() => {
                let is_first = self.answers.iter().all(|other| other.index != attempt.index);
                if let Some(entry) = self.homework.entries().get(attempt.index).filter(|_| is_first)
                {
                    self.moves.retain(|(word, _)| *word != entry.word);
                    self.answers.push(attempt.clone());
                }
            }
            Step::Code(code) => {
                self.finished.extend(Submission::of_code(code));
                (self.answers, self.moves) = Default::default();
            }
            Step::Moved(..) | Step::Answered(..) => {}
        }
    }
}

fn own_lines(world: &World) -> Vec<RecordLine> {
    let lines = world.read_log::<RecordLine>();
    let lines = lines
        .map_err(|cause| world.warn(t!(homework_log_warning, cause = cause.to_string())))
        .unwrap_or_default();
    lines.into_iter().filter(|line| world.is_player(&line.player)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{attempts, submission, week, world};

    #[test]
    fn a_go_is_taken_up_where_it_was_left_and_by_that_pupil_alone() {
        let mut world = world();
        world.set_player("Ada").unwrap();
        let answers = ["+", "~nino", "", "+"];
        for (done, attempt) in attempts(&answers).into_iter().enumerate() {
            let mut record = PupilRecord::of(week(), &world);
            assert_eq!((record.answers.len(), record.finished.len()), (done, 0));
            record.save_answer(attempt);
        }
        let [record] = &*PupilRecord::all(&world) else { panic!() };
        assert_eq!(
            (&record.finished[..], record.progress(), record.number()),
            (&[submission("Ada", 1, &answers)][..], None, 2)
        );

        world.set_player("Ben").unwrap();
        assert!(
            PupilRecord::all(&world).is_empty()
                && PupilRecord::of(week(), &world).finished.is_empty()
        );
    }

    #[test]
    fn a_second_window_cannot_better_an_answer() {
        let world = world();
        let (mut one, mut other) =
            (PupilRecord::of(week(), &world), PupilRecord::of(week(), &world));
        one.save_answer(attempts(&["wrong"]).remove(0));
        other.save_answer(attempts(&["+"]).remove(0));
        assert_eq!(PupilRecord::of(week(), &world).answers, attempts(&["wrong"]));
    }
}
