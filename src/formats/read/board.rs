//! The grid of a setter's editor: any rectangle, any run of digits, any regions.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::base::Error;
use crate::puzzle::{Boxes, Cell, Layout, Puzzle, Rule, RuleKind, Shape};

/// More than the largest layout needs.
const MAX_SIDE: usize = 64;

#[derive(Clone)]
pub(in crate::formats) struct Board {
    pub(in crate::formats) rows: u8,
    pub(in crate::formats) columns: u8,
    /// As they are written.
    pub(super) digits: RangeInclusive<u8>,
    /// Whether rows and columns are free of repeats.
    pub(super) has_lines: bool,
    /// In reading order, as are the cells of each.
    pub(super) regions: Vec<Vec<Cell>>,
    pub(super) multi_grid: Option<Shape>,
}

impl Board {
    /// With as many digits as its longer side has cells.
    pub(in crate::formats) fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if [rows, columns]
            .iter()
            .any(|side| !(1..=MAX_SIDE).contains(side))
        {
            return Err(Error::new(format!(
                "a grid has 1 to {MAX_SIDE} cells a side, not {rows} by {columns}"
            )));
        }
        Ok(Self {
            rows: rows as u8,
            columns: columns as u8,
            digits: 1..=rows.max(columns) as u8,
            has_lines: true,
            regions: Vec::new(),
            multi_grid: None,
        })
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        ((1..=self.rows).cartesian_product(1..=self.columns))
            .map(|(row, column)| Cell::new(row, column))
    }

    /// The cell in a row and column, if they are on the grid.
    pub(super) fn cell(&self, [row, column]: [i32; 2]) -> Option<Cell> {
        let within = |index: i32, side: u8| {
            u8::try_from(index)
                .ok()
                .filter(|at| (1..=side).contains(at))
        };
        Some(Cell::new(
            within(row, self.rows)?,
            within(column, self.columns)?,
        ))
    }

    /// The cells from a place in the margin to the other side, if the step leads into the grid.
    pub(in crate::formats) fn ray(&self, margin: [i32; 2], step: [i32; 2]) -> Option<Vec<Cell>> {
        (self.cell(margin).is_none() && step != [0, 0]).then_some(())?;
        let at = |steps: i32| self.cell([0, 1].map(|axis| margin[axis] + steps * step[axis]));
        Some((1..).map_while(at).collect_vec()).filter(|cells| !cells.is_empty())
    }

    /// The row or column that a place in the margin looks along.
    pub(super) fn line_from(&self, margin: [i32; 2]) -> Option<Vec<Cell>> {
        ([[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter()).find_map(|step| self.ray(margin, step))
    }

    /// A digit as it is written, as its place among the digits from 1.
    pub(super) fn digit(&self, face: u16) -> Result<u8, String> {
        let (&least, &greatest) = (self.digits.start(), self.digits.end());
        (u8::try_from(face)
            .ok()
            .filter(|face| self.digits.contains(face)))
        .map(|face| face - least + 1)
        .ok_or_else(|| format!("{face} is not a digit from {least} to {greatest}"))
    }

    /// The multi-grid whose boxes the regions are, if rows would else be longer than a region.
    pub(super) fn layout(&self) -> Option<Shape> {
        let size = self.regions.first()?.len();
        let shapes = Layout::ALL
            .iter()
            .filter_map(|&layout| Shape::square(size).with_layout(layout).ok());
        (shapes.filter(|shape| size < self.columns.into() && shape.check().is_ok()))
            .find(|shape| shape.box_cells() == self.regions)
    }

    /// A region that cannot be a box becomes a rule: it is too long, or short beside full rows.
    pub(super) fn puzzle(&self, mut rules: Vec<Rule>, givens: &[u8]) -> Result<Puzzle, Error> {
        let shape = match &self.multi_grid {
            Some(shape) => shape.clone(),
            None if self.has_lines => Shape::grid(self.rows, self.columns),
            None => Shape::grid(self.rows, self.columns).without_lines(),
        };
        let shape = shape.with_digits(self.digits.clone());
        let fits = |cells: &Vec<Cell>| {
            cells.len() == shape.size() || cells.len() < shape.size() && !shape.is_usual()
        };
        let (boxes, others): (Vec<_>, Vec<_>) = self.regions.iter().cloned().partition(fits);
        let needs_boxes = [
            RuleKind::RegionSum,
            RuleKind::PooledRegionSum,
            RuleKind::DisjointGroups,
        ];
        if let Some((rule, cells)) = rules
            .iter()
            .find(|rule| needs_boxes.contains(&rule.kind))
            .zip(others.first())
        {
            let (first, count) = (cells[0], cells.len());
            return Err(Error::new(format!(
                "{rule} needs full regions, but the one at {first} has {count} cells"
            )));
        }
        rules.extend(
            others
                .into_iter()
                .map(|cells| Rule::new(RuleKind::ExtraRegion).with_cells(cells)),
        );
        // More cells than digits cannot be a house, but may be asked to differ.
        for rule in &mut rules {
            if rule.kind == RuleKind::ExtraRegion && rule.cells.len() > shape.size() {
                rule.kind = RuleKind::Cage;
            }
        }
        Puzzle::new(with_boxes(shape, boxes), rules, givens)
    }
}

/// The shape with these regions, as rectangles if they are such, and none if they are the rows.
fn with_boxes(shape: Shape, regions: Vec<Vec<Cell>>) -> Shape {
    let Some(&Cell {
        row: rows,
        column: columns,
    }) = regions.first().and_then(|cells| cells.last())
    else {
        return shape.with_boxes(Boxes::None);
    };
    let tiled = shape
        .clone()
        .with_boxes(Boxes::Rectangles { rows, columns });
    match tiled.check().is_ok() && tiled.box_cells() == regions {
        true if rows == 1 && shape.has_lines() => shape.with_boxes(Boxes::None),
        true => tiled,
        false => shape.with_boxes(Boxes::Regions(regions)),
    }
}
