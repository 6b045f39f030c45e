//! Merging an export into what is saved.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use gamekit::{HISTORY, RENAMINGS, World, clean};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use super::file::{self, Files, LOGS, SETTINGS};
use crate::lists::{Versions, kept};
use crate::{Error, Request};

/// Of a whole class, only so many are named.
const MOST_OTHERS: usize = 8;

/// Merges an export in. A file that is damaged changes nothing.
#[derive(Deserialize, TS)]
pub struct Import {
    /// The export.
    #[serde(skip)]
    pub file: Vec<u8>,
}

/// What an import did.
#[derive(Debug, Serialize, TS)]
pub struct Imported {
    /// What was new, and whose it is if it is not the player's.
    pub account: String,
    /// The players whose records it held, the busiest first, if none was the player's own.
    pub others: Vec<String>,
}

impl Request for Import {
    type Answer = Imported;

    fn run(self, world: &World) -> Result<Imported, Error> {
        let files = file::read(&self.file)?;
        let lists = lists_in(&files)?;
        if !world.is_saving() {
            return Err(Error::NotSaving);
        }
        let _lock = world.storage().lock();
        let news = merge(&files, lists, world).map_err(Error::ImportStopped)?;
        let world = world.clone().with_saved_settings();
        let others = other_players(&files, &world);
        let (names, player) = (text::list_and(&others), gamekit::shown_name(world.player()));
        let whose =
            if others.is_empty() { String::new() } else { t!(app_imported_for, names, player) };
        Ok(Imported { account: text::sentences([news, whose]), others })
    }
}

/// Each list with its key. Before version 3, an export had only their texts.
fn lists_in(files: &Files) -> Result<Vec<(String, Versions)>, Error> {
    let text = |folder, key| files.get(&format!("{folder}{key}")).map(|lines| lines.join("\n"));
    let list = |key| {
        let versions = match text(kept::VERSIONS, key) {
            Some(json) => Versions::parse(json.as_bytes()).ok_or(Error::DamagedExport)?,
            None => Versions::starting_with(&text(kept::FOLDER, key).unwrap_or_default()),
        };
        Ok((kept::safe_key(key), versions))
    };
    let keys = BTreeSet::from_iter(files.keys().filter_map(|name| file::list_key(name)));
    keys.into_iter().map(list).collect()
}

/// Says what was new.
fn merge(files: &Files, lists: Vec<(String, Versions)>, world: &World) -> io::Result<String> {
    let (mut records, mut changed, mut deleted, mut renamed) = (0, 0, 0, 0);
    for (key, theirs) in lists {
        let Some(ours) = kept::versions(&key, world)? else {
            world.warn(t!(app_left_out, file = format!("{}{key}", kept::FOLDER)));
            continue;
        };
        let mut both = ours.clone();
        both.merge(theirs);
        if both != ours {
            kept::write(&key, &both, world)?;
            let text = both.text();
            let count = if text.is_empty() { &mut deleted } else { &mut changed };
            *count += usize::from(text != ours.text());
        }
    }
    for (name, lines) in LOGS.iter().filter_map(|&name| Some((name, files.get(name)?))) {
        match name {
            kept::NAMES | RENAMINGS => renamed += world.merge_log(name, lines)?,
            study::LOG => records += world.merge_log_by(name, lines, study::line_identity)?,
            file::MARKBOOK => records += merge_markbook(lines, world)?,
            _ => records += world.merge_log(name, lines)?,
        }
    }
    let has_none = world.storage().read(SETTINGS, 1)?.is_empty();
    let settings = files.get(SETTINGS).filter(|_| has_none);
    if let Some(lines) = settings {
        world.storage().replace(SETTINGS, lines.join("\n").as_bytes())?;
    }
    let news = [
        (records > 0).then(|| t!(app_records, count = records)),
        (changed > 0).then(|| t!(app_lists, count = changed)),
        (deleted > 0).then(|| t!(app_deletions, count = deleted)),
        settings.map(|_| t!(app_the_settings)),
    ];
    Ok(match text::list_and(news.into_iter().flatten()).as_str() {
        "" if renamed > 0 => t!(app_imported_names),
        "" => t!(app_nothing_new),
        news => t!(app_imported, news),
    })
}

/// Counts the lines that are new. Those that either side has deleted go, since they name children.
fn merge_markbook(theirs: &[String], world: &World) -> io::Result<usize> {
    let ours = BTreeSet::from_iter(world.log_lines(file::MARKBOOK)?);
    let both = homework::standing_lines(ours.iter().chain(theirs).cloned().collect());
    let new = both.iter().filter(|line| !ours.contains(*line)).count();
    if new > 0 {
        world.storage().replace(file::MARKBOOK, (both.join("\n") + "\n").as_bytes())?;
    }
    Ok(new)
}

fn other_players(files: &Files, world: &World) -> Vec<String> {
    #[derive(Deserialize)]
    struct Record {
        player: String,
        at: Timestamp,
    }
    let lines = [HISTORY, study::LOG].into_iter().filter_map(|name| files.get(name)).flatten();
    let mut counts = BTreeMap::<_, (usize, String)>::new();
    for Record { player, at } in lines.filter_map(|line| serde_json::from_str(line).ok()) {
        if world.was_player(&player, at) {
            return Vec::new();
        }
        let name = world.name_today(&player, at);
        counts.entry(name.to_lowercase()).or_insert_with(|| (0, clean(name))).0 += 1;
    }
    let mut players = Vec::from_iter(counts.into_values());
    players.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    players.into_iter().map(|(_, name)| name).take(MOST_OTHERS).collect()
}
