//! A puzzle as clauses, with a variable for each candidate that the givens leave open.

use itertools::Itertools;
use varisat::{CnfFormula, ExtendFormula, Lit};

use super::part_clauses::PartClauses;
use crate::puzzle::{Cand, Digits, Geometry};

pub(crate) struct Encoding {
    pub(crate) formula: CnfFormula,
    /// The candidate of each variable.
    pub(crate) cands: Vec<Cand>,
    /// The cells that had one digit from the start, and 0 for the others.
    filled: Vec<u8>,
}

impl Encoding {
    pub(crate) fn new(geometry: &Geometry, domains: &[Digits]) -> Self {
        let open = geometry.open_candidates(domains);
        let filled_digit = |cell: usize| domains[cell].only().filter(|_| !open[cell].is_empty());
        let filled = geometry
            .cells()
            .map(|cell| filled_digit(cell).unwrap_or(0))
            .collect_vec();
        let cands = (geometry.cells().filter(|&cell| filled[cell] == 0))
            .flat_map(|cell| open[cell].iter().map(move |digit| Cand::new(cell, digit)))
            .collect_vec();

        let mut formula = CnfFormula::new();
        let mut lits = vec![None; geometry.cand_count()];
        for &cand in &cands {
            lits[geometry.cand_index(cand)] = Some(formula.new_lit());
        }
        for constraint in geometry.constraints() {
            let members = geometry.members(constraint);
            if members.clone().all(|cand| filled[cand.cell] != cand.digit) {
                let clause = members
                    .filter_map(|cand| lits[geometry.cand_index(cand)])
                    .collect_vec();
                formula.add_clause(&clause);
                for (index, &a) in clause.iter().enumerate() {
                    clause[..index]
                        .iter()
                        .for_each(|&b| formula.add_clause(&[!a, !b]));
                }
            }
        }
        let mut clauses = PartClauses {
            geometry,
            formula: &mut formula,
            open: &open,
            lits: &lits,
            guard: None,
        };
        for part in geometry.parts() {
            clauses.add(&part.primitive);
        }
        Self {
            formula,
            cands,
            filled,
        }
    }

    /// The literals of a model that put a digit in a cell.
    pub(crate) fn placements(&self, model: &[Lit]) -> Vec<Lit> {
        model
            .iter()
            .copied()
            .filter(|lit| lit.is_positive() && lit.index() < self.cands.len())
            .collect()
    }

    /// The grid that those literals make.
    pub(crate) fn solution(&self, placements: &[Lit]) -> Vec<u8> {
        let mut digits = self.filled.clone();
        for lit in placements {
            let cand = self.cands[lit.index()];
            digits[cand.cell] = cand.digit;
        }
        digits
    }
}
