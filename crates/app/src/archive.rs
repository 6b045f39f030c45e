//! All that is saved as one file, which moves between terminals and pages.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::io;

use gamekit::{HISTORY, World};
use serde::{Deserialize, Serialize};

use text::{list_and, t};
use ts_rs::TS;

use crate::lists::kept::{self, FOLDER as KEPT_LISTS};
use crate::{Error, Request};

const FORMAT: &str = "guesswork-export";
/// Version 2 may have the names of lists, and version 2 of the study log.
const VERSION: u32 = 2;

/// What is ours, since the data folder may be one that holds other things too.
const LOGS: [&str; 5] = [HISTORY, kept::NAMES, "study.jsonl", "homework.jsonl", "markbook.jsonl"];
const SETTINGS: &str = "settings.json";

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    v: u32,
}

#[derive(Serialize, Deserialize)]
struct Archive {
    #[serde(flatten)]
    header: Header,
    checksum: u32,
    /// The lines of each file.
    files: BTreeMap<String, Vec<String>>,
}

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
        Ok(ExportedFile { name: format!("guesswork-{}.json", world.today()), text: export(world)? })
    }
}

/// Merges an export in, and says what was new. A file that is damaged changes nothing.
#[derive(Deserialize, TS)]
pub struct Import {
    /// The export.
    #[serde(skip)]
    pub file: Vec<u8>,
}

impl Request for Import {
    type Answer = String;

    fn run(self, world: &World) -> Result<String, Error> {
        import(world, &self.file)
    }
}

/// The file. It is all ASCII, so that no shell or mail program can change it on the way.
fn export(world: &World) -> Result<String, Error> {
    let gather = || -> io::Result<String> {
        let mut files = BTreeMap::new();
        for name in world.storage().names()? {
            if LOGS.contains(&&*name) {
                files.insert(name.clone(), world.log_lines(&name)?);
            } else if name == SETTINGS || name.starts_with(KEPT_LISTS) {
                let Ok(text) = String::from_utf8(world.storage().read(&name, u64::MAX)?) else {
                    let file = world.storage().describe(&name);
                    world.warn(t!(app_left_out, file));
                    continue;
                };
                files.insert(name, text.split('\n').map(Into::into).collect());
            }
        }
        let header = Header { format: FORMAT.into(), v: VERSION };
        Ok(serde_json::to_string_pretty(&Archive { header, checksum: checksum(&files), files })?)
    };
    let json = gather().map_err(Error::Storage)?;
    let escape = |mut text: String, unit: u16| {
        match u8::try_from(unit).ok().filter(u8::is_ascii) {
            Some(byte) => text.push(byte.into()),
            None => drop(write!(text, "\\u{unit:04x}")),
        }
        text
    };
    Ok(json.encode_utf16().fold(String::new(), escape) + "\n")
}

fn import(world: &World, bytes: &[u8]) -> Result<String, Error> {
    let files = open(bytes)?;
    if !world.is_saving() {
        return Err(Error::NotSaving);
    }
    let (mut records, mut lists, mut settings) = (0, 0, false);
    let mut merge = |name: &str, lines: &[String]| -> io::Result<()> {
        match name.strip_prefix(KEPT_LISTS) {
            Some(list) => lists += usize::from(add_list(world, list, &lines.join("\n"))?),
            None if name == SETTINGS => {
                settings = add_unless_there(world, name, &lines.join("\n"))?
            }
            None if name == kept::NAMES => drop(world.merge_log(name, lines)?),
            None => records += world.merge_log(name, lines)?,
        }
        Ok(())
    };
    files.iter().try_for_each(|(name, lines)| merge(name, lines)).map_err(Error::ImportStopped)?;
    let news = [
        (records > 0).then(|| t!(app_records, count = records)),
        (lists > 0).then(|| t!(app_lists, count = lists)),
        settings.then(|| t!(app_the_settings)),
    ];
    Ok(match list_and(news.into_iter().flatten()).as_str() {
        "" => t!(app_nothing_new),
        news => t!(app_imported, news),
    })
}

fn open(bytes: &[u8]) -> Result<BTreeMap<String, Vec<String>>, Error> {
    // PowerShell's `>` writes UTF-16.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match serde_json::from_str(&text) {
        Ok(Header { format, v }) if format == FORMAT && v > VERSION => {
            return Err(Error::LaterExport);
        }
        _ if !text.contains(FORMAT) => return Err(Error::NotAnExport),
        _ => {}
    }
    let Archive { checksum: given, files, .. } =
        serde_json::from_str(&text).map_err(|_| Error::DamagedExport)?;
    let is_record = |line: &String| line.starts_with("{\"") && !line.contains('\n');
    let is_ours = |(name, lines): (&String, &Vec<String>)| {
        name == SETTINGS
            || name.starts_with(KEPT_LISTS)
            || LOGS.contains(&&**name) && lines.iter().all(is_record)
    };
    (given == checksum(&files) && files.iter().all(is_ours))
        .then_some(files)
        .ok_or(Error::DamagedExport)
}

