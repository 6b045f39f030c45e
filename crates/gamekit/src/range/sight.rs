//! What a player sees of a search, as data.

use std::marker::PhantomData;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::facts;
use super::picture::{self, State};
use super::recap::{Ending, Recap};
use super::scale::Scale;
use super::search::{Answer, Search};
use crate::{Line, Look, Outcome, Picture, View};

/// A larger range is only ever a bar.
const MOST_CELLS: u64 = 100;

struct Sight<S> {
    search: Search,
    secret: Option<u64>,
    asked: Option<u64>,
    outcome: Outcome,
    last: Option<Ending>,
    scale: PhantomData<S>,
}

/// `secret` is given once it may be seen, and `asked` is the computer's guess.
pub(super) fn view<S: Scale>(
    search: &Search,
    secret: Option<u64>,
    asked: Option<u64>,
    outcome: Outcome,
    recap: &Recap,
) -> View {
    let last = recap.last().filter(|_| !outcome.is_over());
    View::of(Sight::<S> {
        search: search.clone(),
        secret,
        asked,
        outcome,
        last,
        scale: PhantomData,
    })
}

impl<S: Scale> Picture for Sight<S> {
    const KIND: &'static str = "range";

    fn draw(&self, look: Look) -> Vec<Line> {
        picture::show::<S>(&self.search, self.secret, self.last.as_ref(), look)
    }
}

/// Values go by their names, since JavaScript's numbers hold only 53 bits.
impl<S: Scale> Serialize for Sight<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        let Self { search, secret, asked, outcome, .. } = self;
        let top = search.limits.top;
        let cell =
            |value| json!({ "name": S::name(value), "state": State::of(value, search, *secret) });
        let lie = secret.and_then(|secret| search.lie(secret));
        let turn = |(turn, &(guess, answer)): (usize, &(u64, Answer))| json!({ "guess": S::name(guess), "answer": answer, "lie": lie == Some(turn) });
        let ((low, high), (first, last)) = (search.span(), picture::zoomed(search, MOST_CELLS));
        let part =
            |value: u128| value.saturating_sub(first.into()) as f64 / ((last - first) as f64 + 1.0);
        let states = [State::Doubted, State::Possible, State::Doubted];
        let runs = search.runs().into_iter().zip(states).map(|(run, state)| {
            json!({ "start": part(run.start), "end": part(run.end), "state": state })
        });
        json!({
            "noun": S::NOUN,
            "outcome": outcome,
            "secret": secret.map(S::name),
            "asked": asked.map(S::name),
            "liar": search.has_liar,
            "tries": search.limits.tries,
            "tries_left": search.tries_left(),
            "turns": Vec::from_iter(search.turns.iter().enumerate().map(turn)),
            "possible": facts::sentence::<S>(search),
            "cells": (top <= MOST_CELLS).then(|| Vec::from_iter((1..=top).map(cell))),
            "bar": {
                "first": S::name(first),
                "last": S::name(last),
                "is_zoomed": (first, last) != (1, top),
                "low": S::name(low),
                "high": S::name(high),
                "start": part(low.into()),
                "end": part(u128::from(high) + 1),
                "runs": Vec::from_iter(runs),
            },
        })
        .serialize(to)
    }
}
