//! Where a homework opens: at the address of a page, or inside a copy of it.

use super::link::Homework;

/// Beyond this, some mail programs and learning platforms cut a link.
const LONGEST_FOR_MAIL: usize = 2000;

/// The link that opens `homework` in the page at `page`. All of the homework is after the `#`,
/// which a browser never sends to the host. With no page, that part alone.
pub fn link_in(page: &str, homework: &Homework) -> String {
    let page = page.split('#').next().unwrap_or_default();
    format!("{}#homework?{}", gamekit::clean(page).replace(' ', "%20"), homework.packed())
}

/// The page's `html`, made to open at `homework`. `None` if it is not the page.
pub fn inside(html: &str, homework: &Homework) -> Option<String> {
    let (before, rest) = html.split_once("<html ").filter(|_| html.contains(r#"id="wasm""#))?;
    let (_, after) = rest.split_once('>')?;
    Some(format!(r#"{before}<html lang="en" data-address="{}">{after}"#, link_in("", homework)))
}

/// A sentence on why `link` may not reach a pupil, if it may not.
pub fn advice_on(link: &str) -> Option<String> {
    let scheme = link.split_once("://").map(|(scheme, _)| scheme.to_ascii_lowercase());
    if !matches!(scheme.as_deref(), Some("http" | "https")) {
        return Some("The page is at no web address, so its link would work for nobody else. Send the homework as a file.".into());
    }
    let length = link.chars().count();
    (length > LONGEST_FOR_MAIL).then(|| {
        format!("This link is too long for some e-mail programs: it has {length} characters, and they may cut it at {LONGEST_FOR_MAIL}. Send the homework as a file, or choose fewer words.")
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::week;

    #[test]
    fn the_homework_takes_the_place_of_any_other_address_in_the_page() {
        let link = link_in(" https://a.example/year 7/?x=1#hangman", &week());
        assert_eq!(link, format!("https://a.example/year%207/?x=1#homework?{}", week().packed()));
    }

    #[test]
    fn a_copy_of_the_page_holds_one_homework() {
        let copy =
            inside(r#"<!doctype html><html lang="en" data-address="old"><p id="wasm">"#, &week());
        let address = link_in("", &week());
        assert_eq!(
            copy.unwrap(),
            format!(r#"<!doctype html><html lang="en" data-address="{address}"><p id="wasm">"#)
        );
        assert_eq!(inside(r#"<html lang="en">"#, &week()), None);
    }

    #[test]
    fn a_link_that_may_not_arrive_gets_advice() {
        let of_length = |length: usize| advice_on(&format!("HTTPS://{}", "a".repeat(length - 8)));
        assert_eq!(of_length(2000), None);
        assert!(of_length(2001).unwrap().contains("2001 characters"));
        assert!(advice_on("file:///index.html").unwrap().contains("nobody else"));
    }
}
