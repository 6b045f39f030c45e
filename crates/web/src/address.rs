//! Checks the settings of an address, and makes typed requests of them.

use app::lessons::Progress;
use app::lists::kept;
use app::options::{LIST, OWN_LIST};
use app::{Error, Request, STUDY};
use gamekit::{Choice, Engine, Offer, Pick, Program, Setting, World};
use serde::{Deserialize, Serialize};
use study::Overview;
use text::t;
use ts_rs::TS;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct WhoPlays {
    player: Option<String>,
    #[serde(default)]
    no_save: bool,
}

/// Starts a game. The page's settings name the player, so no game needs to ask.
pub(crate) fn start(game: &str, settings: &[Setting], world: &World) -> Result<Engine, Error> {
    let game = app::games::named(game)?;
    let start = || {
        let options = game.read_options(settings)?;
        let WhoPlays { player, no_save } = options.get()?;
        game.start(&options, &world.clone().named().overridden(player.as_deref(), no_save)?)
    };
    start().map_err(Error::Engine)
}

/// Refuses settings with which a game would not start. Nothing is at stake before a first move.
#[derive(Deserialize, TS)]
pub(crate) struct CheckAddress {
    game: String,
    settings: Vec<Setting>,
}

impl Request for CheckAddress {
    type Answer = ();

    fn run(self, world: &World) -> Result<(), Error> {
        start(&self.game, &self.settings, world)?;
        // The game gives these itself, when it starts.
        world.take_warnings();
        Ok(())
    }
}

/// How the player's words stand, in all lists or in those that the settings choose.
#[derive(Deserialize, TS)]
pub(crate) struct ProgressAt {
    settings: Vec<Setting>,
}

impl Request for ProgressAt {
    type Answer = Overview;

    fn run(self, world: &World) -> Result<Overview, Error> {
        let words = STUDY.read_options(&self.settings).and_then(|options| options.get());
        Progress(words.map_err(Error::Engine)?).run(world)
    }
}

/// What can be chosen for a game, once some settings have been.
#[derive(Deserialize, TS)]
pub(crate) struct GameChoices {
    game: String,
    settings: Vec<Setting>,
}

/// A choice as a part of a form.
#[derive(Serialize, TS)]
pub(crate) struct Control {
    #[serde(flatten)]
    choice: Choice,
    /// What holds while a field is empty.
    default: Option<&'static str>,
}

impl Request for GameChoices {
    type Answer = Vec<Control>;

    fn run(self, world: &World) -> Result<Self::Answer, Error> {
        let game = app::games::named(&self.game)?;
        let mut choices = game.choices(&self.settings, world);
        // With packs, a language could only be refused or be theirs already.
        let has = |options: &[&str]| self.settings.iter().any(|it| options.contains(&&*it.option));
        let is_language = |it: &Choice| matches!(it.offer, Offer::Typed { option: "lang", .. });
        choices.retain(|it| !is_language(it) || has(&["lang", LIST.name, "two-player"]));
        // What follows from a list stands right under it.
        let sets = |choice: &Choice, options: &[&str]| {
            choice.options().iter().any(|it| options.contains(it))
        };
        let further: Vec<_> = choices.extract_if(.., |it| sets(it, &["section", "flip"])).collect();
        let place = choices.iter().position(|it| sets(it, &[OWN_LIST.name])).map_or(0, |at| at + 1);
        choices.splice(place..place, further);
        let mut controls: Vec<_> = choices.into_iter().map(|it| control(game, it, world)).collect();
        controls.retain(|it| !matches!(&it.choice.offer, Offer::AnyOf(picks) if picks.len() < 2));
        Ok(controls)
    }
}

fn control(game: &Program, choice: Choice, world: &World) -> Control {
    match choice.offer {
        // A page has no files but the lists that it keeps.
        Offer::Typed { option, .. } if option == OWN_LIST.name => {
            let pick = |list: kept::KeptList| {
                let setting = Setting::new(LIST.name, &list.id().to_string());
                Pick::new(list.name, String::new(), setting)
            };
            let (none, picks) = (Pick::usual(t!(app_none), String::new()), kept::all(world));
            Control {
                choice: Choice::any_of(choice.label, none, picks.into_iter().map(pick)),
                default: None,
            }
        }
        Offer::Typed { option, .. } => Control { choice, default: game.default_of(option) },
        _ => Control { choice, default: None },
    }
}
