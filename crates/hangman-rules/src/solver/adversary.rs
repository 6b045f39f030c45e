//! Evil mode: keeping every word open that agrees with the answers so far.

use std::collections::BTreeMap;
use std::ops::Range;

use gamekit::Dice;
use lexicon::{Letter, Word};

use super::family::{Family, Member};
use super::guesser::Solver;
use super::lookahead::{Lookahead, WORK_LIMIT};
use super::unshown::is_unshown;

/// More words than this would only make a move slow.
const MOST_WORDS: usize = 8_000;
/// How many moves ahead an answer is weighed: more than most alphabets have letters.
const MOST_MOVES: u32 = 32;
/// How many shapes a round is drawn from.
const SHAPES: usize = 3;

/// The words that could still be the secret. There is always one that may be shown.
pub(crate) struct Adversary {
    family: Family,
    words: Vec<Candidate>,
    /// Decides among equals, so that the same guesses do not always end in the same word.
    tie_break: usize,
}

/// A word that agrees with every answer. An unshown one is never the secret, but it weighs in the
/// answers like any other, so that adding to the unshown words changes no seed's other games.
struct Candidate {
    member: Member,
    word: Word,
    may_show: bool,
}

impl Solver {
    /// An adversary with one of the shortest well-filled shapes in which the solver never loses.
    /// `None` if the solver knows no word.
    pub(crate) fn adversary(&mut self, lives: u32, dice: &mut Dice) -> Option<Adversary> {
        if !self.evil_shapes.contains_key(&lives) {
            self.evil_shapes.insert(lives, self.fairest_shapes(lives));
        }
        let groups = self.evil_shapes.get(&lives)?;
        let group = groups.get(dice.index(groups.len()))?;
        let entries = group.clone().step_by(group.len().div_ceil(MOST_WORDS));
        let candidate = |(entry, member)| {
            let text = self.vocabulary.text(entry);
            let may_show = !(self.has_dictionary && is_unshown(text));
            Candidate { member, word: Word::new(text, &self.alphabet), may_show }
        };
        let words: Vec<_> = entries.clone().zip(0..).map(candidate).collect();
        let family = Family::of(entries.map(|entry| self.vocabulary.keys(entry)));
        can_end(&words).then(|| Adversary { family, words, tie_break: dice.index(1 << 30) })
    }

    fn fairest_shapes(&self, lives: u32) -> Vec<Range<usize>> {
        let words = &self.vocabulary;
        let largest = words.by_shape().map(|group| group.len()).fold(0, usize::max);
        let mut groups: Vec<_> = words.by_shape().filter(|it| it.len() * 4 >= largest).collect();
        if groups.len() < 2 {
            return groups;
        }
        groups.sort_by_cached_key(|group| {
            let shape = Word::new(words.text(group.start), &self.alphabet).shape();
            (shape.len(), shape)
        });
        // One search, so that all shapes share its limit on work.
        let (mut search, mut added) = (Lookahead::new(Family::default()), 0);
        let is_fair = |group: &&Range<usize>| {
            let members: Vec<_> = (added..).take(group.len()).collect();
            added += group.len() as Member;
            (group.start..group.end).for_each(|entry| search.family.add_keys(words.keys(entry)));
            search.work_limit = if group.len() > MOST_WORDS { 0 } else { WORK_LIMIT };
            search.losses(&members, lives, 1) == 0
        };
        let fair: Vec<_> = groups.iter().filter(is_fair).take(SHAPES).cloned().collect();
        // With too few lives for a sure win, the longest words are the kindest.
        if fair.is_empty() { Vec::from_iter(groups.pop()) } else { fair }
    }
}

impl Adversary {
    /// One of the words that agree with every answer.
    pub(crate) fn word(&self) -> Word {
        let (before, after) = self.words.split_at(self.tie_break % self.words.len());
        after.iter().chain(before).find(|it| it.may_show).unwrap_or(&after[0]).word.clone()
    }

