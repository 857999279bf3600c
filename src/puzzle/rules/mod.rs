//! Rules beyond rows, columns and boxes.
//!
//! Every rule has the same data: a kind, lists of cells, a value, some digits, a formula and nested
//! rules. The rule table says which of them each kind takes. A kind's row turns the data into
//! [`Check`]s, which are the rule's meaning and all that the checker sees, and into [`Part`]s, the
//! few primitives for which search, clauses and explained steps are written.

mod area;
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
mod lookup;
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
mod rule;
mod sandwich;
mod selection;
mod sums;
mod table;
#[cfg(test)]
mod tests;
mod whisper;
mod workshop;

pub(crate) use area::Area;
pub(crate) use automaton::{Automaton, Edge};
pub(crate) use check::{Check, Meaning};
pub(super) use definer::Definer;
pub use form::Form;
pub(crate) use look::Look;
pub(crate) use machine::MAX_GLANCE;
pub(crate) use part::{Part, Primitive, Relation, Term};
pub use rule::Rule;
pub(crate) use rule::{MAX_DEPTH, MAX_RULES, RuleId};
pub use selection::{Selection, ValueUse};
pub use table::RuleKind;
