//! A search as tiles, a strip or a bar, whichever its range has room for; or as a sentence.

use serde::Serialize;

use super::scale::{Scale, amount};
use super::search::{Answer, Search};
use crate::wording::{count, list, pips};
use crate::{Line, Look, Size, Tone};

/// The bar zooms in once what is left is less than this part of it.
const ZOOM_AT: u64 = 12;

/// `secret` is given once it may be seen.
pub(super) fn show<S: Scale>(search: &Search, secret: Option<u64>, look: Look) -> Vec<Line> {
    let tries = count(search.tries_left(), "try", "tries") + " left";
    let Look::Screen(Size { width, height }) = look else {
        let is_open = secret.is_none() && search.tries_left() > 0;
        return Vec::from_iter(
            is_open
                .then(|| format!("{}. {tries}.", possible::<S>(search, usize::MAX).text()).into()),
        );
    };
    let roomy = height >= 10;
    let mut lines = (roomy.then(|| tiles::<S>(search, secret, width)).flatten())
        .or_else(|| strip::<S>(search, secret, width))
        .unwrap_or_else(|| bar::<S>(search, width));
    let gap = roomy.then(Line::default);
    let pips = pips('●', search.tries_left(), search.limits.tries, width.saturating_sub(14));
    let state = secret.map_or_else(|| possible::<S>(search, width), |_| Line::default());
    let facts = state.wrapped(width).into_iter().chain([pips.with(Tone::Plain, tries)]);
    lines.extend(gap.clone().into_iter().chain(facts.map(|line| line.centred(width))));
    if roomy {
        lines.extend(gap.into_iter().chain([trail::<S>(search, width).centred(width)]));
    }
    lines
}

