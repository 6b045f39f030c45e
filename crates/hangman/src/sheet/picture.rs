//! A sheet on a screen: the finest layout that its room allows.

use gamekit::wording::{beside, pips};
use gamekit::{Line, Outcome, Size, Tone};

use super::facts::{Aid, Sheet, Slot};
use crate::art::{ArtSize, LARGE, SMALL, Stage};

/// One way to lay a sheet out.
#[derive(Clone, Copy)]
struct Arrangement {
    art: Option<ArtSize>,
    /// Spaces between letters.
    spaced: bool,
    /// The category, and a ruler.
    extras: bool,
}

/// From the finest to the most frugal. The first that fits is used.
const ARRANGEMENTS: [Arrangement; 6] = [
    Arrangement { art: Some(LARGE), spaced: true, extras: true },
    Arrangement { art: Some(SMALL), spaced: true, extras: true },
    Arrangement { art: Some(SMALL), spaced: true, extras: false },
    Arrangement { art: Some(SMALL), spaced: false, extras: false },
    Arrangement { art: None, spaced: true, extras: false },
    Arrangement { art: None, spaced: false, extras: false },
];

impl Sheet {
    pub(super) fn picture(&self, room: Size) -> Vec<Line> {
        // The clue's last lines go before the art does, but only when nothing else helps.
        let attempts = [usize::MAX, 2, 1, 0]
            .into_iter()
            .flat_map(|rows| ARRANGEMENTS.map(|layout| (layout, rows)));
        let mut pictures =
            attempts.filter_map(|(layout, clue_rows)| self.lay_out(layout, clue_rows, room.width));
        pictures
            .find(|lines| lines.len() <= room.height)
            .unwrap_or_else(|| self.board(room.width, ARRANGEMENTS[ARRANGEMENTS.len() - 1]))
    }

    fn lay_out(&self, layout: Arrangement, clue_rows: usize, width: usize) -> Option<Vec<Line>> {
        let (art_width, art_height) = layout.art.map_or((0, 0), |art| (art.width, art.height));
        let airy = art_height == LARGE.height;
        let (indent, narrowest) = if airy { (2, 34) } else { (0, 20) };
        let column = width.checked_sub(art_width + indent)?;
        let width = column.saturating_sub(indent + usize::from(art_width > 0));
        let breaks_a_word = self.longest_word() * (self.slot_width + 1) > width + 1;
        if width < narrowest || (layout.spaced && breaks_a_word) {
            return None;
        }

        let gap = || airy.then(Line::default);
        let category = layout.extras.then(|| Tone::Faint.line(&self.category).clipped(width));
        let mut top: Vec<_> = category.into_iter().chain(gap()).collect();
        top.extend(self.board(width, layout).into_iter().chain(gap()));
        top.extend(match (self.clue.as_str(), self.note.as_str()) {
            ("", "") if airy => Tone::Faint.line(self.advice).wrapped(width),
            _ => self.clue_rows(clue_rows, width),
        });
        let mut foot = vec![self.tried_row(width)];
        foot.extend(gap().into_iter().chain([self.status(width)]));
        if airy && self.aid == Aid::Alphabet && top.len() + foot.len() < art_height {
            foot.insert(0, self.alphabet(width));
        }
        // The foot stays level with that of the art.
        top.resize(top.len().max(art_height.saturating_sub(foot.len())), Line::default());

        let indented = |line| Line::default().padded(indent).then(line);
        let art = layout.art.map(|scale| self.art.draw(scale, self.stage())).unwrap_or_default();
        Some(beside(top.into_iter().chain(foot).map(indented).collect(), column, art))
    }

    fn clue_rows(&self, most: usize, width: usize) -> Vec<Line> {
        let note = match (self.clue.as_str(), self.note.as_str()) {
            (_, "") => String::new(),
            ("", note) => format!("({note})"),
            (_, note) => format!(" ({note})"),
        };
        let mut rows = Line::from(&self.clue).with(Tone::Faint, note).wrapped(width);
        rows.retain(|row| row.width() > 0);
        if rows.len() > most {
            rows.truncate(most);
            let last = rows.pop().map(|row| row.with(Tone::Faint, " … /clue").clipped(width));
            rows.extend(last);
        }
        rows
    }

    fn alphabet(&self, width: usize) -> Line {
        let spacing = if width > 50 { " " } else { "" };
        ('a'..='z').fold(Line::default(), |line, c| {
            let gap = if c == 'a' { "" } else { spacing };
            match self.tried.iter().any(|(guess, _)| guess.starts_with(c)) {
                true => line.with(Tone::Faint, format!("{gap}·")),
                false => line.with(Tone::Plain, format!("{gap}{c}")),
            }
        })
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

    /// The board, wrapped between words. Unspaced, a blank is a dot, as underscores would join up.
    fn board(&self, width: usize, Arrangement { spaced, extras, .. }: Arrangement) -> Vec<Line> {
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
        let mut numbers = ('0'..='9').cycle().skip(1);
        let mut number = |slot: &Slot| {
            let digit = slot.is_letter().then(|| numbers.next()).flatten();
            Tone::Faint.line(String::from_iter(digit))
        };
        let mut lines = Vec::new();
        for row in &rows {
            lines.push(spread(row.iter().map(cell), step));
            let has_ruler = extras && self.aid == Aid::Ruler;
            lines.extend(has_ruler.then(|| spread(row.iter().map(&mut number), step)));
        }
        lines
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

/// Cells side by side, `step` columns apart.
fn spread(cells: impl Iterator<Item = Line>, step: usize) -> Line {
    cells.enumerate().fold(Line::default(), |line, (at, cell)| line.padded(at * step).then(cell))
}

#[cfg(test)]
mod tests {
    use gamekit::{Look, Picture};

    use super::*;
    use crate::sheet::tests::{sheet, texts};

    #[test]
    fn a_phrase_wraps_between_words() {
        assert_eq!(
            texts(&sheet("once in a blue moon", "").board(19, ARRANGEMENTS[0])),
            ["o n c e   i n   a", "b l u e   m o o n"]
        );
    }

    #[test]
    fn a_ruler_counts_letters_only_and_the_alphabet_loses_those_tried() {
        let ruled = Sheet { aid: Aid::Ruler, ..sheet("_a-_ __", "") };
        assert_eq!(texts(&ruled.board(9, ARRANGEMENTS[0])), ["_ a - _", "1 2   3", "_ _", "4 5"]);
        assert_eq!(ruled.alphabet(40).text(), "·bcdefghijklmnopqrstuvwxy·");
    }

    #[test]
    fn wide_letters_do_not_shift_their_neighbours() {
        let wide = |board| {
            Sheet { slot_width: 2, ..sheet(board, "") }.board(30, ARRANGEMENTS[0])[0].clone()
        };
        assert_eq!([wide("__こ").text(), wide("ね_こ").text()], ["__ __ こ", "ね __ こ"]);
        assert_eq!(wide("___").width(), wide("ねのこ").width());
    }

    #[test]
    fn the_longest_entry_and_clue_fit_any_usable_window() {
        let long = sheet(&"_________ ".repeat(10)[..99], &"a long clue ".repeat(80));
        for (width, height) in [(76, 16), (76, 7), (38, 7), (38, 5), (22, 30)] {
            let lines = long.draw(Look::Screen(Size { width, height }));
            assert!(
                lines.len() <= height && lines.iter().all(|line| line.width() <= width),
                "{width}x{height}"
            );
            assert_eq!(texts(&lines).concat().matches(['_', '•']).count(), 90);
        }
    }
}
