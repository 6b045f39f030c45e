//! Notes that stand in no brackets: an ending after a comma, and a case after a plus sign.

use super::brackets::depth;
use crate::strings::is_among;
use crate::words::grammar::endings::with_ending;
use crate::words::grammar::{after_article, is_article, is_placeholder};
use crate::words::language::{Language, unaccented};
use crate::words::letters::has_letter;

/// What an ending starts with, as in "-e" and "¨-er".
pub(super) const ENDING_MARKS: [char; 9] = ['-', '‐', '‑', '–', '—', '¨', '⸚', '~', '='];
/// Endings and genders that are written with no such mark.
const BARE_ENDINGS: &str = "e n en er s se nen m f nt pl sg Pl Sg Ä Ö Ü ä ö ü";
/// What may follow a plus sign, without accents. Three letters of any will do.
const GRAMMAR_TERMS: &str = "akkusativ accusative accusatif acusativo accusativo dative datif dativo \
    genitive genitif genitivo nominative ablative instrumental locative lokativ vocative partitive \
    infinitive infinitif infinitivo infinito subjunctive subjonctif subjuntivo congiuntivo \
    conjuntivo konjunktiv indicative indicatif indicativo gerundio gerundium participle participe \
    participio partizip adjective adjectif adjetivo adjektiv adverb noun nombre nomen sustantivo \
    substantiv verbe verbo clause object nebensatz ing v-ing doing dopełniacz celownik biernik \
    narzednik miejscownik винительныи родительныи дательныи творительныи предложныи инфинитив \
    знахіднии родовии давальнии оруднии місцевии αιτιατικη γενικη δοτικη";

/// The word before a plural ending, gender or article at the end of `text`, and that ending.
pub(super) fn closing_ending<'a>(text: &'a str, language: &Language) -> Option<(&'a str, &'a str)> {
    let is_note = |word: &str, note: &str| {
        let last = word.rsplit(' ').next().unwrap_or(word);
        // Dictionaries write "bonito, ta".
        let is_bare_ending = |ending: &str| with_ending(last, ending.trim(), language).is_some();
        is_ending(note)
            || is_among(note.trim_end_matches('.'), BARE_ENDINGS)
            || (is_article(note, language) && note.len() > 2)
            || (note.len() < last.len() + 3 && note.split(',').all(is_bare_ending))
    };
    let splits = text.match_indices(',').take(12);
    let splits = splits.map(|(at, _)| (text[..at].trim(), text[at + 1..].trim()));
    // With no comma, only an article shows that "der Hund -e" is not like "ls -l".
    let uncommaed = text.rsplit_once(' ').filter(|(word, note)| {
        let noun = || after_article(word, language);
        let is_slashed = note.strip_prefix('/').is_some_and(|it| is_among(it, BARE_ENDINGS));
        is_ending(note) && noun().is_some()
            || is_slashed && noun().is_some_and(|noun| noun.starts_with(char::is_uppercase))
    });
    splits
        .filter(|(word, note)| is_note(word, note) && word.chars().count() > 1)
        .chain(uncommaed)
        .find(|(word, _)| depth(word) == 0 && has_letter(word))
}

/// Whether `text` is one or more endings, as in "-es, ¨-e".
pub(super) fn is_ending(text: &str) -> bool {
    text.split(' ').all(|ending| {
        ending.trim_start_matches('"').starts_with(ENDING_MARKS) || is_among(ending, "\" \"e \"er")
    })
}

/// What stands before the first case or other term of grammar with a plus sign, that note, and
/// what follows it. "C++" and "salt + pepper" have none.
pub(super) fn plus_note(text: &str) -> Option<[&str; 3]> {
    let mut signs = text.match_indices('+').map(|(at, _)| text.split_at(at)).take(8);
    let (before, rest) = signs.find(|(before, rest)| {
        let word = before.trim_end().rsplit(' ').next().unwrap_or_default();
        // "essayer + de + inf." has its term after the second sign.
        let mut terms = rest[1..].split('+').take(2).map(str::trim_start);
        let is_case_letter = |term: &str| {
            let letter = term.split([' ', '.', ',', '/']).next().unwrap_or_default();
            is_among(letter, "A D G 2 3 4 6 7")
                && word.len() > 1
                && word.chars().all(char::is_lowercase)
        };
        let is_plural = |term: &str| word.len() > 2 && is_among(term, "e n en er s nen");
        has_letter(word)
            && depth(before) == 0
            && terms.any(|term| is_term(term) || is_case_letter(term) || is_plural(term))
    })?;
    let marks = [", ", "; ", " / ", " - ", " (", " ["];
    let ends = marks.iter().flat_map(|mark| rest.match_indices(mark));
    let end =
        ends.filter(|(at, mark)| mark.ends_with(['(', '[']) || !is_term(&rest[at + mark.len()..]));
    let (note, after) = rest.split_at(end.map(|(at, _)| at).min().unwrap_or(rest.len()));
    Some([before.trim_end(), note, after])
}

/// Whether `text` starts with a term of grammar, or with an abbreviation, such as "Р.п.".
fn is_term(text: &str) -> bool {
    let written = text.split([' ', ',', '/']).next().unwrap_or_default();
    let word = unaccented(written.trim_start_matches('-').split('.').next().unwrap_or_default());
    let is_short = written.contains('.') && has_letter(&word) && word.chars().count() < 3;
    (word.chars().count() > 2 && GRAMMAR_TERMS.split(' ').any(|term| term.starts_with(&word)))
        || is_short
        || is_placeholder(&word, false)
        || ["to do", "to inf", "to-inf", "that "].iter().any(|start| text.starts_with(start))
}
