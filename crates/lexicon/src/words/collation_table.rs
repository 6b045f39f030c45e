//! Makes `collation.tsv` from ICU. After a new ICU, run this with `REWORD=1`.

use std::collections::{BTreeMap, HashMap};

use icu_collator::CollatorBorrowed;
use icu_collator::options::{self, CollatorOptions};
use icu_normalizer::ComposingNormalizerBorrowed;

use super::collation::{KeyRules, Strength, decomposed, key_by, line_name};
use super::language::{Language, languages};

/// Alphabets and kana. Ideographs and syllables of Hangul are all different, or decompose.
const ALL: [(char, char); 2] = [(' ', '\u{31ff}'), ('\u{a640}', '\u{a7ff}')];
/// Where any language has rules of its own.
const TAILORED: [(char, char); 3] = [(' ', '\u{eff}'), ('Ḁ', 'ỿ'), ('ぁ', 'ヾ')];

type Key = Vec<u8>;
/// A text that is tried: as rules see it, and with ICU's key.
type Sample = (String, Key);

fn samples(ranges: &[(char, char)], tag: &str, strength: Strength) -> Vec<(String, Sample)> {
    let language = Language(tag.parse().unwrap());
    let mut options = CollatorOptions::default();
    options.strength = Some(match strength {
        Strength::Letters => options::Strength::Primary,
        Strength::Accents => options::Strength::Secondary,
    });
    let collator = CollatorBorrowed::try_new((&language.0).into(), options).unwrap();
    let is_plain = |text: &String| {
        ComposingNormalizerBorrowed::new_nfkc().is_normalized(text)
            && text.to_lowercase() == *text
            && !text.contains(|c: char| c.is_control() || c.is_whitespace() && c != ' ')
    };
    let singles = ranges.iter().flat_map(|&(first, last)| first..=last).map(String::from);
    let sample = |text: String| {
        let mut key = Vec::new();
        let Ok(()) = collator.write_sort_key_to(&text, &mut key);
        let seen = decomposed(&text, &language);
        (text, (seen, key))
    };
    let mut samples: Vec<_> = singles.filter(is_plain).map(sample).collect();
    samples.sort_by_key(|(text, (seen, key))| (!text.is_ascii(), seen.chars().count(), key.len()));
    samples
}

/// What `base` lacks to make the same texts equal as ICU does.
fn rules(
    samples: &[(String, Sample)],
    base: &BTreeMap<String, String>,
    strength: Strength,
) -> BTreeMap<String, String> {
    let mut all: KeyRules = base.iter().map(|(text, key)| (&**text, &**key)).collect();
    let (mut ours, mut theirs) = (HashMap::<&[u8], String>::new(), HashMap::new());
    let mut new = BTreeMap::new();
    for (text, (seen, key)) in samples {
        let mine = key_by(&[&all], seen);
        let halves = |at| Some(ours.get(&key[..at])?.clone() + ours.get(&key[at..])?);
        let known = ours.get(&**key).cloned().or_else(|| (1..key.len()).find_map(halves));
        let is_one = strength == Strength::Accents || mine.chars().count() == 1;
        let wanted = match known {
            _ if key.iter().all(|&byte| byte <= 1) => String::new(),
            Some(known) => known,
            None if is_one && !mine.is_empty() && !theirs.contains_key(&mine) => mine.clone(),
            None if !theirs.contains_key(text) => text.clone(),
            // Its own name has gone to another letter, so it gets one that no text has.
            None => char::from_u32(0xe000 + new.len() as u32).unwrap().into(),
        };
        if wanted != mine {
            all.insert(seen, wanted.clone().leak());
            new.insert(seen.clone(), wanted.clone());
        }
        theirs.entry(wanted.clone()).or_insert(key);
        ours.insert(key, wanted);
    }
    for (text, (seen, key)) in samples {
        assert_eq!(theirs.get(&key_by(&[&all], seen)), Some(&key), "{text}");
    }
    new
}

fn table() -> String {
    let codes = languages().filter_map(|(codes, _)| codes.split(' ').next());
    let tags: Vec<_> = codes.chain(["sr-Latn", "bs-Cyrl"]).collect();
    let mut table = String::new();
    let mut write = |tag: &str, strength, rules: &BTreeMap<String, String>| {
        let fields = rules.iter().map(|(text, key)| format!("\t{text}\t{key}"));
        table += &format!("{}{}\n", line_name(tag, strength), String::from_iter(fields));
    };
    for strength in [Strength::Letters, Strength::Accents] {
        let root = rules(&samples(&ALL, "und", strength), &BTreeMap::new(), strength);
        write("und", strength, &root);
        let untailored = samples(&TAILORED, "und", strength);
        for tag in &tags {
            let samples = samples(&TAILORED, tag, strength);
            let own = (samples != untailored).then(|| rules(&samples, &root, strength));
            assert!(*tag != "en" || own.is_none(), "English is taken to have no rules");
            own.filter(|own| !own.is_empty()).inspect(|own| write(tag, strength, own));
        }
    }
    let mut letters = samples(&[('a', 'ԯ')], "und", Strength::Letters);
    letters.sort_by(|(_, (_, one)), (_, (_, other))| one.cmp(other));
    let letters =
        letters.iter().map(|(text, _)| &**text).filter(|it| it.contains(char::is_alphabetic));
    table + "order\t" + &String::from_iter(letters) + "\n"
}

#[test]
fn the_table_makes_the_same_letters_equal_as_icu() {
    let (path, table) = (concat!(env!("CARGO_MANIFEST_DIR"), "/src/words/collation.tsv"), table());
    if std::env::var_os("REWORD").is_some() {
        std::fs::write(path, &table).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().lines().eq(table.lines()),
        "run it with REWORD=1"
    );
}

#[test]
fn names_are_put_in_the_order_of_their_alphabets() {
    let mut names = ["Zoë", "Ірина", "Łucja", "ana b", "Émile", "Яна", "Anabel", "Євген", "Mia"];
    names.sort_by_key(|name| super::alphabetical(name));
    assert_eq!(names.join(" "), "ana b Anabel Émile Łucja Mia Zoë Євген Ірина Яна");
}
