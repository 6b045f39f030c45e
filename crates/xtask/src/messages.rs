//! The page's messages: a module of those that its scripts use, and a catalogue for each language.
//!
//! A message's number is its place in [`FOR_PAGE`].

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde_json::json;
use text::signs::NEXT;
use text::{FOR_PAGE, LOCALES};

use crate::sources::Sources;

pub(crate) const MODULE: &str = "generated/messages.js";
/// A browser that cannot unpack a catalogue is told so by this one, which stands beside it.
pub(crate) const OLD_BROWSER: &str = "page_home_old_browser";

/// A language's messages, with their `.page` wordings.
pub(crate) struct Catalogue {
    pub(crate) tag: &'static str,
    pub(crate) plural_forms: String,
    /// By the number of the message.
    pub(crate) templates: Vec<String>,
}

impl Catalogue {
    /// English, for a language that we lack.
    pub(crate) fn of(tag: &str) -> Self {
        let at = LOCALES.iter().position(|it| it.tag == tag).unwrap_or(0);
        let mut parts = FOR_PAGE.catalogues[at].split(NEXT).map(String::from);
        let plural_forms = parts.next().unwrap_or_default();
        Self { tag: LOCALES[at].tag, plural_forms, templates: parts.collect() }
    }

    pub(crate) fn template(&self, id: &str) -> Result<&str> {
        Ok(&self.templates[number_of(id)?])
    }

    /// As the page reads it.
    pub(crate) fn text(&self) -> String {
        format!("{}{NEXT}{}", self.plural_forms, self.templates.join(&NEXT.to_string()))
    }
}

fn number_of(id: &str) -> Result<usize> {
    let number = FOR_PAGE.messages.iter().position(|(own, _)| *own == id);
    number.with_context(|| format!("there is no message {id}"))
}

/// The numbers of the messages that scripts call as `t.its_id`.
fn used_by_scripts(sources: &Sources) -> Result<BTreeSet<usize>> {
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    let mut used = BTreeSet::new();
    for (name, script) in sources.texts(|name| name.ends_with(".js") && name != MODULE)? {
        for (at, _) in script.match_indices("t.") {
            let id = script[at + 2..].split(|c| !is_in_name(c)).next().unwrap_or_default();
            if id.contains('_') && !script[..at].ends_with(is_in_name) {
                used.insert(number_of(id).context(name.to_owned())?);
            }
        }
    }
    Ok(used)
}

/// The numbers of the messages that a module of WebAssembly uses. It has the English of each.
pub(crate) fn used_by_wasm(wasm: &[u8]) -> BTreeSet<usize> {
    let english = Catalogue::of("en").templates;
    let is_used = |&at: &usize| memchr::memmem::find(wasm, english[at].as_bytes()).is_some();
    (0..english.len()).filter(is_used).collect()
}

/// The text of [`MODULE`].
pub(crate) fn module(sources: &Sources) -> Result<String> {
    let english = Catalogue::of("en").templates;
    let method = |number: usize| {
        let ((id, arguments), template) = (FOR_PAGE.messages[number], json!(english[number]));
        let fields = String::from_iter(
            arguments.iter().map(|it| format!("{it}: string | number | boolean, ")),
        );
        let given =
            if fields.is_empty() { fields } else { format!("/** @type {{{{ {fields}}}}} */ _") };
        let values = String::from_iter(arguments.iter().map(|name| format!(", _.{name}")));
        format!("{id}: ({given}) => say({number}, {template}{values}),\n")
    };
    Ok(format!(
        "// Written by `cargo xtask messages`, from crates/text/locales.\n\n\
         import {{ say }} from \"../kit/language.js\";\n\n\
         export const LANGUAGES = {};\n\nexport const t = {{\n{}}};\n",
        json!(Vec::from_iter(LOCALES.iter().map(|it| [it.tag, it.name]))),
        String::from_iter(used_by_scripts(sources)?.into_iter().map(method))
    ))
}

/// Each language but English. The templates that the page has no use for are empty.
pub(crate) fn translations(sources: &Sources, in_wasm: &BTreeSet<usize>) -> Result<Vec<Catalogue>> {
    let mut used = &used_by_scripts(sources)? | in_wasm;
    used.insert(number_of(OLD_BROWSER)?);
    let mut all = Vec::from_iter(LOCALES[1..].iter().map(|it| Catalogue::of(it.tag)));
    for number in (0..FOR_PAGE.messages.len()).filter(|number| !used.contains(number)) {
        all.iter_mut().for_each(|catalogue| catalogue.templates[number].clear());
    }
    Ok(all)
}
