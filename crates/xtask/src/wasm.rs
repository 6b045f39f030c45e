//! Compiles crates/web, makes the JavaScript that calls it, and packs its parts.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use wasm_bindgen_cli_support::Bindgen;

use crate::{messages, pack, split};

const TARGET: &str = "wasm32-unknown-unknown";
const LINKED: &str = "guesswork_web.wasm";
const TOUR: &str = "crates/web/tools/tour.js";
/// Splitting needs the relocations, and names that say which types a function is for.
const FOR_SIZE: [&str; 6] = [
    "--release",
    "--config=profile.release.opt-level='z'",
    "--config=profile.release.strip=false",
    "--config=target.wasm32-unknown-unknown.rustflags=['-Csymbol-mangling-version=v0']",
    "--",
    "-Clink-arg=--emit-relocs",
];

#[derive(Deserialize, Serialize)]
pub(crate) struct Compiled {
    pub(crate) glue: String,
    /// Each part's name and packed text. A page that is built quickly has only the first.
    pub(crate) parts: Vec<(String, String)>,
    /// The address at which the memory that a request can change begins.
    pub(crate) writable: usize,
    /// The numbers of the messages that it uses.
    pub(crate) messages: BTreeSet<usize>,
}

/// Packing is slow, so its result is kept until one of its inputs changes.
pub(crate) fn build(root: &Path, target: &Path, dev: bool) -> Result<Compiled> {
    compile(root, target, dev)?;
    let folder = target.join(TARGET).join(if dev { "debug" } else { "release" });
    let kept = folder.join("packed.json");
    let changed = |path: &Path| path.metadata().and_then(|file| file.modified()).ok();
    let inputs = [folder.join(LINKED), root.join(TOUR), env::current_exe()?];
    if inputs.iter().any(|input| changed(&kept) < changed(input)) {
        fs::write(&kept, serde_json::to_vec(&packed(root, &folder, dev)?)?)?;
    }
    Ok(serde_json::from_slice(&fs::read(kept)?)?)
}

fn compile(root: &Path, target: &Path, dev: bool) -> Result<()> {
    ensure!(
        has_target()?,
        "this Rust cannot build for {TARGET}. Run `rustup target add {TARGET}`, or without \
         rustup `export PATH=\"$(.ci/toolchain):$PATH\"`."
    );
    let status = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["rustc", "--package", "guesswork-web", "--crate-type", "cdylib", "--target", TARGET])
        .arg("--target-dir")
        .arg(target)
        .args(if dev { &[][..] } else { &FOR_SIZE })
        .current_dir(root)
        .status()?;
    ensure!(status.success(), "the games did not compile");
    Ok(())
}

fn packed(root: &Path, folder: &Path, dev: bool) -> Result<Compiled> {
    let (glue, bound) = bind(folder, dev)?;
    let messages = messages::used_by_wasm(&bound);
    if dev {
        let parts = vec![("wasm".into(), pack::lzma(&bound, &[], true)?)];
        return Ok(Compiled { glue, parts, writable: 0, messages });
    }
    let tour = |marked: &[u8], marks| tour(root, folder, marked, marks);
    let split = split::split(&fs::read(folder.join(LINKED))?, &bound, tour)?;
    fs::write(folder.join("parts.tsv"), &split.contents)?;
    let (mut parts, mut before) = (Vec::new(), Vec::new());
    for (name, wasm) in split.parts {
        // Code is much like that of the parts before it.
        let known = if name.starts_with("data") { &[][..] } else { &before };
        parts.push((name, pack::lzma(&wasm, known, false)?));
        before.extend(wasm);
    }
    Ok(Compiled { glue, parts, writable: split.writable, messages })
}

/// The glue and its module, which exports what later parts share and the worker may put back.
fn bind(folder: &Path, dev: bool) -> Result<(String, Vec<u8>)> {
    let mut output = Bindgen::new()
        .input_path(folder.join(LINKED))
        .out_name("bound")
        .no_modules(true)?
        .omit_default_module_path(true)
        .demangle(false)
        .remove_name_section(dev)
        .remove_producers_section(true)
        .generate_output()?;
    let wasm = output.wasm_mut();
    for (at, table) in wasm.tables.iter().enumerate() {
        wasm.exports.add(&format!("table{at}"), table.id());
    }
    for (at, global) in wasm.globals.iter().enumerate() {
        let kind = if global.mutable { "variable" } else { "constant" };
        wasm.exports.add(&format!("{kind}{at}"), global.id());
    }
    output.emit(folder)?;
    Ok((fs::read_to_string(folder.join("bound.js"))?, fs::read(folder.join("bound_bg.wasm"))?))
}

fn tour(root: &Path, folder: &Path, marked: &[u8], marks: usize) -> Result<Vec<u8>> {
    fs::write(folder.join("marked.wasm"), marked)?;
    let run = Command::new("node")
        .args([root.join(TOUR), folder.join("bound.js"), folder.join("marked.wasm")])
        .arg(marks.to_string())
        .stderr(Stdio::inherit())
        .output()
        .context("cannot run node, which finds what the page's first part must hold")?;
    ensure!(run.status.success(), "{TOUR} failed");
    Ok(run.stdout)
}

fn has_target() -> Result<bool> {
    let answer = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("cannot run rustc")?;
    Ok(Path::new(String::from_utf8(answer.stdout)?.trim()).is_dir())
}
