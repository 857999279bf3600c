//! Rules beyond rows, columns and boxes.
//!
//! Every rule has the same data: a kind, lists of cells, a value, some digits, a formula and nested
//! rules. The table below says which of them each kind takes. A kind's row turns the data into
//! [`Check`]s, which are the rule's meaning and all that the checker sees, and into [`Part`]s, the
//! few primitives for which search, clauses and explained steps are written.

mod arrow;
mod automaton;
mod between;
mod cage;
mod chaos;
mod check;
mod chess;
mod classes;
mod connected;
mod counts;
mod definer;
mod doppelganger;
mod dots;
mod equal;
mod form;
mod formula;
mod implied;
mod indexing;
mod little_killer;
pub(crate) mod look;
mod machine;
mod narrow;
mod negative;
mod nested;
mod order;
mod outside;
mod part;
mod pattern;
mod quadruple;
mod rank;
mod region_sum;
mod regions;
mod renban;
mod restricted;
mod sandwich;
mod sums;
#[cfg(test)]
mod tests;
mod whisper;

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use automaton::{Automaton, Edge};
pub(crate) use check::{Check, Meaning};
pub(crate) use connected::Area;
pub(super) use definer::Definer;
pub use form::{Form, Selection, ValueUse};
pub(crate) use look::Look;
pub(crate) use part::{Part, Primitive, Relation, Term};

use super::Cell;
use crate::base::Error;

/// Enough for a sign on every edge of the largest layout. Nested rules count too.
pub(crate) const MAX_RULES: usize = 20_000;
/// How deep rules may lie inside others.
pub(crate) const MAX_DEPTH: usize = 16;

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
    SlowThermometer => order::SLOW_THERMOMETER,
    Modular => classes::MODULAR,
    Entropic => classes::ENTROPIC,
    ParityLine => classes::PARITY_LINE,
    GlobalEntropy => classes::GLOBAL_ENTROPY,
    GlobalMod => classes::GLOBAL_MOD,
    Lockout => between::LOCKOUT,
    Nabner => renban::NABNER,
    Sum => sums::SUM,
    EqualSums => sums::EQUAL_SUMS,
    Zipper => sums::ZIPPER,
    DoubleArrow => sums::DOUBLE_ARROW,
    SumLine => sums::SUM_LINE,
    Sequence => sums::SEQUENCE,
    Rellik => cage::RELLIK,
    EqualityCage => cage::EQUALITY_CAGE,
    Lunchbox => sandwich::LUNCHBOX,
    Contain => counts::CONTAIN,
    ContainExactly => counts::CONTAIN_EXACTLY,
    LookAndSay => counts::LOOK_AND_SAY,
    CountingCircles => counts::COUNTING_CIRCLES,
    CountDistinct => counts::COUNT_DISTINCT,
    SameDigits => counts::SAME_DIGITS,
    SameRegionDigits => counts::SAME_REGION_DIGITS,
    RowIndex => indexing::ROW_INDEX,
    ColumnIndex => indexing::COLUMN_INDEX,
    BoxIndex => indexing::BOX_INDEX,
    ValueIndex => indexing::VALUE_INDEX,
    NumberedRoom => indexing::NUMBERED_ROOM,
    XSum => outside::X_SUM,
    Skyscraper => outside::SKYSCRAPER,
    HiddenSkyscraper => outside::HIDDEN_SKYSCRAPER,
    FullRank => rank::FULL_RANK,
    NoRankTies => rank::NO_RANK_TIES,
    AnyRankTies => rank::ANY_RANK_TIES,
    AntiTaxicab => chess::ANTI_TAXICAB,
    DutchFlatmates => chess::DUTCH_FLATMATES,
    Doppelganger => doppelganger::DOPPELGANGER,
    Connected => connected::CONNECTED,
    Chaos => chaos::CHAOS,
    ChaosArrow => chaos::CHAOS_ARROW,
    ChaosCount => chaos::CHAOS_COUNT,
    Formula => formula::FORMULA,
    AllPairs => formula::ALL_PAIRS,
    Pattern => pattern::PATTERN,
    Automaton => pattern::AUTOMATON,
    Either => nested::EITHER,
    AllOf => nested::ALL_OF,
    ClassLine => classes::CLASS_LINE,
    ClassSquares => classes::CLASS_SQUARES,
    PooledRegionSum => region_sum::POOLED_REGION_SUM,
    NoDifference => negative::NO_DIFFERENCE,
    NoRatio => negative::NO_RATIO,
    NoSum => negative::NO_SUM,
    Row => implied::ROW,
    Column => implied::COLUMN,
    Box => implied::BOX,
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
        let is_meant = |kind: &Self| kind.id() == id || kind.form().aliases.contains(&id);
        let known = Self::ALL.iter().copied().find(is_meant);
        known.ok_or_else(|| {
            let mut stated = Self::ALL.iter().filter(|kind| !kind.form().implied);
            let all = stated.join(", ");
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
