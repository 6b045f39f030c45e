//! Readings in square brackets after Chinese characters, as in `食[た]べる`.

use std::borrow::Cow;

use unicode_script::{Script, UnicodeScript};

/// `text` as it is written without them.
pub(crate) fn without_readings(text: &str) -> Cow<'_, str> {
    let is_han = |c: char| c.script() == Script::Han;
    let mut parts = text.split('[');
    let mut bare = Cow::from(parts.next().unwrap_or_default());
    for part in parts {
        let bare = bare.to_mut();
        let Some((_, rest)) = part.split_once(']').filter(|_| bare.ends_with(is_han)) else {
            bare.extend(["[", part]);
            continue;
        };
        // A space shows where the characters with a reading begin.
        let characters = bare.chars().rev().take(20).take_while(|&c| is_han(c));
        let start = bare.len() - characters.map(char::len_utf8).sum::<usize>();
        let before = bare[..start].strip_suffix(' ');
        if before.is_some_and(|before| !before.ends_with(|c: char| c.is_ascii())) {
            bare.remove(start - 1);
        }
        bare.push_str(rest);
    }
    bare
}
