//! The word lists that the browser keeps. Each is a file that reads rightly with no flag.

use gamekit::clean;
use gamekit::wording::count;
use guesswork_catalog::{KEPT_LISTS, list_name};
use lexicon::List;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};
use crate::reading::read;
use crate::world::world;

pub(crate) fn names() -> Vec<String> {
    guesswork_catalog::kept_lists(&world())
}

pub(crate) fn flag_for(name: &str) -> String {
    format!("--words={KEPT_LISTS}{name}")
}

/// The names of the lists.
#[wasm_bindgen]
pub fn lists() -> JsonResult {
    json(&names())
}

/// Each list with its size, and the flag that plays it.
#[wasm_bindgen]
pub fn kept_lists() -> JsonResult {
    let summary = |name: String| {
        let list =
            list_bytes(&name).ok().and_then(|bytes| read(&bytes, &[]).ok()).unwrap_or_default();
        let sections = list.sections().len();
        let parts = [
            Some(count(list.len(), "entry", "entries")),
            (sections > 1).then(|| count(sections, "section", "sections")),
            list.language().map(|language| language.name().into()),
        ];
        let size = parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        json!({ "flag": flag_for(&name), "name": name, "size": size, "sections": sections })
    };
    json(&Vec::from_iter(names().into_iter().map(summary)))
}

/// A list's file, to be edited.
#[wasm_bindgen]
pub fn list_bytes(name: &str) -> Result<Vec<u8>, String> {
    let bytes =
        world().storage().read(&format!("{KEPT_LISTS}{name}"), u64::MAX).unwrap_or_default();
    if bytes.is_empty() {
        Err(format!("There is no list called {}.", clean(name)))
    } else {
        Ok(bytes)
    }
}

/// Keeps a list under `name`, in place of the one called `old`, if any.
#[wasm_bindgen]
pub fn keep_list(name: &str, old: &str, bytes: &[u8], flags: Vec<String>) -> Result<(), String> {
    let name = list_name(name)?;
    let is_taken = |other: &String| other != old && other.to_lowercase() == name.to_lowercase();
    if names().iter().any(is_taken) {
        return Err(format!("There is a list called {name} already. Choose another name."));
    }
    let list = read(bytes, &flags).map_err(|problem| problem.to_string())?;
    write(&name, &kept_form(bytes, &list))?;
    if old.is_empty() || old == name { Ok(()) } else { remove_list(old) }
}

/// Deletes a list.
#[wasm_bindgen]
pub fn remove_list(name: &str) -> Result<(), String> {
    write(name, &[])
}

fn write(name: &str, bytes: &[u8]) -> Result<(), String> {
    world()
        .storage()
        .replace(&format!("{KEPT_LISTS}{name}"), bytes)
        .map_err(|cause| cause.to_string())
}

/// The form that is easiest to edit, of those that give the same list with no flag.
fn kept_form(given: &[u8], list: &List) -> Vec<u8> {
    let reads_back = |bytes: &[u8]| {
        let is_same = |again: List| {
            again.language() == list.language()
                && again.entries_by_section().eq(list.entries_by_section())
        };
        str::from_utf8(bytes).is_ok() && read(bytes, &[]).is_ok_and(is_same)
    };
    let language = list.language().map(ToString::to_string);
    let declaration = language.iter().map(|tag| format!("# lang: {tag}\n")).collect::<String>();
    let declared = || [declaration.as_bytes(), given].concat();
    let table = || (declaration.clone() + &table(list)).into_bytes();
    let forms: [&dyn Fn() -> Vec<u8>; 3] = [&|| given.into(), &declared, &table];
    forms.into_iter().map(|form| form()).find(|form| reads_back(form)).unwrap_or_else(|| {
        let entries: Vec<_> =
            list.entries_by_section().map(|entry| json!(entry).to_string()).collect();
        format!("{{\"lang\":{},\"entries\":[\n{}\n]}}\n", json!(language), entries.join(",\n"))
            .into()
    })
}

fn table(list: &List) -> String {
    let has_sections = !list.sections().is_empty();
    let row = |word: &str, clue: &str, section: &str| match has_sections {
        true => format!("{word}\t{clue}\t{section}\n"),
        false => format!("{word}\t{clue}\n"),
    };
    let rows = list.entries_by_section().map(|entry| {
        let word = if entry.written.is_empty() { &entry.word } else { &entry.written };
        row(word, &entry.clue, &entry.section)
    });
    [row("word", "clue", "section")].into_iter().chain(rows).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str, flags: &[&str]) -> String {
        let flags: Vec<_> = flags.iter().map(|&flag| flag.into()).collect();
        let list = read(text.as_bytes(), &flags).unwrap();
        let form = kept_form(text.as_bytes(), &list);
        assert!(read(&form, &[]).unwrap().entries().eq(list.entries()));
        String::from_utf8(form).unwrap()
    }

    #[test]
    fn a_list_is_kept_as_near_to_what_was_typed_as_its_flags_allow() {
        let text = "gato (m) = cat\nperro = dog\n";
        assert_eq!(kept(text, &[]), text);
        assert_eq!(kept(text, &["--lang=Spanish"]), format!("# lang: es\n{text}"));
        assert!(kept(text, &["--flip=on"]).starts_with("word\tclue\ncat\tgato"));
        assert!(kept(text, &["--as-written=on"]).contains(r#""word":"gato (m)""#));
    }
}
