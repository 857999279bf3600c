//! Help for someone who is stuck: next steps, mistakes, and what is wrong with a puzzle.
//!
//! Facts about solutions come from the engines, through an [`Oracle`]. Steps come from the ladder,
//! which never sees those facts.

mod additions;
mod alternatives;
mod amendments;
mod clues;
mod conflict;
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

pub(crate) use additions::additions;
pub(crate) use alternatives::alternatives;
pub use amendments::Amendment;
pub(crate) use amendments::amendments;
pub(crate) use clues::Clue;
pub(crate) use conflict::conflict;
pub(crate) use mistakes::{Isolated, mistakes};
pub use mistakes::{MistakeGroup, Mistakes};
pub(crate) use oracle::{Oracle, Sample};
pub(crate) use possible::possible_digits;
pub(crate) use redundancy::{minimize, redundant};
pub use repair::{Repair, RepairKind};
pub(crate) use route::{Arrival, Route, Target};
pub(crate) use slips::slips;
pub(crate) use swap::{closest_pair, tell_swap};
pub(crate) use words::{shortfall, tell_candidates};
