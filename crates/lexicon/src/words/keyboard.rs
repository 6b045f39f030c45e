//! The keys to offer on a screen: a whole keyboard for hangman, and accented letters for typing.

use unicode_script::{Script, UnicodeScript};

use super::collation::alphabetical;
use super::grammar::row_for;
use super::language::Language;
use super::letters::{Alphabet, Letter};
use super::script::{are_mixed, script_of};
use super::word::Word;

/// Languages, and the rows of their usual keyboards. The first in each script stands in for
/// languages that have none here.
const LAYOUTS: [(&str, &str); 17] = [
    ("en", "qwertyuiop asdfghjkl zxcvbnm"),
    ("fr", "azertyuiop qsdfghjklm wxcvbn"),
    ("de gsw", "qwertzuiopü asdfghjklöä yxcvbnm"),
    ("cs sk hu sl hr bs", "qwertzuiop asdfghjkl yxcvbnm"),
    ("es gl eu", "qwertyuiop asdfghjklñ zxcvbnm"),
    ("sv fi", "qwertyuiopå asdfghjklöä zxcvbnm"),
    ("da no nb nn", "qwertyuiopå asdfghjklæø zxcvbnm"),
    ("tr", "qwertyuıopğü asdfghjklşi zxcvbnmöç"),
    ("ru", "йцукенгшщзхъ фывапролджэ ячсмитьбюё"),
    ("uk", "йцукенгшщзх фівапролджє ячсмитьбюїґ"),
    ("bg", "абвгдежзий клмнопрсту фхцчшщъьюя"),
    ("sr", "љњертзуиопш асдфгхјклчћ џцвбнмђж"),
    ("el", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"),
    ("he", "קראטופ שדגכעיחל זסבהנמצת"),
    ("ar", "ضصثقفغعهخحج شسيبلاتنمكط ذءؤرىةوزظدئ"),
    ("ko", "ㅂㅈㄷㄱㅅㅁㄴㅇㄹㅎ ㅃㅉㄸㄲㅆㅋㅌㅊㅍ"),
    (
        "ja",
        "あかさたなはまやらわ いきしちにひみりをん うくすつぬふむゆるー えけせてねへめれ おこそとのほもよろ",
    ),
];
/// Languages, and their letters beyond a to z.
const ACCENTED: [(&str, &str); 27] = [
    ("fr", "àâçéèêëîïôœùûü"),
    ("de gsw", "äöüß"),
    ("es gl", "áéíñóúü"),
    ("it", "àèéìòù"),
    ("pt", "áàâãçéêíóôõú"),
    ("ca", "àçéèíïóòúü"),
    ("nl", "éèëïöü"),
    ("sv", "åäöé"),
    ("fi", "åäö"),
    ("da no nb nn", "æøåé"),
    ("is", "áðéíóúýþæö"),
    ("pl", "ąćęłńóśźż"),
    ("cs", "áčďéěíňóřšťúůýž"),
    ("sk", "áäčďéíĺľňóôŕšťúýž"),
    ("sl", "čšž"),
    ("hr bs", "čćđšž"),
    ("hu", "áéíóöőúüű"),
    ("ro", "ăâîșț"),
    ("tr", "çğıöşü"),
    ("et", "äöõüšž"),
    ("lv", "āčēģīķļņšūž"),
    ("lt", "ąčęėįšųūž"),
    ("ga", "áéíóú"),
    ("cy", "âêîôûŵŷ"),
    ("eo", "ĉĝĥĵŝŭ"),
    ("vi", "ăâđêôơư"),
    ("el", "άέήίόύώϊϋ"),
];
/// Common characters, as decoys when a list has too few of its own.
const COMMON_HAN: &str = "人大小中上下日月水火山川木金土天年子女学生先手口目耳心本文字名花雨田力白";

const WORDS_READ: usize = 2_000;
/// The most keys beyond the usual ones, unless the word itself needs more.
const MOST_EXTRA_KEYS: usize = 30;
const KEYS_IN_A_ROW: usize = 10;

impl Alphabet {
    /// Rows of keys with which `word` can be won: the usual keyboard, then the letters that `list`
    /// has beyond it. So that they tell nothing, these are the same for all of a list's words; where
    /// they are too many, as in Chinese, they are those of `word` and of several other words.
    pub fn keyboard<'a>(
        &self,
        word: &Word,
        list: impl IntoIterator<Item = &'a str>,
    ) -> Vec<Vec<Letter>> {
        let mut scripts: Vec<_> = word.letters().filter_map(|tile| script_of(&tile.text)).collect();
        scripts.sort_by_key(|script| script.short_name());
        scripts.dedup();
        let mut keys = Vec::new();
        let mut rows = Vec::new();
        for &script in &scripts {
            for row in self.layout(script) {
                // A key that another stands for, as e does for é, is left out.
                let is_plain =
                    |text: &&str| self.tiles(text)[0].key().is_some_and(|key| *key.text == **text);
                let own = each_char(&row).filter(|text| is_plain(text) || script == Script::Hangul);
                rows.push(add_new(&mut keys, own.filter_map(|text| self.letter(text))));
            }
        }
        rows.retain(|row| !row.is_empty());

        let usual = keys.clone();
        let unreachable = |word: &Word| -> Vec<Letter> {
            let tiles = word.letters().filter(|tile| !usual.iter().any(|key| tile.answers_to(key)));
            tiles.filter_map(|tile| tile.key().cloned()).collect()
        };
        let own = word.text();
        let mut others: Vec<_> = list.into_iter().take(WORDS_READ).collect();
        others.sort_by_cached_key(|other| shuffled(&own, other));
        others.extend(each_char(COMMON_HAN).filter(|_| scripts.contains(&Script::Han)));
        let mut extra = add_new(&mut keys, unreachable(word).into_iter());
        for other in others {
            if extra.len() >= MOST_EXTRA_KEYS {
                break;
            }
            let decoys = unreachable(&Word::new(other, self)).into_iter();
            let decoys = decoys.filter(|key| word.shares_script_with(key));
            extra.extend(add_new(&mut keys, decoys.take(MOST_EXTRA_KEYS - extra.len())));
        }
        extra.sort_by_cached_key(|key| (alphabetical(&key.text), key.text.clone()));
        rows.extend(even_rows(&extra));
        rows
    }

    /// The rows for one script: the language's own, or another's, or its letters in order.
    fn layout(&self, script: Script) -> Vec<String> {
        let is_in_script = |rows: &&str| script_of(rows).is_some_and(|own| are_mixed(own, script));
        let own = Some(row_for(&self.language, &LAYOUTS)).filter(is_in_script);
        // Chinese has no kana, though Japanese has characters.
        let borrowed = LAYOUTS.iter().map(|(_, rows)| *rows).filter(|_| script != Script::Han);
        let Some(rows) = own.into_iter().chain(borrowed).find(is_in_script) else {
            let letters = small_alphabet(script);
            return even_rows(&letters).map(String::from_iter).collect();
        };
        let accented = Some(row_for(&self.language, &ACCENTED)).filter(is_in_script);
        let accented: Vec<_> = accented.unwrap_or_default().chars().collect();
        let accented = accented.chunks(KEYS_IN_A_ROW).map(String::from_iter);
        rows.split(' ').map(String::from).chain(accented).collect()
    }
}

