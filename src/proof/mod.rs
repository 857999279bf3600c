//! Steps as data, and the checker.
//!
//! The checker takes a puzzle's definition and its rules' plain checks, and nothing else: no
//! technique, no engine, and not their table of houses and peers.

mod check;
mod claim;
mod drat;
mod fact;
mod filling;
mod inference;
mod model;
mod replay;
mod search;
mod step;
#[cfg(test)]
mod tests;
mod totals;
mod verify;

pub use claim::Answer;
pub(crate) use claim::Claim;
pub(crate) use fact::Fact;
pub(crate) use inference::{Inference, Portion, Proof};
pub use step::{Area, Line, Link, NamedFact, Pattern, Step};
pub(crate) use verify::{JSON_VERSION, certificate};
pub use verify::{Verification, Verifier, verify};
