//! The easy and the medium techniques without their reasons, fast enough to ask after every clue.
//!
//! Invariant: each tier here removes nothing that the same tier of the technique table leaves. Where
//! [`Logic::is_exact`], the easy tier also removes all that the table's does. So a puzzle that is
//! finished here has one solution, and the tier that finishes it is its grade.

mod frame;
mod houses;
mod sums;

use std::sync::Arc;

use smallvec::SmallVec;

pub(super) use frame::Frame;

use crate::puzzle::rules::{Primitive, Relation};
use crate::puzzle::{CellId, Digits, Geometry, bits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Easy,
    Medium,
}

#[derive(Clone, Debug)]
pub(super) struct Cage {
    pub(super) cells: SmallVec<[CellId; 6]>,
    pub(super) total: u32,
}

/// For each digit of a cell, those that a related cell may hold.
type Partners = [u32; 25];

/// The rules of one draft.
#[derive(Clone)]
pub(super) struct Logic {
    pub(super) frame: Arc<Frame>,
    allowed: Vec<u32>,
    /// Each cell's related cells, with an index into `partners`. It is empty if none has any.
    arcs: Vec<SmallVec<[(u16, u16); 4]>>,
    partners: Vec<Partners>,
    /// They cover every cell once, if there are any.
    cages: Vec<Cage>,
    cage_of: Vec<u16>,
    /// Whether no rule is of a kind that only the technique table can use.
    pub(super) knows_all: bool,
}

/// The candidates at some point, and what is still to be looked at.
#[derive(Clone)]
pub(super) struct State {
    pub(super) domains: Vec<u32>,
    open: usize,
    queue: Vec<u16>,
    /// By house, a bit for each of the looks that a change calls for.
    house_looks: Vec<u8>,
    cage_looks: Vec<bool>,
    next_block: usize,
    /// A cell that has no digit left, or one of a house that has no place for a digit.
    pub(super) broken_at: Option<CellId>,
}

#[inline]
pub(super) fn is_single(digits: u32) -> bool {
    digits & digits.wrapping_sub(1) == 0
}

impl State {
    /// Whether these cells are filled; with none named, whether all are.
    pub(super) fn has_filled(&self, goal: &[CellId]) -> bool {
        match goal {
            [] => self.open == 0,
            _ => goal.iter().all(|&cell| is_single(self.domains[cell])),
        }
    }

    pub(super) fn open_cells(&self) -> Vec<CellId> {
        let cells = 0..self.domains.len();
        cells
            .filter(|&cell| !is_single(self.domains[cell]))
            .collect()
    }

    /// How many candidates are still to be removed.
    pub(super) fn excess(&self) -> u32 {
        let extra = |digits: &u32| digits.count_ones().saturating_sub(1);
        self.domains.iter().map(extra).sum()
    }
}

impl Logic {
    /// The houses of `frame` with the rules of `geometry`, which has the same shape.
    pub(super) fn new(frame: Arc<Frame>, geometry: &Geometry) -> Self {
        let mut logic = Self {
            allowed: vec![geometry.all_digits().0; geometry.cells().len()],
            arcs: Vec::new(),
            partners: Vec::new(),
            cages: Vec::new(),
            cage_of: Vec::new(),
            knows_all: geometry.houses().len() == frame.geometry.houses().len(),
            frame,
        };
        for part in geometry.parts() {
            match &part.primitive {
                Primitive::Restrict { cell, digits } => logic.allowed[*cell] &= digits.0,
                Primitive::Pair { cells, relation } => logic.relate(*cells, relation),
                Primitive::Distinct { cells }
                    if cells.len() == 2 && logic.frame.geometry.sees(cells[0], cells[1]) => {}
                _ => logic.knows_all = false,
            }
        }
        logic
    }

    /// Whether the easy tier ends just where the technique table's does.
    pub(super) fn is_exact(&self) -> bool {
        // The table also lets a cage tell two related cells apart, which may share no house.
        let is_alone = self.frame.geometry.shape().grids().len() == 1;
        self.knows_all && (self.cages.is_empty() || self.arcs.is_empty() || is_alone)
    }

    pub(super) fn relate(&mut self, cells: [CellId; 2], relation: &Relation) {
        let geometry = &self.frame.geometry;
        self.arcs.resize(self.allowed.len(), SmallVec::new());
        let differ = geometry.sees(cells[0], cells[1]);
        for side in 0..2 {
            let mut table: Partners = [0; 25];
            for (partners, digit) in table.iter_mut().zip(geometry.all_digits().iter()) {
                let all = relation.partners(side, Digits::single(digit));
                *partners = if differ { all.without(digit) } else { all }.0;
            }
            let known = self.partners.iter().position(|known| *known == table);
            let index = known.unwrap_or_else(|| {
                self.partners.push(table);
                self.partners.len() - 1
            });
            self.arcs[cells[side]].push((cells[1 - side] as u16, index as u16));
        }
    }

