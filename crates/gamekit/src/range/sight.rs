//! What a player sees of a search, as data.

use std::marker::PhantomData;

use serde::{Serialize, Serializer};
use serde_json::json;

use super::picture::{self, State};
use super::scale::Scale;
use super::search::{Answer, Search};
use crate::{Line, Look, Outcome, Picture, View};

/// A larger range is only ever a bar.
const MOST_CELLS: u64 = 100;

struct Sight<S> {
    search: Search,
    secret: Option<u64>,
    outcome: Outcome,
    scale: PhantomData<S>,
}

/// `secret` is given once it may be seen.
pub(super) fn view<S: Scale>(search: &Search, secret: Option<u64>, outcome: Outcome) -> View {
    View::of(Sight::<S> { search: search.clone(), secret, outcome, scale: PhantomData })
}

impl<S: Scale> Picture for Sight<S> {
    const KIND: &'static str = "range";

    fn draw(&self, look: Look) -> Vec<Line> {
        picture::show::<S>(&self.search, self.secret, look)
    }
}

/// Values go by their names, since JavaScript's numbers hold only 53 bits.
impl<S: Scale> Serialize for Sight<S> {
    fn serialize<To: Serializer>(&self, to: To) -> Result<To::Ok, To::Error> {
        let Self { search, secret, outcome, .. } = self;
        let top = search.limits.top;
        let cell =
            |value| json!({ "name": S::name(value), "state": State::of(value, search, *secret) });
        let turn =
            |&(guess, answer): &(u64, Answer)| json!({ "guess": S::name(guess), "answer": answer });
        let ((low, high), (first, last)) = (search.span(), picture::zoomed(search, MOST_CELLS));
        let part = |values: u64| values as f64 / ((last - first) as f64 + 1.0);
        json!({
            "noun": S::NOUN,
            "outcome": outcome,
            "secret": secret.map(S::name),
            "tries": search.limits.tries,
            "tries_left": search.tries_left(),
            "turns": Vec::from_iter(search.turns.iter().map(turn)),
            "possible": picture::possible::<S>(search, usize::MAX),
            "cells": (top <= MOST_CELLS).then(|| Vec::from_iter((1..=top).map(cell))),
            "bar": {
                "first": S::name(first),
                "last": S::name(last),
                "is_zoomed": (first, last) != (1, top),
                "low": S::name(low),
                "high": S::name(high),
                "start": part(low - first),
                "end": part(high - first + 1),
            },
        })
        .serialize(to)
    }
}
