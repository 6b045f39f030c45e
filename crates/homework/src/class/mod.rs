//! Who is who. A `register` has the names that a teacher knows, the `roll` gives each result its
//! pupil, and `sorting` gives it its class.

mod register;
mod roll;
mod sorting;
#[cfg(test)]
mod tests;

pub(crate) use register::{Join, class_name, name_key};
pub use register::{Register, RegisterError};
pub(crate) use roll::Roll;
pub(crate) use sorting::classes_of;
