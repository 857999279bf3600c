//! Help for someone who is stuck: next steps, mistakes, and what is wrong with a puzzle.
//!
//! Facts about solutions come from the engines, through an [`Oracle`]. Steps come from the ladder,
//! which never sees those facts.

mod additions;
mod alternatives;
mod amendments;
mod conflict;
mod corners;
mod diagnosis;
mod editing;
mod entries;
mod guide;
mod hint;
mod mistakes;
mod oracle;
mod possible;
mod redundancy;
mod repair;
mod route;
mod shrink;
mod slips;
mod swap;
mod words;

pub use alternatives::Alternatives;
pub use amendments::Amendment;
pub(crate) use diagnosis::examine;
pub use diagnosis::{Ambiguity, Conflict, Diagnosis, Redundancy};
pub use editing::{Minimized, Possibilities};
pub(crate) use editing::{minimized, possibilities};
pub(crate) use guide::Guide;
pub use hint::{Hint, HintKind, Level, Refutation};
pub(crate) use mistakes::mistakes;
pub use mistakes::{MistakeGroup, Mistakes};
pub(crate) use oracle::Oracle;
pub use repair::{Repair, RepairKind};
pub(crate) use route::{Arrival, Target};
pub(crate) use words::{shortfall, tell_candidates};
