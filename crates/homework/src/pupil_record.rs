//! What a pupil's device keeps: each first answer as it is given, and each result code.

use gamekit::{Logged, World};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use study::Attempt;
use text::t;

use super::format::{Homework, Signature, Submission};

#[derive(Serialize, Deserialize)]
struct RecordLine {
    v: u32,
    at: Timestamp,
    player: String,
    /// The homework's id, or 0 for a seat.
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
    /// Who the player is.
    Seat(Seat),
}

/// A pupil at this device.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: String,
    /// It tells them from others of that name, in their codes.
    pub(crate) tag: u32,
    /// The secret number that they give to come back, unless the device is their own.
    pub(crate) number: Option<String>,
}

impl Seat {
    pub(crate) fn new(name: &str, world: &World) -> Self {
        let tag = world.fresh_dice().index(u32::MAX as usize) as u32 + 1;
        Self { name: name.into(), tag, number: None }
    }

    /// Saves it as that of the world's player.
    pub(crate) fn save(self, world: &World) {
        log(world, 0, Step::Seat(self));
    }

    /// Each with its player.
    pub(crate) fn all(world: &World) -> impl Iterator<Item = (String, Self)> {
        lines(world).into_iter().filter_map(|line| match line.step {
            Step::Seat(seat) => Some((line.player, seat)),
            _ => None,
        })
    }
}

impl Logged for RecordLine {
    const FILE: &'static str = "homework.jsonl";
    const VERSION: u32 = 2;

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
    pub(crate) seat: Option<Seat>,
    pub(crate) is_begun: bool,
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
                records.extend(Homework::open(link).map(|it| Self::read(it, world, &lines)));
            }
        }
        records
    }

    fn read(homework: Homework, world: &World, lines: &[RecordLine]) -> Self {
        let (id, world) = (homework.id(), world.clone());
        let (finished, answers, moves) = Default::default();
        let (seat, is_begun) = (None, false);
        let mut record = Self { world, homework, seat, is_begun, finished, answers, moves };
        let is_for_it =
            |line: &&RecordLine| line.homework == id || matches!(line.step, Step::Seat(_));
        lines.iter().filter(is_for_it).for_each(|line| record.apply(&line.step));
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
    pub(crate) fn go(&self) -> u16 {
        self.finished.iter().map(|done| done.go).fold(0, u16::max).saturating_add(1)
    }

    /// The moves of hangman at `word` in this go, if it has no answer yet.
    pub(super) fn moves_at(&self, word: &str) -> Vec<String> {
        self.moves.iter().filter(|(at, _)| at == word).map(|(_, line)| line.clone()).collect()
    }

    pub(super) fn save_move(&mut self, word: &str, line: String) {
        self.write(Step::Moved(self.go(), word.into(), line));
    }

    /// Saves a first answer, and after the last one the code.
    pub(super) fn save_answer(&mut self, attempt: Attempt) {
        self.write(Step::Answered(self.go(), attempt));
        self.finish_if_answered();
    }

    fn finish_if_answered(&mut self) {
        if self.answers.len() == self.homework.entries().len() {
            let seat = self.seat.get_or_insert_with(|| {
                let seat = Seat::new(self.world.player(), &self.world);
                seat.clone().save(&self.world);
                seat
            });
            let pupil =
                if seat.number.is_some() { &seat.name } else { self.world.player() }.to_owned();
            let (tag, at) = (seat.tag, self.world.now().local);
            let signature = Signature { pupil: &pupil, tag, go: self.go(), at };
            let done = Submission::new(&self.homework, signature, &self.answers);
            done.into_iter().for_each(|done| self.write(Step::Code(done.code().into())));
        }
    }

    fn write(&mut self, step: Step) {
        let began = (!self.is_begun).then(|| Step::Began(self.homework.packed().into()));
        for step in began.into_iter().chain([step]) {
            self.apply(&step);
            log(&self.world, self.homework.id(), step);
        }
    }

    /// Two windows may have written of one go, so the first answer to a word stands.
    fn apply(&mut self, step: &Step) {
        match step {
            Step::Began(_) => self.is_begun = true,
            Step::Moved(go, word, line) if *go == self.go() => {
                self.moves.push((word.clone(), line.clone()))
            }
            Step::Answered(go, attempt) if *go == self.go() => {
                let is_first = self.answers.iter().all(|other| other.index != attempt.index);
                if let Some(entry) = self.homework.entries().get(attempt.index).filter(|_| is_first)
                {
                    self.moves.retain(|(word, _)| *word != entry.word);
                    self.answers.push(attempt.clone());
                }
            }
            Step::Code(code) => {
                let Some(done) = Submission::of_code(code) else { return };
                // A window that was left open may finish an earlier go, which does not end this one.
                if done.go >= self.go() {
                    (self.answers, self.moves) = Default::default();
                }
                self.finished.push(done);
            }
            Step::Seat(seat) if self.seat.is_none() => self.seat = Some(seat.clone()),
            Step::Seat(_) | Step::Moved(..) | Step::Answered(..) => {}
        }
    }
}

fn log(world: &World, homework: u32, step: Step) {
    let (v, at, player) = (RecordLine::VERSION, world.now().at, world.player().into());
    world.log(&RecordLine { v, at, player, homework, step });
}

fn lines(world: &World) -> Vec<RecordLine> {
    let warn = |cause: String| world.warn(t!(homework_log_warning, cause));
    world.read_log().map_err(warn).unwrap_or_default()
}

fn own_lines(world: &World) -> Vec<RecordLine> {
    lines(world).into_iter().filter(|line| world.was_player(&line.player, line.at)).collect()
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
        let [done] = &*record.finished else { panic!() };
        assert_eq!((&*done.pupil, &done.misses), ("Ada", &submission("Ada", 1, &answers).misses));
        assert_eq!((record.progress(), record.go()), (None, 2));
        let mut next = PupilRecord::of(crate::samples::week_of(5), &world);
        attempts(&answers).into_iter().for_each(|attempt| next.save_answer(attempt));
        assert!(done.tag != 0 && next.finished[0].tag == done.tag);

        world.set_player("Ben").unwrap();
        assert!(PupilRecord::all(&world).is_empty());
        assert!(PupilRecord::of(week(), &world).finished.is_empty());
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

    #[test]
    fn a_window_that_finishes_an_earlier_go_costs_the_present_one_nothing() {
        let world = world();
        let [mut left_open, mut record] = [(); 2].map(|()| PupilRecord::of(week(), &world));
        for answers in [&["x"; 4][..], &["x"; 4], &["+"; 2]] {
            attempts(answers).into_iter().for_each(|attempt| record.save_answer(attempt));
        }
        attempts(&["+"; 4]).into_iter().for_each(|attempt| left_open.save_answer(attempt));
        let record = PupilRecord::of(week(), &world);
        assert_eq!((record.go(), record.progress()), (3, Some((2, 4))));
    }
}
