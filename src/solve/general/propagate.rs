//! Draws the consequences of changed cells until nothing more follows.
//!
//! Every propagator only removes digits that no solution has, and a needed one fails on a full
//! assignment that breaks its part. Nothing else is asked of it.

use super::agenda::Agenda;
use super::paths::Paths;
use super::plan::{Plan, Propagator};
use super::sets::{choose_set, hidden_singles, same_digits, tally};
use super::store::{Conflict, Mask, Outcome, Store, is_single};
use crate::puzzle::Digits;

pub(super) struct Propagation<'a> {
    plan: &'a Plan,
    pub(super) store: Store,
    pub(super) agenda: Agenda,
    /// How many of the store's changes have reached peers and the agenda.
    read: usize,
    /// By house: the digits that have lost a place since it last pointed.
    lost: Vec<Mask>,
    /// How many of the store's changes have reached `lost`.
    read_for_lost: usize,
    paths: Paths,
    /// The domains on which a plain propagator works.
    scratch: Vec<Digits>,
    /// The propagator that ran last.
    pub(super) culprit: Option<usize>,
    /// Grows with the time taken, but is the same on every run.
    pub(super) work: u64,
}

impl<'a> Propagation<'a> {
    pub(super) fn new(plan: &'a Plan, domains: Vec<Mask>) -> Self {
        let mut store = Store::new(domains);
        (0..store.domains.len() as u32).for_each(|cell| store.touch(cell));
        Self {
            plan,
            store,
            agenda: Agenda::new(plan.quick, plan.needed, plan.propagators.len()),
            read: 0,
            lost: vec![plan.all; plan.house_count],
            read_for_lost: 0,
            paths: Paths::default(),
            scratch: Vec::new(),
            culprit: None,
            work: 0,
        }
    }

    /// Goes back to a state in which propagation had ended.
    pub(super) fn undo_to(&mut self, length: usize) {
        self.store.undo_to(length);
        self.paths.undo_to(length);
        self.agenda.clear();
        self.lost.fill(0);
        (self.read, self.read_for_lost) = (length, length);
    }

    pub(super) fn run(&mut self) -> Outcome {
        let plan = self.plan;
        self.culprit = None;
        loop {
            self.read_changes()?;
            let Some(index) = self.agenda.pop() else {
                return Ok(());
            };
            self.culprit = Some(index);
            let (store, work) = (&mut self.store, &mut self.work);
            match &plan.propagators[index] {
                Propagator::House(cells) => {
                    *work += 1;
                    hidden_singles(store, cells, plan.all)?;
                }
                Propagator::Sum(sum) => {
                    *work += 4;
                    sum.propagate(&plan.sight, store)?;
                }
                Propagator::Combination(cells, sets) => {
                    *work += 4;
                    choose_set(&plan.sight, store, cells, sets)?;
                }
                Propagator::SameDigits(cells, middle) => {
                    *work += 2;
                    same_digits(store, cells.split_at(*middle));
                }
                Propagator::Automaton(graph) => self.paths.follow(store, index, graph, work)?,
                Propagator::Plain(cells, primitive) => {
                    *work += 4 + cells.len() as u64;
                    self.scratch.clear();
                    self.scratch
                        .extend(store.domains.iter().map(|&digits| Digits(digits)));
                    if !primitive.narrow(&mut self.scratch) {
                        return Err(Conflict);
                    }
                    for &cell in cells {
                        store.keep(cell, self.scratch[cell as usize].0);
                    }
                }
                &Propagator::Pointing(house) => {
                    *work += 4;
                    self.point_from(house);
                }
            }
            self.agenda.note(self.read == self.store.len());
        }
    }

    /// Takes placed digits from their peers, follows relations, and wakes propagators.
    #[inline]
    fn read_changes(&mut self) -> Outcome {
        let (plan, store) = (self.plan, &mut self.store);
        while self.read < store.len() {
            let change = store.change(self.read);
            self.read += 1;
            let digits = store.get(change.cell);
            if digits != change.new {
                // A later change of the cell stands for this one.
                continue;
            }
            if is_single(digits) {
                if digits == 0 {
                    return Err(Conflict);
                }
                self.work += 2;
                store.remove_from(plan.peers.of(change.cell), digits);
            }
            for &(other, table) in plan.arcs.of(change.cell) {
                store.keep(other, plan.partners[table as usize].of(digits));
            }
            for &(word, bits) in plan.watchers.of(change.cell) {
                self.agenda.wake(word, bits);
            }
        }
        Ok(())
    }

    /// A digit with two or three places in the house leaves the cells that see them all.
    fn point_from(&mut self, house: usize) {
        let (plan, store) = (self.plan, &mut self.store);
        for change in (self.read_for_lost..store.len()).map(|index| store.change(index)) {
            for &house in plan.houses.of(change.cell) {
                self.lost[house as usize] |= change.old ^ change.new;
            }
        }
        self.read_for_lost = store.len();
        let cells = plan.cells_of(house);
        let [_, two, _, four] = tally(store, cells);
        plan.sight.point(
            store,
            cells,
            std::mem::take(&mut self.lost[house]) & two & !four,
        );
    }
}
