//! Rules that add houses. In a multi-grid, every grid gets its own.

use itertools::{Itertools, iproduct};

use super::{Definer, Form, Look, Selection};
use crate::puzzle::{Boxes, Cell, Shape};

pub(super) const DIAGONAL: Form = Form {
    id: "diagonal",
    name: "diagonal rule",
    summary: "No digit repeats on either long diagonal.",
    look: Look::DIAGONAL,
    define: |rule| {
        diagonals(rule, false)?;
        diagonals(rule, true)
    },
    ..Form::BARE
};

pub(super) const DIAGONAL_DOWN: Form = Form {
    id: "diagonal-down",
    name: "falling diagonal",
    summary: "No digit repeats on the diagonal from the top left to the bottom right.",
    look: Look::DIAGONAL,
    define: |rule| diagonals(rule, false),
    ..Form::BARE
};

pub(super) const DIAGONAL_UP: Form = Form {
    id: "diagonal-up",
    name: "rising diagonal",
    summary: "No digit repeats on the diagonal from the bottom left to the top right.",
    look: Look::DIAGONAL,
    define: |rule| diagonals(rule, true),
    ..Form::BARE
};

pub(super) const WINDOKU: Form = Form {
    id: "windoku",
    name: "windoku rule",
    summary: "No digit repeats in a window: the box-shaped regions that start at r2c2, one cell apart.",
    look: Look::WINDOKU,
    define: windows,
    ..Form::BARE
};

pub(super) const DISJOINT_GROUPS: Form = Form {
    id: "disjoint-groups",
    name: "disjoint-groups rule",
    summary: "Cells at the same place in their boxes hold different digits.",
    look: Look::NONE_FOR_ANY_SYMBOLS,
    define: disjoint_groups,
    ..Form::BARE
};

pub(super) const EXTRA_REGION: Form = Form {
    id: "extra-region",
    name: "extra region",
    summary: "No digit repeats in an extra region.",
    look: Look::EXTRA_REGION,
    cells: Selection::Set,
    define: |rule| {
        if rule.cells.len() < rule.geometry.size() {
            rule.differ([rule.cells]);
        } else {
            rule.house(rule.rule.to_string(), rule.rule.cells.clone());
        }
        Ok(())
    },
    ..Form::BARE
};

/// Each grid's offset, and the words that tell its houses from those of the other grids.
fn grids(shape: &Shape) -> impl Iterator<Item = ((u8, u8), String)> {
    let is_alone = shape.grids().len() == 1;
    (shape.grids().iter().zip(1..)).map(move |(&offset, number)| {
        let suffix = (!is_alone).then(|| format!(" of grid {number}"));
        (offset, suffix.unwrap_or_default())
    })
}

fn diagonals(rule: &mut Definer<'_>, rises: bool) -> Result<(), String> {
    let size = rule.size();
    let word = if rises { "rising" } else { "falling" };
    for ((top, left), suffix) in grids(rule.geometry.shape()) {
        let cell = |row| Cell::new(top + row, left + if rises { size + 1 - row } else { row });
        rule.house(format!("the {word} diagonal{suffix}"), (1..=size).map(cell));
    }
    Ok(())
}

fn windows(rule: &mut Definer<'_>) -> Result<(), String> {
    let (shape, size) = (rule.geometry.shape(), rule.size());
    let (rows, columns) = (shape.box_sides())
        .ok_or_else(|| format!("needs a size that has rectangular boxes, not {size}"))?;
    let starts = |side: u8| (1..size - side).step_by(usize::from(side) + 1);
    for ((top, left), suffix) in grids(shape) {
        for ((row, column), number) in iproduct!(starts(rows), starts(columns)).zip(1..) {
            let cells = Shape::rectangle((top + row, left + column), rows, columns);
            rule.house(format!("window {number}{suffix}"), cells);
        }
    }
    Ok(())
}

fn disjoint_groups(rule: &mut Definer<'_>) -> Result<(), String> {
    let (geometry, size) = (rule.geometry, rule.size());
    let shape = geometry.shape();
    if *shape.boxes() == Boxes::None {
        return Err("needs boxes or regions".into());
    }
    let mut boxes = shape.box_cells();
    boxes.iter_mut().for_each(|cells| cells.sort());
    for ((top, left), suffix) in grids(shape) {
        let is_inside = |cell: &Cell| {
            (top + 1..=top + size).contains(&cell.row)
                && (left + 1..=left + size).contains(&cell.column)
        };
        let own = (boxes.iter().filter(|cells| cells.iter().all(is_inside))).collect_vec();
        for place in 0..geometry.size() {
            let group = own.iter().map(|cells| cells[place]).unique().collect_vec();
            if group.len() == geometry.size() {
                rule.house(format!("disjoint group {}{suffix}", place + 1), group);
            } else {
                rule.differ([group.iter().filter_map(|&c| geometry.id(c)).collect_vec()]);
            }
        }
    }
    Ok(())
}
