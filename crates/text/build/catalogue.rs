//! Reading the Fluent files. What they may use is what [`Part`] can hold.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};

pub(crate) enum Part {
    Text(String),
    Argument(String),
    /// `{ STRESS($word) }`.
    Stressed(String),
    /// Another message, which takes no arguments.
    Message(String),
    /// An argument, the parts for each key that it may match, and those for any other.
    Select(String, Vec<(String, Vec<Part>)>, Vec<Part>),
}

#[derive(Default)]
pub(crate) struct Message {
    terminal: Vec<Part>,
    pub(crate) page: Option<Vec<Part>>,
    // What either wording uses.
    pub(crate) arguments: BTreeSet<String>,
    pub(crate) keys: BTreeSet<String>,
    pub(crate) references: BTreeSet<String>,
}

impl Message {
    pub(crate) fn parts(&self, is_page: bool) -> &[Part] {
        self.page.as_ref().filter(|_| is_page).unwrap_or(&self.terminal)
    }
}

pub(crate) type Catalogue = BTreeMap<String, Message>;

pub(crate) fn read(folder: &Path) -> Result<Catalogue, Box<dyn Error>> {
    let mut catalogue = Catalogue::new();
    let files = fs::read_dir(folder)?.flatten().map(|file| file.path());
    for path in files.filter(|path| path.extension().is_some_and(|it| it == "ftl")) {
        let text = fs::read_to_string(&path)?;
        add(&text, &mut catalogue).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(catalogue)
}

fn add(text: &str, catalogue: &mut Catalogue) -> Result<(), String> {
    let resource = fluent_syntax::parser::parse(text).map_err(|(_, errors)| {
        let line = text[..errors[0].pos.start.min(text.len())].lines().count();
        format!("line {line}: {}", errors[0])
    })?;
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let (id, mut uses) = (entry.id.name, Message::default());
        let mut read = |pattern| parts(pattern, &mut uses).map_err(|why| format!("{id} {why}"));
        let terminal = read(entry.value.as_ref().ok_or(format!("{id} has no text"))?)?;
        let page = match entry.attributes.as_slice() {
            [] => None,
            [only] if only.id.name == "page" => Some(read(&only.value)?),
            _ => return Err(format!("{id} may have no attribute but .page")),
        };
        if catalogue.insert(id.into(), Message { terminal, page, ..uses }).is_some() {
            return Err(format!("{id} is there twice"));
        }
    }
    Ok(())
}

fn parts(pattern: &Pattern<&str>, uses: &mut Message) -> Result<Vec<Part>, String> {
    let part = |element: &PatternElement<&str>| match element {
        // A long message is wrapped in its file, and not for the reader.
        PatternElement::TextElement { value } => Ok(Part::Text(value.replace(['\r', '\n'], " "))),
        PatternElement::Placeable { expression } => placeable(expression, uses),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(from: &Expression<&str>, uses: &mut Message) -> Result<Part, String> {
    const UNKNOWN: &str = "uses more of Fluent than arguments, selectors, messages and STRESS";
    let mut argument = |from: Option<&InlineExpression<&str>>| match from {
        Some(InlineExpression::VariableReference { id }) => {
            uses.arguments.insert(id.name.into());
            Ok(id.name.to_owned())
        }
        _ => Err(UNKNOWN),
    };
    Ok(match from {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Part::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into())
        }
        Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
            uses.references.insert(id.name.into());
            Part::Message(id.name.into())
        }
        Expression::Inline(InlineExpression::FunctionReference { id, arguments })
            if id.name == "STRESS" =>
        {
            Part::Stressed(argument(arguments.positional.first())?)
        }
        Expression::Inline(other) => Part::Argument(argument(Some(other))?),
        Expression::Select { selector, variants } => {
            let (selector, mut cases, mut default) = (argument(Some(selector))?, vec![], vec![]);
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                uses.keys.extend((!variant.default).then(|| key.into()));
                match variant.default {
                    true => default = parts(&variant.value, uses)?,
                    false => cases.push((key.into(), parts(&variant.value, uses)?)),
                }
            }
            Part::Select(selector, cases, default)
        }
    })
}
