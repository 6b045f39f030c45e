//! The page's messages: a module of those that its scripts use, and a catalogue for each language.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use serde_json::json;
use text::{FOR_PAGE, LOCALES, t};

use crate::sources::Sources;

pub(crate) const MODULE: &str = "generated/messages.js";
/// Parts a catalogue's plural forms and its templates.
const NEXT: &str = "\x1e";

fn templates(catalogue: &str) -> Vec<&str> {
    catalogue.split(NEXT).skip(1).collect()
}

fn number_of(id: &str) -> Option<usize> {
    FOR_PAGE.messages.iter().position(|(own, _)| *own == id)
}

/// The numbers of the messages that scripts use.
fn used(sources: &Sources) -> Result<BTreeSet<usize>> {
    let mut used = BTreeSet::new();
    for (name, script) in sources.texts(|name| name.ends_with(".js") && name != MODULE)? {
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        for (at, _) in script.match_indices("t.") {
            let id = script[at + 2..].split(|c| !is_in_name(c)).next().unwrap_or_default();
            if id.contains('_') && !script[..at].ends_with(is_in_name) {
                used.insert(number_of(id).with_context(|| format!("{name}: no message {id}"))?);
            }
        }
    }
    Ok(used)
}

pub(crate) fn module(sources: &Sources) -> Result<String> {
    let english = templates(FOR_PAGE.catalogues[0]);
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
        String::from_iter(used(sources)?.into_iter().map(method))
    ))
}

/// The numbers of the messages that are in a module of WebAssembly, where each has its English.
pub(crate) fn found_in(wasm: &[u8]) -> BTreeSet<usize> {
    let is_there = |template: &str| memchr::memmem::find(wasm, template.as_bytes()).is_some();
    templates(FOR_PAGE.catalogues[0])
        .into_iter()
        .enumerate()
        .filter(|it| is_there(it.1))
        .map(|it| it.0)
        .collect()
}

pub(crate) struct Translation {
    pub(crate) tag: &'static str,
    pub(crate) catalogue: String,
    /// It is wanted by a browser that cannot unpack the rest.
    pub(crate) old_browser: String,
}

/// Each language but English, with only the messages that the page has a use for.
pub(crate) fn translations(
    sources: &Sources,
    in_wasm: &BTreeSet<usize>,
) -> Result<Vec<Translation>> {
    let (used, old_browser) = (used(sources)?, number_of("page_home_old_browser").unwrap_or(0));
    let translation = |(locale, catalogue): (&text::Locale, &&str)| {
        let is_wanted = |at: usize| {
            at.checked_sub(1).is_none_or(|it| used.contains(&it) || in_wasm.contains(&it))
        };
        let parts = catalogue
            .split(NEXT)
            .enumerate()
            .map(|(at, part)| if is_wanted(at) { part } else { "" });
        let old_browser = templates(catalogue)[old_browser].into();
        Translation { tag: locale.tag, catalogue: Vec::from_iter(parts).join(NEXT), old_browser }
    };
    Ok(LOCALES.iter().zip(FOR_PAGE.catalogues).skip(1).map(translation).collect())
}

/// For the tests: English in Cyrillic letters, with its short texts two fifths longer. It stands in
/// for Ukrainian, so the words of the games are Cyrillic too, and any Latin is English left in the code.
pub(crate) fn pseudo() -> Translation {
    let letters = Vec::from_iter("абцдефгхійклмнопярстувшжизАБЦДЕФГХІЙКЛМНОПЯРСТУВШЖИЗ".chars());
    let real =
        templates(FOR_PAGE.catalogues[LOCALES.iter().position(|it| it.tag == "uk").unwrap_or(0)]);
    let template = |(at, template): (usize, &str)| {
        // English leaves these to the browser, and to a table.
        if ["page_home_locale", "pack_language_name"].contains(&FOR_PAGE.messages[at].0) {
            return format!("{NEXT}{}", real[at]);
        }
        let (mut pseudo, mut is_key, mut last, mut count) = (String::from(NEXT), false, ' ', 0);
        for c in template.chars() {
            // Signs, and the arguments and keys that follow them, stay as they are.
            is_key ^= c == '\x04';
            let is_text = !is_key && !('\x01'..='\x03').contains(&last);
            let place = ('a'..='z').chain('A'..='Z').position(|it| it == c).filter(|_| is_text);
            count += usize::from(place.is_some());
            let is_doubled = place.is_some() && count < 30 && count % 5 % 2 == 1;
            pseudo.extend(
                [place.map_or(c, |at| letters[at])].into_iter().chain(is_doubled.then_some('і')),
            );
            last = c;
        }
        pseudo
    };
    let plurals = FOR_PAGE.catalogues[0].split(NEXT).take(1).map(String::from);
    let all = templates(FOR_PAGE.catalogues[0]).into_iter().enumerate().map(template);
    Translation { tag: "uk", catalogue: plurals.chain(all).collect(), old_browser: String::new() }
}

/// The messages that fill gaps in index.html and the manifest, by id.
pub(crate) fn gaps(escape: fn(&str) -> String) -> Vec<(&'static str, String)> {
    macro_rules! by_id {
        ($($id:ident),*) => { vec![$((stringify!($id), escape(&t!($id)))),*] };
    }
    by_id!(
        page_home_title,
        page_home_description,
        page_home_app_description,
        page_home_starting,
        page_home_old_browser,
        page_home_crashed
    )
}
