//! Writes the proof of a finding by a small search over its `because` constraints alone.
//!
//! This spares most techniques from writing proofs, and catches one whose `because` is too weak.

use itertools::Itertools;

use super::Board;
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint, Digits};

/// A proof of each conclusion, or with none of a contradiction.
pub(super) fn prove(
    board: &Board<'_>,
    because: &[Constraint],
    deadly: &[[Cand; 2]],
    place: &[Cand],
    remove: &[Cand],
) -> Option<Proof> {
    let mut prover = Prover {
        because,
        deadly,
        proof: Vec::new(),
    };
    let mut board = board.clone();
    if place.is_empty() && remove.is_empty() {
        prover.refute(&mut board)?;
    }
    for &cand in remove {
        prover.rule_out(&mut board, cand)?;
    }
    for &cand in place {
        let mut branch = board.clone();
        branch.remove(cand);
        prover.proof.push(Inference::Deny(cand));
        prover.refute(&mut branch)?;
        board.apply(&[cand], &[]);
    }
    Some(prover.proof)
}

struct Prover<'a> {
    because: &'a [Constraint],
    deadly: &'a [[Cand; 2]],
    proof: Proof,
}

impl Prover<'_> {
    fn rule_out(&mut self, board: &mut Board<'_>, cand: Cand) -> Option<()> {
        if board.has(cand) {
            let mut branch = board.clone();
            branch.place(cand);
            self.proof.push(Inference::Assume(cand));
            self.refute(&mut branch)?;
            board.remove(cand);
        }
        Some(())
    }

    /// Extends the proof to a contradiction, always working on the constraint with fewest candidates.
    fn refute(&mut self, board: &mut Board<'_>) -> Option<()> {
        loop {
            let open = self
                .because
                .iter()
                .copied()
                .filter(|&constraint| board.is_open(constraint));
            let tightest = open
                .map(|constraint| (board.members(constraint).count(), constraint))
                .min();
            let escapes = self.escapes(board);
            match (tightest, escapes.as_deref()) {
                (_, Some([])) => return self.conclude(Inference::Deadly(self.deadly.to_vec())),
                (Some((0, constraint)), _) => return self.conclude(Inference::Empty(constraint)),
                (Some((1, by)), _) => {
                    let candidate = board.members(by).next()?;
                    self.proof.push(Inference::Forced { candidate, by });
                    board.place(candidate);
                }
                (_, Some(&[escape, ..])) => self.rule_out(board, escape)?,
                (Some((_, constraint)), None) => {
                    if let Some(crowded) = self.crowded_house(board) {
                        return self.conclude(crowded);
                    }
                    let cand = board.members(constraint).next()?;
                    self.rule_out(board, cand)?;
                }
                (None, None) => return None,
            }
        }
    }

    fn conclude(&mut self, contradiction: Inference) -> Option<()> {
        self.proof.push(contradiction);
        Some(())
    }

    /// The candidates that would spoil the deadly pattern; none if there is none or it is spoilt.
    fn escapes(&self, board: &Board<'_>) -> Option<Vec<Cand>> {
        let intact = |&[a, b]: &[Cand; 2]| [0, a.digit, b.digit].contains(&board.values()[a.cell]);
        (!self.deadly.is_empty() && self.deadly.iter().all(intact)).then(|| {
            let cands = self
                .deadly
                .iter()
                .flat_map(|[cand, _]| board.members(Constraint::Cell(cand.cell)));
            cands
                .filter(|cand| !self.deadly.as_flattened().contains(cand))
                .collect()
        })
    }

    /// A house whose `because` cells outnumber their digits. Trying their orders would take long.
    fn crowded_house(&self, board: &Board<'_>) -> Option<Inference> {
        let geometry = board.geometry();
        let open_cell = |&constraint: &Constraint| match constraint {
            Constraint::Cell(cell) if board.is_open(constraint) => Some(cell),
            _ => None,
        };
        let cells = self
            .because
            .iter()
            .filter_map(open_cell)
            .sorted()
            .dedup()
            .collect_vec();
        let houses = cells
            .iter()
            .flat_map(|&cell| geometry.houses_of(cell))
            .map(|&(house, _)| house);
        houses.sorted().dedup().find_map(|house| {
            let inside = cells
                .iter()
                .copied()
                .filter(|&cell| geometry.house(house).set.contains(cell));
            let digits = inside
                .clone()
                .fold(Digits::NONE, |digits, cell| digits | board.candidates(cell));
            (digits.len() < inside.clone().count()).then(|| Inference::Cover {
                base: inside.map(Constraint::Cell).collect(),
                cover: digits
                    .iter()
                    .map(|digit| Constraint::Digit(house, digit))
                    .collect(),
                remove: Vec::new(),
            })
        })
    }
}
