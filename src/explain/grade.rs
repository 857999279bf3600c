//! A puzzle's difficulty in words.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The first tier whose techniques, applied until nothing changes, finish a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Grade {
    /// Singles
    Easy,
    /// Also intersections and subsets
    Medium,
    /// Also basic fish, single-digit patterns and wings
    Hard,
    /// Also finned fish, colouring, chains and almost locked sets
    Expert,
    /// The rest
    Extreme,
}

impl Grade {
    pub(crate) const ALL: [Self; 5] = [
        Self::Easy,
        Self::Medium,
        Self::Hard,
        Self::Expert,
        Self::Extreme,
    ];
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard", "expert", "extreme"][*self as usize])
    }
}
