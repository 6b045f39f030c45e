//! What is on show while a word is asked.

use gamekit::{Line, Look, Picture, Size, Tone};
use lexicon::Comparison;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use super::attempt::Mark;
use super::correction::lined_up;
use super::tiles::Tiles;

/// The rows that every card takes, so that nothing jumps from word to word.
const ROWS: usize = 7;

/// Only a side that shows the word holds it.
#[derive(Serialize, TS)]
#[serde(tag = "side", rename_all = "lowercase")]
pub(super) enum FlashcardSide {
    /// The word with its meaning. Each form has its label, which may be empty.
    Meet {
        word: String,
        reading: String,
        forms: Vec<(String, String)>,
    },
    Choose {
        words: Vec<String>,
    },
    Build {
        #[serde(flatten)]
        tiles: Tiles,
        /// A voice has said it.
        is_heard: bool,
    },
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
        reading: String,
        comparison: Option<Comparison>,
    },
}

impl FlashcardSide {
    /// What to do, where the clue does not say it.
    pub(super) fn instruction(&self) -> String {
        match self {
            Self::Heard => t!(lesson_instruction_heard),
            Self::Shown { .. } => t!(lesson_instruction_shown),
            Self::Covered => t!(lesson_instruction_covered),
            Self::Choose { .. } => t!(lesson_instruction_choose),
            Self::Build { .. } => t!(lesson_instruction_build),
            Self::Meet { .. } | Self::Recall | Self::Answer { .. } => String::new(),
        }
    }
}

