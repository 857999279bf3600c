//! A few open cells of a sum, and the least that they can add to it.

use itertools::{Itertools, iproduct};
use smallvec::SmallVec;

use crate::puzzle::rules::{Primitive, Term};
use crate::puzzle::{CellId, Digits, Geometry};

pub(super) type Filling = SmallVec<[u8; 8]>;

/// Without a part, the cells all differ and have one weight.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Share {
    pub(super) terms: Vec<Term>,
    /// The index of the pair or the combination that binds them.
    pub(super) part: Option<usize>,
}

impl Share {
    pub(super) fn of(
        cells: impl IntoIterator<Item = CellId>,
        weight: i32,
        part: Option<usize>,
    ) -> Self {
        let terms = cells
            .into_iter()
            .map(|cell| Term { cell, weight })
            .collect();
        Self { terms, part }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = CellId> + Clone + '_ {
        self.terms.iter().map(|term| term.cell)
    }

    pub(super) fn times(mut self, factor: i32) -> Self {
        self.terms.iter_mut().for_each(|term| term.weight *= factor);
        self
    }

    /// 1 if it lies on the left of an equation, -1 on the right, and 0 if on both.
    pub(super) fn side(&self) -> i32 {
        (self
            .terms
            .iter()
            .map(|term| term.weight.signum())
            .all_equal_value())
        .unwrap_or(0)
    }

    pub(super) fn total(&self, digits: &[u8]) -> i32 {
        (self
            .terms
            .iter()
            .zip(digits)
            .map(|(term, &digit)| term.weight * i32::from(digit)))
        .sum()
    }

    pub(super) fn least(
        &self,
        geometry: &Geometry,
        domain: &dyn Fn(CellId) -> Digits,
    ) -> Option<i32> {
        Some(self.total(&self.least_filling(geometry, domain)?))
    }

    /// The digits that make its least total, if it can be filled.
    pub(super) fn least_filling(
        &self,
        geometry: &Geometry,
        domain: &dyn Fn(CellId) -> Digits,
    ) -> Option<Filling> {
        let sets: SmallVec<[Digits; 8]> = self.cells().map(domain).collect();
        let is_rising = self.terms[0].weight > 0;
        match self.part.map(|part| &geometry.parts()[part].primitive) {
            Some(Primitive::Pair { cells, relation }) => {
                let differ = geometry.sees(cells[0], cells[1]);
                let fits = |&(a, b): &(u8, u8)| {
                    relation.partners(0, Digits::single(a)).contains(b) && !(differ && a == b)
                };
                let pairs = iproduct!(sets[0].iter(), sets[1].iter()).filter(fits);
                (pairs.map(|(a, b)| Filling::from_slice(&[a, b])))
                    .min_by_key(|pair| self.total(pair))
            }
            Some(Primitive::Combination {
                cells,
                sets: choices,
            }) => {
                let others = cells.iter().filter(|&&cell| !self.cells().contains(&cell));
                let filled = others.fold(Digits::NONE, |filled, &cell| filled | domain(cell));
                let fillings = choices
                    .iter()
                    .filter(|&&choice| (filled - choice).is_empty())
                    .filter_map(|&choice| {
                        different(
                            &sets
                                .iter()
                                .map(|&set| set & (choice - filled))
                                .collect_vec(),
                            is_rising,
                        )
                    });
                fillings.min_by_key(|filling| self.total(filling))
            }
            _ => different(&sets, is_rising),
        }
    }
}

/// Different digits, one from each set, with the least total or else the greatest. Taking each digit
/// in turn if room can be made for it is best, as the sets that can be placed form a matroid.
fn different(sets: &[Digits], is_least: bool) -> Option<Filling> {
    let mut digits: SmallVec<[u8; 16]> = sets
        .iter()
        .fold(Digits::NONE, |all, &set| all | set)
        .iter()
        .collect();
    if !is_least {
        digits.reverse();
    }
    let mut filling = Filling::from_elem(0, sets.len());
    let placed = digits
        .into_iter()
        .filter(|&digit| make_room(sets, &mut filling, digit, &mut 0));
    (placed.take(sets.len()).count() == sets.len()).then_some(filling)
}

fn make_room(sets: &[Digits], filling: &mut [u8], digit: u8, visited: &mut u32) -> bool {
    for index in sets.iter().positions(|set| set.contains(digit)) {
        if *visited >> index & 1 == 0 {
            *visited |= 1 << index;
            if filling[index] == 0 || make_room(sets, filling, filling[index], visited) {
                filling[index] = digit;
                return true;
            }
        }
    }
    false
}
