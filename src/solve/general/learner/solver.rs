//! Conflict-driven clause learning, with two watched literals and restarts.
//!
//! Invariant: a long clause is watched by its first two literals, and if it is the reason for a
//! literal, that literal is one of them.

use varisat::{ExtendFormula, Lit, Var};

use super::Event;
use super::order::Order;
use super::scratch::{Analysis, Code};
use crate::base::{Meter, Stopped};

/// Where a clause starts in the arena: its length, its glue, when it was last used, its literals.
pub(super) type Clause = u32;
pub(super) const HEADER: usize = 3;
/// The glue of a clause that is never dropped.
const PERMANENT: u32 = 0;
/// A learnt clause of this glue stays for good; one of twice as much while it is in use.
const KEPT_GLUE: u32 = 3;
/// The conflicts in the shortest run between two restarts.
const RESTART_UNIT: u64 = 256;
/// The conflicts between the first reductions of the learnt clauses.
const REDUCTION_INTERVAL: u64 = 2000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reason {
    Decision,
    /// The other, false literal of a clause of two.
    Binary(Code),
    Long(Clause),
}

#[derive(Clone, Copy)]
struct Watch {
    clause: Clause,
    /// Another of its literals. If that is true, the clause need not be read.
    blocker: Code,
}

#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub(super) level: u32,
    pub(super) reason: Reason,
}

#[derive(Default)]
pub(super) struct Solver {
    /// By literal: 1 for true, -1 for false, 0 for open.
    values: Vec<i8>,
    /// By literal: what it implies through clauses of two.
    pub(super) implied: Vec<Vec<Code>>,
    /// By literal: the long clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
    pub(super) arena: Vec<u32>,
    pub(super) assignments: Vec<Assignment>,
    /// By variable: the literal to try first.
    phases: Vec<Code>,
    pub(super) order: Order,
    pub(super) trail: Vec<Code>,
    /// The length of the trail before each decision.
    pub(super) decisions: Vec<usize>,
    propagated: usize,
    pub(super) analysis: Analysis,
    is_refuted: bool,
    has_model: bool,
    ticks: u64,
    pub(super) conflicts: u64,
    restarts: u64,
    next_restart: u64,
    reductions: u64,
    next_reduction: u64,
}

#[inline]
pub(super) fn var(lit: Code) -> usize {
    lit as usize / 2
}

impl ExtendFormula for Solver {
    fn add_clause(&mut self, lits: &[Lit]) {
        let mut codes: smallvec::SmallVec<[Code; 16]> =
            lits.iter().map(|lit| lit.code() as Code).collect();
        codes.sort_unstable();
        codes.dedup();
        self.add_permanent(&codes);
    }

    fn new_var(&mut self) -> Var {
        let var = Var::from_index(self.assignments.len());
        self.values.extend([0; 2]);
        self.implied.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.assignments.push(Assignment {
            level: 0,
            reason: Reason::Decision,
        });
        self.phases.push(var.lit(true).code() as Code);
        self.order.add_variable();
        var
    }
}

impl Solver {
    pub(super) fn add_exactly_one(&mut self, lits: &[Lit]) {
        self.add_clause(lits);
        for (index, &lit) in lits.iter().enumerate() {
            let others = lits[..index].iter().chain(&lits[index + 1..]);
            self.implied[lit.code()].extend(others.map(|&other| (!other).code() as Code));
        }
    }

    /// Adds a clause before propagation starts, or one whose literals are all open.
    fn add_permanent(&mut self, lits: &[Code]) {
        match *lits {
            [] => self.is_refuted = true,
            [lit] if self.value(lit) == 0 => self.assign(lit, Reason::Decision),
            [lit] => self.is_refuted |= self.value(lit) < 0,
            _ => _ = self.attach(lits, PERMANENT),
        }
    }

    /// Stores a clause of two or more literals, and gives it as the reason for its first.
    fn attach(&mut self, lits: &[Code], glue: u32) -> Reason {
        if let [a, b] = *lits {
            self.implied[a as usize ^ 1].push(b);
            self.implied[b as usize ^ 1].push(a);
            return Reason::Binary(b);
        }
        let clause = self.arena.len() as Clause;
        self.arena
            .extend([lits.len() as u32, glue, self.conflicts as u32]);
        self.arena.extend_from_slice(lits);
        for (lit, blocker) in [(lits[0], lits[1]), (lits[1], lits[0])] {
            self.watches[lit as usize].push(Watch { clause, blocker });
        }
        Reason::Long(clause)
    }

    #[inline]
    fn value(&self, lit: Code) -> i8 {
        self.values[lit as usize]
    }

    pub(super) fn is_true(&self, lit: Lit) -> bool {
        self.values[lit.code()] > 0
    }

    /// In about the same units as the tree search's.
    fn work(&self) -> u64 {
        self.ticks / 4
    }

    #[inline]
    fn assign(&mut self, lit: Code, reason: Reason) {
        self.values[lit as usize] = 1;
        self.values[lit as usize ^ 1] = -1;
        let level = self.decisions.len() as u32;
        self.assignments[var(lit)] = Assignment { level, reason };
        self.trail.push(lit);
    }

    fn backtrack(&mut self, level: usize) {
        let Some(&length) = self.decisions.get(level) else {
            return;
        };
        for lit in self.trail.drain(length..) {
            self.values[lit as usize] = 0;
            self.values[lit as usize ^ 1] = 0;
            self.phases[var(lit)] = lit;
            self.order.insert(var(lit));
        }
        self.decisions.truncate(level);
        self.propagated = length;
    }

