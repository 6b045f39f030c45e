//! The daily puzzles of the last five weeks.

use jiff::ToSpan;
use jiff::civil::Date;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::history::Record;
use crate::{Line, Look, Outcome, Tone};

const EARLIER_WEEKS: i64 = 4;

/// Each day from a Monday to today.
#[derive(Serialize, TS)]
pub(super) struct Calendar(Vec<Day>);

#[derive(Serialize, TS)]
#[ts(rename = "CalendarDay")]
struct Day {
    #[ts(type = "string")]
    date: Date,
    played: usize,
    won: usize,
}

impl Calendar {
    /// From one player's records. `None` if no puzzle was played in that time.
    pub(super) fn new(records: &[Record], today: Date) -> Option<Self> {
        let days_before = EARLIER_WEEKS * 7 + i64::from(today.weekday().to_monday_zero_offset());
        let first = today.saturating_sub(days_before.days());
        let recent: Vec<_> =
            records.iter().filter(|r| r.mode.is_daily() && r.date >= first).collect();
        let day = |date| {
            // A puzzle of several rounds is won if its last round is.
            let mut last_rounds: Vec<&Record> = Vec::new();
            for record in recent.iter().rev().filter(|record| record.date == date) {
                if !last_rounds.iter().any(|last| last.is_puzzle(&record.game, record.mode, date)) {
                    last_rounds.push(record);
                }
            }
            let won = last_rounds.iter().filter(|last| last.round.outcome == Outcome::Won).count();
            Day { date, played: last_rounds.len(), won }
        };
        let days = std::iter::successors(Some(first), |date| date.tomorrow().ok());
        let days: Vec<_> = days.take_while(|date| *date <= today).map(day).collect();
        days.iter().any(|day| day.played > 0).then_some(Self(days))
    }

    pub(super) fn draw(&self, look: Look) -> Vec<Line> {
        if look == Look::Plain {
            let sentence = |Day { date, played, won }: &Day| {
                t!(stats_calendar_plain, date, won, played).into()
            };
            return self.0.iter().filter(|day| day.played > 0).map(sentence).collect();
        }
        let cell = |line: Line, day: &Day| {
            let (tone, mark) = match (day.played, day.won) {
                (0, _) => (Tone::Faint, ' '),
                (_, 0) => (Tone::Bad, '○'),
                (played, won) if won < played => (Tone::Tip, '◐'),
                _ => (Tone::Good, '●'),
            };
            line.with(tone, format!("  {:2}{mark}", day.date.day()))
        };
        let weeks = self.0.chunks(7).map(|week| week.iter().fold(Line::default(), cell));
        let weekdays = (1..=7_u32).map(|day| format!("{:>4}", t!(stats_weekday, day)));
        let heading = Tone::Faint.line(Vec::from_iter(weekdays).join(" "));
        let key = Tone::Faint.line(format!("  {}", t!(stats_calendar_key)));
        [heading].into_iter().chain(weeks).chain([key]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Lost, Won};
    use crate::Size;
    use crate::history::samples::{daily, record};

    #[test]
    fn a_day_counts_puzzles_not_rounds_and_falls_under_its_weekday() {
        let other = Record { game: "other".into(), ..daily(5, 1, Won) };
        let records =
            [daily(5, 1, Won), daily(5, 1, Lost), other, record(6, Won), daily(7, 1, Won)];
        let calendar = Calendar::new(&records, records[4].date).unwrap();
        let texts = |look| Vec::from_iter(calendar.draw(look).iter().map(Line::text));
        assert_eq!(texts(Look::Plain), ["2026-01-05: 1 of 2 won.", "2026-01-07: 1 of 1 won."]);
        assert_eq!(texts(Look::Screen(Size { width: 38, height: 9 }))[5], "   5◐   6    7●");
        assert!(Calendar::new(&records, jiff::civil::date(2026, 2, 9)).is_none());
    }
}
