//! German and Dutch verbs, which lists write with a mark where they part: auf/stehen, op|staan.

use crate::strings::{ends_with_any, is_among};
use crate::words::language::Language;

const PREFIXES: &str = "ab an auf aus bei da dar durch ein empor entgegen entlang fern fest fort \
    frei heim her herab heran herauf heraus herbei herein herum herunter hervor hin hinauf hinaus \
    hinein hinter hinunter hinzu hoch kaputt kennen klar leid los mit nach nieder raus rein rum \
    runter sauber statt teil über um umher unter vor voran voraus vorbei vorüber wahr weg weh \
    weiter wieder wohl zu zurecht zurück zusammen \
    aan achter af bij binnen deel dicht door goed in klaar langs mee na neer om onder op open over \
    plaats rond samen schoon stil tegen terug thuis toe uit vast voor weer";
/// These part from their verbs too, but are written as words of their own.
const APART: &str = "Rad Ski Auto Eis Klavier Fußball spazieren";
/// These end as verbs do.
const NO_VERBS: &str = "neben gegen zwischen oben unten wegen zusammen offen hinten innen außen \
    draußen drinnen einen eben entgegen morgen gestern boven buiten binnen tegen tussen beneden \
    samen open between often then when even seven ten eleven garden kitchen broken \
    children women men chicken oven queen screen green golden wooden";
/// Two of these before one verb are two verbs, as in "ein/ausschalten".
const OPPOSITES: [&str; 9] =
    ["ein aus", "an aus", "auf zu", "auf ab", "an ab", "zu ab", "hin her", "in uit", "aan uit"];

/// Whether a mark between these parts one verb, or its participle.
pub(crate) fn is_separable(prefix: &str, verb: &str) -> bool {
    let is_verb = ends_with_any(verb, "en ern eln tun sein aan zijn")
        || (verb.starts_with("ge") && verb.ends_with(['t', 'd']) && verb.len() > 5);
    is_verb
        && verb.starts_with(char::is_lowercase)
        && !is_among(verb, NO_VERBS)
        && is_among(&prefix.to_lowercase(), PREFIXES)
}

/// Whether `particle` is the part that `verb` sheds, as "auf" is in "aufstehen, stand auf".
pub(super) fn is_particle_of(particle: &str, verb: &str) -> bool {
    verb.len() > particle.len() && verb.starts_with(particle) && is_among(particle, PREFIXES)
}

/// `text` with its verbs in one piece. A bar that parts no verb is a slash.
pub(in crate::words) fn joined(text: &str, language: &Language) -> String {
    let is_german_or_dutch = is_among(language.code(), "de gsw nl af");
    let may_part = is_german_or_dutch || language.is_english();
    let (mut joined, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once(['/', '|', '·']) {
        let mark = &rest[before.len()..rest.len() - after.len()];
        let is_spaced = before.ends_with(' ') && after.starts_with(' ');
        let [head, tail] =
            if is_spaced { [before.trim_end(), &after[1..]] } else { [before, after] };
        let written = head.rsplit([' ', '(']).next().unwrap_or_default();
        let prefix = written.trim_end_matches('-');
        let verb = tail.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        // "Koch/in" has an ending, and "auf/zu/machen" two prefixes.
        let earlier = joined.strip_suffix('/').filter(|_| written == head);
        let is_verb =
            may_part && is_separable(prefix, verb) && (earlier.is_none() || prefix != "in");
        let earlier_prefix = earlier.and_then(|it| it.rsplit([' ', '/']).next());
        if is_verb && earlier_prefix.is_some_and(|it| it != "in" && is_among(it, PREFIXES)) {
            joined.insert_str(joined.len() - 1, verb);
        }
        let is_barred = mark == "|"
            && before.ends_with(char::is_lowercase)
            && after.starts_with(char::is_lowercase);
        let may_be_verb = is_german_or_dutch || verb.ends_with("en") || is_among(prefix, PREFIXES);
        let is_two_words = is_among(prefix, APART) && is_among(verb, "fahren laufen spielen gehen");
        rest = tail;
        if let Some(stem) = shared_verb(prefix, verb, prefix != written).filter(|_| is_verb) {
            joined.extend([head.trim_end_matches('-'), stem, "/"]);
        } else if is_verb || (is_barred && may_be_verb) {
            joined += head.trim_end_matches('-');
        } else if may_part && is_two_words {
            joined.extend([head, " "]);
        } else {
            joined.extend([before, if is_barred { "/" } else { mark }]);
            rest = after;
        }
    }
    joined + rest
}

/// What follows the prefix of `verb`, if `prefix` is meant to take its place. A hyphen says so.
fn shared_verb<'a>(prefix: &str, verb: &'a str, has_hyphen: bool) -> Option<&'a str> {
    let is_opposite = |other: &str| {
        other != prefix && OPPOSITES.iter().any(|it| is_among(prefix, it) && is_among(other, it))
    };
    let stems = PREFIXES.split(' ').filter_map(|other| {
        verb.strip_prefix(other).filter(|stem| stem.len() > 4 && (has_hyphen || is_opposite(other)))
    });
    stems.min_by_key(|stem| stem.len())
}
