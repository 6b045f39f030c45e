//! Puts the page together, and fills the `{{gaps}}` of index.html and the manifest.

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use text::{LOCALES, Locale};

use crate::bundle::{bundle, compact};
use crate::messages::{Catalogue, OLD_BROWSER};
use crate::pack;
use crate::sources::Sources;
use crate::wasm::Compiled;

/// Folders whose scripts are not modules of the page.
const SCRIPTS: [&str; 3] = ["start/", "worker/", "hosted/"];
/// It is seen before anything has run, so it is not packed.
const START_SHEET: &str = "start/start.css";
/// It is not packed either, since fonts are packed already.
const FONT_SHEET: &str = "fonts/fonts.css";
/// Follows each part, and tells `start/boot.js` that the whole of it is there.
const ARRIVED: &str = "guesswork.arrived()";

/// A named run of the page's HTML. The page is its parts in order.
pub(crate) struct Part {
    pub(crate) name: String,
    pub(crate) html: String,
}

impl Part {
    /// One that `start/boot.js` finds by its name.
    fn packed(name: &str, attributes: &str, packed: &str) -> Self {
        let html = format!(
            "<script type=\"text/plain\" id=\"{name}\"{attributes}>{packed}</script>\
             <script>{ARRIVED}</script>\n"
        );
        Self { name: name.into(), html }
    }

    fn deflated(name: &str, json: Value) -> Result<Self> {
        Ok(Self::packed(name, "", &pack::deflated(json.to_string().as_bytes())?))
    }

    pub(crate) fn language(catalogue: &Catalogue) -> Result<Self> {
        let sentence = json!(catalogue.template(OLD_BROWSER)?).to_string();
        let ascii = escape_html(&text::escape_json(&sentence, |_| true));
        let attribute = format!(" data-old-browser=\"{ascii}\"");
        let packed = pack::lzma(catalogue.text().as_bytes(), &[], false)?;
        Ok(Self::packed(&format!("locale-{}", catalogue.tag), &attribute, &packed))
    }
}

pub(crate) fn assemble(
    sources: &Sources,
    compiled: &Compiled,
    translations: &[Catalogue],
) -> Result<Vec<Part>> {
    let unpack = sources.text("start/unpack.js")?;
    let boot = compact(&format!("{unpack}{}", sources.text("start/boot.js")?));
    let is_module = |name: &str| is_script(name) && !SCRIPTS.iter().any(|it| name.starts_with(it));
    let [script, later_script] = bundle(&sources.texts(is_module)?.into_iter().collect())?;
    let (start, styles) = (compact(&sources.text(START_SHEET)?), styles(sources)?);
    let (fonts, art, worker) =
        (fonts(sources)?, art(sources)?, worker(sources, compiled, &unpack)?);
    let shell = json!({ "script": script, "art": art, "styles": styles, "worker": worker });

    let gaps = [
        ("policy", policy(&[&boot, ARRIVED], &[&start, &styles, &fonts])),
        ("icon", BASE64_STANDARD.encode(sources.text("hosted/icon.svg")?)),
        ("locales", tags_of(|_| true)),
        ("mirrored", tags_of(|locale| locale.is_right_to_left)),
        ("start", start),
        ("boot", boot),
    ];
    let template = sources.text("index.html")?;
    let (head, foot) = template.split_once("{{parts}}\n").context("index.html has no parts")?;
    let mut wasm = compiled.parts.iter().map(|(name, packed)| Part::packed(name, "", packed));

    let head = Part { name: "head".into(), html: fill(head, &gaps, escape_html)? };
    let mut parts = vec![head, Part::deflated("shell", shell)?];
    parts.extend(wasm.next());
    for catalogue in translations {
        parts.push(Part::language(catalogue)?);
    }
    parts.push(Part { name: "fonts".into(), html: format!("<style>{fonts}</style>\n") });
    parts.push(Part::deflated("screens", json!({ "script": later_script }))?);
    parts.extend(wasm);
    // By this the page knows that its file is whole.
    parts.push(Part::packed("end", "", "."));
    parts.push(Part { name: "foot".into(), html: foot.into() });
    Ok(parts)
}

fn tags_of(is_wanted: fn(&&Locale) -> bool) -> String {
    Vec::from_iter(LOCALES.iter().filter(is_wanted).map(|it| it.tag)).join(" ")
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
    fill(&template, &[], |text| json!(text).to_string())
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
    let mut sheets = sources
        .texts(|name| name.ends_with(".css") && ![START_SHEET, FONT_SHEET].contains(&name))?;
    sheets.sort_by_key(|(name, _)| !name.starts_with("styles/"));
    Ok(compact(&joined(sheets)))
}

fn fonts(sources: &Sources) -> Result<String> {
    let mut sheet = compact(&sources.text(FONT_SHEET)?);
    for (name, font) in sources.under("fonts/") {
        let data = format!("data:font/woff2;base64,{}", BASE64_STANDARD.encode(font));
        sheet = sheet.replace(&format!("./{name}"), &data);
    }
    Ok(sheet)
}

fn art(sources: &Sources) -> Result<String> {
    let drawings = sources.texts(|name| name.starts_with("art/") && name.ends_with(".svg"))?;
    let template = |(name, svg)| format!("<template id=\"{name}\">{svg}</template>");
    Ok(drawings.into_iter().map(template).collect())
}

/// A gap that is not among `gaps` is the id of a message, whose English is put in with `escape`.
fn fill(template: &str, gaps: &[(&str, String)], escape: fn(&str) -> String) -> Result<String> {
    let english = Catalogue::of("en");
    let mut pieces = template.split("{{");
    let mut html = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (gap, rest) = piece.split_once("}}").context("a gap is not closed")?;
        let text = match gaps.iter().find(|(name, _)| *name == gap) {
            Some((_, text)) => text,
            None => &escape(english.template(gap)?),
        };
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
    fn a_filling_is_never_searched_for_gaps_and_cannot_end_its_element() {
        let gaps = [("a", "{{b}}".into()), ("b", "2".into()), ("c", "</script>".into())];
        let fill = |template| fill(template, &gaps, str::to_uppercase);
        assert_eq!(fill("<{{a}}|{{b}}|{{page_home_title}}>").unwrap(), "<{{b}}|2|GUESSWORK>");
        assert!(fill("{{c}}").is_err() && fill("{{d}}").is_err());
    }
}
