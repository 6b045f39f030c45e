//! A message with its arguments filled in.

use std::ops::Range;

use crate::Argument;

/// The message with this id, as a `String`. An argument is `name = value`, or a variable.
#[macro_export]
macro_rules! t {
    ($($all:tt)*) => { String::from($crate::message!($($all)*)) };
}

/// The same as a [`Message`], which knows its stressed parts.
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let mut message = $crate::Message::default();
        $crate::messages::$id { $($name: &$crate::message!(@value $name $($value)?)),* }
            .write(&mut message);
        message
    }};
}

/// A text in which some parts are stressed, as `{ STRESS($word) }` asks.
#[derive(Debug, Default)]
pub struct Message {
    text: String,
    stressed: Vec<Range<usize>>,
}

impl Message {
    /// The text in order, each part with whether it is stressed.
    pub fn parts(&self) -> Vec<(&str, bool)> {
        let (mut parts, mut from) = (Vec::new(), 0);
        for part in &self.stressed {
            parts.extend([(&self.text[from..part.start], false), (&self.text[part.clone()], true)]);
            from = part.end;
        }
        parts.push((&self.text[from..], false));
        parts
    }

    pub(crate) fn push(&mut self, text: &str) {
        self.text += text;
    }

    /// Adds a stressed part.
    pub fn stress(&mut self, argument: &dyn Argument) {
        let start = self.text.len();
        argument.write(self);
        self.stressed.push(start..self.text.len());
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text
    }
}
