//! The reports that the command, the page and Python all return.

mod equivalence;
mod report;
mod solver;

pub use equivalence::{Canonical, Classes, Shuffled, Shuffles, canon, shuffle};
pub(crate) use report::Envelope;
pub use report::{Outcome, Report};
pub use solver::{Count, Solutions, Solved, Solver, Uniqueness, count, solve, unique};
