//! Aligned pair and triplet exclusion: 6.2 and 7.5.

use super::grid::{Candidate, Grid, PEERS, bits, cells, count, members, peers_in_order};
use super::step::Step;

fn has_two(set: u128) -> bool {
    set & set.wrapping_sub(1) != 0
}

/// The pairs of open cells in mask order, each with the two or more `witnesses` that see both.
fn watched_pairs(grid: &Grid, witnesses: u128) -> impl Iterator<Item = (usize, usize, u128)> {
    let open = grid.cells_where(|digits| digits != 0);
    cells(open).flat_map(move |second| {
        let seen = PEERS[second] & witnesses;
        let earlier = if has_two(seen) {
            open & ((1 << second) - 1)
        } else {
            0
        };
        cells(earlier)
            .map(move |first| (first, second, seen & PEERS[first]))
            .filter(|pair| has_two(pair.2))
    })
}

/// The digits that `other` must not take once `cell` has taken `digit`.
fn clash(cell: usize, digit: u16, other: usize) -> u16 {
    if PEERS[cell] & 1 << other == 0 {
        0
    } else {
        digit
    }
}

/// The digits that would empty a witness once `taken` are gone from it.
fn fatal_digits(witnesses: &[u16], taken: u16) -> u16 {
    witnesses.iter().fold(0, |fatal, &witness| {
        let left = witness & !taken;
        let last = if left & left.wrapping_sub(1) == 0 {
            left
        } else {
            0
        };
        fatal | if left == 0 { !0 } else { last }
    })
}

/// The candidates of the witnesses that the digits in `reach` could empty.
fn threatened<'a>(
    grid: &Grid,
    witnesses: u128,
    reach: u16,
    buffer: &'a mut [u16; 20],
) -> &'a [u16] {
    let mut length = 0;
    for digits in cells(witnesses).map(|cell| grid.digits(cell)) {
        buffer[length] = digits;
        length += usize::from(digits & !reach == 0);
    }
    &buffer[..length]
}

fn excluded<const N: usize>(grid: &Grid, group: [usize; N], kept: [u16; N]) -> Vec<Candidate> {
    group
        .into_iter()
        .zip(kept)
        .flat_map(|(cell, kept)| members(cell, grid.digits(cell) & !kept))
        .collect()
}

pub(super) fn pair(grid: &Grid) -> Option<Step> {
    let mut buffer = [0; 20];
    watched_pairs(grid, grid.cells_where(|digits| count(digits) == 2)).find_map(|(a, b, common)| {
        let witnesses = threatened(grid, common, grid.digits(a) | grid.digits(b), &mut buffer);
        if witnesses.is_empty() {
            return None;
        }
        let mut kept = [0; 2];
        for x in bits(grid.digits(a)).map(|digit| 1 << digit) {
            let left = grid.digits(b) & !clash(a, x, b) & !fatal_digits(witnesses, x);
            if left != 0 {
                kept = [kept[0] | x, kept[1] | left];
            }
        }
        Step::removing("Aligned Pair Exclusion", 62, excluded(grid, [a, b], kept))
    })
}

/// Searches for triplets, and remembers the last position that had none.
pub(super) struct Triplets {
    fruitless: [u16; 81],
}

impl Triplets {
    pub fn new() -> Self {
        Self { fruitless: [0; 81] }
    }

    pub fn find(&mut self, grid: &Grid) -> Option<Step> {
        let changed = (0..81)
            .filter(|&cell| grid.digits(cell) != self.fruitless[cell])
            .fold(0_u128, |set, cell| set | 1 << cell);
        let witnesses = grid.cells_where(|digits| matches!(count(digits), 2 | 3));
        for (a, b, common) in watched_pairs(grid, witnesses) {
            let (mut once, mut twice) = (0, 0);
            for witness in cells(common) {
                twice |= once & PEERS[witness];
                once |= PEERS[witness];
            }
            let mut thirds = twice & witnesses & !(1 << a | 1 << b);
            if (common | 1 << a | 1 << b) & changed == 0 {
                thirds &= changed;
            }
            if witnesses & 1 << b != 0 {
                // These triplets have been tried already, with `b` as their third cell.
                let linked = if PEERS[b] & 1 << a == 0 { PEERS[b] } else { !0 };
                thirds &= !(linked & ((1 << b) - 1));
            }
            if thirds == 0 {
                continue;
            }
            for c in peers_in_order(a, thirds).chain(peers_in_order(b, thirds & !PEERS[a])) {
                if let Some(step) = triplet(grid, [a, b, c], common & PEERS[c]) {
                    return Some(step);
                }
            }
        }
        self.fruitless.copy_from_slice(&grid.options[..81]);
        None
    }
}

fn triplet(grid: &Grid, group @ [a, b, c]: [usize; 3], common: u128) -> Option<Step> {
    let held = group.map(|cell| grid.digits(cell));
    let mut buffer = [0; 20];
    let witnesses = threatened(grid, common, held[0] | held[1] | held[2], &mut buffer);
    if witnesses.is_empty() {
        return None;
    }
    let mut kept = [0; 3];
    for x in bits(held[0]).map(|digit| 1 << digit) {
        for y in bits(held[1] & !clash(a, x, b)).map(|digit| 1 << digit) {
            let left =
                held[2] & !clash(a, x, c) & !clash(b, y, c) & !fatal_digits(witnesses, x | y);
            if left != 0 {
                kept = [kept[0] | x, kept[1] | y, kept[2] | left];
            }
        }
    }
    (kept != held)
        .then(|| Step::removing("Aligned Triplet Exclusion", 75, excluded(grid, group, kept)))?
}
