//! Talking to the player, on a screen or in plain lines.

mod editor;
mod frame;
#[cfg(unix)]
mod keys;
mod menu;
mod plain;
mod screen;
mod sound;
mod title;
#[cfg_attr(unix, path = "tty_unix.rs")]
#[cfg_attr(not(unix), path = "tty_windows.rs")]
mod tty;

use std::io::{self, IsTerminal};
use std::panic;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

pub use menu::Item;
use plain::Plain;
use screen::Screen;
pub use sound::Cue;
use sound::Speaker;
pub use title::Title;

use crate::flags::variable;
use crate::stop::complain;
use crate::{HostFlags, Line, Look, Refusal, Stop, Tone};

/// The longest line of input, in bytes. A longer one is refused without being kept.
const LONGEST_LINE: usize = 4096;

type Will = Option<Box<dyn FnOnce() + Send>>;

/// Work to be done if a signal ends the process.
static LAST_WILL: Mutex<Will> = Mutex::new(None);

/// A signal waits for this guard, so work done under it is never cut short or done twice.
pub(crate) fn last_will() -> MutexGuard<'static, Will> {
    LAST_WILL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, panics and signals give the terminal back.
fn guard_terminal() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            tty::restore();
            report(info);
        }));
        tty::watch_signals();
    });
}

/// What surrounds a question: a heading, and the state in whichever look is in use.
pub struct Scene<'a> {
    heading: String,
    show: &'a dyn Fn(Look) -> Vec<Line>,
}

impl<'a> Scene<'a> {
    /// `show` is called again whenever the window changes size.
    pub fn new(heading: impl Into<String>, show: &'a dyn Fn(Look) -> Vec<Line>) -> Self {
        Self { heading: heading.into(), show }
    }
}

/// A question, and how its answer is typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    label: String,
    typing: Typing,
    keys: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Typing {
    Line,
    Key,
    Unseen,
    Watching,
}

impl Prompt {
    /// A line, ended by Enter.
    pub fn line(label: impl Into<String>) -> Self {
        Self { label: label.into(), typing: Typing::Line, keys: "/help  /quit" }
    }

    /// On a screen, one key that plays at once; `?` is `/hint` and `/` opens a command.
    pub fn key(label: impl Into<String>) -> Self {
        Self { typing: Typing::Key, ..Self::line(label) }
    }

    /// A line that is not shown as it is typed.
    pub fn unseen(label: impl Into<String>) -> Self {
        Self { typing: Typing::Unseen, ..Self::line(label) }
    }

    /// No question: the player watches, and an empty answer comes by itself.
    pub fn watching() -> Self {
        Self { typing: Typing::Watching, keys: "Space faster  Ctrl-D quit", ..Self::line("") }
    }

    /// Sets the reminders at the foot of a screen: parted by two spaces, the most useful first.
    #[must_use]
    pub fn with_keys(self, keys: &'static str) -> Self {
        Self { keys, ..self }
    }
}

/// The one reader of input and writer of output, for menus and games alike.
pub struct Console {
    /// `None` in plain mode.
    screen: Option<Screen>,
    plain: Plain,
    /// What has been said since the last answer.
    messages: Vec<Line>,
    speaker: Option<Speaker>,
}

impl Console {
    pub(crate) fn new(flags: &HostFlags) -> Self {
        let capable = variable("TERM").is_none_or(|term| term != "dumb") && !flags.plain;
        let terminals =
            io::stdin().is_terminal() && io::stdout().is_terminal() && io::stderr().is_terminal();
        let on_screen = capable && terminals && tty::understands_escapes();
        let colour = flags.colour(on_screen);
        let screen = on_screen.then(|| Screen::new(colour));
        Self { screen, plain: Plain { colour }, messages: Vec::new(), speaker: None }
    }

    /// How things are shown here, and in how much room.
    pub(crate) fn look(&self) -> Look {
        self.screen.as_ref().map_or(Look::Plain, |_| Look::Screen(frame::room()))
    }

