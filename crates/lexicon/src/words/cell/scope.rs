//! How much of a phrase is replaced by what follows a slash.

use crate::strings::{common_start, ends_with_any, is_among};
use crate::words::grammar::common_words::{Class, CommonWords};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// One word for another, as in "take a bath/shower today".
    Word,
    /// All but so many words at the start, as in "go by bus/by train".
    From(usize),
    Unknown,
}

/// The scope of the slash between the words `before` and `after` it. Neither is empty.
pub(super) fn scope(before: &[&str], after: &[&str], common: CommonWords) -> Scope {
    let (last, first) = (before[before.len() - 1], after[0]);
    let is_verb = |word: &str| common.is(Class::Verb, word);
    let ends_alike = after.len() > 1 && after.last() == Some(&last);
    if last.ends_with(['.', '!', '?']) {
        return Scope::From(0);
    }
    if let Some(at) = anchor(before, after, common).filter(|_| after.len() > 1) {
        return Scope::From(if ends_alike && before.len() - at != after.len() { 0 } else { at });
    }
    let [.., second_last, _] = before else {
        // "big/very large", "rest/take a break" and "lounge/living room" have a word and a phrase.
        let opens_phrase = common.is_small(first)
            || (is_verb(first) && !is_verb(last))
            || (first.ends_with("ing") && !last.ends_with("ing"));
        let is_whole = ends_alike || (opens_phrase && after.len() > 1);
        return if is_whole { Scope::From(0) } else { Scope::Word };
    };
    // "be good at/bad at" and "a mobile phone/cell phone".
    if let ([.., frame, _, _], [_, _]) = (before, after)
        && ends_alike
        && (common.is(Class::Determiner, frame) || is_among(frame, "be être ser estar essere"))
    {
        return Scope::From(before.len() - 2);
    }
    let is_sentence = common.is(Class::Subject, before[0]);
    let is_noun = after.len() == 1 && common.is(Class::Determiner, second_last);
    let verb = before.iter().rposition(|word| is_verb(word));
    if let Some(at) = verb.filter(|&at| at + 1 < before.len() && is_verb(first) && !is_noun) {
        return Scope::From(at);
    }
    // "have dinner/a snack" and "go home/to school".
    let opens_object = common.is(Class::Determiner, first) || common.is(Class::Preposition, first);
    if opens_object && after.len() > 1 && is_verb(second_last) && !common.is_small(last) {
        return Scope::From(before.len() - 1);
    }
    // Nothing but another small word takes the place of one, as "quit" does not in "give up/quit".
    let is_mismatch = common.is_small(last) != common.is_small(first);
    if ends_alike
        || starts_again(before, after)
        || (is_mismatch && common.is(Class::Preposition, last))
    {
        return if is_sentence && !ends_alike { Scope::Unknown } else { Scope::From(0) };
    }
    // In "ride a bike/drive a car", the second word on each side is the article.
    let is_parallel =
        after.len() > 2 && before.len() == after.len() && common.are_alike(before[1], after[1]);
    // "living room/lounge" has no word that is known to go with both.
    let is_open_frame = common.knows(second_last)
        || second_last.ends_with(',')
        || before.iter().skip_while(|word| common.is(Class::Determiner, word)).count() > 2
        || ending(last) == ending(first)
        || [last, first].iter().all(|word| word.starts_with(char::is_uppercase));
    match () {
        _ if is_parallel && !is_sentence => Scope::From(0),
        _ if is_open_frame && !is_mismatch => Scope::Word,
        _ => Scope::Unknown,
    }
}

/// The place in `before`, but for its last, of the word that `after` starts with, or of one like it.
pub(super) fn anchor(before: &[&str], after: &[&str], common: CommonWords) -> Option<usize> {
    let bare = |word: &str| word.trim_start_matches(['¿', '¡']).to_lowercase();
    let (first, earlier) = (bare(after[0]), &before[..before.len() - 1]);
    let is_same = |word: &&str| bare(word) == first;
    let is_alike = |word: &&str| common.are_alike(word, &first);
    match earlier.first() {
        Some(opener) if is_same(opener) || is_alike(opener) => Some(0),
        _ => earlier.iter().rposition(is_same).or_else(|| earlier.iter().rposition(is_alike)),
    }
}

/// Whether `after` is plainly a phrase or word of its own, beside all of `before`.
fn starts_again(before: &[&str], after: &[&str]) -> bool {
    let (opener, last, first) = (before[0], before[before.len() - 1], after[0]);
    let is_infinitive =
        |word: &str| word.len() > 3 && matches!(ending(word), "er" | "ir" | "ar" | "re");
    let has_capital = |word: &str| word.starts_with(char::is_uppercase);
    match after {
        // "thank you/thanks" and "buenos días/buenas tardes".
        _ if common_start(&opener.to_lowercase(), &first.to_lowercase()) > 3 => true,
        // "mobile phone/cellphone" and "at once/immediately".
        [_] => {
            let is_adverb = first.len() > 6 && ends_with_any(first, "ly ment mente");
            (first.ends_with(last) && first.len() > last.len() + 2)
                || (is_adverb && before.len() == 2 && opener.len() < 3 && last.len() < 7)
        }
        _ => {
            (is_infinitive(opener) && is_infinitive(first) && !is_infinitive(last))
                || (has_capital(opener) && has_capital(first) && !has_capital(last))
        }
    }
}

/// Its last two letters.
fn ending(word: &str) -> &str {
    &word[word.char_indices().nth_back(1).map_or(0, |(at, _)| at)..]
}
