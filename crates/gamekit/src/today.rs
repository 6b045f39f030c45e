//! Today's puzzles at a glance.

use jiff::civil::{Date, Time};
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use crate::history::{Logged, Mode, Record, ShareCard, ShareRow, daily_streak};
use crate::{Line, Outcome, Program, Setting, Tone, View, World};

/// One of the puzzles that come every day.
#[derive(Clone, Debug, Serialize, TS)]
pub struct DailyPuzzle {
    /// The game that deals it.
    #[serde(rename = "game", serialize_with = "by_name")]
    #[ts(rename = "game", type = "string")]
    pub program: Program,
    /// Its name in a menu.
    pub title: String,
    /// What starts it.
    pub settings: Vec<Setting>,
    /// It is offered before the others.
    pub is_featured: bool,
    #[serde(skip)]
    mode: Mode,
}

fn by_name<To: serde::Serializer>(program: &Program, to: To) -> Result<To::Ok, To::Error> {
    to.serialize_str(program.name)
}

impl DailyPuzzle {
    /// The game's `--daily`.
    pub fn of(program: Program) -> Self {
        Self {
            program,
            title: program.title.text(),
            settings: vec![Setting::on("daily")],
            is_featured: false,
            mode: Mode::Daily,
        }
    }

    /// The same, offered before the others.
    #[must_use]
    pub fn featured(self) -> Self {
        Self { is_featured: true, ..self }
    }

    /// The game's `--daily --liar`.
    pub fn liar(program: Program) -> Self {
        let settings = ["daily", "liar"].map(Setting::on).into();
        Self { title: t!(today_liar_puzzle), settings, mode: Mode::DailyLiar, ..Self::of(program) }
    }
}

/// How far the player has come with a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Not begun.
    ToPlay,
    /// Begun, and waiting to be taken up.
    UnderWay,
    /// Every round of it was won.
    Won,
    /// A round of it was lost.
    Lost,
}

impl Standing {
    /// Whether there is nothing more to play.
    pub fn is_over(self) -> bool {
        matches!(self, Self::Won | Self::Lost)
    }

    /// In words, such as "under way".
    pub fn label(self) -> String {
        match self {
            Self::ToPlay => t!(today_to_play),
            Self::UnderWay => t!(today_under_way),
            Self::Won => t!(today_won),
            Self::Lost => t!(today_lost),
        }
    }
}

/// The player's day.
pub struct Today {
    /// Each puzzle, and how it stands.
    pub puzzles: Vec<(DailyPuzzle, Standing)>,
    /// The streak, and the time until the next puzzles.
    pub outlook: String,
    /// That time alone.
    pub wait: String,
    /// One card for the whole day, once a puzzle is over.
    pub card: Option<View>,
    /// Days in a row with a puzzle played.
    pub streak: usize,
}

impl Today {
    /// How the world's player stands with these puzzles.
    pub fn of(world: &World, puzzles: &[DailyPuzzle]) -> Self {
        let now = world.now().local;
        let date = now.date();
        let work_out = || DayResults::of(&world.own_rounds(), puzzles, date);
        let titles = Vec::from_iter(puzzles.iter().map(|puzzle| &puzzle.title));
        let kept = world.cached(titles, "today", &[Record::FILE], work_out);
        let DayResults { results, streak, .. } = kept.carried_to(date).unwrap_or_else(work_out);
        let seconds_left = now.time().duration_until(Time::MAX).as_secs() + 1;
        let card = |row| View::of(ShareCard::new(t!(today_card_of_day), date, row, streak, world));
        let (card, puzzles) =
            (row_of(&results).map(card), puzzles.iter().cloned().zip(results).collect());
        let wait = wait(seconds_left);
        let in_a_row = (streak > 0).then(|| t!(today_streak, count = streak));
        let outlook = text::sentences([&in_a_row.unwrap_or_default(), &wait]);
        Self { puzzles, outlook, wait, card, streak }
    }

    /// The place of the first puzzle that can still be played. Those that are featured come first.
    pub fn next(&self) -> Option<usize> {
        let open = self.puzzles.iter().enumerate().filter(|(_, (_, standing))| !standing.is_over());
        open.min_by_key(|(_, (puzzle, _))| !puzzle.is_featured).map(|(place, _)| place)
    }

    /// A mark and a name for each puzzle, on one line.
    pub fn marks(&self) -> Line {
        self.puzzles.iter().fold(Line::default(), |line, (puzzle, standing)| {
            let (tone, mark) = match standing {
                Standing::ToPlay => (Tone::Plain, '○'),
                Standing::UnderWay => (Tone::Tip, '◐'),
                Standing::Won => (Tone::Good, '✓'),
                Standing::Lost => (Tone::Bad, '×'),
            };
            let gap = if line.width() == 0 { "" } else { "  " };
            line.with(tone, format!("{gap}{mark} ")).with(Tone::Plain, &puzzle.title)
        })
    }
}

