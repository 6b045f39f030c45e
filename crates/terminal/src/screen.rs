//! Terminal mode: questions and pages that are redrawn at each key.

use std::time::{Duration, Instant};

use gamekit::{Command, Line, Look, Prompt, Question, Size, Tone, Typing, View};
use text::t;

use crate::editor::{Edit, Editor};
use crate::frame::{Frame, footer, room, wrap_all};
use crate::key::{CTRL_D, Key};
use crate::overrun::Overrun;
use crate::{Exit, tty};

/// Long enough to read a move of the computer's.
const WATCHING_PACE: Duration = Duration::from_millis(900);
/// From this many rows, a screen can afford empty lines.
pub(crate) const ROOMY: usize = 18;

pub(crate) struct Screen {
    pub(crate) frame: Frame,
    /// A page was closed by the slash of a command, which belongs to the next question.
    pub(crate) owes_slash: bool,
    pub(crate) overrun: Overrun,
}

impl Screen {
    pub(crate) fn new(colour: bool) -> Self {
        Self { frame: Frame::new(colour), owes_slash: false, overrun: Overrun::default() }
    }

    /// `None` means that the player pressed Esc.
    pub(crate) fn ask(
        &mut self,
        question: &Question,
        messages: &[Line],
    ) -> Result<Option<String>, Exit> {
        let Question { heading, prompt, .. } = question;
        let unplayed = [Tone::Tip.line(t!(terminal_pasted))];
        let mut messages = self.fit_messages(heading, messages, room().height.saturating_sub(5))?;
        let mut editor = Editor::default();
        if std::mem::take(&mut self.owes_slash) {
            editor.press(Key::Char('/'), prompt.typing);
        }
        let patience = (prompt.typing == Typing::Watching).then_some(WATCHING_PACE);
        loop {
            let (lines, cursor) = self.compose(question, messages, &editor);
            self.frame.paint(&lines, cursor.filter(|_| patience.is_none()))?;
            let key = self.next_key(patience)?;
            if patience.is_some() {
                return Ok((key != Some(Key::Escape)).then(String::new));
            }
            let Some(key) = key else { continue };
            if editor.is_direct(prompt.typing) {
                self.overrun.note(&key);
            }
            match editor.press(key, prompt.typing) {
                Edit::Unfinished => {}
                Edit::Answer(answer) => return Ok(Some(answer)),
                Edit::Back => return Ok(None),
                Edit::Unplayed => messages = &unplayed,
            }
        }
    }

    /// The one way in which questions, pages and menus read a key. `None` asks for a redraw.
    pub(crate) fn next_key(&mut self, patience: Option<Duration>) -> Result<Option<Key>, Exit> {
        match tty::read_key(patience)? {
            Some(Key::Char(CTRL_D)) => Err(Exit::Quit),
            key => Ok(key.filter(|key| !self.overrun.absorbs(key, Instant::now()))),
        }
    }

