//! The commands `study`, `progress` and `forget`, and Study as a program of its own for menus.

use std::io::{self, BufWriter, Write};

use clap::parser::ValueSource;
use clap::{ArgMatches, Args, FromArgMatches, Subcommand};
use gamekit::{Choice, Game, Pick, Program, Quiz, Session, Stop, Tone, View, World};
use lexicon::packs::Pack;
use study::{Lesson, LessonOptions, Overview, Schedule};

use crate::flags::{Flags, LANGUAGE, OWN_LIST, pack_choice};
use crate::{courses, homework, source};

/// The flags that are for rounds of hangman alone.
const FOR_PLAY: [&str; 8] =
    ["daily", "coach", "evil", "reverse", "secret", "review", "two_player", "clue"];

/// `hangman study` with an entry of its own in a menu. It also has `progress` and `forget`.
pub const STUDY: Program =
    Program::of("study", study::TITLE, "Learn words for good, in minutes a day", open)
        .with_quiz(|matches, session| match Upkeep::from_arg_matches(matches) {
            Ok(_) => Ok(None),
            Err(_) => Study::from_arg_matches(matches)?.open(matches, session).map(Some),
        })
        .with_flags::<StudyFlags>(choices)
        .with_further_choices(source::choices)
        .with_commands::<Upkeep>();

#[derive(Args)]
struct StudyFlags {
    #[command(flatten)]
    study: Study,
    #[command(flatten)]
    words: Flags,
}

#[derive(Args)]
pub(crate) struct Study {
    #[command(flatten)]
    drill: LessonOptions,
    /// The most new words in a day
    #[arg(long, value_name = "N", default_value_t = 20)]
    new: usize,
    /// Do the homework in this link, or in a file that has one
    #[arg(long, value_name = "LINK", conflicts_with_all = ["ask", "test", "strict", "new"])]
    homework: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Upkeep {
    /// Show which words are new, learning and known, the hardest, and the coming week
    Progress {
        /// Print an array of `word`, `state` and `due`, for scripts
        #[arg(long)]
        json: bool,
    },
    /// Take a word out of the schedule
    Forget {
        /// The word or phrase; with --lang, only in that language
        #[arg(required = true)]
        word: Vec<String>,
    },
}

fn open(matches: &ArgMatches, session: &mut Session) -> Result<Box<dyn Game>, Stop> {
    Upkeep::from_arg_matches(matches)?.run(matches, session).and(Err(Stop::Left))
}

impl Study {
    pub(crate) fn open(
        self,
        matches: &ArgMatches,
        session: &mut Session,
    ) -> Result<Box<dyn Quiz>, Stop> {
        let (mut flags, world) = (flags_of(matches)?, session.world());
        if let Some(link) = &self.homework {
            return homework::open(link, flags, session);
        }
        flags.strict_accents |= self.drill.strict;
        let dealer = courses::dealer(&flags);
        if !courses::are_chosen(&flags) {
            let schedule = Schedule::for_session(session);
            let courses = courses::studied(&schedule, world);
            return Ok(Box::new(Lesson::review(schedule, courses, self.drill, dealer, session)));
        }
        let courses = courses::chosen(matches, true, world)?;
        Ok(Box::new(Lesson::daily(courses, self.new, self.drill, dealer, session)))
    }
}

impl Upkeep {
    pub(crate) fn run(self, matches: &ArgMatches, session: &mut Session) -> Result<(), Stop> {
        match self {
            Self::Progress { json: false } => {
                session.print(View::of(overview(matches, session.world())?));
            }
            Self::Progress { json: true } => {
                let (overview, mut out) =
                    (overview(matches, session.world())?, BufWriter::new(io::stdout().lock()));
                serde_json::to_writer_pretty(&mut out, overview.words())
                    .map_err(io::Error::from)?;
                writeln!(out).and_then(|()| out.flush())?;
            }
            Self::Forget { word } => {
                let (word, language) = (word.join(" "), flags_of(matches)?.lang);
                let gone = Schedule::of(session.world()).forget(&word, language.as_ref());
                if gone.is_empty() {
                    session.say(format!("There is no \"{word}\" in your schedule."));
                }
                for term in gone {
                    let clue = Some(term.entry.clue).filter(|clue| !clue.is_empty());
                    let clue = clue.map(|clue| format!(" ({clue})")).unwrap_or_default();
                    let word = Tone::Strong.line(term.entry.word);
                    session.say(word.with(Tone::Plain, format!("{clue} is out of your schedule.")));
                }
            }
        }
        Ok(())
    }
}

/// How the player's words stand, for a menu. `matches` are those of [`STUDY`] or of hangman.
pub fn overview(matches: &ArgMatches, world: &World) -> Result<Overview, Stop> {
    let (is_chosen, schedule) = (courses::are_chosen(&flags_of(matches)?), Schedule::of(world));
    let courses = match is_chosen {
        true => courses::chosen(matches, false, world)?,
        false => courses::studied(&schedule, world),
    };
    Ok(Overview::of(schedule, courses, !is_chosen))
}

/// How many of the player's words are due now. It is quick enough for a first screen.
pub fn words_due(world: &World) -> usize {
    study::word_counts(world).map_or(0, |counts| counts.due)
}

fn flags_of(matches: &ArgMatches) -> Result<Flags, Stop> {
    let flags = Flags::from_arg_matches(matches)?;
    let is_given = |id: &&str| matches.value_source(id) == Some(ValueSource::CommandLine);
    if let Some(id) = FOR_PLAY.into_iter().find(is_given) {
        let flag = id.replace('_', "-");
        return Err(Stop::Usage(format!("--{flag} is for playing hangman, and not for studying")));
    }
    if flags.list.flip && !courses::are_chosen(&flags) {
        return Err(Stop::Usage("--flip needs a list: give --words FILE or --pack NAME".into()));
    }
    Ok(flags)
}

fn choices() -> Vec<Choice> {
    let no_pack = Pick::new("None", "your own list, or else all that is due", "");
    let ways = [
        ["Recall", "from the clue", ""],
        ["Spell", "from the sound, or after a look", "--ask=spell"],
    ];
    let modes = [
        ["Lesson", "what is due, then new words", ""],
        ["Test", "every word once, verdicts at the end", "--test"],
    ];
    let markings = [
        ["Kind", "a missing accent or article gets another try", ""],
        ["Strict", "capitals, accents and articles all count", "--strict"],
    ];
    vec![
        pack_choice(no_pack, Pack::courses().chain(Pack::usual())),
        OWN_LIST,
        LANGUAGE,
        Choice::one_of("Ask", &ways),
        Choice::one_of("Mode", &modes),
        Choice::one_of("Marking", &markings),
        Choice::Typed { label: "New words", question: "How many new words a day?", flag: "--new" },
    ]
}
