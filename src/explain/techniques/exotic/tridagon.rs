//! The tridagon: twelve cells that three digits cannot fill.
//!
//! Each of four boxes in a rectangle has three cells, one in each of its rows and columns. Read by
//! rows, the digits of two boxes in a band are rotations of each other, and likewise by columns in
//! a stack. Reading a box by columns instead of rows keeps their cyclic order if its cells slant
//! one way, and reverses it if they slant the other. An odd number of reversals cannot close the ring.

use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::nine::Nine;
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Digits, HouseId};

/// The most extra candidates that a tridagon is reported with.
const MOST_GUARDIANS: usize = 6;

/// The column of each row's cell. The first three fall to the right, and the others rise.
const DIAGONALS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
    [1, 0, 2],
    [0, 2, 1],
];

#[derive(Clone)]
pub(super) struct Tridagon {
    digits: Digits,
    diagonals: [Diagonal; 4],
    /// The cells' candidates beside the three digits. One of them is true.
    pub(super) guardians: Vec<Cand>,
}

#[derive(Clone, Copy)]
struct Diagonal {
    house: HouseId,
    cells: [CellId; 3],
    rises: bool,
    guardians: usize,
}

/// Every tridagon that has a guardian, those with fewest first.
pub(super) fn all(scan: &mut Scan<'_, '_>) -> Rc<Vec<Tridagon>> {
    scan.cached(|scan| {
        let (board, mut found) = (scan.board, Vec::new());
        if Nine::of(scan).is_none() {
            return found;
        }
        let pairs = [[0, 1], [0, 2], [1, 2]];
        for ([top, bottom], [left, right]) in iproduct!(pairs, pairs) {
            let boxes = [(top, left), (top, right), (bottom, left), (bottom, right)]
                .map(|(band, stack)| 18 + 3 * band + stack);
            let missing = boxes.iter().fold(Digits::up_to(9), |digits, &house| {
                digits & board.missing(house)
            });
            for triple in missing.iter().array_combinations::<3>() {
                add_tridagons(board, boxes, triple.into_iter().collect(), &mut found);
            }
        }
        found.sort_by_key(|tridagon: &Tridagon| tridagon.guardians.len());
        found
    })
}

fn add_tridagons(
    board: &Board<'_>,
    boxes: [HouseId; 4],
    digits: Digits,
    found: &mut Vec<Tridagon>,
) {
    let mut options: [Vec<Diagonal>; 4] = Default::default();
    for (options, house) in options.iter_mut().zip(boxes) {
        let places = &board.geometry().house(house).cells;
        for (index, columns) in DIAGONALS.iter().enumerate() {
            let cells = [0, 1, 2].map(|row| places[3 * row + columns[row]]);
            if cells
                .iter()
                .all(|&cell| (board.candidates(cell) & digits).len() >= 2)
            {
                let guardians = cells
                    .iter()
                    .map(|&cell| (board.candidates(cell) - digits).len())
                    .sum();
                options.extend((guardians <= MOST_GUARDIANS).then_some(Diagonal {
                    house,
                    cells,
                    rises: index >= 3,
                    guardians,
                }));
            }
        }
        if options.is_empty() {
            return;
        }
    }
    for (&a, &b, &c, &d) in iproduct!(&options[0], &options[1], &options[2], &options[3]) {
        let count = a.guardians + b.guardians + c.guardians + d.guardians;
        if (a.rises ^ b.rises ^ c.rises ^ d.rises) && (1..=MOST_GUARDIANS).contains(&count) {
            let mut tridagon = Tridagon {
                digits,
                diagonals: [a, b, c, d],
                guardians: Vec::new(),
            };
            tridagon.guardians = tridagon
                .cands(board)
                .filter(|cand| !digits.contains(cand.digit))
                .collect();
            found.push(tridagon);
        }
    }
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    for tridagon in all(scan).iter() {
        if let Ok(cell) = tridagon
            .guardians
            .iter()
            .map(|guardian| guardian.cell)
            .all_equal_value()
        {
            let remove = board
                .members(Constraint::Cell(cell))
                .filter(|cand| tridagon.digits.contains(cand.digit));
            scan.report(Finding::removing(
                remove.collect(),
                tridagon.constraints(),
                tridagon.clone(),
            ))?;
        }
    }
    Flow::Continue(())
}

impl Tridagon {
    pub(super) fn constraints(&self) -> impl Iterator<Item = Constraint> + use<> {
        self.diagonals
            .into_iter()
            .flat_map(|diagonal| diagonal.cells)
            .map(Constraint::Cell)
    }

    fn cands<'a>(&self, board: &'a Board<'_>) -> impl Iterator<Item = Cand> + use<'a> {
        let cands = self.constraints().flat_map(|cell| board.members(cell));
        cands.collect_vec().into_iter()
    }

    /// Says why the three digits cannot fill the cells, and highlights them.
    pub(super) fn describe(&self, board: &Board<'_>) -> Telling {
        let words = board.words();
        let is_odd_one = |diagonal: &&Diagonal| {
            self.diagonals
                .iter()
                .filter(|other| other.rises == diagonal.rises)
                .count()
                == 1
        };
        let odd_one = self
            .diagonals
            .iter()
            .find(is_odd_one)
            .unwrap_or(&self.diagonals[0]);
        let observation = format!(
            "Four boxes have three cells each on a diagonal that may wrap round: {}. If all twelve held {}, those digits would follow one another in the same cyclic order in boxes side by side, read by rows, and in boxes one above the other, read by columns. But the diagonal of {} slants against the other three and reverses the order",
            self.diagonals
                .iter()
                .map(|diagonal| words.cells(diagonal.cells))
                .join("; "),
            words.any_digit(self.digits),
            words.house(odd_one.house),
        );
        Telling::new(observation, "")
            .houses(self.diagonals.map(|diagonal| diagonal.house))
            .candidates(
                self.cands(board)
                    .filter(|cand| self.digits.contains(cand.digit)),
            )
            .others(self.guardians.iter().copied())
    }

    /// A contradiction on a board that has lost every guardian.
    pub(super) fn refute(&self, board: &Board<'_>) -> Option<Proof> {
        Finding::contradiction(self.constraints(), self.clone()).prove_by_search(board, &[])
    }
}

impl Reason for Tridagon {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let cell = board.words().cell(self.guardians[0].cell);
        let mut telling = self.describe(board);
        telling.inference =
            format!("{cell}, the only one with another candidate, must take another digit");
        telling
            .candidates
            .retain(|cand| !step.remove.contains(cand));
        telling
    }

    /// With a single guardian one refutation serves for all the removals.
    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let [guardian] = self.guardians[..] else {
            return step.prove_by_search(board, &[]);
        };
        let mut branch = board.clone();
        branch.remove(guardian);
        Some([vec![Inference::Deny(guardian)], self.refute(&branch)?].concat())
    }
}
