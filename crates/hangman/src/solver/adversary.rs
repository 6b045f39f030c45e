//! Evil mode: keeping every word open that agrees with the answers so far.

use std::collections::BTreeMap;

use gamekit::Dice;
use lexicon::{Letter, Word};

use super::Solver;
use super::family::Member;

/// More words than this would only make a move slow.
const MOST_WORDS: usize = 8_000;
/// How many shapes a round is drawn from.
const SHAPES: usize = 3;

/// The words that could still be the secret. There is always one.
pub(crate) struct Adversary {
    shape: String,
    words: Vec<(Member, Word)>,
    /// Decides among equals, so that the same guesses do not always end in the same word.
    whim: usize,
}

impl Solver {
    /// An adversary with one of the shortest well-filled shapes in which the solver never loses.
    /// `None` if the solver knows no word.
    pub(crate) fn adversary(&mut self, lives: u32, dice: &mut Dice) -> Option<Adversary> {
        let largest = self.families.values().map(|family| family.len()).max()?;
        let mut shapes: Vec<_> =
            self.families.iter_mut().filter(|(_, family)| family.len() * 4 >= largest).collect();
        shapes.sort_by_key(|(shape, _)| (shape.len(), *shape));
        let mut fair = Vec::new();
        for (shape, family) in &mut shapes {
            if fair.len() < SHAPES && family.losses(&family.everyone(), lives, 1) == 0 {
                fair.push((*shape).clone());
            }
        }
        // With too few lives for a sure win, the longest words are the kindest.
        let shape =
            fair.get(dice.index(fair.len())).or(shapes.last().map(|(shape, _)| *shape))?.clone();
        let texts = &self.families.get(&shape)?.texts;
        let words = texts.iter().zip(0..).step_by(texts.len().div_ceil(MOST_WORDS));
        let words = words.map(|(text, member)| (member, Word::new(text, &self.alphabet))).collect();
        Some(Adversary { shape, words, whim: dice.index(1 << 30) })
    }
}

impl Adversary {
    /// One of the words that agree with every answer.
    pub(crate) fn word(&self) -> Word {
        self.words[self.whim % self.words.len()].1.clone()
    }

    /// Answers `guess` so as to cost the most misses, now and to the end of the round, against
    /// someone who plays the commonest letter. Ties go to a miss, and then to the most words.
    pub(crate) fn dodge(&mut self, guess: &Letter, solver: &mut Solver) {
        let Some(family) = solver.families.get_mut(&self.shape) else { return };
        let harm = |(shown, words): &(Shown, Vec<(Member, Word)>)| {
            let members: Vec<_> = words.iter().map(|&(member, _)| member).collect();
            (
                u32::from(shown.is_empty()) + family.worst_case(&members),
                shown.is_empty(),
                words.len(),
            )
        };
        let mut answers = BTreeMap::<_, Vec<_>>::new();
        for (member, word) in self.words.drain(..) {
            answers.entry(shown(&word, guess)).or_default().push((member, word));
        }
        self.words = answers.into_iter().max_by_key(harm).unwrap_or_default().1;
    }

    /// Keeps the words that show `letter` just as [`Self::word`] does, for a hint taken from it.
    pub(crate) fn concede(&mut self, letter: &Letter) {
        let promised = shown(&self.word(), letter);
        self.words.retain(|(_, word)| shown(word, letter) == promised);
    }

    /// Drops the words that a whole-word guess names, unless no other is left.
    pub(crate) fn deny(&mut self, is_named: impl Fn(&Word) -> bool) {
        if !self.words.iter().all(|(_, word)| is_named(word)) {
            self.words.retain(|(_, word)| !is_named(word));
        }
    }
}

/// The places and tiles that a guess reveals. An é must not turn into an e later.
type Shown = Vec<(usize, String)>;

fn shown(word: &Word, guess: &Letter) -> Shown {
    let revealed = word.letters().enumerate().filter(|(_, tile)| tile.answers_to(guess));
    revealed.map(|(place, tile)| (place, tile.text.clone())).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use gamekit::Outcome;

    use super::*;
    use crate::board::{Board, Turn};
    use crate::solver::tests::solver;

    #[test]
    fn it_looks_past_the_largest_family() {
        // Five words lack an l, but fall at once; the four that have it cost three more misses.
        let mut solver =
            solver(["bill", "fill", "hill", "kill", "tope", "poet", "pote", "tepo", "opet"]);
        let mut adversary = solver.adversary(7, &mut Dice::seeded(1)).unwrap();
        adversary.dodge(&solver.alphabet.letter("l").unwrap(), &mut solver);
        assert!(adversary.words.len() == 4 && adversary.word().text().ends_with("ill"));
    }

    #[test]
    fn it_draws_from_the_three_shortest_fair_lengths_and_any_of_their_words() {
        let mut solver = solver(["ab", "cd", "ef", "abc", "abcd", "dcba", "abcde", "abcdef"]);
        let dealt = (0..60).map(|seed| solver.adversary(2, &mut Dice::seeded(seed)).unwrap());
        let words: BTreeSet<_> = dealt.map(|adversary| adversary.word().text()).collect();
        assert_eq!(Vec::from_iter(words), ["abc", "abcd", "abcde", "dcba"]);
    }

    #[test]
    fn a_whole_word_is_denied_while_another_is_left() {
        let mut adversary = solver(["bat", "cat"]).adversary(7, &mut Dice::seeded(1)).unwrap();
        for named in ["bat", "cat"] {
            adversary.deny(|word| word.text() == named);
            assert!(adversary.words.len() == 1 && adversary.word().text() == "cat");
        }
    }

    #[test]
    fn with_seven_lives_the_solver_wins_and_a_careless_player_does_not() {
        let mut solver = solver(guesswork_assets::DICTIONARY.lines());
        let by_frequency = solver.alphabet.tiles("etaoinshrdlcumwfgypbvkjxqz");
        for (seed, careless) in (0..6).flat_map(|seed| [(seed, false), (seed, true)]) {
            let mut adversary = solver.adversary(7, &mut Dice::seeded(seed)).unwrap();
            let mut board = Board::new(adversary.word(), 7);
            while !board.outcome().is_over() {
                let guess = if careless {
                    by_frequency[board.turns.len()].key().cloned()
                } else {
                    solver.guess(&board.position())
                };
                adversary.dodge(guess.as_ref().unwrap(), &mut solver);
                board.word = adversary.word();
                board.turns.push(Turn::Letter(guess.unwrap()));
            }
            assert_eq!(board.outcome(), if careless { Outcome::Lost } else { Outcome::Won });
        }
    }
}
