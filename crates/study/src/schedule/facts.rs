//! The log's lines of every version, as today's.

use std::collections::HashMap;

use gamekit::{Moment, World};
use jiff::Timestamp;
use jiff::civil::Date;
use lexicon::Language;

use super::clock::study_day_of;
use super::log::{Event, LogLine};
use crate::list_id::ListId;
use crate::term::{ListKey, Term};

/// A line of the log, read.
pub(super) struct Fact {
    pub(super) key: String,
    pub(super) was: Option<String>,
    pub(super) did: Event,
    pub(super) typed: String,
    pub(super) term: Option<Box<Term>>,
    /// The word as version 1 read it, if that was otherwise. Old rounds call it so.
    pub(super) v1_word: Option<String>,
    pub(super) at: Timestamp,
    /// `None` if its clock was wrong.
    pub(super) date: Option<Date>,
    pub(super) rounds: usize,
    /// Versions 1 and 2 did not save that a missed word was right in the end.
    pub(super) omits_recovery: bool,
}

/// Languages by their tags. Parsing one looks through them all.
#[derive(Debug, Default)]
pub(super) struct Languages(HashMap<String, Language>);

impl Languages {
    pub(super) fn get(&mut self, tag: &str) -> Language {
        let parse = || Language::parse(tag).unwrap_or_default();
        self.0.entry(tag.into()).or_insert_with(parse).clone()
    }
}

/// Gives the lines of versions 1 and 2 their study days.
pub(super) fn date_old_lines(lines: &mut [LogLine], now: Moment) {
    for line in lines.iter_mut().filter(|line| line.v < 3) {
        line.date = study_day_of(line.at, line.date, now);
    }
}

/// Turns version 1's flags into ids, and gives the flags that last opened each list.
pub(super) fn identify_old_lists(
    lines: &mut [LogLine],
    world: &World,
) -> HashMap<ListKey, Vec<String>> {
    let (mut ids, mut flags) = (HashMap::new(), HashMap::new());
    let terms = lines.iter_mut().filter_map(|line| line.term.as_deref_mut());
    for term in terms.filter(|term| !term.origin.is_empty()) {
        let known = ids.entry(term.origin.clone());
        let id = known.or_insert_with_key(|flags| ListId::from_v1_flags(flags, world));
        flags.extend(id.clone().map(|id| ((id, term.flipped), term.origin.clone())));
        term.list_id = id.clone();
    }
    flags
}

/// `lines` are in the order in which they happened.
pub(super) fn read(lines: Vec<LogLine>, languages: &mut Languages) -> Vec<Fact> {
    let (mut old_keys, mut facts) = (OldKeys::default(), Vec::with_capacity(lines.len()));
    let mut unnamed = Vec::new();
    for line in lines {
        let term = line.term.map(|logged| {
            let language = languages.get(&logged.lang);
            Box::new(logged.into_term(language))
        });
        let mut fact = Fact {
            key: line.card,
            was: line.was,
            did: line.did,
            typed: line.typed,
            term,
            v1_word: None,
            at: line.misdated.unwrap_or(line.at),
            date: line.misdated.is_none().then_some(line.date),
            rounds: line.rounds,
            omits_recovery: line.v < 3,
        };
        if line.v < 3 && !old_keys.rename(&mut fact) {
            unnamed.push(facts.len());
        }
        if let Some(term) = fact.term.as_deref_mut().filter(|_| line.v == 1) {
            let word = term.entry.word.clone();
            term.entry = std::mem::take(&mut term.entry).reread(&term.language);
            fact.v1_word = Some(word).filter(|word| *word != term.entry.word);
        }
        facts.push(fact);
    }
    // A clock that was set back has put these before the line that gives their term.
    for index in unnamed {
        if let Some(first) = old_keys.0.get(&facts[index].key).and_then(|words| words.first()) {
            facts[index].key.clone_from(&first.key);
        }
    }
    facts
}

/// Versions 1 and 2 keyed a card by its spelling alone. These are the words that had each such
/// key, the latest last.
#[derive(Default)]
struct OldKeys(HashMap<String, Vec<OldWord>>);

struct OldWord {
    key: String,
    word: String,
    clue: String,
}

impl OldKeys {
    /// Gives a line the key of the word and meaning that it was about, if those are known yet.
    fn rename(&mut self, fact: &mut Fact) -> bool {
        let Some(term) = &fact.term else {
            let latest = self.0.get(&fact.key).and_then(|words| words.last());
            return latest.map(|latest| fact.key.clone_from(&latest.key)).is_some();
        };
        let (key, entry) = (term.key(), &term.entry);
        let words = self.0.entry(std::mem::replace(&mut fact.key, key.clone())).or_default();
        if fact.did == Event::Edited {
            let alike = words.iter().rfind(|old| old.word == entry.word || old.clue == entry.clue);
            fact.was = alike.or(words.last()).map(|old| old.key.clone()).filter(|was| *was != key);
        }
        words.retain(|old| old.key != key);
        words.push(OldWord { key, word: entry.word.clone(), clue: entry.clue.clone() });
        true
    }
}
