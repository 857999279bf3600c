//! A Sudoku engine: verify that a puzzle has one solution, count solutions, and explain it in
//! steps that a person can read and a program can check.
//!
//! ```
//! use ninefold::{Report, Status};
//!
//! let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8".parse()?;
//! assert_eq!(ninefold::unique(&puzzle).status, Status::Unique);
//! let explanation = ninefold::explain(&puzzle);
//! println!("{explanation}");
//! assert!(ninefold::verify(&explanation.to_json())?.valid);
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! Each command has a function of its name, which returns a [`Report`]. Options and limits are on
//! builders: [`Solver`], [`Explainer`], [`Diagnoser`], [`Rater`], [`Generator`] and [`Picture`].
//! [`read`] takes a file in any format.
//!
//! | Feature | Adds |
//! |---|---|
//! | `photo` | Photos and screenshots, wherever a file is read |
//! | `workbooks` | `.xlsx`, `.ods` and `.hsol` files, likewise |
//! | `print` | PDF and PNG |
//! | `cli` | The `ninefold` command. Its implementations of clap's traits are not a stable API. |
//! | `serve` | The page and its server |
//! | `schema` | `schema()`: the JSON Schema of [`dispatch`]'s requests and reports |
//!
//! All but `schema` are on by default. Without them the library also builds for WebAssembly.
// The default build is the one that finds dead code.
#![cfg_attr(not(feature = "serve"), allow(dead_code, unused_imports))]

mod api;
mod base;
mod canon;
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
mod count;
mod diagnose;
mod drawing;
mod explain;
mod formats;
mod generate;
#[cfg(feature = "photo")]
mod photo;
mod proof;
mod publish;
mod puzzle;
mod rate;
mod render;
#[cfg(feature = "serve")]
mod serve;
mod solve;
mod study;

pub use api::*;
pub use base::{Budget, Error};
pub use diagnose::{Amendment, MistakeGroup, Mistakes, Repair, RepairKind};
pub use explain::{Family, Grade, Order, Technique};
pub use formats::{
    About, Format, ReadOptions, Reader, Record, Regions, Writer, Written, read, write,
};
pub use num_bigint::BigUint;
#[cfg(feature = "photo")]
pub use photo::{Photo, PhotoCell};
pub use proof::{Area, Line, Link, NamedFact, Pattern, Step};
#[cfg(feature = "print")]
pub use publish::{Book, Booklet, Font, Paper, Printed, Sections, Trim};
pub use publish::{Picture, Symbols, Walkthrough};
pub use puzzle::{
    Boxes, Candidate, Cell, ExtraCells, Grid, Layout, Position, Puzzle, Rule, RuleKind, Shape,
    Symmetry,
};
#[doc(hidden)]
pub use puzzle::{Form, Selection, ValueUse};
pub use render::explanation::StepStyle;
pub use solve::{Engine, Status};
