//! The main menu and the settings.

use app::GAMES;
use gamekit::{Cue, Refusal, Setting, Tone};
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

/// What picking an item does.
type Action = fn(&mut Menus) -> Result<(), Exit>;

impl Menus<'_> {
    fn main_menu(&mut self) -> Result<(), Exit> {
        let mut cursor = 0;
        loop {
            let games = GAMES.iter().map(|game| Item::new(game.title.text(), game.about()));
            let statistics = Item::new(t!(terminal_statistics), t!(menu_statistics_about));
            let settings = Item::new(self.with_globe(t!(menu_settings)), t!(menu_settings_about));
            let others: [(_, Action); _] = [
                (study::entry(self), study::run),
                (Item::new(t!(menu_today), t!(menu_today_about)), today::run),
                (statistics, |menus| menus.host.browse_stats(GAMES)),
                (settings, |menus| menus.settings()),
                (Item::new(t!(menu_more), t!(menu_more_about)), |menus| menus.more_ways()),
                (Item::new(t!(menu_quit), ""), |_| Err(Exit::Quit)),
            ];
            let (others, actions): (Vec<_>, Vec<_>) = others.into_iter().unzip();
            let items: Vec<_> = games.chain(others).collect();
            let glance = today::glance(&app::games::today(self.host.world()), self.host);
            glance.into_iter().for_each(|line| self.host.console().footnote(line));
            let Some(chosen) = self.choose(&t!(menu_main), &items, cursor)? else { return Ok(()) };
            cursor = chosen;
            match GAMES.get(chosen) {
                Some(game) => drop(self.play(game, Vec::new())?),
                None => actions[chosen - GAMES.len()](self)?,
            }
        }
    }

    fn settings(&mut self) -> Result<(), Exit> {
        let mut cursor = 0;
        loop {
            let item = |label, value: &str| Item::new(label, "").with_value(value);
            let sound = t!(menu_sound_state, on = self.host.console().has_sound());
            let entries: [(_, Action); _] = [
                (item(t!(menu_player), &self.host.player()), |menus| {
                    menus.take_name(&t!(menu_who), Host::save_player)
                }),
                (item(t!(menu_sound), &sound), |menus| menus.toggle_sound()),
                (Item::new(t!(menu_rename), t!(menu_rename_about)), |menus| {
                    menus.take_name(&t!(menu_rename_question), Host::rename_player)
                }),
                (item(self.with_globe(t!(menu_language)), text::locale().name), |menus| {
                    menus.language()
                }),
            ];
            let (items, actions): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
            let Some(chosen) = self.submenu(&t!(menu_settings), items, cursor)? else {
                return Ok(());
            };
            cursor = chosen;
            actions[chosen](self)?;
        }
    }

    fn take_name(
        &mut self,
        question: &str,
        save: fn(&mut Host, &str) -> Result<(), Refusal>,
    ) -> Result<(), Exit> {
        let name = self.ask(&t!(menu_settings), question)?.filter(|name| !name.is_empty());
        if let Some(Err(refusal)) = name.map(|name| save(self.host, &name)) {
            self.host.console().refuse(refusal);
        }
        Ok(())
    }

    fn toggle_sound(&mut self) -> Result<(), Exit> {
        let was_on = self.host.console().has_sound();
        self.host.save_sound(!was_on);
        self.host.console().sound(Cue::Hit);
        Ok(())
    }

    /// A globe leads one who cannot read the menu to its languages.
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
