//! A Sudoku engine.
#![allow(dead_code)]

mod budget;
mod solve;

pub use budget::Budget;
