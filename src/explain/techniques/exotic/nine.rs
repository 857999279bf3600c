//! A 9x9 board as bit sets: bit `9 * row + column` stands for a cell, all from 0.

use std::rc::Rc;

use smallvec::SmallVec;

use crate::explain::Scan;
use crate::explain::techniques::layer::each;
use crate::puzzle::{Boxes, CellId, HouseId};

pub(super) type Cells = u128;
pub(super) type Houses = SmallVec<[HouseId; 8]>;

/// The houses of a cell, as the geometry numbers them.
pub(super) const fn houses_of(cell: CellId) -> [HouseId; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

pub(super) const HOUSES: [Cells; 27] = {
    let (mut houses, mut index) = ([0; 27], 0);
    while index < 3 * 81 {
        houses[houses_of(index / 3)[index % 3]] |= 1 << (index / 3);
        index += 1;
    }
    houses
};

pub(super) struct Nine {
    pub(super) open: Cells,
    with_digit: [Cells; 9],
}

impl Nine {
    /// None on any other shape.
    pub(super) fn of(scan: &mut Scan<'_, '_>) -> Option<Rc<Self>> {
        let (board, geometry) = (scan.board, scan.board.geometry());
        let boxes = Boxes::Rectangles {
            rows: 3,
            columns: 3,
        };
        (geometry.cells().len() == 81 && *geometry.shape().boxes() == boxes).then(|| {
            scan.cached(|_| {
                let mut nine = Self {
                    open: 0,
                    with_digit: [0; 9],
                };
                for cell in board.open_cells() {
                    nine.open |= 1 << cell;
                    for digit in board.candidates(cell).iter() {
                        nine.with_digit[usize::from(digit) - 1] |= 1 << cell;
                    }
                }
                nine
            })
        })
    }

    pub(super) fn with(&self, digit: u8) -> Cells {
        self.with_digit[usize::from(digit) - 1]
    }
}

/// Whether `count` houses can hold all of `cells`.
fn is_coverable(cells: Cells, count: usize) -> bool {
    each(cells).next().is_none_or(|cell| {
        count > 0
            && houses_of(cell)
                .iter()
                .any(|&house| is_coverable(cells & !HOUSES[house], count - 1))
    })
}

/// The fewest houses that can hold all of `cells`, if that is at most `limit`.
pub(super) fn cover_size(cells: Cells, limit: usize) -> Option<usize> {
    // Cells that do not see each other need a house each.
    let (mut rest, mut least) = (cells, 0);
    while let Some(cell) = each(rest).next() {
        rest = houses_of(cell)
            .iter()
            .fold(rest, |rest, &house| rest & !HOUSES[house]);
        least += 1;
    }
    (least..=limit).find(|&count| is_coverable(cells, count))
}

/// Each way in which `count` houses, the fewest that can, hold all of `cells`.
pub(super) fn covers(cells: Cells, count: usize) -> Vec<Houses> {
    let Some(cell) = each(cells).next() else {
        return vec![Houses::new()];
    };
    let mut all = Vec::new();
    for house in houses_of(cell).into_iter().filter(|_| count > 0) {
        for mut cover in covers(cells & !HOUSES[house], count - 1) {
            cover.push(house);
            cover.sort_unstable();
            all.push(cover);
        }
    }
    all
}
