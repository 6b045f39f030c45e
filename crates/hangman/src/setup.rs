//! What a round of either kind is played with.

use std::cell::RefCell;
use std::rc::Rc;

use lexicon::Alphabet;

use crate::art::Art;
use crate::library::Library;
use crate::solver::Solver;

#[derive(Clone)]
pub(crate) struct Setup {
    pub(crate) heading: String,
    pub(crate) library: Rc<Library>,
    pub(crate) alphabet: Rc<Alphabet>,
    pub(crate) art: Art,
    pub(crate) lives: u32,
}

impl Setup {
    pub(crate) fn solver(&self) -> Rc<RefCell<Solver>> {
        self.library.solver(&self.alphabet)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::library::tests::library;

    pub(crate) fn setup(args: &[&str], lives: u32) -> Setup {
        let library = Rc::new(library(args));
        let alphabet = library.alphabet(&library.language).unwrap();
        Setup { heading: String::new(), library, alphabet, art: Art::Gallows, lives }
    }
}
