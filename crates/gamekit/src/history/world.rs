//! All that a front end hands in: storage, time and chance, and with them who is playing.

use std::io;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;
use jiff::civil::Date;
use text::t;

use super::names::{Renaming, UNNAMED, is_valid_name, parse_name};
use super::settings::{self, Settings};
use super::{Moment, Storage};
use crate::{Dice, Refusal, Stop};

/// Everything outside the rules. Clones share their storage, clock, dice and warnings.
#[derive(Clone)]
pub struct World {
    storage: Arc<dyn Storage>,
    clock: Arc<dyn Fn() -> Moment + Send + Sync + RefUnwindSafe>,
    shared: Arc<Mutex<Shared>>,
    has_voice: fn(&str) -> bool,
    page: Option<String>,
    pub(super) player: String,
    /// Oldest first.
    pub(super) renamings: Vec<Renaming>,
    sound: bool,
    locale: Option<String>,
    /// The player was named by flag or environment.
    pub(crate) is_named: bool,
    is_saving: bool,
}

struct Shared {
    dice: Dice,
    warnings: Vec<String>,
    warnings_taken: usize,
}

impl World {
    /// A world with the saved settings. `clock` gives the local time, and is asked only at need.
    pub fn new(
        storage: Arc<dyn Storage>,
        clock: impl Fn() -> Moment + Send + Sync + RefUnwindSafe + 'static,
        dice: Dice,
    ) -> Self {
        let shared = Shared { dice, warnings: Vec::new(), warnings_taken: 0 };
        let world = Self {
            storage,
            clock: Arc::new(clock),
            shared: Arc::new(Mutex::new(shared)),
            has_voice: |_| false,
            page: None,
            player: UNNAMED.into(),
            renamings: Vec::new(),
            sound: false,
            locale: None,
            is_named: false,
            is_saving: true,
        };
        world.with_saved_settings()
    }

    /// With the settings and the players' names as they are saved now.
    #[must_use]
    pub fn with_saved_settings(mut self) -> Self {
        let ignore = |cause: io::Error| {
            let file = self.storage.describe(settings::FILE);
            self.warn(t!(saved_ignored, file, cause = cause.to_string()));
        };
        let Settings { player, sound, locale, .. } =
            Settings::load(self.storage()).map_err(ignore).unwrap_or_default();
        (self.sound, self.locale, self.renamings) = (sound, locale, self.read_renamings());
        if !self.is_named {
            let saved = player.map(|name| text::clean(&name)).filter(|name| is_valid_name(name));
            let saved = saved.as_deref().unwrap_or(UNNAMED);
            self.player = self.name_today(saved, Timestamp::MAX).into();
        }
        self
    }

    /// Says for which language tags the front end can carry out [`Event::Speak`](crate::Event).
    #[must_use]
    pub fn with_voices(self, has_voice: fn(&str) -> bool) -> Self {
        Self { has_voice, ..self }
    }

    /// Gives the address of a hosted copy of the page. One that would work for nobody else is none.
    #[must_use]
    pub fn with_page(self, address: Option<&str>) -> Self {
        Self { page: address.and_then(crate::web_address), ..self }
    }

    /// The address for challenges and daily cards.
    pub fn page(&self) -> Option<&str> {
        self.page.as_deref()
    }

    /// With what `--player` and `--no-save` say.
    pub fn overridden(mut self, player: Option<&str>, no_save: bool) -> Result<Self, Stop> {
        if let Some(name) = player {
            let wrong = |Refusal(cause)| Stop::Usage(t!(saved_wrong_player, cause));
            (self.player, self.is_named) = (parse_name(name).map_err(wrong)?, true);
        }
        self.is_saving &= !no_save;
        Ok(self)
    }

    /// The same world, in which no game asks who is playing.
    #[must_use]
    pub fn named(self) -> Self {
        Self { is_named: true, ..self }
    }

    /// The files. Write to them through [`Self::save`], which honours `--no-save`.
    pub fn storage(&self) -> &dyn Storage {
        &*self.storage
    }

    /// Whether anything may be written, which `--no-save` forbids.
    pub fn is_saving(&self) -> bool {
        self.is_saving
    }

    /// Does `write`, unless nothing is to be saved. A failure becomes a warning.
    pub fn save(&self, write: impl FnOnce(&dyn Storage) -> io::Result<()>) {
        if let Some(Err(cause)) = self.is_saving.then(|| write(&*self.storage)) {
            self.warn(t!(saved_cannot_save, cause = cause.to_string()));
        }
    }

    /// The local time.
    pub fn now(&self) -> Moment {
        (self.clock)()
    }

    /// The local date.
    pub fn today(&self) -> Date {
        self.now().local.date()
    }

    /// Whether a word of this language can be spoken.
    pub fn has_voice(&self, language_tag: &str) -> bool {
        (self.has_voice)(language_tag)
    }

    /// Dice that nobody can foresee, whatever `--seed` says.
    pub fn fresh_dice(&self) -> Dice {
        self.shared().dice.split()
    }

    /// Who is playing.
    pub fn player(&self) -> &str {
        &self.player
    }

    /// Whether the settings ask for sound.
    pub fn has_sound(&self) -> bool {
        self.sound
    }

    /// Turns sound on or off, now and for later runs.
    pub fn save_sound(&mut self, on: bool) {
        self.sound = on;
        self.save(|storage| Settings::update(storage, |settings| settings.sound = on));
    }

    /// The tag of the language that the settings ask for.
    pub fn locale(&self) -> Option<&str> {
        self.locale.as_deref()
    }

    /// Speaks another language, now and in later runs.
    pub fn save_locale(&mut self, tag: &str) {
        text::speak(tag);
        self.locale = Some(tag.into());
        self.save(|storage| {
            Settings::update(storage, |settings| settings.locale = Some(tag.into()))
        });
    }

    /// Whether the settings ask that words are not read aloud unasked.
    pub fn is_muted(&self) -> bool {
        Settings::load(self.storage()).is_ok_and(|settings| settings.muted)
    }

    /// Changes that.
    pub fn save_muted(&self, is_muted: bool) {
        self.save(|storage| Settings::update(storage, |settings| settings.muted = is_muted));
    }

    /// Mentions trouble that does not stop play: once, however often it recurs.
    pub fn warn(&self, message: String) {
        let warnings = &mut self.shared().warnings;
        warnings.extend(Some(message).filter(|message| !warnings.contains(message)));
    }

    /// The warnings that have not been shown yet.
    pub fn take_warnings(&self) -> Vec<String> {
        let Shared { warnings, warnings_taken, .. } = &mut *self.shared();
        warnings[std::mem::replace(warnings_taken, warnings.len())..].to_vec()
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
