//! The least equivalent form of a 9x9 grid, found row by row.
//!
//! After `n` rounds, the search holds every arrangement whose first `n` rows are the least
//! possible. Columns that are blank so far are left unordered, so one arrangement stands for
//! many until a clue tells them apart.

use std::array;

use super::full_grid;
use super::partial::{Partial, Rows};

/// Digits in reading order, with 0 for a blank.
pub(crate) type Cells = [u8; 81];

/// The least next row so far, and the arrangements that give it.
struct Round {
    /// Four bits for each cell, the first cell highest.
    least: u64,
    kept: Vec<Partial>,
}

impl Round {
    /// Tries `row` as the next row, in each order of stacks and columns that can be the least.
    fn try_row(&mut self, mut partial: Partial, row: &[u8; 9]) {
        if partial.loose == [0; 3] {
            let mut value = 0;
            for column in partial.columns {
                value = value << 4 | u64::from(partial.name(row[usize::from(column)]));
            }
            return self.offer(&partial, value);
        }
        // Among unordered stacks and columns, blanks go first and stay unordered.
        let is_blank = |column: u8| row[usize::from(column)] == 0;
        let loose_stacks = partial.loose.iter().filter(|&&loose| loose == 3).count();
        let mut blank_stacks = 0;
        for stack in 0..loose_stacks {
            if partial.columns[stack * 3..][..3]
                .iter()
                .all(|&column| is_blank(column))
            {
                swap_stacks(&mut partial.columns, blank_stacks, stack);
                blank_stacks += 1;
            }
        }
        self.place_stack(partial, row, blank_stacks, 0);
    }

    /// Chooses the stack for position `stack`. The cells before it read `value`.
    fn place_stack(&mut self, mut partial: Partial, row: &[u8; 9], stack: usize, value: u64) {
        if stack == 3 {
            return self.offer(&partial, value);
        }
        let mut next = stack + 1;
        while next < 3 && partial.loose[next] == 3 {
            self.place_columns(partial, row, stack, value);
            swap_stacks(&mut partial.columns, stack, next);
            next += 1;
        }
        self.place_columns(partial, row, stack, value);
    }

    /// Orders the unordered columns of the stack at position `stack`.
    fn place_columns(&mut self, mut partial: Partial, row: &[u8; 9], stack: usize, value: u64) {
        const ORDERS: [[usize; 3]; 6] = [
            [0, 1, 2],
            [1, 0, 2],
            [0, 2, 1],
            [1, 2, 0],
            [2, 0, 1],
            [2, 1, 0],
        ];
        let first = stack * 3;
        let loose = usize::from(partial.loose[stack]);
        let mut blanks = 0;
        for position in first..first + loose {
            if row[usize::from(partial.columns[position])] == 0 {
                partial.columns.swap(first + blanks, position);
                blanks += 1;
            }
        }
        partial.loose[stack] = blanks as u8;
        let orders = match (loose - blanks, blanks) {
            (3, _) => &ORDERS[..],
            (2, 0) => &ORDERS[..2],
            (2, _) => &[ORDERS[0], ORDERS[2]],
            _ => &ORDERS[..1],
        };
        for order in orders {
            let (mut ordered, mut value) = (partial, value);
            for (position, &from) in order.iter().enumerate() {
                let column = partial.columns[first + from];
                ordered.columns[first + position] = column;
                value = value << 4 | u64::from(ordered.name(row[usize::from(column)]));
            }
            if value <= self.least >> (12 * (2 - stack)) {
                self.place_stack(ordered, row, stack + 1, value);
            }
        }
    }

    fn offer(&mut self, partial: &Partial, value: u64) {
        if value < self.least {
            self.least = value;
            self.kept.clear();
        }
        if value == self.least {
            self.kept.push(*partial);
        }
    }
}

fn swap_stacks(columns: &mut [u8; 9], a: usize, b: usize) {
    columns.as_chunks_mut::<3>().0.swap(a, b);
}

/// Orders rows as their least forms do when they come first, if no row repeats a digit.
fn first_row_rank(row: &[u8; 9]) -> u8 {
    let clues = |stack: usize| {
        row[stack * 3..][..3]
            .iter()
            .filter(|&&digit| digit != 0)
            .count() as u8
    };
    let (a, b, c) = (clues(0), clues(1), clues(2));
    let (fewest, most) = (a.min(b).min(c), a.max(b).max(c));
    fewest << 4 | (a + b + c - fewest - most) << 2 | most
}

fn repeats_a_digit(row: &[u8; 9]) -> bool {
    let (any, sum) = row
        .iter()
        .map(|&digit| 1u16 << digit & !1)
        .fold((0, 0), |(any, sum), bit| (any | bit, sum + bit));
    any != sum
}

/// The least form of `digits`, and how many of the 3,359,232 arrangements give it.
pub(crate) fn least_form(digits: &Cells) -> (Cells, u32) {
    let views: [Rows; 2] = [
        array::from_fn(|row| array::from_fn(|column| digits[row * 9 + column])),
        array::from_fn(|row| array::from_fn(|column| digits[column * 9 + row])),
    ];
    let ranks = if views.as_flattened().iter().any(repeats_a_digit) {
        None
    } else {
        Some(
            views
                .each_ref()
                .map(|rows| rows.each_ref().map(first_row_rank)),
        )
    };
    let least_rank = ranks.and_then(|ranks| ranks.into_iter().flatten().min());

    let mut form = [0; 81];
    let mut partials = Vec::with_capacity(32);
    let mut round = Round {
        least: 0,
        kept: Vec::with_capacity(32),
    };
    let mut done = 0;
    if ranks.is_some() && !digits.contains(&0) {
        form[..18].copy_from_slice(full_grid::first_two_rows(&views, &mut partials).as_flattened());
        done = 2;
    } else {
        partials.extend([false, true].map(Partial::start));
    }
    for (position, cells) in form.chunks_exact_mut(9).enumerate().skip(done) {
        round.least = u64::MAX;
        for partial in &partials {
            let view = usize::from(partial.transposed);
            let mut open = partial.next_rows();
            while open != 0 {
                let source = open.trailing_zeros() as usize;
                open &= open - 1;
                if position == 0 && ranks.map(|ranks| ranks[view][source]) != least_rank {
                    continue;
                }
                let mut next = Partial {
                    taken: partial.taken | 1 << source,
                    ..*partial
                };
                let mut equal_rows = 1;
                for other in source + 1..source / 3 * 3 + 3 {
                    if open >> other & 1 == 1 && views[view][other] == views[view][source] {
                        open &= !(1 << other);
                        equal_rows += 1;
                    }
                }
                next.weight *= equal_rows;
                round.try_row(next, &views[view][source]);
            }
        }
        for (column, cell) in cells.iter_mut().enumerate() {
            *cell = (round.least >> (4 * (8 - column)) & 15) as u8;
        }
        std::mem::swap(&mut partials, &mut round.kept);
    }
    (form, partials.iter().map(Partial::arrangements).sum())
}
