//! Wins by the guesses that they took.

use std::collections::BTreeMap;

use text::t;

use crate::drawing::bar;
use crate::{Line, Tone};

const HISTOGRAM_ROWS: u32 = 7;

/// The histogram in a few rows of equal span: each with its label, its most guesses, and its wins.
pub(super) fn buckets(histogram: &BTreeMap<u32, u64>) -> Vec<(String, u32, u64)> {
    let (Some(&least), Some(&most)) = (histogram.keys().next(), histogram.keys().last()) else {
        return Vec::new();
    };
    let span = (most - least) / HISTOGRAM_ROWS + 1;
    let row = |from: u32| {
        let to = from.saturating_add(span - 1);
        let label = if span == 1 { from.to_string() } else { t!(stats_histogram_span, from, to) };
        (label, to, histogram.range(from..=to).map(|(_, wins)| wins).sum())
    };
    (least..=most).step_by(span as usize).map(row).collect()
}

pub(super) fn chart(rows: &[(String, u64)], width: usize) -> Vec<Line> {
    let Some(most) = rows.iter().map(|(_, wins)| *wins).max() else { return Vec::new() };
    let row = |(label, wins): &(String, u64)| {
        let bar = bar(*wins as f64 / most as f64, width.saturating_sub(16));
        let label = Line::from(format!("{label:>7} "));
        label.with(Tone::Accent, bar).with(Tone::Plain, format!(" {wins}"))
    };
    let heading = Tone::Faint.line(format!("  {}", t!(stats_histogram)));
    [heading].into_iter().chain(rows.iter().map(row)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_histogram_is_gathered_into_few_rows_that_lose_nothing() {
        let rows = buckets(&(3..=17).map(|guesses| (guesses, 1)).collect());
        assert_eq!(rows.len(), 5);
        assert_eq!([&rows[0], &rows[4]], [&("3-5".into(), 5, 3), &("15-17".into(), 17, 3)]);
    }
}
