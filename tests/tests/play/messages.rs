//! The catalogue as a whole. The compiler checks each use of a message, but not that it has one.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

fn texts(folder: &Path, endings: &[&str], found: &mut String) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !["node_modules", "generated"].iter().any(|name| path.ends_with(name)) {
            texts(&path, endings, found);
        } else if path.extension().is_some_and(|own| endings.iter().any(|ending| own == *ending)) {
            *found += &fs::read_to_string(path).unwrap();
        }
    }
}

#[test]
fn every_message_is_used() {
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates");
    let (mut catalogue, mut uses) = (String::new(), String::new());
    texts(&crates, &["ftl"], &mut catalogue);
    texts(&crates, &["rs", "js", "html", "json"], &mut uses);
    uses.extend(catalogue.split('{').skip(1).filter_map(|inside| inside.split('}').next()));
    let words: HashSet<_> = uses.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    let lines = catalogue.lines().filter(|line| line.starts_with(char::is_lowercase));
    let ids: Vec<_> = lines.filter_map(|line| line.split(' ').next()).collect();
    assert!(ids.len() > 500);
    assert_eq!(Vec::from_iter(ids.into_iter().filter(|id| !words.contains(id))), [""; 0]);
}
