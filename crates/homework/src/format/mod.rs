//! The two things that travel: a homework as a `link`, and a pupil's result as a `code`. Each is
//! text of a few `fields`, in an `envelope`.

mod address;
mod code;
mod envelope;
mod errors;
mod fields;
mod link;

pub use address::LinkWarning;
pub use code::Submission;
pub(crate) use code::{MARKER as CODE_MARKER, Miss, is_code_symbol};
pub use envelope::DecodeError;
pub use errors::{HomeworkError, LinkError};
pub(crate) use fields::Settings;
pub use link::Homework;
