//! Small pieces of drawing that keep the games alike.

use crate::{Line, Tone};

/// What is left at a glance: a `mark` for each, and a dot for each one spent. Empty when that
/// would be wider than `width`, so the number must be given beside it.
pub fn pips(mark: char, left: u32, total: u32, width: usize) -> Line {
    let spacing = match total as usize {
        n if n * 2 <= width => " ",
        n if n < width => "",
        _ => return Line::default(),
    };
    let run = |mark: char, n: u32| format!("{mark}{spacing}").repeat(n as usize);
    let tone = if left <= 2 && left < total { Tone::Bad } else { Tone::Good };
    let pips = tone.line(run(mark, left)).with(Tone::Faint, run('·', total.saturating_sub(left)));
    pips.with(Tone::Plain, if spacing.is_empty() { " " } else { "" })
}

/// Two blocks of lines side by side, the right one starting at `column`.
pub fn beside(left: Vec<Line>, column: usize, right: Vec<Line>) -> Vec<Line> {
    let rows = left.len().max(right.len());
    let (mut left, mut right) = (left.into_iter(), right.into_iter());
    let row = |_| match (left.next().unwrap_or_default(), right.next()) {
        (left, Some(right)) => left.padded(column).then(right),
        (left, None) => left,
    };
    (0..rows).map(row).collect()
}

/// A bar that fills `share` of `width`, to an eighth of a cell. Only nothing shows as nothing.
pub fn bar(share: f64, width: usize) -> String {
    let eighths = (share * width as f64 * 8.0).ceil() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pips_tighten_and_then_give_way() {
        assert_eq!(pips('●', 2, 3, 6).text(), "● ● · ");
        assert_eq!(pips('●', 2, 3, 4).text(), "●●· ");
        assert_eq!(pips('●', 2, 3, 3).text(), "");
    }
}
