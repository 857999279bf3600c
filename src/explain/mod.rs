//! Explanations: the techniques, the ladder that tries them in order, trimming and wording.
//!
//! A technique scans a [`Board`] and reports [`Finding`]s. Those that are taken become
//! [`Deduction`]s; only the ones that survive trimming are worded and proved, as steps.

mod board;
pub(crate) mod clue;
pub(crate) mod cost;
mod deduction;
pub(crate) mod example;
mod finding;
mod grade;
mod highlights;
mod ladder;
mod lemma;
mod outline;
mod plan;
mod preemptive;
mod prover;
mod scan;
mod table;
mod technique;
mod techniques;
mod telling;
pub(crate) mod trial;
mod trim;
mod words;

pub(crate) use board::Board;
pub(crate) use deduction::{Deduction, tell_all};
pub(crate) use finding::{Finding, Reason};
pub use grade::Grade;
pub(crate) use highlights::{break_in, key_steps};
pub use ladder::Order;
pub(crate) use ladder::{End, Ladder};
pub(crate) use lemma::Lemma;
pub(crate) use outline::abridge;
pub(crate) use plan::{join, take_short_path};
pub(crate) use scan::{Flow, Scan};
pub use technique::{Family, Technique};
pub(crate) use techniques::choice::refute;
pub(crate) use techniques::contradiction::{CONTRADICTION, find as contradiction};
pub(crate) use telling::Telling;
pub(crate) use trim::{Goal, trim};
pub(crate) use words::Words;
