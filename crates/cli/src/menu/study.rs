//! The Study menu: what is due, the lists that were used, and progress.

use gamekit::{Item, Stop, View};
use guesswork_catalog::{STUDY, overview, recent_lists, words_due};
use lexicon::packs::Pack;

use crate::guide::Guide;
use crate::options;

enum Offer {
    Lesson(Vec<String>),
    Choose,
    Progress,
}

/// The entry of the main menu.
pub(crate) fn entry(guide: &Guide) -> Item {
    with_due(Item::new(STUDY.title.text, STUDY.about), words_due(guide.host.world()))
}

fn with_due(item: Item, due: usize) -> Item {
    match due {
        0 => item,
        due => item.with_value(format!("{due} due")),
    }
}

pub(crate) fn run(guide: &mut Guide) -> Result<(), Stop> {
    loop {
        let (items, mut offers): (Vec<_>, Vec<_>) = on_offer(guide).into_iter().unzip();
        let Some(chosen) = guide.submenu(STUDY.title.text, items, 0)? else { return Ok(()) };
        match offers.swap_remove(chosen) {
            Offer::Lesson(flags) => drop(guide.play(&STUDY, flags)?),
            Offer::Choose => options::run(guide, &STUDY)?,
            Offer::Progress => {
                let matches = STUDY.command().try_get_matches_from([STUDY.name])?;
                let progress = View::of(overview(&matches, guide.host.world())?);
                guide.host.browse("Progress", &progress)?;
            }
        }
    }
}

fn on_offer(guide: &Guide) -> Vec<(Item, Offer)> {
    let world = guide.host.world();
    let review = Item::new("Review", "What is due, from all your lists");
    let due = words_due(world);
    let review = (due > 0).then(|| (with_due(review, due), Offer::Lesson(vec![])));
    let mut lists: Vec<_> = recent_lists(world)
        .into_iter()
        .map(|list| (Item::new(list.name, "Go on with this list"), Offer::Lesson(list.flags)))
        .collect();
    if lists.is_empty() {
        let course = |pack: Pack| {
            (
                Item::new(pack.title(), pack.about()),
                Offer::Lesson(vec![format!("--pack={}", pack.name)]),
            )
        };
        lists.extend(Pack::courses().map(course));
    }
    let rest = [
        (Item::new("Other words", "Any pack or your own list, and how to ask"), Offer::Choose),
        (Item::new("Progress", "New, learning and known"), Offer::Progress),
    ];
    review.into_iter().chain(lists).chain(rest).collect()
}
