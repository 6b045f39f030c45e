//! Gathering all that is saved.

use std::collections::BTreeSet;
use std::io;

use gamekit::World;
use serde::{Deserialize, Serialize};
use text::t;
use ts_rs::TS;

use super::file::{self, Files, LOGS, SETTINGS};
use crate::lists::kept;
use crate::{Error, Request};

/// All that is saved, as one file.
#[derive(Deserialize, TS)]
pub struct Export {}

/// A file to hand to the person.
#[derive(Serialize, TS)]
pub struct ExportedFile {
    name: String,
    /// Its contents.
    pub text: String,
}

impl Request for Export {
    type Answer = ExportedFile;

    fn run(self, world: &World) -> Result<ExportedFile, Error> {
        let text = file::write(gather(world).map_err(Error::Storage)?);
        Ok(ExportedFile { name: format!("guesswork-{}.json", world.today()), text })
    }
}

fn gather(world: &World) -> io::Result<Files> {
    let (names, mut files) = (world.storage().names()?, Files::new());
    let _lock = (world.is_saving() && !names.is_empty()).then(|| world.storage().lock());
    let lines = |text: &str| text.split('\n').map(Into::into).collect();
    for name in &names {
        if name == study::LOG {
            let log = world.log_lines(name)?.into_iter();
            files.insert(name.clone(), log.map(|line| study::without_paths(line, world)).collect());
        } else if LOGS.contains(&&**name) {
            files.insert(name.clone(), world.log_lines(name)?);
        } else if name == SETTINGS {
            let settings = world.storage().read(name, u64::MAX)?;
            files.insert(name.clone(), lines(&String::from_utf8_lossy(&settings)));
        }
    }
    for key in BTreeSet::from_iter(names.iter().filter_map(|name| file::list_key(name))) {
        let name = format!("{}{key}", kept::FOLDER);
        let Some(versions) = kept::versions(key, world)? else {
            world.warn(t!(app_left_out, file = world.storage().describe(&name)));
            continue;
        };
        let text = Some(versions.text()).filter(|text| !text.is_empty());
        files.extend(text.map(|text| (name, lines(&text))));
        files.insert(format!("{}{key}", kept::VERSIONS), vec![versions.json()]);
    }
    Ok(files)
}
