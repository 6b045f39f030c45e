//! The title, as large as there is room for.

use crate::{Line, Size, Tone};

/// A name and its banners. [`title!`](crate::title) makes one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Title {
    /// The name as plain text.
    pub text: &'static str,
    /// The name in large letters, from the largest to the smallest.
    pub banners: &'static [&'static str],
}

/// A [`Title`] whose banners are drawn at compile time, as in `title!("Hangman")`.
#[macro_export]
macro_rules! title {
    ($text:literal) => {
        $crate::Title { text: $text, banners: &$crate::banners!($text) }
    };
}

impl Title {
    /// The largest banner that fits; empty when none does.
    pub fn fit(self, room: Size) -> Vec<Line> {
        let low_enough = self.banners.iter().filter(|art| art.lines().count() <= room.height);
        let mut drawn =
            low_enough.map(|art| art.lines().map(|row| Tone::Accent.line(row)).collect());
        let fits = |rows: &Vec<Line>| rows.iter().all(|row| row.width() <= room.width);
        drawn.find(fits).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_shrinks_with_the_room() {
        let rows = |width, height| title!("Number Guess").fit(Size { width, height }).len();
        assert_eq!([rows(76, 9), rows(60, 9), rows(38, 9), rows(30, 9)], [5, 4, 3, 0]);
        assert_eq!([rows(76, 4), rows(76, 3), rows(76, 2)], [4, 3, 0]);
    }
}
