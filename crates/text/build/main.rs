//! Turns the Fluent files into code, so that the compiler checks each use and no start parses them.

#![allow(clippy::print_stdout, reason = "that is how a build script talks to cargo")]

mod catalogue;
mod javascript;
mod rust;

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=en");
    let messages = catalogue::read(Path::new("en"))?;
    let is_page = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family == "wasm");
    let out = env::var("OUT_DIR")?;
    fs::write(format!("{out}/messages.rs"), rust::module(&messages, is_page))?;
    fs::write(format!("{out}/messages.js"), javascript::methods(&messages))?;
    Ok(())
}
