//! Today's puzzles: at a glance, and as a menu.

use app::games::today;
use gamekit::{DailyPuzzle, Line, Setting, Standing, Today, Tone};
use terminal::{Exit, Host, Item};
use text::t;

use super::Menus;

/// Marks for a screen, or a sentence for plain mode; and the outlook.
pub(super) fn glance(today: &Today, host: &Host) -> [Line; 2] {
    let said = today.puzzles.iter().map(|(puzzle, standing)| {
        t!(menu_today_standing, puzzle = puzzle.title, standing = standing.label())
    });
    let standings = match host.is_on_screen() {
        true => Tone::Faint.line(t!(menu_today_label) + " ").then(today.marks()),
        false => t!(menu_today_sentence, standings = text::list(said)).into(),
    };
    [standings, Tone::Faint.line(&today.outlook)]
}

pub(crate) fn print(host: &mut Host) {
    let today = today(host.world());
    glance(&today, host).into_iter().for_each(|line| host.console().say(line));
    if let Some(card) = &today.card {
        host.console().say("");
        host.print(card);
    }
}

pub(super) fn run(menus: &mut Menus) -> Result<(), Exit> {
    // The place of a puzzle that was just played, and was not over before.
    let mut played = None;
    loop {
        let today = today(menus.host.world());
        if played.take().is_some_and(|at: usize| today.puzzles[at].1.is_over()) {
            let next =
                today.next().map(|next| t!(menu_next_up, puzzle = today.puzzles[next].0.title));
            let offer =
                next.unwrap_or_else(|| text::sentences([&t!(menu_all_done), &today.outlook]));
            menus.host.console().say(Tone::Tip.line(offer));
        }
        let item = |(puzzle, standing): &(DailyPuzzle, Standing)| {
            Item::new(&puzzle.title, "").with_value(standing.label())
        };
        let card = today.card.as_ref().map(|_| Item::new(t!(menu_card), t!(menu_card_about)));
        let items = today.puzzles.iter().map(item).chain(card);
        let cursor = today.next().unwrap_or(today.puzzles.len());
        let Some(chosen) = menus.submenu(&t!(menu_today), items, cursor)? else { return Ok(()) };
        if let Some((puzzle, standing)) = today.puzzles.get(chosen) {
            // With the player named, a puzzle asks nothing before its board.
            let player = Setting::new("player", menus.host.world().player());
            menus.play(&puzzle.program, [&puzzle.settings[..], &[player]].concat())?;
            played = (!standing.is_over()).then_some(chosen);
        } else if let Some(card) = &today.card {
            menus.host.browse(&t!(menu_card_heading), card)?;
        }
    }
}
