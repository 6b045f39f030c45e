//! A menu on a screen.

use std::cell::Cell;
use std::fmt;

use console::{Key, Term};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::frame::{footer, room, window};
use super::screen::{ROOMY, Screen, next_key};
use super::{Item, tty};
use crate::text::wrap_all;
use crate::{Line, Size, Stop, Tone};

/// dialoguer cannot draw in fewer rows.
const FEWEST_ROWS: usize = 4;

pub(super) fn on_screen(
    screen: &Screen,
    heading: &str,
    messages: &[Line],
    footnotes: &[Line],
    items: &[Item],
    start: usize,
) -> Result<Option<usize>, Stop> {
    let spare = room().height.saturating_sub(3 + items.len().min(9));
    let messages = screen.fit_messages(heading, messages, spare)?;
    screen.owes_slash.set(false);
    let theme = MenuTheme { items, active: Cell::new(start), colour: screen.frame.colour };
    loop {
        tty::take_resize();
        if room().height < FEWEST_ROWS {
            screen.frame.paint(&["A taller window, please.".into()], None)?;
            match next_key(None)? {
                Some(Key::Escape) => return Ok(None),
                _ => continue,
            }
        }
        let rows = draw_surround(screen, heading, messages, footnotes, items.len())?;
        // dialoguer measures items in bytes, so it gets their numbers and the theme adds the words.
        let select = Select::with_theme(&theme).items(0..items.len()).max_length(rows);
        match select.default(theme.active.get()).interact_on_opt(&Term::buffered_stdout()) {
            Ok(chosen) => return Ok(chosen),
            Err(_) if tty::take_resize() => {}
            Err(dialoguer::Error::IO(error)) => return Err(error.into()),
        }
    }
}

/// Draws all but the items, leaves the cursor where they go, and tells how many fit.
fn draw_surround(
    screen: &Screen,
    heading: &str,
    messages: &[Line],
    footnotes: &[Line],
    items: usize,
) -> Result<usize, Stop> {
    let Size { width, height } = room();
    let gap = (height >= ROOMY).then(Line::default);
    let mut said = wrap_all(messages, width);
    said.truncate(height.saturating_sub(FEWEST_ROWS));
    let under_messages = said.first().and(gap.clone());
    let above: Vec<_> = gap.iter().cloned().chain(said).chain(under_messages).collect();
    let free = height.saturating_sub(2 + above.len() + gap.iter().len());
    let rows = items.min(free).max(1);
    let mut below = wrap_all(footnotes, width);
    below.extend(below.first().and(gap.clone()));
    if rows + below.len() > free {
        below.clear();
    }

    let spare = Size { width, height: free.saturating_sub(rows + below.len()) };
    let mut lines = screen.frame.top(heading, spare);
    lines.extend(above);
    let first = lines.len();
    lines.resize(first + rows + gap.iter().len(), Line::default());
    lines.extend(below);
    let keys = match rows < items {
        true => "↑↓ move  → more  Enter pick  Esc back",
        false => "↑↓ move  Enter pick  Esc back",
    };
    lines.push(footer(keys, width));
    screen.frame.paint(&lines, Some((first, 0)))?;
    Ok(rows)
}

/// Styles dialoguer's rows, and remembers the active one so that a resize does not lose it.
struct MenuTheme<'a> {
    items: &'a [Item],
    active: Cell<usize>,
    colour: bool,
}

impl Theme for MenuTheme<'_> {
    fn format_select_prompt_item(
        &self,
        out: &mut dyn fmt::Write,
        number: &str,
        active: bool,
    ) -> fmt::Result {
        let index = number.parse().map_err(|_| fmt::Error)?;
        let item: &Item = self.items.get(index).ok_or(fmt::Error)?;
        let (mark, tone) = if active { ("› ", Tone::Accent) } else { ("  ", Tone::Plain) };
        if active {
            self.active.set(index);
        }
        let (margin, room) = window();
        let widest = |part: fn(&Item) -> &String| {
            self.items.iter().map(|item| Line::from(part(item)).width()).max().unwrap_or(0)
        };
        let column = widest(|item| &item.label) + 5;
        let mut line = tone.line(mark).with(tone, &item.label);
        if !item.value.is_empty() {
            line = line.padded(column).with(Tone::Strong, &item.value);
        } else if column + widest(|item| &item.about) <= room.width {
            line = line
                .padded(column)
                .with(if active { Tone::Plain } else { Tone::Faint }, &item.about);
        }
        write!(out, "\r{:margin$}{}", "", line.clipped(room.width).render(self.colour))
    }
}
