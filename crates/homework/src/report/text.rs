//! A homework's results in a terminal: a grid on a screen, and sentences in plain mode.

use gamekit::{Line, Look, Tone};

use super::marksheet::{GoRow, Marksheet, MissCell, WordTally};

const WIDEST_NAME: usize = 20;
/// The columns of one word in the grid.
const CELL: usize = 3;

pub(super) fn draw(sheet: &Marksheet, look: Look) -> Vec<Line> {
    let mut lines =
        vec![Tone::Accent.line(&sheet.label), Line::from(&sheet.about), Line::default()];
    match look {
        Look::Plain => {
            lines.push("By pupil:".into());
            lines.extend(sheet.goes.iter().map(sentence));
        }
        Look::Screen(room) => lines.extend(grid(sheet, room.width)),
    }
    lines.extend([Line::default(), Tone::Strong.line("By word, the most missed first:")]);
    let (missed, known) = sheet.words.split_at(sheet.words.partition_point(|word| word.missed > 0));
    let number = |place: usize| match look {
        Look::Plain => String::new(),
        Look::Screen(_) => format!("{}. ", place + 1),
    };
    let numbered = |(place, word)| Tone::Faint.line(number(place)).then(word_line(word));
    lines.extend(missed.iter().enumerate().map(numbered));
    let known = known.iter().zip(missed.len()..).map(|(word, place)| number(place) + &word.word);
    let known = known.collect::<Vec<_>>().join("; ");
    lines.extend(
        (!known.is_empty())
            .then(|| Tone::Good.line("Nobody missed: ").with(Tone::Plain, known + ".")),
    );
    lines
}

fn name(go: &GoRow) -> String {
    if go.go.is_empty() { go.pupil.clone() } else { format!("{}, {}", go.pupil, go.go) }
}

fn sentence(go: &GoRow) -> Line {
    let miss = |MissCell { word, typed, .. }: &MissCell| match typed.is_empty() {
        true => word.clone(),
        false => format!("{word} (typed {typed})"),
    };
    let missed = labelled("Missed", go.misses.values().map(miss));
    format!("{}: {} of {} right on {}.{missed}", name(go), go.right, go.total, go.date).into()
}

fn word_line(word: &WordTally) -> Line {
    let answer = |(typed, times): &(String, usize)| match times {
        1 => typed.clone(),
        _ => format!("{typed} ({times} times)"),
    };
    let typed = labelled("Typed", word.typed.iter().map(answer));
    Tone::Strong.line(&word.word).with(Tone::Plain, format!(": {}.{typed}", word.tally))
}

/// A further sentence, if there are any items. Words and answers may have commas of their own.
fn labelled(label: &str, items: impl Iterator<Item = String>) -> String {
    let items = items.collect::<Vec<_>>().join("; ");
    if items.is_empty() { items } else { format!(" {label}: {items}.") }
}

/// A row for each go, and a column for as many of the most missed words as fit.
fn grid(sheet: &Marksheet, width: usize) -> Vec<Line> {
    let label = |go: &GoRow| {
        let go_number = if go.go.is_empty() { String::new() } else { format!(", {}", go.go) };
        Line::from(&go.pupil).clipped(WIDEST_NAME.min(width / 3)).with(Tone::Faint, go_number)
    };
    let names = sheet.goes.iter().map(|go| label(go).width()).max().unwrap_or(0) + 2;
    let digits = sheet.words.len().to_string().len();
    let margin = names + 2 * digits + " of ".len();
    let shown = sheet.words.len().min(width.saturating_sub(margin) / CELL).min(99);

    let numbers: String = (1..=shown).map(|number| format!("{number:CELL$}")).collect();
    let mut lines = vec![Line::default().padded(margin).with(Tone::Faint, numbers)];
    for go in &sheet.goes {
        let score = label(go)
            .padded(names)
            .with(Tone::Strong, format!("{:digits$} of {}", go.right, go.total));
        lines.push(sheet.words[..shown].iter().fold(score, |line, word| {
            let (tone, sign) = match go.misses.get(&word.index) {
                Some(MissCell { near: true, .. }) => (Tone::Tip, '~'),
                Some(_) => (Tone::Bad, '✗'),
                None => (Tone::Faint, '·'),
            };
            line.with(tone, format!("{sign:>CELL$}"))
        }));
    }
    let cut = if shown < sheet.words.len() {
        format!(" Only the first {shown} fit.")
    } else {
        String::new()
    };
    lines.push(
        Tone::Faint.line(format!("· right, ~ nearly, ✗ wrong. The words are numbered below.{cut}")),
    );
    lines
}
