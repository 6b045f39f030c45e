//! All that a user reads: our messages, and users' own text made safe to show.
//!
//! The messages are Fluent files in `locales`: a folder for each language, a file for each area.
//! [`t!`] gives one by its id, and a wrong id or a missing argument does not compile. A message with
//! a `.page` attribute has those words in the page, whose scripts get the same messages from
//! [`FOR_PAGE`]. [`speak`] chooses the language.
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
mod direction;
mod join;
mod locale;
mod message;
pub mod signs;

pub use argument::Argument;
pub use clean::{clean, escape_json, visible};
pub use direction::{END_OF_ISOLATE, opens_isolate, runs_right_to_left};
pub use join::{list, list_and, list_or, sentences};
pub use locale::{LOCALES, Locale, locale, players_language, speak, speak_from};
pub use message::Message;

#[doc(hidden)]
#[allow(missing_docs, non_camel_case_types, clippy::all, reason = "it is generated")]
pub mod messages {
    use crate::{Argument, Message};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// What the page is built from.
pub struct ForPage {
    /// Each message's id and arguments, in the order of a catalogue.
    pub messages: &'static [(&'static str, &'static [&'static str])],
    /// For each of the [`LOCALES`], with the `.page` wordings.
    pub catalogues: &'static [&'static str],
}

/// Only the page's build uses it.
pub static FOR_PAGE: ForPage = include!(concat!(env!("OUT_DIR"), "/page.rs"));
