//! Berthier's four views of the candidates.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use super::{Outcome, Report};
use crate::base::Error;
use crate::explain::Board;
use crate::puzzle::{Alphabet, Boxes, Cand, CellId, Grid, HouseKind, Position, Puzzle};
use crate::render::terminal::{self, Label};

type View = Vec<Vec<Vec<u8>>>;

/// The same candidates seen four ways. The lists hold numbers from 1, and a filled cell lists its
/// one value.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Views {
    /// The givens.
    pub puzzle: Grid,
    /// The digits of each row and column.
    pub rc: View,
    /// The columns of each row and digit.
    pub rn: View,
    /// The rows of each column and digit.
    pub cn: View,
    /// The positions, in reading order, of each box and digit.
    pub bn: View,
    #[serde(skip)]
    definition: Puzzle,
}

/// The four views of what the givens, and a player's entries and marks, leave of one grid.
pub fn views(puzzle: &Puzzle, position: Option<&Position>) -> Result<Views, Error> {
    position
        .map(|position| position.check_fits(puzzle))
        .transpose()?;
    if puzzle.shape().grids().len() > 1 {
        return Err(Error::new(
            "the four views are those of a single grid, and this puzzle has several",
        ));
    }
    let board = Board::new(puzzle, position);
    let geometry = board.geometry();
    let holds = |cell: CellId, digit: u8| {
        board.values()[cell] == digit || board.has(Cand::new(cell, digit))
    };
    let digits = || geometry.all_digits().iter();
    let houses = |kind: HouseKind| geometry.houses()[geometry.houses_of_kind(kind)].iter();
    let by_digit = |kind: HouseKind| -> View {
        let places = |cells: &[CellId], digit: u8| {
            cells
                .iter()
                .positions(|&cell| holds(cell, digit))
                .map(|place| place as u8 + 1)
                .collect()
        };
        houses(kind)
            .map(|house| digits().map(|digit| places(&house.cells, digit)).collect())
            .collect()
    };
    let cells = geometry.grid_cells().collect_vec();
    let in_cell = |&cell: &CellId| digits().filter(|&digit| holds(cell, digit)).collect();
    Ok(Views {
        puzzle: puzzle.givens(),
        rc: (cells.chunks(puzzle.shape().sides().1.into()))
            .map(|row| row.iter().map(in_cell).collect())
            .collect(),
        rn: by_digit(HouseKind::Row),
        cn: by_digit(HouseKind::Column),
        bn: by_digit(HouseKind::Box),
        definition: puzzle.clone(),
    })
}

impl Report for Views {
    fn outcome(&self) -> Outcome {
        Outcome::Done
    }
}

impl fmt::Display for Views {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.definition.size();
        let (rows, columns) = match *self.definition.shape().boxes() {
            Boxes::Rectangles { rows, columns } => (rows.into(), columns.into()),
            _ => (size, size),
        };
        let views = [
            (
                "rc: the digits that each cell can hold (rows down, columns across)",
                &self.rc,
                (rows, columns),
            ),
            (
                "rn: the columns in which each row can hold each digit (rows down, digits across)",
                &self.rn,
                (rows, size),
            ),
            (
                "cn: the rows in which each column can hold each digit (columns down, digits across)",
                &self.cn,
                (columns, size),
            ),
            (
                "bn: the positions at which each box can hold each digit (boxes down, digits across)",
                &self.bn,
                (rows, size),
            ),
        ];
        let geometry = self.definition.geometry();
        let mut parts = Vec::new();
        for (title, view, block) in views.iter().filter(|(_, view, _)| !view.is_empty()) {
            let symbol = |&value: &u8| match title.starts_with("rc") {
                true => geometry.symbol(value),
                false => Alphabet::FromOne.symbol(value),
            };
            let label = |values: &Vec<u8>| match values.is_empty() {
                true => Label::plain("-".into()),
                false => Label::plain(values.iter().map(symbol).collect()),
            };
            let labels = view.iter().map(|row| row.iter().map(label).collect());
            let table = terminal::table(&labels.collect_vec(), *block);
            parts.push(format!("{title}\n{table}"));
        }
        if self.rn.is_empty() || self.cn.is_empty() {
            parts.push("Rows or columns that need not hold every digit have no view.".into());
        }
        let least = geometry.symbol(1);
        if least != '1' {
            parts.push(format!(
                "Across the views by digit, the heading 1 stands for the digit {least}, and so on."
            ));
        }
        parts.iter().format("\n\n").fmt(f)
    }
}
