//! Styled text that cannot carry an escape code of its own.

use std::fmt::Write as _;

use owo_colors::Style;
use serde::Serialize;
use text::{END_OF_ISOLATE, Message, opens_isolate, visible};
use ts_rs::TS;
use unicode_width::UnicodeWidthChar;

/// The one palette. It uses the terminal's own colours, so it suits dark and light themes alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// Ordinary text.
    Plain,
    /// What the eye should find first.
    Strong,
    /// Labels and things that no longer matter.
    Faint,
    /// Ruled out.
    Struck,
    /// The house colour: banners, prompts and bars.
    Accent,
    /// A hit or a win.
    Good,
    /// A miss, a loss, or a guess that is too high.
    Bad,
    /// A guess that is too low.
    Low,
    /// Advice.
    Tip,
    /// Input that was not accepted.
    Refusal,
}

impl Tone {
    /// A line of `text` in this tone.
    pub fn line(self, text: impl AsRef<str>) -> Line {
        Line::default().with(self, text)
    }

    /// A message in this tone, with its stressed parts in another.
    pub fn stressing(self, stress: Self, message: Message) -> Line {
        let add = |line: Line, (part, is_stressed)| {
            line.with(if is_stressed { stress } else { self }, part)
        };
        message.parts().into_iter().fold(Line::default(), add)
    }

    fn style(self) -> Style {
        let style = Style::new();
        match self {
            Self::Plain => style,
            Self::Strong => style.bold(),
            Self::Faint => style.dimmed(),
            Self::Struck => style.dimmed().strikethrough(),
            Self::Accent => style.magenta().bold(),
            Self::Good => style.green().bold(),
            Self::Bad => style.red().bold(),
            Self::Low => style.blue().bold(),
            Self::Tip => style.yellow(),
            Self::Refusal => style.bright_white().on_red(),
        }
    }
}

/// One line of toned text. Control characters are dropped on the way in.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct Line(Vec<(Tone, String)>);

impl Line {
    /// This line, followed by `text`.
    #[must_use]
    pub fn with(mut self, tone: Tone, text: impl AsRef<str>) -> Self {
        let is_kept = |c| matches!(c, '\u{a0}' | '\u{202f}' | END_OF_ISOLATE) || opens_isolate(c);
        let mut shown = String::with_capacity(text.as_ref().len());
        shown.extend(
            text.as_ref().chars().filter_map(|c| if is_kept(c) { Some(c) } else { visible(c) }),
        );
        match self.0.last_mut() {
            Some((last, text)) if *last == tone => *text += &shown,
            _ if shown.is_empty() => {}
            _ => self.0.push((tone, shown)),
        }
        self
    }

