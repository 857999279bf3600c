//! The checker's own search, for claims that no step proves: varisat on clauses that are made from
//! its model alone.
//!
//! Houses, peers and sums are stated in full. Any other check is only asked about each grid that
//! varisat offers, and its refusal becomes a clause.

use std::cell::RefCell;
use std::io::{self, Write};

use itertools::Itertools;
use rustc_hash::FxHashMap;
use varisat::{CnfFormula, ExtendFormula, Lit, ProofFormat, Solver};

use super::model::Model;
use crate::base::{Meter, Stopped};
use crate::puzzle::rules::{Check, Meaning};
use crate::puzzle::{CellId, Digits};

/// More clauses than this would take too much memory.
const MOST_CLAUSES: usize = 2_000_000;

/// A unit of work is about a microsecond.
const WORK_PER_CELL_AND_ROUND: u64 = 1;
const CELLS_READ_PER_UNIT: usize = 8;
const PROOF_BYTES_PER_UNIT: u64 = 2;

/// Up to `limit` grids that obey the rules and take each cell's digit from its domain.
pub(super) fn solutions(
    model: &Model<'_>,
    domains: &[Digits],
    limit: usize,
    meter: &mut Meter<'_>,
) -> Result<Vec<Vec<u8>>, Stopped> {
    let mut clauses = Clauses::new(model, domains);
    clauses.state_rules(meter)?;
    let meter = RefCell::new(meter);
    let mut solver = Solver::new();
    // varisat has no interrupt, but it stops when it cannot write its proof.
    solver.write_proof(Interrupt(&meter), ProofFormat::Varisat);
    solver.add_formula(&clauses.formula);
    let mut found = Vec::new();
    while found.len() < limit && solver.solve().map_err(|_| Stopped)? {
        let work =
            clauses.formula.var_count() as u64 / 8 + domains.len() as u64 * WORK_PER_CELL_AND_ROUND;
        meter.borrow_mut().charge(work)?;
        let grid = clauses.grid(&solver.model().unwrap_or_default());
        let is_broken = |check: &&Check| !check.admits(|cell| Digits::single(grid[cell]));
        let broken = model.checks().filter(is_broken).collect_vec();
        for check in &broken {
            // A refusal asks the check about each digit of each cell, and each time it reads all.
            let questions = check.cells.len() * model.puzzle.size();
            let work = questions * check.cells.len().div_ceil(CELLS_READ_PER_UNIT);
            meter.borrow_mut().charge(work as u64)?;
            solver.add_clause(&clauses.refusal(check, &grid));
        }
        if broken.is_empty() {
            let placed = grid.iter().enumerate();
            solver.add_clause(
                &placed
                    .map(|(cell, &digit)| !clauses.lit(cell, digit))
                    .collect_vec(),
            );
            found.push(grid);
        }
    }
    Ok(found)
}

struct Interrupt<'a, 'b, 'm>(&'a RefCell<&'b mut Meter<'m>>);

impl Write for Interrupt<'_, '_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let charged = self
            .0
            .borrow_mut()
            .charge(bytes.len() as u64 / PROOF_BYTES_PER_UNIT);
        charged
            .map(|()| bytes.len())
            .map_err(|Stopped| io::Error::other("the budget is spent"))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

struct Clauses<'a> {
    model: &'a Model<'a>,
    /// The digits that have a variable.
    live: Vec<Digits>,
    /// Each cell's first variable.
    firsts: Vec<usize>,
    formula: CnfFormula,
}

impl<'a> Clauses<'a> {
    fn new(model: &'a Model<'a>, domains: &[Digits]) -> Self {
        let mut live = domains.to_vec();
        for cell in domains.iter().positions(|digits| digits.len() == 1) {
            model
                .peers(cell)
                .iter()
                .for_each(|peer| live[peer] -= domains[cell]);
        }
        let (mut firsts, mut count) = (Vec::new(), 0);
        for digits in &live {
            firsts.push(count);
            count += digits.len();
        }
        let mut formula = CnfFormula::new();
        formula.set_var_count(count);
        Self {
            model,
            live,
            firsts,
            formula,
        }
    }

    /// The variable of a live candidate.
    fn lit(&self, cell: CellId, digit: u8) -> Lit {
        let lower = self.live[cell] & Digits::up_to(usize::from(digit) - 1);
        Lit::from_index(self.firsts[cell] + lower.len(), true)
    }

    fn lits(&self, cell: CellId, digits: Digits) -> Vec<Lit> {
        (digits & self.live[cell])
            .iter()
            .map(|digit| self.lit(cell, digit))
            .collect()
    }

    fn grid(&self, assignment: &[Lit]) -> Vec<u8> {
        let mut is_true = vec![false; self.formula.var_count()];
        assignment
            .iter()
            .for_each(|lit| is_true[lit.index()] = lit.is_positive());
        let digit = |cell: CellId| {
            self.live[cell]
                .iter()
                .find(|&digit| is_true[self.lit(cell, digit).index()])
        };
        (0..self.live.len()).filter_map(digit).collect()
    }