    /// The messages, or none if they needed more than `rows` and were shown as a page instead.
    pub(crate) fn fit_messages<'a>(
        &mut self,
        heading: &str,
        messages: &'a [Line],
        rows: usize,
    ) -> Result<&'a [Line], Exit> {
        if wrap_all(messages, room().width).len() <= rows.max(1) {
            return Ok(messages);
        }
        self.page(heading, &[], &View::wrapped(messages.to_vec())).map(|()| &[][..])
    }

    /// Lays a question out. As room runs short the gaps go, then the banner, then the footer.
    fn compose(
        &self,
        Question { heading, view, prompt, .. }: &Question,
        messages: &[Line],
        editor: &Editor,
    ) -> (Vec<Line>, Option<(usize, usize)>) {
        let Size { width, height } = room();
        let question = input_line(prompt, editor, width);
        let column = question.last().map_or(0, Line::width);
        let mut said = wrap_all(messages, width);
        // Rows are kept for messages even when there are none, so that nothing jumps between turns.
        let (usual, gaps) = if height >= ROOMY { (3, 2) } else { (2, 0) };
        said.resize(said.len().max(usual), Line::default());

        let spare = height.saturating_sub(1 + said.len() + question.len());
        let usually_spare = height.saturating_sub(1 + usual + gaps + 2);
        let picture_room = Size { width, height: spare.min(usually_spare) };
        let mut picture = view.draw(Look::Screen(picture_room));
        picture.truncate(picture_room.height);

        let banner_room = Size { width, height: picture_room.height - picture.len() };
        let mut lines = self.frame.top(heading, banner_room);
        let left_over = (spare + 1).saturating_sub(lines.len() + picture.len());
        let gap = |rank: usize| (gaps > 0 && left_over > rank).then(Line::default);
        lines.extend(gap(2).into_iter().chain(picture).chain(gap(1)).chain(said).chain(question));
        // In a tiny window the question matters most.
        lines.drain(..lines.len().saturating_sub(height));
        let cursor = lines.len().checked_sub(1).map(|row| (row, column));
        lines.extend(gap(3).into_iter().chain([footer(reminders(prompt), width)]));
        (lines, cursor)
    }

    /// Shows `messages` and then a text, which scrolls if it must, until the player closes it.
    pub(crate) fn page(
        &mut self,
        heading: &str,
        messages: &[Line],
        view: &View,
    ) -> Result<(), Exit> {
        let mut first = 0;
        loop {
            let room = room();
            let gap = (room.height >= ROOMY).then(Line::default);
            let said = messages.iter().cloned().chain(messages.first().map(|_| Line::default()));
            let text: Vec<_> =
                gap.into_iter().chain(said).chain(view.draw(Look::Screen(room))).collect();
            let text = wrap_all(&text, room.width);
            let rows = room.height.saturating_sub(2).max(1);
            let last = text.len().saturating_sub(rows);
            first = first.min(last);

            let spare = Size { height: rows.saturating_sub(text.len() + 1), ..room };
            let mut lines = self.frame.top(heading, spare);
            lines.extend(text.iter().skip(first).take(rows).cloned());
            lines.extend((text.len() < rows).then(Line::default));
            let keys = match first < last {
                true => {
                    vec![t!(terminal_key_more), t!(terminal_key_scroll), t!(terminal_key_close)]
                }
                false => vec![t!(terminal_key_continue)],
            };
            lines.push(footer(keys, room.width));
            self.frame.paint(&lines, None)?;

            match self.next_key(None)? {
                Some(Key::Enter | Key::Char(' ')) if first == last => return Ok(()),
                Some(Key::Escape | Key::Char('q')) => return Ok(()),
                Some(Key::Char('/')) => {
                    self.owes_slash = true;
                    return Ok(());
                }
                Some(Key::Enter | Key::Char(' ') | Key::PageDown) => first += rows,
                Some(Key::PageUp) => first = first.saturating_sub(rows),
                Some(Key::Down) => first += 1,
                Some(Key::Up) => first = first.saturating_sub(1),
                Some(Key::Home) => first = 0,
                Some(Key::End) => first = last,
                _ => {}
            }
        }
    }
}

/// The keys and commands for the footer, the most useful first.
fn reminders(prompt: &Prompt) -> Vec<String> {
    let keys = match prompt.typing {
        Typing::YesNo => vec![t!(terminal_key_yes)],
        Typing::Watching => vec![t!(terminal_key_faster), t!(terminal_key_quit)],
        Typing::Optional => vec![t!(terminal_key_skip)],
        _ => Vec::new(),
    };
    let commands = prompt.commands().into_iter().map(|Command { name, text }| match name {
        "hint" if prompt.typing == Typing::Key => t!(terminal_key_hint),
        _ if text.is_empty() => format!("/{name}"),
        _ => format!("/{name} {text}"),
    });
    keys.into_iter().chain(commands).chain([t!(terminal_key_back)]).collect()
}

/// The prompt's label, and after it what has been typed.
fn input_line(prompt: &Prompt, editor: &Editor, width: usize) -> Vec<Line> {
    if prompt.typing == Typing::Watching {
        return vec![Line::default()];
    }
    let mut lines = Tone::Strong.line(prompt.typed_label()).wrapped(width.saturating_sub(5));
    let lead = lines.pop().unwrap_or_default().with(Tone::Accent, " › ");
    let typed = editor.show(prompt.typing, width.saturating_sub(lead.width()));
    lines.push(lead.then(typed));
    lines
}
