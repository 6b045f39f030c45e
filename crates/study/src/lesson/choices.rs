//! The words to choose among.

use gamekit::Dice;
use lexicon::{Entry, Language, Marking, Verdict};

use crate::term::{Term, meanings};

const MOST: usize = 4;

/// The word and up to three of its `neighbours` in its list, shuffled. `None` if none will do.
pub(super) fn deal(term: &Term, neighbours: Vec<&Entry>, dice: &mut Dice) -> Option<Vec<String>> {
    let Term { entry, language, .. } = term;
    let mut others = neighbours;
    dice.shuffle(&mut others);
    let own = term.meanings();
    let is_wrong = |one: &Entry, other: &Entry| {
        one.judge(&other.word, language, Marking::Ordinary, []) == Verdict::Wrong
    };
    let is_not_right = |other: &&Entry| {
        other.clue != entry.clue
            && meanings(&other.clue).iter().all(|meaning| !own.contains(meaning))
            && is_wrong(entry, other)
            && is_wrong(other, entry)
    };
    let kind = kind_of(entry, language);
    let (alike, unlike): (Vec<_>, Vec<_>) =
        others.into_iter().partition(|other| kind_of(other, language) == kind);
    let mut words = vec![entry.word.clone()];
    for others in [alike, unlike] {
        for other in others.into_iter().filter(is_not_right) {
            let is_new = words.iter().all(|it| language.fold(it) != language.fold(&other.word));
            words.extend(is_new.then(|| other.word.clone()));
            if words.len() == MOST {
                break;
            }
        }
        if words.len() > 1 {
            dice.shuffle(&mut words);
            return Some(words);
        }
    }
    None
}

/// All that would tell a word from the others without knowing it.
fn kind_of(entry: &Entry, language: &Language) -> [bool; 5] {
    let (lead, rest) = entry.leading_word(language);
    let has_forms = !entry.forms.is_empty();
    let is_phrase = !has_forms && rest.split(' ').count() > 2;
    let is_verb = entry.clue.starts_with("to ");
    [entry.has_article(language), !lead.is_empty(), has_forms, is_phrase, is_verb]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dealt(list: &str, seed: u64) -> Option<String> {
        let entries = list.split('|').filter_map(|line| line.split_once('='));
        let entries: Vec<_> = entries.map(|(word, clue)| Entry::new(word, clue)).collect();
        let language = Language::parse("es").unwrap();
        let term = Term { entry: entries[0].clone(), language, ..Term::default() };
        let mut words = deal(&term, entries.iter().collect(), &mut Dice::seeded(seed))?;
        words.sort();
        Some(words.join("|"))
    }

    #[test]
    fn wrong_choices_are_alike_in_kind_and_never_also_right() {
        let list = "el coche=car|correr=to run|el auto=the car; automobile|el coché=x|la casa=house|\
                    rojo=red|el gato=cat|la casa=home";
        (0..20).for_each(|seed| assert_eq!(dealt(list, seed).unwrap(), "el coche|el gato|la casa"));
        assert_eq!(dealt("el gato=cat|rojo=red", 1).unwrap(), "el gato|rojo");
        assert_eq!(dealt("el coche=car|el auto=car", 1), None);
    }
}
