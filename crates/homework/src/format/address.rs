//! Where a homework opens: at the address of a page, or inside a copy of it.

use std::fmt;

use gamekit::{tidy_address, web_address};
use text::t;

use super::link::Homework;

/// Beyond this, some mail programs and learning platforms cut a link.
const LONGEST_FOR_MAIL: usize = 2000;

impl Homework {
    /// The link that opens it in the page at `page`. All of the homework is after the `#`, which a
    /// browser never sends to the host. With no page, that part alone.
    pub fn link(&self, page: &str) -> String {
        format!("{}#homework?{}", tidy_address(page), self.packed())
    }

    /// The page's `html`, made to open at this homework. `None` if it is not the page.
    pub fn embedded_in(&self, html: &str) -> Option<String> {
        let (before, rest) = html.split_once("<html ").filter(|_| html.contains(r#"id="wasm""#))?;
        let (_, after) = rest.split_once('>')?;
        Some(format!(r#"{before}<html lang="en" data-address="{}">{after}"#, self.link("")))
    }
}

/// The link that adds `codes` to the results of whoever opens it, if the page is on the web.
pub(crate) fn results_link(page: &str, codes: &str) -> Option<String> {
    Some(format!("{}#results?{codes}", web_address(page)?))
}

/// Why a link may not reach a pupil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkWarning {
    /// The page is a file on this device.
    NotOnTheWeb,
    /// It has so many characters.
    TooLongForMail(usize),
}

impl LinkWarning {
    /// The warning that `link` needs, if any.
    pub fn of(link: &str) -> Option<Self> {
        if web_address(link).is_none() {
            return Some(Self::NotOnTheWeb);
        }
        let length = link.chars().count();
        (length > LONGEST_FOR_MAIL).then_some(Self::TooLongForMail(length))
    }
}

impl fmt::Display for LinkWarning {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&match self {
            Self::NotOnTheWeb => t!(homework_not_on_the_web),
            Self::TooLongForMail(length) => {
                t!(homework_too_long_for_mail, length, most = LONGEST_FOR_MAIL)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::week;

    #[test]
    fn the_homework_takes_the_place_of_any_other_address_in_the_page() {
        let link = week().link(" https://a.example/year 7/?x=1#hangman");
        assert_eq!(link, format!("https://a.example/year%207/?x=1#homework?{}", week().packed()));
    }

    #[test]
    fn a_copy_of_the_page_holds_one_homework() {
        let copy = week()
            .embedded_in(r#"<!doctype html><html lang="en" data-address="old"><p id="wasm">"#);
        let address = week().link("");
        assert_eq!(
            copy.unwrap(),
            format!(r#"<!doctype html><html lang="en" data-address="{address}"><p id="wasm">"#)
        );
        assert_eq!(week().embedded_in(r#"<html lang="en">"#), None);
    }

    #[test]
    fn a_link_that_may_not_arrive_gets_a_warning() {
        let of_length =
            |length: usize| LinkWarning::of(&format!("HTTPS://{}", "a".repeat(length - 8)));
        assert_eq!(of_length(2000), None);
        assert!(of_length(2001).unwrap().to_string().contains("2001 characters"));
        assert!(LinkWarning::of("file:///index.html").unwrap().to_string().contains("nobody else"));
    }
}
