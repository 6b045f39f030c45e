//! The words that a round's secret could have been, for the coach. They are told apart as a player
//! sees them: ß is a guess of its own, and an é that is shown is not an e.

use hashbrown::HashSet;
use lexicon::{Alphabet, Tile, Word};

use super::family::{Family, Member};
use super::symbols::{Symbols, digest};
use super::vocabulary::most_weighed;

/// How many bytes of a list are looked through: three times the dictionary and all packs.
const MOST_READ: usize = 1 << 20;

/// The secret's place among the words.
pub(super) const SECRET: Member = 0;

pub(super) struct PossibleWords {
    words: Vec<Word>,
    /// Whether known words were left out.
    pub(super) is_sample: bool,
}

impl PossibleWords {
    /// `secret` and the `known` words of its shape.
    pub(super) fn new<'a>(
        secret: &Word,
        known: impl Iterator<Item = &'a str> + Clone,
        alphabet: &Alphabet,
    ) -> Self {
        let stride = known.clone().map(str::len).sum::<usize>().div_ceil(MOST_READ).max(1);
        let (shape, tiles) = (secret.shape(), secret.tiles.len());
        let mut seen: HashSet<_> =
            HashSet::from([alphabet.language.fold(&secret.text()).into_owned()]);
        let may_fit = |text: &&str| text.len() == tiles || !text.is_ascii();
        let read: Vec<_> = known.step_by(stride).filter(may_fit).collect();
        // In several passes, so that the first to fit are from all over the list.
        let (most, passes) = (most_weighed(tiles), read.len().div_ceil(most_weighed(tiles)));
        let texts = (0..passes).flat_map(|first| read.iter().skip(first).step_by(passes));
        let mut others = texts.filter_map(|text| {
            let word = Word::new(text, alphabet);
            let fits = word.shape() == shape;
            (fits && seen.insert(alphabet.language.fold(text).into_owned())).then_some(word)
        });
        let words = [secret.clone()].into_iter().chain(others.by_ref().take(most - 1)).collect();
        Self { words, is_sample: stride > 1 || others.next().is_some() }
    }

    /// Keeps one word in every `stride`, the secret among them.
    pub(super) fn thin(&mut self, stride: usize) {
        self.is_sample = true;
        self.words = self.words.drain(..).step_by(stride).collect();
    }

    pub(super) fn word(&self, member: Member) -> &Word {
        &self.words[member as usize]
    }

    /// What each guess reveals of each word, by the board's own rule.
    pub(super) fn family(&self, symbols: &mut Symbols) -> Family {
        let (mut family, mut reveals) = (Family::default(), Vec::new());
        for word in &self.words {
            for (tile, place) in word.letters().zip(0..) {
                let revealed = revealed(tile, place);
                reveals.extend(tile.guesses().rev().map(|guess| (symbols.learn(guess), revealed)));
            }
            family.add(reveals.drain(..));
        }
        family
    }
}

/// A hash of a tile and its place. Case is left out, as it tells a player nothing.
fn revealed(tile: &Tile, place: u32) -> u64 {
    digest(tile.text.chars().flat_map(char::to_lowercase).map(u32::from).chain([place]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::tests::alphabet;

    #[test]
    fn it_has_the_secret_once_and_other_words_of_its_shape() {
        let french = alphabet("fr");
        let known = ["mere", "Mère", "père", "père", "mer", "mères", "a-ha", "éh !"];
        let possible = PossibleWords::new(&Word::new("mère", &french), known.into_iter(), &french);
        assert_eq!(Vec::from_iter(possible.words.iter().map(Word::text)), ["mère", "mere", "père"]);
        assert!(!possible.is_sample);
    }

    #[test]
    fn of_too_many_words_or_too_long_a_list_it_takes_a_sample() {
        let english = alphabet("en");
        let secret = Word::new(&"z".repeat(100), &english);
        let alike: Vec<_> = (0..2_000).map(|number| format!("{number:0100b}")).collect();
        let alike: Vec<_> = alike.iter().map(|it| it.replace('0', "a").replace('1', "b")).collect();
        let possible = PossibleWords::new(&secret, alike.iter().map(String::as_str), &english);
        assert!(possible.is_sample && (500..=1_000).contains(&possible.words.len()));
        assert_eq!(possible.word(SECRET).text(), secret.text());
        assert!(
            PossibleWords::new(&secret, std::iter::repeat_n("long", 300_000), &english).is_sample
        );
    }
}
