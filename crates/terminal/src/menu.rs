//! A menu on a screen.

use gamekit::{Line, Size, Tone};
use text::t;

use crate::frame::{Frame, footer, room, wrap_all};
use crate::key::Key;
use crate::screen::{ROOMY, Screen};
use crate::{Exit, Item};

/// The heading, an item and the footer.
const FEWEST_ROWS: usize = 3;
/// So many items can be picked by one digit.
const DIGITS: usize = 9;

pub(crate) struct Menu<'a> {
    pub(crate) heading: &'a str,
    pub(crate) messages: &'a [Line],
    pub(crate) items: &'a [Item],
    /// Left out where there is no room.
    pub(crate) footnotes: &'a [Line],
    pub(crate) cursor: usize,
}

impl Menu<'_> {
    /// `None` means that the player backed out.
    pub(crate) fn offer(mut self, screen: &mut Screen) -> Result<Option<usize>, Exit> {
        let count = self.items.len();
        let Some(last) = count.checked_sub(1) else { return Ok(None) };
        let spare = room().height.saturating_sub(3 + count.min(DIGITS));
        self.messages = screen.fit_messages(self.heading, self.messages, spare)?;
        screen.owes_slash = false;
        loop {
            self.cursor = self.cursor.min(last);
            let (lines, rows) = self.compose(&screen.frame, room());
            screen.frame.paint(&lines, None)?;
            let Some(key) = screen.next_key(None)? else { continue };
            self.cursor = match key {
                Key::Escape | Key::Char('q') => return Ok(None),
                _ if rows == 0 => continue,
                Key::Enter | Key::Char(' ') => return Ok(Some(self.cursor)),
                Key::Char(digit @ '1'..='9') => match usize::from(digit as u8 - b'1') {
                    index if index < count => return Ok(Some(index)),
                    _ => continue,
                },
                Key::Down | Key::Char('j' | '\t') => (self.cursor + 1) % count,
                Key::Up | Key::Char('k') => (self.cursor + last) % count,
                Key::PageDown | Key::Right if rows < count => self.cursor + rows,
                Key::PageUp | Key::Left if rows < count => self.cursor.saturating_sub(rows),
                Key::Home => 0,
                Key::End => last,
                _ => continue,
            };
        }
    }

    /// The screen, and how many items it has room for. Banner and footnotes give way to the items.
    fn compose(&self, frame: &Frame, Size { width, height }: Size) -> (Vec<Line>, usize) {
        if height < FEWEST_ROWS {
            return (vec![t!(terminal_too_low).into()], 0);
        }
        let gap = (height >= ROOMY).then(Line::default);
        let with_gap = |mut lines: Vec<Line>| {
            lines.extend(lines.first().and(gap.clone()));
            lines
        };
        let gaps = 2 * gap.iter().len();
        let mut said = with_gap(wrap_all(self.messages, width));
        said.truncate(height - FEWEST_ROWS - gaps);
        let free = height - 2 - gaps - said.len();
        let rows = self.items.len().min(free);
        let notes = Some(with_gap(wrap_all(self.footnotes, width)));
        let notes = notes.filter(|notes| rows + notes.len() <= free).unwrap_or_default();

        let first = (self.cursor / rows * rows).min(self.items.len() - rows);
        let picking = match rows < self.items.len() {
            true => vec![t!(terminal_key_unfold), t!(terminal_key_pick)],
            false => vec![t!(terminal_key_pick_by_digit)],
        };
        let keys = [vec![t!(terminal_key_move)], picking, vec![t!(terminal_key_back)]].concat();
        let mut lines = frame.top(self.heading, Size { width, height: free - rows - notes.len() });
        lines.extend(gap.iter().cloned().chain(said));
        lines.extend(self.rows(width).skip(first).take(rows));
        lines.extend(gap.iter().cloned().chain(notes).chain([footer(keys, width)]));
        (lines, rows)
    }

    fn rows(&self, width: usize) -> impl Iterator<Item = Line> {
        let widest = |part: fn(&Item) -> &String| {
            self.items.iter().map(|item| Line::from(part(item)).width()).max().unwrap_or(0)
        };
        let column = widest(|item| &item.label) + 7;
        let has_room_to_explain = column + widest(|item| &item.about) <= width;
        self.items.iter().enumerate().map(move |(index, item)| {
            let (mark, tone, aside) = match index == self.cursor {
                true => (" › ", Tone::Accent, Tone::Plain),
                false => ("   ", Tone::Plain, Tone::Faint),
            };
            let digit = if index < DIGITS { (index + 1).to_string() } else { " ".into() };
            let line = Tone::Faint.line(digit).with(tone, mark).with(tone, &item.label);
            match item.value.is_empty() {
                false => line.padded(column).with(Tone::Strong, &item.value),
                true if has_room_to_explain => line.padded(column).with(aside, &item.about),
                true => line,
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_any_window_the_cursor_is_in_view_and_footnotes_cost_no_item() {
        let items: Vec<_> = (1..=12).map(|n| Item::new(format!("Item {n}."), "")).collect();
        let (messages, footnotes) = (&["Some words to read first".into()], &["Note".into()]);
        let sizes = (0..30).flat_map(|height| [1, 20, 76].map(|width| Size { width, height }));
        for (size, cursor) in sizes.flat_map(|size| [0, 7, 11].map(|cursor| (size, cursor))) {
            let menu = Menu { heading: "Menu", messages, items: &items, footnotes, cursor };
            let (lines, rows) = menu.compose(&Frame::new(false), size);
            let shows = |text: &str| lines.iter().any(|line| line.text().contains(text));
            assert!(lines.len() <= size.height.max(1), "{size:?}");
            assert_eq!(shows(&format!("› Item {}.", cursor + 1)), size.height >= FEWEST_ROWS);
            assert!(rows == items.len() || !shows("Note"), "{size:?}");
            assert!(shows("Note") || size.width == 1 || size.height < 24, "{size:?}");
        }
    }
}
