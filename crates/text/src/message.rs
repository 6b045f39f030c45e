//! A message with its arguments filled in.

use std::ops::Range;

use crate::Argument;
use crate::direction::{END_OF_ISOLATE, isolate_for};
use crate::locale::Chosen;
use crate::signs::{CASE, END, SELECT, SHOW, STRESS};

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
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::messages::$id { $($name: &$crate::message!(@value $name $($value)?)),* }.message()
    };
}

/// A text in which some parts are stressed, as `{ STRESS($word) }` asks.
#[derive(Debug, Default)]
pub struct Message {
    text: String,
    stressed: Vec<Range<usize>>,
}

/// Where the filling of a template stands within a selector.
#[derive(Clone, Copy, PartialEq)]
enum Case {
    NotYet,
    Taken,
    Past,
}

impl Message {
    /// The message with this number in the language that is spoken. [`message!`] calls this.
    #[doc(hidden)]
    #[inline(never)]
    pub fn new(number: usize, english: &'static str, arguments: &[&dyn Argument]) -> Self {
        let mut rest = Chosen::get().and_then(|chosen| chosen.template(number)).unwrap_or(english);
        let (mut message, mut selectors) = (Self::default(), Vec::<(&dyn Argument, Case)>::new());
        loop {
            let is_shown = selectors.iter().all(|(_, case)| *case == Case::Taken);
            let (text, after) = split_at_sign(rest);
            message.push(if is_shown { text } else { "" });
            let mut after = after.chars();
            let Some(sign) = after.next() else { return message };
            let mut argument = || arguments.get(after.next()? as usize - 'a' as usize).copied();
            match sign {
                SHOW => argument().into_iter().filter(|_| is_shown).for_each(|it| message.show(it)),
                STRESS => {
                    argument().into_iter().filter(|_| is_shown).for_each(|it| message.stress(it))
                }
                SELECT => selectors.extend(argument().map(|it| (it, Case::NotYet))),
                CASE => {
                    let (key, text) = split_at_sign(after.as_str());
                    after = text.get(1..).unwrap_or_default().chars();
                    if let Some((argument, case)) = selectors.last_mut() {
                        *case = match case {
                            Case::NotYet if key.is_empty() || argument.selects(key) => Case::Taken,
                            Case::NotYet => Case::NotYet,
                            _ => Case::Past,
                        };
                    }
                }
                _ => drop(selectors.pop()),
            }
            rest = after.as_str();
        }
    }

    fn show(&mut self, argument: &dyn Argument) {
        let start = self.text.len();
        argument.write(self);
        let isolate = Chosen::get()
            .and_then(|it| isolate_for(&self.text[start..], it.locale.is_right_to_left));
        if let Some(isolate) = isolate {
            self.text.insert(start, isolate);
            self.text.push(END_OF_ISOLATE);
        }
    }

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

    fn stress(&mut self, argument: &dyn Argument) {
        let start = self.text.len();
        self.show(argument);
        self.stressed.push(start..self.text.len());
    }
}

/// The text before the next sign, and the rest.
fn split_at_sign(template: &str) -> (&str, &str) {
    template.split_at(template.bytes().position(|it| it <= END as u8).unwrap_or(template.len()))
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.text
    }
}
