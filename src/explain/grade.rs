//! A puzzle's difficulty in words.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Board, End, Family, Ladder, Technique};
use crate::budget::{Budget, Stopped};
use crate::puzzle::Puzzle;

/// The first tier whose techniques, applied until nothing changes, finish a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

    /// Whether the technique counts towards this tier or an easier one.
    pub(crate) fn includes(self, technique: &Technique) -> bool {
        technique.grade() <= self && technique.family != Family::Uniqueness
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["easy", "medium", "hard", "expert", "extreme"][*self as usize])
    }
}

/// The grade of a puzzle that has one solution.
pub(crate) fn grade(puzzle: &Puzzle, budget: &Budget) -> Result<Grade, Stopped> {
    let ladder = Ladder::of(|technique| Grade::Expert.includes(technique));
    let mut path = Vec::new();
    match ladder.climb(
        &mut Board::new(puzzle, None),
        &mut budget.meter(),
        &mut path,
    ) {
        End::Solved => Ok(path
            .iter()
            .map(|step| step.technique.grade())
            .max()
            .unwrap_or(Grade::Easy)),
        End::Stuck | End::Contradiction => Ok(Grade::Extreme),
        End::Stopped => Err(Stopped),
    }
}
