//! All the clues of a puzzle.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::demand::{Clue, Demand, Origin};
use super::ways::Tie;
use crate::puzzle::rules::{Part, Primitive, Term};
use crate::puzzle::{CellId, CellSet, Digits, Geometry};

pub(crate) struct Clues {
    /// One for each part that says more than who sees whom, and some for two sums at once.
    pub(crate) parts: Vec<Arc<Clue>>,
    /// Two marks that meet in a cell, and whose far ends see each other.
    pub(crate) bends: Vec<Arc<Clue>>,
    /// Three or more marks that join cells of one house.
    pub(crate) runs: Vec<Arc<Clue>>,
}

impl Clues {
    pub(crate) fn new(geometry: &Geometry) -> Self {
        let parts = geometry.parts();
        let summed: FxHashSet<_> = (parts.iter())
            .filter(|part| matches!(part.primitive, Primitive::Sum { .. }))
            .map(|part| (part.rule, part.primitive.cells()))
            .collect();
        let says_more = |part: &Part| match &part.primitive {
            Primitive::Distinct { cells } => {
                let is_in_a_house = geometry.houses_of(cells[0]).iter().any(|&(house, _)| {
                    cells
                        .iter()
                        .all(|&cell| geometry.house(house).set.contains(cell))
                });
                cells.len() > 2 && !is_in_a_house && !summed.contains(&(part.rule, cells.clone()))
            }
            _ => true,
        };
        let marks = parts
            .iter()
            .enumerate()
            .filter_map(|(index, part)| match part.primitive {
                Primitive::Pair { cells, .. } if !geometry.rules()[part.rule].cells.is_empty() => {
                    Some((index, cells))
                }
                _ => None,
            });
        let marks = marks.collect_vec();
        Self {
            parts: (parts.iter().positions(says_more))
                .map(|index| of_part(geometry, index))
                .chain(balances(geometry))
                .collect(),
            bends: bends(geometry, &marks),
            runs: runs(geometry, &marks),
        }
    }
}

fn of_part(geometry: &Geometry, index: usize) -> Arc<Clue> {
    let (primitive, origin) = (
        &geometry.parts()[index].primitive,
        Origin::Parts(vec![index]),
    );
    let cells = primitive.cells().into_iter().unique().collect_vec();
    let demand = match primitive {
        Primitive::Sum { terms, total } => return Clue::sum(geometry, terms, *total, origin),
        Primitive::Pair { cells, .. } => return of_marks(geometry, cells.to_vec(), vec![index]),
        Primitive::Restrict { digits, .. } => Demand::Only(*digits),
        Primitive::Distinct { .. } => Demand::Differ,
        Primitive::Combination { sets, .. } => Demand::Sets {
            sets: sets.clone(),
            total: None,
        },
        _ => Demand::Part(index, cells.clone()),
    };
    Clue::new(geometry, cells, demand, origin)
}

/// The most cells in the sum that two others come to, and the most such sums.
const MOST_CELLS_IN_A_BALANCE: usize = 8;
const MOST_BALANCES: usize = 60;

