//! The main menu and the settings.

use std::ffi::OsString;

use gamekit::{Cue, Host, Item, Stop, Tone};
use guesswork_catalog::GAMES;

use crate::guide::Guide;
use crate::{options, study, today};

type Action = fn(&mut Guide) -> Result<(), Stop>;

/// What follows the games and Study.
const ENTRIES: [(&str, &str, Action); 5] = [
    ("Today's puzzles", "The same for everyone, one try a day", today::run),
    ("Statistics", "Streaks, records and words learned", |guide| guide.host.browse_stats(GAMES)),
    ("Settings", "Player and sound", |guide| guide.settings()),
    ("More ways to play", "Modes, packs, your own lists, review", |guide| guide.more_ways()),
    ("Quit", "", |_| Err(Stop::Left)),
];

pub(crate) fn run(host: &mut Host, flags: &[OsString]) -> Result<(), Stop> {
    match (Guide { host, flags }).main_menu() {
        Ok(()) | Err(Stop::Left) => {}
        Err(other) => return Err(other),
    }
    host.console().say(Tone::Accent.line("Thanks for playing Guesswork!"));
    Ok(())
}

impl Guide<'_> {
    fn main_menu(&mut self) -> Result<(), Stop> {
        let mut cursor = 0;
        loop {
            let games = GAMES.iter().map(|game| Item::new(game.title.text, game.about));
            let entries = ENTRIES.map(|(label, about, _)| Item::new(label, about));
            let items: Vec<_> = games.chain([study::entry(self)]).chain(entries).collect();
            let glance = today::glance(&guesswork_catalog::today(self.host.world()), self.host);
            glance.into_iter().for_each(|line| self.host.console().footnote(line));
            let Some(chosen) = self.choose("Main menu", &items, cursor)? else { return Ok(()) };
            cursor = chosen;
            match chosen.checked_sub(GAMES.len()) {
                None => drop(self.play(&GAMES[chosen], Vec::new())?),
                Some(0) => study::run(self)?,
                Some(after) => (ENTRIES[after - 1].2)(self)?,
            }
        }
    }

    fn settings(&mut self) -> Result<(), Stop> {
        let mut cursor = 0;
        loop {
            let sound = self.host.console().has_sound();
            let items = [
                Item::new("Player", "").with_value(self.host.player()),
                Item::new("Sound", "").with_value(if sound { "on" } else { "off" }),
            ];
            let Some(chosen) = self.submenu("Settings", items, cursor)? else { return Ok(()) };
            cursor = chosen;
            if chosen == 1 {
                self.host.save_sound(!sound);
                self.host.console().sound(Cue::Hit);
            } else if let Some(name) = self.ask("Settings", "Who is playing?")?
                && !name.is_empty()
            {
                self.host
                    .save_player(&name)
                    .unwrap_or_else(|refusal| self.host.console().refuse(refusal));
            }
        }
    }

    fn more_ways(&mut self) -> Result<(), Stop> {
        let items = GAMES.iter().map(|game| {
            let labels = game.choices().into_iter().map(|choice| choice.label());
            Item::new(game.title.text, labels.take(6).collect::<Vec<_>>().join(", "))
        });
        self.host
            .console()
            .say("Play with a coach, against a liar or an evil secret, or in reverse.");
        match self.submenu("More ways to play", items, 0)? {
            Some(chosen) => options::run(self, &GAMES[chosen]),
            None => Ok(()),
        }
    }
}
