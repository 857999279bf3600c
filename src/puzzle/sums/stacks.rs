//! The sets of houses that the rule of 45 is worth applying to.

use std::ops::Range;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::puzzle::{Cell, CellId, Geometry, HouseId, HouseKind};

/// Each run of two or more neighbouring rows or columns of one grid.
pub(crate) fn line_runs(geometry: &Geometry) -> impl Iterator<Item = Range<HouseId>> {
    [HouseKind::Row, HouseKind::Column]
        .into_iter()
        .flat_map(|kind| {
            let lines = geometry.houses_of_kind(kind);
            let count = lines.len() / geometry.shape().grids().len();
            let runs = move |first| {
                (first..first + count)
                    .array_combinations()
                    .map(|[start, end]| start..end + 1)
            };
            lines.step_by(count.max(1)).flat_map(runs)
        })
}

/// Single houses, runs of neighbouring rows or columns of one grid, and pairs of touching boxes.
pub(crate) fn stacks(geometry: &Geometry) -> Vec<SmallVec<[HouseId; 9]>> {
    let mut stacks = (0..geometry.houses().len())
        .map(|house| SmallVec::from_slice(&[house]))
        .collect_vec();
    stacks.extend(line_runs(geometry).map(SmallVec::from_iter));
    for [a, b] in geometry.houses_of_kind(HouseKind::Box).array_combinations() {
        let (one, other) = (geometry.house(a), &geometry.house(b).set);
        let touches = |&cell: &CellId| {
            let Cell { row, column } = geometry.cell(cell);
            let next = [(row + 1, column), (row, column + 1)];
            (next
                .iter()
                .filter_map(|&(row, column)| geometry.id(Cell::new(row, column))))
            .any(|cell| other.contains(cell))
        };
        if one.cells.iter().any(touches) {
            stacks.push(SmallVec::from_slice(&[a, b]));
        }
    }
    stacks
}
