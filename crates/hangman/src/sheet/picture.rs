//! A sheet on a screen: the finest layout that its room allows.

use gamekit::wording::{beside, pips};
use gamekit::{Line, Size, Tone};

use super::blanks::Lettering;
use super::facts::{Aid, Sheet};
use crate::art::{ArtSize, LARGE, SMALL};

/// One way to lay a sheet out.
#[derive(Clone, Copy)]
struct Arrangement {
    art: Option<ArtSize>,
    lettering: Lettering,
    /// The category, and a ruler.
    extras: bool,
}

/// From the finest to the most frugal. The first that fits is used.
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
            .unwrap_or_else(|| self.blanks(room.width, Lettering::Tight, false))
    }

    fn lay_out(&self, layout: Arrangement, clue_rows: usize, width: usize) -> Option<Vec<Line>> {
        let (art_width, art_height) = layout.art.map_or((0, 0), |art| (art.width, art.height));
        let airy = art_height == LARGE.height;
        let (indent, narrowest) = if airy { (2, 34) } else { (0, 20) };
        let column = width.checked_sub(art_width + indent)?;
        let width = column.saturating_sub(indent + usize::from(art_width > 0));
        if width < narrowest || !self.suits(layout.lettering, width) {
            return None;
        }

        let gap = || airy.then(Line::default);
        let category = layout.extras.then(|| Tone::Faint.line(&self.category).clipped(width));
        // Tiles bring their own air.
        let margin = || gap().filter(|_| !layout.lettering.is_tiled());
        let mut top: Vec<_> = category.into_iter().chain(margin()).collect();
        let has_ruler = layout.extras && self.aid == Aid::Ruler;
        top.extend(self.blanks(width, layout.lettering, has_ruler).into_iter().chain(margin()));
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
    use gamekit::{Look, Picture};

    use super::*;
    use crate::sheet::tests::{sheet, texts};

    #[test]
    fn the_alphabet_loses_the_letters_tried() {
        assert_eq!(sheet("_a", "").alphabet(40).text(), "·bcdefghijklmnopqrstuvwxy·");
    }

    #[test]
    fn large_tiles_are_used_where_they_fit_and_cost_the_banner_nothing() {
        let drawn = |board, height| {
            texts(&sheet(board, "A clue").draw(Look::Screen(Size { width: 76, height })))
        };
        for board in ["_a_", "_a__________"] {
            assert!(
                drawn(board, 16).len() == LARGE.height
                    && drawn(board, 16).concat().contains("│ a │")
            );
        }
        assert!(
            drawn("_a___________", 16).concat().contains("_ a _")
                && drawn("_a_", 7).concat().contains("_ a _")
        );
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