    /// This line, followed by another.
    #[must_use]
    pub fn then(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// The columns that it takes on a terminal.
    pub fn width(&self) -> usize {
        let width = |text: &str| match text.is_ascii() {
            true => text.len(),
            false => text.chars().map(columns).sum(),
        };
        self.0.iter().map(|(_, text)| width(text)).sum()
    }

    /// Filled with spaces up to `width`.
    #[must_use]
    pub fn padded(self, width: usize) -> Self {
        let fill = width.saturating_sub(self.width());
        self.with(Tone::Plain, " ".repeat(fill))
    }

    /// Moved to the middle of `width`.
    #[must_use]
    pub fn centred(self, width: usize) -> Self {
        Self::default().padded(width.saturating_sub(self.width()) / 2).then(self)
    }

    /// Cut to `width`, with an ellipsis where something is missing.
    #[must_use]
    pub fn clipped(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let cells: Vec<_> = self.cells().collect();
        Self::of(&cells[..fitting(&cells, width.saturating_sub(1))]).closed().with(Tone::Faint, "…")
    }

    /// As many of the last of `parts` as fit in `width`, in their order.
    pub fn ending_of(parts: impl DoubleEndedIterator<Item = Self>, width: usize) -> Self {
        let mut ending = Self::default();
        for part in parts.rev() {
            if part.width() + ending.width() > width {
                break;
            }
            ending = part.then(ending);
        }
        ending
    }

    /// Broken between words into lines of at most `width`. Only a longer word is itself broken.
    pub fn wrapped(&self, width: usize) -> Vec<Self> {
        let cells: Vec<_> = self.cells().collect();
        let (mut rest, mut lines, mut open) = (cells.as_slice(), Vec::new(), Self::default());
        loop {
            let fit = fitting(rest, width).max(1);
            if fit >= rest.len() {
                lines.push(open.then(Self::of(rest)));
                return lines;
            }
            let end = (1..=fit).rfind(|&at| may_break(&rest[..at], rest[at].1)).unwrap_or(fit);
            let line = open.then(Self::of(&rest[..end]));
            open = Self::of(&line.open_isolates());
            lines.push(line.closed());
            rest = &rest[end + usize::from(rest[end].1 == ' ')..];
        }
    }

    fn open_isolates(&self) -> Vec<(Tone, char)> {
        let mut open = Vec::new();
        for (tone, c) in self.cells() {
            open.extend(opens_isolate(c).then_some((tone, c)));
            open.pop_if(|_| c == END_OF_ISOLATE);
        }
        open
    }

    /// With its isolates ended, so that none turns round what follows.
    fn closed(mut self) -> Self {
        self.extend(self.open_isolates().into_iter().map(|(tone, _)| (tone, END_OF_ISOLATE)));
        self
    }

    /// The text alone.
    pub fn text(&self) -> String {
        self.render(false)
    }

    /// With `colour`, the text has a terminal's escape codes for its tones.
    pub fn render(&self, colour: bool) -> String {
        let mut out = String::new();
        for (tone, text) in &self.0 {
            let style = if colour { tone.style() } else { Style::new() };
            let _ = write!(out, "{}", style.style(text));
        }
        out.extend(self.open_isolates().iter().map(|_| END_OF_ISOLATE));
        out
    }

    fn cells(&self) -> impl Iterator<Item = (Tone, char)> {
        self.0.iter().flat_map(|(tone, text)| text.chars().map(|c| (*tone, c)))
    }

    fn of(cells: &[(Tone, char)]) -> Self {
        let mut line = Self::default();
        line.extend(cells.iter().copied());
        line
    }

    fn extend(&mut self, cells: impl Iterator<Item = (Tone, char)>) {
        for (tone, c) in cells {
            match self.0.last_mut() {
                Some((last, text)) if *last == tone => text.push(c),
                _ => self.0.push((tone, c.into())),
            }
        }
    }
}

impl<T: AsRef<str>> From<T> for Line {
    fn from(text: T) -> Self {
        Tone::Plain.line(text)
    }
}

fn columns(c: char) -> usize {
    c.width().unwrap_or(0)
}

/// At a space, after a hyphen within a word, and between Chinese or Japanese characters.
fn may_break(before: &[(Tone, char)], next: char) -> bool {
    let is_unspaced = |c| matches!(c, '\u{3001}'..='\u{9fff}' | '\u{ff01}'..='\u{ff1f}');
    match before {
        _ if next == ' ' => true,
        [.., (_, letter), (_, '-')] => {
            letter.is_alphabetic()
                && next.is_alphabetic()
                && !(letter.is_ascii() && next.is_ascii())
        }
        [.., (_, last)] => is_unspaced(*last) && is_unspaced(next) && next.is_alphabetic(),
        [] => false,
    }
}

/// How many of `cells` fit in `width` columns.
fn fitting(cells: &[(Tone, char)], width: usize) -> usize {
    let mut used = 0;
    let fits = |&&(_, c): &&(Tone, char)| {
        used += columns(c);
        used <= width
    };
    cells.iter().take_while(fits).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_keeps_isolates_whole_and_breaks_where_a_script_may() {
        assert_eq!(
            wrapped("a \u{2067}אב גד\u{2069}.", 4),
            ["a \u{2067}אב\u{2069}", "\u{2067}גד\u{2069}."]
        );
        assert_eq!(wrapped("a 猫が好き。", 10), ["a 猫が好", "き。"]);
        assert_eq!(wrapped("et toi\u{a0}?", 7), ["et", "toi\u{a0}?"]);
        assert_eq!(Line::from("\u{2067}open").text(), "\u{2067}open\u{2069}");
    }

    fn wrapped(text: &str, width: usize) -> Vec<String> {
        Line::from(text).wrapped(width).iter().map(Line::text).collect()
    }

    #[test]
    fn wraps_between_words_and_inside_only_a_word_that_cannot_fit() {
        assert_eq!(wrapped("once in a blue moon", 9), ["once in a", "blue moon"]);
        assert_eq!(wrapped("an extraordinary day", 8), ["an", "extraord", "inary", "day"]);
        assert_eq!(wrapped("日本語", 4), ["日本", "語"]);
        assert_eq!(wrapped("ab", 0), ["a", "b"]);
        assert_eq!(wrapped("", 5), [""]);
    }

    #[test]
    fn escape_codes_do_not_survive() {
        assert_eq!(Line::from("a\x1b[31m\u{9b}\u{202e}b\n").render(true), "a[31mb ");
    }

    #[test]
    fn clipping_counts_columns() {
        assert_eq!(Line::from("日本語").clipped(5).text(), "日本…");
        assert_eq!(Line::from("abc").clipped(3).text(), "abc");
    }
}
