//! How long a person takes over a puzzle, in seconds. `docs/ratings.md` explains the model.

mod marks;
mod reading;
mod rounds;

use crate::base::{Budget, Stopped};
use crate::puzzle::Puzzle;

/// Whether the effort of such a puzzle was fitted to people's times.
pub(crate) fn is_calibrated(puzzle: &Puzzle) -> bool {
    puzzle.geometry().is_classic() && puzzle.restrictions().is_none()
}

/// The effort of a puzzle that has one solution.
pub(crate) fn effort(puzzle: &Puzzle, budget: &Budget) -> Result<u32, Stopped> {
    let seconds = match puzzle.geometry().is_classic() {
        true => rounds::seconds(puzzle, budget)?,
        false => reading::seconds(puzzle, budget)?,
    };
    Ok(seconds.round() as u32)
}
