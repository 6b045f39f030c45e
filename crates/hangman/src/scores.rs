//! Who is playing, and how they stand. Two players make a match.

use gamekit::wording::{Tally, count};
use gamekit::{Guesser, Line, Report, Tone};

struct Seat {
    name: String,
    tally: Tally,
    /// The points of each round in which this player guessed.
    turns: Vec<u32>,
}

impl Seat {
    fn points(&self, turns: usize) -> u32 {
        self.turns.iter().take(turns).fold(0, |sum, &points| sum.saturating_add(points))
    }
}

/// One seat or two, and none until the greeting is over.
#[derive(Default)]
pub(crate) struct Scores {
    seats: Vec<Seat>,
    /// Who guesses next. The first player starts by setting a word.
    guesser: usize,
    /// Each seat's points so far, kept so that a long run stays linear.
    totals: [u32; 2],
}

impl Scores {
    pub(crate) fn new(player: &str, opponent: Option<&str>) -> Self {
        let seat =
            |name: &str| Seat { name: name.into(), tally: Tally::default(), turns: Vec::new() };
        let seats = [player].into_iter().chain(opponent).map(seat).collect();
        Self { seats, guesser: usize::from(opponent.is_some()), totals: [0; 2] }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.seats.is_empty()
    }

    /// Who sets the word, and who guesses it.
    pub(crate) fn roles(&self) -> (&str, &str) {
        (&self.seats[self.seats.len() - 1 - self.guesser].name, &self.seats[self.guesser].name)
    }

    pub(crate) fn guessers_points(&self) -> u32 {
        self.totals[self.guesser]
    }

    /// Counts a round and passes the turn. In a match, gives the running score.
    pub(crate) fn add(&mut self, report: &Report) -> Option<Line> {
        let (seat, points) = (&mut self.seats[self.guesser], report.points.unwrap_or(0));
        seat.tally.add(report.outcome);
        seat.turns.push(points);
        self.totals[self.guesser] = self.guessers_points().saturating_add(points);
        self.guesser = (self.guesser + 1) % self.seats.len();
        let ([first, second], [one, other]) = (self.seats.as_array()?, self.totals);
        let score =
            Tone::Strong.line(format!("Score: {} {one}, {} {other}.", first.name, second.name));
        let owed = if self.guesser == 0 {
            format!(" {} has a turn to come.", first.name)
        } else {
            String::new()
        };
        Some(score.with(Tone::Plain, owed))
    }

    /// `alone` is what to call a single player.
    pub(crate) fn summary(&self, alone: Guesser, with_points: bool) -> Vec<Line> {
        let sentence = |(seat, points): (&Seat, u32)| {
            let tally = match self.seats.len() {
                1 => seat.tally.sentence(alone),
                _ => seat.tally.sentence_of(&seat.name),
            };
            let points = if with_points { format!(" Points: {points}") } else { String::new() };
            tally.with(Tone::Plain, points)
        };
        self.seats.iter().zip(self.totals).map(sentence).chain(self.result()).collect()
    }

    /// A turn that the other player never answered does not count toward the match.
    fn result(&self) -> Option<Line> {
        let [first, second] = self.seats.as_array()?;
        let turns = Some(first.turns.len()).filter(|&turns| turns > 0)?;
        let (one, other) = (first.points(turns), second.points(turns));
        let after = format!("After {} each", count(turns, "turn", "turns"));
        let (winner, most, fewest) =
            if one > other { (first, one, other) } else { (second, other, one) };
        Some(Tone::Accent.line(match one == other {
            true => format!("{after}, the match is a draw, {one} all."),
            false => format!("{after}, {} wins the match, {most} to {fewest}!", winner.name),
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
            [Some("Score: Ada 0, Bo 70. Ada has a turn to come.".into()), None]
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
            ["Score: Ada 50, Bo 110.", "After 2 turns each, Bo wins the match, 110 to 50!"]
        );
    }
}
