//! Keeping a clue or a note from giving the word away.

use std::ops::Range;

use guesswork_assets::dictionary;
use hashbrown::HashSet;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::collation::{Collator, Strength};
use super::entry::Entry;
use super::furigana::each_reading;
use super::grammar::{headword, inflections, is_leading_word};
use super::language::Language;
use super::letters::is_letter;
use super::script::{is_phonetic, is_unspaced, script_of};
use super::writing::{has_placeholder, standard, without_placeholders};
use crate::strings::is_among;

const MASK: &str = "***";

impl Entry {
    /// The clue, [masked](Self::masked).
    pub fn masked_clue(&self, language: &Language) -> String {
        self.masked(&self.clue, language)
    }

    /// Any text that is shown beside the covered word, such as its section's heading, with
    /// `***` for the word, its forms, reading and other answers, and their plain inflections. They
    /// are masked within a longer word too, unless they are a chance run of letters there.
    pub fn masked(&self, text: &str, language: &Language) -> String {
        let (mut masked, mut shown_from) = (String::new(), 0);
        for place in self.places_in(text, language) {
            masked += &text[shown_from..place.start];
            masked += MASK;
            shown_from = place.end;
        }
        masked + &text[shown_from..]
    }

    /// The clue as the only thing to go by. It is masked, unless that would leave no more than an
    /// article, as with "the hotel" for "el hotel".
    pub fn question(&self, language: &Language) -> String {
        let masked = self.masked_clue(language);
        let tells = |piece| !is_leading_word(&masked[piece], &Language::default());
        if pieces(&masked).into_iter().any(tells) { masked } else { self.clue.clone() }
    }

    /// The note if it may be shown before the word is found, and else nothing. One that holds the
    /// word, another form of it or its pronunciation may not.
    pub fn early_note(&self, language: &Language) -> &str {
        let note = language.fold(&self.note);
        let word = language.fold(headword(&self.word, language));
        // "sang" and "mice" follow no rule, but they look like their words.
        let resembles = |other: &str| {
            let [other, word] = [other, &word].map(|text| text.chars().collect::<Vec<_>>());
            other.len() > 2
                && other.first() == word.first()
                && (other.get(1) == word.get(1) || other.last() == word.last())
        };
        let has_word = word.chars().count() > 3 && note.contains(&*word);
        // Beside a word that is not in Latin letters, all but a label like "adj." may be its reading.
        let is_reading = script_of(&word).is_some_and(|script| script != Script::Latin)
            && script_of(&note).is_some_and(|script| {
                script_of(&word) != Some(script) || word.contains(is_unspaced)
            })
            && !note.ends_with('.')
            && note.len() > 1;
        let tells = has_word
            || is_reading
            || note.split("; ").any(|part| part.starts_with('/'))
            || note.contains(|c| is_phonetic(c) || "æðŋθ".contains(c))
            || pieces(&note).into_iter().any(|piece| resembles(&note[piece]))
            || !self.places_in(&self.note, language).is_empty();
        if tells { "" } else { &self.note }
    }

    /// Where `text` has one of this entry's answers, in order.
    fn places_in(&self, text: &str, language: &Language) -> Vec<Range<usize>> {
        let loose = Collator::new(language, Strength::Letters);
        let key = |piece: &str| loose.key(&standard(piece, language));
        let spellings = |word: &str| -> HashSet<_> {
            let word = language.fold(word);
            inflections(&word, language).iter().map(|form| key(form)).chain([key(&word)]).collect()
        };
        let texts = self.secrets(language);
        let spelled = |it: &String| pieces(it).into_iter().map(|at| spellings(&it[at])).collect();
        let secrets: Vec<Vec<_>> = texts.iter().map(spelled).collect();
        let pieces = pieces(text);
        let keys: Vec<_> = pieces.iter().map(|piece| key(&text[piece.clone()])).collect();

        let (mut places, mut at) = (Vec::new(), 0);
        while at < keys.len() {
            let is_here = |secret: &&Vec<HashSet<_>>| {
                let here = keys.get(at..at + secret.len());
                here.is_some_and(|keys| {
                    keys.iter().zip(*secret).all(|(key, forms)| forms.contains(key))
                })
            };
            let length = secrets.iter().filter(is_here).map(Vec::len).max().unwrap_or(0);
            let Range { start, end } = pieces[at];
            if length > 0 {
                places.push(start..pieces[at + length - 1].end);
            } else {
                let inner = texts.iter().filter_map(|it| place_within(&text[start..end], it));
                let longest = inner.max_by_key(Range::len);
                places.extend(longest.map(|it| start + it.start..start + it.end));
            }
            at += length.max(1);
        }
        places
    }

