//! A file for each format that is read, and what they share.

pub(super) mod array;
pub(super) mod cells;
pub(super) mod color_sudoku;
pub(super) mod context;
pub(super) mod data_set;
pub(super) mod fpuzzles;
pub(super) mod grid;
pub(super) mod hodoku;
pub(super) mod iss;
pub(super) mod json;
pub(super) mod killer;
pub(super) mod latex;
pub(super) mod line;
pub(super) mod links;
pub(super) mod lz;
pub(super) mod opensudoku;
pub(super) mod own;
pub(super) mod plain;
pub(super) mod prose;
pub(super) mod sdk;
pub(super) mod solo;
pub(super) mod sudokuwiki;
pub(super) mod sukaku;
pub(super) mod variants;
