//! What each technique does for a collection of puzzles.

mod chart;
mod observe;
mod plan;
mod report;
mod table;
mod tally;

use std::borrow::Borrow;
use std::time::Duration;

use itertools::Itertools;

use crate::base::{Budget, Error};
use crate::explain::{Family, Ladder, Order, Technique};
use crate::puzzle::Puzzle;
use plan::Plan;
pub use report::{Combination, StudyReport, TechniqueUse};

/// The groups that are combined unless others are named.
const USUAL_GROUPS: [Family; 6] = [
    Family::Intersections,
    Family::Subsets,
    Family::Fish,
    Family::SingleDigit,
    Family::Wings,
    Family::Chains,
];

/// Each further group doubles the number of combinations.
const MOST_GROUPS: usize = 12;

/// A study of techniques, with its options.
///
/// ```
/// let puzzle: ninefold::Puzzle =
///     "3.1.79.25...6..417....153...9..47..2..43.8.7..8.96.53.7.5.96.4821.5..7.6.4.7.125.".parse()?;
/// let report = ninefold::Study::new().techniques("singles,subsets")?.run([puzzle]);
/// assert_eq!((report.puzzles, report.solved), (1, 1));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Study {
    techniques: Option<Vec<&'static Technique>>,
    groups: Option<Vec<Group>>,
    assume_unique: bool,
    clock: Option<fn() -> Duration>,
    budget: Budget,
}

/// A technique or a family that a combination takes or leaves as a whole.
#[derive(Clone, Debug)]
struct Group {
    name: String,
    techniques: Vec<&'static Technique>,
}

impl Study {
    /// Every technique that does not assume uniqueness, with no times and no limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Studies only these techniques: ids or families, comma-separated.
    pub fn techniques(self, list: &str) -> Result<Self, Error> {
        Ok(Self {
            techniques: Some(Technique::select(list)?),
            ..self
        })
    }

    /// Counts the puzzles that each combination of these solves: up to 12 ids or families,
    /// comma-separated. The singles that it does not name are part of every combination.
    pub fn combine(self, list: &str) -> Result<Self, Error> {
        let names = list
            .split(',')
            .map(|name| name.trim().to_lowercase())
            .unique();
        let groups: Vec<Group> = names
            .map(|name| Technique::select(&name).map(|techniques| Group { name, techniques }))
            .try_collect()?;
        if groups.len() > MOST_GROUPS {
            return Err(Error::new(format!(
                "at most {MOST_GROUPS} techniques or families can be combined, not {}",
                groups.len()
            )));
        }
        Ok(Self {
            groups: Some(groups),
            ..self
        })
    }

    /// Whether the uniqueness techniques take part.
    #[must_use]
    pub fn assume_unique(self, assume_unique: bool) -> Self {
        Self {
            assume_unique,
            ..self
        }
    }

    /// Times each technique with this clock, which gives the time since any fixed moment.
    #[must_use]
    pub fn clock(self, clock: fn() -> Duration) -> Self {
        Self {
            clock: Some(clock),
            ..self
        }
    }

    /// Gives up on each puzzle that is not finished within this.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Studies the puzzles that have exactly one solution, and counts the others.
    pub fn run(&self, puzzles: impl IntoIterator<Item = impl Borrow<Puzzle>>) -> StudyReport {
        let plan = self.plan();
        let mut total = plan.empty_tally();
        for puzzle in puzzles {
            total.add(&plan.observe(puzzle.borrow(), &self.budget));
        }
        plan.report(&total)
    }

    pub(crate) fn plan(&self) -> Plan {
        let is_allowed =
            |technique: &&Technique| self.assume_unique || technique.family != Family::Uniqueness;
        let chosen = self.techniques.as_deref().unwrap_or(Technique::all());
        let rungs = Ladder::new(chosen.iter().copied().filter(is_allowed), Order::Easiest)
            .rungs()
            .to_vec();
        let of_family = |family: Family| {
            rungs
                .iter()
                .copied()
                .filter(|technique| technique.family == family)
                .collect_vec()
        };
        let mut groups = self.groups.clone().unwrap_or_else(|| {
            let usual = USUAL_GROUPS.map(|family| Group {
                name: family.id().into(),
                techniques: of_family(family),
            });
            usual
                .into_iter()
                .filter(|group| !group.techniques.is_empty())
                .collect()
        });
        groups
            .iter_mut()
            .for_each(|group| group.techniques.retain(is_allowed));
        let mut always = of_family(Family::Singles);
        always.retain(|single| !groups.iter().any(|group| group.techniques.contains(single)));
        let combination = |mask: usize| {
            let taken = groups
                .iter()
                .enumerate()
                .filter(|(index, _)| mask >> index & 1 == 1);
            let techniques = taken
                .flat_map(|(_, group)| &group.techniques)
                .chain(&always);
            Ladder::new(
                techniques.copied().unique_by(|technique| technique.id),
                Order::Easiest,
            )
        };
        Plan {
            combinations: (0..1 << groups.len()).map(combination).collect(),
            groups: groups.into_iter().map(|group| group.name).collect(),
            always,
            rungs,
            clock: self.clock,
        }
    }
}
