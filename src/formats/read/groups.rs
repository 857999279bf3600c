//! Rules from bare groups of cells without a repeat, which is how some programs state them all.

use itertools::Itertools;

use super::variants::join_diagonals;
use crate::formats::regions;
use crate::puzzle::{Boxes, Cell, Rule, RuleKind, Shape};

/// The shape and rules that the groups make. Without boxes, groups that tile the grid are its regions.
pub(crate) fn as_rules(mut shape: Shape, mut groups: Vec<Vec<Cell>>) -> (Shape, Vec<Rule>) {
    let (size, all) = (shape.size(), shape.cells());
    groups.iter_mut().for_each(|cells| cells.sort());
    let boxes = shape.box_cells();
    let is_alone = shape.grids().len() == 1;
    groups.retain(|cells| !(boxes.contains(cells) || (is_alone && is_line(cells, size))));
    let mut rules = Vec::new();
    let side = size as u8;
    let falling = (1..=side).map(|row| Cell::new(row, row)).collect_vec();
    let rising = (1..=side)
        .map(|row| Cell::new(row, side + 1 - row))
        .collect_vec();
    for (kind, diagonal) in [
        (RuleKind::DiagonalDown, falling),
        (RuleKind::DiagonalUp, rising),
    ] {
        if is_alone && groups.contains(&diagonal) {
            groups.retain(|cells| *cells != diagonal);
            rules.push(Rule::new(kind));
        }
    }
    join_diagonals(&mut rules);
    let count = all.len() / size;
    let tiles = |tiles: &[Vec<Cell>]| {
        tiles.iter().all(|cells| cells.len() == size) && tiles.iter().flatten().sorted().eq(&all)
    };
    if *shape.boxes() == Boxes::None
        && let Some(start) = groups.windows(count).take(100).position(tiles)
    {
        let tiles = groups.drain(start..start + count).sorted().collect();
        shape = regions::with_regions(shape, tiles);
    }
    let kind = |cells: &[Cell]| {
        if cells.len() == size {
            RuleKind::ExtraRegion
        } else {
            RuleKind::Cage
        }
    };
    rules.extend(
        groups
            .into_iter()
            .map(|cells| Rule::new(kind(&cells)).with_cells(cells)),
    );
    (shape, rules)
}

/// Whether the cells are a whole row or column.
pub(crate) fn is_line(cells: &[Cell], size: usize) -> bool {
    cells.len() == size
        && cells.iter().all_unique()
        && (cells.iter().map(|cell| cell.row).all_equal()
            || cells.iter().map(|cell| cell.column).all_equal())
}
