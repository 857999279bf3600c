//! Singles: 1.0 to 1.5, and 2.3.

use super::grid::{
    BOXES, COLUMNS, Grid, ROWS, cell_at, is_single, lowest, members, places_variable, scan_order,
};
use super::step::Step;

pub(super) fn last_cell(grid: &Grid) -> Option<Step> {
    let house = scan_order().find(|&house| is_single(grid.empty[house]))?;
    let cell = cell_at(house, lowest(grid.empty[house]));
    let candidate = members(cell, grid.digits(cell)).next()?;
    Some(Step::placing("Hidden Single", 10, candidate))
}

pub(super) fn hidden(grid: &Grid) -> Option<Step> {
    [(BOXES, 12), (COLUMNS, 15), (ROWS, 15)]
        .into_iter()
        .find_map(|(kind, value)| {
            first_single(grid, places_variable(kind, 0), "Hidden Single", value)
        })
}

pub(super) fn naked(grid: &Grid) -> Option<Step> {
    first_single(grid, 0, "Naked Single", 23)
}

/// The first of the 81 variables from `start` that has one option.
fn first_single(grid: &Grid, start: usize, technique: &'static str, value: u8) -> Option<Step> {
    let view = &grid.options[start..start + 81];
    let offset = view.iter().position(|&options| is_single(options))?;
    let candidate = members(start + offset, view[offset]).next()?;
    Some(Step::placing(technique, value, candidate))
}
