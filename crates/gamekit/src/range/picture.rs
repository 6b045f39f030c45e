//! A search as tiles, a strip or a bar, whichever its range has room for; or as a sentence.

use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::recap::Ending;
use super::{Answer, Search, sentences};
use crate::drawing::pips;
use crate::{Line, Look, Size, Tone};

/// The bar zooms in once what is left is less than this part of it.
const ZOOM_AT: u64 = 12;
/// The least room that is kept for the words beside the pips, so that those keep their spacing.
const TRIES_WIDTH: usize = 14;

/// `secret` is given once it may be seen, and `last` is a round to keep in view.
pub(super) fn show(
    search: &Search,
    secret: Option<u64>,
    last: Option<&Ending>,
    look: Look,
) -> Vec<Line> {
    let count = search.tries_left();
    let Look::Screen(Size { width, height }) = look else {
        let is_open = secret.is_none() && count > 0;
        let state =
            || t!(range_plain_state, possible = sentences::sentence(search).text(), count).into();
        return Vec::from_iter(is_open.then(state));
    };
    let roomy = height >= 10;
    let (mut lines, marks) = (roomy.then(|| tiles(search, secret, width)).flatten())
        .map(|tiles| (tiles, ["□", "?"]))
        .or_else(|| Some((strip(search, secret, width)?, ["━", "?"])))
        .unwrap_or_else(|| (bar(search, width), ["█", "░"]));
    let mut legend = sentences::legend(search, marks, width);
    if secret.is_some() {
        legend.fill(Line::default());
    }
    let gap = roomy.then(Line::default);
    let tries_left = Line::from(t!(range_tries_left, count));
    let pips = pips(
        '●',
        count,
        search.limits.tries,
        width.saturating_sub(tries_left.width().max(TRIES_WIDTH)),
    );
    let mut below = Vec::from_iter(gap.clone());
    below.extend(legend.iter().flat_map(|line| line.wrapped(width)));
    below.push(pips.then(tries_left));
    if roomy || search.has_liar {
        below.extend(gap.into_iter().chain([latest_guesses(search, secret, width)]));
    }
    below.extend(last.map(|last| recap(last, width)));
    lines.extend(below.into_iter().map(|line| line.centred(width)));
    lines
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ValueState {
    Secret,
    Possible,
    /// Possible only if one answer was a lie.
    Doubted,
    Tried,
    RuledOut,
}

impl ValueState {
    pub(super) fn of(value: u64, search: &Search, secret: Option<u64>) -> Self {
        match value {
            _ if secret == Some(value) => Self::Secret,
            _ if search.is_trusted(value) => Self::Possible,
            _ if search.is_possible(value) => Self::Doubted,
            _ if search.was_tried(value) => Self::Tried,
            _ => Self::RuledOut,
        }
    }

    fn tone(self) -> Tone {
        match self {
            Self::Secret => Tone::Good,
            Self::Possible => Tone::Strong,
            Self::Doubted => Tone::Tip,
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
    let rows = (1..=top).fold(vec![Line::default(); ROWS], add);
    rows.into_iter().map(|row| row.centred(width)).collect()
}

/// A box for each value; those struck off lose theirs.
fn tiles(search: &Search, secret: Option<u64>, width: usize) -> Option<Vec<Line>> {
    let top = Some(search.limits.top).filter(|&top| top <= width as u64 / 7)?;
    Some(lay_out(top, width, |value| {
        let state = ValueState::of(value, search, secret);
        let (tone, [above, side, below]) = match state {
            ValueState::Secret => (Tone::Good, ["╔════╗ ", "║", "╚════╝ "]),
            ValueState::Possible => (Tone::Accent, ["╭────╮ ", "│", "╰────╯ "]),
            ValueState::Doubted => (Tone::Tip, ["╭╌╌╌╌╮ ", "╎", "╰╌╌?╌╯ "]),
            ValueState::Tried => (Tone::Bad, ["       ", " ", "   ×   "]),
            ValueState::RuledOut => (Tone::Faint, ["       ", " ", "   ·   "]),
        };
        let name = search.name(value);
        let name = tone.line(side).padded(4 - name.len().min(2)).with(state.tone(), name);
        [tone.line(above), name.padded(5).with(tone, side).padded(7), tone.line(below)]
    }))
}

/// The values in a row, with a mark under each.
fn strip(search: &Search, secret: Option<u64>, width: usize) -> Option<Vec<Line>> {
    let (top, longest) = (search.limits.top, search.name(search.limits.top).len());
    // Single letters can be read without spaces between them; numbers cannot.
    let tightest = if longest == 1 && top > 9 { 1 } else { longest + 1 };
    let fits = |cell: &usize| top <= (width + cell - longest) as u64 / *cell as u64;
    let cell = (tightest..=longest + 2).rev().filter(|_| width >= longest).find(fits)?;
    Some(lay_out(top, width, |value| {
        let (state, name) = (ValueState::of(value, search, secret), search.name(value));
        let cell = if value == top { longest } else { cell };
        let runs_on = value < top && ValueState::of(value + 1, search, secret) == state;
        let run = if runs_on { cell } else { name.len() };
        let mark = match state {
            ValueState::Secret => Tone::Good.line("▲"),
            ValueState::Possible => Tone::Accent.line("━".repeat(run)),
            ValueState::Doubted => Tone::Tip.line("?"),
            ValueState::Tried => Tone::Bad.line("×"),
            ValueState::RuledOut => Tone::Faint.line("·"),
        };
        [state.tone().line(name).padded(cell), mark.padded(cell)]
    }))
}

/// The values at the ends of a bar of `cells`.
pub(super) fn zoomed(search: &Search, cells: u64) -> (u64, u64) {
    let span = |turns| search.rewound(turns).span();
    (0..search.turns.len()).fold((1, search.limits.top), |(first, last), turn| {
        let (low, high) = span(turn + 1);
        let is_a_sliver = high - low < (last - first) / ZOOM_AT && last - first > cells;
        if is_a_sliver { span(turn) } else { (first, last) }
    })
}

/// What is left as part of a bar, under the values at the bar's two ends.
fn bar(search: &Search, width: usize) -> Vec<Line> {
    let (first, last) = zoomed(search, width as u64);
    let (columns, values) = (width as u128, u128::from(last - first) + 1);
    let tone = if search.is_found() { Tone::Good } else { Tone::Accent };
    let mut cells = vec![(Tone::Faint, "─"); width];
    let [left, trusted, right] = search.runs();
    // Even the shortest run gets a cell, and where two share one, it goes to the trusted.
    for (run, cell) in [(left, (Tone::Tip, "░")), (right, (Tone::Tip, "░")), (trusted, (tone, "█"))]
    {
        if !run.is_empty() {
            let [start, end] = [run.start, run.end].map(|at| (at - u128::from(first)) * columns);
            cells[(start / values) as usize..end.div_ceil(values) as usize].fill(cell);
        }
    }
    let (left, right) = (search.name(first), search.name(last));
    let between = width.saturating_sub(left.len() + right.len());
    let note = ((first, last) != (1, search.limits.top)).then(|| t!(range_zoomed_in));
    let note = note.filter(|note| note.chars().count() + 4 <= between).unwrap_or_default();
    let ends = format!("{left}{note:^between$}{right}");
    let ends = if between > 0 { Tone::Faint.line(ends) } else { Line::default() };
    vec![ends, cells.into_iter().fold(Line::default(), |bar, (tone, cell)| bar.with(tone, cell))]
}

/// As many of the latest guesses as fit, each with the way that it points. Given the secret, the
/// lie is marked.
fn latest_guesses(search: &Search, secret: Option<u64>, width: usize) -> Line {
    let lie = secret.and_then(|secret| search.lie(secret));
    let step = |(turn, &(guess, answer)): (usize, &(u64, Answer))| {
        let (tone, mark) = match answer {
            Answer::Right => (Tone::Good, '✓'),
            Answer::Low => (Tone::Low, '→'),
            Answer::High => (Tone::Bad, '←'),
            Answer::Wrong => (Tone::Bad, '×'),
        };
        let spacing = if width < 50 { "  " } else { "   " };
        let lie = (lie == Some(turn)).then(|| format!(" {}", t!(range_lie_mark)));
        tone.line(format!("{} {mark}", search.name(guess)))
            .with(Tone::Accent, lie.unwrap_or_default())
            .with(Tone::Plain, if turn + 1 == search.turns.len() { "" } else { spacing })
    };
    Line::ending_of(search.turns.iter().enumerate().map(step), width)
}

/// A finished round on one line: its last guesses, and the secret if they missed it.
fn recap((search, secret): &Ending, width: usize) -> Line {
    let label = Tone::Faint.line(t!(range_last_round, narrow = width < 50) + " ");
    let missed = secret.filter(|_| !search.is_found()).map(search.scale.name);
    let missed = missed.map(|secret| format!("  {}", t!(range_last_secret, secret)));
    let missed = Tone::Strong.line(missed.unwrap_or_default());
    let room = width.saturating_sub(label.width() + missed.width());
    label.then(latest_guesses(search, *secret, room)).then(missed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::range::Limits;
    use crate::range::search::tests::{after, told};

    fn drawn(search: &Search, width: usize, height: usize) -> Vec<String> {
        let lines = show(search, None, None, Look::Screen(Size { width, height }));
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
        let narrow = after(limits, 600, &[500, 751, 626, 563]);
        assert_eq!(drawn(&narrow, 20, 7)[0], "501  zoomed in   625");
    }

    #[test]
    fn only_the_latest_guesses_that_fit_are_shown() {
        let search = after(Limits { top: 100, tries: 9, hints: true }, 62, &[50, 75, 62]);
        let shown = [16, 15].map(|width| latest_guesses(&search, None, width).text());
        assert_eq!(shown, ["50 →  75 ←  62 ✓", "75 ←  62 ✓"]);
    }

    #[test]
    fn every_picture_shows_the_liars_three_states_without_colour() {
        let search = told(6, &[(2, Answer::Low), (4, Answer::Low)]);
        assert_eq!(drawn(&search, 42, 12)[2], "·      ×   ╰╌╌?╌╯    ×   ╰────╯ ╰────╯");
        assert_eq!(
            drawn(&search, 30, 7)[1..4],
            ["·  ×  ?  ×  ━━━━", "━ If all true: 5 to 6", "? With a lie: 3"]
        );
        let search = told(100, &[(25, Answer::Low), (50, Answer::Low), (76, Answer::High)]);
        assert_eq!(drawn(&search, 20, 7)[1], "─────░░░░░█████░░░░░");
    }

    #[test]
    fn the_last_round_stays_in_view_with_its_lie_and_its_secret() {
        let search = told(10, &[(5, Answer::Low), (8, Answer::High)]);
        let shown = |search, secret| recap(&(search, Some(secret)), 60).text();
        assert_eq!(shown(search.clone(), 2), "Last round: 5 → lie!  8 ←  It was 2");
        assert_eq!(shown(search.after(6, Answer::Right), 6), "Last round: 5 →  8 ←  6 ✓");
    }

    #[test]
    fn any_range_can_be_drawn_in_any_room() {
        let tops = [1, 9, 12, 99, u64::MAX].into_iter();
        for (top, width) in tops.flat_map(|top| (1..80).map(move |width| (top, width))) {
            let search = after(Limits { top, tries: 64, hints: true }, top, &[top / 2 + 1]);
            for search in [search.clone(), search.with_liar(true)] {
                let rows = drawn(&search, width, 12);
                assert!(rows[..2].iter().all(|row| row.chars().count() <= width), "{rows:?}");
            }
        }
    }
}
