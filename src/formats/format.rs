//! The formats by name.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::base::Error;

macro_rules! formats {
    ($(#[doc = $about:literal] $variant:ident $name:literal $($alias:literal)*,)*) => {
        /// A way to write a puzzle as text. `docs/formats.md` shows each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
        #[non_exhaustive]
        pub enum Format {
            $(
                #[doc = $about]
                #[cfg_attr(feature = "cli", value(name = $name $(, alias = $alias)*))]
                $variant,
            )*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            fn names(self) -> &'static [&'static str] {
                match self {
                    $(Self::$variant => &[$name $(, $alias)*],)*
                }
            }
        }
    };
}

formats! {
    /// One puzzle on a line
    Line "line" "sdm",
    /// One row on a line
    Grid "grid",
    /// A grid with the candidates of each cell
    PencilMarks "pencil-marks" "pm" "pencilmarks" "marks",
    /// A line with one character for each candidate
    Sukaku "sukaku",
    /// A table with a header, one puzzle in each row
    Csv "csv" "tsv",
    /// JSON, or an array in Python or C
    Json "json" "array",
    /// A SadMan or SudoCue file
    Sdk "sdk",
    /// A Simple Sudoku file
    Ss "ss",
    /// A SudoCue game in progress
    Sdx "sdx",
    /// OpenSudoku XML
    OpenSudoku "opensudoku",
    /// LaTeX, for the sudoku or the logicpuzzle package
    Latex "latex" "tex",
    /// A Markdown table
    Markdown "markdown" "md",
    /// A line of HoDoKu's library
    Hodoku "hodoku",
    /// A SudokuWiki link
    SudokuWiki "sudokuwiki",
    /// A Sudoku Exchange link
    Exchange "exchange",
    /// Our own text, which holds any puzzle
    Ninefold "ninefold",
    /// An f-puzzles or SudokuPad link, or its JSON
    FPuzzles "fpuzzles" "f-puzzles" "sudokupad",
    /// Interactive Sudoku Solver text
    Iss "iss",
    /// A killer in one of the two forum notations
    Killer "killer" "sumocue",
    /// A game id of Simon Tatham's Solo
    Solo "solo",
    /// A Color Sudoku save
    ColorSudoku "color-sudoku",
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.names()[0])
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let is_named = |format: &&Self| {
            format
                .names()
                .iter()
                .any(|known| known.eq_ignore_ascii_case(name))
        };
        Self::ALL.iter().find(is_named).copied().ok_or_else(|| {
            Error::new(format!(
                "{name:?} is not a format: choose from {}",
                Self::ALL.iter().join(", ")
            ))
        })
    }
}
