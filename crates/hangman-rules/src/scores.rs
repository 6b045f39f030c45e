//! Who is playing, and how they stand. Two players make a match.

use gamekit::wording::Tally;
use gamekit::{Guesser, Line, Report, Tone};
use text::{message, t};

struct Player {
    name: String,
    tally: Tally,
    /// Their points so far, after each round in which they guessed.
    totals: Vec<u32>,
}

impl Player {
    fn points(&self) -> u32 {
        self.totals.last().copied().unwrap_or(0)
    }
}

/// One player or two, and none until the greeting is over.
#[derive(Default)]
pub(crate) struct Scores {
    players: Vec<Player>,
    /// Who guesses next. The first player starts by setting a word.
    guesser: usize,
}

impl Scores {
    pub(crate) fn new(player: &str, opponent: Option<&str>) -> Self {
        let new =
            |name: &str| Player { name: name.into(), tally: Tally::default(), totals: Vec::new() };
        let players = [player].into_iter().chain(opponent).map(new).collect();
        Self { players, guesser: usize::from(opponent.is_some()) }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.players.is_empty()
    }

    /// Who sets the word, and who guesses it.
    pub(crate) fn roles(&self) -> (&str, &str) {
        let setter = self.players.len() - 1 - self.guesser;
        (&self.players[setter].name, &self.players[self.guesser].name)
    }

    pub(crate) fn guessers_points(&self) -> u32 {
        self.players[self.guesser].points()
    }

    /// Counts a round and passes the turn. In a match, gives the running score.
    pub(crate) fn add(&mut self, report: &Report) -> Option<Line> {
        let player = &mut self.players[self.guesser];
        player.tally.add(report.outcome);
        player.totals.push(player.points().saturating_add(report.points.unwrap_or(0)));
        self.guesser = (self.guesser + 1) % self.players.len();
        let players: &[_; 2] = self.players.as_array()?;
        let [first, second] = players.each_ref().map(|player| &player.name);
        let [first_points, second_points] = players.each_ref().map(Player::points);
        let score = t!(hangman_round_score, first, first_points, second, second_points);
        let owed = message!(hangman_round_turn_to_come, score = &score, name = first);
        Some(match self.guesser {
            0 => Tone::Plain.stressing(Tone::Strong, owed),
            _ => Tone::Strong.line(score),
        })
    }

    /// `alone` is what to call a single player.
    pub(crate) fn summary(&self, alone: Guesser, with_points: bool) -> Vec<Line> {
        let sentence = |player: &Player| {
            let tally = match self.players.len() {
                1 => player.tally.sentence(alone),
                _ => player.tally.sentence_of(&player.name),
            };
            let points = with_points.then(|| t!(hangman_round_points, count = player.points()));
            text::sentences([tally.text(), points.unwrap_or_default()]).into()
        };
        self.players.iter().map(sentence).chain(self.result()).collect()
    }

    /// A turn that the other player never answered does not count toward the match.
    fn result(&self) -> Option<Line> {
        let [first, second] = self.players.as_array()?;
        let turns = first.totals.len();
        let (&one, &other) = first.totals.iter().zip(&second.totals).next_back()?;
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
