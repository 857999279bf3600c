//! Puzzles and steps, drawn.
//!
//! A [`scene`] is one grid as plain shapes, and a [`sheet`] places scenes and lines of text on
//! paper. SVG, PNG and PDF each draw sheets, so all three show the same.

pub(crate) mod card;
pub(crate) mod document;
pub(crate) mod explanation;
mod forum;
mod frame;
mod help;
pub(crate) mod marked;
#[cfg(feature = "print")]
pub(crate) mod print;
pub(crate) mod prose;
pub(crate) mod scene;
pub(crate) mod sheet;
pub(crate) mod statement;
pub(crate) mod svg;
pub(crate) mod terminal;
pub(crate) mod why;
