//! A pseudo-language for the tests: English in Cyrillic letters, with short texts two fifths longer.
//!
//! It stands in for Ukrainian, so the words of the games are Cyrillic too, and any Latin that is seen
//! is English left in the code.

use text::FOR_PAGE;
use text::signs::{CASE, SELECT, SHOW, STRESS};

use crate::messages::Catalogue;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const CYRILLIC: &str = "абцдефгхійклмнопярстувшжизАБЦДЕФГХІЙКЛМНОПЯРСТУВШЖИЗ";
/// English leaves these to the browser, and to a table.
const FROM_UKRAINIAN: [&str; 2] = ["page_home_locale", "pack_language_name"];
/// Only the start of a text is made longer.
const STRETCHED_LETTERS: usize = 30;

pub(crate) fn catalogue() -> Catalogue {
    let ukrainian = Catalogue::of("uk");
    let mut pseudo = Catalogue { tag: ukrainian.tag, ..Catalogue::of("en") };
    for (number, (id, _)) in FOR_PAGE.messages.iter().enumerate() {
        pseudo.templates[number] = if FROM_UKRAINIAN.contains(id) {
            ukrainian.templates[number].clone()
        } else {
            disguised(&pseudo.templates[number])
        };
    }
    pseudo
}

/// The letters that name an argument, and the keys of cases, stay as they are.
fn disguised(template: &str) -> String {
    let (mut pseudo, mut is_key, mut last, mut letters) = (String::new(), false, ' ', 0);
    for c in template.chars() {
        is_key ^= c == CASE;
        let is_text = !is_key && ![SHOW, STRESS, SELECT].contains(&last);
        let letter = LATIN.find(c).and_then(|at| CYRILLIC.chars().nth(at)).filter(|_| is_text);
        pseudo.push(letter.unwrap_or(c));
        if letter.is_some() {
            letters += 1;
            if letters < STRETCHED_LETTERS && matches!(letters % 5, 1 | 3) {
                pseudo.push('і');
            }
        }
        last = c;
    }
    pseudo
}

#[cfg(test)]
mod tests {
    use text::signs::END;

    use super::*;

    #[test]
    fn only_what_is_read_changes() {
        let template = |text| format!("{SELECT}a{CASE}one{CASE}{SHOW}a {text}{END}");
        assert_eq!(disguised(&template("days")), template("діаиіс"));
    }
}
