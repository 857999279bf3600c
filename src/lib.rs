//! A Sudoku engine: verify that a puzzle has one solution, count solutions, and explain it in
//! steps that a person can read and a program can check.
#![allow(dead_code, unused_imports)]

mod api;
mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod error;
mod explain;
mod formats;
mod generate;
mod puzzle;
mod random;
mod solve;

pub use api::*;
pub use budget::Budget;
pub use error::Error;
pub use formats::{Record, read};
pub use puzzle::{
    Boxes, Candidate, Cell, Form, Grid, Layout, Position, Puzzle, Rule, RuleKind, Selection, Shape,
    ValueUse,
};
pub use solve::{Engine, Status};
