//! One rule's data, which is the same for every kind.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{RuleKind, Selection};
use crate::puzzle::Cell;

/// Enough for a sign on every edge of the largest layout. Nested rules count too.
pub(crate) const MAX_RULES: usize = 20_000;
/// How deep rules may lie inside others.
pub(crate) const MAX_DEPTH: usize = 16;

/// An index into a puzzle's rules.
pub(crate) type RuleId = usize;

/// A rule beyond rows, columns and boxes. It is checked when a puzzle is built.
///
/// ```
/// use ninefold::{Cell, Rule, RuleKind};
/// let cage = Rule::new(RuleKind::Cage)
///     .with_cells([Cell::new(1, 1), Cell::new(1, 2)])
///     .with_value(3);
/// assert_eq!(cage.to_string(), "the 3 cage at r1c1");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rule {
    /// Which rule it is.
    #[serde(rename = "rule")]
    pub kind: RuleKind,
    /// Its cells; an arrow's bulb. A rule of the whole grid has none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cells: Vec<Cell>,
    /// Its second list of cells: an arrow's shaft, a clone's copy.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<Cell>,
    /// Its sum, difference or ratio.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub value: Option<u16>,
    /// The digits that it lists.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub digits: Vec<u8>,
    /// Its lists of cells after the first, if it takes any number of them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Vec<Cell>>,
    /// Its formula, pattern, automaton or clue, as text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub formula: Option<String>,
    /// The rules that it combines.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<Rule>,
    /// What its setter calls it, by which explanations cite it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// The rule in its setter's words.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sentence: Option<String>,
}

impl Rule {
    /// A rule with no data yet, which is all that a rule of the whole grid needs.
    pub fn new(kind: RuleKind) -> Self {
        Self {
            kind,
            cells: Vec::new(),
            others: Vec::new(),
            value: None,
            digits: Vec::new(),
            groups: Vec::new(),
            formula: None,
            rules: Vec::new(),
            name: None,
            sentence: None,
        }
    }

    /// The same on these cells.
    #[must_use]
    pub fn with_cells(mut self, cells: impl IntoIterator<Item = Cell>) -> Self {
        self.cells = cells.into_iter().collect();
        self
    }

    /// The same with this second list of cells.
    #[must_use]
    pub fn with_others(mut self, others: impl IntoIterator<Item = Cell>) -> Self {
        self.others = others.into_iter().collect();
        self
    }

    /// The same with this value.
    #[must_use]
    pub fn with_value(mut self, value: impl Into<Option<u16>>) -> Self {
        self.value = value.into();
        self
    }

    /// The same with these digits.
    #[must_use]
    pub fn with_digits(mut self, digits: impl IntoIterator<Item = u8>) -> Self {
        self.digits = digits.into_iter().collect();
        self
    }

    /// The same with these further lists of cells.
    #[must_use]
    pub fn with_groups(mut self, groups: impl IntoIterator<Item = Vec<Cell>>) -> Self {
        self.groups = groups.into_iter().collect();
        self
    }

    /// The same with this formula, pattern, automaton or clue.
    #[must_use]
    pub fn with_formula(mut self, formula: impl Into<String>) -> Self {
        self.formula = Some(formula.into());
        self
    }

    /// The same with these rules inside it.
    #[must_use]
    pub fn with_rules(mut self, rules: impl IntoIterator<Item = Rule>) -> Self {
        self.rules = rules.into_iter().collect();
        self
    }

    /// The same under this name.
    #[must_use]
    pub fn with_name(mut self, name: impl Into<String>) -> Self {
        self.name = Some(name.into());
        self
    }

    /// The same with this sentence to state it.
    #[must_use]
    pub fn with_sentence(mut self, sentence: impl Into<String>) -> Self {
        self.sentence = Some(sentence.into());
        self
    }

    /// Whether it stands for a row, column or box that has fewer cells than there are digits. The
    /// shape implies such rules, so no file holds them.
    pub fn is_implied(&self) -> bool {
        self.kind.form().implied
    }

    /// All the cells that it lists, with those of the rules inside it.
    pub(crate) fn all_cells(&self) -> Vec<Cell> {
        let own = (self.cells.iter().chain(&self.others)).chain(self.groups.iter().flatten());
        (own.copied()
            .chain(self.rules.iter().flat_map(Self::all_cells)))
        .collect()
    }

    /// The same with each cell moved, if each has a place to go.
    pub(crate) fn moved(&self, to: &dyn Fn(Cell) -> Option<Cell>) -> Option<Self> {
        let list = |cells: &Vec<Cell>| cells.iter().map(|&cell| to(cell)).collect::<Option<_>>();
        Some(Self {
            cells: list(&self.cells)?,
            others: list(&self.others)?,
            groups: self.groups.iter().map(list).collect::<Option<_>>()?,
            rules: (self.rules.iter().map(|rule| rule.moved(to))).collect::<Option<_>>()?,
            ..self.clone()
        })
    }

    /// How many rules it is, with those inside it.
    pub(crate) fn count(&self) -> usize {
        1 + self.rules.iter().map(Self::count).sum::<usize>()
    }
}

/// The rule's name in a sentence: "the 23 cage at r1c1".
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = self.kind.form();
        match &self.name {
            _ if form.implied => return write!(f, "{} {}", form.id, self.value.unwrap_or(0)),
            Some(name) => write!(f, "the rule \"{name}\"")?,
            None => write!(f, "the {}", (form.title)(self))?,
        }
        let placed = std::iter::successors(Some(self), |rule| rule.rules.first()).last();
        match (form.cells, &placed.unwrap_or(self).cells[..]) {
            (Selection::Pair, [a, b]) => write!(f, " between {a} and {b}"),
            (_, [first, ..]) => write!(f, " at {first}"),
            (_, []) => Ok(()),
        }
    }
}
