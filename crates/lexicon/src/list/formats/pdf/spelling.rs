//! A PDF keeps letters as they are drawn. This gives them back as they are typed.

use icu_normalizer::ComposingNormalizerBorrowed;

use crate::list::document::symbol;

/// The text of a glyph that the font does not explain.
pub(super) const UNKNOWN: &str = "\u{fffd}";

/// Radicals that stand for whole kanji and have no decomposition, each followed by its kanji.
const RADICALS: &str = "⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀";
/// What Thai fonts keep from U+F700 on: marks that are moved aside, and letters without their tails.
const THAI_VARIANTS: &str = "ฐ\u{e34}\u{e35}\u{e36}\u{e37}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e48}\u{e49}\
    \u{e4a}\u{e4b}\u{e4c}ญ\u{e31}\u{e4d}\u{e47}\u{e48}\u{e49}\u{e4a}\u{e4b}\u{e4c}\u{e38}\u{e39}\u{e3a}";
/// Accents that stand by themselves, each followed by the one that goes on a letter.
const LOOSE_ACCENTS: &str =
    "´\u{301}`\u{300}ˆ\u{302}˜\u{303}¯\u{304}˘\u{306}¨\u{308}˚\u{30a}ˇ\u{30c}¸\u{327}";

fn counterpart(pairs: &str, c: char) -> Option<char> {
    pairs.chars().skip_while(|&it| it != c).nth(1)
}

/// A glyph's text without ligatures, radicals, joined forms of Arabic or private codes.
pub(super) fn plain(text: &str) -> String {
    let letter = |c: char| match c {
        '\u{2e80}'..='\u{2fdf}' | '\u{f900}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => {
            let c = counterpart(RADICALS, c).unwrap_or(c).to_string();
            ComposingNormalizerBorrowed::new_nfkc().normalize(&c).trim().to_owned()
        }
        '\u{f700}'..='\u{f71a}' => {
            THAI_VARIANTS.chars().skip(c as usize - 0xf700).take(1).collect()
        }
        '\u{e000}'..='\u{f8ff}' => symbol(c).map_or(UNKNOWN.into(), String::from),
        '\u{7f}' => "•".into(),
        '\u{ad}' => "-".into(),
        _ => c.into(),
    };
    text.chars().map(letter).collect()
}

/// Whether it sits on another letter.
pub(super) fn is_mark(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}' | '\u{5c1}' | '\u{5c2}' | '\u{64b}'..='\u{65f}')
        || matches!(c, '\u{e31}' | '\u{e34}'..='\u{e3a}' | '\u{e47}'..='\u{e4e}' | '\u{3099}' | '\u{309a}')
}

/// The accent, if `text` is one that TeX draws before the letter that it goes on.
pub(super) fn accent(text: &str) -> Option<char> {
    let c = text.chars().next().filter(|c| c.len_utf8() == text.len())?;
    if matches!(c, '\u{300}'..='\u{36f}') { Some(c) } else { counterpart(LOOSE_ACCENTS, c) }
}

pub(super) fn is_right_to_left(text: &str) -> bool {
    text.contains(|c: char| text::runs_right_to_left(c) && !c.is_numeric())
}

/// Whether it starts with a letter or a mark of a script that has no spaces.
pub(super) fn is_unspaced(text: &str) -> bool {
    text.starts_with(
        |c| matches!(c, '\u{e00}'..='\u{eff}' | '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}'),
    )
}

/// Thai is typed with a vowel before its tone mark, and with ำ as one letter.
pub(super) fn in_typing_order(word: String) -> String {
    let is_tone = |c: char| matches!(c, '\u{e48}'..='\u{e4c}');
    if !word.contains(|c| matches!(c, '\u{e31}'..='\u{e4d}')) {
        return word;
    }
    let mut letters = Vec::from_iter(word.chars());
    let is_thai_mark = |c: &char| is_mark(*c) && ('\u{e31}'..='\u{e4e}').contains(c);
    for marks in letters.chunk_by_mut(|one, next| is_thai_mark(one) && is_thai_mark(next)) {
        marks.sort_by_key(|&c| (c == '\u{e4d}', is_tone(c)));
    }
    let word = String::from_iter(letters).replace("\u{e4d}ำ", "ำ");
    word.replace("\u{e4d}า", "ำ").replace("ำา", "ำ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawn_letters_become_typed_ones() {
        assert_eq!(["ﬁ", "⼭", "⻑", "\u{fefb}", "²"].map(plain), ["fi", "山", "長", "لا", "²"]);
        let drawn = ["ท\u{e48}\u{e35}", "น\u{e4d}\u{e49}า"];
        assert_eq!(drawn.map(|word| in_typing_order(word.into())), ["ที่", "น้ำ"]);
    }
}
