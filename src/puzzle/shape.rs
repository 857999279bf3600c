//! Which cells exist, and how they fall into grids and boxes.

use std::ops::RangeInclusive;

use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use super::Cell;
use crate::base::Error;

pub(crate) const MIN_SIZE: usize = 4;
pub(crate) const MAX_SIZE: usize = 25;
/// Twice the largest named layout, and few enough that a table of who sees whom stays small.
const MAX_GRIDS: usize = 26;
/// A dozen layers over a 9x9.
const MAX_EXTRA_CELLS: usize = 1000;

/// The third kind of house, beside rows and columns.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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

/// A group of cells outside the grid, which only rules bind: a layer of shading, a counter.
///
/// The groups lie below the grid in their order, each after one empty row and from column 1. So the
/// first layer under a 9x9 has r14c5 for r4c5.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ExtraCells {
    /// What the cells stand for.
    pub name: String,
    /// How many there are.
    pub count: usize,
    /// How many make a row.
    pub columns: u8,
}

impl ExtraCells {
    /// That many cells, in rows of `columns`.
    pub fn new(name: impl Into<String>, count: usize, columns: u8) -> Self {
        let name = name.into();
        Self {
            name,
            count,
            columns,
        }
    }

    fn rows(&self) -> usize {
        self.count.div_ceil(self.columns.max(1).into())
    }
}

/// How a shape departs from square grids of the digits from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Departures {
    #[serde(skip_serializing_if = "Option::is_none")]
    sides: Option<(u8, u8)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    least_digit: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    free_lines: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    extra_cells: Vec<ExtraCells>,
}

impl Departures {
    pub(super) fn is_none(&self) -> bool {
        *self == Self::default()
    }
}

/// One grid or several that overlap, their digits and their boxes. It is checked when a puzzle is
/// built.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Shape {
    size: usize,
    boxes: Boxes,
    grids: Vec<(u8, u8)>,
    #[serde(default, rename = "shape", skip_serializing_if = "Departures::is_none")]
    pub(super) departures: Departures,
}

impl Boxes {
    /// The squarest rectangles of that many cells that tile a grid, wider than tall if both do.
    pub(crate) fn tiling((height, width): (u8, u8), cells: usize) -> Self {
        let cells = u8::try_from(cells).unwrap_or(0);
        (2..=cells.isqrt().min(MAX_SIZE.isqrt() as u8))
            .rev()
            .filter(|&short| cells.is_multiple_of(short))
            .flat_map(|short| [(short, cells / short), (cells / short, short)])
            .find(|&(rows, columns)| height.is_multiple_of(rows) && width.is_multiple_of(columns))
            .map_or(Self::None, |(rows, columns)| Self::Rectangles {
                rows,
                columns,
            })
    }
}

impl Shape {
    /// One grid with the usual boxes: the squarest rectangles, wider than tall. A prime size has none.
    pub fn square(size: usize) -> Self {
        let side = size.min(MAX_SIZE + 1) as u8;
        Self {
            size,
            boxes: Boxes::tiling((side, side), size),
            grids: vec![(0, 0)],
            departures: Departures::default(),
        }
    }

    /// One grid with as many digits as its longer side has cells, and boxes of that many cells if
    /// they tile it. No digit repeats along the shorter side.
    pub fn grid(rows: u8, columns: u8) -> Self {
        let size = rows.max(columns).into();
        let boxes = Boxes::tiling((rows, columns), size);
        Self::square(size)
            .with_boxes(boxes)
            .with_sides((rows, columns))
    }

    fn with_sides(mut self, sides: (u8, u8)) -> Self {
        let is_usual = sides.0 == sides.1 && usize::from(sides.0) == self.size;
        self.departures.sides = (!is_usual || self.size < MIN_SIZE).then_some(sides);
        self
    }

    /// The same cells with these digits, such as `0..=8`. A row, column or box with fewer cells
    /// than there are digits holds no digit twice.
    ///
    /// Rules speak of the digits as written. A [`Grid`](super::Grid) and a
    /// [`Candidate`](super::Candidate) number them from 1, whatever the least is.
    #[must_use]
    pub fn with_digits(mut self, digits: RangeInclusive<u8>) -> Self {
        let sides = self.sides();
        self.departures.least_digit = Some(*digits.start()).filter(|&least| least != 1);
        self.size = digits.count();
        self.with_sides(sides)
    }

    /// The same with digits free to repeat in rows and columns.
    #[must_use]
    pub fn without_lines(mut self) -> Self {
        self.departures.free_lines = true;
        self
    }

