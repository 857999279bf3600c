//! Sudoku Maker's numbers for cells, edges, corners and the margin.

use serde_json::Value;

use crate::formats::read::board::Board;
use crate::formats::read::editor::{items, needed};
use crate::puzzle::Cell;

/// The row and column, from 0, of a number in reading order on a grid that is `wider` than this.
fn split(value: &Value, board: &Board, wider: i32) -> Result<[i32; 2], String> {
    let (index, width) = (i32::from(needed(value)?), i32::from(board.columns) + wider);
    Ok([index / width, index % width])
}

pub(super) fn cells(value: &Value, board: &Board) -> Result<Vec<Cell>, String> {
    items(value, |index| {
        let cell = board.cell(split(index, board, 0)?.map(|at| at + 1));
        cell.ok_or_else(|| format!("the cell {index} is off the grid"))
    })
}

pub(super) fn edge(value: &Value, board: &Board) -> Result<Vec<Cell>, String> {
    let [half_row, column] = split(value, board, 0)?;
    let row = half_row / 2 + 1;
    let beyond = if half_row % 2 == 0 {
        [row, column]
    } else {
        [row + 1, column + 1]
    };
    let cells = board.cell([row, column + 1]).zip(board.cell(beyond));
    (cells.map(|(a, b)| vec![a.min(b), a.max(b)]))
        .ok_or_else(|| format!("the edge {value} is not between two cells"))
}

pub(super) fn corner(value: &Value, board: &Board) -> Result<Vec<Cell>, String> {
    let [row, column] = split(value, board, 1)?;
    let around = [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter();
    Ok(around
        .filter_map(|[down, right]| board.cell([row + down, column + right]))
        .collect())
}

/// The cells that a clue in the margin looks along.
pub(super) fn ray(clue: &Value, board: &Board, is_diagonal: bool) -> Result<Vec<Cell>, String> {
    let margin = split(&clue["outerCell"], board, 2)?;
    let cells = match clue["diagonal"].as_i64() {
        _ if !is_diagonal => board.line_from(margin),
        Some(1) => board
            .ray(margin, [1, -1])
            .or_else(|| board.ray(margin, [-1, 1])),
        Some(-1) => board
            .ray(margin, [1, 1])
            .or_else(|| board.ray(margin, [-1, -1])),
        _ => None,
    };
    cells.ok_or_else(|| {
        format!(
            "the clue at {} does not point into the grid",
            clue["outerCell"]
        )
    })
}
