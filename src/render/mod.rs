//! Puzzles and steps, drawn.

pub(crate) mod marked;
pub(crate) mod prose;
mod rules;
pub(crate) mod scene;
pub(crate) mod svg;
pub(crate) mod terminal;
