//! Whether a rule's usual drawing tells the whole of it.

use itertools::Itertools;

use super::outside;
use crate::puzzle::{Cell, Geometry, Rule, RuleKind, Selection};

/// False for the likes of a cage in two pieces or a dot between distant cells, which need words.
pub(crate) fn is_shown(geometry: &Geometry, rule: &Rule) -> bool {
    let cells = &rule.cells[..];
    let is_line = |cells: &[Cell]| cells.windows(2).all(|pair| touches(pair[0], pair[1]));
    match (rule.kind, rule.kind.form().cells) {
        (RuleKind::Cage, _) => is_connected(cells),
        (RuleKind::ExtraRegion, _) => {
            let is_region =
                |other: &&Rule| matches!(other.kind, RuleKind::ExtraRegion | RuleKind::Windoku);
            is_connected(cells) || geometry.rules().iter().filter(is_region).nth(1).is_none()
        }
        (RuleKind::Quadruple, _) => {
            cells.len() == 4 && cells.iter().all(|&a| cells.iter().all(|&b| touches(a, b)))
        }
        (RuleKind::Clone, _) => {
            is_connected(cells)
                && cells
                    .iter()
                    .zip(&rule.others)
                    .map(|(&a, &b)| offset(a, b))
                    .all_equal()
        }
        (RuleKind::Arrow, _) => is_line(cells) && is_line(&rule.others),
        (_, Selection::Pair) => is_beside(cells[0], cells[1]),
        (_, Selection::Line) => is_line(cells),
        (_, Selection::Ray) => {
            let (first, last, [across, down]) = (
                cells[0],
                cells[cells.len() - 1],
                outside::step(geometry, rule),
            );
            let is_outside = |cell: Cell, sign: i8| {
                let row = cell.row.wrapping_add_signed(sign * down);
                geometry
                    .id(Cell::new(
                        row,
                        cell.column.wrapping_add_signed(sign * across),
                    ))
                    .is_none()
            };
            is_outside(first, -1) && is_outside(last, 1)
        }
        _ => true,
    }
}

/// In columns and rows.
pub(super) fn offset(from: Cell, to: Cell) -> [i16; 2] {
    [
        i16::from(to.column) - i16::from(from.column),
        i16::from(to.row) - i16::from(from.row),
    ]
}

fn touches(a: Cell, b: Cell) -> bool {
    offset(a, b).iter().all(|part| part.abs() <= 1)
}

fn is_beside(a: Cell, b: Cell) -> bool {
    matches!(offset(a, b).map(i16::abs), [0, 1] | [1, 0])
}

fn is_connected(cells: &[Cell]) -> bool {
    let mut apart = cells.to_vec();
    let mut reached = Vec::from_iter(apart.pop());
    while let Some(cell) = reached.pop() {
        reached.extend(apart.extract_if(.., |other| is_beside(cell, *other)));
    }
    apart.is_empty()
}
