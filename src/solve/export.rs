//! A puzzle as other solvers read it: DIMACS clauses, and Knuth's exact-cover text.

use std::fmt::Write as _;
use std::io::{self, Write};

use itertools::Itertools;
use varisat::{CnfFormula, ExtendFormula, Lit, ProofFormat};

use super::cnf::Encoding;
use crate::base::{Budget, Error, Meter, Stopped};
use crate::puzzle::rules::Primitive;
use crate::puzzle::{Cand, Puzzle};

/// A puzzle's clauses in the textbook form, which a reader can audit: a variable for every
/// candidate, and each given as a clause of its own.
pub(crate) struct Formula<'a> {
    puzzle: &'a Puzzle,
    clauses: CnfFormula,
    excludes_a_solution: bool,
}

impl<'a> Formula<'a> {
    pub(crate) fn new(puzzle: &'a Puzzle) -> Self {
        let geometry = puzzle.geometry();
        let all = geometry.all_digits();
        let encoding = Encoding::new(geometry, &vec![all; geometry.cells().len()]);
        assert_eq!(
            encoding.cands.len(),
            geometry.cand_count(),
            "every candidate has a variable"
        );
        let mut formula = Self {
            puzzle,
            clauses: encoding.formula,
            excludes_a_solution: false,
        };
        for (cell, &given) in puzzle.given_digits().iter().enumerate() {
            let allowed = puzzle.restrictions().map_or(all, |allowed| allowed[cell]);
            let excluded = (all - allowed)
                .iter()
                .map(|digit| !formula.lit(cell, digit));
            let units = excluded
                .chain((given != 0).then(|| formula.lit(cell, given)))
                .collect_vec();
            units
                .into_iter()
                .for_each(|unit| formula.clauses.add_clause(&[unit]));
        }
        formula
    }

    fn lit(&self, cell: usize, digit: u8) -> Lit {
        Lit::from_index(cell * self.puzzle.size() + usize::from(digit) - 1, true)
    }

    /// Adds the clause that some cell differs from this solution.
    pub(crate) fn excluding(mut self, solution: &[u8]) -> Self {
        let clause = solution
            .iter()
            .enumerate()
            .map(|(cell, &digit)| !self.lit(cell, digit));
        self.clauses.add_clause(&clause.collect_vec());
        Self {
            excludes_a_solution: true,
            ..self
        }
    }

    pub(crate) fn variables(&self) -> usize {
        self.clauses.var_count()
    }

    /// Each clause as DIMACS numbers.
    pub(crate) fn clauses(&self) -> impl Iterator<Item = Vec<i32>> {
        (self.clauses.iter())
            .map(|clause| clause.iter().map(|lit| lit.to_dimacs() as i32).collect())
    }

    pub(crate) fn dimacs(&self) -> String {
        let (size, cands) = (self.puzzle.size(), self.puzzle.geometry().cand_count());
        let mut text = format!(
            "c Sudoku {}\nc Variable {size} * k + d says that cell k (from 0, in reading order) holds digit d.\n",
            self.puzzle
        );
        if self.variables() > cands {
            text += &format!("c The variables above {cands} belong to the rules.\n");
        }
        if self.excludes_a_solution {
            text += "c The last clause excludes one solution.\n";
        }
        text += &format!("p cnf {} {}\n", self.variables(), self.clauses.len());
        for clause in self.clauses() {
            writeln!(text, "{}", clause.iter().chain(&[0]).format(" "))
                .expect("a string takes any text");
        }
        text
    }

    /// varisat's DRAT refutation of clauses that are known to have no model.
    pub(crate) fn refutation(&self, budget: &Budget) -> Result<String, Stopped> {
        let mut proof = Vec::new();
        let mut solver = varisat::Solver::new();
        solver.write_proof(Metered(&mut proof, budget.meter()), ProofFormat::Drat);
        solver.add_formula(&self.clauses);
        let has_model = solver.solve().map_err(|_| Stopped)?;
        assert!(!has_model, "the engines disagree on {}", self.puzzle);
        solver.close_proof().map_err(|_| Stopped)?;
        drop(solver);
        let mut proof = String::from_utf8_lossy(&proof).into_owned();
        // varisat leaves the empty clause out when the formula falls while it is being read.
        if !proof.lines().any(|line| line.trim() == "0") {
            proof += "0\n";
        }
        Ok(proof)
    }
}

/// Keeps a proof, and fails once the budget is spent, which stops varisat.
struct Metered<'a>(&'a mut Vec<u8>, Meter<'a>);

impl Write for Metered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let charged = self.1.charge(bytes.len() as u64 / 8);
        charged.map_err(|Stopped| io::Error::other("the budget is spent"))?;
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The puzzle as DIMACS clauses.
pub(crate) fn dimacs(puzzle: &Puzzle) -> String {
    Formula::new(puzzle).dimacs()
}

/// The puzzle as Knuth's DLX1 reads it: a line of items, then an option for each candidate. Cells
/// that must differ without making a house share secondary items.
pub(crate) fn exact_cover(puzzle: &Puzzle) -> Result<String, Error> {
    let geometry = puzzle.geometry();
    let mut open = geometry.open_candidates(&puzzle.domains());
    let mut groups = Vec::new();
    for part in geometry.parts() {
        match &part.primitive {
            &Primitive::Restrict { cell, digits } => open[cell] &= digits,
            Primitive::Distinct { cells } => groups.push(cells),
            _ => {
                let rule = &puzzle.rules()[part.rule];
                return Err(Error::new(format!(
                    "{rule} cannot be written as an exact cover; CNF takes every rule"
                )));
            }
        }
    }
    let name = |constraint| geometry.constraint_name(constraint);
    let secondary = |group: usize, digit: u8| format!("d{}n{digit}", group + 1);
    let mut items = geometry.constraints().map(name).collect_vec();
    if !groups.is_empty() {
        items.push("|".into());
        let pairs = (0..groups.len()).cartesian_product(geometry.all_digits().iter());
        items.extend(pairs.map(|(group, digit)| secondary(group, digit)));
    }
    let mut lines = vec![items.join(" ")];
    for cell in geometry.cells() {
        let own = groups
            .iter()
            .positions(|group| group.contains(&cell))
            .collect_vec();
        lines.extend(open[cell].iter().map(|digit| {
            let primary = geometry.constraints_of(Cand::new(cell, digit)).map(name);
            primary
                .chain(own.iter().map(|&group| secondary(group, digit)))
                .join(" ")
        }));
    }
    Ok(lines.join("\n") + "\n")
}
