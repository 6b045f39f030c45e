//! Splits the linked WebAssembly into a first part, which plays the games, and parts for later.
//!
//! The first part is whatever `crates/web/tools/tour.js` runs. A call to another part goes through
//! the table, where it traps until that part is loaded; `page/worker/parts.js` then undoes the
//! request, loads the part and tries again. So a wrong guess here costs time, never an answer.

mod links;
mod module;
mod plan;
mod prelude;
mod write;

use std::fmt::Write;

use anyhow::{Result, ensure};
use rustc_demangle::demangle;
use wasmparser::ExternalKind;

use self::links::Links;
use self::module::{Module, Site};
use self::plan::{COMMON, FIRST, Node};
use self::write::{Extra, Writer};

/// The parts, in the order in which they arrive. A function goes in the last one that has a piece
/// of its name, or else with those that call it.
const NAMED: [(&str, Extra, &[&str]); 8] = [
    ("wasm", Extra::Nothing, &[]),
    ("common", Extra::Nothing, &[]),
    ("study", Extra::Nothing, &["study::", "fsrs::", "app::lessons", "app::archive"]),
    (
        "lists",
        Extra::Ticks,
        &["list::read", "list::loader", "list::builder", "list::columns", "list::plain_text"],
    ),
    ("homework", Extra::Nothing, &["homework::", "::class::", "::markbook::", "::handouts::"]),
    ("paper", Extra::Nothing, &["homework::paper"]),
    ("files", Extra::Ticks, &["list::formats", "list::document", "quick_xml::", "zip::read"]),
    ("pdf", Extra::Ticks, &["formats::pdf", "hayro"]),
];

/// The tour marks a byte for each function and blob. Those bytes are the lowest of the stack, which
/// has a megabyte and grows down.
const MOST_MARKS: usize = 1 << 19;

pub(crate) struct Split {
    /// Each part's name and module. A part's number is its place here.
    pub(crate) parts: Vec<(String, Vec<u8>)>,
    /// The address at which the memory that a request can change begins.
    pub(crate) writable: usize,
    /// A line for each function and blob: its part, its bytes, its name, and how a blob starts.
    pub(crate) contents: String,
}

/// `bound` is what wasm-bindgen made of `linked`. `tour` runs a module, and gives so many bytes
/// from the start of its memory.
pub(crate) fn split(
    linked: &[u8],
    bound: &[u8],
    tour: impl FnOnce(&[u8], usize) -> Result<Vec<u8>>,
) -> Result<Split> {
    let (links, module) = (Links::read(linked)?, Module::read(bound)?);
    let functions = module.functions.iter().map(|function| (function.name, function.body.len()));
    let blobs = links.blobs.iter().map(|blob| (blob.name.as_str(), blob.place.len()));
    let (names, sizes): (Vec<_>, Vec<_>) =
        functions.chain(blobs).map(|(name, size)| (format!("{:#}", demangle(name)), size)).unzip();
    let mut order: Vec<_> = (0..module.functions.len()).collect();
    order.sort_by_key(|&function| &names[function]);

    ensure!(names.len() < MOST_MARKS, "there are too many functions to mark");
    let whole = vec![FIRST; names.len()];
    let marked = Writer::new(&module, &links, &whole, &order).write(FIRST, Extra::Marks)?;
    let marks = tour(&marked, names.len())?;
    ensure!(marks.len() == names.len(), "the tour was cut short");

    let mut nodes = nodes(&module, &links);
    for ((node, name), mark) in nodes.iter_mut().zip(&names).zip(marks) {
        let is_named = |pieces: &[&str]| pieces.iter().any(|piece| name.contains(piece));
        let named = NAMED.iter().rposition(|part| node.data.is_none() && is_named(part.2));
        node.wish = if mark == 0 { named } else { Some(FIRST) };
    }
    keep_exports_first(&module, &mut nodes);
    let parts = plan::parts_of(&nodes, NAMED.len());

    let writer = Writer::new(&module, &links, &parts, &order);
    let mut split = Split { parts: Vec::new(), writable: links.writable, contents: String::new() };
    for part in 0..=parts.iter().copied().max().unwrap_or(COMMON) {
        let (name, extra) = match NAMED.get(part) {
            Some(&(name, extra, _)) => (name.into(), extra),
            None => (format!("data-{}", part + 1 - NAMED.len()), Extra::Nothing),
        };
        let wasm = writer.write(part, extra)?;
        wasmparser::validate(&wasm)?;
        split.parts.push((name, wasm));
    }
    let memory = module.memory();
    for node in (0..names.len()).filter(|&node| sizes[node] > 0) {
        let part = &split.parts[parts[node]].0;
        let blob = node.checked_sub(module.functions.len()).map(|at| &links.blobs[at].place);
        let start = blob.and_then(|it| memory.get(it.start..it.end.min(it.start + 40)));
        let start = start.unwrap_or_default().escape_ascii();
        writeln!(split.contents, "{part}\t{}\t{}\t{start}", sizes[node], names[node])?;
    }
    Ok(split)
}

/// The functions, and then the blobs.
fn nodes(module: &Module, links: &Links) -> Vec<Node> {
    let blob = |at: &usize| module.functions.len() + at;
    let in_slot = |slot| module.slots.get(slot).copied();
    let functions = module.functions.iter().map(|function| {
        let slots = links.slots.get(function.name).into_iter().flatten();
        let mut uses: Vec<_> = slots.filter_map(in_slot).collect();
        for (_, site) in &function.sites {
            match site {
                Site::Call(callee) => uses.push(*callee),
                Site::Number(it) => {
                    uses.extend(links.addresses.get(it).into_iter().flatten().map(blob));
                }
                Site::Entry | Site::Loop => {}
            }
        }
        Node { data: None, uses, wish: None }
    });
    let blobs = links.blobs.iter().map(|it| Node {
        data: Some(it.place.len()),
        uses: it.blobs.iter().map(blob).chain(it.slots.iter().filter_map(in_slot)).collect(),
        wish: None,
    });
    functions.chain(blobs).collect()
}

/// Only a request can be undone. So the other exports must have all that they call, whatever the
/// tour did with them.
fn keep_exports_first(module: &Module, nodes: &mut [Node]) {
    let exported = module.exports.iter().filter(|export| export.kind == ExternalKind::Func);
    let others = exported.filter(|export| export.name != "call").map(|export| export.index);
    let mut pending: Vec<_> = others.chain(module.start).map(|it| it as usize).collect();
    pending.extend(0..module.imported);
    let mut is_seen = vec![false; nodes.len()];
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut is_seen[node], true) {
            nodes[node].wish = Some(FIRST);
            pending.extend(&nodes[node].uses);
        }
    }
}
