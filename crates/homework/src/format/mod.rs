//! The two things that travel: a homework as a `link`, and a pupil's result as a `code`. Each is
//! text of a few `fields`, in an `envelope`.

mod address;
mod code;
mod code_reader;
mod envelope;
mod errors;
mod fields;
mod link;
mod rewritten;

pub use address::LinkWarning;
pub(crate) use address::results_link;
pub use code::Submission;
pub(crate) use code::{
    Asked, LONGEST_NAME, MARKER as CODE_MARKER, Miss, PREFIX as CODE_PREFIX, Signature,
    each_go_once, is_code_symbol,
};
pub(crate) use code_reader::CodeReader;
pub use envelope::DecodeError;
pub use errors::{HomeworkError, LinkError};
pub(crate) use fields::Settings;
pub use link::Homework;
