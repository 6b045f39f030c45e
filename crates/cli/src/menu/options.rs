//! A game's choices as a menu, and what was chosen as its flags.

use gamekit::{Choice, Item, Pick, Program, Stop};

use crate::guide::Guide;
use crate::own_list;

/// A choice, and the flags that it stands for at the moment.
struct Setting {
    choice: Choice,
    flags: Vec<String>,
}

pub(crate) fn run(guide: &mut Guide, game: &Program) -> Result<(), Stop> {
    let mut settings: Vec<_> =
        game.choices().into_iter().map(|choice| Setting { choice, flags: Vec::new() }).collect();
    let fixed = settings.len();
    loop {
        let rows = settings
            .iter()
            .map(|setting| Item::new(setting.choice.label(), "").with_value(setting.value(game)));
        let items = [Item::new("Play", "")].into_iter().chain(rows);
        let Some(chosen) = guide.submenu(game.title.text, items, 0)? else { return Ok(()) };
        let Some(index) = chosen.checked_sub(1) else {
            if guide.play(game, flags_of(&settings))? {
                return Ok(());
            }
            continue;
        };
        settings[index].change(guide, game.title.text)?;
        if index < fixed {
            let before = flags_of(&settings);
            settings.truncate(fixed);
            let chosen = flags_of(&settings).into_iter().map(Into::into);
            let further = game.further_choices(chosen, guide.host.world());
            for choice in further {
                let setting = Setting::keeping(choice, &before);
                // A list that was used before brings its sections with it.
                settings[index].flags.retain(|flag| !setting.flags.contains(flag));
                settings.push(setting);
            }
        }
    }
}

fn flags_of(settings: &[Setting]) -> Vec<String> {
    settings.iter().flat_map(|setting| setting.flags.clone()).collect()
}

impl Setting {
    /// With those of `flags` that the choice still offers.
    fn keeping(choice: Choice, flags: &[String]) -> Self {
        let is_offered = |flag: &&String| match &choice {
            Choice::OneOf(_, picks) | Choice::AnyOf(_, picks) => {
                picks.iter().any(|pick| pick.flag == **flag)
            }
            Choice::Typed { flag: name, .. } => flag.starts_with(&format!("{name}=")),
        };
        Self { flags: flags.iter().filter(is_offered).cloned().collect(), choice }
    }

    fn has(&self, pick: &Pick) -> bool {
        self.flags.contains(&pick.flag) || (self.flags.is_empty() && pick.flag.is_empty())
    }

    fn value(&self, game: &Program) -> String {
        match &self.choice {
            Choice::OneOf(_, picks) | Choice::AnyOf(_, picks) => picks
                .iter()
                .filter(|pick| self.has(pick))
                .map(|pick| pick.label.as_str())
                .collect::<Vec<_>>()
                .join(", "),
            Choice::Typed { flag, .. } => match self.flags.first() {
                Some(given) => given[flag.len() + 1..].into(),
                None => game.default_of(flag).unwrap_or("not set".into()),
            },
        }
    }

    fn change(&mut self, guide: &mut Guide, title: &str) -> Result<(), Stop> {
        let (label, picks) = match &self.choice {
            Choice::OneOf(label, picks) | Choice::AnyOf(label, picks) => (label, picks),
            Choice::Typed { question, flag, .. } => {
                let given = |value: String| (!value.is_empty()).then(|| format!("{flag}={value}"));
                let flags = match *flag {
                    own_list::FLAG => own_list::ask(guide, title, question)?,
                    _ => guide.ask(title, question)?.map(|value| Vec::from_iter(given(value))),
                };
                flags.into_iter().for_each(|flags| self.flags = flags);
                return Ok(());
            }
        };
        let is_multiple = matches!(self.choice, Choice::AnyOf(..));
        let items = picks.iter().map(|pick| {
            let item = Item::new(&pick.label, &pick.about);
            if is_multiple && self.has(pick) { item.with_value("chosen") } else { item }
        });
        let cursor = picks.iter().position(|pick| self.has(pick)).unwrap_or(0);
        let Some(pick) = guide.submenu(label, items, cursor)?.map(|chosen| &picks[chosen]) else {
            return Ok(());
        };
        let is_dropped = is_multiple && self.has(pick);
        self.flags.retain(|flag| is_multiple && !pick.flag.is_empty() && *flag != pick.flag);
        self.flags.extend(Some(pick.flag.clone()).filter(|flag| !flag.is_empty() && !is_dropped));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_choice_stands_for_flags_that_its_game_takes() {
        for game in guesswork_catalog::GAMES {
            for choice in game.choices() {
                let flags: Vec<_> = match choice {
                    Choice::OneOf(_, picks) | Choice::AnyOf(_, picks) => {
                        picks.into_iter().skip(1).map(|pick| pick.flag).collect()
                    }
                    Choice::Typed { flag: "--lang", .. } => vec!["--lang=es".into()],
                    Choice::Typed { flag, .. } => vec![format!("{flag}=3")],
                };
                for flag in flags {
                    assert!(
                        game.command().try_get_matches_from([game.name, &flag]).is_ok(),
                        "{flag}"
                    );
                }
            }
        }
    }
}
