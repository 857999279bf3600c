//! Killer cages: connected, of two to five cells, and cut again wherever a solver gets stuck.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::limits::Limits;
use super::logic::{Cage, Frame, Logic, State, Tier};
use crate::base::{Rng, Stopped};
use crate::puzzle::{CellId, Digits};

/// The sizes that a cage aims at, each as likely as the next.
const EASY_SIZES: [usize; 8] = [2, 2, 2, 3, 3, 3, 3, 4];
const MEDIUM_SIZES: [usize; 8] = [2, 2, 2, 2, 3, 3, 3, 4];

/// The passes in which cages are cut afresh. After them, a cell that stays open gets its own cage.
const PASSES: usize = 40;
/// The cuts that are tried at one sticking point.
const CUTS: usize = 40;

type Cells = SmallVec<[CellId; 6]>;

pub(super) struct Cutter<'a> {
    pub(super) frame: &'a Frame,
    pub(super) solution: &'a [u8],
    pub(super) tier: Tier,
}

impl Cutter<'_> {
    /// On larger grids the technique table cannot list the ways to fill more cells.
    fn largest(&self) -> usize {
        match self.frame.geometry.size() {
            ..=5 | 17.. => 3,
            6 | 7 => 4,
            _ => 5,
        }
    }

    fn cage(&self, cells: Cells) -> Cage {
        let total = cells
            .iter()
            .map(|&cell| u32::from(self.solution[cell]))
            .sum();
        Cage { cells, total }
    }

    fn digits(&self, cells: &[CellId]) -> Digits {
        cells.iter().map(|&cell| self.solution[cell]).collect()
    }

    /// How far a cage's sum is from the least or the most: the nearer, the fewer its combinations.
    fn vagueness(&self, cage: &Cage) -> u32 {
        let (count, size) = (cage.cells.len() as u32, self.frame.geometry.size() as u32);
        let least = count * (count + 1) / 2;
        (cage.total - least).min(count * (size + 1) - least - cage.total)
    }

    /// A random cage of free cells around `first`.
    fn grow(&self, first: CellId, size: usize, is_free: &[bool], rng: &mut Rng) -> Cage {
        let mut cells: Cells = smallvec![first];
        while cells.len() < size {
            let digits = self.digits(&cells);
            let around: SmallVec<[CellId; 16]> = (cells.iter())
                .flat_map(|&cell| self.frame.neighbours[cell].iter().copied())
                .filter(|&other| is_free[other] && !digits.contains(self.solution[other]))
                .collect();
            if around.is_empty() {
                break;
            }
            cells.push(around[rng.below(around.len())]);
        }
        self.cage(cells)
    }

    /// Cuts cells into cages, starting from each in turn that is still free.
    fn cut(&self, cells: &[CellId], rng: &mut Rng) -> Vec<Cage> {
        let mut is_free = vec![false; self.solution.len()];
        cells.iter().for_each(|&cell| is_free[cell] = true);
        let (sizes, choices) = match self.tier {
            Tier::Easy => (EASY_SIZES, 4),
            Tier::Medium => (MEDIUM_SIZES, 2),
        };
        let mut cages: Vec<Cage> = Vec::new();
        for &first in cells {
            if is_free[first] {
                let size = sizes[rng.below(sizes.len())].min(self.largest());
                let grown = (0..choices).map(|_| self.grow(first, size, &is_free, rng));
                cages.extend(grown.min_by_key(|cage| self.vagueness(cage)));
                (cages[cages.len() - 1].cells.iter()).for_each(|&cell| is_free[cell] = false);
            }
        }
        self.join_lone_cells(&mut cages);
        cages
    }

    fn join_lone_cells(&self, cages: &mut Vec<Cage>) {
        for lone in (0..cages.len()).rev() {
            let [cell] = cages[lone].cells[..] else {
                continue;
            };
            let is_beside = |cage: &Cage| {
                (self.frame.neighbours[cell].iter()).any(|other| cage.cells.contains(other))
            };
            let joined = (cages.iter().enumerate())
                .filter(|(_, cage)| is_beside(cage))
                .filter_map(|(index, cage)| Some((index, self.join(cage, &cages[lone])?)))
                .min_by_key(|(_, cage)| (cage.cells.len(), self.vagueness(cage)));
            if let Some((index, cage)) = joined {
                cages[index] = cage;
                cages.swap_remove(lone);
            }
        }
    }

    /// Two cages that touch as one, unless that repeats a digit or is too large.
    pub(super) fn join(&self, a: &Cage, b: &Cage) -> Option<Cage> {
        let cells: Cells = a.cells.iter().chain(&b.cells).copied().collect();
        (cells.len() <= self.largest() && self.digits(&cells).len() == cells.len())
            .then(|| self.cage(cells))
    }

    /// Covers the grid with cages, with which the tier finishes it from these givens. Returns the
    /// highest tier that this takes.
    ///
    /// A pass goes on from each sticking point with what it has, though that may rest on cages
    /// that are gone. So only a pass that changes nothing proves the puzzle.
    pub(super) fn cover(
        &self,
        logic: &mut Logic,
        givens: &[u8],
        rng: &mut Rng,
        limits: &Limits,
    ) -> Result<Tier, Stopped> {
        logic.replace_cages(&[], self.cut(&(0..givens.len()).collect_vec(), rng));
        let mut pass = 0;
        loop {
            let mut state = logic.start(givens);
            if let Some(tier) = logic.run(&mut state, self.tier, &[]) {
                return Ok(tier);
            }
            pass += 1;
            while !state.has_filled(&[]) {
                limits.check()?;
                let open = state.open_cells();
                let cuts = if pass <= PASSES { CUTS } else { 0 };
                let recut = (0..cuts)
                    .find_map(|_| self.recut(logic, &state, open[rng.below(open.len())], rng));
                let (old, new) = recut
                    .unwrap_or_else(|| self.set_apart(logic, open[rng.below(open.len())], rng));
                logic.replace_cages(&old, new);
                logic.wake(&mut state, open[0]);
                logic.run(&mut state, self.tier, &[]);
            }
        }
    }

    /// Other cages for the cell's own and one or two beside it, if they remove a candidate.
    fn recut(
        &self,
        logic: &Logic,
        state: &State,
        cell: CellId,
        rng: &mut Rng,
    ) -> Option<(Vec<usize>, Vec<Cage>)> {
        let mut old = vec![logic.cage_of(cell)];
        let mut cells = logic.cages()[old[0]].cells.to_vec();
        for _ in 0..1 + rng.below(3) {
            let around = &self.frame.neighbours[cells[rng.below(cells.len())]];
            let next = logic.cage_of(around[rng.below(around.len())]);
            if !old.contains(&next) {
                old.push(next);
                cells.extend(logic.cages()[next].cells.iter().copied());
            }
        }
        rng.shuffle(&mut cells);
        let new = self.cut(&cells, rng);
        let is_good = new.len() >= old.len()
            && new.iter().all(|cage| cage.cells.len() > 1)
            && new.iter().any(|cage| Logic::would_bite(state, cage));
        is_good.then_some((old, new))
    }

    fn set_apart(&self, logic: &Logic, cell: CellId, rng: &mut Rng) -> (Vec<usize>, Vec<Cage>) {
        let old = logic.cage_of(cell);
        let others = logic.cages()[old]
            .cells
            .iter()
            .copied()
            .filter(|&other| other != cell);
        let mut new = self.cut(&others.collect_vec(), rng);
        new.push(self.cage(smallvec![cell]));
        (vec![old], new)
    }
}
