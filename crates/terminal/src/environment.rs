//! What environment variables say: the player, language, sound, colour, and for tests the time.

use std::io::{self, IsTerminal};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use gamekit::{Dice, Moment, Stop, World};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use serde::Deserialize;
use text::t;

use crate::folder::Folder;
use crate::{speech, tty};

/// jiff lists every zone before it opens one, which takes as long as all the rest of a start.
static ZONE: LazyLock<TimeZone> = LazyLock::new(|| {
    let file = match env::var_os("TZ") {
        Some(name) => format!("/usr/share/zoneinfo/{}", name.display()),
        None => "/etc/localtime".into(),
    };
    let known = fs::read(file).ok().and_then(|rules| TimeZone::tzif("local", &rules).ok());
    known.unwrap_or_else(TimeZone::system)
});

/// An empty variable counts as unset.
pub(crate) fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

const LOCALE: &str = "GUESSWORK_LOCALE";

/// Speaks the language of the flag, or of the environment, or for a person that of the system. The
/// saved settings outrank only the last, and are read later.
pub(crate) fn choose_locale(flag: Option<&String>) {
    let system = || {
        (io::stdin().is_terminal() && io::stdout().is_terminal())
            .then(|| sys_locale::get_locale().unwrap_or_default())
    };
    if let Some(tag) = flag.cloned().or_else(|| variable(LOCALE)).or_else(system) {
        text::speak(&tag);
    }
}

/// The common options that are about the terminal.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct HostOptions {
    player: Option<String>,
    locale: Option<String>,
    plain: bool,
    color: Colour,
    sound: bool,
    no_save: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Colour {
    #[default]
    Auto,
    Always,
    Never,
}

impl HostOptions {
    /// Settles flags, environment and saved settings, in that order of rank.
    pub(crate) fn world(&self) -> Result<World, Stop> {
        let wrong =
            |cause: jiff::Error| Stop::Usage(t!(terminal_wrong_now, cause = cause.to_string()));
        let fixed = variable("GUESSWORK_NOW").map(|text| text.parse::<Timestamp>().map_err(wrong));
        let fixed = fixed.transpose()?;
        let clock = move || Moment::new(fixed.unwrap_or_else(Timestamp::now), &ZONE);
        let player = self.player.clone().or_else(|| variable("GUESSWORK_PLAYER"));
        let world = World::new(
            Arc::new(Folder::locate()),
            clock,
            Dice::from_entropy(rand::make_rng::<ChaCha8Rng>().random()),
        );
        if let Some(saved) =
            world.locale().filter(|_| self.locale.is_none() && variable(LOCALE).is_none())
        {
            text::speak(saved);
        }
        world
            // Plain mode leaves the speaking to a screen reader.
            .with_voices(if self.is_on_screen() { speech::has_voice } else { |_| false })
            .with_page(variable("GUESSWORK_PAGE").as_deref())
            .overridden(player.as_deref(), self.no_save)
    }

    /// Otherwise it is plain mode.
    pub(crate) fn is_on_screen(&self) -> bool {
        let capable = variable("TERM").is_none_or(|term| term != "dumb") && !self.plain;
        let terminals =
            io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
        capable && terminals && tty::understands_escapes()
    }

    /// `None` leaves the choice to the saved settings.
    pub(crate) fn wants_sound(&self) -> Option<bool> {
        let on = |value: String| !["0", "no", "off", "false"].contains(&&*value.to_lowercase());
        self.sound.then_some(true).or_else(|| variable("GUESSWORK_SOUND").map(on))
    }

    pub(crate) fn colour(&self, usually: bool) -> bool {
        match self.color {
            Colour::Always => true,
            Colour::Never => false,
            Colour::Auto if variable("NO_COLOR").is_some() => false,
            Colour::Auto => usually || variable("CLICOLOR_FORCE").is_some_and(|value| value != "0"),
        }
    }
}
