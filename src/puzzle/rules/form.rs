//! A row of the rule table: what a kind of rule means, and which data it takes.

use std::ops::RangeInclusive;

use itertools::Itertools;
use serde::Serialize;

use super::selection::MAX_LINE;
use super::{Definer, Look, Rule, Selection, ValueUse};
use crate::puzzle::Cell;

/// What a kind of rule means and which data it takes: enough to drive a reader or an editor.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// What each of [`Rule::groups`] is.
    pub groups: Selection,
    /// Whether it needs [`Rule::formula`].
    pub formula: bool,
    /// Whether it takes [`Rule::rules`].
    pub nests: bool,
    /// Whether only a shape makes it: see [`Rule::is_implied`].
    pub implied: bool,
    /// The other names that people type for it.
    pub aliases: &'static [&'static str],
    /// The type of Interactive Sudoku Solver whose arguments are the rule's data in order.
    #[serde(skip)]
    pub(crate) iss: &'static str,
    /// Its key in f-puzzles.
    #[serde(skip)]
    pub(crate) fpuzzles: Option<&'static str>,
    /// Its type in Sudoku Maker.
    #[serde(skip)]
    pub(crate) sudokumaker: Option<u16>,
    /// What setters write of it. A sentence holds a cue if each of the cue's parts between plus
    /// signs begins a word in it, and none that stands after `!` does.
    #[serde(skip)]
    pub(crate) cues: &'static [&'static str],
    /// How it is drawn.
    #[cfg_attr(feature = "schema", schemars(with = "String"))]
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
        groups: Selection::None,
        formula: false,
        nests: false,
        implied: false,
        aliases: &[],
        iss: "",
        fpuzzles: None,
        sudokumaker: None,
        cues: &[],
        look: Look::NONE,
        title: |rule| match rule.value {
            Some(value) => format!("{value} {}", rule.kind.form().name),
            None => rule.kind.form().name.into(),
        },
        define: |_| Ok(()),
    };

    /// The same for a line.
    pub(super) const LINE: Self = Self {
        cells: Selection::Line,
        ..Self::BARE
    };

    /// The same for some cells.
    pub(super) const SET: Self = Self {
        cells: Selection::Set,
        ..Self::BARE
    };

    /// The same for a number outside the grid.
    pub(super) const CLUE: Self = Self {
        cells: Selection::Ray,
        value: ValueUse::Required,
        ..Self::BARE
    };

    /// Says how a rule's data departs from this form, if it does.
    pub(super) fn fits(&self, rule: &Rule, digits: RangeInclusive<u8>) -> Result<(), String> {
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
        (rule.groups.iter())
            .try_for_each(|group| self.groups.fits(group, "further list of cells"))?;
        if rule.groups.iter().map(Vec::len).sum::<usize>() > MAX_LINE {
            return Err(format!("has more than {MAX_LINE} cells"));
        }
        match (self.formula, &rule.formula) {
            (true, None) => return Err("lacks its text in quotes".into()),
            (false, Some(_)) => return Err("takes no text in quotes".into()),
            _ => {}
        }
        if !self.nests && !rule.rules.is_empty() {
            return Err("takes no other rules".into());
        }
        for (text, what, most) in [
            (&rule.name, "name", 100),
            (&rule.sentence, "sentence", 1000),
        ] {
            if text
                .as_ref()
                .is_some_and(|text| text.chars().count() > most || text.contains(char::is_control))
            {
                return Err(format!(
                    "needs a {what} on one line, of at most {most} characters"
                ));
            }
        }
        let (least, greatest) = (digits.start(), digits.end());
        match rule.digits.iter().find(|digit| !digits.contains(digit)) {
            Some(digit) => Err(format!(
                "lists {digit}, but the digits are {least} to {greatest}"
            )),
            None => Ok(()),
        }
    }
}

/// The title of a rule whose value is no part of its name.
pub(super) fn plain_title(rule: &Rule) -> String {
    rule.kind.form().name.into()
}

/// The one step, in rows and columns, that leads from each cell to the next.
pub(super) fn common_step(cells: &[Cell]) -> Option<(i16, i16)> {
    let steps = cells.windows(2).map(|pair| {
        let along = |of: fn(Cell) -> u8| i16::from(of(pair[1])) - i16::from(of(pair[0]));
        (along(|cell| cell.row), along(|cell| cell.column))
    });
    steps.dedup().exactly_one().ok()
}
