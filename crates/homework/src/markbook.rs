//! What a teacher's device keeps: the homework that was set, and the results that came back.

use std::collections::HashSet;
use std::fmt;

use gamekit::{Logged, World};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{Homework, Submission};

/// A link or a code, as it travelled.
#[derive(Serialize, Deserialize)]
struct MarkbookLine {
    v: u32,
    at: Timestamp,
    /// The homework's id.
    homework: u32,
    text: String,
}

impl Logged for MarkbookLine {
    const FILE: &'static str = "markbook.jsonl";
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

/// The markbook's log cannot be read. It holds the storage's own message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MarkbookError(String);

impl fmt::Display for MarkbookError {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.0)
    }
}

/// The teacher's records. They belong to the device, whoever is playing.
pub struct Markbook<'a> {
    world: &'a World,
    /// Each text once, the oldest first.
    texts: Vec<String>,
    known: HashSet<String>,
}

impl<'a> Markbook<'a> {
    /// What has been kept so far.
    pub fn of(world: &'a World) -> Result<Self, MarkbookError> {
        let mut known = HashSet::new();
        let lines =
            world.read_log::<MarkbookLine>().map_err(|cause| MarkbookError(cause.to_string()))?;
        let texts = lines.into_iter().map(|line| line.text);
        let texts = texts.filter(|text| known.insert(text.clone())).collect();
        Ok(Self { world, texts, known })
    }

    /// The homework that was set here, the oldest first. One may be here as two versions of its link.
    pub(crate) fn homeworks(&self) -> Vec<Homework> {
        let mut ids = HashSet::new();
        let links = self.texts.iter().filter_map(|text| Homework::open(text).ok());
        links.filter(|homework| ids.insert(homework.id())).collect()
    }

    /// The results.
    pub(crate) fn submissions(&self) -> Vec<Submission> {
        self.texts.iter().filter_map(|text| Submission::of_code(text)).collect()
    }

    /// Keeps a homework, so that it can be sent again.
    pub fn keep_homework(&mut self, homework: &Homework) {
        self.keep([(homework.id(), homework.packed())]);
    }

    /// Keeps results, and counts those that are new.
    pub(crate) fn keep_submissions(&mut self, submissions: &[Submission]) -> usize {
        self.keep(submissions.iter().map(|done| (done.homework, &*done.code)))
    }

    /// Deletes a homework and its results. They hold children's names, so their lines really go.
    pub fn delete(self, homework: u32) {
        let is_other = |line: &String| {
            !serde_json::from_str(line).is_ok_and(|line: MarkbookLine| line.homework == homework)
        };
        self.world.save(|storage| {
            let lines = self.world.log_lines(MarkbookLine::FILE)?.into_iter().filter(is_other);
            storage.replace(
                MarkbookLine::FILE,
                lines.map(|line| line + "\n").collect::<String>().as_bytes(),
            )
        });
    }

    fn keep<'t>(&mut self, texts: impl IntoIterator<Item = (u32, &'t str)>) -> usize {
        let (at, before, mut lines) = (self.world.now().at, self.texts.len(), Vec::new());
        for (homework, text) in
            texts.into_iter().filter(|(_, text)| self.known.insert((*text).into()))
        {
            let line = MarkbookLine { v: MarkbookLine::VERSION, at, homework, text: text.into() };
            lines.extend(serde_json::to_vec(&line).unwrap_or_default().into_iter().chain(*b"\n"));
            self.texts.push(line.text);
        }
        if !lines.is_empty() {
            self.world.save(|storage| storage.append(MarkbookLine::FILE, &lines));
        }
        self.texts.len() - before
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{entries, submission, week, world};
    use study::LessonOptions;

    #[test]
    fn a_markbook_of_version_1_opens_and_is_what_would_be_written() {
        let (old, new) = (world(), world());
        let saved = include_str!("../../../tests/fixtures/v1/markbook.jsonl");
        old.storage().append(MarkbookLine::FILE, saved.as_bytes()).unwrap();
        let (book, mut again) = (Markbook::of(&old).unwrap(), Markbook::of(&new).unwrap());
        again.keep_homework(&book.homeworks()[0]);
        assert_eq!(again.keep_submissions(&book.submissions()), 1);
        let filed = |world: &World| {
            let lines = world.read_log::<MarkbookLine>().unwrap();
            Vec::from_iter(lines.into_iter().map(|line| (line.homework, line.text)))
        };
        assert_eq!(filed(&new), filed(&old));
    }

    #[test]
    fn results_are_kept_once_and_leave_no_trace_when_deleted() {
        let (world, results) =
            (world(), [submission("Ada", 1, &["+"; 4]), submission("Ben", 1, &["+"; 4])]);
        let other =
            Homework::new("Week 5", None, false, LessonOptions::default(), &entries()).unwrap();
        let book = || Markbook::of(&world).unwrap();
        [week(), other.clone(), week()].iter().for_each(|homework| book().keep_homework(homework));
        assert_eq!(
            [book().keep_submissions(&results[..1]), book().keep_submissions(&results)],
            [1, 1]
        );
        assert_eq!(
            (book().homeworks(), book().submissions()),
            (vec![week(), other.clone()], results.into())
        );

        book().delete(week().id());
        assert_eq!(
            (book().homeworks(), world.log_lines(MarkbookLine::FILE).unwrap().len()),
            (vec![other], 1)
        );
    }
}
