//! The first two rows of a full grid's least form.
//!
//! Every full row reads 1 to 9 under all 1,296 column orders, so the first row rules nothing out.
//! But then a digit's name is its column's position in that row, and the least second row takes
//! each digit that it meets to the earliest position that is free.

use super::partial::{Partial, Rows};

const UNSET: u8 = u8::MAX;

/// A column order that is partly chosen.
#[derive(Clone, Copy)]
struct Order {
    column_at: [u8; 9],
    position_of: [u8; 9],
}

impl Order {
    /// The earliest free position that `column` may take.
    fn free_position(&self, column: u8) -> usize {
        // A stack fills from its first position, which therefore says which stack it is.
        let is_open = |&first: &usize| {
            self.column_at[first] == UNSET || self.column_at[first] / 3 == column / 3
        };
        let first = [0, 3].into_iter().find(is_open).unwrap_or(6);
        first
            + self.column_at[first..first + 2]
                .iter()
                .filter(|&&other| other != UNSET)
                .count()
    }

    fn put(&mut self, column: u8, position: usize) {
        self.column_at[position] = column;
        self.position_of[usize::from(column)] = position as u8;
    }
}

struct GridSearch<'a> {
    transposed: bool,
    taken: u16,
    top: &'a [u8; 9],
    /// For each column, the column of the top row that holds the second row's digit.
    above: [u8; 9],
    least: &'a mut [u8; 9],
    kept: &'a mut Vec<Partial>,
}

impl GridSearch<'_> {
    fn choose(&mut self, order: Order, position: usize) {
        if position == 9 {
            self.keep(&order);
        } else if order.column_at[position] != UNSET {
            self.read(order, position);
        } else {
            let first = order.column_at[position / 3 * 3];
            let columns = if first == UNSET {
                0..9
            } else {
                first / 3 * 3..first / 3 * 3 + 3
            };
            for column in columns.filter(|&column| order.position_of[usize::from(column)] == UNSET)
            {
                let mut chosen = order;
                chosen.put(column, position);
                self.read(chosen, position);
            }
        }
    }

    /// Names the second row's digit at `position`, and goes on unless that is too great.
    fn read(&mut self, mut order: Order, position: usize) {
        let above = self.above[usize::from(order.column_at[position])];
        if order.position_of[usize::from(above)] == UNSET {
            order.put(above, order.free_position(above));
        }
        let name = order.position_of[usize::from(above)] + 1;
        if name < self.least[position] {
            self.least[position] = name;
            self.least[position + 1..].fill(UNSET);
            self.kept.clear();
        }
        if name == self.least[position] {
            self.choose(order, position + 1);
        }
    }

    fn keep(&mut self, order: &Order) {
        let mut names = [0; 10];
        for (&digit, position) in self.top.iter().zip(order.position_of) {
            names[usize::from(digit)] = position + 1;
        }
        self.kept.push(Partial {
            transposed: self.transposed,
            taken: self.taken,
            columns: order.column_at,
            loose: [0; 3],
            names,
            named: 9,
            weight: 1,
        });
    }
}

/// The least first two rows, with the arrangements that give them in `kept`.
/// Every row of `views` must hold each digit once.
pub(super) fn first_two_rows(views: &[Rows; 2], kept: &mut Vec<Partial>) -> [[u8; 9]; 2] {
    let mut least = [UNSET; 9];
    for (rows, transposed) in views.iter().zip([false, true]) {
        for (first, top) in rows.iter().enumerate() {
            let mut column_of = [0; 10];
            for (&digit, column) in top.iter().zip(0..) {
                column_of[usize::from(digit)] = column;
            }
            for second in (first / 3 * 3..first / 3 * 3 + 3).filter(|&second| second != first) {
                let above = rows[second].map(|digit| column_of[usize::from(digit)]);
                let mut search = GridSearch {
                    transposed,
                    taken: 1 << first | 1 << second,
                    top,
                    above,
                    least: &mut least,
                    kept,
                };
                search.choose(
                    Order {
                        column_at: [UNSET; 9],
                        position_of: [UNSET; 9],
                    },
                    0,
                );
            }
        }
    }
    [[1, 2, 3, 4, 5, 6, 7, 8, 9], least]
}
