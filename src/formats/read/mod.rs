//! A file for each format that is read, and what they share.
//!
//! `array`, `links` and `xml` find a JSON value, a link or a document, and offer it to the formats.
//! `cells` gives symbols their meaning, and `keys` and `sequel` account for what is left over.

mod any_shape;
pub(super) mod array;
pub(super) mod between;
pub(super) mod board;
pub(super) mod cells;
pub(super) mod color_sudoku;
pub(super) mod columns;
pub(super) mod context;
pub(super) mod data_set;
pub(super) mod editor;
pub(super) mod editor_link;
pub(super) mod exchange;
pub(super) mod fpuzzles;
pub(super) mod frame;
pub(super) mod grid;
pub(super) mod guard;
pub(super) mod heading;
pub(super) mod hodoku;
pub(super) mod iss;
mod iss_items;
pub(super) mod json;
pub(super) mod keys;
pub(super) mod killer;
pub(super) mod latex;
pub(super) mod line;
pub(super) mod link;
pub(super) mod links;
pub(super) mod lz;
pub(super) mod names;
pub(super) mod opensudoku;
pub(super) mod own;
pub(super) mod plain;
pub(super) mod prose;
pub(super) mod row;
pub(super) mod sdk;
pub(super) mod sequel;
pub(super) mod simple_sudoku;
pub(super) mod solo;
pub(super) mod stored;
pub(super) mod sudokumaker;
pub(super) mod sudokupad;
pub(super) mod sudokuwiki;
pub(super) mod sukaku;
pub(super) mod table;
pub(super) mod values;
pub(super) mod variants;
pub(super) mod xml;