/// Two sums with one right side, as pieces of a line or shafts of a bulb have. Their left sides are
/// equal; and if all those cells see each other, together they make twice the right side.
fn balances(geometry: &Geometry) -> Vec<Arc<Clue>> {
    let sums = geometry
        .parts()
        .iter()
        .enumerate()
        .filter_map(|(index, part)| match &part.primitive {
            Primitive::Sum { terms, total } => {
                let (left, right): (Vec<Term>, Vec<Term>) =
                    terms.iter().partition(|term| term.weight > 0);
                (!right.is_empty()).then_some((index, left, right, *total))
            }
            _ => None,
        });
    let (sums, mut balances) = (sums.take(MOST_BALANCES).collect_vec(), Vec::new());
    let times = |terms: &[Term], factor: i32| {
        let scaled = terms.iter().map(|&Term { cell, weight }| Term {
            cell,
            weight: factor * weight,
        });
        scaled.collect_vec()
    };
    for [a, b] in sums.iter().array_combinations().filter(|[a, b]| a.2 == b.2) {
        let cells = a.1.iter().chain(&b.1).map(|term| term.cell);
        if !cells.clone().all_unique() || cells.count() + a.2.len() > MOST_CELLS_IN_A_BALANCE + 1 {
            continue;
        }
        let mut pairs =
            a.1.iter()
                .cartesian_product(&b.1)
                .map(|(a, b)| geometry.sees(a.cell, b.cell));
        let origin = || Origin::Parts(vec![a.0, b.0]);
        if a.2.len() > 1 {
            let terms = [times(&a.1, 1), times(&b.1, -1)].concat();
            balances.push(Clue::sum(geometry, &terms, a.3 - b.3, origin()));
        }
        if pairs.all(|sees| sees) {
            let terms = [times(&a.1, 1), times(&b.1, 1), times(&a.2, 2)].concat();
            balances.push(Clue::sum(geometry, &terms, a.3 + b.3, origin()));
        }
    }
    balances.truncate(MOST_BALANCES);
    balances
}

fn of_marks(geometry: &Geometry, cells: Vec<CellId>, marks: Vec<usize>) -> Arc<Clue> {
    let at = |cell: CellId| cells.iter().position(|&own| own == cell).unwrap_or(0);
    let tie = |&mark: &usize| match &geometry.parts()[mark].primitive {
        Primitive::Pair { cells, relation } => Some(Tie {
            ends: cells.map(at),
            relation: relation.clone(),
            is_equality: (geometry.all_digits().iter().map(Digits::single))
                .all(|own| relation.partners(0, own) == own),
        }),
        _ => None,
    };
    let ties = Demand::Ties(marks.iter().filter_map(tie).collect());
    Clue::new(geometry, cells, ties, Origin::Parts(marks))
}

/// A cell with more marks than this is the hub of a rule on all pairs, which has no bends to speak of.
const MOST_MARKS_AT_A_BEND: usize = 4;

fn bends(geometry: &Geometry, marks: &[(usize, [CellId; 2])]) -> Vec<Arc<Clue>> {
    let mut around = vec![Vec::new(); geometry.cells().len()];
    for &(mark, [a, b]) in marks {
        around[a].push((mark, b));
        around[b].push((mark, a));
    }
    let mut bends = Vec::new();
    for (middle, marks) in around.iter().enumerate() {
        let pairs = marks.iter().filter(|_| marks.len() <= MOST_MARKS_AT_A_BEND);
        for [&(first, a), &(second, b)] in pairs.array_combinations() {
            if geometry.sees(a, b) {
                bends.push(of_marks(geometry, vec![a, middle, b], vec![first, second]));
            } else if a == b && middle < a {
                bends.push(of_marks(geometry, vec![middle, a], vec![first, second]));
            }
        }
    }
    bends
}

fn runs(geometry: &Geometry, marks: &[(usize, [CellId; 2])]) -> Vec<Arc<Clue>> {
    let mut all = Vec::new();
    for house in geometry.houses().iter().filter(|_| !marks.is_empty()) {
        let mut runs: Vec<(Vec<usize>, CellSet)> = Vec::new();
        let is_inside =
            |mark: &&(usize, [CellId; 2])| mark.1.iter().all(|&cell| house.set.contains(cell));
        for &(mark, cells) in marks.iter().filter(is_inside) {
            let cells: CellSet = cells.into_iter().collect();
            let joined = runs.extract_if(.., |run| run.1.intersects(&cells));
            let run = joined.fold((vec![mark], cells.clone()), |run, other| {
                ([other.0, run.0].concat(), run.1 | &other.1)
            });
            runs.push(run);
        }
        all.extend(runs.into_iter().filter(|run| run.0.len() > 2));
    }
    let runs = all.into_iter().unique_by(|run| run.0.clone());
    runs.map(|(marks, cells)| of_marks(geometry, cells.iter().collect(), marks))
        .collect()
}
