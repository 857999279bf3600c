//! Depth-first search with propagation.

use super::Event;
use super::branching::Branching;
use super::plan::Plan;
use super::propagate::Propagation;
use super::store::{Mask, digit_of};
use crate::budget::{Meter, Stopped};

/// The conflicts between two reviews of the optional propagators.
const REVIEW_INTERVAL: u64 = 256;

/// A guess whose opposite is still to be tried.
struct Guess {
    cell: u32,
    digit: Mask,
    /// The length of the trail before it.
    trail: usize,
}

pub(super) struct Tree<'a> {
    plan: &'a Plan,
    state: Propagation<'a>,
    branching: Branching<'a>,
    guesses: Vec<Guess>,
    /// Whether the present node is a conflict, or a solution that has been reported.
    is_spent: bool,
    conflicts: u64,
}

impl<'a> Tree<'a> {
    /// `None` if propagation alone refutes the domains.
    pub(super) fn new(plan: &'a Plan, domains: Vec<Mask>) -> Option<Self> {
        let mut state = Propagation::new(plan, domains);
        state.run().ok()?;
        Some(Self {
            plan,
            state,
            branching: Branching::new(plan),
            guesses: Vec::new(),
            is_spent: false,
            conflicts: 0,
        })
    }

    pub(super) fn domains(&self) -> &[Mask] {
        &self.state.store.domains
    }

    pub(super) fn work(&self) -> u64 {
        self.state.work
    }

    /// Searches on until the next solution, or until its work reaches `pause`.
    pub(super) fn advance(
        &mut self,
        pause: u64,
        meter: &mut Meter<'_>,
        solution: &mut [u8],
    ) -> Result<Event, Stopped> {
        loop {
            meter.tick()?;
            if self.is_spent {
                let Some(Guess { cell, digit, trail }) = self.guesses.pop() else {
                    return Ok(Event::Exhausted);
                };
                self.state.undo_to(trail);
                self.narrow(cell, !digit);
            } else if self.state.work >= pause {
                return Ok(Event::Paused);
            } else if let Some((cell, digit)) = self.branching.choose(&self.state.store) {
                self.state.work += self.domains().len() as u64 / 4;
                let trail = self.state.store.len();
                self.guesses.push(Guess { cell, digit, trail });
                self.narrow(cell, digit);
            } else {
                self.is_spent = true;
                for (digit, &mask) in solution.iter_mut().zip(self.domains()) {
                    *digit = digit_of(mask) as u8;
                }
                return Ok(Event::Solution);
            }
        }
    }

    /// Keeps some digits of a cell, propagates, and learns from how that went.
    fn narrow(&mut self, cell: u32, digits: Mask) {
        let (trail, kept) = (self.state.store.len(), self.state.store.get(cell) & digits);
        self.state.store.keep(cell, kept);
        self.is_spent = self.state.run().is_err();
        let changes = (!self.is_spent).then(|| self.state.store.len() - trail);
        self.branching.note_effect(cell, kept, changes);
        if self.is_spent {
            let culprit = self.state.culprit.map(|index| self.plan.cells_of(index));
            self.branching.blame(culprit.unwrap_or(&[cell]));
            self.conflicts += 1;
            if self.conflicts.is_multiple_of(REVIEW_INTERVAL) {
                self.state.agenda.review();
            }
        }
    }
}
