//! The reports that the command, the page and Python all return.

#[cfg(feature = "print")]
mod book;
mod certificate;
mod count;
mod counting;
mod diagnosis;
mod equivalence;
mod estimate;
mod explainer;
mod explanation;
mod export;
mod generate;
mod hint;
mod illustrated;
pub(crate) mod jobs;
mod lesson;
pub(crate) mod many;
mod playable;
mod rate;
mod report;
mod solver;
mod stored_step;
mod study;
mod verification;
mod views;
mod why;

pub use certificate::Certificate;
pub use count::{Count, Part};
pub use counting::count;
pub use diagnosis::{
    Ambiguity, Conflict, Diagnoser, Diagnosis, Minimized, Possibilities, Redundancy, diagnose,
    minimize, possibilities,
};
pub use equivalence::{Canonical, Classes, Shuffled, Shuffles, canon, shuffle};
#[cfg(feature = "cli")]
pub(crate) use estimate::scientific;
pub use estimate::{Estimate, Estimated};
pub use explainer::{Explainer, explain};
pub use explanation::Explanation;
pub use export::Export;
pub use generate::{Generated, Generator, Puzzles};
pub use hint::{Alternatives, Hint, HintKind, Level, Refutation, hint};
#[doc(hidden)]
pub use jobs::bindings;
#[cfg(feature = "schema")]
pub use jobs::schema;
pub use jobs::{dispatch, job_names};
pub use lesson::{Lesson, lesson};
pub use many::SolvedDigits;
pub use rate::{Braids, Rater, Rating, Shortcut, rate};
pub(crate) use report::Envelope;
pub use report::{Outcome, Report};
pub use solver::{Solutions, Solved, Solver, Uniqueness, solve, unique};
pub use study::{Combination, Study, StudyReport, TechniqueUse};
pub use verification::{Verification, Verifier, verify};
pub use views::{Views, views};
pub use why::{Answer, Why, why};
