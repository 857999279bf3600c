//! Depth-first search with propagation.

use super::Event;
use super::branching::{Branching, WEIGH_AFTER};
use super::plan::Plan;
use super::propagate::Propagation;
use super::store::{Mask, digit_of, is_single};
use crate::base::{Meter, Stopped};
use crate::puzzle::bits;

/// The conflicts between two reviews of the optional propagators.
const REVIEW_INTERVAL: u64 = 256;
/// On more cells the learner does most of the work, and a survey would only delay it.
const MAX_SURVEYED_CELLS: usize = 144;
/// The weights of one guess, and of the survey, in a candidate's burden.
const LEARNING_RATE: f32 = 0.125;
const SURVEY_RATE: f32 = 0.8;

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
    may_start_afresh: bool,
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
            may_start_afresh: plan.interest.len() <= MAX_SURVEYED_CELLS,
        })
    }

    pub(super) fn domains(&self) -> &[Mask] {
        &self.state.store.domains
    }

    pub(super) fn work(&self) -> u64 {
        self.state.work
    }

    fn work_of_choice(&self) -> u64 {
        self.domains().len() as u64 / 3
    }

    /// The work of choosing a guess for each open cell.
    pub(super) fn work_of_dive(&self) -> u64 {
        let open = self.domains().iter().filter(|&&digits| !is_single(digits));
        open.count() as u64 * self.work_of_choice()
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
            if self.may_start_afresh && self.branching.conflicts() >= WEIGH_AFTER {
                self.may_start_afresh = false;
                self.start_afresh(meter)?;
            }
            if self.is_spent {
                let Some(Guess { cell, digit, trail }) = self.guesses.pop() else {
                    return Ok(Event::Exhausted);
                };
                self.state.undo_to(trail);
                self.narrow(cell, !digit);
            } else if self.state.work >= pause {
                return Ok(Event::Paused);
            } else if let Some((cell, digit)) = self.branching.choose(&self.state.store) {
                self.state.work += self.work_of_choice();
                let trail = self.state.store.len();
                self.guesses.push(Guess { cell, digit, trail });
                self.narrow(cell, digit);
            } else {
                (self.is_spent, self.may_start_afresh) = (true, false);
                for (digit, &mask) in solution.iter_mut().zip(self.domains()) {
                    *digit = digit_of(mask) as u8;
                }
                return Ok(Event::Solution);
            }
        }
    }

    /// Keeps some digits of a cell, propagates, and learns from how that went.
    fn narrow(&mut self, cell: u32, digits: Mask) {
        self.is_spent = !self.attempt(cell, digits, LEARNING_RATE);
        if self.is_spent {
            let culprit = self.state.culprit.map(|index| self.plan.cells_of(index));
            self.branching
                .blame(&self.state.store, culprit.unwrap_or(&[cell]));
            if self.branching.conflicts().is_multiple_of(REVIEW_INTERVAL) {
                self.state.agenda.review();
            }
        }
    }

    /// Whether propagation finds no conflict once the cell keeps only these digits.
    fn attempt(&mut self, cell: u32, digits: Mask, rate: f32) -> bool {
        let (trail, kept) = (self.state.store.len(), self.state.store.get(cell) & digits);
        self.state.store.keep(cell, kept);
        let holds = self.state.run().is_ok();
        let changes = holds.then(|| self.state.store.len() - trail);
        self.branching.note_effect(cell, kept, changes, rate);
        holds
    }

    /// Takes back every open guess and tries each candidate once, as the first guesses matter most
    /// and were made knowing least. No solution may have been reported yet.
    fn start_afresh(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let Some(trail) = self.guesses.drain(..).next().map(|guess| guess.trail) else {
            return Ok(());
        };
        self.state.undo_to(trail);
        self.is_spent = false;
        for cell in 0..self.domains().len() as u32 {
            let digits = self.state.store.get(cell);
            for bit in bits(digits).filter(|_| !is_single(digits)) {
                meter.tick()?;
                self.attempt(cell, 1 << bit, SURVEY_RATE);
                self.state.undo_to(trail);
            }
        }
        Ok(())
    }
}