    pub(super) fn cages(&self) -> &[Cage] {
        &self.cages
    }

    pub(super) fn cage_of(&self, cell: CellId) -> usize {
        self.cage_of[cell].into()
    }

    /// Puts new cages in the place of old ones, which cover the same cells.
    pub(super) fn replace_cages(&mut self, old: &[usize], new: impl IntoIterator<Item = Cage>) {
        let mut indices = 0..;
        self.cages
            .retain(|_| indices.next().is_some_and(|index| !old.contains(&index)));
        self.cages.extend(new);
        self.cage_of.resize(self.allowed.len(), 0);
        for (cage, index) in self.cages.iter().zip(0..) {
            cage.cells
                .iter()
                .for_each(|&cell| self.cage_of[cell] = index);
        }
    }

    /// The state before any step. The givens do not clash.
    pub(super) fn start(&self, givens: &[u8]) -> State {
        let frame = &*self.frame;
        let mut held = vec![0; frame.crossings.len()];
        for (&digit, houses) in givens.iter().zip(&frame.houses_of) {
            let digit = (1_u32 << digit) >> 1;
            houses
                .iter()
                .for_each(|&house| held[usize::from(house)] |= digit);
        }
        let mut state = State {
            domains: self.allowed.clone(),
            open: 0,
            queue: Vec::with_capacity(givens.len()),
            house_looks: vec![u8::MAX; held.len()],
            cage_looks: vec![true; self.cages.len()],
            next_block: 0,
            broken_at: None,
        };
        let queues_all = frame.has_loose_peers || !self.arcs.is_empty();
        for (cell, digits) in state.domains.iter_mut().enumerate() {
            *digits &= match givens[cell] {
                0 => !(frame.houses_of[cell].iter())
                    .fold(0, |all, &house| all | held[usize::from(house)]),
                digit => Digits::single(digit).0,
            };
            state.open += usize::from(!is_single(*digits));
            if *digits == 0 {
                state.broken_at = Some(cell);
            } else if queues_all || givens[cell] == 0 && is_single(*digits) {
                state.queue.push(cell as u16);
            }
        }
        state
    }

    /// Has a state look again at a cell, whose rules have changed.
    pub(super) fn wake(&self, state: &mut State, cell: CellId) {
        state.cage_looks.clear();
        state.cage_looks.resize(self.cages.len(), true);
        state.queue.push(cell as u16);
    }

    #[inline]
    pub(super) fn keep(&self, state: &mut State, cell: CellId, digits: u32) {
        if state.domains[cell] & !digits != 0 {
            self.change(state, cell, state.domains[cell] & digits);
        }
    }

    fn change(&self, state: &mut State, cell: CellId, digits: u32) {
        if digits == 0 {
            state.broken_at = Some(cell);
            return;
        }
        state.domains[cell] = digits;
        state.open -= usize::from(is_single(digits));
        if is_single(digits) || !self.arcs.is_empty() {
            state.queue.push(cell as u16);
        }
        for &house in &self.frame.houses_of[cell] {
            state.house_looks[usize::from(house)] = u8::MAX;
        }
        if let Some(&cage) = self.cage_of.get(cell) {
            state.cage_looks[usize::from(cage)] = true;
        }
    }

    /// Takes steps until the cells of `goal` are filled (with none, all cells), and returns the
    /// highest tier that it drew on; `None` if it gets stuck or meets a contradiction.
    pub(super) fn run(&self, state: &mut State, most: Tier, goal: &[CellId]) -> Option<Tier> {
        let mut tier = Tier::Easy;
        loop {
            self.spread(state);
            if state.broken_at.is_some() {
                return None;
            }
            if state.has_filled(goal) {
                return Some(tier);
            }
            if self.hidden_singles(state) || self.cage_ways(state, tier) {
                continue;
            }
            if tier < most {
                tier = most;
                state.cage_looks.fill(true);
            } else if tier == Tier::Easy
                || !(self.rule_of_45(state) || self.intersections(state) || self.subsets(state))
            {
                return None;
            }
        }
    }

    /// Takes placed digits from their peers, and follows relations.
    fn spread(&self, state: &mut State) {
        while let Some(cell) = state.queue.pop() {
            let cell = usize::from(cell);
            let digits = state.domains[cell];
            if is_single(digits) {
                for &peer in &self.frame.peers[cell] {
                    self.keep(state, peer.into(), !digits);
                }
            }
            for &(other, table) in self.arcs.get(cell).into_iter().flatten() {
                let table = &self.partners[usize::from(table)];
                let partners = bits(digits).fold(0, |all, digit| all | table[digit]);
                self.keep(state, other.into(), partners);
            }
        }
    }
}
