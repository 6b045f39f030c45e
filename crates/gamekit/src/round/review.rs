//! The review of a round: what each guess did to the chance of winning.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::wording::{bar, count};
use crate::{Line, Look, Picture, Tone};

/// A chance, as so many winning cases out of so many.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chance {
    /// The cases that are won.
    pub wins: u64,
    /// All cases; at least one.
    pub of: u64,
}

impl Chance {
    fn points(self) -> f64 {
        self.wins as f64 / self.of.max(1) as f64 * 100.0
    }

    /// With the cases spelled out, unless the percentage says it all.
    fn exactly(self) -> String {
        match self.wins {
            wins if wins == 0 || wins == self.of => self.to_string(),
            wins => format!("{self} ({wins} of {})", self.of),
        }
    }
}

/// Rounding never turns a risk into a certainty, or a hope into none.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.points().round() as u32 {
            100 if self.wins < self.of => f.write_str("over 99%"),
            0 if self.wins > 0 => f.write_str("under 1%"),
            percent => write!(f, "{percent}%"),
        }
    }
}

/// One move, judged before its answer was known.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub guess: String,
    /// The chance with best play, over the candidates then left.
    pub before: Chance,
    /// The chance over the same candidates with this move, and best play after it.
    pub after: Chance,
    /// What best play would have guessed.
    pub best: String,
}

impl Step {
    /// A move that left `wins_after` of the cases of `before` winnable.
    pub fn new(
        guess: impl Into<String>,
        before: Chance,
        wins_after: u64,
        best: impl Into<String>,
    ) -> Self {
        Self {
            guess: guess.into(),
            before,
            after: Chance { wins: wins_after, ..before },
            best: best.into(),
        }
    }

    fn is_slip(&self) -> bool {
        self.after.wins < self.before.wins
    }

    fn verdict(&self) -> Line {
        let Self { guess, before, after, best } = self;
        let after_exactly = after.exactly();
        if self.is_slip() {
            let drop = format!("{guess} drops your chance from {before} to {after_exactly}");
            return Tone::Tip.line(format!("{drop}, where {best} would have kept it."));
        }
        if after.wins > before.wins {
            return format!(
                "{guess} lifts your chance from {before} to {after_exactly}, beating {best}."
            )
            .into();
        }
        let aside = if guess == best {
            "A best guess!".into()
        } else {
            format!("A best guess was {best}.")
        };
        format!("{guess} keeps your chance at {after_exactly}. {aside}").into()
    }
}

/// The coach's view of a finished round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// Each move in turn.
    pub steps: Vec<Step>,
    noun: &'static str,
    won: bool,
    lesson: &'static str,
}

impl Review {
    /// `noun` names one candidate, and takes an s for several. `lesson` closes the review.
    pub fn new(steps: Vec<Step>, won: bool, noun: &'static str, lesson: &'static str) -> Self {
        Self { steps, noun, won, lesson }
    }

    /// Points of chance that came from the choices, and from the answers. With the chance at the
    /// start they add up to the result: 100 or 0.
    fn skill_and_luck(&self) -> (f64, f64) {
        let start = self.steps.first().map_or(0.0, |step| step.before.points());
        let skill: f64 =
            self.steps.iter().map(|step| step.after.points() - step.before.points()).sum();
        (skill, if self.won { 100.0 } else { 0.0 } - start - skill)
    }

    fn left(&self, step: &Step) -> String {
        count(step.before.of, self.noun, &format!("{}s", self.noun))
    }

    fn bar(&self, step: &Step, width: usize) -> Line {
        let start = self.steps.first().map_or(1, |first| first.before.of.max(step.before.of));
        Tone::Accent.line(bar(step.before.of as f64 / start as f64, width))
    }

    fn sentences(&self) -> Vec<Line> {
        let sentence =
            |step| Line::from(format!("With {} left, ", self.left(step))).then(step.verdict());
        [Tone::Accent.line("The coach's review:")]
            .into_iter()
            .chain(self.steps.iter().map(sentence))
            .collect()
    }

    /// For a narrow window: a bar, and a sentence under it.
    fn stack(&self, width: usize) -> Vec<Line> {
        let entry = |step| {
            let left = format!(" {} left", self.left(step));
            [self.bar(step, width / 2).with(Tone::Faint, left), step.verdict()]
        };
        self.steps.iter().flat_map(entry).collect()
    }

    /// A row for each move, if that fits.
    fn table(&self, width: usize) -> Option<Vec<Line>> {
        const BAR: usize = 16;
        let heading =
            ["Guess", "Left before it", "Chance to win", "Best"].map(|name| Tone::Faint.line(name));
        let row = |step: &Step| {
            let (arrow, tone) =
                if step.is_slip() { ("↘", Tone::Tip) } else { ("→", Tone::Good) };
            [
                Tone::Strong.line(&step.guess),
                self.bar(step, BAR).with(Tone::Plain, format!(" {}", step.before.of)),
                Line::from(format!("{} ", step.before))
                    .with(tone, format!("{arrow} {}", step.after.exactly())),
                Line::from(&step.best),
            ]
        };
        let rows: Vec<_> = [heading].into_iter().chain(self.steps.iter().map(row)).collect();
        let column = |at: usize| rows.iter().map(|row| row[at].width() + 2).max().unwrap_or(0);
        let widths = [column(0), column(1), column(2), 0];
        let join = |row: [Line; 4]| {
            row.into_iter()
                .zip(widths)
                .fold(Line::default(), |line, (cell, width)| line.then(cell.padded(width)))
        };
        let lines: Vec<_> = rows.into_iter().map(join).collect();
        lines.iter().all(|line| line.width() <= width).then_some(lines)
    }

