//! Explanations: the techniques, the ladder that tries them in order, trimming and wording.
//!
//! A technique scans a [`Board`] and reports [`Finding`]s. Those that are taken become
//! [`Deduction`]s; only the ones that survive trimming are worded and proved, as steps.

mod board;
mod deduction;
pub(crate) mod example;
mod grade;
mod ladder;
mod lemma;
mod prover;
mod scan;
mod shorten;
mod technique;
mod techniques;
mod telling;
mod trim;
mod words;

pub(crate) use board::Board;
pub(crate) use deduction::{Deduction, Finding, Reason, tell_all};
pub use grade::Grade;
pub use ladder::Order;
pub(crate) use ladder::{End, Ladder};
pub(crate) use lemma::Lemma;
pub(crate) use scan::{Flow, Scan};
pub(crate) use shorten::take_short_path;
pub use technique::{Family, Technique};
pub(crate) use techniques::choice::refute;
pub(crate) use techniques::contradiction::{CONTRADICTION, find as contradiction};
pub(crate) use telling::Telling;
pub(crate) use trim::{Goal, trim};
pub(crate) use words::Words;
