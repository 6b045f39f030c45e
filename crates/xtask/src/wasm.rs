//! Compiles crates/web, and makes the JavaScript that calls it.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

use crate::pack::{QUICK, TIGHT, pack};

const TARGET: &str = "wasm32-unknown-unknown";
/// The names of functions are kept for the benchmark's table of sizes, and left out of the page.
const FOR_SIZE: [&str; 3] =
    ["--release", "--config=profile.release.opt-level='z'", "--config=profile.release.strip=false"];

pub(crate) struct Compiled {
    /// The two halves of the wasm, with a space between them. Two threads unpack one each.
    pub(crate) packed: String,
    pub(crate) glue: String,
}

pub(crate) fn build(root: &Path, target: &Path, dev: bool) -> Result<Compiled> {
    ensure!(
        has_target()?,
        "this Rust cannot build for {TARGET}. Run `rustup target add {TARGET}`, or without \
         rustup `export PATH=\"$(.ci/toolchain):$PATH\"`."
    );
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--package", "guesswork-web", "--crate-type", "cdylib", "--target", TARGET])
        .args(if dev { &[][..] } else { &FOR_SIZE })
        .arg("--target-dir")
        .arg(target)
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the games did not compile");

    let folder = target.join(TARGET).join(if dev { "debug" } else { "release" });
    let (built, packed) = (folder.join("guesswork_web.wasm"), folder.join("packed.txt"));
    let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    if changed(&packed) < changed(&built) {
        Bindgen::new()
            .input_path(built)
            .out_name("bound")
            .no_modules(true)?
            .omit_default_module_path(true)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(&folder)?;
        let bound = fs::read(folder.join("bound_bg.wasm"))?;
        let (first, second) = bound.split_at(bound.len() / 2);
        let preset = if dev { QUICK } else { TIGHT };
        fs::write(&packed, [pack(first, preset)?, pack(second, preset)?].join(" "))?;
    }
    Ok(Compiled {
        packed: fs::read_to_string(packed)?,
        glue: fs::read_to_string(folder.join("bound.js"))?,
    })
}

fn has_target() -> Result<bool> {
    let answer = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    Ok(Path::new(String::from_utf8(answer.stdout)?.trim()).is_dir())
}
