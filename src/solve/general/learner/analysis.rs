//! Turns a conflict into a clause: resolution to the first unique implication point, then the
//! removal of literals that the others imply.

use super::clauses::Clauses;
use super::trail::{Code, Conflict, Reason, Trail, var};

/// How deep the search for a literal's redundancy goes.
const MAX_DEPTH: u32 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unseen,
    /// In the clause, or implied by it.
    Covered,
    Uncovered,
}

pub(super) struct Analysis {
    /// The literal that it forces comes first, and then one of the highest level.
    pub(super) clause: Vec<Code>,
    /// By variable.
    marks: Vec<Mark>,
    /// The variables that the last conflict led to, also while its clause was shortened.
    pub(super) marked: Vec<usize>,
    /// By level: the last conflict whose clause had a literal of it.
    level_stamps: Vec<u32>,
    now: u32,
}

impl Analysis {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            clause: Vec::new(),
            marks: vec![Mark::Unseen; variables],
            marked: Vec::new(),
            level_stamps: vec![0; variables + 1],
            now: 0,
        }
    }

    /// Gives the level to go back to.
    pub(super) fn run(
        &mut self,
        trail: &Trail,
        clauses: &mut Clauses,
        conflict: Conflict,
        now: u32,
    ) -> usize {
        for var in self.marked.drain(..) {
            self.marks[var] = Mark::Unseen;
        }
        self.now = now;
        self.resolve(trail, clauses, conflict);
        self.lift(trail);
        let level = |lit: Code| trail.assignments[var(lit)].level as usize;
        for &lit in &self.clause[1..] {
            self.level_stamps[level(lit)] = now;
        }
        let mut clause = std::mem::take(&mut self.clause);
        let forced = clause[0];
        clause.retain(|&lit| lit == forced || !self.is_redundant(trail, clauses, var(lit), 0));
        if let Some(highest) = (1..clause.len()).max_by_key(|&index| level(clause[index])) {
            clause.swap(1, highest);
        }
        let back = clause.get(1).map_or(0, |&lit| level(lit));
        self.clause = clause;
        back
    }

    fn resolve(&mut self, trail: &Trail, clauses: &mut Clauses, (first, mut reason): Conflict) {
        let (level, mut steps) = (trail.decisions.len() as u32, trail.steps().iter());
        let (mut first, mut pending) = (Some(first), 0);
        self.clause.clear();
        self.clause.push(0);
        loop {
            clauses.note_use(reason, self.now);
            for &lit in first.take().iter().chain(clauses.literals(&reason)) {
                let own_level = trail.assignments[var(lit)].level;
                if own_level > 0 && self.marks[var(lit)] == Mark::Unseen {
                    self.mark(var(lit), Mark::Covered);
                    if own_level == level {
                        pending += 1;
                    } else {
                        self.clause.push(lit);
                    }
                }
            }
            let is_marked = |(lit, _): &&(Code, Reason)| self.marks[var(*lit)] != Mark::Unseen;
            let lit;
            (lit, reason) = *steps
                .rfind(is_marked)
                .expect("a pending literal is on the trail");
            pending -= 1;
            if pending == 0 {
                self.clause[0] = lit ^ 1;
                return;
            }
        }
    }

    /// Adds the cause of each literal that follows from a single other, which makes that literal
    /// redundant. One placed digit then stands for the many candidates that it removed.
    fn lift(&mut self, trail: &Trail) {
        for index in 1..self.clause.len() {
            if let Some(cause) = trail.assignments[var(self.clause[index])]
                .reason
                .other_literal()
                && self.marks[var(cause)] == Mark::Unseen
            {
                self.mark(var(cause), Mark::Covered);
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
    fn is_redundant(&mut self, trail: &Trail, clauses: &Clauses, own: usize, depth: u32) -> bool {
        let reason = &trail.assignments[own].reason;
        if *reason == Reason::DECISION || depth > MAX_DEPTH {
            return false;
        }
        clauses.literals(reason).iter().all(|&lit| {
            let level = trail.assignments[var(lit)].level as usize;
            if var(lit) == own || level == 0 {
                return true;
            }
            if self.marks[var(lit)] == Mark::Unseen {
                let is_covered = self.level_stamps[level] == self.now
                    && self.is_redundant(trail, clauses, var(lit), depth + 1);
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
