//! What a rule's usual drawing shows, and whether that is the whole of it.

use itertools::Itertools;

use crate::puzzle::rules::look::{Frame, Look, Mark};
use crate::puzzle::{Cell, Geometry, Rule};

/// How the rule is drawn.
pub(crate) fn mark(rule: &Rule) -> Mark {
    rule.kind.form().look.mark
}

/// False for the likes of a cage in two pieces or a dot between distant cells, which need words.
pub(crate) fn is_shown(geometry: &Geometry, rule: &Rule) -> bool {
    let cells = &rule.cells[..];
    match mark(rule) {
        Mark::Cage(_) => is_connected(cells),
        Mark::Region => {
            let is_region = |other: &&Rule| matches!(mark(other), Mark::Region | Mark::Windows);
            is_connected(cells) || geometry.rules().iter().filter(is_region).nth(1).is_none()
        }
        Mark::Corner => {
            cells.len() == 4 && cells.iter().all(|&a| cells.iter().all(|&b| touches(a, b)))
        }
        Mark::Twins(_) => {
            let shifts = cells.iter().zip(&rule.others).map(|(&a, &b)| offset(a, b));
            lists(rule).all(is_connected) && shifts.into_iter().all_equal()
        }
        Mark::Arrow => is_line(cells) && is_line(&rule.others),
        Mark::Edge(_) => is_beside(cells[0], cells[1]),
        Mark::Line(_) => is_line(cells),
        Mark::Outside(_) => {
            let step = inwards(geometry, rule);
            let is_outside =
                |cell: Cell, sign: i8| !has(geometry, cell, step.map(|part| sign * part));
            is_outside(cells[0], -1) && is_outside(cells[cells.len() - 1], 1)
        }
        Mark::None => cells
            .iter()
            .all(|&cell| geometry.id(cell) >= Some(geometry.grid_cells().end)),
        Mark::Diagonals | Mark::Windows | Mark::Cells(_) | Mark::Caption => true,
    }
}

/// The rule's value, unless its legend already says it.
pub(crate) fn number(geometry: &Geometry, rule: &Rule) -> Option<u16> {
    let Look { legend, .. } = rule.kind.form().look;
    let is_told =
        |value: u16| legend.contains("{gap}") && usize::from(value) == geometry.size().div_ceil(2);
    rule.value.filter(|&value| !is_told(value))
}

/// What stands in the corner of a rule's cage.
pub(crate) fn label(geometry: &Geometry, rule: &Rule) -> String {
    let Mark::Cage(sign) = mark(rule) else {
        return String::new();
    };
    let digits: String = symbols(geometry, rule).collect();
    let clue = rule.formula.as_deref().unwrap_or_default();
    format!("{sign}{}{digits}{clue}", rule.value.iter().format(""))
}

/// The digits that the rule lists, as they are written in the grid.
pub(super) fn symbols(geometry: &Geometry, rule: &Rule) -> impl Iterator<Item = char> {
    let digits = rule
        .digits
        .iter()
        .filter_map(|&value| geometry.digit(value));
    digits.map(|digit| geometry.symbol(digit))
}

/// The rule's lists of cells that are not empty.
pub(crate) fn lists(rule: &Rule) -> impl Iterator<Item = &[Cell]> {
    [&rule.cells, &rule.others]
        .into_iter()
        .chain(&rule.groups)
        .map(Vec::as_slice)
        .filter(|list| !list.is_empty())
}

/// `a` to `z`, then `a1` and so on.
pub(super) fn letter(index: usize) -> String {
    let round = (index >= 26).then_some(index / 26);
    format!(
        "{}{}",
        char::from(b'a' + (index % 26) as u8),
        round.iter().format("")
    )
}

/// The cell of an arrow's bulb from which its shaft is drawn.
pub(crate) fn shaft_start(rule: &Rule) -> Cell {
    let first = rule.others[0];
    let gap = |&&cell: &&Cell| {
        offset(cell, first)
            .iter()
            .map(|part| part * part)
            .sum::<i32>()
    };
    *rule.cells.iter().min_by_key(gap).unwrap_or(&first)
}

/// The way from a clue outside the grid along its cells, in columns and rows.
pub(crate) fn inwards(geometry: &Geometry, rule: &Rule) -> [i8; 2] {
    let first = rule.cells[0];
    let sign = |is_positive: bool| if is_positive { 1 } else { -1 };
    match rule.cells.get(1) {
        Some(&second) => offset(first, second).map(|part| part.signum() as i8),
        None if mark(rule) != Mark::Outside(Frame::Arrow) => [0, 1],
        // A diagonal of one cell cuts a corner: it comes from above or below, and leaves by the side.
        None => [
            sign(has(geometry, first, [-1, 0])),
            sign(!has(geometry, first, [0, -1])),
        ],
    }
}

fn has(geometry: &Geometry, from: Cell, [across, down]: [i8; 2]) -> bool {
    let row = from.row.wrapping_add_signed(down);
    let cell = Cell::new(row, from.column.wrapping_add_signed(across));
    geometry.id(cell).is_some()
}

/// In columns and rows.
fn offset(from: Cell, to: Cell) -> [i32; 2] {
    [
        i32::from(to.column) - i32::from(from.column),
        i32::from(to.row) - i32::from(from.row),
    ]
}

fn touches(a: Cell, b: Cell) -> bool {
    offset(a, b).iter().all(|part| part.abs() <= 1)
}

pub(crate) fn is_beside(a: Cell, b: Cell) -> bool {
    matches!(offset(a, b).map(i32::abs), [0, 1] | [1, 0])
}

pub(super) fn is_line(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| touches(pair[0], pair[1]))
}

fn is_connected(cells: &[Cell]) -> bool {
    pieces(cells).len() <= 1 && cells.iter().all_unique()
}

/// The groups of cells that are joined side to side.
pub(crate) fn pieces(cells: &[Cell]) -> Vec<Vec<Cell>> {
    let (mut apart, mut pieces) = (cells.to_vec(), Vec::new());
    while let Some(first) = apart.pop() {
        let (mut piece, mut next) = (vec![first], 0);
        while let Some(&cell) = piece.get(next) {
            piece.extend(apart.extract_if(.., |other| is_beside(cell, *other)));
            next += 1;
        }
        piece.sort();
        pieces.push(piece);
    }
    pieces
}
