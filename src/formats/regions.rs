//! Jigsaw regions as one label for each cell.

use std::str::FromStr;

use itertools::Itertools;

use super::read::prose::excerpt;
use crate::base::{Arranged, Error};
use crate::puzzle::{Boxes, Cell, Shape};

/// Jigsaw regions: one character for each cell in reading order, the same for the cells of a region.
///
/// Spaces, line breaks and slashes between the labels do not count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Regions(Vec<char>);

const LABELS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

impl FromStr for Regions {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let labels = text
            .chars()
            .filter(|&symbol| !symbol.is_whitespace() && !"/|,\u{feff}".contains(symbol))
            .collect_vec();
        match labels.iter().find(|label| !label.is_alphanumeric()) {
            Some(label) => Err(Error::new(format!(
                "{label:?} is not a region's label: use letters or digits"
            ))),
            None => Ok(Self(labels)),
        }
    }
}

impl Regions {
    /// The shape with these regions in place of its boxes.
    pub(super) fn on(&self, shape: Shape) -> Result<Shape, Error> {
        shape.check()?;
        let (cells, size) = (shape.cells(), shape.size());
        if cells.len() != self.0.len() {
            return Err(Error::new(format!(
                "the regions have {} labels, but the grid has {} cells",
                self.0.len(),
                cells.len()
            )));
        }
        let regions = group(cells.into_iter().zip(&self.0));
        if let Some((label, cells)) = regions.iter().find(|(_, cells)| cells.len() != size) {
            let label = excerpt(&label.to_string());
            return Err(Error::new(format!(
                "the region {label} at {} has {} cells, not {size}",
                cells[0],
                cells.len()
            )));
        }
        Ok(with_regions(
            shape,
            regions.into_iter().map(|(_, cells)| cells).collect(),
        ))
    }
}

/// The cells of each label, in the order in which the labels first appear.
pub(super) fn group<L: Eq + std::hash::Hash>(
    labelled: impl Iterator<Item = (Cell, L)>,
) -> Vec<(L, Vec<Cell>)> {
    let groups = labelled.map(|(cell, label)| (label, cell)).into_group_map();
    groups
        .into_iter()
        .arranged_by_key(|(_, cells)| cells[0])
        .collect()
}

/// The shape with these regions, as rectangles if they are the usual boxes, and none if they are the rows.
pub(super) fn with_regions(shape: Shape, regions: Vec<Vec<Cell>>) -> Shape {
    let usual = shape
        .clone()
        .with_boxes(Shape::square(shape.size()).boxes().clone());
    let are_rows = shape.grids().len() == 1
        && regions.iter().all(|cells| {
            cells.len() == shape.size() && cells.iter().map(|cell| cell.row).all_equal()
        });
    match regions {
        _ if are_rows => shape.with_boxes(Boxes::None),
        regions if regions == usual.box_cells() => usual,
        regions => shape.with_boxes(Boxes::Regions(regions)),
    }
}

/// The index of each cell's box, if the boxes cover each cell once.
pub(super) fn box_numbers(shape: &Shape) -> Option<Vec<usize>> {
    let boxes = shape.box_cells();
    let numbered = boxes
        .iter()
        .enumerate()
        .flat_map(|(number, cells)| cells.iter().map(move |&cell| (cell, number)));
    let (cells, numbers): (Vec<Cell>, Vec<usize>) = numbered.arranged().unzip();
    (cells == shape.cells()).then_some(numbers)
}

/// A label for each cell, if the boxes cover each cell once and are few enough.
pub(super) fn labels(shape: &Shape) -> Option<Vec<char>> {
    box_numbers(shape)?
        .into_iter()
        .map(|number| LABELS.chars().nth(number))
        .collect()
}
