//! A geometry compiled for propagation. It does not depend on the givens, so it is built once.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::derived::{derive_sums, leftovers};
use super::equation::Equation;
use super::paths::Graph;
use super::sets::{Sets, pack};
use super::sight::Sight;
use super::store::Mask;
use super::sum::Sum;
use crate::puzzle::rules::{Primitive, Relation};
use crate::puzzle::{CellId, Digits, Geometry};

/// One list for each cell or literal, in one allocation.
pub(super) struct Lists<T> {
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T> Lists<T> {
    pub(super) fn new<L: IntoIterator<Item = T>>(lists: impl Iterator<Item = L>) -> Self {
        let (mut starts, mut items) = (vec![0], Vec::new());
        for list in lists {
            items.extend(list);
            starts.push(items.len() as u32);
        }
        Self { starts, items }
    }

    #[inline]
    pub(super) fn of(&self, cell: u32) -> &[T] {
        let cell = cell as usize;
        &self.items[self.starts[cell] as usize..self.starts[cell + 1] as usize]
    }
}

/// One direction of a relation, looked up five digits at a time.
pub(super) struct Partners(Vec<[Mask; 32]>);

impl Partners {
    fn new(relation: &Relation, side: usize, size: usize) -> Self {
        let chunk = |shift: usize| {
            std::array::from_fn(|index| {
                let digits = Digits((index as Mask) << shift) & Digits::up_to(size);
                relation.partners(side, digits).0
            })
        };
        Self((0..size).step_by(5).map(chunk).collect())
    }

    #[inline]
    pub(super) fn of(&self, mut digits: Mask) -> Mask {
        let mut partners = 0;
        for chunk in &self.0 {
            partners |= chunk[digits as usize % 32];
            digits >>= 5;
        }
        partners
    }
}

pub(super) enum Propagator {
    /// Hidden singles.
    House(Vec<u32>),
    Sum(Sum),
    Combination(Vec<u32>, Vec<Sets>),
    Automaton(Graph),
    /// A rare primitive, which narrows by itself.
    Plain(Vec<u32>, Primitive),
    /// The cells before the index hold the same digits as those from it on.
    SameDigits(Vec<u32>, usize),
    /// Locked candidates from the house whose hidden singles are that propagator.
    Pointing(usize),
}

pub(super) struct Plan {
    pub(super) size: usize,
    pub(super) all: Mask,
    pub(super) house_count: usize,
    /// The houses of each cell.
    pub(super) houses: Lists<u32>,
    pub(super) peers: Lists<u32>,
    pub(super) sight: Sight,
    /// Each cell's related cells, with an index into `partners`.
    pub(super) arcs: Lists<(u32, u32)>,
    pub(super) partners: Vec<Partners>,
    /// The houses in their order, the rules' parts, and then those that only save search.
    pub(super) propagators: Vec<Propagator>,
    /// How many propagators come from houses and parts: without automata, and with them.
    pub(super) quick: usize,
    pub(super) needed: usize,
    /// Each cell's propagators, as words of a bit set with their indices.
    pub(super) watchers: Lists<(u32, u64)>,
    /// The sums that follow from the rules' sums and the houses.
    pub(super) derived: Vec<Equation>,
    /// How much the rules say about each cell, as a first guide to branching.
    pub(super) interest: Vec<f32>,
}

fn ids(cells: &[CellId]) -> Vec<u32> {
    cells.iter().map(|&cell| cell as u32).collect()
}

impl Plan {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let (size, count) = (geometry.size(), geometry.cells().len());
        let peers = (geometry.cells()).map(|cell| geometry.peers(cell).iter().map(|id| id as u32));
        let houses = |cell| geometry.houses_of(cell).iter().map(|&(id, _)| id as u32);
        let (arcs, partners) = arcs(geometry);
        let mut plan = Self {
            size,
            all: geometry.all_digits().0,
            house_count: geometry.houses().len(),
            houses: Lists::new(geometry.cells().map(houses)),
            peers: Lists::new(peers),
            sight: Sight::new(geometry),
            arcs,
            partners,
            propagators: Vec::new(),
            quick: 0,
            needed: 0,
            watchers: Lists::new(std::iter::empty::<[_; 0]>()),
            derived: Vec::new(),
            interest: Vec::new(),
        };
        plan.add_propagators(geometry);
        plan.watchers = plan.find_watchers(count);
        plan.interest = plan.weigh_cells(count);
        plan
    }

