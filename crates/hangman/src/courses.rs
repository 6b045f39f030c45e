//! Packs and lists as things to study, each with the flags that open it again.

use std::path::Path;
use std::rc::Rc;

use clap::{ArgMatches, FromArgMatches};
use gamekit::{Program, Refusal, Stop, World};
use study::{Dealer, ListId, ListKind, Schedule, Selection, StudiedList, StudyList};

use crate::flags::Flags;
use crate::library::Library;
use crate::round::Guessing;
use crate::secret::Secret;
use crate::setup::Setup;
use crate::source::{self, Source};

/// Parses the flags of an origin. It is never started.
const READER: Program =
    Program::of("origin", study::TITLE, "", |_, _| Err(Stop::Left)).with_flags::<Flags>(Vec::new);
/// The flags that decide what a file's entries are.
const READING: [&str; 7] =
    ["lang", "separator", "header", "word_column", "clue_column", "encoding", "sheet"];

/// The packs and lists that the flags choose. Lines that were skipped get a warning.
pub(crate) fn chosen(
    matches: &ArgMatches,
    is_studied: bool,
    world: &World,
) -> Result<Vec<StudyList>, Stop> {
    let flags = Flags::from_arg_matches(matches)?;
    let sources = source::chosen(&flags, &flags.words, world)?;
    if sources.is_empty() {
        let cause = "there is no pack for that --lang; give a list with --words FILE";
        return Err(Stop::Usage(cause.into()));
    }
    sources.iter().filter_map(Source::warning).for_each(|warning| world.warn(warning));
    for source in sources.iter().filter(|_| is_studied && flags.chooses_words()) {
        let (name, origin) = (name(source, &flags), origin(source, &flags, matches));
        crate::recent_lists::remember(&name, &origin, &flags.list.section, world);
    }
    Ok(sources.iter().map(|source| course(source, &flags, matches, world)).collect())
}

/// The lists that the player has studied, as they are now. One that cannot be read is left out.
pub(crate) fn studied(schedule: &Schedule, world: &World) -> Vec<StudyList> {
    let reopen = |origin: Vec<String>| {
        let args = [READER.name.to_owned()].into_iter().chain(origin);
        let matches = READER.command().try_get_matches_from(args).ok()?;
        let flags = Flags::from_arg_matches(&matches).ok()?;
        let can_be_read = flags.chooses_words() && !flags.words.iter().any(|path| is_stream(path));
        let sources = can_be_read.then(|| source::chosen(&flags, &flags.words, world))?.ok()?;
        sources.first().map(|source| course(source, &flags, &matches, world))
    };
    let origin = |StudiedList { id, flipped, v1_flags }| {
        let is_it = |flags: &Vec<String>| {
            ListId::from_v1_flags(flags, world).as_ref() == Some(&id)
                && flags.contains(&"--flip".into()) == flipped
        };
        let recent = crate::recent_lists(world).into_iter().map(|list| list.flags).find(is_it);
        let mut flags = match id.kind()? {
            ListKind::Pack(name) => vec![format!("--pack={name}")],
            ListKind::Kept(key) => {
                vec![format!("--words={}", world.storage().describe(&format!("lists/{key}")))]
            }
            ListKind::File => recent.unwrap_or(v1_flags),
        };
        flags.retain(|flag| flag != "--flip" && !flag.starts_with("--section="));
        flags.extend(flipped.then(|| "--flip".into()));
        Some(flags)
    };
    schedule.lists().into_iter().filter_map(origin).filter_map(reopen).collect()
}

/// Whether the flags narrow the words down at all.
pub(crate) fn are_chosen(flags: &Flags) -> bool {
    flags.chooses_words() || flags.lang.is_some() || !flags.list.section.is_empty()
}

fn course(source: &Source, flags: &Flags, matches: &ArgMatches, world: &World) -> StudyList {
    let entries = source.list.entries().collect();
    let mut course = StudyList::new(&name(source, flags), source.list.language().cloned(), entries);
    let origin = origin(source, flags, matches);
    course.id = ListId::from_v1_flags(&origin, world);
    let is_some_sheets = origin.iter().any(|it| it.starts_with("--sheet=") && it != "--sheet=all");
    course.flipped = flags.list.flip;
    course.selection = match flags.difficulty {
        Some(_) => Selection::Words,
        None if is_some_sheets => Selection::Words,
        None if flags.list.section.is_empty() => Selection::Whole,
        None => Selection::Sections,
    };
    course
}

pub(crate) fn name(source: &Source, flags: &Flags) -> String {
    format!("{}{}", source.name, if flags.list.flip { ", flipped" } else { "" })
}

/// The flags that open all of `source` from any folder. A pipe has none.
pub(crate) fn origin(source: &Source, flags: &Flags, matches: &ArgMatches) -> Vec<String> {
    let flip = flags.list.flip.then(|| "--flip".to_owned());
    let is_source = |path: &&std::path::PathBuf| path.display().to_string() == source.given_as;
    let Some(path) = flags.words.iter().find(is_source) else {
        return [format!("--pack={}", source.given_as)].into_iter().chain(flip).collect();
    };
    if is_stream(path) {
        return Vec::new();
    }
    // A list that the page keeps is no file of the system's.
    let whole = path.canonicalize().unwrap_or_else(|_| path.clone());
    let mut origin = vec![format!("--words={}", whole.display())];
    for id in READING {
        let values = matches.get_raw(id).into_iter().flatten();
        origin
            .extend(values.map(|value| format!("--{}={}", id.replace('_', "-"), value.display())));
    }
    let is_any_sheet = source.list.is_workbook() && !matches.contains_id("sheet");
    origin.extend(is_any_sheet.then(|| "--sheet=all".into()));
    origin.extend(matches.get_flag("as_written").then(|| "--as-written".into()));
    origin.extend(flip);
    origin
}

/// Reading a pipe or a device again would take the player's input, or wait for ever.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

/// Deals a lesson's rounds of hangman.
pub(crate) fn dealer(flags: &Flags) -> Dealer {
    let (library, art, lives) = (Rc::new(Library::of(Vec::new(), flags)), flags.art, flags.lives);
    Rc::new(move |term| {
        let unplayable = || Refusal::from("This word cannot be played as hangman.");
        let secret = Secret::studied(term).ok_or_else(unplayable)?;
        let alphabet = library.alphabet(&secret.language).map_err(|_| unplayable())?;
        let setup =
            Setup { heading: String::new(), library: Rc::clone(&library), alphabet, art, lives };
        Ok(Box::new(Guessing::new(setup, secret, None)))
    })
}
