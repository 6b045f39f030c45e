//! What the keyboard can say, on any platform.

pub(crate) const CTRL_D: char = '\x04';

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// With Ctrl held, a letter is its control character.
    Char(char),
    /// Text that arrived in one piece. None of it was pressed.
    Paste(String),
    Enter,
    Backspace,
    Escape,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Other,
}
