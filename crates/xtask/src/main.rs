//! `cargo xtask web` builds the page: one HTML file that holds the games, their art and their code.

mod html;
mod messages;
mod pack;
mod sources;
mod wasm;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use clap::Parser;

use crate::sources::Sources;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the messages that the page uses, for the linter and the type checker
    Messages,
    /// Write target/web/index.html, and beside it what a hosted copy needs to work offline
    Web {
        /// Build quickly, for trying a change; the page is several times as large
        #[arg(long)]
        dev: bool,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let root =
        Path::new(&env::var("CARGO_MANIFEST_DIR").context("run it with cargo")?).join("../..");
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let folder = root.join("crates/web/page");
    fs::create_dir_all(folder.join("generated"))?;
    fs::write(folder.join(messages::MODULE), messages::module(&Sources::read(&folder)?)?)?;
    let Task::Web { dev } = task else { return Ok(()) };
    let sources = Sources::read(&folder)?;
    let page = html::assemble(&sources, &wasm::build(&root, &target, dev)?)?;

    let site = target.join("web");
    fs::create_dir_all(&site)?;
    fs::write(site.join("index.html"), &page.html)?;
    for (name, bytes) in sources.under("hosted/") {
        // A browser fetches the page again only when the bytes of its service worker change.
        let stamp = format!("// {}\n", html::digest(&page.html));
        let stamp = if name.ends_with(".js") { stamp.as_bytes() } else { &[] };
        fs::write(site.join(name), [bytes, stamp].concat())?;
    }
    fs::write(site.join("manifest.json"), html::manifest(&sources)?)?;

    let mut out = io::stdout().lock();
    for (part, bytes) in page.costs {
        writeln!(out, "{bytes:>9}  {part}")?;
    }
    let path = site.join("index.html").canonicalize()?;
    Ok(writeln!(out, "{:>9}  {}", page.html.len(), path.display())?)
}
