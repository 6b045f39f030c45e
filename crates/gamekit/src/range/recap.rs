//! The last round, kept in view where the next one follows at once.

use std::cell::RefCell;
use std::rc::Rc;

use super::search::Search;

/// Carries the end of each round over to the picture of the next. See [`Puzzle::deal_after`].
///
/// [`Puzzle::deal_after`]: super::Puzzle::deal_after
#[derive(Clone, Debug, Default)]
pub struct Recap(Rc<RefCell<Option<Ending>>>);

/// A round's guesses, and its secret if that is known.
pub(super) type Ending = (Search, Option<u64>);

impl Recap {
    /// A round with no guesses has nothing to show.
    pub(super) fn keep(&self, search: &Search, secret: Option<u64>) {
        self.0.replace(search.turns.first().map(|_| (search.clone(), secret)));
    }

    pub(super) fn last(&self) -> Option<Ending> {
        self.0.borrow().clone()
    }
}