    /// Unit propagation. A conflict is a false literal and the reason why it should be true.
    fn propagate(&mut self) -> Option<(Code, Reason)> {
        // Clauses of two go first: they are cheaper, and make shorter reasons.
        let mut paired = self.propagated;
        while self.propagated < self.trail.len() {
            while let Some(&lit) = self.trail.get(paired) {
                paired += 1;
                let implied = std::mem::take(&mut self.implied[lit as usize]);
                self.ticks += 2 + implied.len() as u64 / 4;
                let (mut conflict, reason) = (None, Reason::Binary(lit ^ 1));
                for &other in &implied {
                    match self.value(other) {
                        0 => self.assign(other, reason),
                        1 => {}
                        _ => {
                            conflict = Some((other, reason));
                            break;
                        }
                    }
                }
                self.implied[lit as usize] = implied;
                if conflict.is_some() {
                    return conflict;
                }
            }
            self.propagated += 1;
            let conflict = self.visit_watches(self.trail[self.propagated - 1] ^ 1);
            if conflict.is_some() {
                return conflict;
            }
        }
        None
    }

    #[inline]
    fn visit_watches(&mut self, falsified: Code) -> Option<(Code, Reason)> {
        let mut watches = std::mem::take(&mut self.watches[falsified as usize]);
        let (mut read, mut kept, mut conflict) = (0, 0, None);
        while let Some(&watch) = watches.get(read) {
            read += 1;
            watches[kept] = watch;
            kept += 1;
            if self.value(watch.blocker) > 0 {
                continue;
            }
            self.ticks += 2;
            let (clause, start) = (watch.clause, watch.clause as usize + HEADER);
            let length = self.arena[clause as usize] as usize;
            let lits = &mut self.arena[start..start + length];
            let other = lits[0] ^ lits[1] ^ falsified;
            let value = self.values[other as usize];
            if value > 0 {
                watches[kept - 1].blocker = other;
                continue;
            }
            let free = (lits[2..].iter()).position(|&lit| self.values[lit as usize] >= 0);
            if let Some(index) = free {
                let lit = std::mem::replace(&mut lits[index + 2], falsified);
                if self.values[lit as usize] > 0 {
                    lits[index + 2] = lit;
                    watches[kept - 1].blocker = lit;
                    continue;
                }
                (lits[0], lits[1]) = (other, lit);
                let blocker = other;
                self.watches[lit as usize].push(Watch { clause, blocker });
                kept -= 1;
            } else if value == 0 {
                self.assign(other, Reason::Long(clause));
            } else {
                conflict = Some((other, Reason::Long(clause)));
                break;
            }
        }
        self.ticks += read as u64 / 2;
        watches.drain(kept..read);
        self.watches[falsified as usize] = watches;
        conflict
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
            if let Some(conflict) = self.propagate() {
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

    fn block_model(&mut self, shown: usize) {
        let guessed = &self.trail[self.decisions.first().map_or(self.trail.len(), |&at| at)..];
        let placed = guessed
            .iter()
            .filter(|&&lit| lit % 2 == 0 && var(lit) < shown);
        let clause: Vec<Code> = placed.map(|&lit| lit ^ 1).collect();
        self.backtrack(0);
        self.add_permanent(&clause);
    }

    fn decide(&mut self) -> bool {
        while let Some(var) = self.order.pop() {
            self.ticks += 4;
            if self.value(self.phases[var]) == 0 {
                self.decisions.push(self.trail.len());
                self.assign(self.phases[var], Reason::Decision);
                return true;
            }
        }
        false
    }

    fn learn(&mut self, conflict: (Code, Reason)) {
        if self.decisions.is_empty() {
            self.is_refuted = true;
            return;
        }
        self.conflicts += 1;
        let mut analysis = std::mem::take(&mut self.analysis);
        let (level, glue) = analysis.run(self, conflict);
        self.ticks += 8 * analysis.clause.len() as u64;
        self.backtrack(level);
        let reason = match analysis.clause[..] {
            [_] => Reason::Decision,
            _ => self.attach(&analysis.clause, glue),
        };
        self.assign(analysis.clause[0], reason);
        self.analysis = analysis;
        self.order.decay();
    }

    fn restart(&mut self) {
        self.backtrack(0);
        self.restarts += 1;
        self.next_restart = self.conflicts + RESTART_UNIT * luby(self.restarts);
        if self.conflicts >= self.next_reduction {
            self.reductions += 1;
            self.next_reduction =
                self.conflicts + REDUCTION_INTERVAL + 100 * self.reductions.min(200);
            self.reduce();
        }
    }

    /// Drops the less useful half of the learnt clauses, and all that is settled. No decision may
    /// be open, and propagation must have ended.
    fn reduce(&mut self) {
        let arena = std::mem::take(&mut self.arena);
        let (mut clauses, mut rest) = (Vec::new(), &arena[..]);
        while let Some(&length) = rest.first() {
            let clause;
            (clause, rest) = rest.split_at(HEADER + length as usize);
            clauses.push(clause);
        }
        let now = self.conflicts as u32;
        let age = |clause: &[u32]| now.wrapping_sub(clause[2]);
        let is_kept = |clause: &[u32]| {
            clause[1] <= KEPT_GLUE || clause[1] <= 2 * KEPT_GLUE && age(clause) < 10_000
        };
        clauses.sort_by_key(|clause| (!is_kept(clause)).then(|| age(clause)));
        let kept = clauses.partition_point(|clause| is_kept(clause));
        clauses.truncate(kept + (clauses.len() - kept) / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        let mut open = Vec::new();
        for clause in clauses {
            let lits = &clause[HEADER..];
            if lits.iter().all(|&lit| self.value(lit) <= 0) {
                open.clear();
                open.extend(lits.iter().filter(|&&lit| self.value(lit) == 0));
                if let Reason::Long(new) = self.attach(&open, clause[1]) {
                    self.arena[new as usize + 2] = clause[2];
                }
            }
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
