//! Talking to the player, on a screen or in plain lines.

use std::panic;
use std::sync::Once;
use std::time::Instant;

use gamekit::{
    Cue, Event, Invitation, Line, Look, Prompt, Question, Refusal, Title, Tone, View, readable,
};
use text::t;

use crate::exit::complain;
use crate::menu::Menu;
use crate::plain::Plain;
use crate::screen::Screen;
use crate::sound::Speaker;
use crate::speech::Narrator;
use crate::{Exit, HostOptions, Item, frame, item, tty};

/// From now on, panics and signals give the terminal back.
fn guard_terminal() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            tty::restore();
            report(info);
        }));
        tty::guard();
    });
}

/// The one reader of input and writer of output, for menus and games alike.
pub struct Console {
    /// `None` in plain mode.
    screen: Option<Screen>,
    plain: Plain,
    /// What has been said since the last answer.
    messages: Vec<Line>,
    footnotes: Vec<Line>,
    /// A screen has wrapped these, so they are printed whole on closing.
    links: Vec<Line>,
    speaker: Option<Speaker>,
    narrator: Narrator,
}

impl Console {
    pub(crate) fn new(flags: &HostOptions) -> Self {
        tty::survive_size_limits();
        let on_screen = flags.is_on_screen();
        let colour = flags.colour(on_screen);
        let screen = on_screen.then(|| Screen::new(colour));
        Self {
            screen,
            plain: Plain { colour },
            messages: Vec::new(),
            footnotes: Vec::new(),
            links: Vec::new(),
            speaker: None,
            narrator: Narrator::default(),
        }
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

    /// Puts a line under the items of the next menu, if there is room. Plain mode says it.
    pub fn footnote(&mut self, line: impl Into<Line>) {
        match self.screen {
            Some(_) => self.footnotes.push(line.into()),
            None => self.say(line),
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

    /// Asks for a line, and returns it trimmed. What is too long or not text is refused here.
    pub fn ask(&mut self, heading: &str, prompt: &Prompt) -> Result<String, Exit> {
        self.ask_or_go_back(heading, prompt)?.ok_or(Exit::Quit)
    }

    /// As [`Self::ask`], but Esc gives `None` and does not leave.
    pub fn ask_or_go_back(
        &mut self,
        heading: &str,
        prompt: &Prompt,
    ) -> Result<Option<String>, Exit> {
        let question = Question::new(heading, View::default(), prompt.clone());
        while let Some(line) = self.wait_for_line(&question)? {
            match readable(&line) {
                Ok(line) => return Ok(Some(line.to_owned())),
                Err(refusal) => self.refuse(refusal),
            }
        }
        Ok(None)
    }

    /// Opens `text` in the player's own editor, and gives it as it was when that closed.
    pub fn edit(&mut self, text: &str) -> Result<String, Refusal> {
        tty::restore();
        let edit = || dialoguer::Editor::default().require_save(false).edit(text);
        tty::unguarded(edit).map(Option::unwrap_or_default).map_err(
            |dialoguer::Error::IO(cause)| {
                t!(terminal_editor_failed, cause = cause.to_string()).into()
            },
        )
    }

    /// Shows a longer text: on a screen, as a page to scroll and close.
    pub(crate) fn page(&mut self, heading: &str, view: &View) -> Result<(), Exit> {
        match &mut self.screen {
            Some(screen) => {
                guard_terminal();
                screen.page(heading, &self.messages, view)?;
            }
            None => self.messages.extend(view.draw(Look::Plain)),
        }
        Ok(())
    }

    /// Offers `items`, with the cursor on `start`. `None` means that the player backed out.
    pub fn menu(
        &mut self,
        heading: &str,
        items: &[Item],
        start: usize,
    ) -> Result<Option<usize>, Exit> {
        if let Some(screen) = &mut self.screen {
            guard_terminal();
            let [messages, footnotes] =
                &[&mut self.messages, &mut self.footnotes].map(std::mem::take);
            return Menu { heading, messages, items, footnotes, cursor: start }.offer(screen);
        }
        self.menu_in_plain(heading, items)
    }

    fn menu_in_plain(&mut self, heading: &str, items: &[Item]) -> Result<Option<usize>, Exit> {
        let list = item::numbered(heading, items);
        self.messages.extend(list.clone());
        loop {
            let prompt = Prompt::line(t!(terminal_menu_prompt));
            let answer = self.ask(heading, &prompt)?;
            match (answer.to_lowercase().as_str(), item::find(items, &answer)) {
                ("/quit", _) => return Err(Exit::Quit),
                ("/help", _) => self.messages.extend(list.clone()),
                (_, Some(index)) => return Ok(Some(index)),
                (typed, None) if typed == "back" || typed == t!(menu_back).to_lowercase() => {
                    return Ok(None);
                }
                _ => self.refuse(t!(terminal_not_on_menu, count = items.len()).into()),
            }
        }
    }

    /// Gives the terminal back, and prints what is still unsaid where it will stay in view.
    pub(crate) fn close(&mut self) -> Result<(), Exit> {
        tty::restore();
        let mut messages = std::mem::take(&mut self.messages);
        if let Look::Screen(room) = self.look() {
            messages = frame::wrap_all(&messages, room.width);
        }
        messages.append(&mut self.links);
        self.plain.write(&messages, "")
    }

    fn invite(&mut self, Invitation { greeting, link }: Invitation) {
        self.say(greeting);
        self.say(&link);
        if !link.contains("://") {
            self.say(Tone::Faint.line(t!(challenge_how_to_play)));
        }
        if self.screen.is_some() {
            self.say(Tone::Faint.line(t!(challenge_again_on_leaving)));
            self.links.push(link.into());
        }
    }

    pub(crate) fn present(&mut self, event: Event) -> Result<(), Exit> {
        let is_plain = self.screen.is_none();
        match event {
            Event::Say(line) => self.say(line),
            Event::Narrate(line) if is_plain => self.say(line),
            Event::Sound(cue) => self.sound(cue),
            Event::Speak { texts, lang } if !is_plain => {
                self.narrator.speak(&texts.join(". "), &lang)
            }
            Event::Warn(message) => self.warn(&message),
            Event::Page { heading, view } => self.page(&heading, &view)?,
            Event::Share(card) => {
                self.say("");
                self.messages.extend(card.draw(self.look()));
                self.say("");
            }
            Event::Invite(invitation) => self.invite(invitation),
            // Plain mode is a transcript, and keeps all that was said.
            Event::Clear if !is_plain => self.messages.clear(),
            Event::Player(name) => self.set_player(&name),
            Event::Finished { secret, .. } => {
                self.screen.iter_mut().for_each(|it| it.overrun.end_round(&secret, Instant::now()));
            }
            Event::Narrate(_) | Event::Clear | Event::Speak { .. } => {}
        }
        Ok(())
    }

    /// `None` means that the player wants to go back.
    pub(crate) fn wait_for_line(&mut self, question: &Question) -> Result<Option<String>, Exit> {
        guard_terminal();
        let mut messages = std::mem::take(&mut self.messages);
        match &mut self.screen {
            Some(screen) => screen.ask(question, &messages),
            None => {
                messages.extend(question.view.draw(Look::Plain));
                self.plain.ask(&messages, &question.prompt).map(Some)
            }
        }
    }
}
