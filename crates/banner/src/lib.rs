//! FIGlet banners, drawn by the compiler. Games use this through `gamekit::title!`.
//!
//! Parsing a font would take longer than all the rest of a game's start.

use figlet_rs::{FIGlet, Toilet};
use proc_macro::TokenStream;

/// Turns a string literal into an array of its banners, from the largest font to the smallest.
#[proc_macro]
pub fn banners(literal: TokenStream) -> TokenStream {
    let code = match draw(literal.to_string().trim_matches('"')) {
        Some(banners) => format!("{banners:?}"),
        None => r#"compile_error!("a title needs letters that the fonts have")"#.into(),
    };
    code.parse().unwrap_or_default()
}

fn draw(title: &str) -> Option<[String; 3]> {
    let banners = [
        FIGlet::standard().ok()?.convert(title)?.as_str(),
        FIGlet::small().ok()?.convert(title)?.as_str(),
        Toilet::future().ok()?.convert(title)?.as_str(),
    ];
    Some(banners.map(|art| {
        art.lines().map(str::trim_end).filter(|row| !row.is_empty()).collect::<Vec<_>>().join("\n")
    }))
}
