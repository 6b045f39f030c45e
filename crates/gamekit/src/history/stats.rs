//! Statistics, for people and for scripts.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde_json::{Value, json};

use super::figures::{Figures, daily_streak};
use super::record::player_key;
use super::{Agenda, Mode, Record};
use crate::wording::{bar, beside, count};
use crate::{Line, Look, Program, Tone};

/// The modes with figures of their own: each with its key in JSON, and its label.
const OTHER_MODES: [(Mode, &str, &str); 4] = [
    (Mode::Coach, "coach", "Coached wins"),
    (Mode::Evil, "evil", "Evil wins"),
    (Mode::Reverse, "reverse", "Computer's wins"),
    (Mode::TwoPlayer, "two_player", "Two-player wins"),
];
const HISTOGRAM_ROWS: u32 = 7;
const FACTS_WIDTH: usize = 34;

/// One player's statistics, and the table of all players.
pub(crate) struct Stats {
    player: String,
    games: Vec<GameStats>,
    players: Vec<(String, Figures)>,
}

struct GameStats {
    program: Program,
    ordinary: Figures,
    other_modes: [Figures; OTHER_MODES.len()],
    daily_streak: usize,
    /// Only a game that has dealt this player words has one.
    agenda: Option<Agenda>,
}

impl Stats {
    pub(crate) fn new(
        mut records: Vec<Record>,
        games: &[Program],
        player: &str,
        today: Date,
    ) -> Self {
        records.retain(|record| games.iter().any(|game| game.name == record.game));
        let mut players = BTreeMap::new();
        for record in records.iter().filter(|r| r.mode.counts_as() == Mode::Classic) {
            let row = || (record.player.clone(), Figures::default());
            players.entry(player_key(&record.player)).or_insert_with(row).1.add(&record.round);
        }
        let mut players: Vec<_> = players.into_values().filter(|(_, all)| all.played > 0).collect();
        players.sort_by_key(|(_, all)| std::cmp::Reverse(all.won));

        records.retain(|record| record.is_by(player));
        let games = games.iter().map(|&program| {
            let own = || records.iter().filter(move |record| record.game == program.name);
            GameStats {
                program,
                ordinary: Figures::of(own(), Mode::Classic),
                other_modes: OTHER_MODES.map(|(mode, ..)| Figures::of(own(), mode)),
                daily_streak: daily_streak(own(), today),
                agenda: own().any(|r| r.round.word.is_some()).then(|| Agenda::new(own(), today)),
            }
        });
        Self { player: player.to_owned(), games: games.collect(), players }
    }

    pub(crate) fn json(&self) -> Value {
        self.games.iter().map(|game| (game.program.name, game.json())).collect()
    }

    pub(crate) fn show(&self, look: Look) -> Vec<Line> {
        let mut lines = vec![Tone::Strong.line(format!("Statistics for {}", self.player))];
        for game in &self.games {
            lines.extend([Line::default(), Tone::Accent.line(game.program.title.text)]);
            lines.extend(game.show(look));
        }
        if !self.players.is_empty() {
            lines.extend([Line::default(), Tone::Accent.line("Players on this computer")]);
            lines.extend(self.table(look));
        }
        lines
    }

    fn table(&self, look: Look) -> Vec<Line> {
        let rows = self
            .players
            .iter()
            .map(|(name, all)| (name, all.played, all.won, all.points.unwrap_or(0)));
        let Look::Screen(room) = look else {
            let sentence = |(name, played, won, points)| {
                let (played, won) = (count(played, "round", "rounds"), count(won, "win", "wins"));
                format!("{name}: {played}, {won}, {points} points.").into()
            };
            return rows.map(sentence).collect();
        };
        let width = room.width.saturating_sub(24).min(FACTS_WIDTH - 12);
        let heading = Line::default().padded(width + 2).with(Tone::Faint, " Rounds   Wins  Points");
        let row = |(name, played, won, points): (&String, _, _, _)| {
            let tone = if player_key(name) == player_key(&self.player) {
                Tone::Strong
            } else {
                Tone::Plain
            };
            let name = Line::from("  ").then(tone.line(name).clipped(width).padded(width));
            name.with(tone, format!("{played:7}{won:7}{points:8}"))
        };
        [heading].into_iter().chain(rows.map(row)).collect()
    }
}

impl GameStats {
    fn json(&self) -> Value {
        let modes = OTHER_MODES.iter().zip(&self.other_modes);
        let mut all = json!(self.ordinary);
        all["modes"] = modes.map(|((_, key, _), figures)| (*key, json!(figures))).collect();
        all["daily_streak"] = self.daily_streak.into();
        all["words_due"] = self.agenda.as_ref().map_or(0, |agenda| agenda.due.len()).into();
        all["words_resting"] = self.agenda.as_ref().map_or(0, |agenda| agenda.resting).into();
        all["words_learned"] = self.agenda.as_ref().map_or(0, |agenda| agenda.learned).into();
        all
    }

