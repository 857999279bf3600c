//! Clues: the parts of rules, and the sums that follow from them, as a person uses them.
//!
//! A clue is one demand on a few cells. It narrows their candidates, says why in words, and is the
//! same thing in a step of its own and in a line of a trial.

mod arithmetic;
mod catalogue;
mod crusts;
mod demand;
mod equation;
mod narrowing;
mod ways;
mod wording;

pub(crate) use catalogue::Clues;
pub(crate) use demand::{Clue, Demand, Derivation, LONGEST_SANDWICH, Origin, area, unfillable};
pub(crate) use narrowing::{Conclusions, Narrowing, refute_each, report, report_alike};
pub(crate) use ways::Domains;
pub(crate) use wording::title;
