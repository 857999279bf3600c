//! The plain search for a grid's least form: all 3,359,232 arrangements, each dropped at its
//! first cell that is too great. The tests check against it, and the benchmark races it.

use std::cmp::Ordering;

use itertools::{Itertools, iproduct};

/// The 1,296 orders of nine lines that keep each band together.
fn line_orders() -> Vec<[usize; 9]> {
    let threes: Vec<Vec<usize>> = (0..3).permutations(3).collect();
    iproduct!(&threes, &threes, &threes, &threes)
        .map(|(bands, a, b, c)| {
            std::array::from_fn(|line| bands[line / 3] * 3 + [a, b, c][line / 3][line % 3])
        })
        .collect()
}

/// The least form of a grid with 0 for a blank, and how many arrangements give it.
pub fn least_form(digits: &[u8; 81]) -> ([u8; 81], u32) {
    let orders = line_orders();
    let transposed = std::array::from_fn(|cell| digits[cell % 9 * 9 + cell / 9]);
    let (mut least, mut ties) = ([u8::MAX; 81], 0);
    for grid in [digits, &transposed] {
        for rows in &orders {
            'arrangements: for columns in &orders {
                let (mut names, mut named) = ([0; 10], 0);
                let mut order = Ordering::Equal;
                for (row, least) in rows.iter().zip(least.chunks_exact_mut(9)) {
                    for (column, least) in columns.iter().zip(least) {
                        let digit = usize::from(grid[row * 9 + column]);
                        if digit != 0 && names[digit] == 0 {
                            named += 1;
                            names[digit] = named;
                        }
                        order = order.then(names[digit].cmp(least));
                        match order {
                            Ordering::Greater => continue 'arrangements,
                            Ordering::Less => *least = names[digit],
                            Ordering::Equal => {}
                        }
                    }
                }
                ties = if order.is_lt() { 1 } else { ties + 1 };
            }
        }
    }
    (least, ties)
}
