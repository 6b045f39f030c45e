//! The launcher's menus, and what they all do: offer items, ask for a value, and start a game.

mod main_menu;
mod options;
mod own_list;
mod study;
mod today;
mod write;

use gamekit::{Program, Prompt, Refusal, Setting, Stop, Title, title};
pub(crate) use main_menu::run;
use terminal::{Exit, Host, Item};
use text::t;
pub(crate) use today::print as print_today;

const TITLE: Title = title!("Guesswork");

struct Menus<'a> {
    host: &'a mut Host,
    /// The launcher's own settings, which every game takes too.
    common: &'a [Setting],
}

impl Menus<'_> {
    fn choose(
        &mut self,
        heading: &str,
        items: &[Item],
        cursor: usize,
    ) -> Result<Option<usize>, Exit> {
        self.host.console().set_title(TITLE);
        self.host.console().menu(heading, items, cursor)
    }

    /// A menu below the main one, which ends in Back.
    fn submenu(
        &mut self,
        heading: &str,
        items: impl IntoIterator<Item = Item>,
        cursor: usize,
    ) -> Result<Option<usize>, Exit> {
        let items: Vec<_> = items.into_iter().chain([Item::new(t!(menu_back), "")]).collect();
        Ok(self.choose(heading, &items, cursor)?.filter(|&chosen| chosen + 1 < items.len()))
    }

    /// Plays a game, and tells whether it started. If a file is unclear, this asks what settles it.
    fn play(&mut self, game: &Program, settings: Vec<Setting>) -> Result<bool, Exit> {
        let mut settings = [self.common, &settings].concat();
        loop {
            let options = game.read_options(&settings).map_err(Exit::from);
            let stop = match options.and_then(|options| self.host.play(game, &options)) {
                Err(Exit::Failed(stop)) => stop,
                result => return result.map(|()| true),
            };
            let cause = stop.to_string();
            self.explain(&cause);
            let Stop::Unclear { questions, .. } = stop else { return Ok(false) };
            let before = settings.len();
            for (number, (option, question)) in questions.into_iter().enumerate() {
                // A screen has been cleared of the columns that the next question is about too.
                if number > 0 && self.host.is_on_screen() {
                    self.explain(&cause);
                }
                match self.ask(&game.title.text(), &question)?.as_deref() {
                    None => return Ok(false),
                    Some("") => {}
                    Some(answer) => settings.push(Setting::new(option, as_flag(option, answer))),
                }
            }
            if settings.len() == before {
                return Ok(false);
            }
        }
    }

    /// Says why a game did not start, on as many lines as `cause` has.
    fn explain(&mut self, cause: &str) {
        let (console, mut lines) = (self.host.console(), cause.lines());
        console.refuse(Refusal(lines.next().unwrap_or_default().into()));
        lines.for_each(|line| console.say(line));
    }

    /// Asks for a value; `None` if the player went back. A path may start with a slash, so `/quit`
    /// and `/help` are the only commands.
    fn ask(&mut self, heading: &str, question: &str) -> Result<Option<String>, Exit> {
        let prompt = Prompt::optional(question);
        while let Some(answer) = self.host.console().ask_or_go_back(heading, &prompt)? {
            match answer.to_lowercase().as_str() {
                "/quit" => return Err(Exit::Quit),
                "/help" => self.host.console().say(t!(menu_answer_help)),
                _ => return Ok(Some(answer)),
            }
        }
        Ok(None)
    }
}

/// Where a flag takes an English word, a question in any language takes a zero as well.
fn as_flag<'a>(option: &str, answer: &'a str) -> &'a str {
    match (option, answer) {
        ("clue-column" | "separator", "0") => "none",
        ("sheet", "0") => "all",
        _ => answer,
    }
}
