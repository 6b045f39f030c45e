//! The commands that show lists: `packs` and `check`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use gamekit::wording::count;
use gamekit::{Stop, clean};
use lexicon::list;
use lexicon::packs::Pack;

use crate::flags::Flags;
use crate::source::{self, Source};

#[derive(Args)]
pub(crate) struct Check {
    /// The list
    file: Option<PathBuf>,
}

impl Check {
    pub(crate) fn run(&self, flags: &Flags) -> Result<(), Stop> {
        if self.file.is_none() && flags.pack.is_empty() && flags.words.is_empty() {
            return Err(Stop::Usage("check needs a FILE, or --pack NAME".into()));
        }
        flags.pack.iter().try_for_each(|&pack| check_pack(pack, flags))?;
        flags.words.iter().chain(&self.file).try_for_each(|file| check_file(file, flags))
    }
}

pub(crate) fn packs() -> Result<(), Stop> {
    let row =
        |pack: Pack| format!("{:10} {:4} words  {}\n", pack.name, pack.len(None), pack.about());
    Ok(io::stdout().write_all(Pack::all().map(row).collect::<String>().as_bytes())?)
}

fn print_entries<'a>(mut entries: impl Iterator<Item = (&'a str, &'a str)>) -> io::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    entries.try_for_each(|(word, clue)| writeln!(out, "{word}\t{clue}"))?;
    out.flush()
}

pub(crate) fn note(message: &str) -> io::Result<()> {
    io::stderr().write_all((clean(message) + "\n").as_bytes())
}

fn check_pack(pack: Pack, flags: &Flags) -> Result<(), Stop> {
    let source = Source::pack(pack, flags.difficulty);
    print_entries(source.entries(0))?;
    let entries = count(source.len(), "entry", "entries");
    Ok(note(&format!(
        "{}: {entries}. Format: built-in pack. Language: {}.",
        pack.name,
        pack.language()
    ))?)
}

fn check_file(path: &Path, flags: &Flags) -> Result<(), Stop> {
    let list::List { entries, format, language } = source::read(path, flags)?;
    print_entries(entries.starting_at(0))?;
    let language = language.map(|language| format!(" Language: {language}.")).unwrap_or_default();
    note(&format!(
        "{}: {}. Format: {format}.{language}",
        path.display(),
        count(entries.len(), "entry", "entries")
    ))?;
    for (line, why) in &entries.skipped {
        note(&format!("Skipped line {line}: {why}."))?;
    }
    match entries.skipped_count - entries.skipped.len() {
        0 => Ok(()),
        more => Ok(note(&format!("Skipped {} besides.", count(more, "line", "lines")))?),
    }
}
