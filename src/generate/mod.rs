//! Making puzzles.
//!
//! A [`Request`] is checked and becomes criteria. `search` makes drafts for them, `review` says by
//! how much each misses, and the search moves on from the nearest.
//!
//! Invariant: a puzzle depends on nothing but the criteria, the seed and its index. The engines give
//! only verdicts, counts and the one solution of a proper puzzle, and every limit counts work.

mod batch;
mod cages;
mod class;
mod classic;
mod criteria;
mod dig;
mod draft;
mod fill;
mod general;
mod limits;
mod logic;
mod marks;
mod reach;
mod refusals;
mod regions;
mod relatives;
mod review;
mod search;
mod variants;

pub(crate) use batch::{Batch, Source};
pub(crate) use class::{Class, Seen};
pub(crate) use criteria::{Clues, Request};
pub(crate) use refusals::admit;
pub(crate) use search::{Failure, Made};
pub(crate) use variants::{rule_names, variant_names};
