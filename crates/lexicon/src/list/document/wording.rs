//! What the text of one line tells by itself.

use crate::has_letter;
use crate::list::markers::Markers;
use crate::list::row::JUDGED_BYTES;
use crate::list::separator::Separator;

/// What a worksheet has blanks for.
const BLANKS: &str = "name first last full surname date class form group period score total mark \
    marks teacher signed signature parent student pupil year no number of out nom prénom classe \
    nombre apellido apellidos fecha clase curso grupo datum klasse nome data turma naam klas imię \
    nazwisko klasa имя фамилия дата класс 名前 氏名 姓名 班级 이름";
/// These open a line about the list, where they have a capital and a colon.
const REMARKS: &str = "instructions instruction directions homework note nb tip task remember due \
    test objective aim source teacher date class name topic title reminder challenge consigne \
    instrucciones aufgabe hinweis";

/// Where words have no spaces between them, a few letters count as one.
pub(super) fn word_count(text: &str) -> usize {
    let text = &text[..text.floor_char_boundary(JUDGED_BYTES)];
    let unspaced = text.chars().filter(|c| matches!(c, '\u{3040}'..='\u{9fff}')).count();
    text.split_whitespace().filter(|word| word.contains(char::is_alphanumeric)).count()
        + unspaced / 4
}

/// Whether it is like `Name: ______ Date: ______`.
pub(in crate::list) fn is_blank_to_fill(text: &str) -> bool {
    let has_blank = text.trim_end().ends_with([':', '：', '_', '…'])
        || text.contains("__")
        || text.contains("....");
    let words = || text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_label = |word: &str| BLANKS.split(' ').any(|own| own == word.to_lowercase());
    has_blank
        && text.len() < JUDGED_BYTES
        && !text.trim_start().starts_with(|c: char| c.is_lowercase() || c.is_numeric())
        && words().next().is_some_and(is_label)
        && (words().all(is_label) || text.contains("____") && words().count() < 12)
        && (text.contains(['_', '…', '.', '/']) || !text.contains(char::is_numeric))
}

/// Whether it is just a bullet or a number.
pub(in crate::list) fn is_marker(text: &str) -> bool {
    text.len() < 10 && Markers::Numbers.length(&format!("{text} x")) > text.len()
}

/// The word and the clue of a line that plainly has both.
pub(in crate::list) fn pair_in(text: &str) -> Option<(&str, &str)> {
    let text = &text[Markers::Numbers.length(text)..];
    let start = &text[..text.floor_char_boundary(JUDGED_BYTES)];
    let marks = [Separator::Any, Separator::Dash, Separator::Char('='), Separator::Char('：')];
    let found =
        marks.iter().chain(&[Separator::Script]).find_map(|it| it.find_typed(start, true))?;
    let (word, clue) = (text[..found.start].trim(), text[found.end..].trim());
    (has_letter(word) && clue.contains(char::is_alphanumeric)).then_some((word, clue))
}

/// Whether it is like `Instructions: learn these by Friday`.
pub(super) fn is_remark(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
        && text.split_once(':').is_some_and(|(label, _)| {
            REMARKS.split(' ').any(|own| own.eq_ignore_ascii_case(label.trim()))
        })
}

/// A cell's line, without a bullet or the mark that parts it from the next cell.
pub(super) fn bare(text: &str) -> &str {
    let text = text.trim();
    let text = &text[Markers::Bullets.length(text)..];
    let text = text.strip_prefix(['=', ':', '→']).unwrap_or(text);
    let text = text.strip_suffix(['=', '→']).unwrap_or(text).trim();
    let undashed = text.strip_suffix(['-', '–', '—']);
    // The plural of "das Messer, -" has no ending.
    undashed.filter(|rest| rest.ends_with(' ') && !rest.ends_with(", ")).map_or(text, str::trim_end)
}

/// Word keeps the arrows and bullets of its symbol fonts under private codes, also in a PDF.
pub(in crate::list) fn symbol(c: char) -> Option<char> {
    match c {
        '\u{f020}' => Some(' '),
        '\u{f0e0}' | '\u{f0e8}' | '\u{f0ae}' | '\u{f0de}' => Some('→'),
        '\u{f021}'..='\u{f0ff}' => Some('•'),
        _ => None,
    }
}
