//! Which words a lesson asks, in what order, and when to come back for more.

use std::collections::{HashSet, VecDeque};

use gamekit::Dice;
use gamekit::wording::count;

use crate::schedule::{Card, CardId, Schedule};
use crate::term::StudyList;

/// How many other words come before a missed one is asked again.
const GAP: usize = 5;

#[derive(Default)]
pub(super) struct Syllabus {
    /// The places of the lesson's cards.
    pub(super) words: Vec<CardId>,
    /// Indices into `words`. The first is being asked.
    pub(super) queue: VecDeque<usize>,
    /// Cards that their lists no longer have.
    pub(super) gone: Vec<CardId>,
    /// The cards that the lesson was chosen from.
    scope: Vec<CardId>,
    new_a_day: usize,
}

impl Syllabus {
    /// The words of `lists` that are due, then new ones in their order; or, with no limit, all.
    pub(super) fn of(
        lists: Vec<StudyList>,
        new_a_day: Option<usize>,
        schedule: &mut Schedule,
    ) -> Self {
        let (mut scope, mut gone, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        for enrolment in lists.into_iter().map(|list| schedule.add_list(&list)) {
            scope.extend(enrolment.cards.into_iter().filter(|&place| seen.insert(place)));
            gone.extend(enrolment.gone);
        }
        gone.retain(|&place| seen.insert(place));
        let Some(new_a_day) = new_a_day else {
            return Self { gone, ..Self::asking(scope.clone(), scope) };
        };
        let card = |place: &CardId| &schedule.cards[*place];
        let begun = scope.iter().filter(|place| card(place).begun == Some(schedule.today)).count();
        let mut new: Vec<_> = scope.iter().copied().filter(|place| is_new(card(place))).collect();
        new.sort_by_key(|place| card(place).was_forgotten);
        new.truncate(new_a_day.saturating_sub(begun));
        let words = [schedule.due_among(scope.iter().copied()), new].concat();
        Self { gone, new_a_day, ..Self::asking(words, scope) }
    }

    /// All that is due. The `lists` only bring its words up to date.
    pub(super) fn of_all(lists: Vec<StudyList>, schedule: &mut Schedule) -> Self {
        let gone = Self::of(lists, Some(0), schedule).gone;
        let scope: Vec<_> = schedule.scheduled().collect();
        Self { gone, ..Self::asking(schedule.due_among(scope.iter().copied()), scope) }
    }

    fn asking(words: Vec<CardId>, scope: Vec<CardId>) -> Self {
        Self { queue: (0..words.len()).collect(), words, scope, ..Self::default() }
    }

    /// The cards that their lists no longer have. If they are to be `forgotten`, none is asked.
    pub(super) fn take_gone(&mut self, forgotten: bool) -> Vec<CardId> {
        if forgotten {
            let gone: HashSet<_> = self.gone.iter().collect();
            self.words = self.queue.iter().map(|&index| self.words[index]).collect();
            self.words.retain(|place| !gone.contains(place));
            self.scope.retain(|place| !gone.contains(place));
            self.queue = (0..self.words.len()).collect();
        }
        std::mem::take(&mut self.gone)
    }

    pub(super) fn shuffle(&mut self, dice: &mut Dice) {
        (1..self.queue.len()).rev().for_each(|last| self.queue.swap(last, dice.index(last + 1)));
    }

    /// Leaves the word that is being asked, for good or for a while.
    pub(super) fn move_on(&mut self, comes_back: bool) {
        if let Some(index) = self.queue.pop_front().filter(|_| comes_back) {
            self.queue.insert(GAP.min(self.queue.len()), index);
        }
    }

    /// A sentence on when there is more to do.
    pub(super) fn outlook(&self, schedule: &Schedule) -> String {
        let scope = || self.scope.iter().copied();
        let due = schedule.due_among(scope()).len();
        if due > 0 {
            return format!("{} still due.", count(due, "word is", "words are"));
        }
        let new =
            scope().filter(|&place| is_new(&schedule.cards[place])).count().min(self.new_a_day);
        let next =
            if new > 0 { schedule.today.tomorrow().ok() } else { schedule.next_among(scope()) };
        let Some(date) = next else {
            return match self.scope.is_empty() {
                true => "Choose a list, or a pack such as spanish-500, to begin.".into(),
                false => "None of these words is waiting for a lesson.".into(),
            };
        };
        let due = scope().filter(|&place| schedule.cards[place].state.is_due(date)).count();
        format!(
            "Come back {}, for {}.",
            text::t!(
                progress_when,
                days = crate::schedule::days_between(schedule.today, date),
                date
            ),
            count(due + new, "word", "words")
        )
    }
}

pub(super) fn is_new(card: &Card) -> bool {
    card.is_new()
}
