//! The teacher's guide, which is `docs/homework.md` itself.

use pulldown_cmark::{Event, Parser, Tag};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{JsonResult, json};

const GUIDE: &str = include_str!("../../../../docs/homework.md");

/// The guide as a tree, in which a node is a text, or a tag's name followed by its nodes. A picture
/// has its path in the page for a name.
#[wasm_bindgen]
pub fn homework_guide() -> JsonResult {
    json(&nodes(&mut Parser::new(GUIDE)))
}

fn nodes(events: &mut Parser) -> Vec<Value> {
    let mut found = Vec::new();
    loop {
        found.push(match events.next() {
            None | Some(Event::End(_)) => return found,
            Some(Event::Start(tag)) => {
                [json!(name(&tag))].into_iter().chain(nodes(events)).collect()
            }
            Some(Event::Text(text) | Event::Code(text)) => json!(*text),
            Some(_) => json!(" "),
        });
    }
}

fn name(tag: &Tag) -> String {
    match tag {
        Tag::Heading { level, .. } => level.to_string(),
        Tag::Image { dest_url, .. } => dest_url.trim_start_matches("../crates/web/page/").into(),
        Tag::Paragraph => "p".into(),
        Tag::List(first) => if first.is_some() { "ol" } else { "ul" }.into(),
        Tag::Item => "li".into(),
        Tag::Strong => "strong".into(),
        _ => "span".into(),
    }
}
