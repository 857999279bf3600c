//! A book for a print-on-demand service.

mod code;
mod how_to;
mod options;
mod pages;
mod selection;

pub use options::{Book, Sections};
