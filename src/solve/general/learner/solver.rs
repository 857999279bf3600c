//! Conflict-driven clause learning, with restarts.

use varisat::Lit;

use super::Event;
use super::analysis::Analysis;
use super::clauses::{Clauses, PERMANENT};
use super::formula::Formula;
use super::order::Order;
use super::trail::{Code, Conflict, Reason, Trail, var};
use crate::base::{Meter, Stopped};

/// The conflicts in the shortest run between two restarts.
const RESTART_UNIT: u64 = 1024;
/// The conflicts between the first reductions of the learnt clauses.
const REDUCTION_INTERVAL: u64 = 2000;

pub(super) struct Solver {
    clauses: Clauses,
    trail: Trail,
    /// By variable: the literal to try first.
    phases: Vec<Code>,
    order: Order,
    analysis: Analysis,
    is_refuted: bool,
    has_model: bool,
    conflicts: u64,
    restarts: u64,
    next_restart: u64,
    reductions: u64,
    next_reduction: u64,
}

impl Solver {
    pub(super) fn new(mut formula: Formula) -> Self {
        let variables = formula.implied.len() / 2;
        let mut this = Self {
            clauses: Clauses::new(std::mem::take(&mut formula.implied), &formula.exact),
            trail: Trail::new(variables),
            phases: (0..2 * variables as Code).step_by(2).collect(),
            order: Order::new(variables),
            analysis: Analysis::new(variables),
            is_refuted: false,
            has_model: false,
            conflicts: 0,
            restarts: 0,
            next_restart: 0,
            reductions: 0,
            next_reduction: 0,
        };
        formula.plain().for_each(|lits| this.add_permanent(lits));
        this
    }

    /// Adds a clause before propagation starts, or one whose literals are all open.
    fn add_permanent(&mut self, lits: &[Code]) {
        match *lits {
            [] => self.is_refuted = true,
            [lit] => self.trail.claim(lit, Reason::DECISION),
            _ => _ = self.clauses.add(lits, PERMANENT),
        }
    }

    pub(super) fn is_true(&self, lit: Lit) -> bool {
        self.trail.is_true(lit.code() as Code)
    }

    /// In about the same units as the tree search's.
    fn work(&self) -> u64 {
        self.clauses.ticks / 4
    }

    /// The number of this conflict, which starts again before it reaches [`PERMANENT`].
    fn now(&self) -> u32 {
        (self.conflicts % u64::from(PERMANENT)) as u32
    }

    fn backtrack(&mut self, level: usize) {
        let Some(&length) = self.trail.decisions.get(level) else {
            return;
        };
        self.trail.decisions.truncate(level);
        self.clauses.undo_to(&mut self.trail, length, |lit| {
            self.phases[var(lit)] = lit;
            self.order.insert(var(lit));
        });
    }

    /// Searches on until the next model that differs from all before in the first `shown` variables.
    pub(super) fn advance(
        &mut self,
        shown: usize,
        pause: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Event, Stopped> {
        if std::mem::take(&mut self.has_model) {
            self.block_model(shown);
        }
        while !self.is_refuted {
            if let Err(conflict) = self.propagate() {
                meter.tick()?;
                self.learn(conflict);
            } else if self.work() >= pause {
                return Ok(Event::Paused);
            } else if self.conflicts >= self.next_restart {
                self.restart();
            } else if !self.decide() {
                meter.tick()?;
                self.has_model = true;
                return Ok(Event::Solution);
            }
        }
        Ok(Event::Exhausted)
    }

    fn propagate(&mut self) -> Result<(), Conflict> {
        let (claim, length) = (self.trail.first_claim(), self.trail.steps().len());
        let ended = self.clauses.propagate(&mut self.trail);
        if let Some(lit) = claim {
            (self.order).note_reach(lit, self.trail.steps().len().saturating_sub(length));
        }
        ended
    }

    fn block_model(&mut self, shown: usize) {
        let (steps, first) = (self.trail.steps(), self.trail.decisions.first());
        let guessed = steps[first.map_or(steps.len(), |&at| at)..].iter();
        let placed = guessed.filter(|&&(lit, _)| lit % 2 == 0 && var(lit) < shown);
        let clause: Vec<Code> = placed.map(|(lit, _)| lit ^ 1).collect();
        self.backtrack(0);
        self.add_permanent(&clause);
    }

    fn decide(&mut self) -> bool {
        while let Some(var) = self.order.pop() {
            self.clauses.ticks += 4;
            if self.trail.is_open(self.phases[var]) {
                self.trail.decisions.push(self.trail.steps().len());
                self.trail.claim(self.phases[var], Reason::DECISION);
                return true;
            }
        }
        false
    }

    fn learn(&mut self, conflict: Conflict) {
        if self.trail.decisions.is_empty() {
            self.is_refuted = true;
            return;
        }
        self.conflicts += 1;
        let now = self.now();
        let level = (self.analysis).run(&self.trail, &mut self.clauses, conflict, now);
        self.order.blame(&self.analysis.marked);
        self.backtrack(level);
        let clause = &self.analysis.clause;
        self.clauses.ticks += 8 * clause.len() as u64;
        let reason = match clause[..] {
            [_] => Reason::DECISION,
            _ => self.clauses.add(clause, now),
        };
        self.trail.claim(clause[0], reason);
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.conflicts >= self.next_reduction {
            self.reductions += 1;
            self.next_reduction =
                self.conflicts + REDUCTION_INTERVAL + 100 * self.reductions.min(200);
            self.clauses.reduce(&self.trail, self.now());
        }
    }
}

/// The sequence 1, 1, 2, 1, 1, 2, 4, ..., from index 1.
fn luby(mut index: u64) -> u64 {
    while !(index + 1).is_power_of_two() {
        index -= (1 << index.ilog2()) - 1;
    }
    index.div_ceil(2)
}
