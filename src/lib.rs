//! A Sudoku engine.
#![allow(dead_code)]

mod budget;

pub use budget::Budget;
