//! The control characters that give a template its structure. The build writes templates, and
//! `message.rs` and the page's `kit/language.js` fill them in.
//!
//! An argument is a letter, by its place among those of its message: `a` is the first.

/// Before an argument that is shown.
pub const SHOW: char = '\x01';
/// Before one that is shown with stress.
pub const STRESS: char = '\x02';
/// Before one that chooses among cases.
pub const SELECT: char = '\x03';
/// On both sides of a case's key. That of the last case is empty.
pub const CASE: char = '\x04';
/// After the last case.
pub const END: char = '\x05';
/// Between the parts of a catalogue: its plural forms, and then each template.
pub const NEXT: char = '\x1e';

/// Those of CLDR. A catalogue has the place here of the form that each number below 200 takes.
pub(crate) const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
