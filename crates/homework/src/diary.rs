//! What a pupil's device keeps: each first answer as it is given, and each result code.

use gamekit::{Logged, World};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Homework, Submission};
use study::Attempt;

#[derive(Serialize, Deserialize)]
struct DiaryLine {
    v: u32,
    at: Timestamp,
    player: String,
    /// The homework's id.
    homework: u32,
    #[serde(flatten)]
    news: News,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum News {
    /// The homework itself, so that it can be found again without its link.
    Began(String),
    /// A move of hangman in this go, at this word.
    Moved(u16, String, String),
    /// A first answer in this go.
    Answered(u16, Attempt),
    Code(String),
}

impl Logged for DiaryLine {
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
pub struct Diary {
    world: World,
    homework: Homework,
    is_begun: bool,
    finished: Vec<Submission>,
    /// The first answers of the go that is under way.
    answers: Vec<Attempt>,
    /// Its moves of hangman, each with its word.
    moves: Vec<(String, String)>,
}

impl Diary {
    /// As it was left. If the log cannot be read, the homework starts afresh, with a warning.
    pub fn of(homework: Homework, world: &World) -> Self {
        Self::read(homework, world, &own_lines(world))
    }

    /// Each homework that the player has begun, the latest first.
    pub fn all(world: &World) -> Vec<Self> {
        let lines = own_lines(world);
        let mut diaries = Vec::<Self>::new();
        for line in lines.iter().rev() {
            if let News::Began(link) = &line.news
                && diaries.iter().all(|diary| diary.homework.id() != line.homework)
            {
                diaries.extend(
                    Homework::open(link).map(|homework| Self::read(homework, world, &lines)),
                );
            }
        }
        diaries
    }

    fn read(homework: Homework, world: &World, lines: &[DiaryLine]) -> Self {
        let (id, world) = (homework.id(), world.clone());
        let (finished, answers, moves) = Default::default();
        let mut diary = Self { world, homework, is_begun: false, finished, answers, moves };
        lines.iter().filter(|line| line.homework == id).for_each(|line| diary.apply(&line.news));
        // The program may have ended between the last answer and its code.
        diary.finish_if_answered();
        diary
    }

    /// The homework.
    pub fn homework(&self) -> &Homework {
        &self.homework
    }

    /// The goes that were finished, the latest last.
    pub fn finished(&self) -> &[Submission] {
        &self.finished
    }

    /// The first answers of a go that is not finished.
    pub fn answers(&self) -> &[Attempt] {
        &self.answers
    }

    /// Such as "3 of 10 words done", while a go is under way.
    pub fn progress(&self) -> Option<String> {
        let (done, total) = (self.answers.len(), self.homework.entries().len());
        (done + self.moves.len() > 0).then(|| format!("{done} of {total} words done"))
    }

    /// The number of the go that is under way, or would be next.
    pub(super) fn go(&self) -> u16 {
        self.finished.last().map_or(1, |last| last.go.saturating_add(1))
    }

    /// The moves of hangman at `word` in this go, if it has no answer yet.
    pub(super) fn moves_at(&self, word: &str) -> Vec<String> {
        self.moves.iter().filter(|(at, _)| at == word).map(|(_, line)| line.clone()).collect()
    }

    pub(super) fn note_move(&mut self, word: &str, line: String) {
        self.write(News::Moved(self.go(), word.into(), line));
    }

    /// Saves a first answer, and after the last one the code.
    pub(super) fn note_answer(&mut self, attempt: Attempt) {
        self.write(News::Answered(self.go(), attempt));
        self.finish_if_answered();
    }

    fn finish_if_answered(&mut self) {
        if self.answers.len() == self.homework.entries().len() {
            let (pupil, at) = (self.world.player(), self.world.now().local);
            let go = Submission::new(&self.homework, pupil, self.go(), at, &self.answers);
            go.into_iter().for_each(|go| self.write(News::Code(go.code().into())));
        }
    }

    fn write(&mut self, news: News) {
        let began = (!self.is_begun).then(|| News::Began(self.homework.packed().into()));
        for news in began.into_iter().chain([news]) {
            self.apply(&news);
            let (at, player) = (self.world.now().at, self.world.player().into());
            self.world.log(&DiaryLine {
                v: DiaryLine::VERSION,
                at,
                player,
                homework: self.homework.id(),
                news,
            });
        }
    }

    /// Two windows may have written of one go, so the first answer to a word stands.
    fn apply(&mut self, news: &News) {
        match news {
            News::Began(_) => self.is_begun = true,
            News::Moved(go, word, line) if *go == self.go() => {
                self.moves.push((word.clone(), line.clone()))
            }
            News::Answered(go, attempt) if *go == self.go() => {
                let is_first = self.answers.iter().all(|other| other.index != attempt.index);
                if let Some(entry) = self.homework.entries().get(attempt.index).filter(|_| is_first)
                {
                    self.moves.retain(|(word, _)| *word != entry.word);
                    self.answers.push(attempt.clone());
                }
            }
            News::Code(code) => {
                self.finished.extend(Submission::of_code(code));
                (self.answers, self.moves) = Default::default();
            }
            News::Moved(..) | News::Answered(..) => {}
        }
    }
}

fn own_lines(world: &World) -> Vec<DiaryLine> {
    let lines = world.read_log::<DiaryLine>();
    let lines = lines.map_err(|cause| world.warn(format!("Warning: {cause}."))).unwrap_or_default();
    lines.into_iter().filter(|line| world.is_player(&line.player)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{attempts, go, week, world};

    #[test]
    fn a_go_is_taken_up_where_it_was_left_and_by_that_pupil_alone() {
        let mut world = world();
        world.set_player("Ada").unwrap();
        let answers = ["+", "~nino", "", "+"];
        for (done, attempt) in attempts(&answers).into_iter().enumerate() {
            let mut diary = Diary::of(week(), &world);
            assert_eq!((diary.answers().len(), diary.finished().len()), (done, 0));
            diary.note_answer(attempt);
        }
        let [diary] = &*Diary::all(&world) else { panic!() };
        assert_eq!(
            (diary.finished(), diary.progress(), diary.go()),
            (&[go("Ada", 1, &answers)][..], None, 2)
        );

        world.set_player("Ben").unwrap();
        assert!(Diary::all(&world).is_empty() && Diary::of(week(), &world).finished().is_empty());
    }

    #[test]
    fn a_second_window_cannot_better_an_answer() {
        let world = world();
        let (mut one, mut other) = (Diary::of(week(), &world), Diary::of(week(), &world));
        one.note_answer(attempts(&["wrong"]).remove(0));
        other.note_answer(attempts(&["+"]).remove(0));
        assert_eq!(Diary::of(week(), &world).answers(), attempts(&["wrong"]));
    }
}
