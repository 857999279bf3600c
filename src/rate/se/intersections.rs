//! Pointing and claiming: 2.6 and 2.8, or 1.7 and 1.9 where they leave a single at once.

use std::ops::ControlFlow;

use super::grid::{BOXES, COLUMNS, Grid, ROWS, bits, count, is_single, members, places_variable};
use super::step::Step;

/// The thirds of a house: runs of three positions, and the columns of a box.
const RUNS: [u16; 3] = [0o007, 0o070, 0o700];
const STRIDES: [u16; 3] = [0o111, 0o222, 0o444];

/// For each mask of two or more places within one third, bit `9 * third`.
static IN_RUN: [u32; 512] = confinement(RUNS);
static IN_STRIDE: [u32; 512] = confinement(STRIDES);

const fn confinement(thirds: [u16; 3]) -> [u32; 512] {
    let mut table = [0; 512];
    let mut index = 0;
    while index < 512 * 3 {
        let (mask, third) = ((index / 3) as u16, index % 3);
        if mask.count_ones() >= 2 && mask & !thirds[third] == 0 {
            table[index / 3] = 1 << (9 * third);
        }
        index += 1;
    }
    table
}

/// A digit whose places in one house all lie in another, where it has further places.
pub(super) struct Intersection {
    /// The digit in the house that confines it, and the positions there that are shared.
    pub source: (usize, u16),
    /// The digit in the other house, and the positions there that lose it.
    pub victims: (usize, u16),
}

/// Which third of `source` meets which house, and the positions that they share in each.
fn crossing(source: usize, target_kind: usize, third: usize) -> (usize, u16, u16) {
    let index = source % 9;
    match (source - index, target_kind) {
        (BOXES, COLUMNS) => (
            COLUMNS + index % 3 * 3 + third,
            STRIDES[third],
            RUNS[index / 3],
        ),
        (BOXES, _) => (ROWS + index / 3 * 3 + third, RUNS[third], RUNS[index % 3]),
        (COLUMNS, _) => (
            BOXES + third * 3 + index / 3,
            RUNS[third],
            STRIDES[index % 3],
        ),
        _ => (BOXES + index / 3 * 3 + third, RUNS[third], RUNS[index % 3]),
    }
}

/// Calls `visit` with each intersection in scan order, and with its source house, the kind of its
/// target, the third and the digit.
fn scan<T>(
    grid: &Grid,
    mut visit: impl FnMut(Intersection, [usize; 4]) -> ControlFlow<T>,
) -> ControlFlow<T> {
    for (kind, target_kind) in [
        (BOXES, COLUMNS),
        (BOXES, ROWS),
        (COLUMNS, BOXES),
        (ROWS, BOXES),
    ] {
        let table = if target_kind == COLUMNS {
            &IN_STRIDE
        } else {
            &IN_RUN
        };
        for source in kind..kind + 9 {
            let confined = (0..9).fold(0, |found, digit| {
                found | table[usize::from(grid.places(source, digit)) & 511] << digit
            });
            for (third, digit) in bits(confined).map(|bit| (bit / 9, bit % 9)) {
                let (target, in_source, in_target) = crossing(source, target_kind, third);
                let victims = grid.places(target, digit) & !in_target;
                if victims != 0 {
                    let found = Intersection {
                        source: (places_variable(source, digit), in_source),
                        victims: (places_variable(target, digit), victims),
                    };
                    visit(found, [source, target_kind, third, digit])?;
                }
            }
        }
    }
    ControlFlow::Continue(())
}

pub(super) fn for_each(grid: &Grid, mut visit: impl FnMut(Intersection)) {
    let _ = scan::<()>(grid, |found, _| {
        visit(found);
        ControlFlow::Continue(())
    });
}

pub(super) fn indirect(grid: &Grid) -> Option<Step> {
    scan(grid, |found, [source, ..]| {
        let (name, value) = if source < ROWS {
            ("Pointing", 26)
        } else {
            ("Claiming", 28)
        };
        let (variable, victims) = found.victims;
        ControlFlow::Break(Step::removing(
            name,
            value,
            members(variable, victims).collect(),
        ))
    })
    .break_value()?
}

pub(super) fn direct(grid: &Grid) -> Option<Step> {
    scan(grid, |_, [source, target_kind, third, digit]| {
        let (target, shared, _) = crossing(source, target_kind, third);
        let kind = source - source % 9;
        let (name, value) = if kind == BOXES {
            ("Direct Pointing", 17)
        } else {
            ("Direct Claiming", 19)
        };
        for other in (kind..kind + 9).filter(|&other| other != source) {
            let places = grid.places(other, digit);
            let left = places & !shared;
            if crossing(other, target_kind, third).0 == target
                && count(places) >= 2
                && is_single(left)
            {
                let single = members(places_variable(other, digit), left).next();
                return ControlFlow::Break(single.map(|single| Step::placing(name, value, single)));
            }
        }
        ControlFlow::Continue(())
    })
    .break_value()?
}
