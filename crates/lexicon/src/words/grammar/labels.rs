//! The abbreviations with which a dictionary gives a word's gender, number or part of speech.

use crate::strings::is_among;

/// These are no words, and so need no full stop.
const SURE: &str = "m f n nt nm nf mf mpl fpl pl sg adj adv";
const WITH_FULL_STOP: &str = "v vt vi a ad prep pron conj num int masc fem м ж ср мн";

/// Whether `token` is one label or several, as "nf", "m./f." and "vt.&vi." are.
pub(crate) fn is_grammar_label(token: &str) -> bool {
    are_all(token, |part| {
        is_among(part, SURE) || token.ends_with('.') && is_among(part, WITH_FULL_STOP)
    })
}

/// The word before the label at the end of `text`, and that label.
pub(in crate::words) fn closing_label(text: &str) -> Option<(&str, &str)> {
    let (word, label) = text.rsplit_once(' ').filter(|(_, label)| is_grammar_label(label))?;
    let before = word.rsplit(' ').next().unwrap_or(word);
    // As in "5 p. m." and "10 m". What follows a comma may be an ending instead.
    let goes_on = !before.ends_with(|c: char| c.is_alphabetic() || ")]-".contains(c))
        && !is_grammar_label(before);
    let is_spelt_out = before.len() == 1 && label.len() == 1;
    // As in "Yo lo vi." and "il y a."
    let ends_sentence = word.contains(' ')
        && (word.starts_with(char::is_uppercase) || label == "a.")
        && !are_all(label, |part| is_among(part, SURE));
    (!(goes_on || is_spelt_out || ends_sentence) && word.chars().nth(1).is_some())
        .then_some((word, label))
}

fn are_all(token: &str, is_known: impl Fn(&str) -> bool) -> bool {
    token.starts_with(char::is_alphabetic)
        && token.split(['.', '&', '/']).all(|part| part.is_empty() || is_known(part))
}
