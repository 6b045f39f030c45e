//! The title, as large as there is room for.

use std::cell::OnceCell;

use figlet_rs::{FIGlet, Toilet};

use crate::{Line, Size, Tone};

type Font = fn(&str) -> Option<String>;

/// From large to small, each with the fewest rows it can need.
const FONTS: [(usize, Font); 3] = [
    (5, |title| Some(FIGlet::standard().ok()?.convert(title)?.as_str())),
    (4, |title| Some(FIGlet::small().ok()?.convert(title)?.as_str())),
    (3, |title| Some(Toilet::future().ok()?.convert(title)?.as_str())),
];

/// A title, and its renderings so far: parsing a font is the slowest part of drawing.
#[derive(Default)]
pub(super) struct Banner {
    pub(super) title: &'static str,
    drawn: [OnceCell<Vec<Line>>; FONTS.len()],
}

impl Banner {
    pub(super) fn new(title: &'static str) -> Self {
        Self { title, ..Self::default() }
    }

    /// Empty when not even the smallest font fits.
    pub(super) fn fit(&self, room: Size) -> &[Line] {
        let fonts = FONTS.iter().zip(&self.drawn).filter(|((rows, _), _)| *rows <= room.height);
        let mut banners = fonts.map(|((_, font), drawn)| drawn.get_or_init(|| self.draw(*font)));
        let fits = |lines: &&Vec<Line>| {
            lines.len() <= room.height && lines.iter().all(|line| line.width() <= room.width)
        };
        banners.find(fits).map_or(&[], Vec::as_slice)
    }

    fn draw(&self, font: Font) -> Vec<Line> {
        let art = font(self.title).unwrap_or_default();
        let rows = art.lines().map(str::trim_end).filter(|row| !row.is_empty());
        rows.map(|row| Tone::Accent.line(row)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_shrinks_with_the_room() {
        let banner = Banner::new("Number Guess");
        let rows = |width, height| banner.fit(Size { width, height }).len();
        assert_eq!([rows(76, 9), rows(60, 9), rows(38, 9), rows(30, 9)], [5, 4, 3, 0]);
        assert_eq!([rows(76, 4), rows(76, 3), rows(76, 2)], [4, 3, 0]);
    }
}
