//! What a player sees of a round, as a picture or as sentences.

use gamekit::wording::{beside, pips};
use gamekit::{Line, Look, Outcome, Size, Tone};

use crate::art::{Art, LARGE, SMALL, Scale, Stage};

/// One place of the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Blank,
    Space,
    Shown(String),
    /// Shown only because the round is lost.
    Missed(String),
}

/// The visible state of a round of either kind.
pub(crate) struct Sheet {
    pub(crate) art: Art,
    pub(crate) slots: Vec<Slot>,
    /// The columns of the widest letter. Every place gets as many, so that nothing shifts.
    pub(crate) slot_width: usize,
    /// Each guess, and whether it hit.
    pub(crate) tried: Vec<(String, bool)>,
    pub(crate) lives: u32,
    pub(crate) lives_left: u32,
    pub(crate) outcome: Outcome,
    pub(crate) category: String,
    pub(crate) clue: String,
    pub(crate) points: Option<u32>,
}

/// One way to lay a sheet out.
#[derive(Clone, Copy)]
struct Layout {
    art: Option<Scale>,
    /// Spaces between letters.
    spaced: bool,
    category: bool,
}

/// From the finest to the most frugal. The first that fits is used.
const LAYOUTS: [Layout; 6] = [
    Layout { art: Some(LARGE), spaced: true, category: true },
    Layout { art: Some(SMALL), spaced: true, category: true },
    Layout { art: Some(SMALL), spaced: true, category: false },
    Layout { art: Some(SMALL), spaced: false, category: false },
    Layout { art: None, spaced: true, category: false },
    Layout { art: None, spaced: false, category: false },
];

impl Sheet {
    pub(crate) fn show(&self, look: Look) -> Vec<Line> {
        match look {
            Look::Plain => self.sentences(),
            Look::Screen(room) => self.picture(room),
        }
    }

    fn sentences(&self) -> Vec<Line> {
        let spoken = self.slots.iter().map(|slot| match slot {
            Slot::Blank | Slot::Missed(_) => "_",
            Slot::Space => "/",
            Slot::Shown(text) => text,
        });
        let tried: Vec<_> = self.tried.iter().map(|(guess, _)| guess.as_str()).collect();
        let is_over = self.outcome.is_over();
        let facts = [
            ("Category", self.category.clone(), self.outcome == Outcome::Fresh),
            ("Clue", self.clue.clone(), self.outcome != Outcome::Begun),
            (
                "Word",
                spoken.collect::<Vec<_>>().join(" "),
                !is_over || self.outcome == Outcome::Won,
            ),
            ("Lives", self.lives_left.to_string(), !self.slots.is_empty()),
            ("Tried", tried.join(", "), !is_over),
            ("Points", self.points.map(|points| points.to_string()).unwrap_or_default(), is_over),
        ];
        let told = facts.into_iter().filter(|(_, value, is_due)| *is_due && !value.is_empty());
        told.map(|(label, value, _)| Line::from(format!("{label}: {value}"))).collect()
    }

    fn picture(&self, room: Size) -> Vec<Line> {
        // The clue's last lines go before the art does, but only when nothing else helps.
        let attempts =
            [usize::MAX, 2, 1, 0].into_iter().flat_map(|rows| LAYOUTS.map(|layout| (layout, rows)));
        let mut pictures =
            attempts.filter_map(|(layout, clue_rows)| self.lay_out(layout, clue_rows, room.width));
        pictures
            .find(|lines| lines.len() <= room.height)
            .unwrap_or_else(|| self.board(room.width, false))
    }

    fn lay_out(&self, layout: Layout, clue_rows: usize, width: usize) -> Option<Vec<Line>> {
        let (art_width, art_height) =
            layout.art.map_or((0, 0), |scale| (scale.width, scale.height));
        let airy = art_height == LARGE.height;
        let indent = if airy { 2 } else { 0 };
        let column = width.checked_sub(art_width + indent * 2)?;
        let text_width = column
            .checked_sub(indent + usize::from(art_width > 0))
            .filter(|&rest| rest >= if airy { 34 } else { 20 })?;
        let board = self.board(text_width, layout.spaced);
        if layout.spaced && self.longest_word() * (self.slot_width + 1) > text_width + 1 {
            return None;
        }

        let mut clue = if self.clue.is_empty() {
            Vec::new()
        } else {
            Tone::Tip.line(&self.clue).wrapped(text_width)
        };
        if clue.len() > clue_rows {
            clue.truncate(clue_rows);
            let last =
                clue.pop().map(|line| line.with(Tone::Faint, " … /clue").clipped(text_width));
            clue.extend(last);
        }
        let gap = || airy.then(Line::default);
        let mut lines = Vec::from_iter(
            layout.category.then(|| Tone::Faint.line(&self.category).clipped(text_width)),
        );
        lines.extend(gap().into_iter().chain(board).chain(gap()).chain(clue));
        // The last two rows stay level with the foot of the art.
        lines.resize(
            lines.len().max(art_height.saturating_sub(2 + gap().iter().len())),
            Line::default(),
        );
        lines.push(self.tried_row(text_width));
        lines.extend(gap().into_iter().chain([self.status(text_width)]));

        let lines =
            lines.into_iter().map(|line| Line::default().padded(indent).then(line)).collect();
        let art = layout.art.map(|scale| self.art.draw(scale, self.stage())).unwrap_or_default();
        Some(beside(lines, column, art))
    }

