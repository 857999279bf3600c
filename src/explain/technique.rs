//! A row of the technique table.

use serde::Serialize;

use super::{Flow, Grade, Scan};

/// A group of techniques.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(into = "&str")]
#[cfg_attr(feature = "schema", schemars(with = "String"))]
#[non_exhaustive]
pub enum Family {
    /// Forced cells.
    Singles,
    /// Pointing and claiming.
    Intersections,
    /// Crook's preemptive sets: naked and hidden pairs, triples and larger sets.
    Subsets,
    /// X-wing and its kin.
    Fish,
    /// Skyscraper and other patterns of two links on one digit.
    SingleDigit,
    /// Simple and multi colouring, and Medusa.
    Colouring,
    /// XY-wing and its kin, and W-wing.
    Wings,
    /// Chains, loops and remote pairs.
    Chains,
    /// Almost locked sets, and Sue de Coq.
    Als,
    /// All the ways to place a digit.
    Templates,
    /// Patterns that hold only if the puzzle has one solution.
    Uniqueness,
    /// Tridagon, multi-sector locked sets and Exocet.
    Exotic,
    /// Forcing chains.
    Forcing,
    /// The reasoning of variant rules.
    Rules,
    /// Crook's trial.
    Choice,
}

impl Family {
    /// Its name in `--techniques` and in JSON.
    pub fn id(self) -> &'static str {
        match self {
            Self::Singles => "singles",
            Self::Intersections => "intersections",
            Self::Subsets => "subsets",
            Self::Fish => "fish",
            Self::SingleDigit => "single-digit",
            Self::Colouring => "colouring",
            Self::Wings => "wings",
            Self::Chains => "chains",
            Self::Als => "als",
            Self::Templates => "templates",
            Self::Uniqueness => "uniqueness",
            Self::Exotic => "exotic",
            Self::Forcing => "forcing",
            Self::Rules => "rules",
            Self::Choice => "choice",
        }
    }
}

impl From<Family> for &str {
    fn from(family: Family) -> Self {
        family.id()
    }
}

/// A way to make progress, under the name that players use.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Technique {
    /// Its name in `--techniques` and in JSON, such as `x-wing`.
    pub id: &'static str,
    /// Its group.
    pub family: Family,
    /// Its name in a sentence, such as "X-wing".
    pub name: &'static str,
    /// How it works, in a line.
    pub lesson: &'static str,
    /// Its place on the ladder. The hundreds are its grade: below 100 is easy, from 400 extreme.
    #[serde(skip)]
    pub(crate) difficulty: u16,
    #[serde(skip)]
    pub(crate) find: fn(&mut Scan<'_, '_>) -> Flow,
}

impl PartialEq for Technique {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Technique {}

impl Family {
    /// A row of the technique table.
    pub(crate) const fn row(
        self,
        id: &'static str,
        name: &'static str,
        difficulty: u16,
        lesson: &'static str,
        find: fn(&mut Scan<'_, '_>) -> Flow,
    ) -> Technique {
        Technique {
            id,
            family: self,
            name,
            lesson,
            difficulty,
            find,
        }
    }
}

impl Technique {
    /// The first grade of puzzle that may need it.
    pub fn grade(&self) -> Grade {
        Grade::ALL[usize::from(self.difficulty / 100).min(Grade::ALL.len() - 1)]
    }
}

impl Grade {
    /// Whether the technique counts towards this tier or an easier one.
    pub(crate) fn includes(self, technique: &Technique) -> bool {
        technique.grade() <= self && technique.family != Family::Uniqueness
    }
}
