//! Statistics, for people and for scripts.

mod calendar;
mod game;
mod histogram;
mod players;

use calendar::Calendar;
use game::GameStats;
pub use game::WordCounts;
use players::PlayerStats;
use serde::Serialize;
use serde_json::Value;
use text::t;
use ts_rs::TS;

use crate::{Line, Look, Picture, Program, Stop, Tone, World, shown_name};

/// One player's statistics, and the table of all players.
#[derive(Serialize, TS)]
pub struct Stats {
    player: String,
    games: Vec<GameStats>,
    calendar: Option<Calendar>,
    players: Vec<PlayerStats>,
}

impl Stats {
    /// The statistics of the world's player in these games.
    pub fn of(world: &World, games: &[Program]) -> Result<Self, Stop> {
        let mut records = world.rounds().map_err(Stop::Unusable)?;
        records.retain(|record| games.iter().any(|game| game.name == record.game));
        let players = players::ranked(&records);
        records.retain(|record| world.is_player(&record.player));
        let games = games.iter().map(|game| GameStats::new(game, &records, world)).collect();
        let calendar = Calendar::new(&records, world.today());
        Ok(Self { player: shown_name(world.player()), games, calendar, players })
    }

    /// What `stats --json` prints.
    pub fn for_scripts(&self) -> Value {
        let totals = |game: &GameStats| serde_json::to_value(&game.totals).unwrap_or_default();
        self.games.iter().map(|game| (game.name, totals(game))).collect()
    }
}

impl Picture for Stats {
    const KIND: &'static str = "stats";

    fn draw(&self, look: Look) -> Vec<Line> {
        let mut lines = vec![Tone::Strong.line(t!(stats_heading, player = self.player))];
        for game in &self.games {
            lines.extend([Line::default(), Tone::Accent.line(&game.title)]);
            lines.extend(game.draw(look));
        }
        if let Some(calendar) = &self.calendar {
            lines.extend([Line::default(), Tone::Accent.line(t!(stats_calendar))]);
            lines.extend(calendar.draw(look));
        }
        if !self.players.is_empty() {
            lines.extend([Line::default(), Tone::Accent.line(t!(stats_players))]);
            lines.extend(players::draw(&self.players, &self.player, look));
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Lost, Won};
    use crate::Size;
    use crate::history::samples::{daily, program, record, world};
    use crate::history::{Mode, Record};

    fn stats() -> Stats {
        let by_bo = Record { player: "Bo".into(), ..record(1, Lost) };
        let evil = Record { mode: Mode::Evil, ..record(1, Lost) };
        let elsewhere = Record { game: "other".into(), ..record(1, Won) };
        let records = [by_bo, record(1, Lost), daily(1, 1, Won), record(1, Won), evil, elsewhere];
        let world = world(1).overridden(Some("ada"), false).unwrap();
        records.iter().for_each(|record| world.log(record));
        Stats::of(&world, &[program()]).unwrap()
    }

    #[test]
    fn plain_statistics_are_sentences() {
        let lines: Vec<_> = stats().draw(Look::Plain).iter().map(Line::text).collect();
        let expected = "Statistics for ada||Game|Rounds: 3.|Wins: 2 (67%).|\
         Winning streak: 2 (best 2).|\
            Daily streak: 1 day.|Fewest guesses: 3.|Evil wins: 0 of 1.|Wins in 3 guesses: 2.||\
            Daily puzzles|2026-01-01: 1 of 1 won.||Players on this computer|Ada: 3 rounds, 2 wins, 0 points.|\
             Bo: 1 round, 0 wins, 0 points.";
        assert_eq!(lines.join("|"), expected);
    }

    #[test]
    fn the_chart_fits_wide_and_narrow_windows() {
        for width in [38, 76] {
            let lines = stats().draw(Look::Screen(Size { width, height: 12 }));
            assert!(lines.iter().all(|line| line.width() <= width));
            assert!(lines.iter().any(|line| line.text().ends_with("███ 2")));
        }
    }

    #[test]
    fn the_page_is_told_which_part_of_a_value_is_its_number() {
        let game = &serde_json::json!(stats())["games"][0];
        assert_eq!(
            game["figures"][1]["value"].to_string(),
            r#"[["strong","2"],["plain"," (67%)"]]"#
        );
    }

    #[test]
    fn json_keeps_modes_apart() {
        let game = &stats().for_scripts()["game"];
        assert_eq!(
            [&game["played"], &game["daily_streak"], &game["modes"]["evil"]["played"]],
            [3, 1, 1]
        );
    }
}
