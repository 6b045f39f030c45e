//! A list as a text that reads rightly with no setting.

use lexicon::{Entry, Language, List, ListSettings};

use super::preview::read;

/// The form that is easiest to edit, of those that give the same list with no setting.
pub(super) fn kept_form(given: &[u8], list: &List) -> String {
    let reads_back = |text: &String| {
        read(text.as_bytes(), &ListSettings::default()).is_ok_and(|again| {
            again.language() == list.language()
                && again.entries_by_section().eq(list.entries_by_section())
        })
    };
    let declaration = list.language().map(|tag| format!("# lang: {tag}\n")).unwrap_or_default();
    let given = str::from_utf8(given).unwrap_or_default();
    let forms: [&dyn Fn() -> String; 4] = [
        &|| given.into(),
        &|| declaration.clone() + given,
        &|| declaration.clone() + &lines(list),
        &|| declaration.clone() + &table(list),
    ];
    forms.into_iter().map(|form| form()).find(reads_back).unwrap_or_else(|| as_json(&[list]))
}

/// What `hangman check --json` prints, which is itself a list: an entry to a line, so that it is
/// pleasant to edit. Lists in several languages have no `lang`.
pub fn as_json(lists: &[&List]) -> String {
    let first = lists.first().and_then(|list| list.language());
    let language = first.filter(|_| lists.iter().all(|list| list.language() == first));
    json_of(language, lists.iter().flat_map(|list| list.entries_by_section()))
}

/// The easiest text that gives these entries.
pub(crate) fn text_of(language: Option<&Language>, entries: Vec<Entry>) -> String {
    let json = json_of(language, entries.into_iter());
    read(json.as_bytes(), &ListSettings::default()).map_or(json, |list| kept_form(b"", &list))
}

fn json_of(language: Option<&Language>, entries: impl Iterator<Item = Entry>) -> String {
    let language = serde_json::to_string(&language).unwrap_or_default();
    let mut json = format!("{{\"lang\":{language},\"entries\":[");
    for (index, entry) in entries.enumerate() {
        json += if index == 0 { "\n" } else { ",\n" };
        json += &serde_json::to_string(&entry).unwrap_or_default();
    }
    json + "\n]}\n"
}

/// As a person would type it, with no Tab key.
fn lines(list: &List) -> String {
    let (mut text, mut section) = (String::new(), String::new());
    for entry in list.entries_by_section() {
        if entry.section != section {
            text += &format!("\n{}:\n", entry.section);
        }
        text += entry.as_written();
        text += &if entry.clue.is_empty() { "\n".into() } else { format!(" = {}\n", entry.clue) };
        section = entry.section;
    }
    text
}

fn table(list: &List) -> String {
    let has_sections = !list.sections().is_empty();
    let row = |word: &str, clue: &str, section: &str| match has_sections {
        true => format!("{word}\t{clue}\t{section}\n"),
        false => format!("{word}\t{clue}\n"),
    };
    let rows = list.entries_by_section().map(|it| row(it.as_written(), &it.clue, &it.section));
    [row("word", "clue", "section")].into_iter().chain(rows).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kept(text: &str, reading: &str) -> String {
        let list = read(text.as_bytes(), &serde_json::from_str(reading).unwrap()).unwrap();
        let form = kept_form(text.as_bytes(), &list);
        assert!(
            read(form.as_bytes(), &ListSettings::default()).unwrap().entries().eq(list.entries())
        );
        form
    }

    #[test]
    fn a_list_is_kept_as_near_to_what_was_typed_as_its_settings_allow() {
        let text = "gato (m) = cat\nperro = dog\n";
        assert_eq!(kept(text, "{}"), text);
        assert_eq!(kept(text, r#"{"lang":"Spanish"}"#), format!("# lang: es\n{text}"));
        assert!(kept(text, r#"{"flip":true}"#).starts_with("cat = gato"));
        assert!(kept(text, r#"{"as-written":true}"#).contains(r#""word":"gato (m)""#));
        assert!(kept("quick, fast\trapide\n", r#"{"commas":"forms"}"#).contains(r#""forms":["#));
    }
}
