//! Turning keys into an answer.

use console::Key;

use crate::engine::LONGEST_LINE;
use crate::round::Typing;
use crate::{Line, Tone};

const CTRL_U: char = '\x15';
const CTRL_W: char = '\x17';

/// The answer as typed so far.
#[derive(Default)]
pub(super) struct Editor(String);

impl Editor {
    /// The finished answer, if this key finishes it.
    pub(super) fn press(&mut self, key: Key, typing: Typing) -> Option<String> {
        let single = typing == Typing::Key && self.0.is_empty();
        match key {
            // Many press Enter after a letter, and should go on seeing what the letter did.
            Key::Enter if single => {}
            Key::Enter => return Some(std::mem::take(&mut self.0)),
            Key::Backspace => drop(self.0.pop()),
            Key::Escape | Key::Char(CTRL_U) => self.0.clear(),
            Key::Char(CTRL_W) => {
                self.0.truncate(self.0.trim_end().rfind(' ').map_or(0, |at| at + 1))
            }
            Key::Char(c) if c.is_control() => {}
            Key::Char('?') if single => return Some("/hint".into()),
            Key::Char(c) if single && c != '/' => return Some(c.into()),
            Key::Char(c) if self.0.len() <= LONGEST_LINE => self.0.push(c),
            _ => {}
        }
        None
    }

    /// As much of the end of the answer as fits in `width`.
    pub(super) fn show(&self, typing: Typing, width: usize) -> Line {
        let hidden = typing == Typing::Unseen && !self.0.starts_with('/');
        let shown = |c| Tone::Strong.line(String::from(if hidden { '•' } else { c }));
        Line::ending_of(self.0.chars().map(shown), width)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(keys: &str, typing: Typing) -> Vec<String> {
        let mut editor = Editor::default();
        let key = |c| match c {
            '\n' => Key::Enter,
            '\x08' => Key::Backspace,
            c => Key::Char(c),
        };
        keys.chars().filter_map(|c| editor.press(key(c), typing)).collect()
    }

    #[test]
    fn single_keys_play_at_once_but_a_command_waits_for_enter() {
        assert_eq!(answers("q\n?/new\n/\x08é", Typing::Key), ["q", "/hint", "/new", "é"]);
    }

    #[test]
    fn lines_can_be_edited() {
        assert_eq!(
            answers("12\x083\nno\x15yes\nice box\x17cream\n", Typing::Line),
            ["13", "yes", "ice cream"]
        );
    }

    #[test]
    fn an_unseen_word_shows_as_dots_and_a_long_one_by_its_end() {
        let editor = Editor("secret".into());
        assert_eq!(editor.show(Typing::Unseen, 9).text(), "••••••");
        assert_eq!(editor.show(Typing::Line, 3).text(), "ret");
    }
}
