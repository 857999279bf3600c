//! Rules beyond rows, columns and boxes.
//!
//! Every rule has the same data: a kind, up to two lists of cells, a value and some digits. The
//! table below says which of them each kind takes. A kind's file turns the data into [`Check`]s,
//! which are the rule's meaning and all that the checker sees, and into [`Part`]s, the few
//! primitives for which search, clauses and explained steps are written.

mod arrow;
mod automaton;
mod between;
mod cage;
mod check;
mod chess;
mod definer;
mod dots;
mod equal;
mod form;
mod little_killer;
pub(crate) mod look;
mod negative;
mod order;
mod part;
mod quadruple;
mod region_sum;
mod regions;
mod renban;
mod restricted;
mod sandwich;
#[cfg(test)]
mod tests;
mod whisper;

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use automaton::{Automaton, Edge};
pub(crate) use check::{Check, Meaning};
pub(super) use definer::Definer;
pub use form::{Form, Selection, ValueUse};
pub(crate) use look::Look;
pub(crate) use part::{Part, Primitive, Relation, Term};

use super::Cell;
use crate::base::Error;

/// An index into a puzzle's rules.
pub(crate) type RuleId = usize;

macro_rules! rule_table {
    ($($kind:ident => $form:expr,)*) => {
        /// The kinds of rule. [`RuleKind::form`] says what each means and which data it takes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        #[allow(missing_docs, reason = "each kind's form holds its description")]
        pub enum RuleKind {
            $($kind,)*
        }

        impl RuleKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$kind,)*];

            /// The kind's row of the rule table.
            #[doc(hidden)]
            pub fn form(self) -> &'static Form {
                match self {
                    $(Self::$kind => &$form,)*
                }
            }
        }
    };
}

rule_table! {
    Diagonal => regions::DIAGONAL,
    DiagonalDown => regions::DIAGONAL_DOWN,
    DiagonalUp => regions::DIAGONAL_UP,
    Windoku => regions::WINDOKU,
    DisjointGroups => regions::DISJOINT_GROUPS,
    ExtraRegion => regions::EXTRA_REGION,
    AntiKnight => chess::ANTI_KNIGHT,
    AntiKing => chess::ANTI_KING,
    Cage => cage::CAGE,
    GreaterThan => order::GREATER_THAN,
    Thermometer => order::THERMOMETER,
    Minimum => order::MINIMUM,
    Maximum => order::MAXIMUM,
    Consecutive => dots::CONSECUTIVE,
    Difference => dots::DIFFERENCE,
    Ratio => dots::RATIO,
    Xv => dots::XV,
    NonConsecutive => negative::NON_CONSECUTIVE,
    AntiConsecutive => negative::ANTI_CONSECUTIVE,
    NegativeRatio => negative::NEGATIVE_RATIO,
    NegativeXv => negative::NEGATIVE_XV,
    Odd => restricted::ODD,
    Even => restricted::EVEN,
    Candidates => restricted::CANDIDATES,
    Arrow => arrow::ARROW,
    LittleKiller => little_killer::LITTLE_KILLER,
    Sandwich => sandwich::SANDWICH,
    Palindrome => equal::PALINDROME,
    Clone => equal::CLONE,
    Renban => renban::RENBAN,
    Whisper => whisper::WHISPER,
    Quadruple => quadruple::QUADRUPLE,
    Between => between::BETWEEN,
    RegionSum => region_sum::REGION_SUM,
}

impl RuleKind {
    /// Its name in files and JSON, such as `anti-knight`.
    pub fn id(self) -> &'static str {
        self.form().id
    }
}

impl fmt::Display for RuleKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.id())
    }
}

impl FromStr for RuleKind {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let known = Self::ALL.iter().copied().find(|kind| kind.id() == id);
        known.ok_or_else(|| {
            let all = Self::ALL.iter().join(", ");
            Error::new(format!("unknown rule {id:?}; the rules are {all}"))
        })
    }
}

impl Serialize for RuleKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl<'de> Deserialize<'de> for RuleKind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?
            .parse()
            .map_err(de::Error::custom)
    }
}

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
}

/// The rule's name in a sentence: "the 23 cage at r1c1".
impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let form = self.kind.form();
        write!(f, "the {}", (form.title)(self))?;
        match (form.cells, &self.cells[..]) {
            (Selection::Pair, [a, b]) => write!(f, " between {a} and {b}"),
            (_, [first, ..]) => write!(f, " at {first}"),
            (_, []) => Ok(()),
        }
    }
}