    fn conclusion(&self) -> Line {
        let perfect = !self.steps.iter().any(Step::is_slip);
        Tone::Strong.line(match (perfect, self.won) {
            (true, true) if self.steps.iter().all(|step| step.guess == step.best) => {
                "Perfect play, and a win to show for it."
            }
            (true, true) => "A sound win: no move lowered your chance.",
            (true, false) => "An unlucky loss: your play was perfect.",
            (false, true) => "A win, with a little help from fortune.",
            (false, false) => "Not this time, but there was a better way through.",
        })
    }

    fn shares(&self) -> Line {
        let effect = |points: f64| {
            let verb = if points < 0.0 { "cost" } else { "added" };
            match points.abs().round() as u32 {
                _ if points.abs() < 1e-9 => "changed nothing".to_owned(),
                0 => format!("{verb} less than a percentage point"),
                whole => {
                    format!("{verb} {}", count(whole, "percentage point", "percentage points"))
                }
            }
        };
        let (skill, luck) = self.skill_and_luck();
        let start = self.steps.first().map_or(Chance { wins: 0, of: 1 }, |step| step.before);
        let skill = if skill.abs() < 1e-9 { "kept all of it".to_owned() } else { effect(skill) };
        format!(
            "Your chance began at {start}. Skill: your choices {skill}. Luck: the answers {}.",
            effect(luck)
        )
        .into()
    }
}

impl Picture for Review {
    const KIND: &'static str = "review";

    fn draw(&self, look: Look) -> Vec<Line> {
        let mut lines = match look {
            Look::Plain => self.sentences(),
            Look::Screen(room) => self.table(room.width).unwrap_or_else(|| self.stack(room.width)),
        };
        lines.extend([
            Line::default(),
            self.conclusion(),
            self.shares(),
            Tone::Tip.line(self.lesson),
        ]);
        lines
    }
}

impl Serialize for Review {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let step = |step: &Step| {
            let (before, after) = (step.before.to_string(), step.after.exactly());
            json!({
                "guess": step.guess, "left": self.left(step), "before": before, "after": after,
                "best": step.best, "slip": step.is_slip(),
            })
        };
        let steps: Vec<_> = self.steps.iter().map(step).collect();
        let closing = [self.conclusion(), self.shares(), Tone::Tip.line(self.lesson)];
        json!({ "steps": steps, "closing": closing }).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;

    fn text(review: &Review, look: Look) -> String {
        review.draw(look).iter().map(|line| line.text() + "\n").collect()
    }

    #[test]
    fn percentages_are_rounded_but_never_to_a_false_certainty() {
        let shown = |(wins, of)| Chance { wins, of }.to_string();
        let cases = [(10, 13), (5, 5), (0, 5), (u64::MAX - 1, u64::MAX), (1, 1000)];
        assert_eq!(cases.map(shown), ["77%", "100%", "0%", "over 99%", "under 1%"]);
    }

    #[test]
    fn a_result_is_split_into_skill_and_luck() {
        let steps = vec![Step::new("x", Chance { wins: 4, of: 4 }, 3, "t")];
        let review = |won| Review::new(steps.clone(), won, "letter", "");
        assert_eq!(
            [true, false].map(|won| review(won).skill_and_luck()),
            [(-25.0, 25.0), (-25.0, -75.0)]
        );
        assert!(
            text(&review(false), Look::Plain)
                .contains("choices cost 25 percentage points. Luck: the answers cost 75")
        );
        let wide = text(&review(true), Look::Screen(Size { width: 76, height: 24 }));
        assert!(wide.contains("100% ↘ 75% (3 of 4)  t"), "{wide}");
    }

    #[test]
    fn each_kind_of_move_has_its_own_verdict() {
        let verdict =
            |guess, wins| Step::new(guess, Chance { wins: 2, of: 4 }, wins, "t").verdict().text();
        assert_eq!(verdict("t", 2), "t keeps your chance at 50% (2 of 4). A best guess!");
        assert_eq!(verdict("s", 2), "s keeps your chance at 50% (2 of 4). A best guess was t.");
        assert_eq!(verdict("s", 4), "s lifts your chance from 50% to 100%, beating t.");
        assert_eq!(
            verdict("s", 0),
            "s drops your chance from 50% to 0%, where t would have kept it."
        );
    }

    #[test]
    fn a_narrow_window_gets_bars_in_proportion_and_sentences() {
        let sure = |guess, left| Step::new(guess, Chance { wins: left, of: left }, left, "m");
        let review = Review::new(vec![sure("m", 4), sure("a", 1)], true, "letter", "");
        let narrow = text(&review, Look::Screen(Size { width: 16, height: 12 }));
        for part in [
            "████████ 4 letters left\nm keeps",
            "\n██ 1 letter left\na keeps",
            "A sound win",
            "kept all of it",
            "answers changed nothing",
        ] {
            assert!(narrow.contains(part), "{narrow}");
        }
    }

    #[test]
    fn a_loss_with_perfect_play_is_called_unlucky() {
        let review = Review::new(
            vec![Step::new("3", Chance { wins: 1, of: 2 }, 1, "3")],
            false,
            "number",
            "",
        );
        assert!(text(&review, Look::Plain).contains("An unlucky loss"));
    }
}
