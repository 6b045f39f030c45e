//! What is on show while a word is asked.

use gamekit::{Line, Look, Picture, Size, Tone};
use lexicon::Comparison;
use serde::Serialize;

use super::correction::lined_up;
use super::drill::Mark;

/// The rows that every card takes, so that nothing jumps from word to word.
const ROWS: usize = 7;

/// Only a side that shows the word holds it.
#[derive(Clone, Serialize)]
#[serde(tag = "side", rename_all = "lowercase")]
pub(super) enum Side {
    /// The clue alone asks for it.
    Recall,
    /// A voice has said it.
    Heard,
    /// To be looked at, and then covered.
    Shown {
        word: String,
    },
    Covered,
    /// After a miss. There is no comparison if nothing was typed.
    Answer {
        word: String,
        comparison: Option<Comparison>,
    },
}

#[derive(Serialize)]
pub(super) struct Flashcard {
    #[serde(flatten)]
    pub(super) side: Side,
    #[serde(skip)]
    pub(super) heading: String,
    /// The first answers so far. In a test, none is told.
    pub(super) marks: Vec<Option<Mark>>,
    pub(super) total: usize,
    pub(super) is_test: bool,
    pub(super) is_new: bool,
    /// The list and the section.
    pub(super) caption: String,
    /// What to do, where the clue does not say it.
    pub(super) instruction: &'static str,
    pub(super) clue: String,
    pub(super) note: String,
    pub(super) lang: String,
    /// Letters that the learner's keyboard may lack.
    pub(super) letters: Vec<String>,
}

impl Picture for Flashcard {
    const KIND: &'static str = "study";

    fn draw(&self, look: Look) -> Vec<Line> {
        match look {
            Look::Plain => self.sentences(),
            Look::Screen(room) => self.picture(room),
        }
    }
}

impl Flashcard {
    fn sentences(&self) -> Vec<Line> {
        let labelled =
            |label, text: &str| (!text.is_empty()).then(|| format!("{label}: {text}").into());
        let word = match &self.side {
            // The reply has given the answer, and the look has given the rest.
            Side::Answer { .. } => return labelled("Note", &self.note).into_iter().collect(),
            Side::Covered => return Vec::new(),
            Side::Shown { word } => word,
            Side::Recall | Side::Heard => "",
        };
        let facts = [("Clue", &*self.clue), ("Note", &self.note), ("Spell", word)];
        let facts = facts.into_iter().filter_map(|(label, text)| labelled(label, text));
        [Line::default(), Tone::Accent.line(&self.heading)].into_iter().chain(facts).collect()
    }

    fn picture(&self, Size { width, height }: Size) -> Vec<Line> {
        let middle = |line: Line| -> Vec<Line> {
            let rows = line.wrapped(width).into_iter().filter(|row| row.width() > 0);
            rows.map(|row| row.centred(width)).collect()
        };
        let is_asked_by_clue = matches!(self.side, Side::Recall);
        let mut clue =
            middle(if is_asked_by_clue { Tone::Strong } else { Tone::Plain }.line(&self.clue));
        let face = match &self.side {
            Side::Recall => Vec::new(),
            Side::Heard => middle(Tone::Accent.line("((( ♪ )))")),
            Side::Covered => middle(Tone::Accent.line("░".repeat(12))),
            Side::Answer { comparison: Some(comparison), .. } => lined_up(comparison, width),
            Side::Shown { word } | Side::Answer { word, .. } => middle(Tone::Accent.line(word)),
        };
        // As room runs short, the note goes first, then the end of the clue.
        let room = height.saturating_sub(1 + face.len());
        shorten(&mut clue, room, width);
        let mut asides =
            [middle(Tone::Tip.line(&self.note)), middle(Tone::Faint.line(self.instruction))]
                .concat();
        shorten(&mut asides, room - clue.len(), width);
        let body = [clue, face, asides].concat();
        let rows = ROWS.min(height).max(1 + body.len());
        let mut lines = vec![self.top(width)];
        lines.resize(1 + (rows - body.len()) / 2, Line::default());
        lines.extend(body);
        lines.resize(rows, Line::default());
        lines
    }

    /// A mark for each word where there is room, else a bar; and the caption.
    fn top(&self, width: usize) -> Line {
        let (room, done) = (width / 2, self.marks.len());
        let track = if self.total <= room {
            let marks =
                self.marks.iter().fold(Line::default(), |line, &mark| line.then(symbol(mark)));
            marks.with(Tone::Faint, "·".repeat(self.total.saturating_sub(done)))
        } else {
            let filled = (done * room).div_ceil(self.total).min(room);
            Tone::Accent.line("━".repeat(filled)).with(Tone::Faint, "·".repeat(room - filled))
        };
        let caption = Tone::Tip
            .line(if self.is_new { "New  " } else { "" })
            .with(Tone::Faint, &self.caption)
            .clipped(width.saturating_sub(track.width() + 2));
        track.padded(width.saturating_sub(caption.width())).then(caption)
    }
}

/// Cuts a text to so many rows, with an ellipsis where something is missing.
fn shorten(text: &mut Vec<Line>, rows: usize, width: usize) {
    if text.len() > rows {
        text.truncate(rows);
        let cut = text.pop().map(|last| last.padded(width + 1).clipped(width));
        text.extend(cut);
    }
}

fn symbol(mark: Option<Mark>) -> Line {
    match mark {
        Some(Mark::Right) => Tone::Good.line("●"),
        Some(Mark::Nearly) => Tone::Tip.line("○"),
        Some(Mark::Wrong) => Tone::Bad.line("×"),
        None => Tone::Accent.line("■"),
    }
}