/// Of the names and lines alone, so that the JSON around them may be laid out in any way.
fn checksum(files: &BTreeMap<String, Vec<String>>) -> u32 {
    let mut crc = crc32fast::Hasher::new();
    for text in files.iter().flat_map(|(name, lines)| [name].into_iter().chain(lines)) {
        crc.update(text.as_bytes());
        crc.update(b"\n");
    }
    crc.finalize()
}

/// Whether the list was new. Another list of the same name stays, and this one gets a number.
fn add_list(world: &World, name: &str, text: &str) -> io::Result<bool> {
    for there in world.storage().names()?.iter().filter(|name| name.starts_with(KEPT_LISTS)) {
        if world.storage().read(there, u64::MAX)? == text.as_bytes() {
            return Ok(false);
        }
    }
    for key in kept::numbered(&kept::fitted_key(name)) {
        if add_unless_there(world, &format!("{KEPT_LISTS}{key}"), text)? {
            break;
        }
    }
    Ok(!text.is_empty())
}

/// Whether the name was free.
fn add_unless_there(world: &World, name: &str, text: &str) -> io::Result<bool> {
    let is_free = world.storage().read(name, 1)?.is_empty();
    if is_free {
        world.storage().replace(name, text.as_bytes())?;
    }
    Ok(is_free)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use gamekit::{Dice, Memory};

    use super::*;

    fn world(files: &[(&str, &str)]) -> World {
        let world = World::new(Arc::new(Memory::default()), || unreachable!(), Dice::seeded(1));
        files
            .iter()
            .for_each(|(name, text)| world.storage().replace(name, text.as_bytes()).unwrap());
        world
    }

    fn contents(world: &World) -> Vec<String> {
        let text =
            |name: &str| String::from_utf8(world.storage().read(name, u64::MAX).unwrap()).unwrap();
        world
            .storage()
            .names()
            .unwrap()
            .iter()
            .map(|name| format!("{name}: {}", text(name)))
            .collect()
    }

    fn send(from: &World, to: &World) -> String {
        import(to, export(from).unwrap().as_bytes()).unwrap()
    }

    #[test]
    fn two_devices_merge_both_ways_and_then_nothing_changes() {
        let (twice, other) = ("{\"v\":1,\"a\":\"🙂é\"}\n".repeat(2), "{\"v\":2}\n");
        let phone = world(&[
            ("history.jsonl", &(twice.clone() + "torn")),
            ("lists/Week", "ox\n"),
            (SETTINGS, "{}"),
            ("diary", "x"),
        ]);
        let laptop = world(&[
            ("history.jsonl", &(twice[..twice.len() / 2].to_owned() + other)),
            ("lists/Week", "elm"),
        ]);
        assert!(export(&phone).unwrap().is_ascii());
        assert_eq!(send(&phone, &laptop), "Imported 1 record, 1 list and the settings.");
        phone.storage().append("history.jsonl", b"\n").unwrap();
        assert_eq!(send(&laptop, &phone), "Imported 1 record and 1 list.");
        assert_eq!(
            contents(&laptop)[1..],
            ["lists/Week: elm", "lists/Week 2: ox\n", "settings.json: {}"]
        );
        let before = contents(&phone);
        assert_eq!(send(&laptop, &phone), "There was nothing new to import.");
        assert_eq!(contents(&phone), before);
    }

    #[test]
    fn a_file_that_is_cut_or_altered_anywhere_is_refused_whole_or_gives_the_same() {
        let source = world(&[("history.jsonl", "{\"v\":1}\n"), ("lists/Week", "ox")]);
        let (file, whole) = (export(&source).unwrap().into_bytes(), world(&[]));
        send(&source, &whole);
        for at in 0..file.len() - 1 {
            let mut altered = file.clone();
            altered[at] ^= 1;
            for bytes in [&altered, &file[..at]] {
                let target = world(&[]);
                let expected =
                    if import(&target, bytes).is_ok() { contents(&whole) } else { Vec::new() };
                assert_eq!(contents(&target), expected);
            }
        }
    }

    #[test]
    fn a_refusal_names_its_cause() {
        let file = export(&world(&[(SETTINGS, "{}")])).unwrap();
        let cause = |text: &str| open(text.as_bytes()).unwrap_err().to_string();
        assert!(
            cause("fern").contains("not a Guesswork export")
                && cause(&file[..60]).contains("cut short")
        );
        assert!(cause(&file.replace("\"v\": 2", "\"v\": 3")).contains("later version"));
        let utf16: Vec<_> = format!("\u{feff}{}", file.replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect();
        assert_eq!(open(&utf16).unwrap(), open(file.as_bytes()).unwrap());
    }

    #[test]
    fn a_list_that_is_not_text_is_named_and_not_mangled() {
        let source = world(&[]);
        source.storage().replace("lists/book.xlsx", b"PK\xff").unwrap();
        assert_eq!(send(&source, &world(&[])), "There was nothing new to import.");
        assert!(source.take_warnings()[0].contains("lists/book.xlsx is not UTF-8"));
    }

    #[test]
    fn a_lists_name_cannot_lead_out_of_its_folder() {
        let target = world(&[]);
        send(&world(&[("lists/../../x", "ox"), ("lists/..", "elm")]), &target);
        assert_eq!(contents(&target), ["lists/-..-x: ox", "lists/List: elm"]);
    }
}
