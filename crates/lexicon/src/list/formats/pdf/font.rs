//! What the codes in a PDF's strings stand for, and how wide they are drawn.

use std::collections::HashMap;
use std::rc::Rc;

use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, UTF_16BE, WINDOWS_1252,
};
use hayro_cmap::{BfString, CMap};
use hayro_syntax::object::{Array, Dict, Name, Object, Stream};

use super::glyph_names;
use super::spelling::{self, UNKNOWN};
use crate::list::decoding::decode_as;

/// What a composite font's encoding has in its name, if its codes are text.
const TEXT_ENCODINGS: [(&str, &Encoding); 7] = [
    ("UCS2", UTF_16BE),
    ("UTF16", UTF_16BE),
    ("RKSJ", SHIFT_JIS),
    ("GB", GBK),
    ("B5", BIG5),
    ("KSC", EUC_KR),
    ("EUC", EUC_JP),
];

#[derive(Default)]
pub(super) struct Font {
    pub(super) is_bold: bool,
    /// Each glyph stands below the one before.
    pub(super) is_vertical: bool,
    /// Its codes have two bytes.
    is_composite: bool,
    /// It draws bullets, whatever letters they are filed under.
    is_symbols: bool,
    is_fixed_width: bool,
    to_unicode: Option<CMap>,
    encoding: Option<&'static Encoding>,
    /// The codes that differ from the encoding, and their glyphs' names.
    names: HashMap<u32, String>,
    /// The first and last code of a run, and the width of each as a part of the font's size.
    widths: Vec<(u32, u32, f32)>,
    usual_width: Option<f32>,
    seen: HashMap<u32, (Rc<str>, f32)>,
}

impl Font {
    pub(super) fn of(font: &Dict) -> Self {
        let name = |dict: &Dict, key| {
            dict.get::<Name>(key).map_or_else(String::new, |it| it.as_str().into())
        };
        let inner = font.get::<Array>("DescendantFonts").and_then(|all| all.iter::<Dict>().next());
        let about =
            inner.as_ref().unwrap_or(font).get::<Dict>("FontDescriptor").unwrap_or_default();
        let family = (name(font, "BaseFont") + &name(&about, "FontName")).to_lowercase();
        let is_named = |parts: &[&str]| parts.iter().any(|part| family.contains(part));
        let map = font.get::<Stream>("ToUnicode");
        let mut own = Self {
            is_bold: is_named(&["bold", "black", "heavy", "cmbx", "sfbx"]),
            is_symbols: is_named(&["dingbats", "wingdings", "webdings"]),
            is_fixed_width: is_named(&["courier"]),
            to_unicode: map.and_then(|map| CMap::parse(&map.decoded().ok()?, |_| None)),
            ..Self::default()
        };
        let encoding = name(font, "Encoding");
        if let Some(inner) = inner {
            (own.is_composite, own.is_vertical) = (true, encoding.ends_with("-V"));
            own.encoding = TEXT_ENCODINGS.iter().find(|it| encoding.contains(it.0)).map(|it| it.1);
            if own.encoding.is_none() {
                own.usual_width = Some(inner.get("DW").unwrap_or(1000.0_f32) / 1000.0);
                own.read_composite_widths(&inner.get("W").unwrap_or_default());
            }
            return own;
        }
        let changes = font.get::<Dict>("Encoding").unwrap_or_default();
        let base = encoding + &name(&changes, "BaseEncoding");
        // A subset that names no encoding numbers its glyphs as it likes.
        let is_private = base.is_empty() && about.contains_key("FontFile2");
        let base = if base.starts_with("Mac") { MACINTOSH } else { WINDOWS_1252 };
        own.encoding = (!is_private).then_some(base);
        let mut code = 0_u32;
        for item in changes.get::<Array>("Differences").unwrap_or_default().iter::<Object>() {
            match item {
                Object::Number(first) => code = first.as_f32() as u32,
                Object::Name(name) => {
                    own.names.insert(code, name.as_str().into());
                    code = code.saturating_add(1);
                }
                _ => {}
            }
        }
        let scale = font.get::<[f32; 6]>("FontMatrix").map_or(0.001, |matrix| matrix[0]);
        let widths = font.get::<Array>("Widths").unwrap_or_default();
        let codes = font.get("FirstChar").unwrap_or(0)..256;
        own.widths = codes.zip(widths.iter::<f32>()).map(|(at, it)| (at, at, it * scale)).collect();
        own
    }

    /// Each run is a first code with a list of widths, or a first and last code with one width.
    fn read_composite_widths(&mut self, runs: &Array) {
        let mut runs = runs.flex_iter();
        while let Some(first) = runs.next::<u32>() {
            match runs.next::<Object>() {
                Some(Object::Array(widths)) => {
                    let each = (first..=0xffff).zip(widths.iter::<f32>());
                    self.widths.extend(each.map(|(at, width)| (at, at, width / 1000.0)));
                }
                Some(Object::Number(last)) => {
                    let width = runs.next::<f32>().unwrap_or(0.0) / 1000.0;
                    self.widths.push((first, last.as_f32() as u32, width));
                }
                _ => break,
            }
        }
    }

    /// The bytes of the first code in `bytes`.
    pub(super) fn first_code<'a>(&self, bytes: &'a [u8]) -> &'a [u8] {
        let is_mixed = self.encoding.is_some_and(|encoding| encoding != UTF_16BE);
        let is_single = !self.is_composite || is_mixed && bytes.first().is_some_and(u8::is_ascii);
        &bytes[..bytes.len().min(if is_single { 1 } else { 2 })]
    }

    /// The text of a code, and its width as a part of the font's size.
    pub(super) fn glyph(&mut self, bytes: &[u8]) -> (Rc<str>, f32) {
        let code = bytes.iter().fold(0, |code, &byte| code << 8 | u32::from(byte));
        if let Some(glyph) = self.seen.get(&code) {
            return glyph.clone();
        }
        let text = self.text(code, bytes).filter(|text| !text.contains(|c| c < '\t'));
        let text = text.map_or(UNKNOWN.into(), |text| spelling::plain(&text));
        let stated = self.widths.iter().find(|(first, last, _)| (*first..=*last).contains(&code));
        let width = stated.map(|run| run.2).or(self.usual_width);
        let glyph = (Rc::from(&*text), width.unwrap_or_else(|| self.likely_width(&text)));
        self.seen.insert(code, glyph.clone());
        glyph
    }

    fn text(&self, code: u32, bytes: &[u8]) -> Option<String> {
        match self.to_unicode.as_ref().and_then(|map| map.lookup_bf_string(code)) {
            Some(BfString::Char(c)) => Some(c.into()),
            Some(BfString::String(text)) => Some(text),
            None if self.is_symbols && code != 32 => Some("•".into()),
            None => match self.names.get(&code) {
                Some(name) => glyph_names::text(name),
                None => decode_as(self.encoding?, bytes).map(String::from),
            },
        }
    }

    /// The standard fonts come without their widths. These are near enough to find words by.
    fn likely_width(&self, text: &str) -> f32 {
        match text.chars().next().unwrap_or(' ') {
            '\u{2e80}'..='\u{ff60}' => 1.0,
            _ if self.is_fixed_width => 0.6,
            c if " iljftI.,:;!'’/".contains(c) => 0.26,
            'r' | '-' | '(' | ')' => 0.33,
            'm' | 'w' | 'M' | 'W' => 0.8,
            c if c.is_uppercase() => 0.68,
            _ => 0.52,
        }
    }
}
