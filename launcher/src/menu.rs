//! The main menu, with today's puzzles and the settings.

use std::ffi::OsString;

use gamekit::{Cue, Host, Item, Program, Refusal, Stop, Title, Tone, title};

use crate::GAMES;
use crate::options::{self, ask};

const TITLE: Title = title!("Guesswork");

type Action = fn(&mut Menu) -> Result<(), Stop>;

/// What follows the games.
const ENTRIES: [(&str, &str, Action); 5] = [
    ("Today's puzzles", "The same for everyone, one try a day", |menu| menu.todays_puzzles()),
    ("Statistics", "Streaks, records and words learned", |menu| menu.host.browse_stats(GAMES)),
    ("Settings", "Player and sound", |menu| menu.settings()),
    ("More ways to play", "Modes, packs, your own lists, review", |menu| menu.more_ways()),
    ("Quit", "", |_| Err(Stop::Left)),
];

pub(crate) struct Menu<'a> {
    pub(crate) host: &'a mut Host,
    /// The launcher's own flags, which every game takes too.
    flags: &'a [OsString],
}

pub(crate) fn run(host: &mut Host, flags: &[OsString]) -> Result<(), Stop> {
    let mut menu = Menu { host, flags };
    match menu.main() {
        Ok(()) | Err(Stop::Left) => {}
        Err(other) => return Err(other),
    }
    host.console().say(Tone::Accent.line("Thanks for playing Guesswork!"));
    Ok(())
}

impl Menu<'_> {
    fn main(&mut self) -> Result<(), Stop> {
        let games = GAMES.iter().map(|game| Item::new(game.title.text, game.about));
        let items: Vec<_> =
            games.chain(ENTRIES.map(|(label, about, _)| Item::new(label, about))).collect();
        let mut cursor = 0;
        while let Some(chosen) = self.choose("Main menu", &items, cursor)? {
            cursor = chosen;
            match GAMES.get(chosen) {
                Some(game) => drop(self.play(game, Vec::new())?),
                None => (ENTRIES[chosen - GAMES.len()].2)(self)?,
            }
        }
        Ok(())
    }

    fn choose(
        &mut self,
        heading: &str,
        items: &[Item],
        cursor: usize,
    ) -> Result<Option<usize>, Stop> {
        self.host.console().set_title(TITLE);
        self.host.console().menu(heading, items, cursor)
    }

    /// A menu below the main one, which ends in Back.
    pub(crate) fn submenu(
        &mut self,
        heading: &str,
        items: impl IntoIterator<Item = Item>,
        cursor: usize,
    ) -> Result<Option<usize>, Stop> {
        let items: Vec<_> = items.into_iter().chain([Item::new("Back", "")]).collect();
        Ok(self.choose(heading, &items, cursor)?.filter(|&chosen| chosen + 1 < items.len()))
    }

    /// Plays a game, and tells whether it started. If a file is unclear, this asks what settles it.
    pub(crate) fn play(&mut self, game: &Program, mut flags: Vec<String>) -> Result<bool, Stop> {
        loop {
            let args = self.flags.iter().cloned().chain(flags.iter().map(OsString::from));
            let (message, questions) = match game.run(args, self.host) {
                Ok(()) => return Ok(true),
                Err(Stop::Usage(message) | Stop::Unusable(message)) => (message, &[][..]),
                Err(Stop::Unclear { message, settled_by }) => (message, settled_by),
                Err(other) => return Err(other),
            };
            // The lines after the first are clap's summary of the command line.
            let cause = message.split("\n\n").next().unwrap_or_default();
            self.host.console().refuse(Refusal(gamekit::clean(cause)));
            let before = flags.len();
            for (flag, question) in questions {
                flags.extend(
                    ask(self.host, game.title.text, question)?
                        .map(|value| format!("{flag}={value}")),
                );
            }
            if flags.len() == before {
                return Ok(false);
            }
        }
    }

    fn todays_puzzles(&mut self) -> Result<(), Stop> {
        loop {
            let done = self.host.dailies_done(GAMES);
            let item = |(game, &done): (&Program, &bool)| {
                Item::new(game.title.text, "").with_value(if done { "done" } else { "to play" })
            };
            let next = done.iter().position(|done| !done).unwrap_or(GAMES.len());
            let Some(chosen) =
                self.submenu("Today's puzzles", GAMES.iter().zip(&done).map(item), next)?
            else {
                return Ok(());
            };
            let player = format!("--player={}", self.host.player());
            self.play(&GAMES[chosen], vec!["--daily".into(), player])?;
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
            } else if let Some(name) = ask(self.host, "Settings", "Who is playing?")? {
                self.host
                    .save_player(&name)
                    .unwrap_or_else(|refusal| self.host.console().refuse(refusal));
            }
        }
    }

    fn more_ways(&mut self) -> Result<(), Stop> {
        let items = GAMES.iter().map(|game| {
            let labels = game.choices().into_iter().map(|choice| options::label(&choice));
            Item::new(game.title.text, labels.take(6).collect::<Vec<_>>().join(", "))
        });
        self.host.console().say("Every game has a coach, an evil mode and a reverse mode.");
        match self.submenu("More ways to play", items, 0)? {
            Some(chosen) => options::run(self, &GAMES[chosen]),
            None => Ok(()),
        }
    }
}
