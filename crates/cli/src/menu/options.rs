//! A game's choices as a menu, and what was chosen as its settings.

use app::options::OWN_LIST;
use gamekit::{Choice, Offer, Pick, Program, Setting};
use terminal::{Exit, Item};
use text::t;

use super::{Menus, own_list};

/// A choice, and what it stands at.
struct Row {
    choice: Choice,
    settings: Vec<Setting>,
    /// What the menu shows of a value that was typed.
    typed: Option<String>,
}

pub(super) fn run(menus: &mut Menus, game: &Program) -> Result<(), Exit> {
    let mut rows = offered(game, Vec::new(), menus);
    loop {
        let shown =
            rows.iter().map(|row| Item::new(&row.choice.label, "").with_value(row.value(game)));
        let items = [Item::new(t!(menu_play), "")].into_iter().chain(shown);
        let Some(chosen) = menus.submenu(&game.title.text(), items, 0)? else { return Ok(()) };
        let Some(index) = chosen.checked_sub(1) else {
            if menus.play(game, settings_of(&rows))? {
                return Ok(());
            }
            continue;
        };
        rows[index].change(menus, &game.title.text())?;
        rows = offered(game, rows, menus);
    }
}

/// The rows that go with what has been chosen. Each keeps what it stood at.
fn offered(game: &Program, mut old: Vec<Row>, menus: &Menus) -> Vec<Row> {
    let (settings, mut rows) = (settings_of(&old), Vec::<Row>::new());
    for choice in game.choices(&settings, menus.host.world()) {
        let option = typed_option(&choice);
        let row = match old.iter().position(|row| typed_option(&row.choice) == option) {
            Some(at) if option.is_some() => old.swap_remove(at),
            _ => Row::keeping(choice, &settings),
        };
        // A list that was used before brings its sections with it.
        rows.iter_mut().for_each(|it| it.settings.retain(|own| !row.settings.contains(own)));
        rows.push(row);
    }
    rows
}

fn typed_option(choice: &Choice) -> Option<&'static str> {
    if let Offer::Typed { option, .. } = choice.offer { Some(option) } else { None }
}

fn settings_of(rows: &[Row]) -> Vec<Setting> {
    rows.iter().flat_map(|row| row.settings.clone()).collect()
}

impl Row {
    /// With those of `settings` that the choice offers.
    fn keeping(choice: Choice, settings: &[Setting]) -> Self {
        let mut row = Self { choice, settings: Vec::new(), typed: None };
        let offered = row.picks().iter().filter_map(|pick| pick.setting.clone());
        row.settings = offered.filter(|setting| settings.contains(setting)).collect();
        row
    }

    fn picks(&self) -> &[Pick] {
        match &self.choice.offer {
            Offer::OneOf(picks) | Offer::AnyOf(picks) => picks,
            Offer::Typed { .. } => &[],
        }
    }

    fn has(&self, pick: &Pick) -> bool {
        pick.setting.as_ref().map_or(self.settings.is_empty(), |it| self.settings.contains(it))
    }

    fn value(&self, game: &Program) -> String {
        match (&self.choice.offer, &self.typed) {
            (_, Some(typed)) => typed.clone(),
            (Offer::Typed { option, .. }, None) => {
                game.default_of(option).map_or(t!(menu_not_set), Into::into)
            }
            _ => text::list(
                self.picks().iter().filter(|pick| self.has(pick)).map(|pick| &pick.label),
            ),
        }
    }

    fn change(&mut self, menus: &mut Menus, title: &str) -> Result<(), Exit> {
        if let Offer::Typed { option, question } = &self.choice.offer {
            let answer = match *option == OWN_LIST.name {
                true => own_list::ask(menus, title, question)?,
                false => menus
                    .ask(title, question)?
                    .map(|value| (value.clone(), vec![Setting::new(option, &value)])),
            };
            match answer {
                Some((typed, _)) if typed.is_empty() => {
                    (self.typed, self.settings) = Default::default()
                }
                Some((typed, settings)) => (self.typed, self.settings) = (Some(typed), settings),
                None => {}
            }
            return Ok(());
        }
        let is_multiple = matches!(self.choice.offer, Offer::AnyOf(_));
        // A narrow screen would cut a word short.
        let mark = if menus.host.is_on_screen() { "✓".into() } else { t!(menu_chosen) };
        let items = self.picks().iter().map(|pick| {
            let item = Item::new(&pick.label, &pick.about);
            if is_multiple && self.has(pick) { item.with_value(&mark) } else { item }
        });
        let cursor = self.picks().iter().position(|pick| self.has(pick)).unwrap_or(0);
        let Some(chosen) = menus.submenu(&self.choice.label, items, cursor)? else { return Ok(()) };
        match self.picks()[chosen].setting.clone() {
            Some(setting) if is_multiple && self.settings.contains(&setting) => {
                self.settings.retain(|other| *other != setting);
            }
            Some(setting) if is_multiple => self.settings.push(setting),
            only => self.settings = Vec::from_iter(only),
        }
        Ok(())
    }
}
