//! A board on a screen, in the richest layout that fits.

use gamekit::drawing::{beside, pips};
use gamekit::{Line, Size, Tone};
use text::{message, t};

use super::blanks::Lettering;
use super::board::BoardView;
use crate::art::{ArtSize, LARGE, SMALL};

/// One way to lay a board out.
#[derive(Clone, Copy)]
struct Arrangement {
    art: Option<ArtSize>,
    lettering: Lettering,
    /// The category, and a ruler.
    extras: bool,
}

/// From the richest to the smallest. The first that fits is used.
const ARRANGEMENTS: [Arrangement; 8] = [
    Arrangement { art: Some(LARGE), lettering: Lettering::Tiles, extras: true },
    Arrangement { art: Some(LARGE), lettering: Lettering::JoinedTiles, extras: true },
    Arrangement { art: Some(LARGE), lettering: Lettering::Spaced, extras: true },
    Arrangement { art: Some(SMALL), lettering: Lettering::Spaced, extras: true },
    Arrangement { art: Some(SMALL), lettering: Lettering::Spaced, extras: false },
    Arrangement { art: Some(SMALL), lettering: Lettering::Tight, extras: false },
    Arrangement { art: None, lettering: Lettering::Spaced, extras: false },
    Arrangement { art: None, lettering: Lettering::Tight, extras: false },
];

impl BoardView {
    pub(super) fn picture(&self, room: Size) -> Vec<Line> {
        // The clue is cut short only if no layout has room for all of it.
        let attempts = [usize::MAX, 2, 1, 0]
            .into_iter()
            .flat_map(|rows| ARRANGEMENTS.map(|layout| (layout, rows)));
        let mut pictures =
            attempts.filter_map(|(layout, clue_rows)| self.lay_out(layout, clue_rows, room.width));
        pictures
            .find(|lines| lines.len() <= room.height)
            .unwrap_or_else(|| self.blanks(room.width, Lettering::Tight, false))
    }

    fn lay_out(&self, layout: Arrangement, clue_rows: usize, width: usize) -> Option<Vec<Line>> {
        let (art_width, art_height) = layout.art.map_or((0, 0), |art| (art.width, art.height));
        let is_large = art_height == LARGE.height;
        let (indent, narrowest) = if is_large { (2, 34) } else { (0, 20) };
        let column = width.checked_sub(art_width + indent)?;
        let width = column.saturating_sub(indent + usize::from(art_width > 0));
        if width < narrowest || !self.suits(layout.lettering, width) {
            return None;
        }

        let gap = || is_large.then(Line::default);
        let category = layout.extras.then(|| Tone::Faint.line(&self.category).clipped(width));
        // Tiles need no blank line around them.
        let margin = || gap().filter(|_| !layout.lettering.is_tiled());
        let mut top: Vec<_> = category.into_iter().chain(margin()).collect();
        let has_ruler = layout.extras && self.has_ruler;
        top.extend(self.blanks(width, layout.lettering, has_ruler).into_iter().chain(margin()));
        top.extend(match (self.clue.as_str(), self.note.as_str()) {
            ("", "") if is_large => Tone::Faint.line(&self.advice).wrapped(width),
            _ => self.clue_rows(clue_rows, width),
        });
        let mut foot = vec![self.tried_row(width)];
        foot.extend(gap().into_iter().chain([self.status(width)]));
        if is_large && self.has_alphabet && top.len() + foot.len() < art_height {
            foot.insert(0, self.alphabet(width));
        }
        // The foot stays level with that of the art.
        top.resize(top.len().max(art_height.saturating_sub(foot.len())), Line::default());

        let indented = |line| Line::default().padded(indent).then(line);
        let art = layout.art.map(|scale| self.art.draw(scale, self.stage)).unwrap_or_default();
        Some(beside(top.into_iter().chain(foot).map(indented).collect(), column, art))
    }

    fn clue_rows(&self, most: usize, width: usize) -> Vec<Line> {
        let gap = if self.clue.is_empty() { "" } else { " " };
        let note = Some(&self.note).filter(|note| !note.is_empty());
        let note = note.map(|note| format!("{gap}{}", t!(hangman_round_note_beside_clue, note)));
        let mut rows =
            Line::from(&self.clue).with(Tone::Faint, note.unwrap_or_default()).wrapped(width);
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

    /// Without room for both, the hits are left out, as the board shows them anyway.
    fn tried_row(&self, width: usize) -> Line {
        let [hits, misses] = [true, false].map(|is_hit| {
            let guesses = self.tried.iter().filter(|(_, was)| *was == is_hit);
            let letters = Vec::from_iter(guesses.map(|(guess, _)| guess.as_str())).join(" ");
            match is_hit {
                _ if letters.is_empty() => Line::default(),
                true => Tone::Faint.stressing(Tone::Good, message!(hangman_round_found, letters)),
                false => Tone::Faint.stressing(Tone::Bad, message!(hangman_round_missed, letters)),
            }
        });
        let gap = if hits.width() > 0 { "   " } else { "" };
        let both = hits.with(Tone::Plain, gap).then(misses.clone());
        if both.width() <= width { both } else { misses.clipped(width) }
    }

    /// Hearts beside the lives and points. Short of room, the label is dropped, then the hearts.
    fn status(&self, width: usize) -> Line {
        let points = self.points.map(|count| t!(hangman_round_points, count));
        let with_points = |lives: String, gap| match &points {
            Some(points) => Line::from(lives + gap + points),
            None => lives.into(),
        };
        let long = with_points(t!(hangman_round_lives, count = self.lives_left), "   ");
        let with_hearts = |words: Line| {
            let hearts =
                pips('♥', self.lives_left, self.lives, width.saturating_sub(words.width()));
            (hearts.width() > 0).then(|| hearts.then(words))
        };
        let short = || with_hearts(with_points(self.lives_left.to_string(), "  "));
        with_hearts(long.clone()).or_else(short).unwrap_or_else(|| long.clipped(width))
    }
}

#[cfg(test)]
mod tests {
    use gamekit::{Look, Picture};

    use super::*;
    use crate::view::tests::{texts, view};

    #[test]
    fn the_alphabet_loses_the_letters_tried() {
        assert_eq!(view("_a", "").alphabet(40).text(), "·bcdefghijklmnopqrstuvwxy·");
    }

    #[test]
    fn large_tiles_are_used_where_they_fit_and_cost_the_banner_nothing() {
        let drawn = |board, height| {
            texts(&view(board, "A clue").draw(Look::Screen(Size { width: 76, height })))
        };
        for lines in ["_a_", "_a__________"].map(|board| drawn(board, 16)) {
            assert!(lines.len() == LARGE.height && lines.concat().contains("│ a │"));
        }
        assert!(drawn("_a___________", 16).concat().contains("_ a _"));
        assert!(drawn("_a_", 7).concat().contains("_ a _"));
    }

    #[test]
    fn the_longest_entry_and_clue_fit_any_usable_window() {
        let long = view(&"_________ ".repeat(10)[..99], &"a long clue ".repeat(80));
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
