//! The class's results, by homework, pupil and word: `marksheet` tallies one homework, and `lines`
//! and `csv` write them out. The page draws the same facts.

mod csv;
mod lines;
mod marksheet;

use std::collections::HashMap;

use gamekit::{Line, Look, Picture};
use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::format::{Homework, HomeworkError, Submission};
use marksheet::Marksheet;

/// What came back from a class.
#[derive(Debug, Serialize, TS)]
pub struct ClassReport {
    homeworks: Vec<Marksheet>,
}

impl ClassReport {
    /// The same report, in whatever order the `submissions` come.
    pub fn of(submissions: &[Submission]) -> Self {
        let mut groups = HashMap::<_, Vec<_>>::new();
        for done in submissions {
            let key = (done.homework, &done.settings.title, done.words.len());
            groups.entry(key).or_default().push(done);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_cached_key(|(key, all)| (all.iter().map(|done| done.at).min(), *key));
        let (mut homeworks, mut titles) = (Vec::new(), HashMap::<_, usize>::new());
        for ((_, title, _), results) in groups {
            let label = match *titles.entry(title).and_modify(|n| *n += 1).or_insert(1) {
                1 => title.clone(),
                number => t!(report_numbered_title, title, number),
            };
            homeworks.extend(Marksheet::of(label, results));
        }
        Self { homeworks }
    }

    /// A row for each result, for a spreadsheet.
    pub fn csv(&self) -> String {
        csv::write(&self.homeworks)
    }

    /// For each homework in which any word was missed, its id and a new one of those words.
    pub fn follow_ups(&self) -> impl Iterator<Item = (u32, Result<Homework, HomeworkError>)> {
        self.homeworks.iter().filter_map(|sheet| Some((sheet.id, sheet.follow_up()?)))
    }
}

impl Picture for ClassReport {
    const KIND: &'static str = "class";

    fn draw(&self, look: Look) -> Vec<Line> {
        let sheets: Vec<_> = self.homeworks.iter().map(|sheet| lines::draw(sheet, look)).collect();
        sheets.join(&Line::default())
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Size;

    use super::*;
    use crate::samples::{NOON, attempts, entries, submission};
    use study::LessonOptions;

    fn class() -> Vec<Submission> {
        vec![
            submission("Zoe", 1, &["+", "~nino", "+", "pero"]),
            submission("ada", 2, &["+", "+", "+", "pero"]),
            submission("Émile", 3, &["+"; 4]),
            submission("Ada", 1, &["+", "+", "", "parro"]),
        ]
    }

    fn drawn(submissions: &[Submission], look: Look) -> Vec<String> {
        ClassReport::of(submissions)
            .draw(look)
            .iter()
            .map(|line| line.text().trim_end().into())
            .collect()
    }

    #[test]
    fn plain_mode_tells_the_class_by_pupil_and_by_word() {
        let expected = [
            "Week 4",
            "4 words: Spanish, practice. 3 pupils, with 67% right at their first go.",
            "",
            "By pupil:",
            "Ada, go 1: 2 of 4 right on 2026-03-01. Missed: sí; perro (typed parro).",
            "Ada, go 2: 3 of 4 right on 2026-03-01. Missed: perro (typed pero).",
            "Émile, go 3: 4 of 4 right on 2026-03-01.",
            "Zoe: 2 of 4 right on 2026-03-01. Missed: el niño (typed nino); perro (typed pero).",
            "",
            "By word, the most missed first:",
            "perro: missed by 2 of 3. Typed: pero (2 times); parro.",
            "el niño: missed by 1 of 3. Typed: nino.",
            "sí: missed by 1 of 3.",
            "Nobody missed: gato.",
        ];
        let mut class = class();
        for _ in 0..class.len() {
            class.rotate_left(1);
            assert_eq!(drawn(&class, Look::Plain), expected);
        }
    }

    #[test]
    fn a_screen_has_a_grid_that_fits_it() {
        let on = |width| drawn(&class(), Look::Screen(Size { width, height: 24 }));
        let grid = [
            "                     1  2  3  4",
            "Ada, go 1    2 of 4  ✗  ·  ✗  ·",
            "Ada, go 2    3 of 4  ✗  ·  ·  ·",
            "Émile, go 3  4 of 4  ·  ·  ·  ·",
            "Zoe          2 of 4  ✗  ~  ·  ·",
        ];
        assert_eq!(on(80)[3..8], grid);
        assert_eq!(on(26)[4], "Ada, go 1    2 of 4  ✗  ·");
    }

    #[test]
    fn two_homeworks_of_one_title_are_kept_apart() {
        let test = LessonOptions { test: true, ..LessonOptions::default() };
        let other = Homework::new("Week 4", None, false, test, &entries()).unwrap();
        let later = NOON.tomorrow().unwrap();
        let results = [
            Submission::new(&other, "Ada", 1, later, &attempts(&["+"; 4])).unwrap(),
            class().remove(3),
        ];
        let rows =
            "Ada,Week 4,2026-03-01,2,4,sí; perro (parro)\r\nAda,Week 4 (2),2026-03-02,4,4,\r\n";
        assert!(ClassReport::of(&results).csv().replace('"', "").ends_with(rows));
    }

    #[test]
    fn the_missed_words_are_set_again_as_they_were() {
        let follow_ups: Vec<_> = ClassReport::of(&class()).follow_ups().collect();
        let [(_, Ok(again))] = &*follow_ups else { panic!("{follow_ups:?}") };
        assert_eq!((again.title(), again.entries()), ("Week 4, again", &entries()[1..]));
        assert_eq!(again.about(), "3 words: Spanish, practice");
        assert_eq!(ClassReport::of(&class()[2..3]).follow_ups().count(), 0);
    }

    #[test]
    fn a_follow_up_is_titled_as_one_just_once() {
        let follow_up = |homework: &Homework| {
            let done = Submission::new(homework, "Ada", 1, NOON, &attempts(&["x"; 4])).unwrap();
            ClassReport::of(&[done]).follow_ups().next().unwrap().1.unwrap()
        };
        for (title, kept) in [("Week 4".into(), "Week 4".into()), ("é".repeat(100), "é".repeat(93))]
        {
            let first = Homework::new(&title, None, false, LessonOptions::default(), &entries());
            let second = follow_up(&first.unwrap());
            assert_eq!([second.title(), follow_up(&second).title()], [&(kept + ", again"); 2]);
        }
    }
}