/// What is on show while a word is asked.
#[derive(Serialize, TS)]
pub struct Flashcard {
    #[serde(flatten)]
    pub(super) side: FlashcardSide,
    #[serde(skip)]
    pub(super) heading: String,
    /// The first answers so far. In a test, none is told.
    pub(super) marks: Vec<Option<Mark>>,
    pub(super) total: usize,
    /// From 0 to 1. It stands in place of the marks, where words are taught.
    pub(super) share_done: Option<f64>,
    pub(super) is_test: bool,
    pub(super) has_voice: bool,
    pub(super) is_muted: bool,
    pub(super) is_new: bool,
    /// The list and the section.
    pub(super) caption: String,
    /// What to do, and how many forms to give.
    pub(super) instruction: String,
    /// The sentence on forms by itself, which no look may leave out. Empty for a single form.
    #[serde(skip)]
    pub(super) forms: String,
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
        let clue = (!self.clue.is_empty()).then(|| t!(lesson_clue, clue = self.clue));
        let note = (!self.note.is_empty()).then(|| t!(lesson_note, note = self.note));
        let forms = Some(self.forms.clone()).filter(|forms| !forms.is_empty());
        let meaning = (!self.clue.is_empty()).then(|| t!(lesson_meaning, clue = self.clue));
        let facts: Vec<_> = match &self.side {
            // The reply has given the answer, and the look has given the rest.
            FlashcardSide::Answer { .. } => return note.into_iter().map(Line::from).collect(),
            FlashcardSide::Covered => return Vec::new(),
            FlashcardSide::Meet { word, reading, forms } => {
                let reading = (!reading.is_empty()).then(|| t!(lesson_reading, reading));
                let first = [Some(t!(lesson_new_word, word)), reading, meaning, note];
                first.into_iter().chain(labelled(forms).into_iter().map(Some)).collect()
            }
            FlashcardSide::Choose { words } => {
                let task = t!(lesson_choose_for, clue = self.clue);
                [task].into_iter().chain(numbered(words)).map(Some).collect()
            }
            FlashcardSide::Build { tiles, .. } => {
                let task = t!(lesson_build_for, clue = self.clue, has_clue = meaning.is_some());
                vec![Some(task), Some(t!(lesson_letters, letters = tiles.text()))]
            }
            FlashcardSide::Shown { word } => vec![clue, note, Some(t!(lesson_spell, word)), forms],
            FlashcardSide::Recall | FlashcardSide::Heard => vec![clue, note, forms],
        };
        let facts = facts.into_iter().flatten().map(Line::from);
        [Line::default(), Tone::Accent.line(&self.heading)].into_iter().chain(facts).collect()
    }

    fn picture(&self, Size { width, height }: Size) -> Vec<Line> {
        let middle = |tone: Tone, text: &str| -> Vec<Line> {
            let rows = tone.line(text).wrapped(width).into_iter().filter(|row| row.width() > 0);
            rows.map(|row| row.centred(width)).collect()
        };
        let is_asked_by_clue = matches!(
            self.side,
            FlashcardSide::Recall | FlashcardSide::Choose { .. } | FlashcardSide::Build { .. }
        );
        let mut clue =
            middle(if is_asked_by_clue { Tone::Strong } else { Tone::Plain }, &self.clue);
        let face = match &self.side {
            FlashcardSide::Meet { word, forms, .. } => {
                let texts = Some(labelled(forms)).filter(|it| !it.is_empty());
                let texts = texts.unwrap_or_else(|| vec![word.clone()]);
                texts.iter().flat_map(|text| middle(Tone::Accent, text)).collect()
            }
            FlashcardSide::Choose { words } => in_rows(numbered(words), width, height),
            FlashcardSide::Build { tiles, .. } => middle(Tone::Accent, &tiles.text()),
            FlashcardSide::Recall => Vec::new(),
            FlashcardSide::Heard => middle(Tone::Accent, "((( ♪ )))"),
            FlashcardSide::Covered => middle(Tone::Accent, &"░".repeat(12)),
            FlashcardSide::Answer { comparison: Some(comparison), .. } => {
                lined_up(comparison, width)
            }
            FlashcardSide::Shown { word } | FlashcardSide::Answer { word, .. } => {
                middle(Tone::Accent, word)
            }
        };
        let reading = match &self.side {
            FlashcardSide::Answer { reading, .. } | FlashcardSide::Meet { reading, .. }
                if *reading != self.note =>
            {
                reading
            }
            _ => "",
        };
        // As room runs short, the asides go first, then the end of the clue.
        let forms = middle(Tone::Tip, &self.forms);
        let room = height.saturating_sub(1 + face.len() + forms.len());
        shorten(&mut clue, room.max(usize::from(is_asked_by_clue)), width);
        let instruction = middle(Tone::Faint, &self.side.instruction());
        let mut asides =
            [middle(Tone::Tip, reading), middle(Tone::Tip, &self.note), instruction].concat();
        shorten(&mut asides, room.saturating_sub(clue.len()), width);
        let body = [clue, face, forms, asides].concat();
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
        let track = if self.total <= room && self.share_done.is_none() {
            let marks =
                self.marks.iter().fold(Line::default(), |line, &mark| line.then(symbol(mark)));
            marks.with(Tone::Faint, "·".repeat(self.total.saturating_sub(done)))
        } else {
            let share = self.share_done.unwrap_or(done as f64 / self.total as f64);
            let filled = ((share * room as f64).ceil() as usize).min(room);
            Tone::Accent.line("━".repeat(filled)).with(Tone::Faint, "·".repeat(room - filled))
        };
        let badge = self.is_new.then(|| Tone::Tip.line(t!(lesson_new)).with(Tone::Plain, "  "));
        let caption = (badge.unwrap_or_default())
            .with(Tone::Faint, &self.caption)
            .clipped(width.saturating_sub(track.width() + 2));
        track.padded(width.saturating_sub(caption.width())).then(caption)
    }
}

fn numbered(words: &[String]) -> Vec<String> {
    (1..).zip(words).map(|(number, word): (u32, _)| t!(lesson_choice, number, word)).collect()
}

/// Nothing, unless the list gives labels.
fn labelled(forms: &[(String, String)]) -> Vec<String> {
    let given = forms.iter().filter(|(label, _)| !label.is_empty());
    given.map(|(label, form)| t!(lesson_labelled_form, label, form)).collect()
}

/// A choice a row, or two where the window is low.
fn in_rows(choices: Vec<String>, width: usize, height: usize) -> Vec<Line> {
    let choices = Vec::from_iter(choices.iter().map(|choice| Tone::Accent.line(choice)));
    let column = choices.iter().map(Line::width).fold(0, usize::max) + 2;
    let across = if choices.len() + 2 > height { 2 } else { 1 };
    let column = column.min(width / across);
    let cell = |row: Line, choice: &Line| row.then(choice.clone().clipped(column).padded(column));
    choices
        .chunks(across)
        .map(|row| row.iter().fold(Line::default(), cell).centred(width))
        .collect()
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
