//! What a reader must be told beside a picture or a grid of digits.

use itertools::Itertools;

use super::scene::Symbols;
use crate::drawing::legend;
pub(super) use crate::drawing::words::{shape, statements};
use crate::puzzle::{Boxes, Cell, Geometry, Puzzle, Shape};

/// What a reader of a picture must be told beyond the ordinary rules. It is empty for a plain grid.
pub(crate) fn of_picture(puzzle: &Puzzle, symbols: Symbols) -> String {
    let mut sentences = legend::of(puzzle);
    let mut looks = puzzle.rules().iter().map(|rule| rule.kind.form().look);
    if looks.any(|look| look.is_about_values) {
        sentences.extend(values(puzzle.geometry(), symbols));
    }
    sentences.join(" ")
}

/// Which grid has which number in a step's words, if there are several.
pub(crate) fn grid_numbers(shape: &Shape) -> Option<String> {
    let corners = shape
        .grids()
        .iter()
        .map(|&(top, left)| Cell::new(top + 1, left + 1));
    (shape.grids().len() > 1).then(|| numbers("grid", corners))
}

/// Which jigsaw region has which number in a step's words.
pub(crate) fn region_numbers(shape: &Shape) -> Option<String> {
    let Boxes::Regions(regions) = shape.boxes() else {
        return None;
    };
    Some(numbers(
        "region",
        regions
            .iter()
            .filter_map(|region| region.iter().min().copied()),
    ))
}

fn numbers(noun: &str, first_cells: impl Iterator<Item = Cell>) -> String {
    let each = first_cells
        .zip(1..)
        .map(|(cell, number): (Cell, usize)| format!("{noun}\u{a0}{number}\u{a0}at\u{a0}{cell}"));
    format!("The {noun}s start here: {}.", each.format(", "))
}

/// What the symbols count as, unless that is plain to see. Colours have their key in the picture.
fn values(geometry: &Geometry, symbols: Symbols) -> Option<String> {
    let (first, value) = match symbols {
        Symbols::Letters => ('A', geometry.value(1)),
        Symbols::Digits if geometry.symbol(1) == '0' && geometry.value(1) == 1 => ('0', 1),
        Symbols::Digits if *geometry.shape().digits().end() > 9 => ('A', 10),
        _ => return None,
    };
    let second = char::from(first as u8 + 1);
    Some(format!(
        "{first} counts as {value}, {second} as {}, and so on.",
        value + 1
    ))
}
