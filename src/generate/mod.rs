//! Making puzzles.
//!
//! A [`Request`] is checked and becomes a [`Brief`]. `search` makes drafts for it, `review` says by
//! how much each misses, and the search moves on from the nearest.
//!
//! Invariant: a puzzle depends on nothing but the brief, the seed and its index. The engines give
//! only verdicts, counts and the one solution of a proper puzzle, and every limit counts work.

mod brief;
mod cages;
mod class;
mod classic;
mod dig;
mod draft;
mod effort;
mod fill;
mod general;
mod logic;
mod marks;
mod reach;
mod refusals;
mod regions;
mod relatives;
mod review;
mod search;
mod variants;

pub(crate) use brief::{Brief, Clues, Request};
pub(crate) use class::{Class, Seen};
pub(crate) use effort::Effort;
pub(crate) use search::{Failure, Made, block_size, make};
pub(crate) use variants::rule_names;
