//! Fills the `{{gaps}}` of index.html and the manifest.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use text::{LOCALES, Locale};

use crate::bundle::{bundle, compact};
use crate::messages::Translation;
use crate::sources::Sources;
use crate::wasm::Compiled;
use crate::{messages, pack};

/// Folders whose scripts are not modules of the page.
const SCRIPTS: [&str; 3] = ["start/", "worker/", "hosted/"];
/// The two sheets that are not packed: the one for before anything runs, and the fonts.
const PLAIN_SHEETS: [&str; 2] = ["start/start.css", "fonts/fonts.css"];
/// Follows each part, and tells `start/boot.js` that the whole of it is there.
const ARRIVED: &str = "guesswork.arrived()";

pub(crate) struct Assembled {
    pub(crate) html: String,
    /// The bytes that each part adds to it, in their order.
    pub(crate) costs: Vec<(String, usize)>,
}

pub(crate) fn assemble(
    sources: &Sources,
    compiled: &Compiled,
    translations: &[Translation],
) -> Result<Assembled> {
    let packed = |json: Value| pack::deflated(json.to_string().as_bytes());
    let unpack = sources.text("start/unpack.js")?;
    let boot = compact(&format!("{unpack}{}", sources.text("start/boot.js")?));
    let modules =
        sources.texts(|name| is_script(name) && !SCRIPTS.iter().any(|f| name.starts_with(f)))?;
    let [script, later_script] = bundle(&modules.into_iter().collect())?;
    let (start, fonts) = (compact(&sources.text(PLAIN_SHEETS[0])?), fonts(sources)?);
    let styles = styles(sources)?;
    let policy = policy(&[&boot, ARRIVED], &[&start, &styles, &fonts]);

    let worker = worker(sources, compiled, &unpack)?;
    let (art, later_art) = (art(sources, true)?, art(sources, false)?);
    let shell = json!({ "script": script, "art": art, "styles": styles, "worker": worker });
    let screens = json!({ "script": later_script, "art": later_art });
    let (first, later) = compiled.parts.split_first().context("there is no wasm")?;
    let mut parts = vec![part("shell", &packed(shell)?), part(&first.0, &first.1)];
    for Translation { tag, catalogue, old_browser } in translations {
        let (name, html) =
            part(&format!("locale-{tag}"), &pack::lzma(catalogue.as_bytes(), &[], false)?);
        let sentence = text::escape_json(&Value::from(&**old_browser).to_string(), |_| true);
        let attribute = format!(" data-old-browser=\"{}\">", escape_html(&sentence));
        parts.push((name, html.replacen('>', &attribute, 1)));
    }
    parts.push(("fonts".into(), format!("<style>{fonts}</style>\n")));
    parts.push(part("screens", &packed(screens)?));
    parts.extend(later.iter().map(|(name, text)| part(name, text)));
    // By this the page knows that its file is whole.
    parts.push(part("end", "."));

    let icon = BASE64_STANDARD.encode(sources.text("hosted/icon.svg")?);
    let mut gaps = vec![("policy", policy), ("icon", icon), ("start", start), ("boot", boot)];
    gaps.extend(messages::gaps(escape_html));
    let tags = |is_wanted: fn(&&Locale) -> bool| {
        Vec::from_iter(LOCALES.iter().filter(is_wanted).map(|it| it.tag)).join(" ")
    };
    gaps.extend([("locales", tags(|_| true)), ("mirrored", tags(|it| it.is_right_to_left))]);
    let template = sources.text("index.html")?;
    let (head, end) = template.split_once("{{parts}}\n").context("index.html has no parts")?;
    parts.insert(0, ("head".into(), fill(head, &gaps)?));
    let costs = parts.iter().map(|(name, html)| (name.clone(), html.len())).collect();
    let html = parts.iter().map(|(_, html)| html.as_str()).chain([end]).collect();
    Ok(Assembled { html, costs })
}

fn part(name: &str, packed: &str) -> (String, String) {
    let text = format!("<script type=\"text/plain\" id=\"{name}\">{packed}</script>");
    (name.into(), format!("{text}<script>{ARRIVED}</script>\n"))
}

fn worker(sources: &Sources, compiled: &Compiled, unpack: &str) -> Result<String> {
    let own = joined(sources.texts(|name| name.starts_with("worker/") && is_script(name))?);
    let parts = Vec::from_iter(compiled.parts.iter().map(|(name, _)| name));
    let layout = json!({ "parts": parts, "writable": compiled.writable });
    Ok(compact(&format!("{}\nconst LAYOUT = {layout};\n{unpack}{own}", compiled.glue)))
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

/// Nothing may be fetched or sent. `'self'` is for installing a hosted copy.
fn policy(scripts: &[&str], styles: &[&str]) -> String {
    let hashes = |texts: &[&str]| {
        String::from_iter(texts.iter().map(|text| format!(" 'sha256-{}'", digest(text))))
    };
    format!(
        "default-src 'none'; script-src{} 'wasm-unsafe-eval' blob:; style-src{}; font-src data:; \
         img-src data: 'self'; worker-src blob: 'self'; manifest-src 'self'; base-uri 'none'; \
         form-action 'none'",
        hashes(scripts),
        hashes(styles)
    )
}

/// The shared sheets come first, so that a screen's own can overrule them.
fn styles(sources: &Sources) -> Result<String> {
    let mut sheets =
        sources.texts(|name| name.ends_with(".css") && !PLAIN_SHEETS.contains(&name))?;
    sheets.sort_by_key(|(name, _)| !name.starts_with("styles/"));
    Ok(compact(&joined(sheets)))
}

fn fonts(sources: &Sources) -> Result<String> {
    let mut sheet = compact(&sources.text(PLAIN_SHEETS[1])?);
    for (name, font) in sources.under("fonts/") {
        let data = format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font));
        sheet = sheet.replace(&format!("./{name}"), &data);
    }
    Ok(sheet)
}

/// The drawings of the games, or else those of the other screens.
fn art(sources: &Sources, of_games: bool) -> Result<String> {
    let drawings = sources.texts(|name| {
        name.ends_with(".svg")
            && !name.starts_with("hosted/")
            && name.starts_with("art/") == of_games
    })?;
    let template = |(name, svg)| format!("<template id=\"{name}\">{svg}</template>");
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
