//! A review as sentences or a table. The summary always comes first.

use text::{message, t};

use super::{Review, Step};
use crate::drawing::bar;
use crate::{Line, Look, Picture, Tone};

impl Review {
    fn score(&self) -> Line {
        let score = message!(coach_skill, label = t!(coach_skill_label), skill = self.skill());
        Tone::Plain.stressing(Tone::Accent, score)
    }

    fn bar(&self, step: &Step, width: usize) -> Line {
        let start = self.steps.first().map_or(1, |first| first.candidates.max(step.candidates));
        Tone::Accent.line(bar(step.candidates as f64 / start as f64, width))
    }

    /// For a narrow window: a bar, and a sentence under it.
    fn stack(&self, width: usize) -> Vec<Line> {
        let entry = |(number, step): (u32, &Step)| {
            let left = t!(coach_count_left, noun = self.noun, count = step.candidates);
            let bar = self.bar(step, width / 2).with(Tone::Faint, format!(" {left}"));
            [Tone::Faint.line(format!("{number} ")).then(bar), step.verdict(self.noun, false)]
        };
        (1..).zip(&self.steps).flat_map(entry).collect()
    }

    /// A row for each move, if that fits.
    fn table(&self, width: usize) -> Option<Vec<Line>> {
        const BAR: usize = 12;
        let (guess, left) = (t!(coach_column_guess), t!(coach_column_left));
        let answer = if self.has_answers() { t!(coach_column_answer) } else { String::new() };
        let (chance, verdict) = (t!(coach_column_chance), t!(coach_column_verdict));
        let heading = [String::new(), guess, answer, left, chance, verdict];
        let heading = heading.map(|name| Tone::Faint.line(name));
        let row = |(number, step): (u32, &Step)| {
            let ([before, _], after) = (step.percents(), step.result());
            let chance = match step.is_slip() {
                _ if step.before == step.after => Line::from(after),
                true => Line::from(before).with(Tone::Tip, format!(" ↘ {after}")),
                false => Line::from(before).with(Tone::Good, format!(" ↗ {after}")),
            };
            let left = self.bar(step, BAR).with(Tone::Plain, format!(" {}", step.candidates));
            let guess = Tone::Strong.line(step.guess.to_string());
            [Tone::Faint.line(number.to_string()), guess, step.told(), left, chance, step.remark()]
        };
        let rows: Vec<_> = [heading].into_iter().chain((1..).zip(&self.steps).map(row)).collect();
        let column = |at: usize| rows.iter().map(|row| row[at].width()).max().filter(|&it| it > 0);
        let widths = [0, 1, 2, 3, 4].map(|at| column(at).map_or(0, |width| width + 2));
        let join = |row: [Line; 6]| {
            let cells = row
                .into_iter()
                .zip(widths.into_iter().chain([0]))
                .map(|(cell, width)| cell.padded(width));
            cells.fold(Line::default(), Line::then)
        };
        let lines: Vec<_> = rows.into_iter().map(join).collect();
        lines.iter().all(|line| line.width() <= width).then_some(lines)
    }
}

impl Picture for Review {
    const KIND: &'static str = "review";

    fn draw(&self, look: Look) -> Vec<Line> {
        let title = (look == Look::Plain).then(|| Tone::Accent.line(t!(coach_title)));
        let moves = match look {
            Look::Plain => self.steps.iter().map(|step| step.verdict(self.noun, true)).collect(),
            Look::Screen(room) => self.table(room.width).unwrap_or_else(|| self.stack(room.width)),
        };
        let truth = self.has_answers().then(|| self.truth());
        let summary =
            [title, Some(self.opening()), truth, self.examples(), Some(self.score()), self.luck()];
        let parts = [summary.into_iter().flatten().collect(), moves, self.advice().collect()];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(&Line::default())
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::{Chance, Size};

    fn review() -> Review {
        let slip = Step::new("x", Chance { wins: 4, of: 4 }, 3, "t");
        let last = Step::new("a", Chance { wins: 1, of: 1 }, 1, "a");
        let slip = Step { fitting: vec!["b".into(), "c".into()], ..slip };
        Review::new(vec![slip, last], true, "letter", "Halve.")
    }

    fn drawn(width: usize) -> Vec<String> {
        review().draw(Look::Screen(Size { width, height: 24 })).iter().map(Line::text).collect()
    }

    #[test]
    fn the_summary_comes_before_the_table() {
        let lines = drawn(76);
        assert!(lines[0].starts_with("Move 1, x, mattered most"));
        assert_eq!(
            lines[1..],
            [
                "Before x, these fitted too: b, c.",
                "Skill: 75 out of 100.",
                "Luck: good. You won from a chance of 75%.",
                "",
                "   Guess  Left before it  Chance to win        Verdict",
                "1  x      ████████████ 4  100% ↘ 75% (3 of 4)  better: t",
                "2  a      ███ 1           100%                 ★ best",
                "",
                "Halve.",
            ]
        );
    }

    #[test]
    fn a_narrow_window_gets_bars_in_proportion_and_sentences() {
        let narrow = drawn(16).join("\n");
        for part in ["████████ 4 letters left\nx drops", "\n2 ██ 1 letter left\na keeps"]
        {
            assert!(narrow.contains(part), "{narrow}");
        }
    }

    #[test]
    fn the_page_gets_the_same_words() {
        let data = json!(review());
        assert_eq!((&data["skill"], &data["opening"]), (&json!(75), &json!(review().opening())));
        assert_eq!(data["steps"][0]["best"], "better: t");
        assert_eq!(data["closing"].as_array().unwrap().len(), 3);
    }
}
