//! The word lists that are kept with the player's data.

use gamekit::{World, clean};

/// What the name of each one's file starts with.
pub const KEPT_LISTS: &str = "lists/";
const LONGEST_NAME: usize = 60;
/// A list's name is a file's, on any system.
const UNFIT: [char; 9] = ['/', '\\', ':', '*', '?', '"', '<', '>', '|'];

/// The names of the lists, in order.
pub fn kept_lists(world: &World) -> Vec<String> {
    let files = world.storage().names().unwrap_or_default();
    files.iter().filter_map(|file| file.strip_prefix(KEPT_LISTS)).map(String::from).collect()
}

/// A name that was typed for a list, or why it will not do.
pub fn list_name(text: &str) -> Result<String, String> {
    let name = clean(text);
    let unfit = name.chars().find(|c| UNFIT.contains(c));
    match unfit.or(name.chars().next().filter(|&first| first == '.')) {
        _ if name.is_empty() => Err("Give the list a name.".into()),
        _ if name.chars().count() > LONGEST_NAME => {
            Err(format!("A name can have at most {LONGEST_NAME} characters."))
        }
        Some(sign) => Err(format!("A list's name cannot have that {sign} in it.")),
        None => Ok(name),
    }
}

/// The nearest name that will do, for a list from elsewhere.
pub(crate) fn fitted_name(text: &str) -> String {
    let name: String = clean(text).replace(UNFIT, "-").chars().take(LONGEST_NAME).collect();
    list_name(name.trim_matches(['.', ' '])).unwrap_or("List".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_do_for_a_file() {
        assert_eq!(list_name("  Week\u{7}  4.1 ").as_deref(), Ok("Week 4.1"));
        for name in ["", "..", "a/b", r"a\b", "c:", &"x".repeat(61)] {
            assert!(list_name(name).is_err(), "{name}");
        }
    }
}
