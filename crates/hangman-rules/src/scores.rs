//! Who is playing, and how they stand. Two players make a match.

use gamekit::wording::Tally;
use gamekit::{Guesser, Line, Report, Tone};
use text::{message, t};

struct Player {
    name: String,
    tally: Tally,
    /// The points of each round in which this player guessed.
    turns: Vec<u32>,
}

impl Player {
    fn points(&self, turns: usize) -> u32 {
        self.turns.iter().take(turns).fold(0, |sum, &points| sum.saturating_add(points))
    }
}

/// One player or two, and none until the greeting is over.
#[derive(Default)]
pub(crate) struct Scores {
    players: Vec<Player>,
    /// Who guesses next. The first player starts by setting a word.
    guesser: usize,
    /// Each player's points so far, so that they need not be added up after each round.
    totals: [u32; 2],
}

impl Scores {
    pub(crate) fn new(player: &str, opponent: Option<&str>) -> Self {
        let new =
            |name: &str| Player { name: name.into(), tally: Tally::default(), turns: Vec::new() };
        let players = [player].into_iter().chain(opponent).map(new).collect();
        Self { players, guesser: usize::from(opponent.is_some()), totals: [0; 2] }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.players.is_empty()
    }

    /// Who sets the word, and who guesses it.
    pub(crate) fn roles(&self) -> (&str, &str) {
        (
            &self.players[self.players.len() - 1 - self.guesser].name,
            &self.players[self.guesser].name,
        )
    }

    pub(crate) fn guessers_points(&self) -> u32 {
        self.totals[self.guesser]
    }

    /// Counts a round and passes the turn. In a match, gives the running score.
    pub(crate) fn add(&mut self, report: &Report) -> Option<Line> {
        let (player, points) = (&mut self.players[self.guesser], report.points.unwrap_or(0));
        player.tally.add(report.outcome);
        player.turns.push(points);
        self.totals[self.guesser] = self.guessers_points().saturating_add(points);
        self.guesser = (self.guesser + 1) % self.players.len();
        let ([first, second], [first_points, second_points]) =
            (self.players.as_array()?, self.totals);
        let (first, second) = (&first.name, &second.name);
        let score = t!(hangman_round_score, first, first_points, second, second_points);
        let owed = message!(hangman_round_turn_to_come, score = &score, name = first);
        Some(match self.guesser {
            0 => Tone::Plain.stressing(Tone::Strong, owed),
            _ => Tone::Strong.line(score),
        })
    }

    /// `alone` is what to call a single player.
    pub(crate) fn summary(&self, alone: Guesser, with_points: bool) -> Vec<Line> {
        let sentence = |(player, points): (&Player, u32)| {
            let tally = match self.players.len() {
                1 => player.tally.sentence(alone),
                _ => player.tally.sentence_of(&player.name),
            };
            let points = with_points.then(|| t!(hangman_round_points, count = points));
            text::sentences([tally.text(), points.unwrap_or_default()]).into()
        };
        self.players.iter().zip(self.totals).map(sentence).chain(self.result()).collect()
    }

    /// A turn that the other player never answered does not count toward the match.
    fn result(&self) -> Option<Line> {
        let [first, second] = self.players.as_array()?;
        let turns = Some(first.turns.len()).filter(|&turns| turns > 0)?;
        let (one, other) = (first.points(turns), second.points(turns));
        let name = if one > other { &first.name } else { &second.name };
        let (most, fewest) = (one.max(other), one.min(other));
        Some(Tone::Accent.line(match one == other {
            true => t!(hangman_round_match_drawn, turns, points = one),
            false => t!(hangman_round_match_won, turns, name, most, fewest),
        }))
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Outcome;

    use super::*;

    /// The last running score and the result, after rounds with these points.
    fn after(rounds: &[u32]) -> [Option<String>; 2] {
        let mut scores = Scores::new("Ada", Some("Bo"));
        let mut report = Report::new(Outcome::Won, 1);
        let mut running = None;
        for &points in rounds {
            report.points = Some(points);
            running = scores.add(&report);
        }
        [running, scores.result()].map(|line| line.map(|line| line.text()))
    }

    #[test]
    fn a_match_is_judged_on_equal_turns() {
        assert_eq!(
            after(&[70]),
            [Some("Score: 0 to Ada, 70 to Bo. Ada has a turn to come.".into()), None]
        );
        assert_eq!(
            after(&[40, 40])[1].as_deref(),
            Some("After 1 turn each, the match is a draw, 40 all.")
        );
        assert_eq!(
            after(&[40, 50, 70])[1].as_deref(),
            Some("After 1 turn each, Ada wins the match, 50 to 40!")
        );
        assert_eq!(
            after(&[40, 50, 70, 0]).map(Option::unwrap),
            ["Score: 50 to Ada, 110 to Bo.", "After 2 turns each, Bo wins the match, 110 to 50!"]
        );
    }
}
