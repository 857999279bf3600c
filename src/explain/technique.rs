//! A row of the technique table.

use std::sync::LazyLock;

use itertools::Itertools;
use serde::Serialize;

use super::{Flow, Grade, Scan, techniques};
use crate::base::Error;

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

impl Technique {
    /// Every technique, from the easiest.
    pub fn all() -> &'static [&'static Self] {
        static ALL: LazyLock<Vec<&Technique>> = LazyLock::new(|| {
            techniques::TABLE
                .iter()
                .copied()
                .flatten()
                .sorted_by_key(|technique| technique.difficulty)
                .collect()
        });
        &ALL
    }

    /// The technique with this id.
    pub fn named(id: &str) -> Option<&'static Self> {
        Self::all()
            .iter()
            .copied()
            .find(|technique| technique.id == id)
    }

    /// The first grade of puzzle that may need it.
    pub fn grade(&self) -> Grade {
        Grade::ALL[usize::from(self.difficulty / 100).min(Grade::ALL.len() - 1)]
    }

    /// The techniques that a comma-separated list of ids and families names, from the easiest.
    pub(crate) fn select(list: &str) -> Result<Vec<&'static Self>, Error> {
        let names = list
            .split(',')
            .map(|name| name.trim().to_lowercase())
            .collect_vec();
        let is_named =
            |technique: &Self, name: &str| technique.id == name || technique.family.id() == name;
        if let Some(unknown) = names
            .iter()
            .find(|name| !Self::all().iter().any(|known| is_named(known, name)))
        {
            return Err(Error::new(format!(
                "there is no technique or family {unknown:?}"
            )));
        }
        Ok(Self::all()
            .iter()
            .copied()
            .filter(|known| names.iter().any(|name| is_named(known, name)))
            .collect())
    }
}
