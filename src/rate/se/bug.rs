//! The bivalue universal grave: 5.6 and up.

use super::grid::{Grid, VARIABLES, cells, count, is_single, members};
use super::loops::{common_peers, shared_houses};
use super::sets::{candidates_at, cell_groups};
use super::step::Step;

const NAME: &str = "Bivalue Universal Grave";

pub(super) fn find(grid: &Grid) -> Option<Step> {
    let surplus = surplus(grid)?;
    let spoilt = (0..81)
        .filter(|&cell| surplus[cell] != 0)
        .fold(0_u128, |set, cell| set | 1 << cell);
    let digits = surplus.iter().fold(0, |all, digits| all | digits);
    if spoilt.count_ones() == 1 {
        return Step::removing(NAME, 56, grid.candidates_in(spoilt, !digits));
    }
    if is_single(digits) {
        Step::removing(NAME, 57, grid.candidates_in(common_peers(spoilt), digits))
            .or_else(|| locked_digit(grid, &surplus, spoilt, digits))
    } else {
        locked_digit(grid, &surplus, spoilt, digits).or_else(|| naked_set(grid, spoilt, digits))
    }
}

/// The digits of each cell without which every variable would have two options or none.
fn surplus(grid: &Grid) -> Option<[u16; 81]> {
    let is_paired = |options: u16| matches!(count(options), 0 | 2);
    let mut surplus = [0; 81];
    let mut grave = grid.clone();
    for variable in (81..VARIABLES).filter(|&variable| !is_paired(grid.options[variable])) {
        let mut crowded = members(variable, grid.options[variable])
            .filter(|&candidate| count(grid.digits(usize::from(candidate / 9))) >= 3);
        let candidate = crowded.next()?;
        if crowded.next().is_none() {
            surplus[usize::from(candidate / 9)] |= 1 << (candidate % 9);
            grave.remove(candidate);
        }
    }
    let is_grave = grave.options.iter().all(|&options| is_paired(options))
        && (0..81).all(|cell| (grave.digits(cell) == 0) == (grid.digits(cell) == 0));
    is_grave.then_some(surplus)
}

/// Type 4.
fn locked_digit(grid: &Grid, surplus: &[u16; 81], spoilt: u128, digits: u16) -> Option<Step> {
    shared_houses(spoilt).next()?;
    let shared = cells(spoilt).fold(!digits, |shared, cell| shared & grid.digits(cell));
    if spoilt.count_ones() != 2 || !is_single(shared) {
        return None;
    }
    let victims =
        cells(spoilt).flat_map(|cell| members(cell, grid.digits(cell) & !shared & !surplus[cell]));
    Step::removing(NAME, 57, victims.collect())
}

/// Type 3.
fn naked_set(grid: &Grid, spoilt: u128, digits: u16) -> Option<Step> {
    shared_houses(spoilt).find_map(|(house, merged)| {
        (2..=6).find_map(|size| {
            cell_groups(grid, house, !merged, size - 1)
                .filter(|&(_, held)| count(held) == size && digits & !held == 0)
                .find_map(|(group, held)| {
                    let rest = grid.empty[house] & !merged & !group;
                    Step::removing(
                        NAME,
                        56 + size as u8,
                        candidates_at(grid, house, rest, held),
                    )
                })
        })
    })
}
