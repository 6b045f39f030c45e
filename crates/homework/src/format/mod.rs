//! The two things that travel: a homework as a `link`, and a go at it as a `code`. Each is text of
//! a few `fields`, in an `envelope`.

mod code;
mod envelope;
mod fields;
mod link;
mod page;

pub(super) use code::{MARKER as CODE_MARKER, VERSION as CODE_VERSION, is_code_symbol};
pub use code::{Miss, Submission};
pub(super) use envelope::Flaw;
pub(super) use fields::Brief;
pub use link::Homework;
pub use page::{advice_on, inside, link_in};
