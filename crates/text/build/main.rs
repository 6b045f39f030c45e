//! Turns the Fluent files into code, so that the compiler checks each use and no start parses them.

#![allow(clippy::print_stdout, reason = "that is how a build script talks to cargo")]

mod catalogue;
mod code;
#[path = "../src/signs.rs"]
pub mod signs;
mod translation;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

use translation::Translation;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let english = catalogue::read(Path::new("locales/en"))?;
    let mut translations = Vec::new();
    for folder in fs::read_dir("locales")? {
        let folder = folder?;
        let tag = folder.file_name().to_string_lossy().into_owned();
        if folder.path().is_dir() {
            translations.push(Translation::new(tag, catalogue::read(&folder.path())?, &english)?);
        }
    }
    translations.sort_by_key(|it| (it.tag != "en", it.tag.clone()));
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let out = env::var("OUT_DIR")?;
    fs::write(format!("{out}/messages.rs"), code::messages(&translations[0], is_page))?;
    fs::write(format!("{out}/locales.rs"), code::locales(&translations, is_page))?;
    fs::write(format!("{out}/page.rs"), code::for_page(&translations))?;
    Ok(())
}
