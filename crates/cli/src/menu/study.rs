//! The Study menu: what is due, the lists that were used, and progress.

use app::STUDY;
use app::lessons::{Progress, words_due};
use gamekit::{Setting, View};
use lexicon::Language;
use lexicon::packs::Pack;
use terminal::{Exit, Item};
use text::t;

use super::{Menus, options};
use crate::ask;

enum Offer {
    Lesson(Vec<Setting>),
    Choose,
    Progress,
}

/// The entry of the main menu.
pub(super) fn entry(menus: &Menus) -> Item {
    with_due(Item::new(STUDY.title.text(), STUDY.about()), words_due(menus.host.world()))
}

fn with_due(item: Item, due: usize) -> Item {
    match due {
        0 => item,
        due => item.with_value(t!(menu_due, due)),
    }
}

pub(super) fn run(menus: &mut Menus) -> Result<(), Exit> {
    loop {
        let (items, mut offers): (Vec<_>, Vec<_>) = on_offer(menus).into_iter().unzip();
        let Some(chosen) = menus.submenu(&STUDY.title.text(), items, 0)? else { return Ok(()) };
        match offers.swap_remove(chosen) {
            Offer::Lesson(settings) => drop(menus.play(&STUDY, settings)?),
            Offer::Choose => options::run(menus, &STUDY)?,
            Offer::Progress => {
                let progress = View::of(ask(Progress::default(), menus.host.world())?);
                menus.host.browse(&t!(menu_progress), &progress)?;
            }
        }
    }
}

fn on_offer(menus: &Menus) -> Vec<(Item, Offer)> {
    let world = menus.host.world();
    let review = Item::new(t!(menu_review), t!(menu_review_about));
    let due = words_due(world);
    let review = (due > 0).then(|| (with_due(review, due), Offer::Lesson(vec![])));
    let mut lists: Vec<_> = app::lists::recent(world)
        .into_iter()
        .map(|list| (Item::new(list.name, t!(menu_go_on)), Offer::Lesson(list.settings)))
        .collect();
    if lists.is_empty() {
        lists.extend(first_courses().map(|pack| {
            let lesson = Offer::Lesson(vec![Setting::new("pack", pack.name)]);
            (Item::new(pack.title(), pack.about()), lesson)
        }));
    }
    let rest = [
        (Item::new(t!(menu_other_words), t!(menu_other_words_about)), Offer::Choose),
        (Item::new(t!(menu_progress), t!(menu_progress_about)), Offer::Progress),
    ];
    review.into_iter().chain(lists).chain(rest).collect()
}

/// What a newcomer is offered. Only the picture course has clues in other languages than English.
fn first_courses() -> impl Iterator<Item = Pack> {
    let spoken = Language::spoken();
    let own = Pack::first_words_in(&spoken);
    let is_likely = move |pack: &Pack| match spoken.is_english() {
        true => pack.is_course() && !pack.has_pictures(),
        false => pack.has_pictures() && pack.language().is_english(),
    };
    Pack::offered().filter(is_likely).chain(own)
}
