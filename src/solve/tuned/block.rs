//! A grid in each lane. The rules take the boxes in turn, each seeing what the last has found.

use super::rules::{self, Cells, Triads, repeated, three, union};
use super::vector::{ALL, Lanes, MAX_LANES};

/// The first cell of each box, in reading order.
#[inline]
const fn corner(index: usize) -> usize {
    index / 3 * 27 + index % 3 * 3
}

#[derive(Clone, Copy)]
struct Square<L> {
    cells: Cells<L>,
    rows: Triads<L>,
    columns: Triads<L>,
}

pub(super) struct Block<L> {
    boxes: [Square<L>; 9],
}

/// What a sweep found, as a bit for each lane. A broken lane's other bits mean nothing.
pub(super) struct Sweep {
    pub broken: u32,
    pub solved: u32,
    /// No box had anything to add to what its neighbours told it. Another sweep would seldom find
    /// more, and unless the lane is solved some digit has two triads to guess between.
    pub stuck: u32,
}

/// For each lane, a digit to guess and the band (0 to 2) or stack (3 to 5) to guess it in.
pub(super) struct Guesses<L> {
    digit: L,
    band: L,
}

/// For each box, the other two of its band and the other two of its stack.
const NEIGHBOURS: [[usize; 4]; 9] = {
    let mut neighbours = [[0; 4]; 9];
    let mut index = 0;
    while index < 9 {
        let first = index / 3 * 3;
        neighbours[index] = [
            first + (index + 1) % 3,
            first + (index + 2) % 3,
            (index + 3) % 9,
            (index + 6) % 9,
        ];
        index += 1;
    }
    neighbours
};

impl<L: Lanes> Block<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        let none = [L::splat(0); 3];
        Self {
            boxes: [Square {
                cells: [none; 3],
                rows: none,
                columns: none,
            }; 9],
        }
    }

    /// Applies the rules to each box once.
    #[inline(always)]
    pub(super) fn sweep(&mut self) -> Sweep {
        let [mut broken, mut open, mut changed] = [L::splat(0); 3];
        for (index, &[left, right, above, below]) in NEIGHBOURS.iter().enumerate() {
            let (boxes, own) = (&self.boxes, &self.boxes[index]);
            let rows = rules::supported(own.rows, boxes[left].rows, boxes[right].rows);
            let columns = rules::supported(own.columns, boxes[above].columns, boxes[below].columns);
            let (rows, columns) = (rules::filled(rows), rules::filled(columns));
            let cells = rules::narrowed(&own.cells, rows, columns);
            let [next_rows, next_columns] = rules::triads(&cells);
            open = open | repeated(rows) | repeated(columns);
            broken = broken | rules::broken(&cells);
            changed = changed
                | union(three!(
                    |i| (rows[i] ^ next_rows[i]) | (columns[i] ^ next_columns[i])
                ));
            self.boxes[index] = Square {
                cells,
                rows: next_rows,
                columns: next_columns,
            };
        }
        Sweep {
            broken: !broken.zero_lanes(),
            solved: open.zero_lanes(),
            stuck: changed.zero_lanes(),
        }
    }

    /// Chooses for each of `lanes` the band with the fewest open triads, and there a digit that has
    /// only two ways to cross it if there is one.
    #[inline(always)]
    pub(super) fn guesses(&self, lanes: u32) -> Guesses<L> {
        let zero = L::splat(0);
        let (mut best, mut digits) = (L::splat(0x7fff), zero);
        for band in 0..6 {
            let boxes = three!(|i| if band < 3 {
                &self.boxes[3 * band + i].rows
            } else {
                &self.boxes[band - 3 + 3 * i].columns
            });
            let open = three!(|i| repeated(*boxes[i]));
            let thrice = three!(|i| boxes[i][0] & boxes[i][1] & boxes[i][2]);
            let [a, b, c] = three!(|i| open[i].count().plus(thrice[i].count()));
            let two_ways = union(open).without(union(thrice));
            let mut key = a.plus(b).plus(c).plus(two_ways.if_empty(L::splat(2), zero));
            for _ in 0..3 {
                key = key.plus(key);
            }
            let key = union(open).if_empty(L::splat(0x7fff), key | L::splat(band as u16));
            best = best.min(key);
            digits = best.if_equal(key, two_ways.or_else(union(open)), digits);
        }
        Guesses {
            digit: digits.lowest() & L::all_digits_in(lanes),
            band: best & L::splat(7),
        }
    }

    /// Makes the guesses, and trades grids with a store of them.
    #[inline(always)]
    pub(super) fn exchange(&mut self, mut guesses: Guesses<L>, trade: &mut impl Trade<L>) {
        for (index, square) in self.boxes.iter_mut().enumerate() {
            let (row_digit, rows) = guesses.place(index / 3, square.rows);
            let (column_digit, columns) = guesses.place(3 + index % 3, square.columns);
            let digit = row_digit | column_digit;
            let cells = three!(|row| three!(|column| {
                let (cell, inside) = (square.cells[row][column], rows[row] | columns[column]);
                trade.cell(
                    corner(index) + 9 * row + column,
                    cell.without(digit ^ inside),
                    cell.without(inside),
                )
            }));
            let [rows, columns] = rules::triads(&cells);
            *square = Square {
                cells,
                rows,
                columns,
            };
        }
    }

    /// Each cell's digit, by lane, for the lanes that are solved.
    #[inline(always)]
    pub(super) fn digits(&self, digits: &mut [[u16; MAX_LANES]; 81]) {
        for (index, square) in self.boxes.iter().enumerate() {
            for (row, cells) in square.cells.iter().enumerate() {
                for (column, cell) in cells.iter().enumerate() {
                    (cell.less_one() & L::splat(ALL))
                        .count()
                        .plus(L::splat(1))
                        .store(&mut digits[corner(index) + 9 * row + column]);
                }
            }
        }
    }
}

/// A store of grids. It is no closure, as that would not inherit the CPU's features.
pub(super) trait Trade<L> {
    /// Gets a cell's candidates under the guess and under its denial, and returns those to go on with.
    fn cell(&mut self, cell: usize, taken: L, refused: L) -> L;
}

impl<L: Lanes> Guesses<L> {
    /// Spends the guesses that fall on this box, the first of the band where the digit is open.
    /// Returns the digit, alone and in the triad guessed for it.
    #[inline(always)]
    fn place(&mut self, band: usize, triads: Triads<L>) -> (L, Triads<L>) {
        let digit = self.band.if_equal(
            L::splat(band as u16),
            self.digit & repeated(triads),
            L::splat(0),
        );
        self.digit = self.digit ^ digit;
        (digit, rules::first_place(digit, triads))
    }
}
