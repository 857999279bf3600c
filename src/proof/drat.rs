//! Checks a refutation in the DRAT text format, by unit propagation alone.
//!
//! Invariant: the formula implies every stored clause and every literal on the trail outside a
//! check. A deletion only saves time, so what a deleted clause has already forced stays.
//!
//! varisat never needs the RAT rule, which can add clauses that are not implied, so it is refused.

use itertools::Itertools;
use rustc_hash::FxHashMap;

/// Signed variable numbers from 1, as DIMACS writes them.
pub(crate) type Clause = Vec<i32>;

/// The same clause, sorted and without repeats.
pub(crate) fn normal(mut clause: Clause) -> Clause {
    clause.sort_unstable();
    clause.dedup();
    clause
}

/// The lines of a DIMACS or DRAT text that hold a clause, with their numbers.
fn clause_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let lines = text.lines().map(str::trim).zip(1..);
    lines.filter(|(line, _)| !line.is_empty() && !line.starts_with(['c', 'p']))
}

fn read_clause(line: &str, variables: usize) -> Option<Clause> {
    let mut clause: Clause = line.split_whitespace().map(str::parse).try_collect().ok()?;
    let is_literal = |literal: &i32| (1..=variables).contains(&(literal.unsigned_abs() as usize));
    (clause.pop()? == 0 && clause.iter().all(is_literal)).then(|| normal(clause))
}

/// The clauses of a DIMACS text that has one on each line.
pub(crate) fn read_formula(text: &str, variables: usize) -> Result<Vec<Clause>, String> {
    let read = |(line, number)| {
        read_clause(line, variables)
            .ok_or_else(|| format!("line {number} is not a clause over the puzzle's variables"))
    };
    clause_lines(text).map(read).collect()
}

/// Checks that `proof` derives the empty clause from `formula`.
pub(crate) fn check(formula: Vec<Clause>, variables: usize, proof: &str) -> Result<(), String> {
    let mut store = Store::new(variables);
    formula.into_iter().for_each(|clause| store.add(clause));
    for (line, number) in clause_lines(proof) {
        let deleted = line.strip_prefix('d');
        let clause = read_clause(deleted.unwrap_or(line), variables)
            .ok_or_else(|| format!("line {number} is not a clause"))?;
        if deleted.is_some() {
            store.delete(&clause);
        } else if !store.implies(&clause) {
            return Err(format!("the clause on line {number} does not follow"));
        } else if clause.is_empty() {
            return Ok(());
        } else {
            store.add(clause);
        }
    }
    Err("it never derives the empty clause".into())
}

fn slot(literal: i32) -> usize {
    2 * literal.unsigned_abs() as usize + usize::from(literal < 0)
}

struct Store {
    /// The first two literals of each are watched. A deleted one is empty.
    clauses: Vec<Clause>,
    by_content: FxHashMap<Clause, Vec<usize>>,
    /// By literal.
    watchers: Vec<Vec<usize>>,
    is_true: Vec<bool>,
    trail: Vec<i32>,
    is_refuted: bool,
}

impl Store {
    fn new(variables: usize) -> Self {
        Self {
            clauses: Vec::new(),
            by_content: FxHashMap::default(),
            watchers: vec![Vec::new(); 2 * variables + 2],
            is_true: vec![false; 2 * variables + 2],
            trail: Vec::new(),
            is_refuted: false,
        }
    }

    fn add(&mut self, clause: Clause) {
        let is_open = |literal: &i32| !self.is_true[slot(-literal)];
        let open = clause.iter().copied().filter(is_open).collect_vec();
        if open.len() < 2 {
            self.is_refuted = self.is_refuted || open.is_empty() || !self.assume(open);
            return;
        }
        let index = self.clauses.len();
        open[..2]
            .iter()
            .for_each(|&literal| self.watchers[slot(literal)].push(index));
        self.by_content.entry(clause).or_default().push(index);
        self.clauses.push(open);
    }

    fn delete(&mut self, clause: &Clause) {
        if let Some(index) = self.by_content.get_mut(clause).and_then(Vec::pop) {
            self.clauses[index] = Vec::new();
        }
    }

    /// Whether denying the clause propagates to a conflict.
    fn implies(&mut self, clause: &[i32]) -> bool {
        let mark = self.trail.len();
        let is_implied = self.is_refuted || !self.assume(clause.iter().map(|literal| -literal));
        for literal in self.trail.drain(mark..) {
            self.is_true[slot(literal)] = false;
        }
        is_implied
    }

    /// Makes literals true, with all that they force. False on a conflict.
    fn assume(&mut self, literals: impl IntoIterator<Item = i32>) -> bool {
        let mut next = self.trail.len();
        let mut holds = literals.into_iter().all(|literal| self.assign(literal));
        while holds && let Some(&literal) = self.trail.get(next) {
            holds = self.falsify(-literal);
            next += 1;
        }
        holds
    }

    fn assign(&mut self, literal: i32) -> bool {
        if !std::mem::replace(&mut self.is_true[slot(literal)], true) {
            self.trail.push(literal);
        }
        !self.is_true[slot(-literal)]
    }

    /// Visits the clauses that watch a literal which has become false. False on a conflict.
    fn falsify(&mut self, literal: i32) -> bool {
        let mut watchers = std::mem::take(&mut self.watchers[slot(literal)]);
        let mut holds = true;
        watchers.retain(|&index| {
            let clause = &mut self.clauses[index];
            if clause.is_empty() || !holds {
                return !clause.is_empty();
            }
            if clause[0] == literal {
                clause.swap(0, 1);
            }
            let other = clause[0];
            if self.is_true[slot(other)] {
                return true;
            }
            if let Some(spare) =
                (2..clause.len()).find(|&spare| !self.is_true[slot(-clause[spare])])
            {
                clause.swap(1, spare);
                self.watchers[slot(clause[1])].push(index);
                return false;
            }
            holds = self.assign(other);
            true
        });
        self.watchers[slot(literal)] = watchers;
        holds
    }
}
