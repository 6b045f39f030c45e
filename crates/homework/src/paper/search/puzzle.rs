//! One word search. No letter is written that would spell a word a second time, or a rude one.

use std::cmp::Reverse;

use gamekit::Dice;
use lexicon::{Alphabet, Entry};

use super::grid::{DIRECTIONS, Glyph, LetterGrid, Square};
use super::rude;

/// The side of the largest grid that fits a sheet.
pub(crate) const LONGEST: usize = 20;
const SMALLEST_SIDE: usize = 10;
const TRIES: usize = 30;

pub(super) struct HiddenWord<'a> {
    pub(super) entry: &'a Entry,
    /// In lower case, one to a square.
    pub(super) letters: Vec<String>,
}

pub(super) struct WordSearch<'a> {
    grid: LetterGrid,
    /// In the list's order, each with its first and last square.
    pub(super) words: Vec<(HiddenWord<'a>, [Square; 2])>,
}

impl<'a> WordSearch<'a> {
    /// The puzzle, and the words that it could not take.
    pub(super) fn hiding(
        words: Vec<HiddenWord<'a>>,
        filler: &[String],
        alphabet: &Alphabet,
        dice: &mut Dice,
    ) -> (Self, Vec<HiddenWord<'a>>) {
        let lengths = || words.iter().map(|word| word.letters.len());
        // With half the squares left over, a word as a rule finds room.
        let roomy = (2 * lengths().sum::<usize>()).isqrt() + 1;
        let side = roomy.max(lengths().max().unwrap_or(0) + 1).clamp(SMALLEST_SIDE, LONGEST);
        let mut builder = GridBuilder { grid: LetterGrid::new(side), placed: Vec::new(), alphabet };

        let mut order: Vec<_> = words.iter().enumerate().collect();
        order.sort_by_key(|(_, word)| Reverse(word.letters.len()));
        let mut places = vec![None; words.len()];
        for (index, word) in order {
            places[index] = builder.hide(&word.letters, dice);
        }
        builder.fill(filler, dice);

        let (mut puzzle, mut unplaced) =
            (Self { grid: builder.grid, words: Vec::new() }, Vec::new());
        for (word, place) in words.into_iter().zip(places) {
            match place {
                Some(ends) => puzzle.words.push((word, ends)),
                None => unplaced.push(word),
            }
        }
        (puzzle, unplaced)
    }

    pub(super) fn side(&self) -> usize {
        self.grid.rows.len()
    }

    /// A square in which no letter would do has a dot.
    pub(super) fn rows(&self) -> Vec<Vec<&str>> {
        let text = |square| self.grid.at(square).map_or("·", |glyph| &glyph.text);
        (0..self.side()).map(|y| (0..self.side()).map(|x| text((x, y))).collect()).collect()
    }
}

struct GridBuilder<'a> {
    grid: LetterGrid,
    /// Each word's letters and squares.
    placed: Vec<(&'a [String], Vec<Square>)>,
    alphabet: &'a Alphabet,
}

impl<'a> GridBuilder<'a> {
    fn hide(&mut self, letters: &'a [String], dice: &mut Dice) -> Option<[Square; 2]> {
        // A long word fits few slants, so the direction is chosen before the place.
        let first = dice.index(DIRECTIONS.len());
        for direction in DIRECTIONS.into_iter().cycle().skip(first).take(DIRECTIONS.len()) {
            let run =
                |start| self.grid.ray(start, direction).take(letters.len()).collect::<Vec<_>>();
            let agrees = |(&square, letter): (&Square, &String)| {
                self.grid.at(square).is_none_or(|there| there.text == *letter)
            };
            let fits = |run: &Vec<Square>| {
                run.len() == letters.len() && run.iter().zip(letters).all(agrees)
            };
            let mut runs: Vec<_> = self.grid.squares().map(run).filter(fits).collect();
            for _ in 0..runs.len().min(TRIES) {
                let run = runs.swap_remove(dice.index(runs.len()));
                if self.write(letters, &run) {
                    return Some([run[0], run[run.len() - 1]]);
                }
            }
        }
        None
    }

    /// Writes a word, or leaves all as it was. It must bring a letter of its own.
    fn write(&mut self, letters: &'a [String], run: &[Square]) -> bool {
        let mut fresh = Vec::from_iter(run.iter().zip(letters));
        fresh.retain(|(square, _)| self.grid.at(**square).is_none());
        fresh.iter().for_each(|(square, letter)| self.grid.put(**square, Some(self.glyph(letter))));
        self.placed.push((letters, run.to_vec()));
        let is_start = |&at: &Square| self.grid.at(at).is_some_and(|it| it.text == letters[0]);
        let is_allowed = !fresh.is_empty()
            && run.iter().all(|&at| self.is_allowed(at))
            && self.grid.squares().filter(is_start).all(|at| self.is_allowed(at));
        if !is_allowed {
            self.placed.pop();
            fresh.iter().for_each(|(square, _)| self.grid.put(**square, None));
        }
        is_allowed
    }

    fn fill(&mut self, filler: &[String], dice: &mut Dice) {
        for square in self.grid.squares() {
            for _ in 0..TRIES {
                if self.grid.at(square).is_some() {
                    break;
                }
                self.grid.put(square, Some(self.glyph(&filler[dice.index(filler.len())])));
                if !self.is_allowed(square) {
                    self.grid.put(square, None);
                }
            }
        }
    }

    /// Whether each word that can be read through `square` is in its own place, and anything rude
    /// is only a part of one of the list's words.
    fn is_allowed(&self, square: Square) -> bool {
        self.grid.lines_through(square).into_iter().all(|(line, place)| {
            let plain: Vec<_> = line.iter().map(|(_, glyph)| glyph.plain).collect();
            (0..=place).all(|start| {
                let rest = &line[start..];
                let lies_in =
                    |run: &[Square], length| rest[..length].iter().all(|(at, _)| run.contains(at));
                let is_astray = |(letters, run): &(&[String], Vec<Square>)| {
                    let texts = rest.iter().map(|(_, glyph)| &glyph.text).take(letters.len());
                    texts.eq(*letters) && !lies_in(run, letters.len())
                };
                let is_owned = |length| self.placed.iter().any(|(_, run)| lies_in(run, length));
                !self.placed.iter().any(is_astray)
                    && rude::lengths_in(&plain[start..]).all(is_owned)
            })
        })
    }

    fn glyph(&self, letter: &str) -> Glyph {
        let tiles = self.alphabet.tiles(letter);
        let key = tiles.first().and_then(|tile| tile.key()).map(ToString::to_string);
        let plain = key.as_deref().unwrap_or(letter).chars().next().unwrap_or(' ');
        Glyph { text: letter.into(), plain }
    }
}
