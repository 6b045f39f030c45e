//! Going through a round again, and judging each move as it looked before its answer.

use gamekit::{Chance, MoveName, Step};
use lexicon::{Alphabet, Entry, Letter, Word};
use text::t;

use super::family::Member;
use super::lookahead::{Lookahead, WORK_LIMIT};
use super::possible_words::{PossibleWords, SECRET};
use super::symbols::{Symbol, Symbols};
use super::unshown::is_unshown;
use crate::board::{Board, Turn};

/// How many of the words that still fitted are named.
const NAMED: usize = 3;
/// How many of the commonest letters are weighed for how far they narrow the words down.
const COMPARED: usize = 12;
/// The work after which the words count as too many.
const MOST_WORK: u64 = WORK_LIMIT * 3 / 2;

pub(super) struct Replay<'a> {
    possible: &'a PossibleWords,
    alphabet: &'a Alphabet,
    played: &'a Board,
    symbols: Symbols,
    search: Lookahead,
    /// The round so far, and the words that fit it, the secret first.
    board: Board,
    left: Vec<Member>,
}

impl<'a> Replay<'a> {
    pub(super) fn new(
        possible: &'a PossibleWords,
        alphabet: &'a Alphabet,
        played: &'a Board,
    ) -> Self {
        let mut symbols = Symbols::new(alphabet);
        let family = possible.family(&mut symbols);
        let (board, left) = (Board::new(played.word.clone(), played.lives), family.everyone());
        Self { possible, alphabet, played, symbols, search: Lookahead::new(family), board, left }
    }

    /// Each move, and a few other words that fitted before it. `None` if the words are too many
    /// to judge by without a wait.
    pub(super) fn steps(
        mut self,
        knew_from: Option<usize>,
        gave_up: bool,
    ) -> Option<(Vec<Step>, Vec<Vec<String>>)> {
        let turns = self.played.turns.iter().map(Some).chain(gave_up.then_some(None));
        let mut steps = Vec::new();
        for (number, turn) in turns.enumerate() {
            if self.search.work > MOST_WORK {
                return None;
            }
            if knew_from == Some(number) {
                self.left = vec![SECRET];
            }
            steps.push((self.judge(turn), self.others()));
            if let Some(turn) = turn {
                self.play(turn);
            }
        }
        Some(steps.into_iter().unzip())
    }

    /// A move, or with `None` giving up, as it looked before its answer was known.
    fn judge(&mut self, turn: Option<&Turn>) -> Step {
        let (lives, of) = (self.board.lives_left(), self.left.len() as u64);
        // The player's move is searched first, so that it has the benefit of any doubt.
        let (name, losses) = match turn {
            Some(Turn::Letter(letter)) => {
                let guess = self.symbols.of(letter);
                let losses = self.search.losses_with(&self.left, lives, guess, u32::MAX);
                (letter.to_string().into(), losses)
            }
            Some(Turn::Hint(_)) => (MoveName::Hint, self.losses_with_hint()),
            Some(Turn::WrongWord(word)) => self.with_word(word),
            Some(Turn::RightWord) => self.with_word(&self.played.word),
            None => (MoveName::GivingUp, of as u32),
        };
        let (fewest, choice) = self.search.best(&self.left, lives);
        // A win rate is an estimate, so less than a point of it is no reason for a correction.
        let slack = (of as u32 - 1) / 100;
        let (is_as_good, is_safe) = (losses <= fewest + slack, fewest <= slack);
        let best = choice.map(|it| if is_safe { self.narrowest(it, fewest + slack) } else { it });
        let before = Chance { wins: of - u64::from(if is_as_good { losses } else { fewest }), of };
        let step =
            |best: &MoveName| Step::new(name.clone(), before, of - u64::from(losses), best.clone());
        let best_name = best.map(|best| self.symbols.letter(best)).or(self.first_hidden(SECRET));
        let by_best = step(&best_name.map(Letter::to_string).unwrap_or_default().into());

        match (turn, best) {
            (Some(Turn::RightWord), _) if is_as_good => step(&name),
            (Some(Turn::Letter(it)), _) if is_as_good && (!is_safe || self.is_sure(it)) => {
                step(&name)
            }
            (Some(Turn::Letter(letter)), Some(best)) => {
                let [left, least] = [self.symbols.of(letter), best].map(|it| self.left_after(it));
                let step = if is_as_good && left <= least { step(&name) } else { by_best };
                step.narrowing(left, least)
            }
            _ => by_best,
        }
    }