    fn state_rules(&mut self, meter: &mut Meter<'_>) -> Result<(), Stopped> {
        let model = self.model;
        let mut counted = 0;
        let mut charge = |formula: &CnfFormula| {
            meter.charge(
                (formula.len() - std::mem::replace(&mut counted, formula.len())) as u64 / 2,
            )?;
            if counted > MOST_CLAUSES {
                Err(Stopped)
            } else {
                Ok(())
            }
        };
        for cell in 0..self.live.len() {
            let own = self.lits(cell, self.live[cell]);
            self.formula.add_clause(&own);
            for [&a, &b] in own.iter().array_combinations() {
                self.formula.add_clause(&[!a, !b]);
            }
            for peer in model.peers(cell).iter().filter(|&peer| peer < cell) {
                for digit in (self.live[cell] & self.live[peer]).iter() {
                    self.formula
                        .add_clause(&[!self.lit(cell, digit), !self.lit(peer, digit)]);
                }
            }
            charge(&self.formula)?;
        }
        for (house, digit) in model
            .houses
            .iter()
            .cartesian_product(model.all_digits().iter())
        {
            let places = house
                .cells
                .iter()
                .flat_map(|&cell| self.lits(cell, Digits::single(digit)));
            self.formula.add_clause(&places.collect_vec());
        }
        for check in model.checks() {
            match (&check.meaning, &check.cells[..]) {
                (Meaning::Sum { weights, total }, cells) => {
                    self.state_sum(cells, weights, *total, &mut charge)?
                }
                (Meaning::Tested, &[a, b]) => [[a, b], [b, a]]
                    .into_iter()
                    .for_each(|pair| self.state_pair(check, pair)),
                // No search could count its way to this.
                (Meaning::Differ, cells) if cells.len() > model.puzzle.size() => {
                    self.formula.add_clause(&[])
                }
                _ => {}
            }
            charge(&self.formula)?;
        }
        Ok(())
    }

    /// Each digit of one cell needs a partner in the other.
    fn state_pair(&mut self, check: &Check, [own, other]: [CellId; 2]) {
        for digit in self.live[own].iter() {
            let fits = |&partner: &u8| {
                check.admits(|cell| Digits::single(if cell == own { digit } else { partner }))
            };
            let mut clause = self.lits(other, self.live[other].iter().filter(fits).collect());
            clause.push(!self.lit(own, digit));
            self.formula.add_clause(&clause);
        }
    }

    /// A variable for each running total that can still reach the end.
    fn state_sum(
        &mut self,
        cells: &[CellId],
        weights: &[i32],
        total: i32,
        charge: &mut dyn FnMut(&CnfFormula) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let ranges = cells.iter().zip(weights).map(|(&cell, &weight)| {
            let values = self.live[cell]
                .iter()
                .map(|digit| i64::from(weight) * i64::from(digit));
            values.minmax().into_option().unwrap_or_default()
        });
        let ranges = ranges.collect_vec();
        let mut rest =
            (ranges.iter()).fold((0, 0), |sum, range| (sum.0 + range.0, sum.1 + range.1));
        let start = self.formula.new_lit();
        self.formula.add_clause(&[start]);
        let mut lacking = vec![(i64::from(total), start)];
        for ((&cell, &weight), range) in cells.iter().zip(weights).zip(ranges) {
            rest = (rest.0 - range.0, rest.1 - range.1);
            let mut next: FxHashMap<i64, Lit> = FxHashMap::default();
            for &(lack, state) in &lacking {
                let mut successors = vec![!state];
                for digit in self.live[cell].iter() {
                    let (left, chosen) = (
                        lack - i64::from(weight) * i64::from(digit),
                        self.lit(cell, digit),
                    );
                    let after = (rest.0..=rest.1)
                        .contains(&left)
                        .then(|| *next.entry(left).or_insert_with(|| self.formula.new_lit()));
                    self.formula
                        .add_clause(&[!state, !chosen].into_iter().chain(after).collect_vec());
                    successors.extend(after);
                }
                self.formula.add_clause(&successors);
                charge(&self.formula)?;
            }
            lacking = next.into_iter().sorted().collect();
        }
        Ok(())
    }

    /// The clause against a grid that a check refuses, and against as many others as it refuses too.
    fn refusal(&self, check: &Check, grid: &[u8]) -> Vec<Lit> {
        let mut refused: FxHashMap<CellId, Digits> = (check.cells.iter())
            .map(|&cell| (cell, Digits::single(grid[cell])))
            .collect();
        let whole = check.cells.iter().map(|&cell| (cell, self.live[cell]));
        let singly = (check.cells.iter()).flat_map(|&cell| {
            self.live[cell]
                .iter()
                .map(move |digit| (cell, Digits::single(digit)))
        });
        for (cell, more) in whole.chain(singly) {
            let wider = refused[&cell] | more;
            if wider != refused[&cell]
                && !check.admits(|other| {
                    if other == cell {
                        wider
                    } else {
                        refused[&other]
                    }
                })
            {
                refused.insert(cell, wider);
            }
        }
        let escapes = |&cell: &CellId| self.lits(cell, self.live[cell] - refused[&cell]);
        check.cells.iter().flat_map(escapes).collect()
    }
}
