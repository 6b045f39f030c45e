//! What a round of either kind is played with.

use std::cell::RefCell;
use std::rc::Rc;

use lexicon::{Alphabet, Language};

use crate::art::Art;
use crate::library::Library;
use crate::options::RoundOptions;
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
    pub(crate) fn new(
        heading: String,
        library: &Rc<Library>,
        language: &Language,
        RoundOptions { art, lives, .. }: RoundOptions,
    ) -> Self {
        let alphabet = library.alphabet(language);
        Self { heading, library: Rc::clone(library), alphabet, art, lives }
    }

    pub(crate) fn solver(&self) -> Rc<RefCell<Solver>> {
        self.library.solver(&self.alphabet)
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::library::tests::library;

    pub(crate) fn setup(pack: &str, lives: u32) -> Setup {
        let (library, options) =
            (library(&[pack], None), RoundOptions { lives, ..Default::default() });
        let language = library.language.clone();
        Setup::new(String::new(), &Rc::new(library), &language, options)
    }
}