    fn add_propagators(&mut self, geometry: &Geometry) {
        let houses = geometry.houses().iter();
        let mut all = (houses.map(|house| Propagator::House(ids(&house.cells)))).collect_vec();
        let compile = |equation: &Equation| Propagator::Sum(Sum::new(geometry, equation));
        let mut sums = Vec::new();
        for part in geometry.parts() {
            all.push(match &part.primitive {
                Primitive::Distinct { cells } if cells.len() == self.size => {
                    Propagator::House(ids(cells))
                }
                Primitive::Sum { terms, total } => {
                    sums.push(Equation::new(terms.clone(), *total));
                    compile(&sums[sums.len() - 1])
                }
                Primitive::Combination { cells, sets } => {
                    let sets = sets.iter().map(|set| set.0).collect_vec();
                    Propagator::Combination(ids(cells), pack(&sets))
                }
                Primitive::Automaton { cells, automaton } => {
                    Propagator::Automaton(Graph::new(ids(cells), automaton))
                }
                rare @ (Primitive::Either { .. }
                | Primitive::Connected(_)
                | Primitive::DistinctPairs { .. }) => {
                    Propagator::Plain(ids(&rare.cells()), rare.clone())
                }
                // The domains, the peers and the arcs hold these.
                Primitive::Restrict { .. }
                | Primitive::Distinct { .. }
                | Primitive::Pair { .. } => {
                    continue;
                }
            });
        }
        let is_slow = |propagator: &Propagator| {
            matches!(propagator, Propagator::Automaton(_) | Propagator::Plain(..))
        };
        all.sort_by_key(is_slow);
        self.quick = all.partition_point(|propagator| !is_slow(propagator));
        self.needed = all.len();
        all.extend(
            leftovers(geometry)
                .into_iter()
                .map(|[innies, outies]| match outies[..] {
                    [] => Propagator::House(ids(&innies)),
                    _ => {
                        Propagator::SameDigits(ids(&[&innies[..], &outies].concat()), innies.len())
                    }
                }),
        );
        self.derived = derive_sums(geometry, &sums);
        all.extend(self.derived.iter().map(compile));
        all.extend((0..self.house_count).map(Propagator::Pointing));
        self.propagators = all;
    }

    fn find_watchers(&self, cell_count: usize) -> Lists<(u32, u64)> {
        let mut lists = vec![SmallVec::<[(u32, u64); 4]>::new(); cell_count];
        for index in 0..self.propagators.len() {
            let (word, bit) = (index as u32 / 64, 1 << (index % 64));
            for &cell in self.cells_of(index) {
                match lists[cell as usize].last_mut() {
                    Some((last, bits)) if *last == word => *bits |= bit,
                    _ => lists[cell as usize].push((word, bit)),
                }
            }
        }
        Lists::new(lists.into_iter())
    }

    fn weigh_cells(&self, cell_count: usize) -> Vec<f32> {
        let links = |cell| self.peers.of(cell).len() + 2 * self.arcs.of(cell).len();
        let mut weights = (0..cell_count as u32).map(links).collect_vec();
        for cells in (self.house_count..self.needed).map(|index| self.cells_of(index)) {
            for &cell in cells {
                weights[cell as usize] += 2 * self.size - cells.len().min(self.size);
            }
        }
        weights.into_iter().map(|weight| weight as f32).collect()
    }

    #[inline]
    pub(super) fn cells_of(&self, propagator: usize) -> &[u32] {
        match &self.propagators[propagator] {
            Propagator::House(cells)
            | Propagator::Combination(cells, _)
            | Propagator::Plain(cells, _)
            | Propagator::SameDigits(cells, _) => cells,
            Propagator::Sum(sum) => &sum.cells,
            Propagator::Automaton(graph) => &graph.cells,
            &Propagator::Pointing(house) => self.cells_of(house),
        }
    }
}

/// Both directions of each related pair, and the tables that they share.
fn arcs(geometry: &Geometry) -> (Lists<(u32, u32)>, Vec<Partners>) {
    let mut arcs = vec![SmallVec::<[_; 4]>::new(); geometry.cells().len()];
    let mut relations: Vec<&Arc<Relation>> = Vec::new();
    for part in geometry.parts() {
        if let Primitive::Pair { cells, relation } = &part.primitive {
            let known = relations.iter().position(|&other| other == relation);
            let index = known.unwrap_or_else(|| {
                relations.push(relation);
                relations.len() - 1
            });
            for side in 0..2 {
                arcs[cells[side]].push((cells[1 - side] as u32, (2 * index + side) as u32));
            }
        }
    }
    let sides = |relation| [0, 1].map(|side| Partners::new(relation, side, geometry.size()));
    let tables = relations.iter().flat_map(|relation| sides(relation));
    (Lists::new(arcs.into_iter()), tables.collect())
}
