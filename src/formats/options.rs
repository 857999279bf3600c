//! What a user can say about a text before it is read.

use std::sync::Arc;

use super::{Format, Record, Regions};
use crate::base::Error;
use crate::puzzle::{Geometry, Layout, Rule};

/// Settles what a text leaves open. The default detects everything.
///
/// ```
/// use ninefold::{Format, ReadOptions};
///
/// let record = ReadOptions::new().format(Format::Grid).read_one("12..\n....\n..1.\n.3..")?;
/// assert_eq!(record.puzzle.to_string(), "12........1..3..");
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(super) format: Option<Format>,
    pub(super) is_mixed: bool,
    pub(super) skips_scripts: bool,
    pub(super) layout: Option<Layout>,
    rules: Vec<Rule>,
    regions: Option<Regions>,
    /// The puzzle that the text adds entries or marks to.
    pub(super) target: Option<Arc<Geometry>>,
    /// Whether candidates are a player's marks and not the puzzle itself.
    pub(super) reads_marks: bool,
    /// How many fields or links the text lies within.
    pub(super) depth: usize,
}

impl ReadOptions {
    /// Options that detect everything.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format alone.
    #[must_use]
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// Lets lines and grids of different sizes stand in one text.
    #[must_use]
    pub fn mixed(mut self, is_mixed: bool) -> Self {
        self.is_mixed = is_mixed;
        self
    }

    /// Reads a Sudoku Maker puzzle that has scripts without them, with a warning. A script is never
    /// run, so such a puzzle is otherwise refused.
    #[must_use]
    pub fn without_scripts(mut self, skips_scripts: bool) -> Self {
        self.skips_scripts = skips_scripts;
        self
    }

    /// Reads lines and grids as this multi-grid.
    #[must_use]
    pub fn layout(mut self, layout: Layout) -> Self {
        self.layout = Some(layout);
        self
    }

    /// Adds these rules to each puzzle.
    #[must_use]
    pub fn rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules = rules.into_iter().collect();
        self
    }

    /// Gives each puzzle these regions in place of its boxes.
    #[must_use]
    pub fn regions(mut self, regions: Regions) -> Self {
        self.regions = Some(regions);
        self
    }

    /// The options for notes on a puzzle with this geometry.
    pub(super) fn on(geometry: &Arc<Geometry>, reads_marks: bool) -> Self {
        Self {
            target: Some(geometry.clone()),
            reads_marks,
            ..Self::default()
        }
    }

    pub(super) fn amends(&self) -> bool {
        !self.rules.is_empty() || self.regions.is_some()
    }

    /// Adds the rules and regions.
    pub(super) fn amend(&self, record: Record) -> Result<Record, Error> {
        let puzzle = &record.puzzle;
        if let Some(layout) = self.layout.filter(|_| puzzle.shape().grids().len() == 1) {
            return Err(Error::new(format!(
                "this format holds one grid, which cannot be a {layout}"
            )));
        }
        if !self.amends() || self.depth > 0 {
            return Ok(record);
        }
        let shape = self
            .regions
            .iter()
            .try_fold(puzzle.shape().clone(), |shape, regions| regions.on(shape))?;
        record.rebuilt(shape, &self.rules)
    }

    /// The options for the text in a field of another format.
    pub(super) fn within_field(&self) -> Result<Self, Error> {
        if self.depth > 2 {
            return Err(Error::new(
                "the puzzle lies in a field within a field within a field",
            ));
        }
        Ok(Self {
            format: None,
            depth: self.depth + 1,
            ..self.clone()
        })
    }
}
