//! One round that someone passes on: the settings that deal it, their `score`, and all that as a `code`.

mod code;
mod score;

use std::cmp::Ordering;

use score::Score;
use serde::Serialize;
use text::t;
use ts_rs::TS;

use crate::history::LONGEST_PLAYER_NAME;
use crate::{COMMON_OPTIONS, Line, OptionSpec, Options, Report, Setting, Stop, Tone, World, clean};

/// A round that a friend has sent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The name of its game.
    pub game: String,
    /// Empty if the sender has given none.
    sender: String,
    /// `None` for a word of the sender's own.
    score: Option<Score>,
    /// Each is an option's letter, and its value.
    settings: Vec<String>,
}

/// A challenge that is ready to be sent.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Invitation {
    /// A few words to go with it.
    pub greeting: String,
    /// Only the code, where the page's address is not known.
    pub link: String,
}

impl Challenge {
    /// The one in a link, a code, or any text that has one.
    pub fn open(link: &str) -> Result<Self, Stop> {
        let text = code::open(link).map_err(|damage| Stop::Unusable(damage.to_string()))?;
        let mut lines = text.split('\n').map(clean);
        let [game, sender, score] = std::array::from_fn(|_| lines.next().unwrap_or_default());
        let sender = sender.chars().take(LONGEST_PLAYER_NAME).collect();
        Ok(Self { game, sender, score: Score::read(&score), settings: lines.collect() })
    }

    /// Only those of `settings` travel whose option has a letter. Of two, the later does.
    pub(crate) fn new(
        game: &str,
        specs: &[OptionSpec],
        settings: &[Setting],
        report: Option<&Report>,
        sender: Option<&str>,
    ) -> Self {
        let passed_on = |spec: &OptionSpec| {
            let value = &settings.iter().rfind(|setting| setting.option == spec.name)?.value;
            Some(format!("{}{}", spec.challenge_letter?, clean(value)))
        };
        let (game, sender) = (game.into(), sender.unwrap_or_default().into());
        let settings = specs.iter().filter_map(passed_on).collect();
        Self { game, sender, score: report.map(Score::of), settings }
    }

    pub(crate) fn invitation(&self, title: &str, world: &World) -> Invitation {
        let score = self.score.map(Score::write).unwrap_or_default();
        let lines = [&self.game, &self.sender, &score].into_iter().chain(&self.settings);
        let code = code::seal(&Vec::from_iter(lines.map(String::as_str)).join("\n"));
        let link = world.page().map_or_else(|| code.clone(), |page| format!("{page}#{code}"));
        let name = if self.sender.is_empty() { t!(challenge_me) } else { self.sender.clone() };
        let result = self.score.map(|score| score.sentence(&name)).unwrap_or_default();
        Invitation { greeting: text::sentences([t!(challenge_greeting, title), result]), link }
    }

    /// What was `given` beside the link, and the link's own settings.
    pub(crate) fn options(&self, specs: &[OptionSpec], given: &Options) -> Result<Options, Stop> {
        let is_allowed = |name| {
            ["challenge", "coach"].contains(&name)
                || COMMON_OPTIONS.iter().any(|it| it.name == name)
        };
        if let Some(other) = specs.iter().find(|it| given.has(it.name) && !is_allowed(it.name)) {
            return Err(Stop::Usage(t!(option_clash, option = "challenge", other = other.name)));
        }
        let setting = |field: &String| {
            let mut lettered = specs.iter().filter_map(|it| Some((it.challenge_letter?, it.name)));
            lettered
                .find_map(|(letter, name)| Some(Setting::new(name, field.strip_prefix(letter)?)))
        };
        let settings = self.settings.iter().map(setting).collect::<Option<Vec<_>>>();
        let own = settings.and_then(|settings| Options::read(specs, &settings).ok());
        let own = own.filter(|own| own.has("secret"));
        Ok(own.ok_or_else(|| Stop::Unusable(t!(challenge_later_version)))?.with(given))
    }

    fn sender(&self) -> String {
        if self.sender.is_empty() { t!(challenge_friend) } else { self.sender.clone() }
    }

    pub(crate) fn opening(&self) -> Line {
        Tone::Accent.line(t!(challenge_opening, name = self.sender()))
    }

    /// Both results, and who did better.
    pub(crate) fn verdict(&self, report: &Report) -> Vec<Line> {
        let (ours, name) = (Score::of(report), self.sender());
        let own = ours.sentence(&t!(challenge_you));
        let Some(theirs) = self.score else {
            return vec![Tone::Strong.line(text::sentences([t!(challenge_set_by, name), own]))];
        };
        let verdict = match ours.compare(theirs) {
            Ordering::Greater => Tone::Good.line(t!(challenge_you_win)),
            Ordering::Equal => Tone::Accent.line(t!(challenge_draw)),
            Ordering::Less => Tone::Accent.line(t!(challenge_they_win, name)),
        };
        vec![text::sentences([theirs.sentence(&name), own]).into(), verdict]
    }
}
