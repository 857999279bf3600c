//! Which data a kind of rule takes.

use itertools::Itertools;
use serde::Serialize;

use crate::puzzle::Cell;

/// What a rule's list of cells is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Selection {
    /// There is no such list.
    None,
    /// Two different cells, with a mark between them.
    Pair,
    /// One or more different cells.
    Set,
    /// Cells in the order of a drawn line, which may pass a cell again.
    Line,
    /// A straight run of cells, from the one next to a clue outside the grid.
    Ray,
}

/// Whether a rule takes a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ValueUse {
    /// It takes none.
    None,
    /// It has a meaning without one.
    Optional,
    /// It needs one.
    Required,
}

/// More than any drawn line needs, and few enough that sums and tables stay small.
pub(super) const MAX_LINE: usize = 1000;

impl Selection {
    pub(super) fn fits(self, cells: &[Cell], what: &str) -> Result<(), String> {
        match (self, cells.len()) {
            (Self::None, 0) => Ok(()),
            (Self::None, _) => Err(format!("takes no {what}")),
            (_, 0) => Err(format!("has no {what}")),
            (Self::Pair, count) if count != 2 => Err(format!("needs 2 cells, not {count}")),
            (Self::Line, count) if count > MAX_LINE => {
                Err(format!("has {count} cells; a line has at most {MAX_LINE}"))
            }
            (Self::Line, _) => Ok(()),
            _ => match cells.iter().duplicates().next() {
                Some(cell) => Err(format!("lists {cell} twice")),
                None => Ok(()),
            },
        }
    }
}
