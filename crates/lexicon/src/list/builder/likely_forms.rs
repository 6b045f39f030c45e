//! What the rest of a list tells about an entry whose parts could be forms or synonyms.

use hashbrown::HashMap;

use crate::words::{Evidence, Kinship};

/// Given the entries with several parts, each with its place in the list: the places of those that
/// are forms only because so many entries like them are. Parts that look alike need less support
/// than "le roi, la reine" does.
pub(super) fn likely_forms(entries: &[(usize, Evidence)]) -> Vec<usize> {
    let is_forms = |evidence: &Evidence| evidence.kinship > Kinship::Alike;
    // How many are forms, and how many there are: by their number of parts, and by articles too.
    let mut counts = HashMap::<_, (usize, usize)>::new();
    for (_, evidence) in entries {
        for articles in [None].into_iter().chain(evidence.articles.map(Some)) {
            let (forms, all) = counts.entry((evidence.parts, articles)).or_default();
            (*forms, *all) = (*forms + usize::from(is_forms(evidence)), *all + 1);
        }
    }
    let is_likely = |&(_, evidence): &(usize, Evidence)| {
        let [(forms, all), (same_forms, same)] =
            [None, evidence.articles].map(|articles| counts[&(evidence.parts, articles)]);
        (evidence.kinship == Kinship::Alike && forms >= 2 && forms * 2 >= all)
            || (evidence.articles.is_some() && same_forms >= 3 && same_forms * 4 >= same * 3)
    };
    let doubtful = entries.iter().filter(|(_, evidence)| !is_forms(evidence));
    doubtful.filter(|entry| is_likely(entry)).map(|(place, _)| *place).collect()
}
