//! The commands that show lists: `packs` and `check`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use clap::Args;
use gamekit::{Stop, World, clean};
use lexicon::packs::Pack;

use crate::options::Flags;
use crate::source::{self, Source};

#[derive(Args)]
pub(crate) struct Check {
    /// The list
    file: Option<PathBuf>,
    /// Print all that was read, as one JSON object that is itself a list
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(crate) fn run(&self, flags: &Flags, world: &World) -> Result<(), Stop> {
        let files: Vec<_> = flags.words.iter().chain(&self.file).cloned().collect();
        if files.is_empty() && flags.pack.is_empty() {
            return Err(Stop::Usage("check needs a FILE, or --pack NAME".into()));
        }
        let sources = source::chosen(flags, &files, world)?;
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            write_json(&sources, &mut out)?;
        }
        for Source { list, given_as, .. } in &sources {
            if !self.json {
                list.pairs().try_for_each(|(word, clue)| writeln!(out, "{word}\t{clue}"))?;
            }
            out.flush()?;
            let mut account = list.account();
            account[0].insert_str(0, &format!("{given_as}: "));
            let extras = list.entries().filter(|_| !self.json).filter_map(|entry| entry.details());
            let mut err = BufWriter::new(io::stderr().lock());
            account
                .into_iter()
                .chain(extras)
                .try_for_each(|line| writeln!(err, "{}", clean(&line)))?;
            err.flush()?;
        }
        Ok(())
    }
}

/// An entry to a line, so that it is pleasant to edit. Lists in several languages have no `lang`.
fn write_json(sources: &[Source], out: &mut impl Write) -> io::Result<()> {
    let mut languages = sources.iter().map(|source| source.list.language());
    let language =
        languages.next().flatten().filter(|&first| languages.all(|other| other == Some(first)));
    let language = serde_json::to_string(&language.map(ToString::to_string))?;
    write!(out, "{{\"lang\":{language},\"entries\":[")?;
    for (index, entry) in
        sources.iter().flat_map(|source| source.list.entries_by_section()).enumerate()
    {
        out.write_all(if index == 0 { b"\n" } else { b",\n" })?;
        serde_json::to_writer(&mut *out, &entry)?;
    }
    out.write_all(b"\n]}\n")
}

pub(crate) fn packs() -> Result<(), Stop> {
    let row = |pack: Pack| {
        format!("{:11} {:4} words  {}\n", pack.name, pack.list(None).len(), pack.about())
    };
    Ok(io::stdout().write_all(Pack::all().map(row).collect::<String>().as_bytes())?)
}

pub(crate) fn note(message: &str) -> io::Result<()> {
    io::stderr().write_all((clean(message) + "\n").as_bytes())
}
