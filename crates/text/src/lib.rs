//! All that a user reads: our messages, and users' own text made safe to show.
//!
//! The messages are Fluent files in `en/`, one for each area. [`t!`] gives one by its id, and a
//! wrong id or a missing argument does not compile. A message with a `.page` attribute has those
//! words in the page, whose scripts get the same messages from [`JAVASCRIPT`].
//!
//! ```
//! # use guesswork_text::t;
//! assert_eq!([t!(text_days, count = 1), t!(text_days, count = 2)], ["1 day", "2 days"]);
//! ```
//!
//! ```compile_fail
//! guesswork_text::t!(text_days);
//! ```

mod argument;
mod clean;
mod join;
mod message;

pub use argument::Argument;
pub use clean::{clean, escape_json, visible};
pub use join::{list, list_and, list_or, sentences};
pub use message::Message;

#[doc(hidden)]
#[allow(missing_docs, non_camel_case_types, clippy::all, reason = "it is generated")]
pub mod messages {
    use crate::{Argument, Message};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A line for each message: `id: (arguments) => expression,`.
pub const JAVASCRIPT: &str = include_str!(concat!(env!("OUT_DIR"), "/messages.js"));
