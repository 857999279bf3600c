//! What a study tries on each puzzle.

use std::time::Duration;

use crate::explain::{Ladder, Technique};

/// A study with its options worked out, ready for many puzzles on many threads.
pub(crate) struct Plan {
    /// The techniques studied, from the easiest.
    pub(super) rungs: Vec<&'static Technique>,
    pub(super) groups: Vec<String>,
    /// The techniques in every combination.
    pub(super) always: Vec<&'static Technique>,
    /// By the mask of their groups.
    pub(super) combinations: Vec<Ladder>,
    pub(super) clock: Option<fn() -> Duration>,
}