/// What the history says of one day.
#[derive(Serialize, Deserialize)]
struct DayResults {
    date: Date,
    last_played: Option<Date>,
    results: Vec<Standing>,
    streak: usize,
}

impl DayResults {
    fn of(records: &[Record], puzzles: &[DailyPuzzle], date: Date) -> Self {
        Self {
            date,
            last_played: records.iter().filter(|r| r.mode.is_daily()).map(|r| r.date).max(),
            results: puzzles.iter().map(|puzzle| standing(puzzle, records, date)).collect(),
            streak: daily_streak(records, date),
        }
    }

    /// The results of a later day, if the history is unchanged. This spares reading it again.
    /// `None` if the clock has been set back.
    fn carried_to(self, date: Date) -> Option<Self> {
        if date == self.date {
            return Some(self);
        }
        (date > self.date && self.last_played <= Some(self.date)).then(|| Self {
            date,
            results: vec![Standing::ToPlay; self.results.len()],
            streak: if self.last_played == date.yesterday().ok() { self.streak } else { 0 },
            ..self
        })
    }
}

fn standing(puzzle: &DailyPuzzle, records: &[Record], date: Date) -> Standing {
    let last = records.iter().rfind(|it| it.is_puzzle(puzzle.program.name, puzzle.mode, date));
    last.map_or(Standing::ToPlay, |last| match last.round.outcome {
        Outcome::Begun => Standing::UnderWay,
        Outcome::Won => Standing::Won,
        _ => Standing::Lost,
    })
}

/// The day in one row, once a puzzle is over.
fn row_of(standings: &[Standing]) -> Option<ShareRow> {
    let count = |is_so: fn(&Standing) -> bool| standings.iter().filter(|it| is_so(it)).count();
    let (played, won) = (count(|it| it.is_over()), count(|it| *it == Standing::Won));
    let mark =
        |it: &Standing| if it.is_over() { ShareRow::mark(*it == Standing::Won) } else { '⬜' };
    let grid = standings.iter().map(mark).collect();
    (played > 0).then(|| ShareRow { grid, words: t!(today_card_day, won, played) })
}

fn wait(seconds_left: i64) -> String {
    let minutes = (seconds_left + 59) / 60;
    match (minutes / 60, minutes % 60) {
        (0, minutes) => t!(today_wait_minutes, minutes),
        (hours, 0) => t!(today_wait_hours, hours),
        (hours, minutes) => t!(today_wait, hours, minutes),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Look;
    use crate::Outcome::{Begun, Won};
    use crate::history::samples::{daily, program, world};

    #[test]
    fn the_liar_stands_apart_and_only_a_finished_puzzle_is_on_the_card() {
        let (world, game) = (world(2), program());
        let today = || Today::of(&world, &[DailyPuzzle::of(game), DailyPuzzle::liar(game)]);
        let glance = || (today().marks().text(), today().next());
        assert_eq!(glance(), ("○ Game  ○ The Liar".into(), Some(0)));
        assert!(today().card.is_none());

        let mut won = daily(2, 1, Won);
        (won.round.share, won.round.grid) = ("In 3".into(), "❌❌🎯".into());
        let begun =
            Record { mode: Mode::DailyLiar, moves: vec!["50".into()], ..daily(2, 2, Begun) };
        [daily(1, 1, Won), won, begun].iter().for_each(|record| world.log(record));
        assert_eq!(glance(), ("✓ Game  ◐ The Liar".into(), Some(1)));
        assert_eq!(today().outlook, "Streak: 2 days. New puzzles in 12 hours.");
        let card = today().card.unwrap();
        assert_eq!(
            serde_json::json!(card)["text"],
            "Guesswork #2, 2026-01-02\nPuzzles won: 1 of 1\n⭐⬜\nDaily streak: 2 days\n"
        );
        assert_eq!(card.draw(Look::Plain).len(), 3);
    }

    #[test]
    fn results_that_are_carried_to_another_day_are_what_the_history_would_say() {
        let puzzles = [DailyPuzzle::of(program())];
        let records = [daily(2, 1, Won), daily(3, 1, Won)];
        let on = |day| DayResults::of(&records, &puzzles, jiff::civil::date(2026, 1, day));
        for (from, to) in (1..7).flat_map(|from| (1..7).map(move |to| (from, to))) {
            let expected = (from == to || (3..to).contains(&from)).then(|| on(to));
            let carried = on(from).carried_to(on(to).date);
            assert_eq!(serde_json::json!(carried), serde_json::json!(expected), "{from} {to}");
        }
    }

    #[test]
    fn the_wait_is_never_said_to_be_nothing() {
        let waits = [1, 61, 3601].map(wait);
        assert_eq!(
            waits,
            ["1 minute", "2 minutes", "1 h 1 min"].map(|wait| format!("New puzzles in {wait}."))
        );
    }
}