    /// The texts that would give this entry away.
    fn secrets(&self, language: &Language) -> Vec<String> {
        let mut secrets = Vec::new();
        let forms: Vec<_> = self.forms.iter().map(|form| Self::parse(form, language)).collect();
        let answers =
            [self].into_iter().chain(&forms).flat_map(|it| [&it.word].into_iter().chain(&it.also));
        for answer in answers.map(String::as_str).chain(each_reading(&self.reading)) {
            let answer = standard(answer, language);
            let bare = without_placeholders(&answer, has_placeholder(&answer));
            let head = headword(&bare, language);
            // A Japanese verb changes only the kana at its end.
            let stem = head.strip_suffix(|c: char| c.script() == Script::Hiragana);
            let stem = stem.filter(|stem| stem.contains(|c: char| c.script() == Script::Han));
            secrets.extend(stem.map(String::from));
            // The article stays in sight, since "***" alone for "the cat" would spoil the sentence.
            secrets.push(if is_leading_word(head, language) { bare.clone() } else { head.into() });
        }
        // Of "ist gegangen", the participle alone gives as much away.
        let last_words = forms.iter().filter_map(|form| form.word.rsplit_once(' '));
        secrets.extend(last_words.map(|(_, last)| last.to_owned()).filter(|last| last.len() > 5));
        secrets
    }
}

/// Where a longer `word` holds `secret`, as "unhappy" and "unhappiness" hold "happy".
fn place_within(word: &str, secret: &str) -> Option<Range<usize>> {
    const AFFIXES: &str = "un re dis mis non pre over under ful less ness ish like ment able y ny";
    let plain = |c: char| if c == 'y' { 'i' } else { c };
    let letters = |text: &str| {
        let lower = |(at, c): (usize, char)| Some((at, plain(c.to_lowercase().next()?)));
        Vec::from_iter(text.char_indices().filter_map(lower))
    };
    let (own, hidden) = (letters(word), letters(&secret.replace([' ', '-'], "")));
    if hidden.len() < 3 {
        return None;
    }
    let at =
        own.windows(hidden.len()).position(|it| it.iter().zip(&hidden).all(|(a, b)| a.1 == b.1))?;
    let place = own[at].0..own.get(at + hidden.len()).map_or(word.len(), |&(end, _)| end);
    // Three letters are in many words by chance: "sunlight" tells of "sun", "category" not of "cat".
    let is_part = |rest: &str| {
        let rest = rest.to_lowercase();
        let is_word = || dictionary().contains(&format!("\n{rest}\n"));
        rest.is_empty() || is_among(&rest, AFFIXES) || (rest.len() > 3 && is_word())
    };
    (hidden.len() > 3 || (is_part(&word[..place.start]) && is_part(&word[place.end..])))
        .then_some(place)
}

