//! What every screen has: banner, heading, footer, and the single write that draws it.

use std::fmt::Write as _;

use gamekit::{Line, Size, Title, Tone};

use crate::{Exit, tty};

/// Wider lines are hard to read, so a wide window gets margins.
const WIDEST: usize = 76;

/// The room for content in the window as it is now.
pub(crate) fn room() -> Size {
    window().1
}

/// The left margin, and the room beside it.
fn window() -> (usize, Size) {
    let (rows, columns) = console::Term::stdout().size();
    let width = usize::from(columns).saturating_sub(2).clamp(1, WIDEST);
    (usize::from(columns).saturating_sub(width) / 2, Size { width, height: rows.into() })
}

pub(crate) struct Frame {
    pub(crate) colour: bool,
    pub(crate) player: String,
    pub(crate) title: Title,
}

impl Frame {
    pub(crate) fn new(colour: bool) -> Self {
        Self { colour, player: String::new(), title: Title::default() }
    }

    /// The largest banner that fits `spare`, and under it a rule with the heading and the player.
    pub(crate) fn top(&self, heading: &str, spare: Size) -> Vec<Line> {
        let banner = self.title.fit(spare);
        let indent = spare.width.saturating_sub(banner.iter().map(Line::width).max().unwrap_or(0));
        let margin = Line::default().padded(indent / 2);
        let mut lines: Vec<_> = banner.iter().map(|row| margin.clone().then(row.clone())).collect();

        let player = Line::from(&self.player).clipped(spare.width / 3);
        let left = spare.width.saturating_sub(player.width() + 3);
        let mut title = Tone::Strong.line(heading);
        if banner.is_empty() {
            let name = Tone::Accent.line(self.title.text() + " ");
            if name.width() + title.width() <= left {
                title = name.then(title);
            }
        }
        let title = title.clipped(left);
        let rule = format!(" {} ", "─".repeat((left + 1).saturating_sub(title.width())));
        lines.push(title.with(Tone::Faint, rule).then(player));
        lines
    }

    /// Draws `lines` over what was there, in one write. The cursor goes to `(row, column)`.
    pub(crate) fn paint(&self, lines: &[Line], cursor: Option<(usize, usize)>) -> Result<(), Exit> {
        let (margin, room) = window();
        let mut out = String::from("\x1b[?25l");
        for row in 0..room.height {
            let line = lines.get(row).cloned().unwrap_or_default().clipped(room.width);
            let indent = if line.width() == 0 { 0 } else { margin };
            let text = line.render(self.colour);
            let _ = write!(out, "\x1b[{};1H{:indent$}{text}\x1b[K", row + 1, "");
        }
        if let Some((row, column)) = cursor {
            let _ = write!(out, "\x1b[{};{}H\x1b[?25h", row + 1, margin + column + 1);
        }
        Ok(tty::draw(&out)?)
    }
}

/// As many of the reminders in `keys` as fit.
pub(crate) fn footer(keys: Vec<String>, width: usize) -> Line {
    let spacing = if width < 50 { "  " } else { "    " };
    keys.iter().fold(Line::default(), |line, entry| {
        let gap = if line.width() == 0 { "" } else { spacing };
        let longer = line.clone().with(Tone::Faint, gap).with(Tone::Faint, entry);
        if longer.width() <= width { longer } else { line }
    })
}

pub(crate) fn wrap_all(lines: &[Line], width: usize) -> Vec<Line> {
    lines.iter().flat_map(|line| line.wrapped(width)).collect()
}
