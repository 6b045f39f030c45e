//! One player's statistics in one game.

use serde_json::{Value, json};

use super::histogram::{buckets, chart};
use crate::history::{Figures, Mode, Record, daily_streak};
use crate::wording::{beside, count};
use crate::{Line, Look, Program, Tone, World};

/// How many of a player's words are at each stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WordCounts {
    /// To be asked now.
    pub due: usize,
    /// To be asked on a later day, and not yet learned.
    pub resting: usize,
    /// Known well.
    pub learned: usize,
}

/// The modes with figures of their own: each with its key in JSON, and its label.
const OTHER_MODES: [(Mode, &str, &str); 5] = [
    (Mode::Coach, "coach", "Coached wins"),
    (Mode::Evil, "evil", "Evil wins"),
    (Mode::Liar, "liar", "Liar wins"),
    (Mode::Reverse, "reverse", "Computer's wins"),
    (Mode::TwoPlayer, "two_player", "Two-player wins"),
];
pub(super) const FACTS_WIDTH: usize = 34;

pub(super) struct GameStats {
    pub(super) program: Program,
    ordinary: Figures,
    other_modes: [Figures; OTHER_MODES.len()],
    daily_streak: usize,
    /// Only a game that has dealt this player words has them.
    words: Option<WordCounts>,
}

impl GameStats {
    /// From all of the player's records.
    pub(super) fn new(program: Program, records: &[Record], world: &World) -> Self {
        let (own, today) =
            (|| records.iter().filter(|record| record.game == program.name), world.today());
        Self {
            program,
            ordinary: Figures::of(own(), Mode::Classic),
            other_modes: OTHER_MODES.map(|(mode, ..)| Figures::of(own(), mode)),
            daily_streak: daily_streak(own(), today),
            words: program.word_counts.and_then(|count| count(world)),
        }
    }

    pub(super) fn for_page(&self) -> Value {
        let (name, title) = (self.program.name, self.program.title.text);
        let facts = self.facts().into_iter().map(|(label, value)| {
            let (figure, rest) = value.split_once(' ').unwrap_or((&value, ""));
            json!([label, figure, rest])
        });
        let facts = Vec::from_iter(facts);
        json!({ "name": name, "title": title, "facts": facts, "histogram": buckets(&self.ordinary.histogram) })
    }

    pub(super) fn for_scripts(&self) -> Value {
        let modes = OTHER_MODES.iter().zip(&self.other_modes);
        let mut all = json!(self.ordinary);
        all["modes"] = modes.map(|((_, key, _), figures)| (*key, json!(figures))).collect();
        all["daily_streak"] = self.daily_streak.into();
        let words = self.words.unwrap_or_default();
        all["words_due"] = words.due.into();
        all["words_resting"] = words.resting.into();
        all["words_learned"] = words.learned.into();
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
        if let Some(WordCounts { due, resting, learned }) = self.words {
            facts.push(("Words due", format!("{due} ({resting} later)")));
            facts.push(("Words learned", learned.to_string()));
        }
        let modes = OTHER_MODES.iter().zip(&self.other_modes).filter(|(_, mode)| mode.played > 0);
        facts.extend(
            modes.map(|((.., label), mode)| (*label, format!("{} of {}", mode.won, mode.played))),
        );
        facts
    }

    pub(super) fn draw(&self, look: Look) -> Vec<Line> {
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
