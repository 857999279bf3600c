//! Which cells exist, and how they fall into grids and boxes.

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::Cell;
use crate::base::Error;

pub(crate) const MIN_SIZE: usize = 4;
pub(crate) const MAX_SIZE: usize = 25;
/// Twice the largest named layout, and few enough that a table of who sees whom stays small.
const MAX_GRIDS: usize = 26;

/// The third kind of house, beside rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Boxes {
    /// Rectangles that tile each grid.
    Rectangles {
        /// The height of a box.
        rows: u8,
        /// The width of a box.
        columns: u8,
    },
    /// Jigsaw regions, each with as many cells as there are digits.
    Regions(Vec<Vec<Cell>>),
    /// Rows and columns alone: a Latin square.
    None,
}

/// One square grid or several that overlap, and their boxes. It is checked when a puzzle is built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    size: usize,
    boxes: Boxes,
    grids: Vec<(u8, u8)>,
}

impl Shape {
    /// One grid with the usual boxes: the squarest rectangles, wider than tall. A prime size has none.
    pub fn square(size: usize) -> Self {
        let rows = (2..=size.min(MAX_SIZE).isqrt()).rfind(|&rows| size.is_multiple_of(rows));
        let boxes = rows.map_or(Boxes::None, |rows| Boxes::Rectangles {
            rows: rows as u8,
            columns: (size / rows) as u8,
        });
        Self {
            size,
            boxes,
            grids: vec![(0, 0)],
        }
    }

    /// The same with other boxes.
    #[must_use]
    pub fn with_boxes(self, boxes: Boxes) -> Self {
        Self { boxes, ..self }
    }

    /// The same with one grid at each offset: the rows above it and the columns to its left.
    #[must_use]
    pub fn with_grids(self, offsets: Vec<(u8, u8)>) -> Self {
        Self {
            grids: offsets,
            ..self
        }
    }

    /// The side of each grid, which is also the number of digits.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The boxes or regions.
    pub fn boxes(&self) -> &Boxes {
        &self.boxes
    }

    /// The offset of each grid: the rows above it and the columns to its left.
    pub fn grids(&self) -> &[(u8, u8)] {
        &self.grids
    }

    /// Checks all that does not need the list of cells.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let size = self.size;
        let fail = |message: String| Err(Error::new(message));
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return fail(format!(
                "a grid has {MIN_SIZE} to {MAX_SIZE} cells a side, not {size}"
            ));
        }
        if !(1..=MAX_GRIDS).contains(&self.grids.len()) {
            return fail(format!(
                "a puzzle has 1 to {MAX_GRIDS} grids, not {}",
                self.grids.len()
            ));
        }
        if let Some((row, column)) = self.grids.iter().duplicates().next() {
            return fail(format!("two grids have the same offset {row},{column}"));
        }
        let too_far = |&&(row, column): &&(u8, u8)| usize::from(row.max(column)) + size >= 255;
        if let Some((row, column)) = self.grids.iter().find(too_far) {
            return fail(format!(
                "the grid at offset {row},{column} ends beyond row or column 254"
            ));
        }
        // A grid as text has no way to show a row or column without cells.
        let (tops, lefts): (Vec<u8>, Vec<u8>) = self.grids.iter().copied().unzip();
        for (line, starts) in [("row", tops), ("column", lefts)] {
            let mut end = 0;
            for start in starts.into_iter().map(usize::from).sorted() {
                if start > end {
                    return fail(format!("no grid has a cell in {line} {}", end + 1));
                }
                end = start + size;
            }
        }
        match self.boxes {
            Boxes::Rectangles { rows, columns }
                if usize::from(rows) * usize::from(columns) != size =>
            {
                fail(format!(
                    "a box of {rows} by {columns} does not have {size} cells"
                ))
            }
            _ => Ok(()),
        }
    }

    /// The cells of a rectangle whose top left cell is `offset` away from r1c1.
    pub(crate) fn rectangle(offset: (u8, u8), rows: u8, columns: u8) -> impl Iterator<Item = Cell> {
        iproduct!(1..=rows, 1..=columns)
            .map(move |(row, column)| Cell::new(offset.0 + row, offset.1 + column))
    }

    /// Every cell in reading order. The shape must have passed [`Self::check`].
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let side = self.size as u8;
        let grids = self
            .grids
            .iter()
            .flat_map(|&offset| Self::rectangle(offset, side, side));
        grids.sorted().dedup().collect()
    }

    /// The cells of each box, with a box that two grids share listed once.
    pub(crate) fn box_cells(&self) -> Vec<Vec<Cell>> {
        match &self.boxes {
            &Boxes::Rectangles { rows, columns } => iproduct!(&self.grids, 0..columns, 0..rows)
                .map(|(&(top, left), band, stack)| (top + band * rows, left + stack * columns))
                .sorted()
                .dedup()
                .map(|offset| Self::rectangle(offset, rows, columns).collect())
                .collect(),
            Boxes::Regions(regions) => regions.clone(),
            Boxes::None => Vec::new(),
        }
    }
}