    /// Answers `guess` so as to cost the most misses, now and to the end of the round, against
    /// someone who plays the commonest letter. Ties go to a miss, and then to the most words.
    pub(crate) fn dodge(&mut self, guess: &Letter) {
        let mut answers = BTreeMap::<_, Vec<_>>::new();
        for candidate in self.words.drain(..) {
            answers.entry(answer(&candidate.word, guess)).or_default().push(candidate);
        }
        let answers = answers.into_iter().filter(|(_, words)| can_end(words));
        let worst = answers.max_by_key(|(answer, words)| {
            let members: Vec<_> = words.iter().map(|candidate| candidate.member).collect();
            let later = self.family.worst_case(&members, MOST_MOVES);
            (u32::from(answer.is_empty()) + later, answer.is_empty(), words.len())
        });
        self.words = worst.unwrap_or_default().1;
    }

    /// Keeps the words that show `letter` just as [`Self::word`] does, for a hint taken from it.
    pub(crate) fn concede(&mut self, letter: &Letter) {
        let promised = answer(&self.word(), letter);
        self.words.retain(|candidate| answer(&candidate.word, letter) == promised);
    }

    /// Drops the words that a whole-word guess names, unless no other is left.
    pub(crate) fn deny(&mut self, is_named: impl Fn(&Word) -> bool) {
        if self.words.iter().any(|candidate| candidate.may_show && !is_named(&candidate.word)) {
            self.words.retain(|candidate| !is_named(&candidate.word));
        }
    }
}

fn can_end(words: &[Candidate]) -> bool {
    words.iter().any(|candidate| candidate.may_show)
}

/// The places and tiles that a guess reveals. An é must not turn into an e later.
fn answer(word: &Word, guess: &Letter) -> Vec<(usize, String)> {
    word.revealed_by(guess).map(|(place, tile)| (place, tile.text.clone())).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use gamekit::Outcome;

    use super::*;
    use crate::board::{Board, Turn};
    use crate::library::tests::alphabet;
    use crate::solver::guesser::tests::solver;

    fn with_dictionary(dictionary: &str) -> Solver {
        Solver::new(alphabet("en").into(), dictionary, std::iter::empty())
    }

    #[test]
    fn it_never_ends_on_an_unshown_word_unless_the_player_listed_it() {
        let words = ["heroin", "herons", "heroes", "murder", "herder"];
        let endings = |mut solver: Solver| {
            let (mut dice, mut endings) = (Dice::seeded(1), BTreeSet::new());
            for _ in 0..200 {
                let mut adversary = solver.adversary(7, &mut dice).unwrap();
                for _ in 0..dice.index(8) {
                    let named = words[dice.index(5)];
                    let letter = solver.alphabet.letter(&named[dice.index(6)..][..1]).unwrap();
                    match dice.roll(4) {
                        1 => adversary.deny(|word| word.text() == named),
                        2 => adversary.concede(&letter),
                        _ => adversary.dodge(&letter),
                    }
                }
                endings.insert(adversary.word().text());
            }
            Vec::from_iter(endings)
        };
        assert_eq!(endings(with_dictionary(&words.join("\n"))), ["herder", "heroes", "herons"]);
        assert_eq!(endings(solver(words)).len(), 5);
    }

    #[test]
    fn it_looks_past_the_largest_family() {
        // Five words lack an l, but fall at once; the four that have it cost three more misses.
        let mut solver =
            solver(["bill", "fill", "hill", "kill", "tope", "poet", "pote", "tepo", "opet"]);
        let mut adversary = solver.adversary(7, &mut Dice::seeded(1)).unwrap();
        adversary.dodge(&solver.alphabet.letter("l").unwrap());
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
        let mut solver = with_dictionary(guesswork_assets::dictionary());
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
                adversary.dodge(guess.as_ref().unwrap());
                board.word = adversary.word();
                board.turns.push(Turn::Letter(guess.unwrap()));
            }
            assert_eq!(board.outcome(), if careless { Outcome::Lost } else { Outcome::Won });
        }
    }
}
