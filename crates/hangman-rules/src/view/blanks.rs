//! The word on a screen: as tiles where there is room, else as letters and blanks.

use gamekit::{Line, Outcome, Tone};

use super::board::{BoardSlot, BoardView, SlotKind};

/// More rows of tiles than this would crowd out all else.
const MOST_TILE_ROWS: usize = 2;

/// A row of the word, with `None` for a space.
type Row<'a> = Vec<Option<&'a BoardSlot>>;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lettering {
    Tiles,
    /// Tiles that share their sides.
    JoinedTiles,
    Spaced,
    /// A blank is a dot, as underscores would join up.
    Tight,
}

impl Lettering {
    pub(super) fn is_tiled(self) -> bool {
        matches!(self, Self::Tiles | Self::JoinedTiles)
    }
}

impl BoardView {
    /// Whether no word would be broken. Tight lettering is the last resort, and suits anything.
    pub(super) fn suits(&self, lettering: Lettering, width: usize) -> bool {
        let longest = self.words().map(<[_]>::len).max();
        let is_whole = longest.unwrap_or(0) <= self.per_row(lettering, width);
        match lettering {
            Lettering::Tight => true,
            Lettering::Spaced => is_whole,
            _ => is_whole && self.rows(self.per_row(lettering, width)).len() <= MOST_TILE_ROWS,
        }
    }

    pub(super) fn blanks(&self, width: usize, lettering: Lettering, has_ruler: bool) -> Vec<Line> {
        let step = self.step(lettering);
        let mut lines = Vec::new();
        let rows = self.rows(self.per_row(lettering, width));
        let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
        for mut row in rows {
            if self.is_right_to_left {
                row.resize(longest, None);
                row.reverse();
            }
            if lettering.is_tiled() {
                lines.extend(self.tiles(&row, lettering, has_ruler));
                continue;
            }
            let digit =
                |slot: &BoardSlot| Some(Tone::Faint.line((slot.position? % 10).to_string()));
            lines.push(spread(&row, step, |slot| self.face(slot, lettering)));
            lines.extend(has_ruler.then(|| spread(&row, step, |it| digit(it).unwrap_or_default())));
        }
        lines
    }

    /// The columns from one place to the next.
    fn step(&self, lettering: Lettering) -> usize {
        self.slot_width
            + match lettering {
                Lettering::Tiles => 4,
                Lettering::JoinedTiles => 3,
                Lettering::Spaced => 1,
                Lettering::Tight => 0,
            }
    }

    fn per_row(&self, lettering: Lettering, width: usize) -> usize {
        let room = match lettering {
            Lettering::Spaced => width + 1,
            Lettering::JoinedTiles => width.saturating_sub(1),
            Lettering::Tiles | Lettering::Tight => width,
        };
        (room / self.step(lettering)).max(1)
    }

    fn words(&self) -> impl Iterator<Item = &[BoardSlot]> {
        self.slots.split(|slot| slot.is == SlotKind::Space)
    }

