//! What a hint holds.

use serde::Serialize;

use crate::base::Error;
use crate::diagnose::mistakes::Mistakes;
use crate::explain::Technique;
use crate::proof::{Area, Pattern, Step};
use crate::puzzle::{Candidate, Cell, Grid, Position, Puzzle, Status};

/// How much a hint gives away. In JSON it is a number from 1 to 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "u8")]
#[cfg_attr(feature = "schema", schemars(with = "u8"))]
#[non_exhaustive]
pub enum Level {
    /// Where to look; or that there is a mistake.
    Where = 1,
    /// Which technique; or how many mistakes, and in which boxes.
    Technique,
    /// The pattern; or which cells are wrong.
    Pattern,
    /// The whole step; or what is wrong, and why.
    #[default]
    Step,
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as Self
    }
}

impl TryFrom<u8> for Level {
    type Error = Error;

    fn try_from(number: u8) -> Result<Self, Error> {
        let all = [Self::Where, Self::Technique, Self::Pattern, Self::Step];
        (all.into_iter().find(|&level| level as u8 == number))
            .ok_or_else(|| Error::new(format!("a hint's level is 1, 2, 3 or 4, not {number}")))
    }
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// The way forward.
    Step,
    /// A mistake in the entries or marks.
    Mistake,
    /// The grid is full and right.
    Solved,
    /// None of the techniques applies.
    Stuck,
    /// The givens have no solution.
    NoSolution,
    /// The budget ran out first.
    OutOfTime,
}

/// A hint. It holds nothing that its level does not give away.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions they have.
    pub status: Status,
    /// How much it gives away.
    pub level: Level,
    /// What it is about.
    pub kind: HintKind,
    /// The hint in a sentence or two.
    pub text: String,
    /// Where to look: from level 1 for a step, and from level 2 for mistakes.
    pub look: Vec<Area>,
    /// From level 2, the first step's technique.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "id")]
    #[cfg_attr(feature = "schema", schemars(with = "Option<String>"))]
    pub technique: Option<&'static Technique>,
    /// From level 3, what to highlight of the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    /// From level 2, the number of mistakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake_count: Option<usize>,
    /// From level 3, their cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistake_cells: Vec<Cell>,
    /// At level 4, the mistakes of a position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Mistakes>,
    /// At level 4, why the first few mistakes are wrong, each by itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<Refutation>,
    /// From level 3, if there is no solution: sets of givens without which there is exactly one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub likely_entries: Vec<Vec<Candidate>>,
    /// The corner marks that it builds on. The marks of `position` hold what they rule out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corner_marks: Vec<Candidate>,
    /// At level 4, the next step or, with no marks, those up to the next digit. After a mistake,
    /// the steps from the position to a contradiction.
    pub steps: Vec<Step>,
    /// False if the budget or too few techniques cut the steps short.
    pub complete: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The entries and marks that the steps start from.
    pub position: Option<Position>,
    /// Whether the prose gives every step.
    #[serde(skip)]
    pub(crate) full: bool,
    #[serde(skip)]
    pub(crate) refused_uniqueness: bool,
}

fn id<S: serde::Serializer>(
    technique: &Option<&Technique>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    technique
        .map(|technique| technique.id)
        .serialize(serializer)
}

/// Why one mistake is wrong.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Refutation {
    /// The mistake.
    pub mistake: Mistakes,
    /// The mistake, among notes that are right.
    pub position: Position,
    /// The steps from there to a contradiction; none if the techniques find none.
    pub steps: Vec<Step>,
}