    /// Sets the banner.
    pub fn set_title(&mut self, title: Title) {
        self.screen.iter_mut().for_each(|screen| screen.frame.title = title);
    }

    pub(crate) fn set_player(&mut self, name: &str) {
        self.screen.iter_mut().for_each(|screen| screen.frame.player = name.to_owned());
    }

    /// Whether sound is on.
    pub fn has_sound(&self) -> bool {
        self.speaker.is_some()
    }

    pub(crate) fn set_sound(&mut self, on: bool) {
        self.speaker = on.then(Speaker::default);
    }

    /// Plays a sound, if sound is on, without waiting for it.
    pub fn sound(&mut self, cue: Cue) {
        self.speaker.iter_mut().for_each(|speaker| speaker.play(cue));
    }

    /// Says a line. It appears with the next question, page or menu, or on closing.
    pub fn say(&mut self, line: impl Into<Line>) {
        self.messages.push(line.into());
    }

    /// Says what a screen shows by its layout, and so only plain mode needs.
    pub(crate) fn narrate(&mut self, line: Line) {
        if self.screen.is_none() {
            self.say(line);
        }
    }

    /// Says why input was not accepted.
    pub fn refuse(&mut self, Refusal(cause): Refusal) {
        self.sound(Cue::Refusal);
        self.say(Tone::Refusal.line(cause));
    }

    pub(crate) fn warn(&mut self, message: &str) {
        match self.screen {
            Some(_) => self.say(Tone::Tip.line(message)),
            None => complain(message),
        }
    }

    /// Takes stale messages off a screen. Plain mode is a transcript, and keeps them.
    pub(crate) fn clear_messages(&mut self) {
        if self.screen.is_some() {
            self.messages.clear();
        }
    }

    /// Asks for a line, and returns it trimmed. What is too long or not text is refused here.
    pub fn ask(&mut self, scene: &Scene, prompt: &Prompt) -> Result<String, Stop> {
        guard_terminal();
        loop {
            let mut messages = std::mem::take(&mut self.messages);
            let line = match &mut self.screen {
                Some(screen) => screen.ask(scene, &messages, prompt)?,
                None => {
                    messages.extend((scene.show)(Look::Plain));
                    self.plain.ask(&messages, prompt)?
                }
            };
            if line.len() > LONGEST_LINE {
                self.refuse("That line is too long to be an answer.".into());
            } else if line.contains(char::REPLACEMENT_CHARACTER) {
                self.refuse("That is not UTF-8 text, so I cannot read it.".into());
            } else {
                return Ok(line.trim_start_matches('\u{feff}').trim().to_owned());
            }
        }
    }

    /// Shows a longer text: on a screen, as a page to scroll and close.
    pub(crate) fn page(
        &mut self,
        heading: &str,
        show: &dyn Fn(Look) -> Vec<Line>,
    ) -> Result<(), Stop> {
        guard_terminal();
        match &mut self.screen {
            Some(screen) => screen.page(heading, &self.messages, show)?,
            None => self.messages.extend(show(Look::Plain)),
        }
        Ok(())
    }

    /// Offers `items`, with the cursor on `start`. `None` means that the player backed out.
    pub fn menu(
        &mut self,
        heading: &str,
        items: &[Item],
        start: usize,
    ) -> Result<Option<usize>, Stop> {
        if let Some(screen) = &mut self.screen {
            guard_terminal();
            let messages = std::mem::take(&mut self.messages);
            return menu::on_screen(screen, heading, &messages, items, start);
        }
        menu::in_plain(self, heading, items)
    }

    /// Gives the terminal back, and prints what is still unsaid where it will stay in view.
    pub(crate) fn close(&mut self) -> Result<(), Stop> {
        tty::restore();
        let mut messages = std::mem::take(&mut self.messages);
        if let Look::Screen(room) = self.look() {
            messages = crate::text::wrap_all(&messages, room.width);
        }
        self.plain.write(&messages, "")
    }
}
