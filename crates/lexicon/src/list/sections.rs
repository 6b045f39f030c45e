//! Choosing some sections of a list by their names.

use hashbrown::HashSet;

use super::entries::{EntryPlace, List, WITHIN};
use super::limits::excerpt;
use super::problem::Problem;
use crate::strings::words_in;
use crate::tidy;

/// Leaves in `lists` only the sections that are `wanted`; with none wanted, everything.
///
/// Case does not matter, and a section brings those within it. Where no section has just that
/// name, whole words of one will do: "week 4" for "Week 4: Food", but not for "Week 40".
pub fn keep_sections(lists: &mut [&mut List], wanted: &[String]) -> Result<(), Problem> {
    if wanted.is_empty() {
        return Ok(());
    }
    let mut seen = HashSet::new();
    let known = lists.iter().flat_map(|list| list.sections()).map(|(name, _)| name);
    let known: Vec<_> = known.filter(move |name| seen.insert(*name)).map(String::from).collect();
    // One spelling holds another if it starts with those sections, has them, or has those words.
    let spellings: [fn(&str) -> String; 3] = [
        |name| format!("\n{name}{WITHIN}").to_lowercase(),
        |name| format!("{WITHIN}{name}{WITHIN}").to_lowercase(),
        |name| format!(" {} ", Vec::from_iter(words_in(name)).join(" ")).to_lowercase(),
    ];
    let mut chosen = HashSet::new();
    for name in wanted {
        let mut matching = spellings.iter().map(|spelled| {
            let part = spelled(&tidy(name));
            known.iter().filter(|known| spelled(known).contains(&part)).collect::<Vec<_>>()
        });
        let Some(found) = matching.find(|found| !found.is_empty()) else {
            return Err(Problem::NoSuchSection { name: excerpt(name, 60), names: known.clone() });
        };
        chosen.extend(found.into_iter().map(String::as_str));
    }
    for list in lists {
        let is_chosen =
            |place: &EntryPlace| chosen.contains(list.section_names.name(place.section));
        let kept: Vec<_> = list.all_appearances().iter().copied().filter(is_chosen).collect();
        let mut seen = HashSet::new();
        let firsts = kept.iter().copied().filter(|place| seen.insert(place.start));
        list.places = Vec::from_iter(firsts).into();
        list.appearances = kept;
    }
    Ok(())
}
