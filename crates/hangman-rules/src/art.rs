//! The pictures. Each style's file has a frame under each `%% SIZE STAGE` line.

use std::fmt;

use gamekit::{Line, Tone};
use guesswork_assets::{BALLOONS, GALLOWS};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The frames between the first life lost and the last.
const STAGES: u32 = 6;

/// The picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Art {
    /// The usual one.
    Gallows,
    /// For young classes.
    Balloons,
}

/// A set of frames, and the room that each of them takes.
#[derive(Clone, Copy)]
pub(crate) struct ArtSize {
    name: &'static str,
    pub(crate) width: usize,
    pub(crate) height: usize,
}

pub(crate) const LARGE: ArtSize = ArtSize { name: "large", width: 19, height: 10 };
pub(crate) const SMALL: ArtSize = ArtSize { name: "small", width: 9, height: 5 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// From 0, where nothing is drawn, to [`STAGES`].
    Losing(u32),
    Won,
    Lost,
}

impl Stage {
    /// Spreads the frames over any number of lives, so that the last life has the last frame.
    pub(crate) fn losing(lost: u32, lives: u32) -> Self {
        Self::Losing((lost * STAGES).div_ceil(lives.saturating_sub(1).max(1)).min(STAGES))
    }
}

/// Its name in the art files, and in the page's drawings.
impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Losing(number) => number.fmt(f),
            Self::Won => f.write_str("won"),
            Self::Lost => f.write_str("lost"),
        }
    }
}

impl Art {
    pub(crate) fn draw(self, scale: ArtSize, stage: Stage) -> Vec<Line> {
        let heading = format!("%% {} {stage}", scale.name);
        let file = if self == Self::Gallows { GALLOWS } else { BALLOONS };
        let rows = file.lines().skip_while(|line| *line != heading).skip(1);
        let rows = rows.take_while(|line| !line.starts_with("%%"));
        let paint = |(row, text): (usize, &str)| {
            let cells = text.chars().enumerate();
            cells.fold(Line::default(), |line, (column, c)| {
                line.with(tone(c, row, column, stage), String::from(c))
            })
        };
        rows.enumerate().map(paint).collect()
    }
}

/// The files have no colour codes: what a character depicts decides its tone.
fn tone(c: char, row: usize, column: usize, stage: Stage) -> Tone {
    const BRIGHT: [Tone; 5] = [Tone::Bad, Tone::Low, Tone::Tip, Tone::Accent, Tone::Good];
    match c {
        '▟' | '█' | '▙' | '▜' | '▛' => BRIGHT[(column / 4 + row / 2 * 3) % BRIGHT.len()],
        '●' | '*' | '+' | '·' => BRIGHT[(column + row) % BRIGHT.len()],
        '━' | '┃' | '┏' | '┓' | '┛' | '┣' | '┳' | '┻' | '┯' | '┑' => Tone::Tip,
        '~' | '°' => Tone::Low,
        _ if stage == Stage::Won => Tone::Good,
        _ if stage == Stage::Lost => Tone::Bad,
        _ => Tone::Plain,
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_life_has_its_own_frame_of_the_promised_size_and_no_loss_has_none() {
        for (art, scale) in
            [Art::Gallows, Art::Balloons].into_iter().flat_map(|art| [(art, LARGE), (art, SMALL)])
        {
            assert!(art.draw(scale, Stage::losing(0, 7)).is_empty());
            let stages = (1..7).map(|lost| Stage::losing(lost, 7)).chain([Stage::Won, Stage::Lost]);
            let mut seen = HashSet::new();
            for stage in stages {
                let frame = art.draw(scale, stage);
                assert_eq!(frame.len(), scale.height, "{art:?} {stage:?}");
                assert!(frame.iter().all(|row| row.width() <= scale.width), "{art:?} {stage:?}");
                let texts = Vec::from_iter(frame.iter().map(Line::text));
                assert!(seen.insert(texts), "{art:?} {stage:?}");
            }
        }
    }

    #[test]
    fn any_number_of_lives_starts_the_picture_at_once_and_completes_it_in_time() {
        assert_eq!(
            [(1, 99), (98, 99), (1, 2), (0, 1)].map(|(lost, lives)| Stage::losing(lost, lives)),
            [1, 6, 6, 0].map(Stage::Losing)
        );
    }
}
