//! The commands that show lists: `packs` and `check`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use app::WordChoice;
use app::lists::as_json;
use app::words::OpenList;
use gamekit::{Stop, World};
use lexicon::packs::Pack;
use terminal::Exit;
use text::t;

use super::{note, print};

pub(super) fn check(
    mut words: WordChoice,
    file: Option<PathBuf>,
    json: bool,
    world: &World,
) -> Result<(), Exit> {
    words.words.extend(file);
    if !words.names_lists() {
        return Err(Stop::Usage(t!(cli_check_needs_list)).into());
    }
    let lists = words.open_quietly(world).map_err(Stop::from)?;
    if json {
        print(&as_json(&Vec::from_iter(lists.iter().map(|open| &open.list))))?;
    }
    for OpenList { list, given_as, .. } in &lists {
        if !json {
            let mut out = BufWriter::new(io::stdout().lock());
            list.pairs().try_for_each(|(word, clue)| writeln!(out, "{word}\t{clue}"))?;
            out.flush()?;
        }
        let mut account = list.account().into_iter();
        let summary = account.next().map(|summary| t!(cli_list_summary, list = given_as, summary));
        note(summary.into_iter().chain(account))?;
        if !json {
            note(list.entries().filter_map(|entry| entry.details()))?;
        }
    }
    Ok(())
}

pub(super) fn packs() -> Result<(), Exit> {
    let row = |pack: Pack| {
        let size = t!(app_words, count = pack.list(None).len());
        format!("{:11} {size:>10}  {}\n", pack.name, pack.about())
    };
    print(&Pack::all().map(row).collect::<String>())
}
