//! The address of a copy of the page, as people type it.

use crate::clean;

/// As a link has it. People leave `https://` out, as a browser lets them.
pub fn tidy_address(typed: &str) -> String {
    let page = clean(typed.split('#').next().unwrap_or_default()).replace(' ', "%20");
    let host = page.split(['/', '?', ':']).next().unwrap_or_default();
    let is_label = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '-');
    let is_file = [".html", ".htm"].iter().any(|ending| host.ends_with(ending));
    let is_host = host.contains('.') && host.split('.').all(is_label) && !is_file;
    if is_host { format!("https://{page}") } else { page }
}

/// The same, if it is on the web, and so would work for somebody else.
pub fn web_address(typed: &str) -> Option<String> {
    let address = tidy_address(typed);
    let (scheme, rest) = address.split_once("://")?;
    let is_web = matches!(&*scheme.to_ascii_lowercase(), "http" | "https");
    (is_web && rest.starts_with(|c: char| c.is_alphanumeric() || c == '[')).then_some(address)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_needs_no_scheme_and_a_path_is_none() {
        for typed in ["  a.example/gw/ ", "https://a.example/gw/ #results", "\u{a0}a.example/gw/\n"]
        {
            assert_eq!(web_address(typed).unwrap(), "https://a.example/gw/");
        }
        for typed in ["", "our site", "index.html", "../gw/", r"C:\gw", "https://", "file:///a.b"] {
            assert_eq!(web_address(typed), None, "{typed}");
        }
    }
}
