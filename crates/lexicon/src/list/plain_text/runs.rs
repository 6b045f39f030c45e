//! Texts that have several entries on a line, rewritten with a line for each.

use super::directives::{comment, is_content};
use super::layout::is_heading;
use super::split::{filled_lines, line_breaks};
use crate::has_letter;
use crate::list::columns::headings::is_unit;
use crate::strings::offset_in;

const COMMAS: [char; 4] = [',', '，', '、', '،'];
/// So many words side by side are no row of a table.
const FEWEST: usize = 8;
/// The same on a text's only line.
const FEWEST_ALONE: usize = 5;
/// The same after the name of a unit, or on an only line that has spaces after its commas.
const FEWEST_TYPED: usize = 3;

/// The new text, and for each of its lines how far below the first its source is. Cards, which all
/// have one source, go by their own numbers.
pub(super) fn unrolled(text: &str) -> Option<(String, Vec<u32>)> {
    quizlet_cards(text)
        .map(|cards| (cards, Vec::new()))
        .or_else(|| has_runs(text).then(|| words(text)))
}

/// Quizlet can put all cards on one line, with semicolons between them.
fn quizlet_cards(text: &str) -> Option<String> {
    let line = filled_lines(text).next().filter(|line| line.len() == text.trim().len())?;
    let cards = line.trim_end_matches(';').split(';');
    let has_all = |between| cards.clone().all(|card| card.contains(between));
    (cards.clone().nth(2).is_some() && ['\t', ',', ':', '='].into_iter().any(has_all))
        .then(|| line.replace(';', "\n"))
}

/// Whether most lines are like `Week 1: cat, dog, hen`.
fn has_runs(text: &str) -> bool {
    let top = filled_lines(text).take(100).filter(is_content);
    let lines: Vec<_> = top.filter(|line| line.contains(COMMAS) || !is_heading(line)).collect();
    let is_run = |line: &&&str| {
        let (unit, run) = after_unit(line);
        let fewest = match lines.len() {
            _ if !unit.is_empty() => FEWEST_TYPED,
            1 if run.contains(", ") => FEWEST_TYPED,
            1 => FEWEST_ALONE,
            _ => FEWEST,
        };
        let is_word = |word: &str| {
            has_letter(word) && word.split_whitespace().count() < 4 && !word.contains(['"', '\t'])
        };
        let mut words = run.trim_end_matches(COMMAS).split(COMMAS).take(100);
        words.clone().count() >= fewest && words.all(is_word)
    };
    let runs = lines.iter().filter(is_run).count();
    // A table has as many cells in every row, and a header would be one of them.
    let width = |line: &&str| line.matches(COMMAS).count();
    let is_table = lines.len() > 1
        && lines.iter().all(|line| width(line) == width(&lines[0]) && !line.contains(", "));
    runs * 2 > lines.len() && !is_table
}

fn words(text: &str) -> (String, Vec<u32>) {
    let (mut unrolled, mut sources, mut source, mut counted) = (String::new(), Vec::new(), 0, 0);
    for line in filled_lines(text) {
        let start = offset_in(text, line);
        source += line_breaks(&text[std::mem::replace(&mut counted, start)..start]);
        let mut add = |part| {
            unrolled.extend([part, "\n"]);
            sources.push(source);
        };
        match (comment(line), after_unit(line)) {
            (Some(_), _) => add(line),
            (None, (unit, run)) => [unit].into_iter().chain(run.split(COMMAS)).for_each(add),
        }
    }
    (unrolled, sources)
}

/// The name of a unit with its colon, if the line opens with one, and the rest.
fn after_unit(line: &str) -> (&str, &str) {
    let colon = line[..line.floor_char_boundary(100)].find(':');
    line.split_at(colon.filter(|&colon| is_unit(&line[..colon])).map_or(0, |colon| colon + 1))
}
