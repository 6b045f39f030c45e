//! Small questions about text that the standard library does not answer.

/// Whether they differ at most in case, in any script. It allocates nothing.
pub(crate) fn eq_ignore_case(one: &str, other: &str) -> bool {
    one.chars().flat_map(char::to_lowercase).eq(other.chars().flat_map(char::to_lowercase))
}
