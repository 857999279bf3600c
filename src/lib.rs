//! A Sudoku engine: verify that a puzzle has one solution, count solutions, and explain it in
//! steps that a person can read and a program can check.
#![allow(dead_code)]

mod api;
mod budget;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod diagnose;
mod error;
mod explain;
mod formats;
mod generate;
mod proof;
mod puzzle;
mod random;
mod render;
mod solve;

pub use api::*;
pub use budget::Budget;
pub use diagnose::{Amendment, MistakeGroup, Mistakes, Repair, RepairKind};
pub use error::Error;
pub use explain::{Family, Grade, Order, Technique};
pub use formats::{
    About, Format, ReadOptions, Reader, Record, Regions, Writer, Written, read, write,
};
pub use proof::{Area, Line, Link, Pattern, Step};
pub use puzzle::{
    Boxes, Candidate, Cell, Form, Grid, Layout, Position, Puzzle, Rule, RuleKind, Selection, Shape,
    Symmetry, ValueUse,
};
pub use solve::{Engine, Status};
