//! A report in a terminal: a grid on a screen, and sentences in plain mode.

use gamekit::{Line, Look, Picture, Tone};
use serde::Serialize;
use text::{message, t};

use super::marksheet::{Marksheet, MissCell, ResultRow, WordRow};
use super::{ClassReport, PupilReport};

const WIDEST_NAME: usize = 20;
/// The columns of one word in the grid.
const CELL: usize = 3;

#[derive(Serialize)]
struct ReportPicture {
    homeworks: Vec<Marksheet>,
    /// What is said of each pupil, the weakest first, if there are several homeworks.
    term: Vec<String>,
}

impl ClassReport {
    /// All of it, for a terminal.
    pub fn picture(&self) -> impl Picture + use<> {
        let homeworks = Vec::from_iter(self.columns.iter().map(|it| self.sheet_of(it)));
        let rows = if homeworks.len() > 1 { self.term().pupils } else { Vec::new() };
        let mut places = Vec::from_iter(0..rows.len());
        places.sort_by_key(|&place| rows[place].percent);
        let term = places.into_iter().map(|place| pupil_sentences(self.pupil_at(place))).collect();
        ReportPicture { homeworks, term }
    }
}

impl Picture for ReportPicture {
    const KIND: &'static str = "class";

    fn draw(&self, look: Look) -> Vec<Line> {
        let mut parts = Vec::from_iter(self.homeworks.iter().map(|it| sheet_lines(it, look)));
        if !self.term.is_empty() {
            let heading = Tone::Accent.line(t!(report_term));
            parts.push([heading].into_iter().chain(self.term.iter().map(Line::from)).collect());
        }
        parts.join(&Line::default())
    }
}

fn sheet_lines(sheet: &Marksheet, look: Look) -> Vec<Line> {
    let mut lines =
        vec![Tone::Accent.line(&sheet.label), Line::from(&sheet.about), Line::default()];
    match look {
        Look::Plain => {
            lines.push(t!(report_by_pupil).into());
            lines.extend(sheet.results.iter().map(result_line));
        }
        Look::Screen(room) => lines.extend(grid(sheet, room.width)),
    }
    let missing = listed(sheet.missing.clone()).map(|names| message!(report_missing, names));
    let strangers = listed(sheet.strangers.clone()).map(|names| message!(report_strangers, names));
    lines.extend(
        missing.into_iter().chain(strangers).map(|it| Tone::Tip.stressing(Tone::Plain, it)),
    );
    lines.extend([Line::default(), Tone::Strong.line(t!(report_by_word))]);
    let mut known = Vec::new();
    for (row, number) in sheet.words.iter().zip(1usize..) {
        let number =
            if look == Look::Plain { String::new() } else { t!(report_word_number, number) };
        match row.missed {
            0 => known.push(number + &row.word),
            _ => lines.push(Tone::Faint.line(number).then(word_line(row, sheet.pupils))),
        }
    }
    if let Some(words) = listed(known) {
        lines.push(Tone::Good.stressing(Tone::Plain, message!(report_nobody_missed, words)));
    }
    lines
}

fn pupil_sentences(PupilReport { pupil, about, words, .. }: PupilReport) -> String {
    let often = words.into_iter().filter(|word| word.times > 1).map(|word| word.word);
    let often = listed(often).map(|words| t!(report_keeps_missing, words));
    text::sentences([t!(report_pupil, pupil, about)].into_iter().chain(often))
}

fn result_line(ResultRow { pupil, number, date, right, total, misses, .. }: &ResultRow) -> Line {
    let miss = |MissCell { word, typed, .. }: &MissCell| match typed.is_empty() {
        true => word.clone(),
        false => t!(report_miss_typed, word, typed),
    };
    let score = t!(report_result, pupil, go = number, right, total, date);
    let missed = listed(misses.values().map(miss)).map(|words| t!(report_missed, words));
    text::sentences([score].into_iter().chain(missed)).into()
}

fn word_line(WordRow { word, missed, typed, .. }: &WordRow, pupils: usize) -> Line {
    let message = match listed(typed.iter().map(|(typed, times)| t!(report_answer, typed, times))) {
        Some(answers) => message!(report_word_typed, word, missed, pupils, answers),
        None => message!(report_word, word, missed, pupils),
    };
    Tone::Plain.stressing(Tone::Strong, message)
}

fn listed(items: impl IntoIterator<Item = String>) -> Option<String> {
    Some(Vec::from_iter(items).join(&t!(report_separator))).filter(|list| !list.is_empty())
}

/// A row for each result, and a column for as many of the most missed words as fit.
fn grid(sheet: &Marksheet, width: usize) -> Vec<Line> {
    let label = |row: &ResultRow| {
        let pupil = Line::from(&row.pupil).clipped(WIDEST_NAME.min(width / 3)).text();
        Tone::Faint.stressing(Tone::Plain, message!(report_grid_pupil, pupil, go = row.number))
    };
    let total = sheet.words.len();
    let score = |right: usize| Tone::Strong.line(t!(report_grid_score, right, total));
    let names = sheet.results.iter().map(|row| label(row).width()).max().unwrap_or(0) + 2;
    let margin = names + score(total).width();
    let shown = total.min(width.saturating_sub(margin) / CELL).min(99);

    let numbers: String = (1..=shown).map(|number| format!("{number:CELL$}")).collect();
    let mut lines = vec![Line::default().padded(margin).with(Tone::Faint, numbers)];
    for row in &sheet.results {
        let score = score(row.right);
        let start = label(row).padded(margin - score.width()).then(score);
        lines.push(sheet.words[..shown].iter().fold(start, |line, word| {
            let (tone, sign) = match row.misses.get(&word.index) {
                Some(MissCell { near: true, .. }) => (Tone::Tip, '~'),
                Some(_) => (Tone::Bad, '✗'),
                None => (Tone::Faint, '·'),
            };
            line.with(tone, format!("{sign:>CELL$}"))
        }));
    }
    let cut = (shown < total).then(|| t!(report_grid_cut, count = shown));
    lines.push(Tone::Faint.line(text::sentences([t!(report_grid_legend)].into_iter().chain(cut))));
    lines
}