    /// The same with one more group of cells outside the grid.
    #[must_use]
    pub fn with_extra_cells(mut self, group: ExtraCells) -> Self {
        self.departures.extra_cells.push(group);
        self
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

    /// The number of digits, which is usually also the side of each grid.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rows and the columns of each grid.
    pub fn sides(&self) -> (u8, u8) {
        let side = self.size.min(254) as u8;
        self.departures.sides.unwrap_or((side, side))
    }

    /// The digits as they are written and as rules count them.
    pub fn digits(&self) -> RangeInclusive<u8> {
        let least = self.departures.least_digit.unwrap_or(1);
        least..=(usize::from(least) + self.size).saturating_sub(1).min(255) as u8
    }

    /// Whether digits must differ within each row and each column.
    pub fn has_lines(&self) -> bool {
        !self.departures.free_lines
    }

    /// The groups of cells outside the grid.
    pub fn extra_cells(&self) -> &[ExtraCells] {
        &self.departures.extra_cells
    }

    /// Whether each row and column holds all the digits from 1, and no cell lies outside.
    pub fn is_usual(&self) -> bool {
        self.departures.is_none()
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
        self.check_departures().map_err(Error::new)?;
        if self.departures.sides.is_none() && !(MIN_SIZE..=MAX_SIZE).contains(&size) {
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
        let Boxes::Rectangles { rows, columns } = self.boxes else {
            return Ok(());
        };
        let (cells, (height, width)) = (usize::from(rows) * usize::from(columns), self.sides());
        if cells > size || cells < size && self.departures.sides.is_none() {
            return fail(format!(
                "a box of {rows} by {columns} does not have {size} cells"
            ));
        }
        if !height.is_multiple_of(rows) || !width.is_multiple_of(columns) {
            return fail(format!(
                "boxes of {rows} by {columns} do not fill a grid of {height} by {width}"
            ));
        }
        Ok(())
    }

    fn check_departures(&self) -> Result<(), String> {
        if self.is_usual() {
            return Ok(());
        }
        let ((rows, columns), digits) = (self.sides(), self.digits());
        let (longer, extra) = (usize::from(rows.max(columns)), self.extra_cells());
        let is_oversized = |group: &&ExtraCells| {
            !(1..=MAX_EXTRA_CELLS).contains(&group.count)
                || !(1..=MAX_SIZE).contains(&group.columns.into())
        };
        Err(if rows.min(columns) == 0 || longer > MAX_SIZE {
            format!("a grid has 1 to {MAX_SIZE} cells a side, not {rows} by {columns}")
        } else if !(2..=MAX_SIZE).contains(&self.size) || usize::from(*digits.end()) > MAX_SIZE {
            format!("a puzzle has 2 to {MAX_SIZE} digits, from 0 to at most {MAX_SIZE}")
        } else if self.has_lines() && longer > self.size {
            format!("{} digits cannot fill a line of {longer} cells", self.size)
        } else if self.departures.sides.is_some() && self.grids != [(0, 0)] {
            "the grids of a multi-grid are square, with as many digits as cells a side".into()
        } else if let Some(ExtraCells { name, .. }) = extra.iter().find(is_oversized) {
            format!(
                "the extra cells {name:?} must number 1 to {MAX_EXTRA_CELLS}, in 1 to {MAX_SIZE} columns"
            )
        } else if extra.iter().map(|group| group.count).sum::<usize>() > MAX_EXTRA_CELLS
            || self.last_row() + extra.iter().map(|group| group.rows() + 1).sum::<usize>() >= 255
        {
            format!("a puzzle has at most {MAX_EXTRA_CELLS} extra cells, which end by row 254")
        } else {
            return Ok(());
        })
    }

    fn last_row(&self) -> usize {
        let tops = self.grids.iter().map(|&(top, _)| usize::from(top));
        tops.max().unwrap_or(0) + usize::from(self.sides().0)
    }

    /// The cells of a rectangle whose top left cell is `offset` away from r1c1.
    pub(crate) fn rectangle(offset: (u8, u8), rows: u8, columns: u8) -> impl Iterator<Item = Cell> {
        iproduct!(1..=rows, 1..=columns)
            .map(move |(row, column)| Cell::new(offset.0 + row, offset.1 + column))
    }

    /// Every cell in reading order, so with the extra cells last. The shape must have passed
    /// [`Self::check`].
    pub(crate) fn cells(&self) -> Vec<Cell> {
        let mut cells = self.grid_cells();
        cells.extend(self.extra_groups().into_iter().flatten());
        cells
    }

    /// The same without the extra cells.
    pub(crate) fn grid_cells(&self) -> Vec<Cell> {
        let (rows, columns) = self.sides();
        let grids = (self.grids.iter()).flat_map(|&offset| Self::rectangle(offset, rows, columns));
        grids.sorted().dedup().collect()
    }

    /// The cells of each of [`Self::extra_cells`].
    pub(crate) fn extra_groups(&self) -> Vec<Vec<Cell>> {
        let mut above = self.last_row() + 1;
        let place = |group: &ExtraCells| {
            let block = Self::rectangle((above as u8, 0), group.rows() as u8, group.columns);
            above += group.rows() + 1;
            block.take(group.count).collect()
        };
        self.extra_cells().iter().map(place).collect()
    }

    /// The cells of each box, with a box that two grids share listed once.
    pub(crate) fn box_cells(&self) -> Vec<Vec<Cell>> {
        let (height, width) = self.sides();
        match &self.boxes {
            &Boxes::Rectangles { rows, columns } => {
                iproduct!(&self.grids, 0..height / rows, 0..width / columns)
                    .map(|(&(top, left), band, stack)| (top + band * rows, left + stack * columns))
                    .sorted()
                    .dedup()
                    .map(|offset| Self::rectangle(offset, rows, columns).collect())
                    .collect()
            }
            Boxes::Regions(regions) => regions.clone(),
            Boxes::None => Vec::new(),
        }
    }
}
