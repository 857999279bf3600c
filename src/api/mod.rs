//! The reports that the command, the page and Python all return.

mod report;
mod solver;

pub(crate) use report::Envelope;
pub use report::{Outcome, Report};
pub use solver::{Count, Solutions, Solved, Solver, Uniqueness, count, solve, unique};
