//! The SAT engine: varisat, with a clause that blocks each solution found.

use std::io::{self, Write};

use itertools::Itertools;
use varisat::{ExtendFormula, ProofFormat, Solver};

use super::Visitor;
use super::cnf::Encoding;
use crate::base::{Budget, Meter, Stopped};
use crate::puzzle::{Digits, Geometry};

/// The bytes of proof that count as one unit of work.
const BYTES_PER_UNIT: u64 = 32;

/// varisat has no interrupt, but it stops when it cannot write its proof. This takes the proof,
/// throws it away, and fails once the budget is spent.
struct Interrupt<'a>(Meter<'a>);

impl Write for Interrupt<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.charge(bytes.len() as u64 / BYTES_PER_UNIT) {
            Ok(()) => Ok(bytes.len()),
            Err(Stopped) => Err(io::Error::other("the budget is spent")),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn search(
    geometry: &Geometry,
    domains: &[Digits],
    budget: &Budget,
    visit: Visitor<'_>,
) -> Result<(), Stopped> {
    let encoding = Encoding::new(geometry, domains);
    let mut solver = Solver::new();
    if !budget.is_unlimited() {
        // DRAT would be shorter, but it cannot take the blocking clauses.
        solver.write_proof(Interrupt(budget.meter()), ProofFormat::Varisat);
    }
    solver.add_formula(&encoding.formula);
    // A run of easy solutions learns nothing, so each is charged as the clause that blocks it.
    let mut meter = budget.meter();
    while solver.solve().map_err(|_| Stopped)? {
        let placements = encoding.placements(&solver.model().unwrap_or_default());
        if visit(&encoding.solution(&placements)).is_break() {
            break;
        }
        meter.charge(placements.len() as u64)?;
        solver.add_clause(&placements.iter().map(|&lit| !lit).collect_vec());
    }
    Ok(())
}