    fn facts(&self) -> Vec<(&'static str, String)> {
        let Figures { played, won, streak, best_streak, .. } = self.ordinary;
        let mut facts = Vec::new();
        if let Some(percent) = (won * 100 + played / 2).checked_div(played) {
            facts.push(("Rounds", played.to_string()));
            facts.push(("Wins", format!("{won} ({percent}%)")));
            facts.push(("Winning streak", format!("{streak} (best {best_streak})")));
            facts.push(("Daily streak", count(self.daily_streak, "day", "days")));
        }
        facts.extend(self.ordinary.fewest_guesses.map(|n| ("Fewest guesses", n.to_string())));
        facts.extend(self.ordinary.best_level.map(|n| ("Best level", n.to_string())));
        facts.extend(self.ordinary.points.map(|n| ("Points", n.to_string())));
        facts.extend(self.ordinary.best_points.map(|n| ("Best round", format!("{n} points"))));
        if let Some(Agenda { due, resting, learned, .. }) = &self.agenda {
            facts.push(("Words due", format!("{} ({resting} later)", due.len())));
            facts.push(("Words learned", learned.to_string()));
        }
        let modes = OTHER_MODES.iter().zip(&self.other_modes).filter(|(_, mode)| mode.played > 0);
        facts.extend(
            modes.map(|((.., label), mode)| (*label, format!("{} of {}", mode.won, mode.played))),
        );
        facts
    }

    fn show(&self, look: Look) -> Vec<Line> {
        let (facts, histogram) = (self.facts(), buckets(&self.ordinary.histogram));
        let Look::Screen(room) = look else {
            let facts = facts.iter().map(|(label, value)| format!("{label}: {value}."));
            let bars = histogram.iter().filter(|(_, wins)| *wins > 0).map(|(guesses, wins)| {
                let noun = if guesses == "1" { "guess" } else { "guesses" };
                format!("Wins in {guesses} {noun}: {wins}.")
            });
            let lines: Vec<_> = facts.chain(bars).map(Line::from).collect();
            return if lines.is_empty() { vec!["No rounds yet.".into()] } else { lines };
        };
        if facts.is_empty() {
            return vec![Tone::Faint.line("  No rounds yet")];
        }
        let fact = |(label, value): &(&str, String)| {
            Line::from(format!("  {label:17}")).with(Tone::Strong, value)
        };
        let facts: Vec<_> = facts.iter().map(fact).collect();
        match room.width.checked_sub(FACTS_WIDTH).filter(|&rest| rest >= 30) {
            Some(rest) => beside(facts, FACTS_WIDTH, chart(&histogram, rest)),
            None => [facts, chart(&histogram, room.width)].concat(),
        }
    }
}

/// The histogram in a few rows of equal span, each with its label.
fn buckets(histogram: &BTreeMap<u32, u64>) -> Vec<(String, u64)> {
    let (Some(&least), Some(&most)) = (histogram.keys().next(), histogram.keys().last()) else {
        return Vec::new();
    };
    let span = (most - least) / HISTOGRAM_ROWS + 1;
    let row = |from: u32| {
        let to = from.saturating_add(span - 1);
        let label = if span == 1 { from.to_string() } else { format!("{from}-{to}") };
        (label, histogram.range(from..=to).map(|(_, wins)| wins).sum())
    };
    (least..=most).step_by(span as usize).map(row).collect()
}

fn chart(rows: &[(String, u64)], width: usize) -> Vec<Line> {
    let Some(most) = rows.iter().map(|(_, wins)| *wins).max() else { return Vec::new() };
    let row = |(label, wins): &(String, u64)| {
        let bar = bar(*wins as f64 / most as f64, width.saturating_sub(16));
        Line::from(format!("{label:>7} "))
            .with(Tone::Accent, bar)
            .with(Tone::Plain, format!(" {wins}"))
    };
    [Tone::Faint.line("  Wins by guesses taken")].into_iter().chain(rows.iter().map(row)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Outcome::{Lost, Won};
    use crate::Size;
    use crate::history::record::tests::{daily, record};

    fn stats() -> Stats {
        let by_bo = Record { player: "Bo".into(), ..record(1, Lost) };
        let evil = Record { mode: Mode::Evil, ..record(1, Lost) };
        let elsewhere = Record { game: "other".into(), ..record(1, Won) };
        let records =
            vec![by_bo, record(1, Lost), daily(1, 1, Won), record(1, Won), evil, elsewhere];
        let today = records[0].date;
        Stats::new(
            records,
            &[Program::new("game", crate::title!("Game"), "", |_, _| Ok(()))],
            "ada",
            today,
        )
    }

    #[test]
    fn plain_statistics_are_sentences() {
        let lines: Vec<_> = stats().show(Look::Plain).iter().map(Line::text).collect();
        let expected = "Statistics for ada||Game|Rounds: 3.|Wins: 2 (67%).|\
         Winning streak: 2 (best 2).|\
            Daily streak: 1 day.|Fewest guesses: 3.|Evil wins: 0 of 1.|Wins in 3 guesses: 2.||\
            Players on this computer|Ada: 3 rounds, 2 wins, 0 points.|\
             Bo: 1 round, 0 wins, 0 points.";
        assert_eq!(lines.join("|"), expected);
    }

    #[test]
    fn the_chart_fits_wide_and_narrow_windows() {
        for width in [38, 76] {
            let lines = stats().show(Look::Screen(Size { width, height: 12 }));
            assert!(lines.iter().all(|line| line.width() <= width));
            assert!(lines.iter().any(|line| line.text().ends_with("███ 2")));
        }
    }

    #[test]
    fn json_keeps_modes_apart() {
        let game = &stats().json()["game"];
        assert_eq!(
            [&game["played"], &game["daily_streak"], &game["modes"]["evil"]["played"]],
            [3, 1, 1]
        );
    }

    #[test]
    fn a_wide_histogram_is_gathered_into_few_rows_that_lose_nothing() {
        let rows = buckets(&(3..=17).map(|guesses| (guesses, 1)).collect());
        assert_eq!((rows.len(), &rows[0], &rows[4]), (5, &("3-5".into(), 3), &("15-17".into(), 3)));
    }
}
