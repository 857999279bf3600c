//! Hints by degrees, from a player's position.

use super::explainer::Explainer;
use super::report::{Outcome, Report};
use crate::base::Error;
use crate::diagnose::Guide;
pub use crate::diagnose::{Alternatives, Hint, HintKind, Level, Refutation};
use crate::explain::Order;
use crate::puzzle::{Position, Puzzle};

/// The next step for a player who has the givens alone. See [`Explainer::hint`] for the rest.
///
/// ```
/// let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8".parse()?;
/// assert_eq!(ninefold::hint(&puzzle, ninefold::Level::Where).text, "Look at box 1.");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, level: Level) -> Hint {
    Explainer::new().guide().hint(puzzle, None, None, level)
}

impl Explainer {
    /// Points out a mistake in a position that fits the puzzle, or else the easiest step on a short
    /// path to the next digit.
    pub fn hint(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
        level: Level,
    ) -> Result<Hint, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        Ok(self.guide().hint(puzzle, position, None, level))
    }

    /// As [`Self::hint`], with each cell's corner marks, which say where in its box a digit can go.
    /// The hint builds on those that are right, and takes none for a mistake.
    pub fn hint_with_corner_marks(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
        corner_marks: &[Vec<u8>],
        level: Level,
    ) -> Result<Hint, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        let marked = Position::new(puzzle).with_marks(puzzle, corner_marks)?;
        let corners: Vec<_> = puzzle
            .geometry()
            .cells()
            .map(|cell| marked.marks_of(cell))
            .collect();
        Ok(self.guide().hint(puzzle, position, Some(&corners), level))
    }

    /// Every step that can be taken from the givens, or from a position that fits them.
    pub fn alternatives(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
    ) -> Result<Alternatives, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        Ok(self.guide().alternatives(puzzle, position))
    }

    pub(super) fn guide(&self) -> Guide<'_> {
        Guide {
            ladder: Box::new(|status| self.ladder(status, Order::Easiest)),
            assume_unique: self.assume_unique,
            full: self.full,
            budget: &self.budget,
        }
    }
}

impl Report for Hint {
    fn outcome(&self) -> Outcome {
        Outcome::of_steps(self.status, self.timed_out, self.refused_uniqueness)
    }
}

impl Report for Alternatives {
    fn outcome(&self) -> Outcome {
        if !self.complete {
            Outcome::OutOfTime
        } else if self.refused_uniqueness {
            Outcome::No
        } else {
            Outcome::Done
        }
    }
}
