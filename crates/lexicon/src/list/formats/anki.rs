//! The fields of an Anki note, from a text export or a package: markup, readings and clozes.

use std::borrow::Cow;

use hashbrown::HashSet;

use super::html;
use crate::Entry;
use crate::list::limits::Skip;
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::{MOST_CELLS, Row};
use crate::words::split_readings;

/// Anki itself makes cards of no more in one note.
const MOST_CLOZES: usize = 500;

/// Hands in a note: as a row of its fields' text, or as an entry for each number of cloze.
pub(in crate::list) fn note<'a>(
    line: u32,
    fields: impl Iterator<Item = (usize, &'a str)>,
    deck: &str,
    is_html: bool,
    loader: &mut Loader,
) -> Result<(), Problem> {
    let (mut row, mut has_picture) = (Row::at(line), false);
    loader.builder.is_anki = true;
    for (column, field) in fields.take(MOST_CELLS) {
        // Anki's own notes that cover part of a picture, and those of the add-on before them.
        if field.contains("::image-occlusion:") || field.contains("-Q.svg") {
            loader.builder.skip(line, Skip::Picture);
            return Ok(());
        }
        let shown = if is_html && field.contains(['<', '&']) {
            loader.builder.extra_work += 1;
            let text = html::text(&field.replace("<rt>", "[").replace("</rt>", "]"));
            has_picture |= field.contains("<img") && without_sounds(&text).trim().is_empty();
            text.into()
        } else {
            Cow::from(field)
        };
        row.push(column, &without_sounds(&shown));
    }
    loader.builder.pictures += usize::from(has_picture);
    // In a note with plain fields before it, a cloze is only an example.
    let (text, clozes) = clozes(row.first());
    if clozes.is_empty() {
        row.section += deck;
        return loader.row(&mut row);
    }
    let mut numbers = HashSet::new();
    for number in clozes.iter().map(|cloze| cloze.number).filter(|&number| numbers.insert(number)) {
        let (mut words, mut clue, mut shown_from) = (Vec::new(), String::new(), 0);
        for Cloze { start, end, hint, .. } in clozes.iter().filter(|cloze| cloze.number == number) {
            // One within another of its number is hidden already.
            let Some(shown) = text.get(shown_from..*start) else { continue };
            clue.extend([shown, "___"]);
            clue.extend((!hint.is_empty()).then(|| format!(" ({hint})")));
            words.push(&text[*start..*end]);
            shown_from = *end;
        }
        clue += &text[shown_from..];
        if words.iter().all(|word| word.to_lowercase() == words[0].to_lowercase()) {
            loader.pair(line, deck, words[0], &clue)?;
        } else {
            // What is hidden together is asked for together.
            let bare = |text: &str| split_readings(text, true).0.into_owned();
            let forms: Vec<_> = words.into_iter().map(bare).collect();
            let entry = Entry { section: deck.into(), ..Entry::new(forms.join(", "), bare(&clue)) };
            loader.entry(line, Entry { forms, ..entry })?;
        }
    }
    Ok(())
}

/// `field` without its tags for sound and speech.
fn without_sounds(field: &str) -> Cow<'_, str> {
    let is_sound = |tag: &str| ["sound:", "anki:", "/anki:"].iter().any(|own| tag.starts_with(own));
    let mut parts = field.split('[');
    let mut text = Cow::from(parts.next().unwrap_or_default());
    for part in parts {
        let after = part.split_once(']').filter(|(tag, _)| is_sound(tag));
        text.to_mut().extend(after.map_or(["[", part], |(_, rest)| [" ", rest]));
    }
    text
}

/// Where a hidden part is in the plain text of its note.
struct Cloze<'a> {
    number: &'a str,
    start: usize,
    end: usize,
    hint: &'a str,
}

/// The text with every `{{c1::answer::hint}}` filled in, and those clozes in their order.
fn clozes(field: &str) -> (String, Vec<Cloze<'_>>) {
    let (mut text, mut open, mut found) = (String::new(), Vec::new(), Vec::new());
    if !field.contains("{{c") {
        return (text, found);
    }
    for (at, piece) in field.split("{{c").enumerate() {
        let numbered = piece.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',');
        let mut rest = piece;
        match numbered
            .strip_prefix("::")
            .filter(|_| at > 0 && open.len() + found.len() < MOST_CLOZES)
        {
            Some(inside) => {
                open.push((piece.split([',', ':']).next().unwrap_or_default(), text.len()));
                rest = inside;
            }
            None if at > 0 => text += "{{c",
            None => {}
        }
        while let Some((inside, after)) = rest.split_once("}}").filter(|_| !open.is_empty()) {
            let (answer, hint) = inside.split_once("::").unwrap_or((inside, ""));
            text += answer;
            found.extend(open.pop().map(|(number, start)| Cloze {
                number,
                start,
                end: text.len(),
                hint,
            }));
            rest = after;
        }
        text += rest;
    }
    found.sort_by_key(|cloze| (cloze.start, std::cmp::Reverse(cloze.end)));
    (text, found)
}
