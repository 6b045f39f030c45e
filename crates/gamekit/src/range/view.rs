//! What a player sees of a search, as data.

use serde::Serialize;
use ts_rs::TS;

use super::picture::{self, ValueState};
use super::recap::Ending;
use super::{Answer, Recap, Search, sentences};
use crate::{Line, Look, Outcome, Picture, View};

/// A larger range is only ever a bar.
const MOST_CELLS: u64 = 100;

/// A round of a letter or number game. The page's fields are worked out only if it asks for them.
#[derive(Clone, Serialize, TS)]
#[serde(into = "RangeFields")]
#[ts(as = "RangeFields")]
pub struct RangeView {
    search: Search,
    /// Once it may be seen.
    secret: Option<u64>,
    /// The computer's guess.
    asked: Option<u64>,
    outcome: Outcome,
    /// The round before, if it is kept in view.
    last: Option<Ending>,
}

pub(super) fn of(
    search: &Search,
    secret: Option<u64>,
    asked: Option<u64>,
    outcome: Outcome,
    recap: &Recap,
) -> View {
    let last = recap.last().filter(|_| !outcome.is_over());
    View::of(RangeView { search: search.clone(), secret, asked, outcome, last })
}

impl Picture for RangeView {
    const KIND: &'static str = "range";

    fn draw(&self, look: Look) -> Vec<Line> {
        picture::show(&self.search, self.secret, self.last.as_ref(), look)
    }
}

/// Values go by their names, since JavaScript's numbers hold only 53 bits.
#[derive(Serialize, TS)]
struct RangeFields {
    /// Not for showing: messages choose their words by it.
    #[ts(type = r#""letter" | "number""#)]
    noun: &'static str,
    /// Each value is typed with one key, which can play at once.
    is_one_key: bool,
    outcome: Outcome,
    secret: Option<String>,
    asked: Option<String>,
    liar: bool,
    tries: u32,
    tries_left: u32,
    turns: Vec<RangeTurn>,
    possible: Line,
    /// Every value, if there are few.
    cells: Option<Vec<RangeCell>>,
    bar: RangeBar,
}

#[derive(Serialize, TS)]
struct RangeTurn {
    guess: String,
    answer: Answer,
    lie: bool,
}

#[derive(Serialize, TS)]
struct RangeCell {
    name: String,
    state: ValueState,
}

/// It spans `first` to `last`. What is left is `low` to `high`, or `start` to `end` of its length.
#[derive(Serialize, TS)]
struct RangeBar {
    first: String,
    last: String,
    is_zoomed: bool,
    low: String,
    high: String,
    start: f64,
    end: f64,
    runs: Vec<RangeRun>,
}

#[derive(Serialize, TS)]
struct RangeRun {
    start: f64,
    end: f64,
    state: ValueState,
}

impl From<RangeView> for RangeFields {
    fn from(RangeView { search, secret, asked, outcome, .. }: RangeView) -> Self {
        let (top, name) = (search.limits.top, search.scale.name);
        let cell = |it| RangeCell { name: name(it), state: ValueState::of(it, &search, secret) };
        let lie = secret.and_then(|secret| search.lie(secret));
        let turn =
            |(&(guess, answer), at)| RangeTurn { guess: name(guess), answer, lie: lie == Some(at) };
        Self {
            noun: search.scale.noun,
            is_one_key: search.scale.noun == "letter",
            outcome,
            secret: secret.map(name),
            asked: asked.map(name),
            liar: search.has_liar,
            tries: search.limits.tries,
            tries_left: search.tries_left(),
            turns: search.turns.iter().zip(0..).map(turn).collect(),
            possible: sentences::sentence(&search),
            cells: (top <= MOST_CELLS).then(|| (1..=top).map(cell).collect()),
            bar: bar(&search),
        }
    }
}

fn bar(search: &Search) -> RangeBar {
    let ((low, high), (first, last)) = (search.span(), picture::zoomed(search, MOST_CELLS));
    let part = |at: u128| at.saturating_sub(first.into()) as f64 / ((last - first) as f64 + 1.0);
    let states = [ValueState::Doubted, ValueState::Possible, ValueState::Doubted];
    let runs = search.runs().into_iter().zip(states);
    let runs = runs.map(|(it, state)| RangeRun { start: part(it.start), end: part(it.end), state });
    let (start, end) = (part(low.into()), part(u128::from(high) + 1));
    let is_zoomed = (first, last) != (1, search.limits.top);
    let [first, last, low, high] = [first, last, low, high].map(search.scale.name);
    RangeBar { first, last, is_zoomed, low, high, start, end, runs: runs.collect() }
}
