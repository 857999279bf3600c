//! Help for someone who is stuck: next steps, mistakes, and what is wrong with a puzzle.

mod alternatives;

pub(crate) use alternatives::alternatives;
