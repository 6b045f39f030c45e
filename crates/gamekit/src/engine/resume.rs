//! Taking up a daily puzzle that was left, or that went on in another window.

use super::flow::{Flow, Phase};
use crate::{Event, Line, Look, Stop};

impl Flow<'_, '_> {
    /// Plays moves that are already saved. Plain mode, with no picture, hears the round so far.
    pub(super) fn replay(&mut self, mut phase: Phase, moves: &[String]) -> Result<Phase, Stop> {
        let sentences = |phase: &Phase| phase.question().view.draw(Look::Plain);
        let (earlier, mut opening) = (self.session.take_events(), sentences(&phase));
        self.session.logbook.is_replaying = true;
        for line in moves {
            phase = self.advance(phase, Ok(line))?;
        }
        self.session.logbook.is_replaying = false;

        // What is said only as a round opens, such as its category, is still news.
        let label = |line: &Line| line.text().split(':').next().map(str::to_owned);
        let labels: Vec<_> = sentences(&phase).iter().map(label).collect();
        opening.retain(|line| !labels.contains(&label(line)));
        let replayed = self.session.take_events().into_iter().filter_map(|event| match event {
            Event::Say(line) | Event::Narrate(line) => Some(line),
            _ => None,
        });
        let recap: Vec<_> = opening.into_iter().chain(replayed).map(Event::Narrate).collect();
        earlier
            .into_iter()
            .chain([Event::Clear])
            .chain(recap)
            .for_each(|event| self.session.emit(event));
        Ok(phase)
    }
}
