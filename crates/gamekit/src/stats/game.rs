//! One player's statistics in one game.

use std::collections::BTreeMap;

use serde::Serialize;
use text::{Message, message, t};
use ts_rs::TS;

use super::histogram::{buckets, chart};
use crate::drawing::beside;
use crate::history::{Figures, Mode, Record, daily_streak};
use crate::{Line, Look, Program, Tone, World};

/// How many of a player's words are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordCounts {
    /// To be asked now.
    pub due: usize,
    /// To be asked on a later day, and not yet learned.
    pub resting: usize,
    /// Known well.
    pub learned: usize,
}

/// The modes with figures of their own, each with its key in JSON and in messages.
const OTHER_MODES: [(Mode, &str); 5] = [
    (Mode::Coach, "coach"),
    (Mode::Evil, "evil"),
    (Mode::Liar, "liar"),
    (Mode::Reverse, "reverse"),
    (Mode::TwoPlayer, "two_player"),
];
/// The columns that labels take, and whole figures, unless a language needs more.
const LABELS_WIDTH: usize = 19;
const FIGURES_WIDTH: usize = 34;

#[derive(Serialize, TS)]
pub(super) struct GameStats {
    pub(super) name: &'static str,
    pub(super) title: String,
    figures: Vec<Statistic>,
    histogram: Vec<(String, u64)>,
    #[serde(skip)]
    pub(super) totals: Totals,
}

#[derive(Serialize, TS)]
struct Statistic {
    label: String,
    /// Its main number has the strong tone.
    value: Line,
}

/// What `stats --json` prints of a game.
#[derive(Serialize)]
pub(super) struct Totals {
    #[serde(flatten)]
    ordinary: Figures,
    modes: BTreeMap<&'static str, Figures>,
    daily_streak: usize,
    words_due: usize,
    words_resting: usize,
    words_learned: usize,
}

impl GameStats {
    /// From all of the player's records.
    pub(super) fn new(program: &Program, records: &[Record], world: &World) -> Self {
        let own = || records.iter().filter(|record| record.game == program.name);
        let words = program.word_counts.and_then(|count| count(world));
        let WordCounts { due, resting, learned } = words.unwrap_or_default();
        let totals = Totals {
            ordinary: Figures::of(own(), Mode::Classic),
            modes: OTHER_MODES.map(|(mode, key)| (key, Figures::of(own(), mode))).into(),
            daily_streak: daily_streak(own(), world.today()),
            words_due: due,
            words_resting: resting,
            words_learned: learned,
        };
        let figure =
            |(label, value)| Statistic { label, value: Tone::Plain.stressing(Tone::Strong, value) };
        let figures = totals.labelled(program, words.is_some()).into_iter().map(figure).collect();
        let rows = buckets(&totals.ordinary.histogram).into_iter();
        let histogram = rows.map(|(label, _, wins)| (label, wins)).collect();
        let (name, title) = (program.name, program.title.text());
        Self { name, title, figures, histogram, totals }
    }

    pub(super) fn draw(&self, look: Look) -> Vec<Line> {
        let figures = self.figures.iter().map(|it| (&it.label, it.value.text()));
        let Look::Screen(room) = look else {
            let figures = figures.map(|(label, value)| t!(stats_plain_figure, label, value));
            let row = |(guesses, most, wins)| t!(stats_histogram_plain, guesses, most, wins);
            let rows = buckets(&self.totals.ordinary.histogram).into_iter().filter(|row| row.2 > 0);
            let none = self.figures.is_empty().then(|| t!(stats_no_rounds_plain));
            return figures.chain(rows.map(row)).chain(none).map(Line::from).collect();
        };
        if self.figures.is_empty() {
            return vec![Tone::Faint.line(format!("  {}", t!(stats_no_rounds)))];
        }
        let labels = self.figures.iter().map(|it| Line::from(format!("  {} ", it.label)));
        let column = labels.map(|label| label.width()).fold(LABELS_WIDTH, usize::max);
        let row = |(label, value)| {
            Line::from(format!("  {label}")).padded(column).with(Tone::Strong, value)
        };
        let figures: Vec<_> = figures.map(row).collect();
        let column = figures.iter().map(Line::width).fold(FIGURES_WIDTH, usize::max);
        match room.width.checked_sub(column).filter(|&rest| rest >= 30) {
            Some(rest) => beside(figures, column, chart(&self.histogram, rest)),
            None => [figures, chart(&self.histogram, room.width)].concat(),
        }
    }
}

impl Totals {
    /// The label and value of each figure that there is something to say of.
    fn labelled(&self, program: &Program, has_words: bool) -> Vec<(String, Message)> {
        let Figures { played, won, streak, best_streak: best, points, .. } = self.ordinary;
        let Figures { fewest_guesses, best_level, best_points, .. } = self.ordinary;
        let alone = |label, number: u64| (label, message!(stats_number, number));
        let mut all = Vec::new();
        if let Some(percent) = (won * 100 + played / 2).checked_div(played) {
            let count = self.daily_streak;
            all.push(alone(t!(stats_rounds), played));
            all.push((t!(stats_wins), message!(stats_wins_value, won, percent)));
            all.push((t!(stats_streak), message!(stats_streak_value, streak, best)));
            all.push((t!(stats_daily_streak), message!(stats_daily_streak_value, count)));
        }
        let guesses = self.ordinary.guesses;
        let tenths = (won * 1000 + guesses / 2).checked_div(guesses);
        if let Some(tenths) = tenths.filter(|_| program.is_scored_by_guesses) {
            let value =
                message!(stats_right_value, percent = tenths / 10, tenth = tenths % 10, guesses);
            all.push((t!(stats_right_guesses), value));
        }
        all.extend(fewest_guesses.map(|guesses| alone(t!(stats_fewest_guesses), guesses.into())));
        all.extend(best_level.map(|level| alone(t!(stats_best_level), level.into())));
        all.extend(points.map(|points| alone(t!(stats_points), points)));
        if let Some(points) = best_points {
            all.push((t!(stats_best_round), message!(stats_best_round_value, points)));
        }
        if has_words {
            let (due, later) = (self.words_due, self.words_resting);
            all.push((t!(stats_words_due), message!(stats_words_due_value, due, later)));
            all.push(alone(t!(stats_words_learned), self.words_learned as u64));
        }
        for (mode, Figures { played, won, .. }) in self.modes.iter().filter(|it| it.1.played > 0) {
            all.push((t!(stats_mode_wins, mode), message!(stats_mode_wins_value, won, played)));
        }
        all
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::history::samples::{program, record, world};
    use crate::{Outcome, Size};

    #[test]
    fn a_long_label_moves_every_value_along() {
        let mut stats = GameStats::new(&program(), &[record(1, Outcome::Lost)], &world(1));
        stats.figures[0].label = "Перемоги комп’ютера".into();
        let lines = stats.draw(Look::Screen(Size { width: 76, height: 24 }));
        assert_eq!(lines[0].text(), "  Перемоги комп’ютера 1");
        assert_eq!(lines[1].text(), "  Wins                0 (0%)");
    }
}
