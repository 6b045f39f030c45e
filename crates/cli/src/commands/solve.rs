//! The commands beside the game itself, and `solve`, which is one of them.

use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use clap::{ArgMatches, Subcommand};
use gamekit::{Game, Outcome, Refusal, Session, Stop, World};
use lexicon::Word;

use crate::board::Board;
use crate::check::{self, Check, note};
use crate::options::Flags;
use crate::homework::Teaching;
use crate::lessons::{Study, Upkeep};
use crate::library::Library;
use crate::secret::parse_word;
use crate::source::Source;

/// No word is nearly this long, in bytes, so the rest of such a line is not kept.
const LONGEST_LINE: u64 = 4096;

#[derive(Subcommand)]
pub(crate) enum Tool {
    /// Learn words by typing them from memory; with no list, all that is due
    Study(Study),
    #[command(flatten)]
    Upkeep(Upkeep),
    #[command(flatten)]
    Teaching(Teaching),
    /// List the built-in packs
    Packs,
    /// Show how a word list or a --pack is read, as `word<TAB>clue` lines
    Check(Check),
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

impl Tool {
    /// Gives the command's game, or does its work and gives [`Stop::Left`].
    pub(crate) fn run(
        self,
        flags: &Flags,
        matches: &ArgMatches,
        session: &mut Session,
    ) -> Result<Box<dyn Game>, Stop> {
        let world = session.world();
        let done = match self {
            Self::Study(_) => Ok(()),
            Self::Upkeep(upkeep) => upkeep.run(matches, session),
            Self::Teaching(teaching) => teaching.run(flags, session),
            Self::Packs => check::packs(),
            Self::Check(check) => check.run(flags, world),
            Self::Solve { word, dictionary } => solve(&word, dictionary.as_deref(), flags, world),
            Self::Credits => {
                Ok(io::stdout().write_all(guesswork_assets::DICTIONARY_NOTICE.as_bytes())?)
            }
        };
        done.and(Err(Stop::Left))
    }
}

fn solve(
    words: &[String],
    dictionary: Option<&Path>,
    flags: &Flags,
    world: &World,
) -> Result<(), Stop> {
    let wrong =
        |text: &String, Refusal(cause)| Stop::Usage(format!("invalid word '{text}'. {cause}"));
    let words = words
        .iter()
        .map(|text| parse_word(text).map_err(|why| wrong(text, why)))
        .collect::<Result<Vec<_>, _>>()?;
    let library = match dictionary {
        Some(path) => Library::of(vec![Source::file(path, flags, world)?], flags),
        None => Library::open(flags, world)?,
    };
    library.warnings().try_for_each(|warning| note(&warning))?;
    let alphabet = library.alphabet(&library.language)?;
    let solver = library.solver(&alphabet);
    let play = |text: &String| {
        let mut board = Board::new(Word::new(text, &alphabet), flags.lives);
        solver.borrow_mut().play_out(&mut board);
        let result = if board.outcome() == Outcome::Won { "won" } else { "lost" };
        writeln!(
            io::stdout(),
            "{text}\t{result}\t{}",
            board.tried().map(ToString::to_string).collect::<String>()
        )
    };
    if !words.is_empty() {
        return Ok(words.iter().try_for_each(play)?);
    }
    let mut input = io::stdin().lock();
    for number in 1_u64.. {
        let mut line = Vec::new();
        match input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 {
            0 => break,
            LONGEST_LINE if !line.ends_with(b"\n") => drop(input.skip_until(b'\n')?),
            _ => {}
        }
        match str::from_utf8(&line).map_err(|_| "It is not UTF-8 text.".into()).and_then(parse_word)
        {
            Ok(word) => play(&word)?,
            Err(_) if line.trim_ascii().is_empty() => {}
            Err(Refusal(cause)) => note(&format!("Skipped line {number}. {cause}"))?,
        }
    }
    Ok(())
}
