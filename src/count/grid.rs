//! A classic 9x9 grid as candidate masks: simple deductions, and the symmetries that it has.

use std::array;

pub(super) use crate::base::bits;
use crate::puzzle::{Digits, Geometry};
pub(super) use crate::solve::tuned::Candidates as Masks;

/// The mask of all nine digits.
pub(super) const ALL: u16 = 0x1ff;

pub(super) fn classic_masks(geometry: &Geometry, domains: &[Digits]) -> Option<Masks> {
    geometry
        .is_classic()
        .then(|| std::array::from_fn(|cell| domains[cell].0 as u16))
}

/// Swaps rows and columns, so that code written for bands serves stacks.
pub(super) fn transpose(masks: &Masks) -> Masks {
    array::from_fn(|cell| masks[cell % 9 * 9 + cell / 9])
}

/// The candidates of one box, by row and column.
pub(super) fn box_cells(masks: &Masks, band: usize, stack: usize) -> [[u16; 3]; 3] {
    array::from_fn(|row| array::from_fn(|column| masks[band * 27 + row * 9 + stack * 3 + column]))
}

/// Applies singles and locked candidates until nothing changes. `None` means no solution.
///
/// The rules treat all digits and lines alike, so the result keeps every symmetry of the input.
pub(super) fn narrow(masks: &Masks) -> Option<Masks> {
    let mut masks = *masks;
    loop {
        let before = masks;
        for _ in 0..2 {
            for band in masks.chunks_exact_mut(27) {
                narrow_band(band)?;
            }
            masks = transpose(&masks);
        }
        if masks == before {
            return Some(masks);
        }
    }
}

/// One pass over a band's nine triads, the three cells that a row and a box share.
fn narrow_band(band: &mut [u16]) -> Option<()> {
    let mut possible = [0; 9];
    let mut certain = [0; 9];
    for (triad, cells) in band.chunks_exact(3).enumerate() {
        possible[triad] = cells[0] | cells[1] | cells[2];
        certain[triad] = cells.iter().fold(0, |all, &cell| all | single(cell));
    }
    let in_row =
        |of: &[u16; 9], t: usize| of[t / 3 * 3 + (t + 1) % 3] | of[t / 3 * 3 + (t + 2) % 3];
    let in_box = |of: &[u16; 9], t: usize| of[(t + 3) % 9] | of[(t + 6) % 9];
    for (triad, digits) in certain.iter_mut().enumerate() {
        *digits |= ALL & !(in_row(&possible, triad) & in_box(&possible, triad));
    }
    for (triad, cells) in band.chunks_exact_mut(3).enumerate() {
        let mut allowed = !(in_row(&certain, triad) | in_box(&certain, triad));
        if certain[triad].count_ones() >= 3 {
            allowed &= certain[triad];
        }
        for cell in 0..3 {
            let (next, last) = (cells[(cell + 1) % 3], cells[(cell + 2) % 3]);
            cells[cell] &= allowed & !(single(next) | single(last));
            let only_here = certain[triad] & !(next | last);
            if only_here != 0 {
                cells[cell] &= single(only_here);
            }
            if cells[cell] == 0 {
                return None;
            }
        }
    }
    Some(())
}

/// The mask if it holds one digit, else nothing.
fn single(mask: u16) -> u16 {
    if mask & mask.wrapping_sub(1) == 0 {
        mask
    } else {
        0
    }
}

/// Classes of digits that can trade places in every solution, as chains from lesser to greater.
///
/// Of all the ways to give values to a class's digits, only the sorted one need be counted.
#[derive(Clone, Default)]
pub(super) struct Twins {
    /// Neighbours in a class. The links of one class follow each other.
    links: Vec<(usize, usize)>,
}

impl Twins {
    /// Finds the digits that have the same candidate cells, and a pivot digit that is in no class.
    ///
    /// Row and column symmetry is broken on the pivot, which keeps it apart from digit symmetry.
    pub(super) fn find(masks: &Masks) -> (Self, usize) {
        let mut classes: [u16; 9] = array::from_fn(|digit| {
            let agreeing = |&mask: &u16| if mask >> digit & 1 == 1 { mask } else { !mask };
            masks.iter().map(agreeing).fold(ALL, |all, mask| all & mask)
        });
        let pivot = (0..9)
            .min_by_key(|&digit| classes[digit].count_ones())
            .unwrap_or(0);
        classes.iter_mut().for_each(|class| *class &= !(1 << pivot));
        let mut links = Vec::new();
        for (digit, &class) in classes.iter().enumerate() {
            if class.trailing_zeros() as usize == digit {
                links.extend(bits(class).zip(bits(class).skip(1)));
            }
        }
        (Self { links }, pivot)
    }

    /// How many assignments `value` stands for, or 0 if a sorted one stands for it.
    #[inline]
    pub(super) fn weight(&self, value: impl Fn(usize) -> u32) -> u64 {
        let (mut orders, mut repeats) = (1, 1);
        let (mut length, mut run, mut last) = (1, 1, usize::MAX);
        for &(lesser, greater) in &self.links {
            if value(lesser) > value(greater) {
                return 0;
            }
            if lesser != last {
                (length, run) = (1, 1);
            }
            length += 1;
            run = if value(lesser) == value(greater) {
                run + 1
            } else {
                1
            };
            (orders, repeats, last) = (orders * length, repeats * run, greater);
        }
        if repeats == 1 {
            orders
        } else {
            orders / repeats
        }
    }

    /// The classes that are left once digits with different values are told apart.
    pub(super) fn still_tied(&self, value: impl Fn(usize) -> u32) -> Self {
        let tied = self
            .links
            .iter()
            .filter(|&&(lesser, greater)| value(lesser) == value(greater));
        Self {
            links: tied.copied().collect(),
        }
    }
}
