//! The answers that slashes stand for. One that was made up is worse than one that is missing.

use super::scope::{Scope, anchor, scope};
use crate::strings::is_among;
use crate::words::grammar::common_words::{Class, CommonWords};
use crate::words::grammar::endings::{looks_like_ending, with_ending};
use crate::words::grammar::{is_article, is_placeholder};
use crate::words::language::Language;
use crate::words::letters::has_letter;

/// No entry has more right answers.
pub(super) const MOST_ANSWERS: usize = 16;
const PUNCTUATION: [char; 8] = ['.', ',', '!', '?', '¿', '¡', '…', ':'];
/// Words that lose a vowel and cling to the next, as in "l'eau".
const ELIDED: &str = "l d j m t s n c qu un all dall dell nell sull";
/// Makes two words of "l'eau" while a phrase is looked at. No tidy text has it.
const ELISION: &str = "\0 ";
/// An ending changes the gender or the number, and so every determiner but these.
const UNCHANGING: &str = "die l' the de les des mi tu su my your his her our their mes tes ses";
/// These open the rest of a sentence, as a preposition does.
const AFTER_PHRASES: &str = "every next last is are has est a es está tiene ist hat è ha";
/// What follows these belongs to the noun before them.
const WITHIN_PHRASES: &str = "of with de d' du des del di da do à au von van con com";

/// The answers that the slashes in `text` give, the one to be played first.
pub(super) fn by_slashes(text: &str, language: &Language) -> Vec<String> {
    if !text.contains('/') {
        return vec![text.into()];
    }
    let text = with_elisions_parted(text);
    let slashes = Slashes { language, common: CommonWords::of(&text, language) };
    let phrases = slashes.phrases(&text);
    let answers = phrases.iter().flat_map(|phrase| slashes.word_by_word(phrase));
    answers.take(MOST_ANSWERS).map(|answer| answer.replace(ELISION, "")).collect()
}

/// `phrase`, which follows a spaced slash, with the start that it shares with the one before:
/// "un chat" after "j'ai un chien" is "j'ai un chat". Most such phrases are whole already.
pub(super) fn continued(previous: &str, phrase: &str, language: &Language) -> String {
    let [previous, own] = [previous, phrase].map(with_elisions_parted);
    let common = CommonWords::of(&[&*previous, &own].join(" "), language);
    let [before, after] = [&previous, &own].map(|text| Vec::from_iter(text.split(' ')));
    let opener = before.iter().find(|word| **word != "to").unwrap_or(&before[0]);
    let is_sentence = common.is(Class::Subject, opener);
    let opens_with = |class| common.is(class, after[0]);
    let kept = match (&before[..], &after[..]) {
        ([.., article, _], [noun]) if is_sentence && !common.knows(noun) => {
            common.is(Class::Determiner, article).then_some(before.len() - 1)
        }
        (_, [_, _, ..]) if is_sentence || common.is(Class::Verb, opener) => {
            anchor(&before, &after, common)
                .filter(|_| opens_with(Class::Determiner) || opens_with(Class::Preposition))
                .filter(|&at| before[at..] != after && !previous.ends_with(['.', '!', '?']))
        }
        _ => None,
    };
    [&before[..kept.unwrap_or(0)], &after].concat().join(" ").replace(ELISION, "")
}

fn with_elisions_parted(text: &str) -> String {
    let mut parted = String::new();
    for piece in text.split_inclusive(['\'', '’']) {
        let last = parted.rsplit([' ', '/']).next().unwrap_or_default();
        let is_elided = is_among(&last.trim_end_matches(['\'', '’']).to_lowercase(), ELIDED);
        parted.extend((is_elided && piece.starts_with(char::is_alphabetic)).then_some(ELISION));
        parted += piece;
    }
    parted
}

struct Slashes<'a> {
    language: &'a Language,
    common: CommonWords,
}

