//! The table of everyone who has played here.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::history::{Mode, Record, player_key};
use crate::{Line, Look, Outcome, Tone, shown_name};

const NAMES_WIDTH: usize = 22;

#[derive(Default, Serialize, TS)]
pub(super) struct PlayerStats {
    name: String,
    played: u64,
    won: u64,
    points: u64,
}

/// By their wins in ordinary rounds and matches.
pub(super) fn ranked(records: &[Record]) -> Vec<PlayerStats> {
    let counts = |record: &&Record| {
        matches!(record.mode.counts_as(), Mode::Classic | Mode::TwoPlayer)
            && record.round.outcome.is_decided()
    };
    let mut players = BTreeMap::new();
    for Record { player, round, .. } in records.iter().filter(counts) {
        let new = || PlayerStats { name: shown_name(player), ..PlayerStats::default() };
        let row = players.entry(player_key(player)).or_insert_with(new);
        row.played += 1;
        row.won += u64::from(round.outcome == Outcome::Won);
        row.points += u64::from(round.points.unwrap_or(0));
    }
    let mut players: Vec<_> = players.into_values().collect();
    players.sort_by_key(|row| Reverse(row.won));
    players
}

/// On a screen, the row of the player called `own` stands out.
pub(super) fn draw(players: &[PlayerStats], own: &str, look: Look) -> Vec<Line> {
    let Look::Screen(room) = look else {
        let sentence = |PlayerStats { name, played, won, points }: &PlayerStats| {
            t!(stats_player_plain, name, played, won, points).into()
        };
        return players.iter().map(sentence).collect();
    };
    let heads = [t!(stats_rounds), t!(stats_wins), t!(stats_points)];
    let [a, b, c] = [0, 1, 2].map(|at| [7, 7, 8][at].max(heads[at].chars().count() + 1));
    let width = room.width.saturating_sub(a + b + c + 2).min(NAMES_WIDTH);
    let heading = format!("{:>a$}{:>b$}{:>c$}", heads[0], heads[1], heads[2]);
    let heading = Line::default().padded(width + 2).with(Tone::Faint, heading);
    let row = |PlayerStats { name, played, won, points }: &PlayerStats| {
        let tone = if player_key(name) == player_key(own) { Tone::Strong } else { Tone::Plain };
        let name = Line::from("  ").then(tone.line(name).clipped(width).padded(width));
        name.with(tone, format!("{played:a$}{won:b$}{points:c$}"))
    };
    [heading].into_iter().chain(players.iter().map(row)).collect()
}