impl Language {
    /// The letters that a learner's keyboard may lack: this language's own, then any other
    /// accented Latin ones in the first few thousand `words`.
    pub fn accented_letters<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let met = words.into_iter().take(WORDS_READ).flat_map(str::chars);
        let met = met.filter(|c| !c.is_ascii() && c.script() == Script::Latin);
        let lower = met.flat_map(char::to_lowercase);
        let mut met: Vec<_> = lower.filter(|c| c.is_lowercase() && !c.is_ascii()).collect();
        met.sort_unstable();
        met.dedup();
        let own = row_for(self, &ACCENTED);
        own.chars().chain(met.into_iter().filter(|&c| !own.contains(c))).map(String::from).collect()
    }
}

/// The everyday letters of a script that has few, in Unicode's order.
fn small_alphabet(script: Script) -> Vec<char> {
    // The scripts of India share one plan, in which rare letters come after the signs.
    let indian =
        ('\u{900}'..='\u{d7f}').filter(|&c| (0x05..=0x39).contains(&(u32::from(c) % 0x80)));
    let others =
        ['ա'..='ֆ', 'ა'..='ჰ', 'ก'..='ะ', 'า'..='า', 'เ'..='ไ', 'ກ'..='ະ', 'ເ'..='ໄ', 'ក'..='អ'];
    indian.chain(others.into_iter().flatten()).filter(|c| c.script() == script).collect()
}

