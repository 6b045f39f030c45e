//! `cargo xtask web` builds the page: one HTML file that holds the games, their art and their code.

mod bundle;
mod html;
mod messages;
mod pack;
mod pseudo;
mod sources;
mod split;
mod wasm;

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use clap::Parser;

use crate::html::Part;
use crate::sources::Sources;

const PAGE: &str = "crates/web/page";

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write the messages that the page uses, for the linter and the type checker
    Messages,
    /// Write target/web/index.html, and beside it what a hosted copy needs to work offline
    Web {
        /// Build quickly, for trying a change; the page is several times as large, and not split
        #[arg(long)]
        dev: bool,
    },
    /// Build the page, and time it on a slow phone's line and processor against a bare page
    Bench {
        /// How often each start is timed
        #[arg(long, default_value_t = 5)]
        runs: u16,
    },
}

fn main() -> Result<()> {
    let task = Task::parse();
    let root =
        Path::new(&env::var("CARGO_MANIFEST_DIR").context("run it with cargo")?).join("../..");
    let target = env::var_os("CARGO_TARGET_DIR").map_or(root.join("target"), PathBuf::from);
    let folder = root.join(PAGE);
    fs::create_dir_all(folder.join("generated"))?;
    fs::write(folder.join(messages::MODULE), messages::module(&Sources::read(&folder)?)?)?;
    match task {
        Task::Messages => Ok(()),
        Task::Web { dev } => web(&root, &target, dev),
        Task::Bench { runs } => {
            web(&root, &target, false)?;
            for bench in ["bench.js", "bench-term.js"] {
                let bench = root.join("crates/web/tools").join(bench);
                let status = Command::new("node").arg(bench).arg(runs.to_string()).status()?;
                ensure!(status.success(), "it needs Chromium, and `npm ci` in crates/web");
            }
            Ok(())
        }
    }
}

fn web(root: &Path, target: &Path, dev: bool) -> Result<()> {
    let sources = Sources::read(&root.join(PAGE))?;
    let compiled = wasm::build(root, target, dev)?;
    let translations = messages::translations(&sources, &compiled.messages)?;
    let parts = html::assemble(&sources, &compiled, &translations)?;
    let page = String::from_iter(parts.iter().map(|part| &*part.html));

    let site = target.join("web");
    fs::create_dir_all(&site)?;
    fs::write(site.join("index.html"), &page)?;
    for (name, bytes) in sources.under("hosted/") {
        fs::write(site.join(name), bytes)?;
    }
    let offline = sources.text("hosted/offline.js")?;
    fs::write(site.join("offline.js"), offline.replace("{{version}}", &html::digest(&page)))?;
    fs::write(site.join("manifest.json"), html::manifest(&sources)?)?;

    let pseudo = Part::language(&pseudo::catalogue())?;
    let swapped = parts.iter().map(|part| if part.name == pseudo.name { &pseudo } else { part });
    fs::write(target.join("pseudo.html"), String::from_iter(swapped.map(|part| &*part.html)))?;

    let mut out = io::stdout().lock();
    for Part { name, html } in parts {
        writeln!(out, "{:>9}  {name}", html.len())?;
    }
    let path = site.join("index.html").canonicalize()?;
    Ok(writeln!(out, "{:>9}  {}", page.len(), path.display())?)
}