    /// The slots, wrapped between words.
    fn rows(&self, per_row: usize) -> Vec<Row<'_>> {
        let mut rows: Vec<Row> = Vec::new();
        for word in self.words().flat_map(|word| word.chunks(per_row)) {
            match rows.last_mut().filter(|row| row.len() + 1 + word.len() <= per_row) {
                Some(row) => row.extend([None].into_iter().chain(word.iter().map(Some))),
                None => rows.push(word.iter().map(Some).collect()),
            }
        }
        rows
    }

    fn face(&self, slot: &BoardSlot, lettering: Lettering) -> Line {
        let blank = if lettering == Lettering::Tight { "•" } else { "_" };
        match slot.is {
            SlotKind::Blank => Tone::Accent.line(blank.repeat(self.slot_width)),
            SlotKind::Missed => Tone::Bad.line(&slot.text),
            _ if self.outcome == Outcome::Won => Tone::Good.line(&slot.text),
            _ => Tone::Strong.line(&slot.text),
        }
    }

    /// A box round each place, with its position in the lower edge if there is to be a ruler.
    fn tiles(&self, row: &Row, lettering: Lettering, has_ruler: bool) -> [Line; 3] {
        let inner = self.slot_width + 2;
        let is_joined_to =
            |at: usize| lettering == Lettering::JoinedTiles && matches!(row.get(at), Some(Some(_)));
        let mut lines = <[Line; 3]>::default();
        for (at, slot) in row.iter().enumerate().filter_map(|(at, &slot)| Some((at, slot?))) {
            let tone = match slot.is {
                _ if self.outcome == Outcome::Won => Tone::Good,
                SlotKind::Missed => Tone::Bad,
                SlotKind::Blank => Tone::Accent,
                _ => Tone::Faint,
            };
            let number =
                slot.position.filter(|_| has_ruler).map_or(String::new(), |n| n.to_string());
            let insides = [
                tone.line("─".repeat(inner)),
                Line::from(" ").then(self.face(slot, lettering)).padded(inner),
                tone.line(format!("{number:─^inner$}")),
            ];
            let left = if at > 0 && is_joined_to(at - 1) { [""; 3] } else { ["╭", "│", "╰"] };
            let right =
                if is_joined_to(at + 1) { ["┬", "│", "┴"] } else { ["╮", "│", "╯"] };
            for (part, inside) in insides.into_iter().enumerate() {
                let line = std::mem::take(&mut lines[part]).padded(at * self.step(lettering));
                lines[part] = line.with(tone, left[part]).then(inside).with(tone, right[part]);
            }
        }
        lines
    }
}

/// A cell for each slot, side by side and `step` columns apart.
fn spread(row: &Row, step: usize, cell: impl Fn(&BoardSlot) -> Line) -> Line {
    let cells = row.iter().map(|slot| slot.map(&cell).unwrap_or_default());
    cells.enumerate().fold(Line::default(), |line, (at, cell)| line.padded(at * step).then(cell))
}

#[cfg(test)]
mod tests {
    use super::Lettering::{JoinedTiles, Spaced, Tiles};
    use super::*;
    use crate::view::tests::{texts, view};

    #[test]
    fn a_phrase_wraps_between_words() {
        assert_eq!(
            texts(&view("once in a blue moon", "").blanks(19, Spaced, false)),
            ["o n c e   i n   a", "b l u e   m o o n"]
        );
    }

    #[test]
    fn a_ruler_counts_letters_only() {
        assert_eq!(
            texts(&view("_a-_ __", "").blanks(9, Spaced, true)),
            ["_ a - _", "1 2   3", "_ _", "4 5"]
        );
    }

    #[test]
    fn tiles_stand_apart_or_share_their_sides_within_a_word() {
        assert_eq!(
            texts(&view("_a", "").blanks(40, Tiles, true)),
            ["╭───╮╭───╮", "│ _ ││ a │", "╰─1─╯╰─2─╯"]
        );
        assert_eq!(
            texts(&view("_a _", "").blanks(40, JoinedTiles, false)),
            ["╭───┬───╮   ╭───╮", "│ _ │ a │   │ _ │", "╰───┴───╯   ╰───╯"]
        );
    }

    #[test]
    fn a_right_to_left_word_starts_on_the_right_in_every_row() {
        let hebrew = BoardView { is_right_to_left: true, ..view("ש__ _ם", "") };
        assert_eq!(texts(&hebrew.blanks(6, Spaced, true)), ["_ _ ש", "3 2 1", "  ם _", "  5 4"]);
    }

    #[test]
    fn wide_letters_do_not_shift_their_neighbours() {
        let wide = |board| {
            BoardView { slot_width: 2, ..view(board, "") }.blanks(30, Spaced, false)[0].clone()
        };
        assert_eq!([wide("__こ").text(), wide("ね_こ").text()], ["__ __ こ", "ね __ こ"]);
        assert_eq!(wide("___").width(), wide("ねのこ").width());
    }
}
