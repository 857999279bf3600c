//! XY-, XYZ- and WXYZ-wings: n cells with n digits, of which only one can occur twice among them.
//!
//! Without that digit the cells would have to share n - 1 digits that cannot repeat. So one of
//! them holds it.

use itertools::Itertools;

use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling, Words};
use crate::puzzle::{CellId, Constraint, Digits};

pub(super) static TECHNIQUES: [Technique; 3] = [
    Technique {
        id: "xy-wing",
        family: Family::Wings,
        name: "XY-wing",
        lesson: "A cell {x,y} sees cells {x,z} and {y,z}. One of those two is z, so a cell that sees both is not.",
        difficulty: 240,
        find: |scan| find(scan, 3, 2),
    },
    Technique {
        id: "xyz-wing",
        family: Family::Wings,
        name: "XYZ-wing",
        lesson: "A cell {x,y,z} sees cells {x,z} and {y,z}. One of the three is z, so a cell that sees all three is not.",
        difficulty: 250,
        find: |scan| find(scan, 3, 3),
    },
    Technique {
        id: "wxyz-wing",
        family: Family::Wings,
        name: "WXYZ-wing",
        lesson: "Four cells hold four digits, and only z could occur twice among them. One is z, so a cell that sees all their z's is not.",
        difficulty: 290,
        find: |scan| find(scan, 4, 4),
    },
];

/// Some cells, their digits, and those of the digits that lie in two cells that do not see each other.
#[derive(Clone, Copy, Default)]
struct Wing {
    cells: [CellId; 4],
    size: usize,
    digits: Digits,
    repeatable: Digits,
}

/// Finds wings of `size` cells with at most `widest` candidates each, in the order of their cells.
fn find(scan: &mut Scan<'_, '_>, size: usize, widest: usize) -> Flow {
    let board = scan.board;
    let cells = board
        .open_cells()
        .map(|cell| (cell, board.candidates(cell)))
        .filter(|(_, digits)| (2..=widest).contains(&digits.len()))
        .collect_vec();
    let (mut wings, mut rest) = (Vec::new(), Vec::new());
    // Every wing has two tips: cells that do not see each other, and share its one digit.
    for (index, &(first, first_digits)) in cells.iter().enumerate() {
        scan.charge(1)?;
        for &(second, second_digits) in &cells[index + 1..] {
            let (shared, digits) = (first_digits & second_digits, first_digits | second_digits);
            if !(shared.0.is_power_of_two() & digits.has_at_most(size))
                || board.geometry().sees(first, second)
            {
                continue;
            }
            let peers = |cell: CellId| board.geometry().peers(cell);
            let is_target = |cell: CellId| !(board.candidates(cell) & shared).is_empty();
            if !(peers(first) & peers(second)).iter().any(is_target) {
                continue;
            }
            rest.clear();
            let room = size - digits.len();
            for &(cell, own) in &cells {
                let is_apart = |tip: CellId, theirs: Digits| {
                    cell != tip
                        && (((own & theirs) - shared).is_empty() || peers(tip).contains(cell))
                };
                if (own - digits).has_at_most(room)
                    && is_apart(first, first_digits)
                    && is_apart(second, second_digits)
                {
                    rest.push(cell);
                }
            }
            if rest.len() + 2 >= size {
                let tips = Wing::default().with(board, first).with(board, second);
                tips.grow(board, &rest, size, &mut wings);
            }
        }
    }
    wings.sort_unstable_by_key(|wing| wing.cells);
    wings.dedup_by_key(|wing| wing.cells);
    let mut findings = wings.iter().filter_map(|wing| wing.finding(board, widest));
    findings.try_for_each(|finding| scan.report(finding))
}

