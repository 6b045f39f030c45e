//! Daily results to share. They tell how it went, and give nothing away.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use crate::{Line, Look, Picture, Tone};

/// The result of one puzzle, or of a whole day.
#[derive(Serialize, TS)]
pub struct ShareCard {
    title: String,
    #[ts(type = "string")]
    date: Date,
    rows: Vec<ShareRow>,
    streak: String,
    /// All of it, for a clipboard.
    text: String,
}

/// One round, in symbols and in words. A round saved by an earlier release has only the words.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct ShareRow {
    pub(crate) grid: String,
    pub(crate) words: String,
}

impl ShareCard {
    pub(crate) fn new(title: String, date: Date, rows: Vec<ShareRow>, streak: usize) -> Self {
        let streak = t!(today_card_streak, count = streak);
        let mut card = Self { title, date, rows, streak, text: String::new() };
        card.text = card.lines(true).iter().map(|line| line.text() + "\n").collect();
        card
    }

    fn lines(&self, with_grids: bool) -> Vec<Line> {
        let heading = t!(today_card_heading, title = self.title, date = self.date);
        let mut lines = vec![Tone::Strong.line(heading)];
        for ShareRow { grid, words } in &self.rows {
            lines.push(words.into());
            lines.extend(Some(grid).filter(|grid| with_grids && !grid.is_empty()).map(Line::from));
        }
        lines.push(Line::from(&self.streak));
        lines
    }
}

impl Picture for ShareCard {
    const KIND: &'static str = "card";

    fn draw(&self, look: Look) -> Vec<Line> {
        self.lines(look != Look::Plain)
    }
}
