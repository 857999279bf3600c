//! Sums that follow from the stated ones: the rule of 45, and neighbouring sums taken together.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use crate::puzzle::rules::Term;
use crate::puzzle::{Cell, CellId, CellSet, Geometry, HouseId, HouseKind};

/// The digits, each times its weight, add up to the total.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Equation {
    pub(super) terms: Vec<Term>,
    pub(super) total: i32,
}

/// A derived sum is kept if it has this few cells, or twice as many and little slack.
const SHORT: usize = 7;
/// Little slack.
const TIGHT: i32 = 7;
/// The slack that two sums must lose by being joined.
const LEAST_GAIN: i32 = 4;
/// How many sums are tried for joining.
const MAX_MERGED: usize = 24;

type Group = (i32, SmallVec<[CellId; 9]>);

impl Equation {
    /// In a normal form, so that equal equations compare equal.
    pub(super) fn new(mut terms: Vec<Term>, mut total: i32) -> Self {
        terms.sort_unstable();
        if terms.first().is_some_and(|term| term.weight < 0) {
            terms.iter_mut().for_each(|term| term.weight = -term.weight);
            total = -total;
        }
        Self { terms, total }
    }

    /// Splits the cells into large groups of peers, each with one weight.
    pub(super) fn groups(&self, geometry: &Geometry) -> Vec<Group> {
        let mut best = self.groups_from(geometry, None);
        if best.len() > 1 && self.terms.len() > 3 {
            let merit = |groups: &Vec<Group>| {
                groups
                    .iter()
                    .map(|group| group.1.len().pow(2))
                    .sum::<usize>()
            };
            for kind in [HouseKind::Box, HouseKind::Row, HouseKind::Column] {
                best = std::cmp::max_by_key(self.groups_from(geometry, Some(kind)), best, merit);
            }
        }
        best
    }

    /// Takes the fullest house, of one kind or of any, again and again, with the cells that see all of it.
    fn groups_from(&self, geometry: &Geometry, kind: Option<HouseKind>) -> Vec<Group> {
        let (mut left, mut groups) = (self.terms.clone(), Vec::new());
        let mut places: SmallVec<[(HouseId, i32); 64]> = SmallVec::new();
        while let Some(first) = left.first() {
            places.clear();
            for term in &left {
                let houses = geometry
                    .houses_of(term.cell)
                    .iter()
                    .map(|&(house, _)| house);
                let fitting = houses
                    .filter(|&house| kind.is_none_or(|kind| geometry.house(house).kind == kind));
                places.extend(fitting.map(|house| (house, term.weight)));
            }
            places.sort_unstable();
            let fullest = places
                .chunk_by(|a, b| a == b)
                .max_by_key(|run| run.len())
                .map(|run| run[0]);
            let (weight, mut members): Group = match fullest {
                Some((house, weight)) => {
                    let inside = left.iter().filter(|term| {
                        term.weight == weight && geometry.house(house).set.contains(term.cell)
                    });
                    (weight, inside.map(|term| term.cell).collect())
                }
                None => (first.weight, SmallVec::from_slice(&[first.cell])),
            };
            for term in left.iter().filter(|term| term.weight == weight) {
                // More peers than digits cannot be filled; in two groups they cannot either.
                if members.len() < geometry.size()
                    && members.iter().all(|&cell| geometry.sees(cell, term.cell))
                {
                    members.push(term.cell);
                }
            }
            left.retain(|term| !members.contains(&term.cell));
            groups.push((weight, members));
        }
        groups
    }

    /// How far the total is from the nearer end of what the cells can make. Less says more.
    fn slack(&self, geometry: &Geometry) -> i32 {
        let (mut least, mut greatest) = (0, 0);
        for (weight, cells) in self.groups(geometry) {
            let count = cells.len() as i32;
            let low = count * (count + 1) / 2;
            let ends = [low, count * (geometry.size() as i32 + 1) - low].map(|sum| sum * weight);
            least += ends[0].min(ends[1]);
            greatest += ends[0].max(ends[1]);
        }
        (self.total - least).min(greatest - self.total)
    }
}

/// An equation being built, with a weight for every cell.
struct Ledger<'a> {
    sums: &'a [Equation],
    /// The sums that each cell is in.
    sums_of: Vec<SmallVec<[u32; 2]>>,
    weights: Vec<i32>,
    cells: Vec<CellId>,
    total: i32,
    near: Vec<u32>,
}

