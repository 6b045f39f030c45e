//! What every menu of the launcher does: offer items, ask for a value, and start a game.

use std::ffi::OsString;

use gamekit::{Host, Item, Program, Prompt, Refusal, Scene, Stop, Title, title};

const TITLE: Title = title!("Guesswork");

pub(crate) struct Guide<'a> {
    pub(crate) host: &'a mut Host,
    /// The launcher's own flags, which every game takes too.
    pub(crate) flags: &'a [OsString],
}

impl Guide<'_> {
    pub(crate) fn choose(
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
                let Some(value) = self.ask(game.title.text, question)? else { return Ok(false) };
                flags.extend((!value.is_empty()).then(|| format!("{flag}={value}")));
            }
            if flags.len() == before {
                return Ok(false);
            }
        }
    }

    /// Asks for a value; `None` if the player went back. A path may start with a slash, so `/quit`
    /// and `/help` are the only commands.
    pub(crate) fn ask(&mut self, heading: &str, question: &str) -> Result<Option<String>, Stop> {
        let prompt = Prompt::optional(question);
        loop {
            let scene = Scene::new(heading, &|_| Vec::new());
            let Some(answer) = self.host.console().ask_or_go_back(&scene, &prompt)? else {
                return Ok(None);
            };
            match answer.to_lowercase().as_str() {
                "/quit" => return Err(Stop::Left),
                "/help" => {
                    self.host.console().say("Type your answer, or press Enter alone to skip.")
                }
                _ => return Ok(Some(answer)),
            }
        }
    }
}
