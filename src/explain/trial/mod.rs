//! The trial engine: it supposes something, follows forced cells, sets and rules, and keeps the
//! reason for every removal. A contradiction is trimmed to its cheapest derivation.
//!
//! Forcing chains, Crook's choice, `why` and the planner of short paths all use this one engine.

mod derive;
mod engine;
mod line;
mod nested;
mod offers;
mod step;
mod telling;

pub(crate) use engine::{Engine, Means};
pub(crate) use line::Trial;
pub(crate) use nested::Nester;
pub(crate) use offers::offers;
