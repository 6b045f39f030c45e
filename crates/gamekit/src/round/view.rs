//! What is to be seen, as data that a screen, plain mode and the page each draw in their own way.

use std::rc::Rc;

use serde::{Serialize, Serializer};
use serde_json::Value;
use ts_rs::TS;

use crate::Line;

/// How something is to be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Whole sentences, for screen readers and scripts. They are said before every move.
    Plain,
    /// A picture, in this much room: some 7 rows in a window of 40x12. Further lines are cut off.
    Screen(Size),
}

/// Room on a screen, in character cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// Columns.
    pub width: usize,
    /// Rows.
    pub height: usize,
}

/// The facts of one kind of [`View`]. They must hold nothing that the player may not see yet.
pub trait Picture: Serialize + 'static {
    /// The name by which the page finds its drawing. Without one, it shows the plain sentences.
    const KIND: &'static str;

    /// These facts on a screen, or in sentences.
    fn draw(&self, look: Look) -> Vec<Line>;
}

/// A [`Picture`] of any kind. As JSON it is the picture's fields, its `kind` and its `sentences`.
#[derive(Clone, TS)]
#[ts(as = "Tagged")]
pub struct View {
    kind: &'static str,
    facts: Rc<dyn Fn() -> Value>,
    draw: Rc<dyn Fn(Look) -> Vec<Line>>,
}

impl View {
    /// Sentences, which a screen wraps.
    pub fn wrapped(lines: Vec<Line>) -> Self {
        Self::text(move |look| match look {
            Look::Screen(room) => lines.iter().flat_map(|line| line.wrapped(room.width)).collect(),
            Look::Plain => lines.clone(),
        })
    }

    /// A view of these facts.
    pub fn of<P: Picture>(picture: P) -> Self {
        let picture = Rc::new(picture);
        let drawn = Rc::clone(&picture);
        Self {
            kind: P::KIND,
            facts: Rc::new(move || serde_json::to_value(&*picture).unwrap_or_default()),
            draw: Rc::new(move |look| drawn.draw(look)),
        }
    }

    /// A view that has no facts but its text.
    pub fn text(draw: impl Fn(Look) -> Vec<Line> + 'static) -> Self {
        Self { kind: "text", facts: Rc::new(|| Value::Null), draw: Rc::new(draw) }
    }

    /// The view on a screen, or in sentences.
    pub fn draw(&self, look: Look) -> Vec<Line> {
        (self.draw)(look)
    }

    /// The same picture, for where plain mode has said all of it already.
    pub(crate) fn unspoken(self) -> Self {
        let draw = self.draw;
        let quiet = move |look| if look == Look::Plain { Vec::new() } else { draw(look) };
        Self { draw: Rc::new(quiet), ..self }
    }
}

impl Default for View {
    fn default() -> Self {
        Self::text(|_| Vec::new())
    }
}

#[derive(Serialize, TS)]
struct Tagged {
    kind: &'static str,
    sentences: Vec<Line>,
    #[serde(flatten)]
    #[ts(skip)]
    facts: Value,
}

impl Serialize for View {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (sentences, facts) = (self.draw(Look::Plain), (self.facts)());
        Tagged { kind: self.kind, sentences, facts }.serialize(serializer)
    }
}
