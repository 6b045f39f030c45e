//! Links that a mail filter has escaped, to put them inside an address of its own.

use super::fields::LONGEST_LINK;

/// What `link` may have been: before one or two rounds of `%2D`, or before Proofpoint's `-2D`.
pub(super) fn originals(link: &str) -> impl Iterator<Item = String> {
    let link = &link.as_bytes()[..link.len().min(2 * LONGEST_LINK)];
    let once = unescaped(link, b'%');
    let twice = unescaped(&once, b'%');
    [twice, unescaped(&once, b'-')].into_iter().map(|bytes| String::from_utf8_lossy(&bytes).into())
}

fn unescaped(mut text: &[u8], sign: u8) -> Vec<u8> {
    let mut plain = Vec::new();
    while let [first, rest @ ..] = text {
        let digits = rest.get(..2).filter(|_| *first == sign);
        let byte =
            digits.and_then(|digits| u8::from_str_radix(str::from_utf8(digits).ok()?, 16).ok());
        plain.push(byte.unwrap_or(*first));
        text = if byte.is_some() { &rest[2..] } else { rest };
    }
    plain
}
