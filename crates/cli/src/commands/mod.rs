//! Hangman's commands. Each makes a request of `app`, and prints the answer.

mod homework;
mod lists;
mod solve;
mod study;

use std::io::{self, Write};
use std::path::PathBuf;

use app::hangman::MakeChallenge;
use app::options::{ASKING_OPTIONS, LESSON_OPTIONS};
use app::{HANGMAN, STUDY};
use clap::{ArgMatches, Subcommand};
use gamekit::{OptionSpec, Options, Setting, Stop, clean};
use terminal::{Exit, Host, flags};
use text::t;

use self::homework::{HandoutFlags, HomeworkFlags, ReportFlags, paper_kind};
use crate::ask;

#[derive(Subcommand)]
pub(crate) enum Task {
    /// Learn words by typing them from memory; with no list, all that is due
    #[command(args = own_flags(&[ASKING_OPTIONS, LESSON_OPTIONS]), args_override_self = true)]
    Study {},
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
    /// Set a list as homework: print a link that holds all of it
    #[command(args = own_flags(&[ASKING_OPTIONS]))]
    Homework(HomeworkFlags),
    /// Find result codes in any files, and show the class by pupil and by word
    Report(ReportFlags),
    /// Print a list as an HTML page for paper
    Print {
        #[command(flatten)]
        handout: HandoutFlags,
        /// What to make
        #[arg(long = "as", value_name = "KIND", default_value = "test", ignore_case = true)]
        #[arg(value_parser = paper_kind())]
        kind: ::homework::paper::PaperKind,
    },
    /// Print a link that challenges a friend to a word of your own; --lang and --lives travel with it
    Challenge {
        /// The word or phrase
        word: String,
        /// A clue, which is shown from the start
        clue: Option<String>,
        /// The address of the Guesswork page; without one, only the code is printed [env: GUESSWORK_PAGE]
        #[arg(long, value_name = "URL")]
        page: Option<String>,
    },
    /// List the built-in packs
    Packs,
    /// Show how a word list or a --pack is read, as `word<TAB>clue` lines
    Check {
        /// The list
        file: Option<PathBuf>,
        /// Print all that was read, as one JSON object that is itself a list
        #[arg(long)]
        json: bool,
    },
    /// Let the solver play words, and print `word<TAB>won|lost<TAB>letters`
    Solve {
        /// The words; without any, one a line from standard input
        word: Vec<String>,
        /// The words that the solver knows, in place of the packs and its dictionary
        #[arg(long, value_name = "FILE", conflicts_with = "pack")]
        dictionary: Option<PathBuf>,
    },
    /// Show the credit and licence of the solver's dictionary
    Credits,
}

fn own_flags(groups: &[&[OptionSpec]]) -> Vec<clap::Arg> {
    groups.concat().iter().map(|spec| flags::flag("Options", spec)).collect()
}

impl Task {
    pub(crate) fn run(self, matches: &ArgMatches) -> Result<(), Exit> {
        let mut settings = flags::settings(&HANGMAN.specs(), matches);
        let is_for_rounds = |option: &str| STUDY.specs().iter().all(|spec| spec.name != option);
        if let Some(other) = settings.iter().find(|setting| is_for_rounds(&setting.option)) {
            return Err(Stop::Usage(t!(cli_only_for_hangman, option = other.option)).into());
        }
        let own = matches.subcommand().map_or(matches, |(_, own)| own);
        settings.extend(flags::settings(&[ASKING_OPTIONS, LESSON_OPTIONS].concat(), own));
        let options = STUDY.read_options(&settings)?;
        Host::run(&options, |host| self.run_on(host, &options, settings))
    }

    fn run_on(
        self,
        host: &mut Host,
        options: &Options,
        settings: Vec<Setting>,
    ) -> Result<(), Exit> {
        match self {
            Self::Study {} => host.play(&STUDY, options),
            Self::Progress { json } => study::progress(options.get()?, json, host),
            Self::Forget { word } => study::forget(word.join(" "), options.get()?, host),
            Self::Homework(flags) => homework::set(flags, options, host.world()),
            Self::Report(flags) => homework::report(flags, host),
            Self::Print { handout, kind } => homework::paper(handout, kind, options, host.world()),
            Self::Challenge { word, clue, page } => {
                if page.as_deref().is_some_and(|page| gamekit::web_address(page).is_none()) {
                    return Err(Stop::Usage(t!(challenge_wrong_page)).into());
                }
                let world = host.world().clone().with_page(page.as_deref().or(host.world().page()));
                let request = MakeChallenge { word, clue: clue.unwrap_or_default(), settings };
                print(&(ask(request, &world)?.link + "\n"))
            }
            Self::Packs => lists::packs(),
            Self::Check { file, json } => lists::check(options.get()?, file, json, host.world()),
            Self::Solve { word, dictionary } => {
                solve::solve(&word, dictionary, options, host.world())
            }
            Self::Credits => print(guesswork_assets::DICTIONARY_NOTICE),
        }
    }
}

pub(crate) fn print(text: &str) -> Result<(), Exit> {
    Ok(io::stdout().write_all(text.as_bytes())?)
}

/// Says things on standard error, where they do not mix with what is printed.
fn note(sentences: impl IntoIterator<Item = String>) -> Result<(), Exit> {
    let mut err = io::BufWriter::new(io::stderr().lock());
    sentences.into_iter().try_for_each(|sentence| writeln!(err, "{}", clean(&sentence)))?;
    Ok(err.flush()?)
}
