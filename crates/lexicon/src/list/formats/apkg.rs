//! Anki's packages: a zip with a database of notes, and media that is never read.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use serde::Deserialize;
use text::t;

use super::anki;
use super::archive::ZipParts;
use super::sqlite::Database;
use crate::list::entries::WITHIN;
use crate::list::format::Format;
use crate::list::limits::{MOST_ENTRIES, excerpt};
use crate::list::loader::Loader;
use crate::list::problem::Problem;
use crate::list::row::{Block, Origin, Row};

/// The newest first: beside either of the others, the last is a decoy with one note.
const COLLECTIONS: [&str; 3] = ["collection.anki21b", "collection.anki21", "collection.anki2"];
/// Parts the fields of a note, and the names of nested decks.
const UNIT_SEPARATOR: char = '\x1f';
/// Of decks, and of the names of fields.
const MOST_NAMES: usize = 100_000;

pub(in crate::list) fn is_package(archive: &ZipParts) -> bool {
    COLLECTIONS.iter().any(|name| archive.has(name))
}

pub(in crate::list) fn read(mut archive: ZipParts, loader: &mut Loader) -> Result<Format, Problem> {
    let name = COLLECTIONS.into_iter().find(|name| archive.has(name)).unwrap_or_default();
    let bytes = archive.bytes(name, name == COLLECTIONS[0])?;
    let database = Database::open(&bytes)?;
    let Names { decks, fields } = Names::read(&database)?;
    let mut deck_of = HashMap::new();
    database.scan("cards", |card| {
        // A card that is lent to a filtered deck remembers its own.
        let deck = Some(card.number(15)).filter(|&own| own != 0).unwrap_or(card.number(2));
        if deck_of.len() <= MOST_ENTRIES {
            deck_of.entry(card.number(1)).or_insert(deck);
        }
        Ok(())
    })?;
    // Each type of note has columns of its own. Their numbers put the notes in order again.
    let (mut notes, mut number) = (BTreeMap::<_, Vec<_>>::new(), 0);
    let has_notes = database.scan("notes", |note| {
        number += 1;
        notes.entry(note.number(2)).or_default().push((number, note));
        Problem::check_rows(number as usize, 0).and(Problem::check_blocks(notes.len()))
    })?;
    if !has_notes {
        return Err(Problem::damaged(t!(list_damage_no_notes)));
    }
    for (kind, notes) in notes {
        let names = fields.range((kind, 0)..=(kind, u64::MAX)).map(|(_, name)| name);
        let header = Some(Row::of(0, names)).filter(|header| header.filled() > 0);
        loader.begin(Block { origin: Origin::Records, header, ..Block::default() })?;
        for (number, note) in notes {
            let deck =
                deck_of.get(&note.id).and_then(|deck| decks.get(deck)).map_or("", String::as_str);
            let fields = note.text(6)?.split(UNIT_SEPARATOR).enumerate();
            anki::note(number, fields, deck, true, loader)?;
        }
    }
    Ok(Format::AnkiPackage)
}

#[derive(Default)]
struct Names {
    decks: HashMap<u64, String>,
    /// By the type of note, and the place in it.
    fields: BTreeMap<(u64, u64), String>,
}

/// A deck, a type of note or a field, as the older schema has it in JSON.
#[derive(Deserialize)]
struct Named {
    name: String,
    #[serde(default)]
    flds: Vec<Named>,
}

impl Names {
    fn read(database: &Database) -> Result<Self, Problem> {
        let mut names = Self::default();
        let has_tables = database.scan("decks", |deck| {
            let name = deck.text(1)?.replace(UNIT_SEPARATOR, WITHIN);
            names.decks.insert(deck.id, excerpt(&name, 200));
            within_limit(names.decks.len())
        })?;
        database.scan("fields", |field| {
            names.fields.insert((field.number(0), field.number(1)), field.text(2)?.into());
            within_limit(names.fields.len())
        })?;
        database.scan("col", |collection| {
            let parsed = |column| {
                let json = if has_tables { "{}" } else { collection.text(column)? };
                within_limit(json.matches("\"name\"").count())?;
                serde_json::from_str::<BTreeMap<u64, Named>>(json).map_err(Problem::damaged)
            };
            for (kind, Named { flds, .. }) in parsed(9)? {
                let fields = (0..).zip(flds).map(|(place, field)| ((kind, place), field.name));
                names.fields.extend(fields);
            }
            let decks = parsed(10)?.into_iter().map(|(id, deck)| (id, excerpt(&deck.name, 200)));
            names.decks.extend(decks);
            within_limit(names.decks.len() + names.fields.len())
        })?;
        Ok(names)
    }
}

fn within_limit(names: usize) -> Result<(), Problem> {
    match names {
        ..=MOST_NAMES => Ok(()),
        _ => Err(Problem::TooManyDecks),
    }
}
