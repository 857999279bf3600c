//! Puzzles and steps, drawn.

pub(crate) mod marked;
pub(crate) mod prose;
pub(crate) mod terminal;
