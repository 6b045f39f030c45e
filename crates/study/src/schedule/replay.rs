//! A player's schedule: made from what is saved, and kept up as answers come.

use std::collections::HashSet;

use gamekit::{Logged, Session, World};
use jiff::civil::Date;
use lexicon::{Language, Marking, Verdict};

use super::cards::Cards;
use super::encounter::{Encounter, encounters};
use super::journal::{Deed, Jotting};
use super::strength::{Grasp, days_between};
use crate::term::{Extent, StudyList, Term};

/// A line dated more days ahead than these was written under a wrong clock.
const MOST_AHEAD: i64 = 180;

/// One player's words, as they stand today.
pub struct Schedule {
    pub(crate) cards: Cards,
    pub(crate) today: Date,
    rounds: usize,
    world: World,
    is_practice: bool,
}

/// A course whose words have their cards.
pub(crate) struct Enrolment {
    pub(crate) name: String,
    /// A card's place for each entry.
    pub(crate) places: Vec<usize>,
    /// Words in the schedule that this list once had.
    pub(crate) gone: Vec<usize>,
}

impl Schedule {
    /// The player's schedule. A log that cannot be read gets a warning.
    pub fn of(world: &World) -> Self {
        Self::after(world, &encounters(world))
    }

    pub(super) fn after(world: &World, rounds: &[Encounter]) -> Self {
        let today = world.today();
        let jottings = world.read_log::<Jotting>().map_err(|why| world.warn(why));
        let (mut cards, mut met) = (Cards::default(), 0);
        // Under its own date, such a line would keep its word away until that day came.
        let mut last_credible = None;
        let mut credible = |date| {
            if days_between(today, date) <= MOST_AHEAD {
                last_credible = Some(date);
            }
            last_credible.unwrap_or(date)
        };
        let is_own = |jotting: &Jotting| world.is_player(&jotting.player);
        for jotting in jottings.into_iter().flatten().filter(is_own) {
            while let Some(round) = rounds.get(met)
                && (met < jotting.rounds || round.at < jotting.at)
            {
                cards.meet(round);
                met += 1;
            }
            if let Some(card) = cards.logged(jotting.card, jotting.term) {
                card.apply(jotting.did, jotting.typed, credible(jotting.date));
            }
        }
        rounds[met..].iter().for_each(|round| cards.meet(round));
        Self { cards, today, rounds: rounds.len(), world: world.clone(), is_practice: false }
    }

    /// The player's schedule; but practice has an empty one, and saves nothing to it.
    pub fn for_session(session: &Session) -> Self {
        let world = session.world().clone();
        match session.is_practice() {
            true => Self {
                cards: Cards::default(),
                today: world.today(),
                rounds: 0,
                world,
                is_practice: true,
            },
            false => Self::of(&world),
        }
    }

    /// The words to ask now, the longest due first.
    pub fn due(&self) -> impl Iterator<Item = &Term> {
        self.due_among(0..self.cards.len()).into_iter().map(|place| &self.cards[place].term)
    }

    /// When the next of the other words is due, such as "in 3 days, on 2026-03-08".
    pub fn next_due(&self) -> Option<String> {
        self.next_among(0..self.cards.len()).map(|date| self.when(date))
    }

    /// The flags that open each list which has a word in the schedule.
    pub fn origins(&self) -> Vec<Vec<String>> {
        let mut seen = HashSet::new();
        let origins = self.scheduled().map(|place| &self.cards[place].term.origin);
        origins.filter(|origin| !origin.is_empty() && seen.insert(*origin)).cloned().collect()
    }

    /// Brings the words up to date with these lists.
    pub fn refresh(&mut self, courses: Vec<StudyList>) {
        courses.into_iter().for_each(|course| drop(self.enrol(course)));
    }

    /// Takes `word` out, in any language or in this one, and gives each entry that went.
    /// It need not have its article or accents, unless another word is spelled just so.
    pub fn forget(&mut self, word: &str, language: Option<&Language>) -> Vec<Term> {
        let judged = self.scheduled().filter_map(|place| {
            let term = &self.cards[place].term;
            let is_meant = language.is_none_or(|language| language.is_like(&term.language));
            match term.entry.judge(word, &term.language, Marking::Ordinary, []) {
                Verdict::Correct if term.spelling() == term.language.fold(word) => Some(0),
                Verdict::Correct => Some(1),
                Verdict::Nearly(_) => Some(2),
                _ => None,
            }
            .filter(|_| is_meant)
            .map(|distance| (distance, place))
        });
        let judged: Vec<_> = judged.collect();
        let least = judged.iter().map(|&(distance, _)| distance).min();
        let nearest = judged.into_iter().filter(|&(distance, _)| Some(distance) == least);
        let forget = |(_, place)| {
            self.record(place, Deed::Forgotten, "");
            self.cards[place].term.clone()
        };
        nearest.map(forget).collect()
    }

