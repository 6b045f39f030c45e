//! The main menu and the settings.

use app::GAMES;
use gamekit::{Cue, Setting, Tone};
use terminal::{Exit, Host, Item};
use text::{LOCALES, t};

use super::{Menus, options, study, today};

pub(crate) fn run(host: &mut Host, common: &[Setting]) -> Result<(), Exit> {
    if host.is_on_screen() {
        host.stop_asking_names();
    }
    match (Menus { host, common }).main_menu() {
        Ok(()) | Err(Exit::Quit) => {}
        Err(other) => return Err(other),
    }
    host.console().say(Tone::Accent.line(t!(menu_thanks)));
    Ok(())
}

impl Menus<'_> {
    fn main_menu(&mut self) -> Result<(), Exit> {
        let mut cursor = 0;
        loop {
            let games = GAMES.iter().map(|game| Item::new(game.title.text(), game.about()));
            let others = [
                study::entry(self),
                Item::new(t!(menu_today), t!(menu_today_about)),
                Item::new(t!(terminal_statistics), t!(menu_statistics_about)),
                Item::new(self.with_globe(t!(menu_settings)), t!(menu_settings_about)),
                Item::new(t!(menu_more), t!(menu_more_about)),
                Item::new(t!(menu_quit), ""),
            ];
            let items: Vec<_> = games.chain(others).collect();
            let glance = today::glance(&app::games::today(self.host.world()), self.host);
            glance.into_iter().for_each(|line| self.host.console().footnote(line));
            let Some(chosen) = self.choose(&t!(menu_main), &items, cursor)? else { return Ok(()) };
            cursor = chosen;
            match chosen.checked_sub(GAMES.len()) {
                None => drop(self.play(&GAMES[chosen], Vec::new())?),
                Some(0) => study::run(self)?,
                Some(1) => today::run(self)?,
                Some(2) => self.host.browse_stats(GAMES)?,
                Some(3) => self.settings()?,
                Some(4) => self.more_ways()?,
                Some(_) => return Ok(()),
            }
        }
    }

    fn settings(&mut self) -> Result<(), Exit> {
        let mut cursor = 0;
        loop {
            let sound = self.host.console().has_sound();
            let items = [
                Item::new(t!(menu_player), "").with_value(self.host.player()),
                Item::new(t!(menu_sound), "").with_value(t!(menu_sound_state, on = sound)),
                Item::new(t!(menu_rename), t!(menu_rename_about)),
                Item::new(self.with_globe(t!(menu_language)), "").with_value(text::locale().name),
            ];
            let Some(chosen) = self.submenu(&t!(menu_settings), items, cursor)? else {
                return Ok(());
            };
            cursor = chosen;
            if chosen == 3 {
                self.language()?;
                continue;
            }
            if chosen == 1 {
                self.host.save_sound(!sound);
                self.host.console().sound(Cue::Hit);
                continue;
            }
            let question = if chosen == 0 { t!(menu_who) } else { t!(menu_rename_question) };
            let name = self.ask(&t!(menu_settings), &question)?.filter(|name| !name.is_empty());
            let change = if chosen == 0 { Host::save_player } else { Host::rename_player };
            if let Some(Err(refusal)) = name.map(|name| change(self.host, &name)) {
                self.host.console().refuse(refusal);
            }
        }
    }

    /// It shows the way to one who cannot read the menu.
    fn with_globe(&self, label: String) -> String {
        if self.host.is_on_screen() { label + " 🌐" } else { label }
    }

    fn language(&mut self) -> Result<(), Exit> {
        let items = LOCALES.iter().map(|locale| Item::new(locale.name, ""));
        let present = LOCALES.iter().position(|it| it.tag == text::locale().tag).unwrap_or(0);
        if let Some(chosen) = self.submenu(&t!(menu_language), items, present)? {
            self.host.save_locale(LOCALES[chosen].tag);
        }
        Ok(())
    }

    fn more_ways(&mut self) -> Result<(), Exit> {
        let world = self.host.world().clone();
        let items = GAMES.iter().map(|game| {
            let labels = game.choices(&[], &world).into_iter().map(|choice| choice.label);
            Item::new(game.title.text(), text::list(labels.take(6)))
        });
        self.host.console().say(t!(menu_more_advice));
        match self.submenu(&t!(menu_more), items, 0)? {
            Some(chosen) => options::run(self, &GAMES[chosen]),
            None => Ok(()),
        }
    }
}
