//! Bytes as text. The page has the browser's decoders, and so need not carry their tables.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

/// Text in UTF-8, or in UTF-16 with a byte-order mark. `None` if it is neither.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    decode_as(UTF_8, bytes)
}

/// A byte-order mark overrules `encoding`.
pub(crate) fn decode_as<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((encoding, 0));
    #[cfg(not(target_family = "wasm"))]
    return encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    #[cfg(target_family = "wasm")]
    return browser::decode_text(encoding.name(), &bytes[mark..]).map(Cow::Owned);
}

#[cfg(target_family = "wasm")]
mod browser {
    #[wasm_bindgen::prelude::wasm_bindgen]
    extern "C" {
        /// `page/worker/calls.js` has it.
        #[wasm_bindgen(js_name = decodeAs)]
        pub(super) fn decode_text(encoding: &str, bytes: &[u8]) -> Option<String>;
    }
}
