//! Rules that add houses. In a multi-grid, every grid gets its own.

use itertools::{Itertools, iproduct};

use super::{Definer, Form, Look, Selection};
use crate::puzzle::{Boxes, Cell, Shape};

pub(super) const DIAGONAL: Form = Form {
    id: "diagonal",
    aliases: &["diagonals", "x-sudoku"],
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
    fpuzzles: Some("diagonal-"),
    sudokumaker: Some(10),
    cues: &["diagonal"],
    look: Look::DIAGONAL,
    define: |rule| diagonals(rule, false),
    ..Form::BARE
};

pub(super) const DIAGONAL_UP: Form = Form {
    id: "diagonal-up",
    name: "rising diagonal",
    summary: "No digit repeats on the diagonal from the bottom left to the top right.",
    fpuzzles: Some("diagonal+"),
    sudokumaker: Some(11),
    cues: &["diagonal"],
    look: Look::DIAGONAL,
    define: |rule| diagonals(rule, true),
    ..Form::BARE
};

pub(super) const WINDOKU: Form = Form {
    id: "windoku",
    iss: "Windoku",
    aliases: &["hyper"],
    name: "windoku rule",
    summary: "No digit repeats in a window: the box-shaped regions that start at r2c2, one cell apart.",
    look: Look::WINDOKU,
    define: windows,
    ..Form::BARE
};

pub(super) const DISJOINT_GROUPS: Form = Form {
    id: "disjoint-groups",
    iss: "DisjointSets",
    aliases: &["disjoint"],
    name: "disjoint-groups rule",
    summary: "Cells at the same place in their boxes hold different digits.",
    fpuzzles: Some("disjointgroups"),
    sudokumaker: Some(14),
    cues: &["disjoint", "same position", "same relative position"],
    look: Look::NONE_FOR_ANY_SYMBOLS,
    define: disjoint_groups,
    ..Form::BARE
};

pub(super) const EXTRA_REGION: Form = Form {
    id: "extra-region",
    iss: "AllDifferent",
    aliases: &["different", "all-different"],
    name: "extra region",
    summary: "No digit repeats in an extra region.",
    fpuzzles: Some("extraregion"),
    sudokumaker: Some(305),
    cues: &[
        "extra region",
        "windoku",
        "shaded+repeat",
        "shaded+contain",
        "grey+region",
        "gray+region",
        "colo+region",
    ],
    look: Look::EXTRA_REGION,
    cells: Selection::Set,
    define: |rule| {
        rule.house(rule.rule.to_string(), rule.rule.cells.clone());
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
    let (size, columns) = rule.geometry.shape().sides();
    if size != columns {
        return Err("needs a square grid".into());
    }
    let word = if rises { "rising" } else { "falling" };
    for ((top, left), suffix) in grids(rule.geometry.shape()) {
        let cell = |row| Cell::new(top + row, left + if rises { size + 1 - row } else { row });
        rule.house(format!("the {word} diagonal{suffix}"), (1..=size).map(cell));
    }
    Ok(())
}

fn windows(rule: &mut Definer<'_>) -> Result<(), String> {
    let (shape, size) = (rule.geometry.shape(), rule.size());
    let (height, width) = shape.sides();
    let (rows, columns) = (shape.box_sides())
        .ok_or_else(|| format!("needs a size that has rectangular boxes, not {size}"))?;
    let starts = |side: u8, room: u8| (1..room.saturating_sub(side)).step_by(usize::from(side) + 1);
    for ((top, left), suffix) in grids(shape) {
        for ((row, column), number) in
            iproduct!(starts(rows, height), starts(columns, width)).zip(1..)
        {
            let cells = Shape::rectangle((top + row, left + column), rows, columns);
            rule.house(format!("window {number}{suffix}"), cells);
        }
    }
    Ok(())
}

fn disjoint_groups(rule: &mut Definer<'_>) -> Result<(), String> {
    let shape = rule.geometry.shape();
    let (height, width) = shape.sides();
    if *shape.boxes() == Boxes::None {
        return Err("needs boxes or regions".into());
    }
    let mut boxes = shape.box_cells();
    boxes.iter_mut().for_each(|cells| cells.sort());
    for ((top, left), suffix) in grids(shape) {
        let is_inside = |cell: &Cell| {
            (top + 1..=top + height).contains(&cell.row)
                && (left + 1..=left + width).contains(&cell.column)
        };
        let own = (boxes.iter().filter(|cells| cells.iter().all(is_inside))).collect_vec();
        for place in 0..own.iter().map(|cells| cells.len()).max().unwrap_or(0) {
            let group = own
                .iter()
                .filter_map(|cells| cells.get(place).copied())
                .unique()
                .collect_vec();
            if group.len() > rule.geometry.size() {
                rule.differ([group
                    .iter()
                    .filter_map(|&cell| rule.geometry.id(cell))
                    .collect_vec()]);
            } else {
                rule.house(format!("disjoint group {}{suffix}", place + 1), group);
            }
        }
    }
    Ok(())
}
