//! What a step can establish beside candidates, for itself and for later steps.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::puzzle::{CellId, Constraint, Digits};

/// A statement about some cells, named as constraints `K`. Sums count digits as they are written.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Fact<K = Constraint> {
    /// The cells, each times its weight, add up to a number within the bounds.
    Sum {
        terms: Vec<(K, i32)>,
        least: Option<i32>,
        most: Option<i32>,
    },
    /// Both sides hold the same digits equally often. With one cell each, they are equal.
    Same { left: Vec<K>, right: Vec<K> },
    /// Each group's digits lie in one of the classes, and no two groups share a class.
    Class {
        groups: Vec<Vec<K>>,
        classes: Vec<Vec<u8>>,
    },
    /// One of the cells holds the digit.
    Holds { digit: u8, cells: Vec<K> },
}

/// Keeps the ways to hand classes to groups few.
const MOST_CLASSES: usize = 6;

impl<K> Fact<K> {
    pub(crate) fn translate<L, E>(&self, cell: &impl Fn(&K) -> Result<L, E>) -> Result<Fact<L>, E> {
        let all = |cells: &Vec<K>| cells.iter().map(cell).collect::<Result<Vec<L>, E>>();
        Ok(match self {
            &Self::Sum {
                ref terms,
                least,
                most,
            } => Fact::Sum {
                terms: weighted(terms, cell)?,
                least,
                most,
            },
            Self::Same { left, right } => Fact::Same {
                left: all(left)?,
                right: all(right)?,
            },
            Self::Class { groups, classes } => Fact::Class {
                groups: groups.iter().map(all).try_collect()?,
                classes: classes.clone(),
            },
            Self::Holds { digit, cells } => Fact::Holds {
                digit: *digit,
                cells: all(cells)?,
            },
        })
    }
}

/// The same numbers beside other names.
pub(super) fn weighted<K, L, N: Copy, E>(
    terms: &[(K, N)],
    name: &impl Fn(&K) -> Result<L, E>,
) -> Result<Vec<(L, N)>, E> {
    (terms.iter().map(|(own, number)| Ok((name(own)?, *number)))).collect()
}

pub(super) fn as_cell(constraint: &Constraint) -> Option<CellId> {
    match *constraint {
        Constraint::Cell(cell) => Some(cell),
        _ => None,
    }
}

impl Fact {
    /// That the cells, each times its weight, add up to exactly `total`.
    pub(crate) fn equation(terms: impl IntoIterator<Item = (CellId, i32)>, total: i32) -> Self {
        let named = |(cell, weight)| (Constraint::Cell(cell), weight);
        Self::Sum {
            terms: terms.into_iter().map(named).collect(),
            least: Some(total),
            most: Some(total),
        }
    }

    /// What it speaks of.
    pub(crate) fn subjects(&self) -> Vec<Constraint> {
        match self {
            Self::Sum { terms, .. } => terms.iter().map(|term| term.0).collect(),
            Self::Same { left, right } => [&left[..], right].concat(),
            Self::Class { groups, .. } => groups.concat(),
            Self::Holds { cells, .. } => cells.clone(),
        }
    }

    /// Whether it speaks only of cells, and of digits that `is_digit` accepts.
    pub(super) fn is_well_formed(&self, is_digit: impl Fn(u8) -> bool) -> bool {
        self.subjects()
            .iter()
            .all(|subject| as_cell(subject).is_some())
            && match self {
                Self::Sum { .. } | Self::Same { .. } => true,
                Self::Class { classes, .. } => {
                    classes.len() <= MOST_CLASSES && classes.concat().into_iter().all(is_digit)
                }
                Self::Holds { digit, .. } => is_digit(*digit),
            }
    }

    /// Whether it might have that `truth` when each cell takes one of its `digits`, which stand for
    /// numbers greater by `offset`. As with a rule's check, only `false` is sure while a cell is open.
    pub(super) fn admits(
        &self,
        truth: bool,
        offset: i64,
        digits: &dyn Fn(CellId) -> Digits,
    ) -> bool {
        let sets =
            |cells: &[Constraint]| cells.iter().filter_map(as_cell).map(digits).collect_vec();
        let (is_possible, is_certain) = match self {
            Self::Sum { terms, least, most } => {
                let (mut low, mut high) = (0, 0);
                for (cell, weight) in terms {
                    let set = as_cell(cell).map(digits).unwrap_or_default();
                    let [a, b] = [set.first(), set.iter().last()]
                        .map(|end| i64::from(*weight) * (i64::from(end.unwrap_or(0)) + offset));
                    (low, high) = (low + a.min(b), high + a.max(b));
                }
                let (least, most) = (
                    least.map_or(i64::MIN, i64::from),
                    most.map_or(i64::MAX, i64::from),
                );
                (
                    low.max(least) <= high.min(most),
                    least <= low && high <= most,
                )
            }
            Self::Same { left, right } => {
                let (left, right) = (sets(left), sets(right));
                let is_matched = |own: &[Digits], other: &[Digits]| {
                    own.iter().filter(|set| set.len() == 1).all(|digit| {
                        let places = other.iter().filter(|&&set| !(set & *digit).is_empty());
                        own.iter().filter(|&set| set == digit).count() <= places.count()
                    })
                };
                let is_possible = left.len() == right.len()
                    && is_matched(&left, &right)
                    && is_matched(&right, &left);
                (
                    is_possible,
                    is_possible && left.iter().chain(&right).all(|set| set.len() == 1),
                )
            }
            Self::Class { groups, classes } => {
                let groups = groups.iter().map(|group| sets(group)).collect_vec();
                let classes = classes
                    .iter()
                    .map(|class| class.iter().copied().collect::<Digits>());
                let any_way = |fits: fn(Digits, Digits) -> bool| {
                    classes.clone().permutations(groups.len()).any(|way| {
                        (groups.iter().zip(way))
                            .all(|(group, class)| group.iter().all(|&set| fits(set, class)))
                    })
                };
                (
                    any_way(|set, class| !(set & class).is_empty()),
                    any_way(|set, class| (set - class).is_empty()),
                )
            }
            Self::Holds { digit, cells } => {
                let sets = sets(cells);
                (
                    sets.iter().any(|set| set.contains(*digit)),
                    sets.contains(&Digits::single(*digit)),
                )
            }
        };
        if truth { is_possible } else { !is_certain }
    }
}
