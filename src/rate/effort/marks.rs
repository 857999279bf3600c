//! A 9x9's candidates as a set of cells for each digit, with every move that is open at once.

use crate::puzzle::{Digits, Puzzle};

/// One bit for each cell.
pub(super) type Cells = u128;
/// Cells for each digit.
pub(super) type Planes = [Cells; 9];

/// Rows, columns and boxes.
const HOUSES: [[Cells; 9]; 3] = {
    let (mut houses, mut cell) = ([[0; 9]; 3], 0);
    while cell < 81 {
        houses[0][cell / 9] |= 1 << cell;
        houses[1][cell % 9] |= 1 << cell;
        houses[2][cell / 27 * 3 + cell % 9 / 3] |= 1 << cell;
        cell += 1;
    }
    houses
};

/// A cell's row, column and box.
pub(super) fn houses_of(cell: usize) -> Cells {
    const ALL: [Cells; 81] = {
        let (mut all, mut cell) = ([0; 81], 0);
        while cell < 81 {
            all[cell] =
                HOUSES[0][cell / 9] | HOUSES[1][cell % 9] | HOUSES[2][cell / 27 * 3 + cell % 9 / 3];
            cell += 1;
        }
        all
    };
    ALL[cell]
}

fn is_one(cells: Cells) -> bool {
    cells != 0 && cells & (cells - 1) == 0
}

pub(super) fn union(planes: &Planes) -> Cells {
    planes.iter().fold(0, |all, cells| all | cells)
}

#[derive(Clone, PartialEq)]
pub(super) struct Marks {
    /// A filled cell keeps its digit.
    planes: Planes,
    pub(super) open: Cells,
}

/// The singles that are open, by the way that they are found.
#[derive(Default)]
pub(super) struct Singles {
    /// The only place in a box, or the last cell of any house.
    pub(super) in_box: Planes,
    pub(super) in_line: Planes,
    pub(super) naked: Planes,
}

impl Marks {
    pub(super) fn new(puzzle: &Puzzle) -> Self {
        let (mut planes, mut givens) = ([0; 9], [0; 9]);
        for (cell, &given) in puzzle.given_digits().iter().enumerate() {
            for digit in puzzle.allowed(cell).iter() {
                planes[usize::from(digit) - 1] |= 1 << cell;
                givens[usize::from(digit) - 1] |= Cells::from(digit == given) << cell;
            }
        }
        let mut marks = Self {
            planes,
            open: (1 << 81) - 1,
        };
        marks.place(&givens);
        marks
    }

    pub(super) fn candidates(&self) -> Planes {
        self.planes.map(|cells| cells & self.open)
    }

    pub(super) fn digits(&self, cell: usize) -> Digits {
        (1..=9)
            .filter(|&digit| self.planes[usize::from(digit) - 1] >> cell & 1 != 0)
            .collect()
    }

    pub(super) fn remove(&mut self, digit: usize, cell: usize) {
        self.planes[digit] &= !(1 << cell);
    }

    /// Places digits all at once. Those that clash rule each other out, so that a cell is left empty.
    pub(super) fn place(&mut self, digits: &Planes) {
        let (mut all, mut twice) = (0, 0);
        for cells in digits {
            (all, twice) = (all | cells, twice | all & cells);
        }
        for (plane, &cells) in self.planes.iter_mut().zip(digits) {
            *plane &= !(all & !cells | twice);
            for cell in crate::base::bits(cells) {
                *plane &= !houses_of(cell) | 1 << cell;
            }
        }
        self.open &= !all;
    }

    /// None if a cell has no digit, or a digit no place in some house.
    pub(super) fn singles(&self) -> Option<Singles> {
        self.singles_since(&[Cells::MAX; 9])
    }

    /// Places digits that are all the singles there were, and looks only at what that has changed.
    pub(super) fn follow(&mut self, digits: &Planes) -> Option<Singles> {
        let before = self.planes;
        self.place(digits);
        self.singles_since(&before)
    }

    fn singles_since(&self, before: &Planes) -> Option<Singles> {
        let (mut singles, mut once, mut twice) = (Singles::default(), 0, 0);
        for (digit, &plane) in self.planes.iter().enumerate() {
            (once, twice) = (once | plane, twice | once & plane);
            let lost = plane ^ before[digit];
            if lost == 0 {
                continue;
            }
            for (kind, houses) in HOUSES.iter().enumerate() {
                for &house in houses.iter().filter(|&house| house & lost != 0) {
                    let places = plane & house;
                    if places == 0 {
                        return None;
                    } else if places & self.open != 0 && is_one(places) {
                        let is_plain = kind == 2 || is_one(house & self.open);
                        (if is_plain {
                            &mut singles.in_box
                        } else {
                            &mut singles.in_line
                        })[digit] |= places;
                    }
                }
            }
        }
        singles.naked = self.planes.map(|cells| cells & self.open & !twice);
        (once == (1 << 81) - 1).then_some(singles)
    }

    /// Makes every removal by a digit that is locked into a line or a box. False if there is none.
    pub(super) fn remove_locked(&mut self) -> bool {
        let before = self.planes;
        for (plane, &cells) in self.planes.iter_mut().zip(&before) {
            for &square in &HOUSES[2] {
                for &line in HOUSES[..2]
                    .as_flattened()
                    .iter()
                    .filter(|&line| line & square & cells != 0)
                {
                    if cells & square & !line == 0 || cells & line & !square == 0 {
                        *plane &= !(line ^ square);
                    }
                }
            }
        }
        self.planes != before
    }
}

impl Singles {
    pub(super) fn all(&self) -> Planes {
        std::array::from_fn(|digit| self.in_box[digit] | self.in_line[digit] | self.naked[digit])
    }
}
