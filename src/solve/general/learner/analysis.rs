//! Turns a conflict into a clause: resolution to the first unique implication point, then the
//! removal of literals that the others imply.

use super::scratch::{Analysis, Code, Mark};
use super::solver::{HEADER, Reason, Solver, var};

/// How deep the search for a literal's redundancy goes.
const MAX_DEPTH: u32 = 40;

/// The literals of a reason, which may include the one that it forces.
#[inline]
fn literals<'a>(arena: &'a [u32], reason: &'a Reason) -> &'a [Code] {
    match reason {
        Reason::Decision => &[],
        Reason::Binary(lit) => std::slice::from_ref(lit),
        &Reason::Long(clause) => {
            &arena[clause as usize + HEADER..][..arena[clause as usize] as usize]
        }
    }
}

impl Analysis {
    /// Gives the level to go back to, and the clause's glue: its number of different levels.
    pub(super) fn run(&mut self, solver: &mut Solver, conflict: (Code, Reason)) -> (usize, u32) {
        self.marks.resize(solver.assignments.len(), Mark::Unseen);
        self.level_stamps.resize(solver.assignments.len() + 1, 0);
        self.resolve(solver, conflict);
        self.lift(solver);
        let level = |lit: Code| solver.assignments[var(lit)].level as usize;
        let mut glue = 1;
        for &lit in &self.clause[1..] {
            let stamp = std::mem::replace(&mut self.level_stamps[level(lit)], solver.conflicts);
            glue += u32::from(stamp != solver.conflicts);
        }
        let mut clause = std::mem::take(&mut self.clause);
        let forced = clause[0];
        clause.retain(|&lit| lit == forced || !self.is_redundant(solver, var(lit), 0));
        if let Some(highest) = (1..clause.len()).max_by_key(|&index| level(clause[index])) {
            clause.swap(1, highest);
        }
        let back = clause.get(1).map_or(0, |&lit| level(lit));
        self.clause = clause;
        for var in self.marked.drain(..) {
            self.marks[var] = Mark::Unseen;
        }
        (back, glue)
    }

    fn resolve(&mut self, solver: &mut Solver, (first, mut reason): (Code, Reason)) {
        let (level, mut index) = (solver.decisions.len() as u32, solver.trail.len());
        let (mut first, mut pending) = (Some(first), 0);
        self.clause.clear();
        self.clause.push(0);
        loop {
            if let Reason::Long(clause) = reason {
                solver.arena[clause as usize + 2] = solver.conflicts as u32;
            }
            for &lit in first.take().iter().chain(literals(&solver.arena, &reason)) {
                let own_level = solver.assignments[var(lit)].level;
                if own_level > 0 && self.marks[var(lit)] == Mark::Unseen {
                    self.mark(var(lit), Mark::Covered);
                    solver.order.bump(var(lit));
                    if own_level == level {
                        pending += 1;
                    } else {
                        self.clause.push(lit);
                    }
                }
            }
            index -= 1;
            while self.marks[var(solver.trail[index])] == Mark::Unseen {
                index -= 1;
            }
            pending -= 1;
            if pending == 0 {
                self.clause[0] = solver.trail[index] ^ 1;
                break;
            }
            reason = solver.assignments[var(solver.trail[index])].reason;
        }
    }

    /// Adds the cause of each literal that follows from a single other, which makes that literal
    /// redundant. One placed digit then stands for the many candidates that it removed.
    fn lift(&mut self, solver: &mut Solver) {
        for index in 1..self.clause.len() {
            if let Reason::Binary(cause) = solver.assignments[var(self.clause[index])].reason
                && self.marks[var(cause)] == Mark::Unseen
            {
                self.mark(var(cause), Mark::Covered);
                solver.order.bump(var(cause));
                self.clause.push(cause);
            }
        }
    }

    #[inline]
    fn mark(&mut self, var: usize, mark: Mark) {
        self.marks[var] = mark;
        self.marked.push(var);
    }

    /// Whether the clause's literals force this variable through its reason.
    fn is_redundant(&mut self, solver: &Solver, own: usize, depth: u32) -> bool {
        let reason = &solver.assignments[own].reason;
        if *reason == Reason::Decision || depth > MAX_DEPTH {
            return false;
        }
        literals(&solver.arena, reason).iter().all(|&lit| {
            let level = solver.assignments[var(lit)].level as usize;
            if var(lit) == own || level == 0 {
                return true;
            }
            if self.marks[var(lit)] == Mark::Unseen {
                let is_covered = self.level_stamps[level] == solver.conflicts
                    && self.is_redundant(solver, var(lit), depth + 1);
                self.mark(
                    var(lit),
                    if is_covered {
                        Mark::Covered
                    } else {
                        Mark::Uncovered
                    },
                );
            }
            self.marks[var(lit)] == Mark::Covered
        })
    }
}
