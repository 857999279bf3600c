//! Rules beyond rows, columns and boxes.

use serde::{Deserialize, Serialize};

use super::{Cell, Shape};

/// A rule beyond rows, columns and boxes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "rule", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Rule {
    /// One more house.
    ExtraRegion {
        /// Its cells.
        cells: Vec<Cell>,
    },
}

impl Rule {
    /// The houses that the rule adds, each with its name in a sentence.
    pub(crate) fn houses(&self, _shape: &Shape) -> Vec<(String, Vec<Cell>)> {
        match self {
            Self::ExtraRegion { cells } => vec![("the extra region".into(), cells.clone())],
        }
    }
}
