//! The text that a field of HTML shows.

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{Span, Tokenizer};

/// Tags that do not part the words around them.
const INLINE: &[&str] = &[
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "sub", "sup", "small", "big", "mark",
    "code", "ruby", "rb", "rt", "rp",
];
/// Tags whose content is not shown as text, or is a reading.
const UNSHOWN: &[&str] = &["style", "script", "rt", "rp"];

/// `html` without its markup. Of the back of a card, only what follows the question is kept.
pub(super) fn text(html: &str) -> String {
    let (mut text, mut is_shown, mut is_rule) = (Vec::new(), true, false);
    let is_in = |names: &[&str], name: &[u8]| names.iter().any(|own| own.as_bytes() == name);
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        match event {
            CallbackEvent::OpenStartTag { name } | CallbackEvent::EndTag { name } => {
                let is_start = matches!(event, CallbackEvent::OpenStartTag { .. });
                (is_shown, is_rule) = (!(is_start && is_in(UNSHOWN, name)), name == b"hr");
                text.extend((!is_in(INLINE, name)).then_some(b' '));
            }
            CallbackEvent::AttributeValue { value: b"answer" } if is_rule => text.clear(),
            CallbackEvent::String { value } if is_shown => text.extend(value),
            _ => {}
        }
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(html, emitter).for_each(drop);
    String::from_utf8_lossy(&text).into_owned()
}
