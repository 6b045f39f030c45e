//! Today's puzzles: at a glance, and as a menu.

use gamekit::{DailyPuzzle, Host, Item, Line, Standing, Stop, Today, Tone};
use guesswork_catalog::today;

use crate::guide::Guide;

/// Marks for a screen, or a sentence for plain mode; and the outlook.
pub(crate) fn glance(today: &Today, host: &Host) -> [Line; 2] {
    let said = today
        .puzzles
        .iter()
        .map(|(puzzle, standing)| format!("{} {}", puzzle.title, standing.label()));
    let standings = if host.is_on_screen() {
        today.marks()
    } else {
        (Vec::from_iter(said).join(", ") + ".").into()
    };
    [Tone::Faint.line("Today: ").then(standings), Tone::Faint.line(&today.outlook)]
}

pub(crate) fn print(host: &mut Host) {
    let today = today(host.world());
    glance(&today, host).into_iter().for_each(|line| host.console().say(line));
    if let Some(card) = &today.card {
        host.console().say("");
        host.print(card);
    }
}

pub(crate) fn run(guide: &mut Guide) -> Result<(), Stop> {
    // The place of a puzzle that was just played, and was not over before.
    let mut played = None;
    loop {
        let today = today(guide.host.world());
        if played.take().is_some_and(|at: usize| today.puzzles[at].1.is_over()) {
            let next =
                today.next().map(|next| format!("Next up: {}.", today.puzzles[next].0.title));
            let offer = next.unwrap_or_else(|| format!("That is all for today! {}", today.outlook));
            guide.host.console().say(Tone::Tip.line(offer));
        }
        let item = |(puzzle, standing): &(DailyPuzzle, Standing)| {
            Item::new(puzzle.title, "").with_value(standing.label())
        };
        let card = today
            .card
            .as_ref()
            .map(|_| Item::new("Card for the day", "All your results, to share"));
        let items = today.puzzles.iter().map(item).chain(card);
        let cursor = today.next().unwrap_or(today.puzzles.len());
        let Some(chosen) = guide.submenu("Today's puzzles", items, cursor)? else { return Ok(()) };
        if let Some((puzzle, standing)) = today.puzzles.get(chosen) {
            let player = format!("--player={}", guide.host.player());
            guide.play(
                &puzzle.program,
                puzzle.flags.iter().map(|&flag| flag.into()).chain([player]).collect(),
            )?;
            played = (!standing.is_over()).then_some(chosen);
        } else if let Some(card) = &today.card {
            guide.host.browse("Today's card", card)?;
        }
    }
}
