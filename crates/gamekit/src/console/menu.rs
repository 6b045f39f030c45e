//! Menus: arrow keys on a screen, numbers and names in plain mode.

use std::cell::Cell;
use std::fmt;

use console::{Key, Term};
use dialoguer::Select;
use dialoguer::theme::Theme;

use super::frame::{footer, room, window};
use super::screen::{ROOMY, Screen, next_key};
use super::{Console, Prompt, Scene, tty};
use crate::text::wrap_all;
use crate::{Line, Size, Stop, Tone};

/// dialoguer cannot draw in fewer rows.
const FEWEST_ROWS: usize = 4;

/// One entry of a menu.
#[derive(Clone, Debug)]
pub struct Item {
    label: String,
    about: String,
    value: String,
}

impl Item {
    /// `about` is a few words of explanation, left out in a narrow window.
    pub fn new(label: impl Into<String>, about: impl Into<String>) -> Self {
        Self { label: label.into(), about: about.into(), value: String::new() }
    }

    /// Adds the entry's present state, which is always shown.
    #[must_use]
    pub fn with_value(self, value: impl Into<String>) -> Self {
        Self { value: value.into(), ..self }
    }
}

pub(super) fn on_screen(
    screen: &Screen,
    heading: &str,
    messages: &[Line],
    items: &[Item],
    start: usize,
) -> Result<Option<usize>, Stop> {
    let spare = room().height.saturating_sub(3 + items.len().min(9));
    let messages = screen.fit_messages(heading, messages, spare)?;
    screen.owes_slash.set(false);
    let theme = Rows { items, active: Cell::new(start), colour: screen.frame.colour };
    loop {
        tty::take_resize();
        if room().height < FEWEST_ROWS {
            screen.frame.paint(&["A taller window, please.".into()], None)?;
            match next_key(None)? {
                Some(Key::Escape) => return Ok(None),
                _ => continue,
            }
        }
        let rows = draw_surround(screen, heading, messages, items.len())?;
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

    let mut lines = screen.frame.top(heading, Size { width, height: free.saturating_sub(rows) });
    lines.extend(above);
    let first = lines.len();
    lines.resize(first + rows + gap.iter().len(), Line::default());
    let keys = match rows < items {
        true => "↑↓ move  → more  Enter pick  Esc back",
        false => "↑↓ move  Enter pick  Esc back",
    };
    lines.push(footer(keys, width));
    screen.frame.paint(&lines, Some((first, 0)))?;
    Ok(rows)
}

/// Styles dialoguer's rows, and remembers the active one so that a resize does not lose it.
struct Rows<'a> {
    items: &'a [Item],
    active: Cell<usize>,
    colour: bool,
}

impl Theme for Rows<'_> {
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

pub(super) fn in_plain(
    console: &mut Console,
    heading: &str,
    items: &[Item],
) -> Result<Option<usize>, Stop> {
    let list = |console: &mut Console| {
        console.say("");
        console.say(Tone::Accent.line(heading));
        for (Item { label, about, value }, number) in items.iter().zip(1..) {
            let about = if about.is_empty() { String::new() } else { format!(" ({about})") };
            let colon = if value.is_empty() { "" } else { ": " };
            console.say(format!("{number}. {label}{colon}{value}{about}"));
        }
    };
    list(console);
    loop {
        let prompt = Prompt::line("Type a number or a name");
        let answer = console.ask(&Scene::new(heading, &|_| Vec::new()), &prompt)?;
        match (answer.to_lowercase().as_str(), find(items, &answer)) {
            ("/quit", _) => return Err(Stop::Left),
            ("/help", _) => list(console),
            (_, Some(index)) => return Ok(Some(index)),
            ("back", None) => return Ok(None),
            _ => console.refuse(
                format!("That is not on the menu. Choose 1 to {}, back, or /quit.", items.len())
                    .into(),
            ),
        }
    }
}

/// The item meant by a number, a whole label, or the start of a label or of one of its words.
fn find(items: &[Item], answer: &str) -> Option<usize> {
    if let Ok(number) = answer.parse::<usize>() {
        return number.checked_sub(1).filter(|&index| index < items.len());
    }
    let squash = |text: &str| text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
    // Everyone shortens "statistics" to what is not quite its start.
    let answer = squash(answer).replace("stats", "stat");
    let only = |matches: &dyn Fn(&str) -> bool| {
        let mut found = (0..items.len()).filter(|&index| matches(&items[index].label));
        found.next().filter(|_| found.next().is_none())
    };
    only(&|label| squash(label) == answer).or_else(|| {
        let starts = |text: &str| answer.len() > 2 && squash(text).starts_with(&answer);
        only(&starts).or_else(|| only(&|label| label.split(' ').any(starts)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn items_are_found_by_number_or_by_any_name_that_is_not_ambiguous() {
        let labels = ["Letter Guess", "Level Guess", "Today's puzzles", "Statistics"];
        let items = labels.map(|label| Item::new(label, ""));
        let found = |answers: [&str; 5]| answers.map(|answer| find(&items, answer));
        assert_eq!(
            found(["1", "level-guess", "TODAY", "stats", "puzzles"]),
            [0, 1, 2, 3, 2].map(Some)
        );
        assert_eq!(found(["0", "5", "guess", "le", ""]), [None; 5]);
    }
}
