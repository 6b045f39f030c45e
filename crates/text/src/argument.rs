//! What a message can be given.

use std::borrow::Cow;

use jiff::civil::Date;

use crate::Message;
use crate::locale::plural_form;

/// A value that a message can show, or choose its words by.
pub trait Argument {
    /// Adds it to a message.
    fn write(&self, to: &mut Message);

    /// Whether it matches a selector's `[key]`.
    fn selects(&self, key: &str) -> bool {
        let mut shown = Message::default();
        self.write(&mut shown);
        String::from(shown) == key
    }
}

macro_rules! text_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn write(&self, to: &mut Message) {
                to.push(self);
            }

            fn selects(&self, key: &str) -> bool {
                self == key
            }
        }
    )*};
}
text_arguments!(str, String, Cow<'_, str>);

macro_rules! number_arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn write(&self, to: &mut Message) {
                to.push(&self.to_string());
            }

            /// A key is a number, or a plural form.
            fn selects(&self, key: &str) -> bool {
                key == plural_form(self.abs_diff(0).try_into().unwrap_or(0)) || self.to_string() == key
            }
        }
    )*};
}
number_arguments!(u16, u32, u64, u128, usize, i32, i64);

impl Argument for char {
    fn write(&self, to: &mut Message) {
        to.push(self.encode_utf8(&mut [0; 4]));
    }
}

impl Argument for bool {
    fn write(&self, to: &mut Message) {
        to.push(if *self { "yes" } else { "no" });
    }
}

impl Argument for Date {
    fn write(&self, to: &mut Message) {
        let [month, day] = [self.month(), self.day()].map(|number| format!("{number:02}"));
        to.push(&crate::t!(text_date, year = i32::from(self.year()), month, day));
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn write(&self, to: &mut Message) {
        T::write(self, to);
    }

    fn selects(&self, key: &str) -> bool {
        T::selects(self, key)
    }
}
