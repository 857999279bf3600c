//! Puzzles and steps, drawn.

pub(crate) mod prose;
pub(crate) mod terminal;
