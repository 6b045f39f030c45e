//! Which words a lesson asks, and when to come back for more.

use std::collections::HashSet;

use jiff::civil::Date;
use lexicon::{Entry, Language};
use text::t;

use crate::schedule::{CardId, Schedule, days_between};
use crate::term::{StudyList, Term};

/// No lesson has more words.
pub(super) const MOST_WORDS: usize = 15;
/// Wrong choices come from so many entries on each side of a word.
const NEIGHBOURS: usize = 100;

/// The lists in play, and their cards.
pub(super) struct Plan {
    lists: Vec<StudyList>,
    /// The cards that the lesson is chosen from.
    pub(super) cards: Vec<CardId>,
    /// Those of them that stand in for lists which cannot be opened.
    unlisted: Vec<CardId>,
    /// Cards that their lists no longer have.
    pub(super) gone: Vec<CardId>,
    new_a_day: usize,
}

impl Plan {
    /// The words of `lists`, in order. A word that two of them share comes once.
    pub(super) fn of(lists: Vec<StudyList>, new_a_day: usize, schedule: &mut Schedule) -> Self {
        let mut seen = HashSet::new();
        let listed = schedule.open(&lists).into_iter().flatten();
        let cards = listed.filter(|&id| seen.insert(id)).collect();
        let keys: HashSet<_> = lists.iter().filter_map(StudyList::key).collect();
        let is_own =
            |id: &CardId| schedule.cards[*id].term.list_key().is_some_and(|it| keys.contains(&it));
        let gone = schedule.removed().filter(is_own).collect();
        Self { lists, cards, unlisted: Vec::new(), gone, new_a_day }
    }

    /// Every word in the schedule. The `lists` only bring those up to date.
    pub(super) fn of_schedule(lists: Vec<StudyList>, schedule: &mut Schedule) -> Self {
        let plan = Self::of(lists, 0, schedule);
        let listed: HashSet<_> = plan.cards.iter().collect();
        let cards: Vec<_> = schedule.begun().filter(|&id| !schedule.cards[id].is_removed).collect();
        let unlisted = cards.iter().copied().filter(|id| !listed.contains(id)).collect();
        Self { cards, unlisted, gone: schedule.removed().collect(), ..plan }
    }

    /// All that waits today: what was being taught, what is due, then the day's new words.
    pub(super) fn waiting(&self, schedule: &Schedule) -> Vec<CardId> {
        let (card, today) = (|id: &CardId| &schedule.cards[*id], schedule.today);
        let begun = self.cards.iter().filter(|id| card(id).progress.begun == Some(today)).count();
        let new = self.cards.iter().copied().filter(|id| card(id).is_new());
        let (left, mut new): (Vec<_>, Vec<_>) =
            new.partition(|id| card(id).progress.begun == Some(today));
        new.sort_by_key(|id| card(id).progress.was_forgotten);
        new.truncate(self.new_a_day.saturating_sub(begun));
        [left, schedule.due_among(self.cards.iter().copied()), new].concat()
    }

    /// The entries around a word in its list; or if that cannot be opened, those of it that are studied.
    pub(super) fn neighbours<'a>(&'a self, term: &Term, schedule: &'a Schedule) -> Vec<&'a Entry> {
        let near = |list: &'a StudyList| {
            let place = list.entries.iter().position(|entry| entry.word == term.entry.word)?;
            let from = &list.entries[place.saturating_sub(NEIGHBOURS)..];
            Some(from.iter().take(2 * NEIGHBOURS).collect())
        };
        let mut own = self.lists.iter().filter(|list| list.name == term.list);
        own.find_map(near).unwrap_or_else(|| {
            let unlisted = self.unlisted.iter().map(|&id| &schedule.cards[id].term);
            let alike = unlisted.filter(|it| it.list == term.list && it.flipped == term.flipped);
            alike.map(|it| &it.entry).take(2 * NEIGHBOURS).collect()
        })
    }

    /// The entries in play that are in this language.
    pub(super) fn entries<'a>(
        &'a self,
        language: &'a Language,
        schedule: &'a Schedule,
    ) -> impl Iterator<Item = &'a Entry> {
        let is_alike =
            |list: &&StudyList| list.language.clone().unwrap_or_default().is_like(language);
        let unlisted = self.unlisted.iter().map(|&id| &schedule.cards[id].term);
        let unlisted = unlisted.filter(|term| term.language.is_like(language));
        let listed = self.lists.iter().filter(is_alike).flat_map(|list| &list.entries);
        listed.chain(unlisted.map(|term| &term.entry))
    }

    /// A sentence on the words that come back tomorrow, if any do.
    pub(super) fn tomorrow(&self, schedule: &Schedule) -> Option<String> {
        let count = self.due_on(schedule.today.tomorrow().ok()?, schedule);
        (count > 0).then(|| t!(lesson_tomorrow, count))
    }

    /// A sentence on when there is more to do, after today.
    pub(super) fn outlook(&self, schedule: &Schedule) -> String {
        let cards = || self.cards.iter().copied();
        let new = cards().filter(|&id| schedule.cards[id].is_new()).count().min(self.new_a_day);
        let next =
            if new > 0 { schedule.today.tomorrow().ok() } else { schedule.next_among(cards()) };
        let date = match next {
            Some(date) => date,
            None if self.cards.is_empty() => return t!(lesson_choose_a_list),
            None => return t!(lesson_none_waiting),
        };
        let count = new + self.due_on(date, schedule);
        match days_between(schedule.today, date) {
            1 => t!(lesson_come_back_tomorrow, date, count),
            days => t!(lesson_come_back, days, date, count),
        }
    }

    fn due_on(&self, date: Date, schedule: &Schedule) -> usize {
        self.cards
            .iter()
            .filter(|&&id| schedule.cards[id].due(schedule.today) == Some(date))
            .count()
    }
}
