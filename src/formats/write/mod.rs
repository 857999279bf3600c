//! Puzzles to text.
//!
//! Nothing is dropped in silence. A format that cannot hold a rule refuses the puzzle, which would
//! be another without it; one that cannot hold marks, entries or a title warns.

mod editor;
mod fpuzzles;
mod grids;
mod iss;
mod own;
mod parts;
mod programs;
mod rules;
mod sudokumaker;
mod sudokupad;
mod writer;

use parts::{Parts, one_line};
pub use writer::{Writer, Written, write};
