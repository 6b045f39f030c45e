//! Taking the screen, and giving it back.

/// The alternate screen, with wrapping off so that a line too long for a moment harms no other.
pub(crate) const ENTER_SCREEN: &str = "\x1b[?1049h\x1b[?7l";
pub(crate) const LEAVE_SCREEN: &str = "\x1b[?7h\x1b[?1049l\x1b[?25h";
