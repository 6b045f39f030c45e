//! What a menu offers for choosing words.

use gamekit::{Choice, Pick, Setting, World};
use lexicon::Language;
use lexicon::packs::Pack;
use text::t;

use super::{OpenList, Origin, WordChoice};
use crate::options::OWN_LIST;

/// No menu has room for more; `--section` still takes any.
const MOST_SECTIONS: usize = 500;

/// Any of `packs`, after a pick that stands for none of them.
pub(crate) fn pack_choice(none: Pick, packs: impl Iterator<Item = Pack>) -> Choice {
    let pick = |pack: Pack| {
        let pick = Pick::new(pack.title(), pack.about(), Setting::new("pack", pack.name));
        Pick { group: group_of(pack), ..pick }
    };
    Choice::any_of(t!(app_packs), none, packs.map(pick))
}

/// All packs, with the few that a first game needs in front, where one digit picks them.
pub(crate) fn likeliest_packs_first() -> impl Iterator<Item = Pack> {
    let (few, rest): (Vec<_>, Vec<_>) = Pack::offered().partition(|&it| group_of(it).is_empty());
    few.into_iter().chain(rest)
}

/// The heading under which the page folds a pack away. Empty for the few that a first game needs.
fn group_of(pack: Pack) -> String {
    let spoken = Language::spoken();
    let is_likely =
        !spoken.is_english() && (pack.language() == spoken || pack.language().is_english());
    match pack.name {
        _ if pack.has_pictures() && is_likely => String::new(),
        _ if pack.has_pictures() => t!(pack_first_words),
        "animals" | "food" | "sports" | "countries" | "space" if spoken.is_english() => {
            String::new()
        }
        "animals" | "food" | "sports" => t!(hangman_group_everyday),
        _ if !pack.language().is_english() => t!(hangman_group_languages),
        "home" | "body" | "jobs" => t!(hangman_group_everyday),
        "countries" | "nature" | "travel" | "cities" | "geography" => t!(hangman_group_world),
        "phrases" | "idioms" | "advanced" | "spelling" => t!(hangman_group_english),
        _ => t!(hangman_group_school),
    }
}

pub(crate) fn own_list_choice() -> Choice {
    Choice::typed(t!(app_own_list), t!(app_own_list_question), OWN_LIST.name)
}

pub(crate) fn language_choice() -> Choice {
    Choice::typed(t!(app_language), t!(app_language_question), "lang")
}

/// What follows from the packs and lists chosen so far: their sections, and a flip.
pub(crate) fn list_choices(mut words: WordChoice, world: &World) -> impl Iterator<Item = Choice> {
    words.section.clear();
    words.reading.flip = false;
    if words.reading.sheets.is_empty() {
        words.reading.sheets.push("all".into());
    }
    let lists = words.open_quietly(world).unwrap_or_default();
    let sections = if words.names_lists() { section_choice(&lists) } else { None };
    let direction = (!lists.is_empty() && lists.iter().all(can_flip)).then(|| {
        let as_listed = Pick::usual(t!(app_as_listed), t!(app_as_listed_about));
        let flipped = Pick::new(t!(app_flipped), t!(app_flipped_about), Setting::on("flip"));
        Choice::one_of(t!(app_direction), [as_listed, flipped])
    });
    sections.into_iter().chain(direction)
}

fn section_choice(lists: &[OpenList]) -> Option<Choice> {
    let mut sections = Vec::<(&str, usize)>::new();
    for (name, size) in lists.iter().flat_map(|open| open.list.sections()).take(MOST_SECTIONS) {
        match sections.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += size,
            None => sections.push((name, size)),
        }
    }
    let pick = |&(name, count): &(&str, usize)| {
        Pick::new(t!(app_section, name, count), t!(app_words, count), Setting::new("section", name))
    };
    let count: usize = lists.iter().map(|open| open.list.len()).sum();
    let all = Pick::usual(t!(app_all_sections), t!(app_words, count));
    (!sections.is_empty()).then(|| Choice::any_of(t!(app_sections), all, sections.iter().map(pick)))
}

/// The clues of an English pack are no words to guess.
fn can_flip(open: &OpenList) -> bool {
    match open.origin {
        Origin::Pack(pack) => pack.can_flip(),
        _ => open.list.pairs().any(|(_, clue)| !clue.is_empty()),
    }
}

#[cfg(test)]
mod tests {
    use gamekit::Offer;

    use super::*;
    use crate::HANGMAN;

    #[test]
    fn all_sections_and_a_flip_are_offered_where_there_are_any() {
        let world = crate::empty_world();
        let options = |settings: &[Setting]| HANGMAN.read_options(settings).unwrap();
        let offered = |settings: &[Setting]| {
            Vec::from_iter(list_choices(options(settings).get().unwrap(), &world))
        };
        assert!(
            offered(&[]).is_empty() && offered(&[Setting::new("words", "gone.txt")]).is_empty()
        );
        let pack = Setting::new("pack", "german-500");
        let chosen =
            offered(&[pack.clone(), Setting::new("section", "First words"), Setting::on("flip")]);
        let [Choice { offer: Offer::AnyOf(picks), .. }, Choice { offer: Offer::OneOf(_), .. }] =
            &chosen[..]
        else {
            panic!("{chosen:?}")
        };
        assert!(picks.len() > 10 && picks[0].about == "500 words");
        for pick in &picks[1..] {
            let words: WordChoice =
                options(&[pack.clone(), pick.setting.clone().unwrap()]).get().unwrap();
            assert_eq!(pick.about, format!("{} words", words.open(&world).unwrap()[0].list.len()));
        }
    }
}