/// Where the words of `text` are. In a script without spaces, and in Korean, whose particles cling
/// to a word, each cluster counts as one.
fn pieces(text: &str) -> Vec<Range<usize>> {
    let mut pieces: Vec<Range<usize>> = Vec::new();
    let mut may_grow = false;
    for (at, cluster) in text.grapheme_indices(true) {
        let is_part = is_letter(cluster) || cluster.starts_with(char::is_numeric);
        let stands_alone = cluster.starts_with(|c| is_unspaced(c) || c.script() == Script::Hangul);
        match pieces.last_mut() {
            _ if !is_part => {}
            Some(last) if may_grow && !stands_alone => last.end = at + cluster.len(),
            _ => pieces.push(at..at + cluster.len()),
        }
        may_grow = is_part && !stands_alone;
    }
    pieces
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::tests::language;

    fn masked(tag: &str, cell: &str, clue: &str) -> String {
        Entry { clue: clue.into(), ..Entry::parse(cell, &language(tag)) }
            .masked_clue(&language(tag))
    }

    #[test]
    fn the_word_and_its_plain_inflections_are_masked() {
        let cases = [
            ("en", "cat", "Cats, or one CAT's toy", "***, or one ***'s toy"),
            ("en", "to run", "Runners keep running", "*** keep ***"),
            ("en", "bake", "She baked while baking", "She *** while ***"),
            ("en", "city", "Two cities", "Two ***"),
            ("en", "visit", "We visited", "We ***"),
            ("en", "fix", "She fixed it", "She *** it"),
            ("en", "jump", "He jumped", "He ***"),
            ("en", "sad", "Said sadly", "Said ***"),
            ("en", "go", "It goes on going", "It *** on ***"),
            ("en", "sofa / couch", "Like a couch", "Like a ***"),
            ("en", "ice cream!", "An ice-cream van", "An *** van"),
            ("en", "give up sth", "He gives up", "He ***"),
            ("en", "happy", "Opposite of unhappy; happiness", "Opposite of un***; ***ness"),
            ("en", "light", "Words like Daylight", "Words like Day***"),
            ("en", "sun", "Sunlight on a sunny day", "***light on a ***ny day"),
            ("de", "die Schule", "Die Grundschule", "Die Grund***"),
            ("en", "go, went, gone", "He went, and is gone", "He ***, and is ***"),
            ("de", "gehen, ging, ist gegangen", "Er war gegangen", "Er war ***"),
            ("ja", "猫 (ねこ)", "ねこがいる", "***がいる"),
            ("en", "café", "A CAFE", "A ***"),
            ("de", "das Haus, ¨-er", "Das Haus, viele Häuser", "Das ***, viele ***"),
            ("fr", "l’eau", "De l'eau, des eaux", "De l'***, des ***"),
            ("ru", "кошка", "У кошки", "У ***"),
            ("he", "סֵפֶר", "הספר שלי", "*** שלי"),
            ("zh", "猫", "我的猫很小", "我的***很小"),
            ("ja", "食べる", "パンを食べます", "パンを***ます"),
            ("ko", "사과", "사과를 먹다", "***를 먹다"),
            ("th", "ข้าว", "กินข้าวเช้า", "กิน***เช้า"),
        ];
        for (tag, cell, clue, expected) in cases {
            assert_eq!(masked(tag, cell, clue), expected);
        }
    }

    #[test]
    fn a_question_is_never_masked_away() {
        let clues = ["hotel", "the hotel", "a small hotel"];
        let asked = clues.map(|clue| Entry::new("el hotel", clue).question(&language("es")));
        assert_eq!(asked, ["hotel", "the hotel", "a small ***"]);
    }

    #[test]
    fn a_chance_run_of_letters_is_not() {
        let cases = [
            ("en", "cat", "A category that we cater for, scattered"),
            ("en", "car", "A card for caring"),
            ("en", "be", "The best bed"),
            ("en", "ice cream", "Cream on ice"),
            ("es", "el año", "el ano"),
            ("es", "la rosa", "rose"),
        ];
        for (tag, cell, clue) in cases {
            assert_eq!(masked(tag, cell, clue), clue);
        }
    }

    #[test]
    fn a_note_is_shown_early_only_if_it_gives_nothing_away() {
        let is_shown = |cell| {
            !Entry::parse(cell, &Language::default()).early_note(&Language::default()).is_empty()
        };
        for cell in
            ["permit (v.)", "to know (a fact)", "der Topf, ¨-e", "(sich) duschen", "кот (m)"]
        {
            assert!(is_shown(cell), "{cell}");
        }
        let forms =
            ["to run (ran, run)", "mouse (mice)", "das Haus (Häuser)", "kommen (ist gekommen)"];
        for cell in forms.into_iter().chain(["cat [kæt]", "key /ki:/", "猫 (ねこ)", "кот (kot)"])
        {
            assert!(!is_shown(cell), "{cell}");
        }
    }
}
