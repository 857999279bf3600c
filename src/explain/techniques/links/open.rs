//! The open part of the exact-cover matrix, numbered densely so that sets of candidates are short.

use std::rc::Rc;

use super::bits::{self, Lists, Rows};
use crate::explain::{Board, Scan};
use crate::puzzle::{Cand, Constraint, Digits};

pub(crate) struct Open {
    /// The open candidates in order. A candidate's *id* is its index here.
    pub(crate) cands: Vec<Cand>,
    /// For each candidate, those that it rules out.
    pub(crate) conflicts: Rows,
    /// The constraints that have an open candidate.
    pub(crate) constraints: Vec<Constraint>,
    /// The candidates of each of those.
    pub(crate) members: Lists<u32>,
    /// Each cell's first id, and its digits.
    cells: Vec<(u32, Digits)>,
}

impl Open {
    pub(crate) fn of(scan: &mut Scan<'_, '_>) -> Rc<Self> {
        scan.cached(|scan| Self::new(scan.board))
    }

    fn new(board: &Board<'_>) -> Self {
        let geometry = board.geometry();
        let (mut cands, mut cells) = (Vec::new(), Vec::new());
        for cell in geometry.cells() {
            let digits = board.candidates(cell);
            cells.push((cands.len() as u32, digits));
            cands.extend(digits.iter().map(|digit| Cand::new(cell, digit)));
        }
        let mut open = Self {
            conflicts: conflicts(board, &cands),
            cands,
            constraints: Vec::new(),
            members: Lists::new(),
            cells,
        };
        let mut members = Lists::new();
        for (cell, &(first, digits)) in open.cells.iter().enumerate() {
            if !digits.is_empty() {
                open.constraints.push(Constraint::Cell(cell));
                members.push(first..first + digits.len() as u32);
            }
        }
        for (id, house) in geometry.houses().iter().enumerate() {
            for digit in board.missing(id).iter() {
                let places = board.places(id, digit);
                if places != 0 {
                    open.constraints.push(Constraint::Digit(id, digit));
                    let cells = house.cells_at(places);
                    members.push(cells.map(|cell| open.id(Cand::new(cell, digit))));
                }
            }
        }
        Self { members, ..open }
    }

    #[inline]
    pub(crate) fn id(&self, cand: Cand) -> u32 {
        let (first, digits) = self.cells[cand.cell];
        first + (digits & Digits::up_to(usize::from(cand.digit) - 1)).len() as u32
    }

    /// The candidates in a set of ids.
    pub(crate) fn listed(&self, set: &[u64]) -> Vec<Cand> {
        bits::ones(set).map(|id| self.cands[id]).collect()
    }
}

fn conflicts(board: &Board<'_>, cands: &[Cand]) -> Rows {
    let geometry = board.geometry();
    let mut in_cell = Rows::new(geometry.cells().len(), cands.len());
    let mut of_digit = Rows::new(geometry.size() + 1, cands.len());
    for (id, cand) in cands.iter().enumerate() {
        bits::insert(in_cell.row_mut(cand.cell), id);
        bits::insert(of_digit.row_mut(cand.digit.into()), id);
    }
    let mut in_house = Rows::new(geometry.houses().len(), cands.len());
    for cell in board.open_cells() {
        for &(house, _) in geometry.houses_of(cell) {
            bits::unite(in_house.row_mut(house), &in_cell[cell]);
        }
    }
    let mut conflicts = Rows::new(cands.len(), cands.len());
    let mut around = conflicts.blank();
    for (id, cand) in cands.iter().enumerate() {
        if id == 0 || cands[id - 1].cell != cand.cell {
            around.fill(0);
            // Without rules the few houses say as much as the many peers.
            if geometry.rules().is_empty() {
                let houses = geometry.houses_of(cand.cell).iter();
                houses.for_each(|&(house, _)| bits::unite(&mut around, &in_house[house]));
            } else {
                let peers = geometry.peers(cand.cell).iter();
                peers.for_each(|peer| bits::unite(&mut around, &in_cell[peer]));
            }
        }
        let row = conflicts.row_mut(id);
        row.copy_from_slice(&in_cell[cand.cell]);
        bits::unite_common(row, &around, &of_digit[cand.digit.into()]);
        bits::remove(row, id);
    }
    conflicts
}
