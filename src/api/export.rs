//! A puzzle for other solvers.

use crate::base::Error;
use crate::puzzle::Puzzle;
use crate::solve::export;

/// A form in which general solvers take a puzzle. Unlike a format, it is never read back.
///
/// ```
/// let puzzle = "1.....2..3.....4".parse()?;
/// assert!(ninefold::Export::Cnf.write(&puzzle)?.contains("\np cnf 64 "));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Export {
    /// DIMACS clauses, for a SAT solver
    Cnf,
    /// Knuth's exact-cover text
    Dlx,
}

impl Export {
    /// The puzzle's text. Exact cover refuses a rule that it cannot hold.
    pub fn write(self, puzzle: &Puzzle) -> Result<String, Error> {
        match self {
            Self::Cnf => Ok(export::dimacs(puzzle)),
            Self::Dlx => export::exact_cover(puzzle),
        }
    }
}
