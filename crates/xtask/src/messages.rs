//! The page's messages: a module of those that its scripts use, and those shown before any runs.

use std::collections::{BTreeSet, HashMap};

use anyhow::{Context, Result};
use text::t;

use crate::sources::Sources;

pub(crate) const MODULE: &str = "generated/messages.js";

pub(crate) fn module(sources: &Sources) -> Result<String> {
    let id_of = |line: &'static str| Some((line.split_once(':')?.0, line));
    let known: HashMap<_, _> = text::JAVASCRIPT.lines().filter_map(id_of).collect();
    let mut used = BTreeSet::new();
    for (name, script) in sources.texts(|name| name.ends_with(".js") && name != MODULE)? {
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        for (at, _) in script.match_indices("t.") {
            let id = script[at + 2..].split(|c| !is_in_name(c)).next().unwrap_or_default();
            if id.contains('_') && !script[..at].ends_with(is_in_name) {
                used.insert(*known.get(id).with_context(|| format!("{name}: no message {id}"))?);
            }
        }
    }
    Ok(format!(
        "// Written by `cargo xtask messages`, from crates/text/en.\n\n\
         import {{ selects, shown }} from \"../kit/language.js\";\n\n\
         export const t = {{\n{}\n}};\n",
        Vec::from_iter(used).join("\n")
    ))
}

/// The messages that fill gaps in index.html and the manifest, by id.
pub(crate) fn gaps(escape: fn(&str) -> String) -> Vec<(&'static str, String)> {
    macro_rules! by_id {
        ($($id:ident),*) => { vec![$((stringify!($id), escape(&t!($id)))),*] };
    }
    by_id!(
        page_home_language,
        page_home_locale,
        page_home_title,
        page_home_description,
        page_home_app_description,
        page_home_starting,
        page_home_old_browser,
        page_home_crashed
    )
}
