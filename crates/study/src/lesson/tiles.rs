//! A word taken apart, to be built again.

use gamekit::Dice;
use lexicon::has_letter;
use serde::Serialize;
use ts_rs::TS;
use unicode_segmentation::UnicodeSegmentation;

use crate::term::Term;

/// A phrase with more letters than these is built from its words.
const MOST_LETTERS: usize = 14;
const FEWEST_WORDS: usize = 3;

/// The pieces of a word, with those that move out of order.
#[derive(Clone, Debug, Serialize, TS)]
pub(super) struct Tiles {
    pieces: Vec<Piece>,
    /// The pieces that move are whole words.
    by_words: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
struct Piece {
    text: String,
    /// Articles, spaces and punctuation stay in place.
    moves: bool,
}

impl Tiles {
    /// `None` if there is no wrong order to deal it in.
    pub(super) fn of(Term { entry, language, .. }: &Term, dice: &mut Dice) -> Option<Self> {
        let (lead, rest) = entry.leading_word(language);
        let letters = rest.graphemes(true).filter(|cluster| has_letter(cluster)).count();
        let words = rest.split(' ').filter(|word| has_letter(word)).count();
        let by_words = letters > MOST_LETTERS && words >= FEWEST_WORDS;
        let texts: Vec<_> = match by_words {
            true => rest.split_word_bounds().collect(),
            false => rest.graphemes(true).collect(),
        };
        let fixed = lead.split_inclusive(' ').flat_map(|word| {
            let bare = word.trim_end();
            [bare, &word[bare.len()..]].map(|text| Piece { text: text.into(), moves: false })
        });
        let own =
            texts.into_iter().map(|text| Piece { text: text.into(), moves: has_letter(text) });
        let whole: Vec<_> = fixed.chain(own).filter(|piece| !piece.text.is_empty()).collect();
        let mut pieces = whole.clone();
        // A letter stays within its word.
        pieces.split_mut(|it| !by_words && it.text == " ").for_each(|group| scramble(group, dice));
        let folded =
            |pieces: &[Piece]| pieces.iter().map(|it| it.text.to_lowercase()).collect::<Vec<_>>();
        (folded(&pieces) != folded(&whole)).then_some(Self { pieces, by_words })
    }

    /// Such as "el / r o p r e", with a slash between words.
    pub(super) fn text(&self) -> String {
        let join = |pieces: &[Piece]| {
            let texts = Vec::from_iter(pieces.iter().map(|piece| piece.text.as_str()));
            texts.join(if self.by_words { "" } else { " " })
        };
        Vec::from_iter(self.pieces.split(|piece| piece.text == " ").map(join)).join(" / ")
    }
}

fn scramble(pieces: &mut [Piece], dice: &mut Dice) {
    let mut texts: Vec<_> = pieces.iter().filter(|it| it.moves).map(|it| it.text.clone()).collect();
    let in_order = texts.concat().to_lowercase();
    dice.shuffle(&mut texts);
    if texts.concat().to_lowercase() == in_order && !texts.is_empty() {
        texts.rotate_left(1);
    }
    pieces.iter_mut().filter(|it| it.moves).zip(texts).for_each(|(piece, text)| piece.text = text);
}

#[cfg(test)]
mod tests {
    use lexicon::{Entry, Language};

    use super::*;

    fn dealt(word: &str, tag: &str, seed: u64) -> Option<Tiles> {
        let (entry, language) = (Entry::new(word, ""), Language::parse(tag).unwrap());
        Tiles::of(&Term { entry, language, ..Term::default() }, &mut Dice::seeded(seed))
    }

    #[test]
    fn a_word_is_never_in_order_and_keeps_its_article_spaces_and_clusters() {
        let cases = [
            ("el perro", "es", "el ", "e o p r r"),
            ("l’eau", "fr", "l’", "a e u"),
            ("ox", "en", "", "o x"),
            ("ice cream!", "en", " !", "a c c e e i m r"),
            ("किताब", "hi", "", "कि ता ब"),
            ("Where is the railway station?", "en", "    ?", "Where is railway station the"),
        ];
        for ((word, tag, fixed, tiles), seed) in
            cases.into_iter().flat_map(|it| (0..30).map(move |n| (it, n)))
        {
            let Tiles { pieces, .. } = dealt(word, tag, seed).unwrap();
            let texts =
                |moves| pieces.iter().filter(move |it| it.moves == moves).map(|it| &*it.text);
            let mut moving: Vec<_> = texts(true).collect();
            moving.sort_unstable();
            assert_eq!((&*String::from_iter(texts(false)), &*moving.join(" ")), (fixed, tiles));
            assert_ne!(String::from_iter(pieces.iter().map(|it| &*it.text)), word);
        }
    }

    #[test]
    fn a_word_that_has_one_order_is_not_built() {
        assert!(["y", "Mm", "猫"].iter().all(|word| dealt(word, "es", 1).is_none()));
        assert_eq!(dealt("la fe", "es", 1).unwrap().text(), "la / e f");
    }
}
