//! The reports that the command, the page and Python all return.

mod alternatives;
mod equivalence;
mod explainer;
mod explanation;
pub(crate) mod many;
mod rate;
mod report;
mod solver;
mod study;
mod verification;
mod views;

pub use alternatives::Alternatives;
pub use equivalence::{Canonical, Classes, Shuffled, Shuffles, canon, shuffle};
pub use explainer::{Explainer, explain};
pub use explanation::Explanation;
pub use rate::{Braids, Rater, Rating, rate};
pub(crate) use report::Envelope;
pub use report::{Outcome, Report};
pub use solver::{Count, Solutions, Solved, Solver, Uniqueness, count, solve, unique};
pub use study::{Combination, Study, StudyReport, TechniqueUse};
pub use verification::{Verification, verify};
pub use views::{Views, views};