/// What is left, in as many words as `width` has room for.
pub(super) fn possible<S: Scale>(search: &Search, width: usize) -> Line {
    let (low, high) = search.span();
    let range = Tone::Strong.line(format!("{} to {}", S::name(low), S::name(high)));
    let (range, detail) = match search.turns.as_slice() {
        _ if low == high => (Tone::Strong.line(format!("only {}", S::name(low))), Line::default()),
        turns @ [_, ..] if !search.limits.hints => {
            let tried = list(turns.iter().map(|&(guess, _)| S::name(guess)), "or");
            (range, format!(", not {tried}").into())
        }
        _ => (range, Tone::Faint.line(format!(" ({})", amount::<S>(search.candidates())))),
    };
    let labelled = Line::from("Still possible: ").then(range.clone());
    let wordings = [labelled.clone().then(detail.clone()), range.clone().then(detail), labelled];
    wordings.into_iter().find(|line| line.width() <= width).unwrap_or(range)
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum State {
    Secret,
    Possible,
    Tried,
    RuledOut,
}

impl State {
    pub(super) fn of(value: u64, search: &Search, secret: Option<u64>) -> Self {
        match value {
            _ if secret == Some(value) => Self::Secret,
            _ if search.is_possible(value) => Self::Possible,
            _ if search.was_tried(value) => Self::Tried,
            _ => Self::RuledOut,
        }
    }

    fn tone(self) -> Tone {
        match self {
            Self::Secret => Tone::Good,
            Self::Possible => Tone::Strong,
            Self::Tried | Self::RuledOut => Tone::Struck,
        }
    }
}

/// Puts a cell for each value side by side, and centres the rows.
fn lay_out<const ROWS: usize>(
    top: u64,
    width: usize,
    cell: impl Fn(u64) -> [Line; ROWS],
) -> Vec<Line> {
    let add = |rows: Vec<Line>, value| {
        rows.into_iter().zip(cell(value)).map(|(row, part)| row.then(part)).collect()
    };
    (1..=top)
        .fold(vec![Line::default(); ROWS], add)
        .into_iter()
        .map(|row| row.centred(width))
        .collect()
}

/// A box for each value; those struck off lose theirs.
fn tiles<S: Scale>(search: &Search, secret: Option<u64>, width: usize) -> Option<Vec<Line>> {
    let top = Some(search.limits.top).filter(|&top| top <= width as u64 / 7)?;
    Some(lay_out(top, width, |value| {
        let state = State::of(value, search, secret);
        let (tone, [above, side, below]) = match state {
            State::Secret => (Tone::Good, ["╔════╗ ", "║", "╚════╝ "]),
            State::Possible => (Tone::Accent, ["╭────╮ ", "│", "╰────╯ "]),
            State::Tried => (Tone::Bad, ["       ", " ", "   ×   "]),
            State::RuledOut => (Tone::Faint, ["       ", " ", "   ·   "]),
        };
        let name = tone
            .line(side)
            .padded(4 - S::name(value).len().min(2))
            .with(state.tone(), S::name(value));
        [tone.line(above), name.padded(5).with(tone, side).padded(7), tone.line(below)]
    }))
}

/// The values in a row, with a mark under each.
fn strip<S: Scale>(search: &Search, secret: Option<u64>, width: usize) -> Option<Vec<Line>> {
    let (top, longest) = (search.limits.top, S::name(search.limits.top).len());
    // Single letters can be read without spaces between them; numbers cannot.
    let tightest = if longest == 1 && top > 9 { 1 } else { longest + 1 };
    let fits = |cell: &usize| top <= (width + cell - longest) as u64 / *cell as u64;
    let cell = (tightest..=longest + 2).rev().filter(|_| width >= longest).find(fits)?;
    Some(lay_out(top, width, |value| {
        let (state, name) = (State::of(value, search, secret), S::name(value));
        let cell = if value == top { longest } else { cell };
        let run = if value < top && State::of(value + 1, search, secret) == state {
            cell
        } else {
            name.len()
        };
        let mark = match state {
            State::Secret => Tone::Good.line("▲"),
            State::Possible => Tone::Accent.line("━".repeat(run)),
            State::Tried => Tone::Bad.line("×"),
            State::RuledOut => Tone::Faint.line("·"),
        };
        [state.tone().line(name).padded(cell), mark.padded(cell)]
    }))
}

/// The values at the ends of a bar of `cells`.
pub(super) fn zoomed(search: &Search, cells: u64) -> (u64, u64) {
    let spans = (0..search.turns.len())
        .map(|turns| (search.rewound(turns).span(), search.rewound(turns + 1).span()));
    let zoom = |view: (u64, u64), (before, after): ((u64, u64), (u64, u64))| {
        let is_a_sliver =
            after.1 - after.0 < (view.1 - view.0) / ZOOM_AT && view.1 - view.0 > cells;
        if is_a_sliver { before } else { view }
    };
    spans.fold((1, search.limits.top), zoom)
}

/// What is left as part of a bar, under the values at the bar's two ends.
fn bar<S: Scale>(search: &Search, width: usize) -> Vec<Line> {
    let (low, high) = search.span();
    let (first, last) = zoomed(search, width as u64);
    let cells = u128::from(last - first) + 1;
    let start = (u128::from(low - first) * width as u128 / cells) as usize;
    let end = ((u128::from(high - first) + 1) * width as u128).div_ceil(cells) as usize;

    let tone = if search.is_found() { Tone::Good } else { Tone::Accent };
    let bar = Tone::Faint.line("─".repeat(start)).with(tone, "█".repeat(end - start));
    let (left, right) = (S::name(first), S::name(last));
    let between = width.saturating_sub(left.len() + right.len());
    let note =
        if (first, last) != (1, search.limits.top) && between > 12 { "zoomed in" } else { "" };
    let ends = format!("{left}{note:^between$}{right}");
    let ends = if between > 0 { Tone::Faint.line(ends) } else { Line::default() };
    vec![ends, bar.with(Tone::Faint, "─".repeat(width - end))]
}

/// As many of the latest guesses as fit, each with the way that it points.
fn trail<S: Scale>(search: &Search, width: usize) -> Line {
    let step = |(turn, &(guess, answer)): (usize, &(u64, Answer))| {
        let (tone, mark) = match answer {
            Answer::Right => (Tone::Good, '✓'),
            Answer::Low => (Tone::Low, '→'),
            Answer::High => (Tone::Bad, '←'),
            Answer::Wrong => (Tone::Bad, '×'),
        };
        let gap = if turn + 1 == search.turns.len() { "" } else { "   " };
        tone.line(format!("{} {mark}{gap}", S::name(guess)))
    };
    Line::ending_of(search.turns.iter().enumerate().map(step), width)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::search::tests::after;
    use crate::range::{Limits, Numbers};

    fn drawn(search: &Search, width: usize, height: usize) -> Vec<String> {
        let lines = show::<Numbers>(search, None, Look::Screen(Size { width, height }));
        lines.iter().map(|line| line.text().trim().to_owned()).collect()
    }

    #[test]
    fn the_strip_shows_without_colour_what_is_struck_off() {
        let search = after(Limits { top: 10, tries: 5, hints: true }, 7, &[3, 9]);
        assert_eq!(
            drawn(&search, 30, 7)[..2],
            ["1  2  3  4  5  6  7  8  9  10", "·  ·  ×  ━━━━━━━━━━━━━  ×  ·"]
        );
    }

    #[test]
    fn the_bar_narrows_and_then_zooms() {
        let limits = Limits { top: 1000, tries: 12, hints: true };
        assert_eq!(drawn(&after(limits, 600, &[500, 751]), 20, 7)[1], "──────────█████─────");
        assert_eq!(
            drawn(&after(limits, 600, &[500, 751, 626, 563]), 20, 7)[0],
            "501  zoomed in   625"
        );
    }

    #[test]
    fn the_trail_keeps_the_latest_guesses_that_fit() {
        let search = after(Limits { top: 100, tries: 9, hints: true }, 62, &[50, 75, 62]);
        let shown = [18, 17].map(|width| trail::<Numbers>(&search, width).text());
        assert_eq!(shown, ["50 →   75 ←   62 ✓", "75 ←   62 ✓"]);
    }

    #[test]
    fn any_range_can_be_drawn_in_any_room() {
        for (top, width) in [1, 9, 12, 99, u64::MAX]
            .into_iter()
            .flat_map(|top| (1..80).map(move |width| (top, width)))
        {
            let search = after(Limits { top, tries: 64, hints: true }, top, &[top / 2 + 1]);
            let rows = drawn(&search, width, 12);
            assert!(rows[..2].iter().all(|row| row.chars().count() <= width), "{rows:?}");
        }
    }
}
