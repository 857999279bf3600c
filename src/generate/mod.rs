//! Making puzzles, and telling which are the same puzzle in disguise.

pub(crate) mod canon;
pub(crate) mod shuffle;
