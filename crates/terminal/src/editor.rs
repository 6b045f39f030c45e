//! Turning keys into an answer.

use gamekit::{LONGEST_LINE, Line, Tone, Typing};

use crate::key::Key;

const CTRL_U: char = '\x15';
const CTRL_W: char = '\x17';

/// What a key has done.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Unfinished,
    Answer(String),
    /// Esc, with nothing typed that it could clear.
    Back,
    /// Text was pasted where each of its letters would have been a guess.
    Unplayed,
}

/// The answer as typed so far.
#[derive(Default)]
pub(crate) struct Editor(String);

impl Editor {
    /// Whether the next key would play at once.
    pub(crate) fn is_direct(&self, typing: Typing) -> bool {
        typing == Typing::Key && self.0.is_empty()
    }

    pub(crate) fn press(&mut self, key: Key, typing: Typing) -> Edit {
        let is_direct = self.is_direct(typing);
        match key {
            // Many press Enter after a letter, and should go on seeing what the letter did.
            Key::Enter if is_direct => {}
            Key::Enter if typing == Typing::YesNo && self.0.is_empty() => {
                return Edit::Answer("yes".into());
            }
            Key::Enter => return Edit::Answer(std::mem::take(&mut self.0)),
            Key::Backspace => drop(self.0.pop()),
            Key::Escape if self.0.is_empty() => return Edit::Back,
            Key::Escape | Key::Char(CTRL_U) => self.0.clear(),
            Key::Char(CTRL_W) => {
                self.0.truncate(self.0.trim_end().rfind(' ').map_or(0, |at| at + 1))
            }
            Key::Char(c) if c.is_control() => {}
            Key::Char('?' | '؟') if is_direct => return Edit::Answer("/hint".into()),
            Key::Char(c) if is_direct && c != '/' => return Edit::Answer(c.into()),
            Key::Char(c) => self.push(c),
            Key::Paste(text) => return self.paste(text.trim(), typing),
            _ => {}
        }
        Edit::Unfinished
    }

    /// A line break in a paste is not Enter: nothing is sent before the player has seen it.
    fn paste(&mut self, text: &str, typing: Typing) -> Edit {
        if let Ok(letter) = text.parse() {
            return self.press(Key::Char(letter), typing);
        }
        if self.is_direct(typing) && !text.starts_with('/') {
            return Edit::Unplayed;
        }
        let spaced = text.replace("\r\n", " ").replace(['\r', '\n', '\t'], " ");
        spaced.chars().filter(|c| !c.is_control()).for_each(|c| self.push(c));
        Edit::Unfinished
    }

    fn push(&mut self, c: char) {
        self.0.extend((self.0.len() <= LONGEST_LINE).then_some(c));
    }

    /// As much of the end of the answer as fits in `width`.
    pub(crate) fn show(&self, typing: Typing, width: usize) -> Line {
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
            '\x1b' => Key::Escape,
            c => Key::Char(c),
        };
        let answer = |c| match editor.press(key(c), typing) {
            Edit::Answer(answer) => Some(answer),
            Edit::Back => Some("(back)".into()),
            _ => None,
        };
        keys.chars().filter_map(answer).collect()
    }

    #[test]
    fn single_keys_play_at_once_but_a_command_waits_for_enter() {
        assert_eq!(answers("q\n?/new\n/\x08é", Typing::Key), ["q", "/hint", "/new", "é"]);
    }

    #[test]
    fn lines_can_be_edited() {
        assert_eq!(
            answers("12\x083\nno\x15yes\nice box\x17cream\n\n", Typing::Line),
            ["13", "yes", "ice cream", ""]
        );
    }

    #[test]
    fn enter_alone_agrees_and_esc_clears_before_it_goes_back() {
        assert_eq!(answers("\nn\nno\x1b\x1b", Typing::YesNo), ["yes", "n", "(back)"]);
    }

    #[test]
    fn a_paste_waits_for_enter_and_is_never_played_letter_by_letter() {
        let paste = |text: &str, typing| {
            let mut editor = Editor::default();
            (editor.press(Key::Paste(text.into()), typing), editor.0)
        };
        assert_eq!(paste("1\r\n2\x1b\n", Typing::Line), (Edit::Unfinished, "1 2".into()));
        assert_eq!(paste("a fern\n", Typing::Key), (Edit::Unplayed, "".into()));
        assert_eq!(paste("/solve ox\n", Typing::Key), (Edit::Unfinished, "/solve ox".into()));
        assert_eq!(paste("ß", Typing::Key), (Edit::Answer("ß".into()), "".into()));
    }

    #[test]
    fn an_unseen_word_shows_as_dots_and_a_long_one_by_its_end() {
        let editor = Editor("secret".into());
        assert_eq!(editor.show(Typing::Unseen, 9).text(), "••••••");
        assert_eq!(editor.show(Typing::Line, 3).text(), "ret");
    }
}