impl Slashes<'_> {
    /// The phrases that `text` stands for. Their slashes part only the words beside them.
    fn phrases(&self, text: &str) -> Vec<String> {
        let mut cuts = text.match_indices('/').map(|(at, _)| at).take(MOST_ANSWERS * 2);
        let (mut parts, mut start) = (Vec::new(), 0);
        while let Some(at) =
            cuts.find(|&at| !self.is_within_word(&text[start..at], &text[at + 1..]))
        {
            parts.push(&text[start..at]);
            start = at + 1;
        }
        parts.push(&text[start..]);
        let mut phrases = vec![Vec::from_iter(parts[0].split(' '))];
        let (mut is_word_by_word, mut kept) = (true, 0);
        for (at, part) in parts.iter().enumerate().skip(1) {
            let (before, after) = (&phrases[at - 1], Vec::from_iter(part.split(' ')));
            let scope = scope(before, &after, self.common);
            kept = match scope {
                Scope::Word => before.len() - 1,
                Scope::From(kept) => kept,
                Scope::Unknown => {
                    let first = parts[..if is_word_by_word { at } else { 1 }].join("/");
                    return self.word_by_word(&first).into_iter().take(1).collect();
                }
            };
            is_word_by_word &= scope == Scope::Word;
            phrases.push([&before[..kept], &after].concat());
        }
        let [earlier @ .., last] = &mut phrases[..] else { return Vec::new() };
        let Some(before) = earlier.last().filter(|_| !is_word_by_word) else {
            return vec![text.into()];
        };
        let end = self.shared_end(&before[kept..], &last[kept..]).to_vec();
        earlier.iter_mut().for_each(|phrase| phrase.extend(&end));
        // The mark that ends a question belongs to each, and so does ", please".
        let tail = parts[parts.len() - 1];
        let comma = tail.find(", ").filter(|_| end.is_empty() && !parts[0].contains(','));
        let mark = &tail[comma.unwrap_or(tail.trim_end_matches(['.', '!', '?']).len())..];
        let ended =
            |phrase: String| match phrase.ends_with(['.', '!', '?']) || phrase.ends_with(mark) {
                true => phrase,
                false => phrase + mark,
            };
        phrases.iter().map(|phrase| ended(phrase.join(" "))).collect()
    }

    /// The end of the `last` choice that the one `before` has too, as in "by bus/by train to school".
    fn shared_end<'a, 'b>(&self, before: &[&str], last: &'a [&'b str]) -> &'a [&'b str] {
        let Some(end) = before.last().filter(|end| !end.ends_with(['.', '!', '?'])) else {
            return &[];
        };
        let repeated =
            last.iter().rposition(|word| word == end).filter(|_| !last.starts_with(before));
        let rest = &last[repeated.map_or(before.len(), |at| at + 1).min(last.len())..];
        let rest = rest.strip_prefix(&["pas"]).unwrap_or(rest);
        let is_parallel =
            before.len() > 1 && before[0] != "to" && self.common.are_alike(before[0], last[0]);
        let is_shared = match rest {
            [only] if repeated.is_some() => !self.common.is_small(only),
            _ if repeated.is_some() => true,
            _ if !is_parallel || self.common.is(Class::Subject, last[0]) => false,
            // A German verb comes after its nouns.
            [verb] => {
                end.starts_with(char::is_uppercase)
                    && verb.starts_with(char::is_lowercase)
                    && verb.ends_with('n')
            }
            [first, _, ..] => {
                (self.common.is(Class::Preposition, first) || is_among(first, AFTER_PHRASES))
                    && !is_among(first.trim_end_matches('\0'), WITHIN_PHRASES)
            }
            [] => false,
        };
        if is_shared { rest } else { &[] }
    }

    /// Whether the slash between these parts only an ending, two small words or two symbols.
    fn is_within_word(&self, before: &str, after: &str) -> bool {
        let (words, common) = (Vec::from_iter(before.split(' ')), self.common);
        let lefts = words[words.len() - 1].split('/');
        let lefts: Vec<_> = lefts.map(|it| it.trim_start_matches(PUNCTUATION)).collect();
        let (left, following) = (lefts[lefts.len() - 1], Vec::from_iter(after.split(' ').take(2)));
        let right = following[0].split('/').next().unwrap_or_default().trim_matches(PUNCTUATION);
        let next =
            following.get(1).filter(|_| !following[0].contains('/') && common.is_small(right));
        let anchor = next.and_then(|_| anchor(&words, &following, common));
        if lefts.contains(&"")
            || left.ends_with('-')
            || (is_placeholder(left, true) && is_placeholder(right, true))
        {
            return true;
        }
        if lefts.iter().any(|word| with_ending(word, right, self.language).is_some()) {
            // In "el sol/la luna" and "mucho/a menudo", what could be an ending opens a phrase.
            return next.is_none_or(|next| {
                let is_romance =
                    words.len() == 1 && (left.ends_with(['o', 'r']) || !left.is_ascii());
                let opens = anchor.is_some()
                    || (right.len() > 1 && common.is(Class::Determiner, right))
                    || (common.is_english() && !is_romance)
                    || common.is(Class::Determiner, next)
                    || is_among(next, "veces menudo volte");
                !opens
                    || next.contains('/')
                    || (common.is_small(next) && !common.is(Class::Determiner, next))
            });
        }
        match (common.is_small(left), common.is_small(right)) {
            // "on/on top of" and "in/on top of" have a word and a phrase.
            (true, true) if words.len() == 1 && next.is_some() => {
                left != right
                    && !after.rsplit(' ').take(1).any(|last| common.is(Class::Preposition, last))
            }
            (true, true) => {
                anchor != Some(0)
                    || !(words[0].eq_ignore_ascii_case(right) || common.is(Class::Subject, right))
            }
            (_, true) if next.is_some() => left.len() < 2,
            (is_small, _) => {
                looks_like_ending(left, right) || !(is_small || is_word(left)) || !is_word(right)
            }
        }
    }

    /// The first choice of each word, then the second of each, and so on. Choices are never mixed,
    /// since they may have to agree: "el/la niño/a" does not give "el niña".
    fn word_by_word(&self, phrase: &str) -> Vec<String> {
        let words = Vec::from_iter(phrase.split(' '));
        let choices = words.iter().enumerate().map(|(at, word)| self.choices(word, &words[..at]));
        let choices: Vec<_> = choices.collect();
        let mut counts = choices.iter().flatten().map(Vec::len);
        let count = counts.next().filter(|&first| counts.all(|count| count == first)).unwrap_or(1);
        let answer = |number: usize| {
            let chosen = words.iter().zip(&choices);
            Vec::from_iter(chosen.map(|(word, all)| all.as_ref().map_or(*word, |all| &all[number])))
                .join(" ")
        };
        (0..count.min(MOST_ANSWERS)).map(answer).collect()
    }

    /// What a word with slashes may be, after the words `before` it. `None` if it is one thing.
    fn choices(&self, word: &str, before: &[&str]) -> Option<Vec<String>> {
        let start = word.trim_start_matches(PUNCTUATION);
        let core = start.trim_end_matches(PUNCTUATION);
        let (opening, closing) = (&word[..word.len() - start.len()], &start[core.len()..]);
        // The first part of "Groß-/Kleinschreibung" is no word.
        let core = Some(core).filter(|core| !core.contains("-/"))?;
        let (mut base, others) = core.split_once('/').filter(|_| !is_placeholder(core, false))?;
        let is_small = |word: &str| self.common.is_small(word) || is_article(word, self.language);
        let stands_alone = |text: &str| is_word(text) || (text.len() > 1 && is_small(text));
        let needs_own_article = before.last().is_some_and(|article| {
            let article = self.language.fold(article.trim_end_matches('\0')).replace('’', "'");
            (self.common.is(Class::Determiner, &article)
                || is_article(&article, self.language) && article.len() > 2)
                && !is_among(&article, UNCHANGING)
        });
        let (mut all, mut has_endings) = (vec![base.to_owned()], false);
        for other in others.split('/').take(MOST_ANSWERS) {
            let are_letters = base.len() + other.len() == 2 && !is_article(base, self.language);
            let are_small = is_small(base) && is_small(other) && !are_letters && !has_endings;
            let ended =
                with_ending(base, other, self.language).filter(|_| !are_small || other.len() == 1);
            let is_whole_form = other.char_indices().nth_back(0).is_some_and(|(at, _)| {
                let starts = [at, other.len().saturating_sub(2)].into_iter();
                let mut endings = starts.filter_map(|at| other.get(at..));
                endings.any(|end| with_ending(base, end, self.language).as_deref() == Some(other))
            });
            has_endings |= ended.is_some();
            match ended {
                _ if needs_own_article && (ended.is_some() || is_whole_form) => {}
                Some(form) => all.push(form),
                None if !is_small(other) && looks_like_ending(base, other) && is_word(base) => {}
                None if are_small || (stands_alone(base) && stands_alone(other)) => {
                    all.push(other.into());
                    base = other;
                }
                None => return None,
            }
        }
        Some(all.iter().map(|choice| format!("{opening}{choice}{closing}")).collect())
    }
}

/// Whether `text` is a word, unlike the parts of km/h, TCP/IP and 24/7.
pub(super) fn is_word(text: &str) -> bool {
    let is_symbol =
        text.is_ascii() && !text.to_lowercase().contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_one_letter = text.chars().count() == 1 && text.starts_with(char::is_lowercase);
    let is_capitals = text.contains(char::is_uppercase) && !text.contains(char::is_lowercase);
    has_letter(text) && !(is_symbol || is_one_letter || is_capitals || text.ends_with(':'))
}