    /// The places of the words that are in the schedule.
    pub(crate) fn scheduled(&self) -> impl Iterator<Item = usize> {
        (0..self.cards.len()).filter(|&place| self.cards[place].strength.grasp() != Grasp::New)
    }

    pub(crate) fn due_among(&self, places: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let strength = |place: &usize| self.cards[*place].strength;
        let mut due: Vec<_> =
            places.into_iter().filter(|place| strength(place).is_due(self.today)).collect();
        due.sort_by_key(|place| strength(place).due(self.today));
        due
    }

    /// The first day after today on which one of these is due.
    pub(crate) fn next_among(&self, places: impl IntoIterator<Item = usize>) -> Option<Date> {
        let dates = places.into_iter().filter_map(|at| self.cards[at].strength.due(self.today));
        dates.filter(|&date| date > self.today).min()
    }

    pub(crate) fn when(&self, date: Date) -> String {
        match days_between(self.today, date) {
            1 => format!("tomorrow, on {date}"),
            days => format!("in {days} days, on {date}"),
        }
    }

    /// Gives each entry its card, which is from now on asked as this list has it.
    pub(crate) fn enrol(&mut self, course: StudyList) -> Enrolment {
        let (name, origin, extent) = (course.name.clone(), course.origin.clone(), course.extent);
        let (mut places, mut taken) = (Vec::new(), HashSet::new());
        for term in course.into_terms() {
            let place = match self.cards.find(&term, &taken) {
                Some(place) => self.mend(place, term),
                None => self.cards.add(self.cards.new_id(&term), term),
            };
            taken.insert(place);
            places.push(place);
        }
        let section = |place: usize| &self.cards[place].term.entry.section;
        let sections: HashSet<_> = places.iter().map(|&place| section(place)).collect();
        let is_gone = |&place: &usize| {
            !origin.is_empty()
                && self.cards[place].term.origin == origin
                && !taken.contains(&place)
                && match extent {
                    Extent::Whole => true,
                    Extent::Sections => sections.contains(section(place)),
                    Extent::Words => false,
                }
        };
        Enrolment { name, gone: self.scheduled().filter(is_gone).collect(), places }
    }

    /// Keeps a word that has left its list, as one that has none.
    pub(crate) fn keep(&mut self, place: usize) {
        self.cards[place].term.origin.clear();
        self.cards[place].is_logged = false;
        self.record(place, Deed::Mended, "");
    }

    /// Saves what happened to a card, at once.
    pub(crate) fn record(&mut self, place: usize, did: Deed, typed: &str) {
        let (now, card) = (self.world.now(), &mut self.cards[place]);
        self.today = now.local.date();
        let is_logged = std::mem::replace(&mut card.is_logged, true);
        let jotting = Jotting {
            v: Jotting::VERSION,
            at: now.at,
            date: self.today,
            player: self.world.player().into(),
            rounds: self.rounds,
            card: card.id.clone(),
            did,
            typed: typed.into(),
            term: (!is_logged).then(|| Box::new(card.term.clone())),
        };
        if !self.is_practice {
            self.world.log(&jotting);
        }
        card.apply(did, jotting.typed, self.today);
    }

    /// A word that two lists share is logged anew only when it is answered, or they would take turns.
    fn mend(&mut self, place: usize, mut term: Term) -> usize {
        let card = &mut self.cards[place];
        let is_mended = card.is_logged
            && card.term.shares_list_with(&term)
            && card.term.entry.clue != term.entry.clue;
        // A homework cannot be opened again, so it leaves a word in the learner's own list.
        if term.origin.is_empty()
            && !card.term.origin.is_empty()
            && term.flipped == card.term.flipped
        {
            let Term { origin, list, entry, .. } = card.term.clone();
            (term.origin, term.list, term.entry.section) = (origin, list, entry.section);
        }
        card.is_logged &= card.term == term;
        card.term = term;
        if is_mended {
            self.record(place, Deed::Mended, "");
        }
        place
    }
}
