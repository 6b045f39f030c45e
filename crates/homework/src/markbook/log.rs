//! The markbook's lines, and which of them stand.
//!
//! Each line says something of one thing: a link, a code, a name on a register or a join. Its `turn`
//! is one more than that of the line that it overrules. Of the lines on one thing, the highest turn
//! stands. No clock has a say, so logs can be merged in any order.

use std::collections::HashMap;

use gamekit::{Logged, fingerprint};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::class::{Join, name_key};

/// A hash of what a line is about, so that a deletion can name it and hold no child's name.
pub(super) type Fingerprint = u64;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct MarkbookLine {
    pub(super) v: u32,
    pub(super) at: Timestamp,
    #[serde(default)]
    pub(super) turn: u32,
    #[serde(flatten)]
    pub(super) fact: Fact,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Fact {
    /// A link or a code, as it travelled, and its homework's id.
    Text { homework: u32, text: String },
    /// A name on a register.
    Member { class: String, member: String },
    /// The class is empty for results that belong to none.
    Joined { class: String, join: Join },
    /// The fingerprint of what was deleted, in hex. It is last, so that it wins a tie.
    Gone { gone: String },
}

impl Logged for MarkbookLine {
    const FILE: &'static str = "markbook.jsonl";
    const VERSION: u32 = 2;

    fn version(&self) -> u32 {
        self.v
    }

    fn at(&self) -> Timestamp {
        self.at
    }
}

impl Fact {
    /// What it is about.
    pub(super) fn thing(&self) -> Fingerprint {
        match self {
            Self::Text { text, .. } => fingerprint(text),
            Self::Member { class, member } => {
                fingerprint(&format!("{class}\t{}", name_key(member)))
            }
            Self::Joined { class, join } => {
                let tag = join.tag.map(|tag| tag.to_string()).unwrap_or_default();
                fingerprint(&format!("{class}\t{}\t{tag}", join.name))
            }
            Self::Gone { gone } => Fingerprint::from_str_radix(gone, 16).unwrap_or_default(),
        }
    }

    pub(super) fn is_of(&self, name: &str) -> bool {
        matches!(self, Self::Member { class, .. } | Self::Joined { class, .. } if class == name)
    }

    pub(super) fn deletion(&self) -> Self {
        Self::Gone { gone: format!("{:016x}", self.thing()) }
    }
}

impl MarkbookLine {
    /// Of two lines on one thing, the greater stands.
    pub(super) fn rank(&self) -> (u32, &Fact, Timestamp) {
        (self.turn, &self.fact, self.at)
    }
}

/// The lines of one or more markbook logs, less all that is overruled or deleted. The answer is the
/// same in whatever order and however often they come. A line that cannot be read is kept.
pub fn standing_lines(lines: Vec<String>) -> Vec<String> {
    let (mut best, mut standing) = (HashMap::<_, (MarkbookLine, String)>::new(), Vec::new());
    for text in lines {
        let line = serde_json::from_str::<MarkbookLine>(&text).ok();
        let Some(line) = line.filter(|line| (1..=MarkbookLine::VERSION).contains(&line.v)) else {
            standing.push(text);
            continue;
        };
        let thing = line.fact.thing();
        if best.get(&thing).is_none_or(|(other, its)| (line.rank(), &text) > (other.rank(), its)) {
            best.insert(thing, (line, text));
        }
    }
    standing.extend(best.into_values().map(|(_, text)| text));
    standing.sort_unstable();
    standing.dedup();
    standing
}
