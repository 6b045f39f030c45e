//! The teacher's guide, which is `docs/homework.md` itself.

use app::{Error, Request};
use gamekit::World;
use pulldown_cmark::{Event, Parser, Tag};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

const GUIDE: &str = include_str!("../../../docs/homework.md");

/// The guide as a tree.
#[derive(Deserialize, TS)]
pub(crate) struct TeachersGuide {}

#[derive(Serialize, TS)]
#[serde(untagged)]
pub(crate) enum GuideNode {
    Text(String),
    /// A picture has its path in the page for a tag.
    Element {
        tag: String,
        children: Vec<GuideNode>,
    },
}

impl Request for TeachersGuide {
    type Answer = Vec<GuideNode>;

    fn run(self, _: &World) -> Result<Self::Answer, Error> {
        Ok(nodes(&mut Parser::new(GUIDE)))
    }
}

fn nodes(events: &mut Parser) -> Vec<GuideNode> {
    let mut found = Vec::new();
    loop {
        found.push(match events.next() {
            None | Some(Event::End(_)) => return found,
            Some(Event::Start(tag)) => {
                GuideNode::Element { tag: name(&tag), children: nodes(events) }
            }
            Some(Event::Text(text) | Event::Code(text)) => GuideNode::Text(text.into_string()),
            Some(_) => GuideNode::Text(" ".into()),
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
