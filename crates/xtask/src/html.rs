//! Fills the `{{gaps}}` of index.html and the manifest.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::messages;
use crate::pack::{TIGHT, pack};
use crate::sources::Sources;
use crate::wasm::Compiled;

/// Folders whose scripts are not modules of the page.
const SCRIPTS: [&str; 3] = ["start/", "worker/", "hosted/"];

pub(crate) struct Assembled {
    pub(crate) html: String,
    /// The bytes that each part adds to it.
    pub(crate) costs: Vec<(&'static str, usize)>,
}

pub(crate) fn assemble(sources: &Sources, compiled: &Compiled) -> Result<Assembled> {
    let unpack = sources.text("start/unpack.js")?;
    let boot = unpack.clone() + &sources.text("start/boot.js")?;
    let worker = joined(sources.texts(|name| name.starts_with("worker/") && is_script(name))?);
    let modules =
        sources.texts(|name| is_script(name) && !SCRIPTS.iter().any(|f| name.starts_with(f)))?;
    let styles = styles(sources)?;
    let mut parts = vec![
        ("policy", policy(&boot, &styles)),
        ("icon", BASE64_STANDARD.encode(sources.text("hosted/icon.svg")?)),
        ("styles", styles),
        ("art", art(sources)?),
        ("modules", pack(Value::from_iter(modules).to_string().as_bytes(), TIGHT)?),
        ("worker", format!("{}{unpack}{worker}", without_comments(&compiled.glue))),
        ("wasm", compiled.packed.clone()),
        ("boot", boot),
    ];
    let costs = parts.iter().map(|(name, text)| (*name, text.len())).collect();
    parts.extend(messages::gaps(escape_html));
    Ok(Assembled { html: fill(&sources.text("index.html")?, &parts)?, costs })
}

/// Its gaps stand in place of whole strings, quotes included.
pub(crate) fn manifest(sources: &Sources) -> Result<String> {
    let template =
        sources.text("hosted/manifest.json")?.replace("\"{{", "{{").replace("}}\"", "}}");
    fill(&template, &messages::gaps(|text| Value::from(text).to_string()))
}

fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

pub(crate) fn digest(text: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(text))
}

fn is_script(name: &str) -> bool {
    name.ends_with(".js")
}

fn joined(files: Vec<(&str, String)>) -> String {
    files.into_iter().map(|(_, text)| text).collect()
}

/// wasm-bindgen gives every comment lines of its own.
fn without_comments(glue: &str) -> String {
    let code = glue
        .lines()
        .map(str::trim)
        .filter(|line| !line.starts_with("/**") && !line.starts_with('*'));
    code.flat_map(|line| [line, "\n"]).collect()
}

/// Nothing may be fetched or sent. `'self'` is for installing a hosted copy.
fn policy(boot: &str, styles: &str) -> String {
    format!(
        "default-src 'none'; script-src 'sha256-{}' 'wasm-unsafe-eval' blob:; \
         style-src 'sha256-{}'; font-src data:; img-src data: 'self'; worker-src blob: 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'",
        digest(boot),
        digest(styles)
    )
}

/// The shared sheets come first, so that a screen's own can overrule them.
fn styles(sources: &Sources) -> Result<String> {
    let mut sheets = sources.texts(|name| name.ends_with(".css"))?;
    sheets.sort_by_key(|(name, _)| !name.starts_with("styles/"));
    let mut styles: String = joined(sheets).lines().flat_map(|line| [line.trim(), "\n"]).collect();
    for (name, font) in sources.under("fonts/") {
        let data = format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font));
        styles = styles.replace(&format!("../fonts/{name}"), &data);
    }
    Ok(styles)
}

fn art(sources: &Sources) -> Result<String> {
    let drawings = sources.texts(|name| name.ends_with(".svg") && !name.starts_with("hosted/"))?;
    let template = |(name, svg)| format!("<template id=\"{name}\">{svg}</template>\n");
    Ok(drawings.into_iter().map(template).collect())
}

fn fill(template: &str, parts: &[(&str, String)]) -> Result<String> {
    let mut pieces = template.split("{{");
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (gap, rest) = piece.split_once("}}").context("a gap is not closed")?;
        let (_, text) = parts.iter().find(|(name, _)| *name == gap).context(gap.to_owned())?;
        let ends_early = ["</script", "</style"].iter().any(|tag| text.contains(tag));
        ensure!(!ends_early, "the {gap} would end the element that holds it");
        html.extend([text, rest]);
    }
    Ok(html)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_part_is_never_searched_for_gaps_and_cannot_end_its_element() {
        let parts = [("a", "{{b}}".into()), ("b", "2".into()), ("c", "</script>".into())];
        assert_eq!(fill("<{{a}}|{{b}}>", &parts).unwrap(), "<{{b}}|2>");
        assert!(fill("{{c}}", &parts).is_err() && fill("{{d}}", &parts).is_err());
    }
}
