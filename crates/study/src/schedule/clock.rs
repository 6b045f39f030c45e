//! Study days, and what to believe of a clock.
//!
//! A line that is written while others lie in the future says so, in a [`Dispute`]. One side had a
//! wrong clock, and its lines are *misdated*: they keep their place among the others, but rate
//! nothing. All of this follows from the set of lines, so devices that have the same ones agree.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use gamekit::Moment;
use jiff::civil::Date;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::hangman_round::HangmanRound;
use super::log::LogLine;

/// A lesson after midnight still belongs to the evening.
const DAY_TURNS: SignedDuration = SignedDuration::from_hours(4);

pub(crate) fn study_day(now: Moment) -> Date {
    now.local.saturating_sub(DAY_TURNS).date()
}

/// The study day of what was saved with its local `date` alone, if its zone was today's.
pub(super) fn study_day_of(at: Timestamp, date: Date, now: Moment) -> Date {
    let local = now.local.saturating_add(at.duration_since(now.at));
    if local.date() == date { study_day(Moment { at, local }) } else { date }
}

/// Another zone changes only the date, and a clock that runs a little fast only the instant.
pub(super) fn is_ahead(at: Timestamp, date: Date, now: Moment) -> bool {
    at > now.at && date > study_day(now)
}

/// What lay in the future when a line was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Dispute {
    first: Timestamp,
    pub(super) last: Timestamp,
    /// The latest of all the rest.
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<Timestamp>,
}

/// What the next line must know of those before it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Past {
    pub(super) highest_n: u64,
    /// The latest instant that can be believed.
    pub(super) latest: Option<Timestamp>,
    pub(super) dispute: Option<Dispute>,
}

/// Marks what is misdated, and sorts both into the order in which they happened.
pub(super) fn put_in_order(
    lines: &mut [LogLine],
    rounds: &mut [HangmanRound],
    now: Moment,
) -> Past {
    lines.sort_by(|one, other| order(one).cmp(&order(other)));
    rounds.sort_by_key(|round| round.at);
    let mut raised_by = BTreeMap::<Dispute, Vec<usize>>::new();
    for (index, line) in lines.iter().enumerate() {
        if let Some(dispute) = &line.disputes {
            raised_by.entry(**dispute).or_default().push(index);
        }
    }
    for (dispute, raisers) in &raised_by {
        settle(*dispute, raisers, lines, rounds, now);
    }
    let standing = raised_by.iter().filter(|(dispute, _)| dispute.last > now.at);
    let newest = standing.max_by_key(|(_, raisers)| raisers.iter().map(|&at| lines[at].n).max());
    let dispute = new_dispute(lines, rounds, now).or(newest.map(|(dispute, _)| *dispute));

    for line in lines.iter_mut().filter(|line| is_ahead(line.at, line.date, now)) {
        line.misdated.get_or_insert(now.at);
    }
    rounds.iter_mut().for_each(|round| round.is_misdated |= is_ahead(round.at, round.date, now));
    lines.sort_by_key(|line| (line.misdated.unwrap_or(line.at), line.n));
    // Nothing tells when such a round was played, so all that is dated overrules it.
    rounds.sort_by_key(|round| !round.is_misdated);
    let highest_n = lines.iter().map(|line| line.n).fold(0, u64::max);
    Past { highest_n, latest: lines.last().map(|line| line.misdated.unwrap_or(line.at)), dispute }
}

/// Lines before version 3 have no `n`, and those of one instant keep the order of the file.
fn order(line: &LogLine) -> impl Ord {
    (line.at, line.n, (line.n > 0).then_some((&line.card, line.did, &line.typed)))
}

/// Decides whose clock was wrong: that of the lines in dispute, or that of the `raisers`.
fn settle(
    dispute: Dispute,
    raisers: &[usize],
    lines: &mut [LogLine],
    rounds: &mut [HangmanRound],
    now: Moment,
) {
    let earliest = raisers.iter().map(|&index| (lines[index].n, lines[index].at)).min();
    let Some((n, raised_at)) = earliest else { return };
    let disputed = dispute.among(lines, |line| line.at).filter(|&index| lines[index].n < n);
    let disputed: Vec<_> = disputed.collect();
    let played = dispute.among(rounds, |round| round.at);

    let days =
        |indices: &[usize]| HashSet::<Date>::from_iter(indices.iter().map(|&i| lines[i].date));
    let mut disputed_days = days(&disputed);
    disputed_days.extend(rounds[played.clone()].iter().map(|round| round.date));
    // A clock that was ahead took real time to write them, between what came before and after.
    let span = dispute.last.duration_since(dispute.first);
    let had_time = dispute.before.is_some_and(|before| span <= raised_at.duration_since(before));
    if dispute.last > now.at || had_time || days(raisers).len() > disputed_days.len() {
        disputed.into_iter().for_each(|index| lines[index].misdated = Some(raised_at));
        rounds[played].iter_mut().for_each(|round| round.is_misdated = true);
    } else {
        raisers.iter().for_each(|&index| lines[index].misdated = Some(dispute.last));
    }
}

/// About what lies in the future, and has not been found misdated yet.
fn new_dispute(lines: &[LogLine], rounds: &[HangmanRound], now: Moment) -> Option<Dispute> {
    let lines = lines.iter().map(|line| (line.at, line.date, line.misdated.is_some()));
    let all = lines.chain(rounds.iter().map(|round| (round.at, round.date, round.is_misdated)));
    let is_new = |&(at, date, is_misdated): &(_, _, bool)| !is_misdated && is_ahead(at, date, now);
    let instants = all.clone().filter(is_new).map(|(at, ..)| at);
    let (first, last) = (instants.clone().min()?, instants.max()?);
    let before = all.filter(|it| !is_new(it)).map(|(at, ..)| at).max();
    Some(Dispute { first, last, before })
}

impl Dispute {
    /// The places of those of `sorted` that fall in its time.
    fn among<T>(self, sorted: &[T], at: impl Fn(&T) -> Timestamp) -> Range<usize> {
        let start = sorted.partition_point(|it| at(it) < self.first);
        start..sorted.partition_point(|it| at(it) <= self.last).max(start)
    }
}