impl Ledger<'_> {
    /// What is left of some houses' total once the sums that lie in them are taken away: their
    /// innies. With `outies`, sums that lie mostly in them are taken away too.
    fn remainder(
        &mut self,
        geometry: &Geometry,
        houses: &[HouseId],
        outies: bool,
    ) -> Option<Equation> {
        let size = geometry.size() as i32;
        self.total = houses.len() as i32 * size * (size + 1) / 2;
        for &cell in houses
            .iter()
            .flat_map(|&house| &geometry.house(house).cells)
        {
            self.weights[cell] += 1;
            self.cells.push(cell);
            self.near.extend_from_slice(&self.sums_of[cell]);
        }
        self.near.sort_unstable();
        self.near.dedup();
        let mut is_new = false;
        for sum in self.near.drain(..).map(|index| &self.sums[index as usize]) {
            for sign in [1, -1] {
                let gain = |term: &Term| {
                    let weight = self.weights[term.cell];
                    weight.abs() - (weight - sign * term.weight).abs()
                };
                let least_gain = if outies { 1 } else { sum.terms.len() as i32 };
                if sum.terms.iter().map(gain).sum::<i32>() >= least_gain {
                    for term in &sum.terms {
                        self.weights[term.cell] -= sign * term.weight;
                        self.cells.push(term.cell);
                    }
                    self.total -= sign * sum.total;
                    is_new = true;
                    break;
                }
            }
        }
        let take = |cell| {
            let weight = std::mem::take(&mut self.weights[cell]);
            (weight != 0).then_some(Term { cell, weight })
        };
        let terms = self.cells.drain(..).filter_map(take).collect();
        is_new.then(|| Equation::new(terms, self.total))
    }
}

/// Single houses, runs of neighbouring rows or columns of one grid, and pairs of touching boxes.
fn stacks(geometry: &Geometry) -> Vec<SmallVec<[HouseId; 9]>> {
    let size = geometry.size();
    let mut stacks = (0..geometry.houses().len())
        .map(|house| SmallVec::from_slice(&[house]))
        .collect_vec();
    for kind in [HouseKind::Row, HouseKind::Column] {
        for first in geometry.houses_of_kind(kind).step_by(size) {
            for [start, end] in (first..first + size).array_combinations() {
                stacks.push((start..=end).collect());
            }
        }
    }
    for [a, b] in geometry.houses_of_kind(HouseKind::Box).array_combinations() {
        let (one, other) = (geometry.house(a), &geometry.house(b).set);
        let touches = |&cell: &CellId| {
            let Cell { row, column } = geometry.cell(cell);
            let next = [(row + 1, column), (row, column + 1)];
            (next
                .iter()
                .filter_map(|&(row, column)| geometry.id(Cell::new(row, column))))
            .any(|cell| other.contains(cell))
        };
        if one.cells.iter().any(touches) {
            stacks.push(SmallVec::from_slice(&[a, b]));
        }
    }
    stacks
}

pub(super) fn derive_sums(geometry: &Geometry, sums: &[Equation]) -> Vec<Equation> {
    if sums.is_empty() {
        return Vec::new();
    }
    let mut sums_of = vec![SmallVec::new(); geometry.cells().len()];
    for (sum, index) in sums.iter().zip(0..) {
        (sum.terms.iter()).for_each(|term| sums_of[term.cell].push(index));
    }
    let mut ledger = Ledger {
        sums,
        weights: vec![0; sums_of.len()],
        sums_of,
        cells: Vec::new(),
        total: 0,
        near: Vec::new(),
    };
    let mut derived = Vec::new();
    for stack in stacks(geometry) {
        for outies in [false, true] {
            let Some(equation) = ledger.remainder(geometry, &stack, outies) else {
                continue;
            };
            let length = equation.terms.len();
            let is_useful = stack.len() == 1 && !outies
                || length <= SHORT
                || length <= 2 * SHORT && equation.slack(geometry) <= TIGHT;
            if is_useful && (length > 0 || equation.total != 0) {
                derived.push(equation);
            }
        }
    }
    derived.extend(merged(geometry, sums));
    let mut seen: FxHashSet<Equation> = sums.iter().cloned().collect();
    derived.retain(|equation| seen.insert(equation.clone()));
    derived.sort_by_key(|equation| equation.terms.len());
    derived
}

/// Sums whose digits may repeat can say more together, when cells of one must differ from cells
/// of the other.
fn merged(geometry: &Geometry, sums: &[Equation]) -> Vec<Equation> {
    let is_loose = |sum: &&Equation| {
        sum.terms.iter().all(|term| term.weight == 1) && sum.groups(geometry).len() > 1
    };
    let cells = |sum: &Equation| sum.terms.iter().map(|term| term.cell).collect::<CellSet>();
    let mut pool = (sums.iter().filter(is_loose).take(MAX_MERGED))
        .map(|sum| (sum.clone(), cells(sum), sum.slack(geometry)))
        .collect_vec();
    let mut merged = Vec::new();
    loop {
        let joins = (0..pool.len()).array_combinations().filter_map(|[a, b]| {
            let (one, other) = (&pool[a], &pool[b]);
            if one.1.intersects(&other.1) {
                return None;
            }
            let terms = [&one.0.terms[..], &other.0.terms].concat();
            let both = Equation::new(terms, one.0.total + other.0.total);
            let slack = both.slack(geometry);
            let gain = one.2 + other.2 - slack;
            let pays = gain >= LEAST_GAIN && slack <= one.2.max(other.2) + TIGHT;
            pays.then_some((slack - gain, a, b, both, slack))
        });
        let Some((_, a, b, both, slack)) = joins.min_by_key(|join| join.0) else {
            return merged;
        };
        pool.swap_remove(b);
        pool[a] = (both.clone(), cells(&both), slack);
        merged.push(both);
    }
}
