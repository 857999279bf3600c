//! A row of the rule table: what a kind of rule means, and which data it takes.

use itertools::Itertools;
use serde::Serialize;

use super::{Definer, Look, Rule};
use crate::puzzle::Cell;

/// What a rule's list of cells is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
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

/// What a kind of rule means and which data it takes: enough to drive a reader or an editor.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Form {
    /// Its name in files and JSON.
    pub id: &'static str,
    /// What players call it.
    pub name: &'static str,
    /// The rule in one sentence.
    pub summary: &'static str,
    /// What [`Rule::cells`] is.
    pub cells: Selection,
    /// What [`Rule::others`] is.
    pub others: Selection,
    /// Whether it takes [`Rule::value`].
    pub value: ValueUse,
    /// Whether it takes [`Rule::digits`].
    pub digits: bool,
    /// How it is drawn.
    #[serde(skip)]
    pub(crate) look: Look,
    /// One rule's name, without "the" and its place: "23 cage".
    #[serde(skip)]
    pub(super) title: fn(&Rule) -> String,
    /// States the rule's checks and parts, or says what is wrong with it: "is not straight".
    #[serde(skip)]
    pub(super) define: fn(&mut Definer<'_>) -> Result<(), String>,
}

impl Form {
    /// A rule of the whole grid, from which the other forms differ.
    pub(super) const BARE: Self = Self {
        id: "",
        name: "",
        summary: "",
        cells: Selection::None,
        others: Selection::None,
        value: ValueUse::None,
        digits: false,
        look: Look::NONE,
        title: |rule| match rule.value {
            Some(value) => format!("{value} {}", rule.kind.form().name),
            None => rule.kind.form().name.into(),
        },
        define: |_| Ok(()),
    };

    /// Says how a rule's data departs from this form, if it does.
    pub(super) fn fits(&self, rule: &Rule, size: usize) -> Result<(), String> {
        self.cells.fits(&rule.cells, "cells")?;
        self.others.fits(&rule.others, "second list of cells")?;
        match (self.value, rule.value) {
            (ValueUse::None, Some(_)) => return Err("takes no value".into()),
            (ValueUse::Required, None) => return Err("has no value".into()),
            _ => {}
        }
        if !self.digits && !rule.digits.is_empty() {
            return Err("takes no digits".into());
        }
        let is_stray = |&&digit: &&u8| !(1..=size).contains(&usize::from(digit));
        match rule.digits.iter().find(is_stray) {
            Some(digit) => Err(format!("lists {digit}, but the digits are 1 to {size}")),
            None => Ok(()),
        }
    }
}

/// More than any drawn line needs, and few enough that sums and tables stay small.
const MAX_LINE: usize = 1000;

impl Selection {
    fn fits(self, cells: &[Cell], what: &str) -> Result<(), String> {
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

/// The one step, in rows and columns, that leads from each cell to the next.
pub(super) fn common_step(cells: &[Cell]) -> Option<(i16, i16)> {
    let steps = cells.windows(2).map(|pair| {
        let along = |of: fn(Cell) -> u8| i16::from(of(pair[1])) - i16::from(of(pair[0]));
        (along(|cell| cell.row), along(|cell| cell.column))
    });
    steps.dedup().exactly_one().ok()
}
