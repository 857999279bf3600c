//! The symmetries that a pattern of givens can have.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Cell, CellId, Geometry};

/// A symmetry of the cells that hold givens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry
    None,
    /// A half turn
    #[serde(rename = "rotate-180")]
    #[cfg_attr(feature = "cli", value(name = "rotate-180"))]
    Rotate180,
    /// A quarter turn
    #[serde(rename = "rotate-90")]
    #[cfg_attr(feature = "cli", value(name = "rotate-90"))]
    Rotate90,
    /// Left and right mirror each other
    MirrorLeftRight,
    /// Top and bottom mirror each other
    MirrorTopBottom,
    /// Both of those mirrors
    MirrorBoth,
    /// A mirror on the diagonal from the top left
    Diagonal,
    /// A mirror on the diagonal from the top right
    AntiDiagonal,
    /// Mirrors on both diagonals
    DiagonalBoth,
    /// Every turn and every mirror
    Full,
}

/// Optionally swaps row and column, then optionally reverses the rows, and the columns.
type Motion = (bool, bool, bool);

const HALF_TURN: Motion = (false, true, true);
const QUARTER_TURNS: [Motion; 2] = [(true, false, true), (true, true, false)];
const LEFT_RIGHT: Motion = (false, false, true);
const TOP_BOTTOM: Motion = (false, true, false);
const DIAGONAL: Motion = (true, false, false);
const ANTI_DIAGONAL: Motion = (true, true, true);

impl Symmetry {
    /// Each comes before those that it implies.
    const FROM_STRONGEST: [Self; 9] = [
        Self::Full,
        Self::Rotate90,
        Self::MirrorBoth,
        Self::DiagonalBoth,
        Self::Rotate180,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
    ];

    /// The whole group but its identity.
    fn motions(self) -> &'static [Motion] {
        match self {
            Self::None => &[],
            Self::Rotate180 => &[HALF_TURN],
            Self::Rotate90 => &[HALF_TURN, QUARTER_TURNS[0], QUARTER_TURNS[1]],
            Self::MirrorLeftRight => &[LEFT_RIGHT],
            Self::MirrorTopBottom => &[TOP_BOTTOM],
            Self::MirrorBoth => &[HALF_TURN, LEFT_RIGHT, TOP_BOTTOM],
            Self::Diagonal => &[DIAGONAL],
            Self::AntiDiagonal => &[ANTI_DIAGONAL],
            Self::DiagonalBoth => &[HALF_TURN, DIAGONAL, ANTI_DIAGONAL],
            Self::Full => &[
                HALF_TURN,
                QUARTER_TURNS[0],
                QUARTER_TURNS[1],
                LEFT_RIGHT,
                TOP_BOTTOM,
                DIAGONAL,
                ANTI_DIAGONAL,
            ],
        }
    }

    /// The strongest symmetry of the cells that hold a digit.
    pub(crate) fn of(geometry: &Geometry, digits: &[u8]) -> Self {
        let frame = Frame::of(geometry);
        let holds = |symmetry: &Self| {
            symmetry.motions().iter().all(|&motion| {
                geometry.cells().all(|cell| {
                    let image = frame.image(cell, motion);
                    image.is_some_and(|image| (digits[image] == 0) == (digits[cell] == 0))
                })
            })
        };
        (Self::FROM_STRONGEST.into_iter().find(holds)).unwrap_or(Self::None)
    }

    /// The groups of cells that are given or blank together, or `None` if the layout itself lacks
    /// this symmetry.
    pub(crate) fn orbits(self, geometry: &Geometry) -> Option<Vec<Vec<CellId>>> {
        let frame = Frame::of(geometry);
        let mut orbits = Vec::new();
        for cell in geometry.cells() {
            let images = self
                .motions()
                .iter()
                .map(|&motion| frame.image(cell, motion));
            let orbit: Vec<CellId> = images.chain([Some(cell)]).collect::<Option<_>>()?;
            if orbit.iter().all(|&image| cell <= image) {
                orbits.push(orbit.into_iter().sorted().dedup().collect());
            }
        }
        Some(orbits)
    }
}

/// The rectangle around a puzzle's cells.
struct Frame<'a> {
    geometry: &'a Geometry,
    rows: u8,
    columns: u8,
}

impl<'a> Frame<'a> {
    fn of(geometry: &'a Geometry) -> Self {
        let cells = || geometry.cells().map(|cell| geometry.cell(cell));
        Self {
            geometry,
            rows: cells().map(|cell| cell.row).max().unwrap_or(0),
            columns: cells().map(|cell| cell.column).max().unwrap_or(0),
        }
    }

    fn image(&self, cell: CellId, (swap, flip_rows, flip_columns): Motion) -> Option<CellId> {
        let Cell { row, column } = self.geometry.cell(cell);
        let (row, column) = if swap { (column, row) } else { (row, column) };
        let flipped = |flip: bool, last: u8, line: u8| match flip {
            true => Some(last.checked_sub(line)? + 1),
            false => Some(line),
        };
        self.geometry.id(Cell::new(
            flipped(flip_rows, self.rows, row)?,
            flipped(flip_columns, self.columns, column)?,
        ))
    }
}

/// Its name in a sentence: "half-turn symmetry".
impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::None => "no symmetry",
            Self::Rotate180 => "half-turn symmetry",
            Self::Rotate90 => "quarter-turn symmetry",
            Self::MirrorLeftRight => "left-right symmetry",
            Self::MirrorTopBottom => "top-bottom symmetry",
            Self::MirrorBoth => "left-right and top-bottom symmetry",
            Self::Diagonal => "symmetry in the diagonal from the top left",
            Self::AntiDiagonal => "symmetry in the diagonal from the top right",
            Self::DiagonalBoth => "symmetry in both diagonals",
            Self::Full => "full symmetry",
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_orbit_has_exactly_the_symmetry_that_made_it() {
        let geometry = Geometry::classic();
        for symmetry in Symmetry::FROM_STRONGEST.into_iter().chain([Symmetry::None]) {
            let orbits = symmetry.orbits(&geometry).unwrap();
            assert!(orbits.concat().into_iter().sorted().eq(0..81));
            let mut digits = [0; 81];
            orbits[1].iter().for_each(|&cell| digits[cell] = 1);
            assert_eq!(Symmetry::of(&geometry, &digits), symmetry);
        }
    }
}
