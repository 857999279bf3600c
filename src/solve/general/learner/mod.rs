//! The search that learns: the puzzle as clauses, for a small conflict-driven solver that can pause.

mod analysis;
mod clauses;
mod formula;
mod order;
mod solver;
mod trail;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use varisat::{ExtendFormula, Lit};

use super::Event;
use super::plan::Plan;
use crate::base::{Meter, Stopped};
use crate::puzzle::rules::Primitive;
use crate::puzzle::{Cand, CellId, Digits, Geometry, House, HouseKind};
use crate::solve::part_clauses::PartClauses;
use formula::Formula;
use solver::Solver;

/// Longer derived sums cost more clauses than they save.
const MAX_DERIVED: usize = 5;

pub(super) struct Learner {
    solver: Solver,
    /// The candidate of each of the first variables.
    cands: Vec<Cand>,
    /// The cells that had one digit from the start, and 0 for the others.
    filled: Vec<u8>,
}

impl Learner {
    /// `open` must be closed under naked and hidden singles.
    pub(super) fn new(geometry: &Geometry, plan: &Plan, open: &[Digits]) -> Self {
        let mut formula = Formula::default();
        let mut cands = Vec::new();
        let mut lits = vec![None; geometry.cand_count()];
        for cell in geometry.cells().filter(|&cell| open[cell].len() > 1) {
            let mut own = Vec::new();
            for cand in open[cell].iter().map(|digit| Cand::new(cell, digit)) {
                own.push(formula.new_lit());
                lits[geometry.cand_index(cand)] = own.last().copied();
                cands.push(cand);
            }
            formula.add_exactly_one(&own);
        }
        let mut segments = FxHashMap::default();
        for house in geometry.houses() {
            for pieces in partitions(geometry, house) {
                for digit in geometry.all_digits().iter() {
                    let lit = |&cell: &CellId| lits[geometry.cand_index(Cand::new(cell, digit))];
                    let places = (pieces
                        .iter()
                        .map(|piece| piece.iter().filter_map(lit).collect()))
                    .filter_map(|places| segment(&mut formula, &mut segments, places))
                    .collect_vec();
                    if !places.is_empty() {
                        formula.add_exactly_one(&places);
                    }
                }
            }
        }
        let mut clauses = PartClauses {
            geometry,
            formula: &mut formula,
            open,
            lits: &lits,
            guard: None,
        };
        for part in geometry.parts() {
            clauses.add(&part.primitive);
        }
        for equation in plan
            .derived
            .iter()
            .filter(|sum| sum.terms.len() <= MAX_DERIVED)
        {
            let (terms, total) = (equation.terms.clone(), equation.total);
            clauses.add(&Primitive::Sum { terms, total });
        }
        let filled = open.iter().map(|digits| digits.only().unwrap_or(0));
        Self {
            solver: Solver::new(formula),
            cands,
            filled: filled.collect(),
        }
    }

    /// Searches on until the next solution, or until its work reaches `pause`.
    pub(super) fn advance(
        &mut self,
        pause: u64,
        meter: &mut Meter<'_>,
        solution: &mut [u8],
    ) -> Result<Event, Stopped> {
        let event = self.solver.advance(self.cands.len(), pause, meter)?;
        if let Event::Solution = event {
            solution.copy_from_slice(&self.filled);
            for (var, cand) in self.cands.iter().enumerate() {
                if self.solver.is_true(Lit::from_index(var, true)) {
                    solution[cand.cell] = cand.digit;
                }
            }
        }
        Ok(event)
    }
}

type Places = SmallVec<[Lit; 5]>;

/// A literal that says that one of the places holds the digit. A box and a line share it, so
/// locked candidates become unit propagation, and learnt clauses get shorter.
fn segment(
    formula: &mut Formula,
    known: &mut FxHashMap<Places, Lit>,
    places: Places,
) -> Option<Lit> {
    if places.len() < 2 {
        return places.first().copied();
    }
    Some(*known.entry(places).or_insert_with_key(|places| {
        let lit = formula.new_lit();
        formula.add_exactly_one(&[&places[..], &[!lit]].concat());
        lit
    }))
}

/// The ways to cut a house into its segments: a box by rows and by columns, any other by boxes.
fn partitions(geometry: &Geometry, house: &House) -> Vec<Vec<Vec<CellId>>> {
    let cut = |kind: HouseKind| {
        let crossing = |&cell: &CellId| {
            let mut houses = geometry.houses_of(cell).iter().map(|&(other, _)| other);
            (houses.find(|&other| geometry.house(other).kind == kind)).ok_or(cell)
        };
        let cells = house
            .cells
            .iter()
            .copied()
            .sorted_by_key(crossing)
            .collect_vec();
        let pieces = cells.chunk_by(|a, b| crossing(a) == crossing(b));
        pieces.map(<[CellId]>::to_vec).collect()
    };
    match house.kind {
        HouseKind::Box => vec![cut(HouseKind::Row), cut(HouseKind::Column)],
        _ => vec![cut(HouseKind::Box)],
    }
}
