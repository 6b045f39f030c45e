//! Joins the page's modules into two scripts: what `main.js` imports, and the rest.
//!
//! It reads them as Biome lays them out, and takes only named imports and exported declarations.
//! Each becomes a function whose exports go in `guesswork.modules`, which `start/boot.js` provides.

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, bail};

const MAIN: &str = "main.js";

/// The first script and the later one, from the modules' sources by their paths.
pub(crate) fn bundle(sources: &BTreeMap<&str, String>) -> Result<[String; 2]> {
    let mut added = HashSet::new();
    let mut scripts = ["\"use strict\";\n"; 2].map(String::from);
    for path in [MAIN].iter().chain(sources.keys()) {
        add(path, sources, &mut added, &mut scripts[usize::from(*path != MAIN)])?;
    }
    Ok(scripts)
}

/// Adds a module after those that it imports.
fn add(
    path: &str,
    sources: &BTreeMap<&str, String>,
    added: &mut HashSet<String>,
    script: &mut String,
) -> Result<()> {
    if !added.insert(path.into()) {
        return Ok(());
    }
    let source = sources.get(path).with_context(|| format!("the page has no {path}"))?;
    let (mut body, mut exports) = (String::new(), Vec::new());
    let source = without_comments(source);
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if line.starts_with("import ") {
            let mut import = line.to_owned();
            while !import.ends_with(';') {
                import += lines.next().with_context(|| format!("{path}: an import has no end"))?;
            }
            let named = import.strip_prefix("import {").and_then(|it| it.split_once("} from \""));
            let (names, from) = named.with_context(|| format!("{path}: cannot join {import}"))?;
            let from = resolved(path, from.trim_end_matches("\";"));
            add(&from, sources, added, script)?;
            body += &format!("const {{{}}} = guesswork.modules[{from:?}];\n", renamed(names));
            continue;
        }
        let declaration = line.strip_prefix("export ");
        if let Some(declaration) = declaration {
            exports.push(declared(declaration).with_context(|| format!("{path}: {line}"))?);
        }
        let mut pieces = declaration.unwrap_or(line).trim_start().split("import(\"");
        body.extend(pieces.next());
        for piece in pieces {
            let (from, rest) = piece.split_once('"').unwrap_or_default();
            body += &format!("guesswork.later({:?}{rest}", resolved(path, from));
        }
        body.push('\n');
    }
    let exports = exports.join(", ");
    *script +=
        &format!("guesswork.modules[{path:?}] = (() => {{\n{body}return {{{exports}}};\n}})();\n");
    Ok(())
}

fn renamed(names: &str) -> String {
    Vec::from_iter(names.split_whitespace()).join(" ").replace(" as ", ": ")
}

/// Not `let`, whose later values an importer would miss.
fn declared(declaration: &str) -> Result<&str> {
    let is_in_name = |c: char| c.is_alphanumeric() || "_$".contains(c);
    let mut words = declaration.trim_start_matches("async ").split(|c| !is_in_name(c));
    match (words.next(), words.next()) {
        (Some("const" | "function" | "class"), Some(name)) if !name.is_empty() => Ok(name),
        _ => bail!("only a named const, function or class can be exported"),
    }
}

fn resolved(importer: &str, relative: &str) -> String {
    let mut path: Vec<_> = importer.split('/').collect();
    path.pop();
    for step in relative.split('/').filter(|step| *step != ".") {
        if step == ".." { _ = path.pop() } else { path.push(step) }
    }
    path.join("/")
}

/// Drops empty lines, the comments that begin a line, and types that stand inside one.
fn without_comments(source: &str) -> String {
    let mut code = String::new();
    let mut rest = source;
    while !rest.is_empty() {
        let (line, after) = rest.split_once('\n').unwrap_or((rest, ""));
        let indent = line.len() - line.trim_start().len();
        let comment = line[indent..].starts_with("/*").then_some(indent).or(line.find("/** @"));
        if line[indent..].starts_with("//") {
            rest = after;
        } else if let Some(start) = comment {
            code += &line[..start];
            rest = rest[start..].split_once("*/").map_or("", |(_, after)| after);
        } else {
            code.extend([line, "\n"]);
            rest = after;
        }
    }
    code.lines().filter(|line| !line.trim().is_empty()).flat_map(|line| [line, "\n"]).collect()
}

/// The same, without indentation.
pub(crate) fn compact(source: &str) -> String {
    without_comments(source).lines().flat_map(|line| [line.trim(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bundled(modules: &[(&'static str, &str)]) -> Result<[String; 2]> {
        bundle(&modules.iter().map(|&(path, source)| (path, source.into())).collect())
    }

    #[test]
    fn a_module_follows_its_imports_and_one_that_is_awaited_comes_later() {
        let [first, later] = bundled(&[
            ("main.js", "import {\n  a as b,\n} from \"./kit/a.js\";\nimport(\"./c.js\").then(b);"),
            ("kit/a.js", "export async function a() {}"),
            ("c.js", "import { a } from \"./kit/a.js\";\nexport const c = a;"),
        ])
        .unwrap();
        let expected = r#""use strict";
guesswork.modules["kit/a.js"] = (() => {
async function a() {}
return {a};
})();
guesswork.modules["main.js"] = (() => {
const {a: b,} = guesswork.modules["kit/a.js"];
guesswork.later("c.js").then(b);
return {};
})();
"#;
        assert_eq!(first, expected);
        assert!(later.contains("const c = a;") && !later.contains("function a"));
    }

    #[test]
    fn what_would_behave_otherwise_once_joined_is_refused() {
        for source in ["export let a;", "export default 1;", "import * as a from \"./main.js\";"] {
            assert!(bundled(&[("main.js", source)]).is_err(), "{source}");
        }
    }

    #[test]
    fn comments_go_and_strings_that_look_like_them_stay() {
        let source = "// a /* b\n/**\n * c\n */\n  f(/** @type {D} */ (e), \"http://g/*\");\n";
        assert_eq!(compact(source), "f( (e), \"http://g/*\");\n");
    }
}
