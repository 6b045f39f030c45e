//! Lines of version 1 name their lists by path, and no path may leave a device.

use std::borrow::Cow;

use gamekit::World;
use serde_json::{Map, Value};

use crate::list_id::ListId;

/// A line of the study log as an export has it.
pub fn without_paths(line: String, world: &World) -> String {
    let replace_flags = |term: &mut Map<String, Value>| {
        let flags = term.remove("origin").and_then(|flags| serde_json::from_value(flags).ok());
        let id = flags.and_then(|flags: Vec<String>| ListId::from_v1_flags(&flags, world));
        term.extend(id.map(|id| ("list_id".into(), id.to_string().into())));
    };
    with_v1_term(&line, replace_flags).unwrap_or(line)
}

/// What is the same in a line before and after [`without_paths`], on any device.
pub fn line_identity(line: &str) -> Cow<'_, str> {
    let without_list = with_v1_term(line, |term| term.retain(|key, _| !LIST.contains(&&**key)));
    without_list.map_or(line.into(), Cow::Owned)
}

const LIST: [&str; 2] = ["origin", "list_id"];

/// `None` unless the line is of version 1 and has a term.
fn with_v1_term(line: &str, change: impl FnOnce(&mut Map<String, Value>)) -> Option<String> {
    let mut json: Value = serde_json::from_str(line.contains("\"term\"").then_some(line)?).ok()?;
    let is_v1 = json.get("v")? == 1;
    change(json.get_mut("term")?.as_object_mut().filter(|_| is_v1)?);
    json.sort_all_objects();
    Some(json.to_string())
}