    fn stage(&self) -> Stage {
        match self.outcome {
            Outcome::Won => Stage::Won,
            Outcome::Lost => Stage::Lost,
            _ => Stage::losing(self.lives - self.lives_left, self.lives),
        }
    }

    fn longest_word(&self) -> usize {
        self.slots.split(|slot| *slot == Slot::Space).map(<[_]>::len).max().unwrap_or(0)
    }

    /// The board, wrapped between words. Unspaced, a blank is a dot, since underscores would join up.
    fn board(&self, width: usize, spaced: bool) -> Vec<Line> {
        let step = self.slot_width + usize::from(spaced);
        let per_row = ((width + usize::from(spaced)) / step).max(1);
        let shown = if self.outcome == Outcome::Won { Tone::Good } else { Tone::Strong };
        let cell = |slot: &Slot| match slot {
            Slot::Blank => {
                Tone::Accent.line(if spaced { "_" } else { "•" }.repeat(self.slot_width))
            }
            Slot::Space => Line::default(),
            Slot::Shown(text) => shown.line(text),
            Slot::Missed(text) => Tone::Bad.line(text),
        };
        let mut rows: Vec<Vec<Slot>> = Vec::new();
        for word in
            self.slots.split(|slot| *slot == Slot::Space).flat_map(|word| word.chunks(per_row))
        {
            match rows.last_mut().filter(|row| row.len() + 1 + word.len() <= per_row) {
                Some(row) => row.extend([Slot::Space].iter().chain(word).cloned()),
                None => rows.push(word.to_vec()),
            }
        }
        let draw = |row: &Vec<Slot>| {
            row.iter()
                .enumerate()
                .fold(Line::default(), |line, (at, slot)| line.padded(at * step).then(cell(slot)))
        };
        rows.iter().map(draw).collect()
    }

    /// The hits go first when there is no room, as the board shows them anyway.
    fn tried_row(&self, width: usize) -> Line {
        let row = |with_hits: bool| {
            let guesses = |hit: bool| {
                self.tried
                    .iter()
                    .filter(move |(_, was)| *was == hit)
                    .map(|(guess, _)| format!(" {guess}"))
                    .collect::<String>()
            };
            let (hits, misses) = (guesses(true), guesses(false));
            let found = if with_hits && !hits.is_empty() {
                Tone::Faint.line("Found").with(Tone::Good, hits + "   ")
            } else {
                Line::default()
            };
            if misses.is_empty() {
                found
            } else {
                found.with(Tone::Faint, "Missed").with(Tone::Bad, misses)
            }
        };
        Some(row(true))
            .filter(|full| full.width() <= width)
            .unwrap_or_else(|| row(false).clipped(width))
    }

    fn status(&self, width: usize) -> Line {
        let points = self.points.map(|points| format!("   Points: {points}")).unwrap_or_default();
        let lives = format!("Lives: {}", self.lives_left);
        let hearts =
            |room: usize| pips('♥', self.lives_left, self.lives, width.saturating_sub(room));
        match hearts(lives.len() + points.len()) {
            roomy if roomy.width() > 0 => roomy.with(Tone::Plain, lives + &points),
            _ => {
                let short = format!("{}{}", self.lives_left, points.replacen("   ", "  ", 1));
                let hearts = hearts(short.len());
                if hearts.width() > 0 {
                    hearts.with(Tone::Plain, short)
                } else {
                    Line::from(lives + &points).clipped(width)
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sheet(board: &str, clue: &str) -> Sheet {
        let slot = |c: char| match c {
            '_' => Slot::Blank,
            ' ' => Slot::Space,
            c => Slot::Shown(c.into()),
        };
        Sheet {
            art: Art::Gallows,
            slots: board.chars().map(slot).collect(),
            slot_width: 1,
            tried: vec![("a".into(), true), ("z".into(), false)],
            lives: 7,
            lives_left: 6,
            outcome: Outcome::Begun,
            category: "Idioms".into(),
            clue: clue.into(),
            points: Some(120),
        }
    }

    fn texts(lines: &[Line]) -> Vec<String> {
        lines.iter().map(Line::text).collect()
    }

    #[test]
    fn plain_mode_spells_the_board_out() {
        assert_eq!(
            texts(&sheet("_a_ __", "").show(Look::Plain)),
            ["Word: _ a _ / _ _", "Lives: 6", "Tried: a, z"]
        );
    }

    #[test]
    fn a_phrase_wraps_between_words() {
        assert_eq!(
            texts(&sheet("once in a blue moon", "").board(19, true)),
            ["o n c e   i n   a", "b l u e   m o o n"]
        );
    }

    #[test]
    fn wide_letters_do_not_shift_their_neighbours() {
        let wide = |board| Sheet { slot_width: 2, ..sheet(board, "") }.board(30, true)[0].clone();
        assert_eq!([wide("__こ").text(), wide("ね_こ").text()], ["__ __ こ", "ね __ こ"]);
        assert_eq!(wide("___").width(), wide("ねのこ").width());
    }

    #[test]
    fn the_longest_entry_and_clue_fit_any_usable_window() {
        let long = sheet(&"_________ ".repeat(10)[..99], &"a long clue ".repeat(80));
        for (width, height) in [(76, 16), (76, 7), (38, 7), (38, 5), (22, 30)] {
            let lines = long.show(Look::Screen(Size { width, height }));
            assert!(
                lines.len() <= height && lines.iter().all(|line| line.width() <= width),
                "{width}x{height}"
            );
            assert_eq!(texts(&lines).concat().matches(['_', '•']).count(), 90);
        }
    }
}
