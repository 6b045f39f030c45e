//! Daily results to share. They tell how it went in five short lines, and give nothing away.

use jiff::civil::Date;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::{Line, Look, Outcome, Picture, Report, Tone, World};

/// The day before that of the puzzles with the number 1.
const DAY_ZERO: Date = Date::constant(2025, 12, 31);

/// The result of one puzzle, or of a whole day.
#[derive(Serialize, TS)]
pub struct ShareCard {
    /// With the number of the day.
    name: String,
    #[ts(type = "string")]
    date: Date,
    #[serde(flatten)]
    row: ShareRow,
    streak: String,
    #[serde(skip)]
    page: String,
    /// All of it, for a clipboard.
    text: String,
}

/// A result in symbols and in words. A round saved by an earlier release has only the words.
#[derive(Serialize, TS)]
pub(crate) struct ShareRow {
    pub(crate) grid: String,
    pub(crate) words: String,
}

impl ShareRow {
    /// Of a puzzle's rounds, once the last is over.
    pub(crate) fn of(rounds: &[&Report]) -> Option<Self> {
        let last = rounds.last().filter(|last| last.outcome.is_over())?;
        let grid = match rounds {
            [only] => only.grid.clone(),
            all => all.iter().map(|round| Self::mark(round.outcome == Outcome::Won)).collect(),
        };
        Some(Self { grid, words: last.share.clone() })
    }

    pub(crate) fn mark(is_won: bool) -> char {
        if is_won { '⭐' } else { '❌' }
    }
}

impl ShareCard {
    pub(crate) fn new(
        title: String,
        date: Date,
        row: ShareRow,
        streak: usize,
        world: &World,
    ) -> Self {
        let number = (date.duration_since(DAY_ZERO).as_hours() / 24).max(0);
        let name = t!(today_card_name, title, number);
        let (streak, page) =
            (t!(today_card_streak, count = streak), world.page().unwrap_or_default());
        let mut card = Self { name, date, row, streak, page: page.into(), text: String::new() };
        card.text = card.lines(true).iter().map(|line| line.text() + "\n").collect();
        card
    }

    fn lines(&self, with_grid: bool) -> Vec<Line> {
        let grid = if with_grid { &self.row.grid } else { "" };
        let rest = [&self.row.words, grid, &self.streak, &self.page].into_iter();
        let rest = rest.filter(|text| !text.is_empty()).map(Line::from);
        [Tone::Strong.line(t!(today_card_heading, name = self.name, date = self.date))]
            .into_iter()
            .chain(rest)
            .collect()
    }
}

impl Picture for ShareCard {
    const KIND: &'static str = "card";

    fn draw(&self, look: Look) -> Vec<Line> {
        self.lines(look != Look::Plain)
    }
}
