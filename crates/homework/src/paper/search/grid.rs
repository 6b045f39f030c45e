//! A square of letters, and what can be read in it.

/// A column and a row, from 0.
pub(super) type Square = (usize, usize);
pub(super) type Direction = (isize, isize);

/// The ways in which words are written. Each can also be read backwards.
pub(super) const DIRECTIONS: [Direction; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone)]
pub(super) struct Glyph {
    pub(super) text: String,
    /// Without its accent, for finding rude words.
    pub(super) plain: char,
}

pub(super) struct LetterGrid {
    pub(super) rows: Vec<Vec<Option<Glyph>>>,
}

impl LetterGrid {
    pub(super) fn new(side: usize) -> Self {
        Self { rows: vec![vec![None; side]; side] }
    }

    pub(super) fn at(&self, (x, y): Square) -> Option<&Glyph> {
        self.rows[y][x].as_ref()
    }

    pub(super) fn put(&mut self, (x, y): Square, glyph: Option<Glyph>) {
        self.rows[y][x] = glyph;
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let side = self.rows.len();
        (0..side).flat_map(move |y| (0..side).map(move |x| (x, y)))
    }

    /// The squares from `start` to the edge.
    pub(super) fn ray(&self, start: Square, (dx, dy): Direction) -> impl Iterator<Item = Square> {
        std::iter::successors(Some(start), move |&(x, y)| {
            let step =
                |from: usize, by| from.checked_add_signed(by).filter(|&to| to < self.rows.len());
            step(x, dx).zip(step(y, dy))
        })
    }

    /// Each unbroken line of letters through `square`, in all eight directions, with its place in it.
    pub(super) fn lines_through(&self, square: Square) -> Vec<(Vec<(Square, &Glyph)>, usize)> {
        let filled =
            |start, direction| self.ray(start, direction).map_while(|at| Some((at, self.at(at)?)));
        let line = |(dx, dy): Direction| {
            let (place, (start, _)) = filled(square, (-dx, -dy)).enumerate().last()?;
            Some((filled(start, (dx, dy)).collect(), place))
        };
        DIRECTIONS
            .into_iter()
            .flat_map(|(dx, dy)| [(dx, dy), (-dx, -dy)])
            .filter_map(line)
            .collect()
    }
}