    /// Keeps the words that would have given the same answer.
    fn play(&mut self, turn: &Turn) {
        match turn {
            Turn::Letter(letter) | Turn::Hint(letter) => {
                let answer = |member| self.search.family.answer(member, self.symbols.of(letter));
                self.left.retain(|&member| answer(member) == answer(SECRET));
            }
            Turn::WrongWord(word) => {
                let others = self.left[1..].iter().filter(|&&it| !self.is_solved(it, word));
                self.left = [&SECRET].into_iter().chain(others).copied().collect();
            }
            Turn::RightWord => {}
        }
        self.board.turns.push(turn.clone());
    }

    /// Whether `letter` cannot miss.
    fn is_sure(&self, letter: &Letter) -> bool {
        let guess = self.symbols.of(letter);
        self.left.iter().all(|&member| self.search.family.answer(member, guess) != 0)
    }

    /// How many words `guess` leaves, on average.
    fn left_after(&self, guess: Symbol) -> f64 {
        let split = self.search.family.split(&self.left, guess);
        let pairs: usize = split.groups().map(|(group, _)| group.len().pow(2)).sum();
        pairs as f64 / self.left.len() as f64
    }

    /// Of `winner` and the other letters that lose at `most` so many words, the one that leaves fewest.
    fn narrowest(&mut self, winner: Symbol, most: u32) -> Symbol {
        let (lives, to_beat) = (self.board.lives_left(), self.left_after(winner));
        self.search.work += self.search.family.weight(&self.left) * COMPARED as u64;
        let letters = self.search.family.splitters(&self.left, COMPARED).into_iter();
        let mut rivals: Vec<_> = letters.map(|(it, _)| (self.left_after(it), it)).collect();
        rivals.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut narrower = rivals.into_iter().filter(|&(left, _)| left < to_beat).map(|(_, it)| it);
        narrower
            .find(|&it| self.search.losses_with(&self.left, lives, it, most + 1) <= most)
            .unwrap_or(winner)
    }

    fn is_solved(&self, member: Member, attempt: &Word) -> bool {
        // The keys rule nearly every word out, far faster than marking it would.
        let word = self.possible.word(member);
        word.keys().eq(attempt.keys())
            && Entry::new(word.text(), "").is_solved_by(&attempt.text(), self.alphabet)
    }

    fn with_word(&mut self, attempt: &Word) -> (MoveName, u32) {
        let mut others = self.left.clone();
        others.retain(|&member| !self.is_solved(member, attempt));
        let losses = self.search.losses(&others, self.board.lives_left() - 1, u32::MAX);
        (t!(coach_whole_word, word = attempt.text()).into(), losses)
    }

    /// A hint costs a life, and plays the letter of the first blank.
    fn losses_with_hint(&mut self) -> u32 {
        let shown = |&member: &Member| {
            let hint = self.first_hidden(member).map(|letter| self.symbols.of(letter));
            (hint.map(|hint| (hint, self.search.family.answer(member, hint))), member)
        };
        let mut keyed: Vec<_> = self.left.iter().map(shown).collect();
        keyed.sort_unstable();
        let losses = |group: &[(_, Member)]| {
            let members: Vec<_> = group.iter().map(|&(_, member)| member).collect();
            self.search.losses(&members, self.board.lives_left() - 1, u32::MAX)
        };
        keyed.chunk_by(|a, b| a.0 == b.0).map(losses).sum()
    }

    fn first_hidden(&self, member: Member) -> Option<&'a Letter> {
        self.possible.word(member).letters().find(|tile| !self.board.is_shown(tile))?.key()
    }

    /// A few of the words left, from all over the list.
    fn others(&self) -> Vec<String> {
        let others = &self.left[1..];
        let spread = others.chunks(others.len().div_ceil(NAMED).max(1));
        let first_fit = |members: &[Member]| {
            members.iter().map(|&it| self.possible.word(it).text()).find(|text| !is_unshown(text))
        };
        spread.filter_map(first_fit).collect()
    }
}