impl Wing {
    fn cells(&self) -> impl Iterator<Item = CellId> + Clone + '_ {
        self.cells[..self.size].iter().copied()
    }

    #[inline]
    fn with(mut self, board: &Board<'_>, cell: CellId) -> Self {
        let peers = board.geometry().peers(cell);
        let unseen = self.cells().filter(|&other| !peers.contains(other));
        let theirs = unseen.fold(Digits::NONE, |digits, other| {
            digits | board.candidates(other)
        });
        self.repeatable |= theirs & board.candidates(cell);
        self.digits |= board.candidates(cell);
        self.cells[self.size] = cell;
        self.size += 1;
        self
    }

    /// Adds each way to fill the wing up to `size` cells from `rest`.
    fn grow(mut self, board: &Board<'_>, rest: &[CellId], size: usize, wings: &mut Vec<Self>) {
        if self.size == size {
            self.cells[..size].sort_unstable();
            return wings.push(self);
        }
        let room = size - self.digits.len();
        for (index, &cell) in rest.iter().enumerate() {
            if (board.candidates(cell) - self.digits).has_at_most(room) {
                let grown = self.with(board, cell);
                if grown.repeatable == self.repeatable {
                    grown.grow(board, &rest[index + 1..], size, wings);
                }
            }
        }
    }

    fn holders<'a>(&'a self, board: &'a Board<'_>, digit: u8) -> impl Iterator<Item = CellId> + 'a {
        self.cells()
            .filter(move |&cell| board.candidates(cell).contains(digit))
    }

    fn finding(self, board: &Board<'_>, widest: usize) -> Option<Finding> {
        let digit = self
            .repeatable
            .only()
            .filter(|_| self.digits.len() == self.size)?;
        let is_xy_wing =
            self.size == 3 && self.cells().all(|cell| board.candidates(cell).len() == 2);
        let remove = board.seeing_all(digit, self.holders(board, digit));
        (is_xy_wing == (widest == 2) && !remove.is_empty()).then(|| {
            Finding::removing(
                remove,
                self.cells().map(Constraint::Cell).collect_vec(),
                self,
            )
        })
    }

    /// The cell of a three-cell wing that sees both others, if those have two candidates each.
    fn pivot(&self, board: &Board<'_>) -> Option<CellId> {
        let is_pincer =
            |pivot, cell| board.geometry().sees(pivot, cell) && board.candidates(cell).len() == 2;
        self.cells().find(|&pivot| {
            self.size == 3
                && self
                    .cells()
                    .all(|cell| cell == pivot || is_pincer(pivot, cell))
        })
    }
}

impl Reason for Wing {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (words, shared) = (board.words(), step.remove[0].digit);
        let digit = words.digit(shared);
        let options = |cell: CellId| {
            format!(
                "{} ({})",
                words.cell(cell),
                words.any_digit(board.candidates(cell))
            )
        };
        let observation = match self.pivot(board) {
            Some(pivot) => {
                let pincers = self.cells().filter(|&cell| cell != pivot);
                let case = |cell: CellId| {
                    let link = words.any_digit(board.candidates(cell).without(shared));
                    format!("is {link}, then {} is {digit}", words.cell(cell))
                };
                let sees = Words::list(pincers.clone().map(options), "and");
                format!(
                    "{} sees {sees}. If {} {}",
                    options(pivot),
                    words.cell(pivot),
                    pincers.map(case).join("; if it ")
                )
            }
            None => format!(
                "Look at {}. Among them {} can each occur only once, which is too few for {} cells",
                Words::list(self.cells().map(options), "and"),
                words.digits(self.digits.without(shared)),
                Words::number(self.size),
            ),
        };
        let holders = words.any_cell(self.holders(board, shared));
        let all = if self.holders(board, shared).count() == 2 {
            "both"
        } else {
            "them all"
        };
        let (ends, links): (Vec<_>, Vec<_>) = self
            .cells()
            .flat_map(|cell| board.members(Constraint::Cell(cell)))
            .partition(|cand| cand.digit == shared);
        Telling::new(
            observation,
            format!("{holders} is {digit}, and a cell that sees {all} is not"),
        )
        .candidates(ends)
        .others(links)
    }
}
