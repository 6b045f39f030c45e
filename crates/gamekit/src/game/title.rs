//! The title, as large as there is room for.

use crate::{Line, Size, Tone};

/// A name and its banners. [`title!`](crate::title) makes one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Title {
    /// In English.
    pub english: &'static str,
    /// The English in large letters, from the largest to the smallest.
    pub banners: &'static [&'static str],
    /// In the language that is spoken, if it has a message.
    pub message: Option<fn() -> String>,
}

/// A [`Title`] whose banners are drawn at compile time, as in `title!("Hangman")`. A message may
/// follow, as in `title!("Hangman", || t!(hangman_title))`.
#[macro_export]
macro_rules! title {
    ($english:literal) => {
        $crate::Title { english: $english, banners: &$crate::banners!($english), message: None }
    };
    ($english:literal, $message:expr) => {
        $crate::Title { message: Some($message), ..$crate::title!($english) }
    };
}

impl Title {
    /// The name as plain text.
    pub fn text(self) -> String {
        self.message.map_or_else(|| self.english.into(), |message| message())
    }

    /// The largest banner that fits; empty when none does, or the name is not the English one.
    pub fn fit(self, room: Size) -> Vec<Line> {
        if self.text() != self.english {
            return Vec::new();
        }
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