fn each_char(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// Adds to `keys` the `letters` that it lacks, and gives those.
fn add_new(keys: &mut Vec<Letter>, letters: impl Iterator<Item = Letter>) -> Vec<Letter> {
    let known = keys.len();
    for letter in letters {
        if !keys.contains(&letter) {
            keys.push(letter);
        }
    }
    keys[known..].to_vec()
}

fn even_rows<T: Clone>(keys: &[T]) -> impl Iterator<Item = Vec<T>> {
    let rows = keys.len().div_ceil(KEYS_IN_A_ROW).max(1);
    keys.chunks(keys.len().div_ceil(rows).max(1)).map(<[T]>::to_vec)
}

/// A place for `other` in an order that differs from word to word, and is the same on any machine.
fn shuffled(word: &str, other: &str) -> u64 {
    let mix = |hash: u64, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29)
    };
    other.bytes().chain(word.bytes()).fold(0, mix)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::language::tests::language;

    fn keyboard(tag: &str, strict_accents: bool, word: &str, list: &[&str]) -> String {
        let alphabet = Alphabet::new(&language(tag), strict_accents);
        let word = Word::new(word, &alphabet);
        let rows = alphabet.keyboard(&word, list.iter().copied());
        let is_reached = |tile: &crate::Tile| rows.iter().flatten().any(|key| tile.answers_to(key));
        assert!(word.letters().all(is_reached) && rows.iter().all(|row| row.len() <= 12), "{tag}");
        let rows = rows.iter().map(|row| row.iter().map(Letter::to_string).collect::<String>());
        rows.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_language_has_its_usual_keys_and_one_for_each_letter_of_its_own() {
        let cases = [
            ("en", "café", "qwertyuiop asdfghjkl zxcvbnm"),
            ("es", "sol", "qwertyuiop asdfghjklñ zxcvbnm"),
            ("de", "Füße", "qwertzuiop asdfghjkl yxcvbnm"),
            ("pl", "kot", "qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż"),
            ("en", "ёж", "йцукенгшщзхъ фывапролджэ ячсмитьбю"),
            ("ko", "한글", "ㅂㅈㄷㄱㅅㅁㄴㅇㄹㅎ ㅃㅉㄸㄲㅆㅋㅌㅊㅍ"),
            ("ka", "კატა", "აბგდევზთი კლმნოპჟრს ტუფქღყშჩც ძწჭხჯჰ"),
        ];
        for (tag, word, expected) in cases {
            assert_eq!(keyboard(tag, false, word, &[]), expected);
        }
    }

    #[test]
    fn strict_accents_add_their_letters() {
        assert_eq!(keyboard("de", true, "Fuß", &[]), "qwertzuiopü asdfghjklöä yxcvbnm");
        assert!(keyboard("it", true, "tre", &[]).ends_with("zxcvbnm àèéìòù"));
    }

    #[test]
    fn a_letter_that_one_word_needs_is_there_for_all() {
        let list = ["þing", "thing", "кот"];
        assert!(keyboard("en", false, "thing", &list).ends_with("zxcvbnm þ"));
        assert_eq!(keyboard("en", false, "thing", &list), keyboard("en", false, "þing", &list));
    }

    #[test]
    fn characters_hide_among_those_of_other_words() {
        let keys = keyboard("zh", false, "熊猫", &["老虎", "熊猫", "狮子"]).replace(' ', "");
        assert!(
            keys.chars().count() == MOST_EXTRA_KEYS && "老虎狮子".chars().all(|c| keys.contains(c))
        );
        assert!(keyboard("ja", false, "猫", &[]).starts_with("あかさ"));
    }

    #[test]
    fn a_word_in_any_script_can_be_won() {
        let words =
            "Łódź Việt ğı їжак Σοφός שָׁלוֹם أَسَد گربه किताब বই ข้าว 꽃잎 ラーメン食べる ሰላም Tシャツ";
        for (tag, strict) in
            ["en", "tr", "ja", "fa", "vi"].into_iter().flat_map(|tag| [(tag, false), (tag, true)])
        {
            words.split(' ').for_each(|word| assert!(!keyboard(tag, strict, word, &[]).is_empty()));
        }
    }

    #[test]
    fn accented_letters_are_the_languages_and_the_lists() {
        assert_eq!(language("de").accented_letters(["Café", "Öl", "кот"]).concat(), "äöüßé");
        assert!(language("en").accented_letters(["plain"]).is_empty());
    }
}
