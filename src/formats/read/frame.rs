//! The outline of a grid or multi-grid: which columns each row has.

use std::sync::{Arc, LazyLock, OnceLock};

use itertools::Itertools;

use crate::base::Error;
use crate::formats::{Record, advice};
use crate::puzzle::{Alphabet, Geometry, Layout, Shape};

pub(crate) struct Frame {
    shape: Shape,
    /// The columns of each row, from 0.
    rows: Vec<Vec<usize>>,
    geometry: OnceLock<Result<Arc<Geometry>, Error>>,
}

impl Frame {
    /// The shape must have passed its check.
    pub(crate) fn new(shape: Shape) -> Self {
        let cells = shape.cells();
        let mut rows = vec![Vec::new(); cells.last().map_or(0, |cell| cell.row.into())];
        for cell in cells {
            rows[usize::from(cell.row) - 1].push(usize::from(cell.column) - 1);
        }
        Self {
            shape,
            rows,
            geometry: OnceLock::new(),
        }
    }

    pub(crate) fn size(&self) -> usize {
        self.shape.size()
    }

    pub(crate) fn cells(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }

    /// The cells and the holes.
    pub(crate) fn area(&self) -> usize {
        self.width() * self.height()
    }

    pub(super) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn width(&self) -> usize {
        self.rows
            .iter()
            .filter_map(|columns| columns.last())
            .max()
            .map_or(0, |last| last + 1)
    }

    pub(crate) fn geometry(&self) -> Result<Arc<Geometry>, Error> {
        self.geometry
            .get_or_init(|| Geometry::new(self.shape.clone(), Vec::new(), Alphabet::FromOne))
            .clone()
    }

    /// How many cells a row has.
    pub(super) fn length(&self, row: usize) -> usize {
        self.rows[row % self.height()].len()
    }

    /// The row's cells, from tokens that leave the holes out or fill them with blanks.
    pub(super) fn pick<'a>(&self, row: usize, tokens: &[&'a str]) -> Option<Vec<&'a str>> {
        let columns = &self.rows[row % self.height()];
        if tokens.len() == columns.len() {
            return Some(tokens.to_vec());
        }
        let covers_holes = tokens.len() == self.width()
            || Some(tokens.len()) == columns.last().map(|last| last + 1);
        covers_holes.then(|| columns.iter().map(|&column| tokens[column]).collect())
    }

    /// The column of a digit that stands where the layout has no cell.
    pub(super) fn stray(&self, row: usize, tokens: &[&str]) -> Option<usize> {
        let columns = &self.rows[row % self.height()];
        let is_digit = |token: &str| {
            token.contains(|symbol: char| symbol.is_ascii_alphanumeric() && !"0xX".contains(symbol))
        };
        let mut digits = tokens.iter().positions(|token| is_digit(token));
        digits.find(|column| tokens.len() != columns.len() && !columns.contains(column))
    }
}

/// The named layouts of 9x9 grids.
pub(super) fn named() -> &'static [(Layout, Frame)] {
    static NAMED: LazyLock<Vec<(Layout, Frame)>> = LazyLock::new(|| {
        let frame = |&layout: &Layout| {
            Some((
                layout,
                Frame::new(Shape::square(9).with_layout(layout).ok()?),
            ))
        };
        Layout::ALL.iter().filter_map(frame).collect()
    });
    &NAMED
}

pub(super) fn layout_advice(fits: impl Fn(&Frame) -> bool) -> Option<String> {
    let choices = named()
        .iter()
        .filter(|(_, frame)| fits(frame))
        .map(|(name, _)| format!("{}{name}", advice::LAYOUT))
        .join(" or ");
    Some(choices).filter(|choices| !choices.is_empty())
}

/// Adds the layouts that have this many cells to the message.
pub(crate) fn with_layout_hint(error: Error, cells: usize, frames: &[Frame]) -> Error {
    match layout_advice(|frame| frames.is_empty() && [frame.cells(), frame.area()].contains(&cells))
    {
        Some(choices) => Error::new(format!("{}; for a multi-grid, {choices}", error.message())),
        None => error,
    }
}

/// Warns of a large grid without a large digit, where a layout has as many cells.
pub(crate) fn with_layout_warning(mut record: Record, frames: &[Frame]) -> Record {
    let (size, givens) = (record.puzzle.size(), record.puzzle.given_digits());
    let is_doubtful = size > 9
        && frames.is_empty()
        && givens
            .iter()
            .max()
            .is_some_and(|highest| (1..=9).contains(highest));
    let fits = |frame: &Frame| {
        frame.cells() == givens.len() || (frame.width(), frame.height()) == (size, size)
    };
    if is_doubtful && let Some(choices) = layout_advice(fits) {
        record.warnings.push(format!(
            "read as one {size}x{size} grid, though no digit is above 9; for a multi-grid, {choices}"
        ));
    }
    record
}
