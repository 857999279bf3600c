//! The one table of formats: their names, and how each is read and written.

use std::fmt;
use std::str::FromStr;

use itertools::Itertools;

use crate::base::Error;

/// Hands the rows to another macro, so that this file needs no reader and no writer. `reads` lists
/// values of `read::context::Way`, and `writes` is a `write::parts::Output`. New rows go last.
macro_rules! with_formats {
    ($then:ident) => {
        $then! {
            /// One puzzle on a line
            Line "line" "sdm" reads [OneLine] writes lines(Cells, grids::line),
            /// One row on a line
            Grid "grid" reads [Rows] writes blocks(Cells, grids::grid),
            /// A grid with the candidates of each cell
            PencilMarks "pencil-marks" "pm" "pencilmarks" "marks" reads [OneLine, Rows]
                writes blocks(Cells, grids::pencil_marks),
            /// A line with one character for each candidate
            Sukaku "sukaku" reads [Marked(sukaku::read_rows), OneLine]
                writes lines(Cells, grids::sukaku),
            /// A table with a header, one puzzle in each row
            Csv "csv" "tsv" reads [Table, OneLine, Rows]
                writes lines(Cells, programs::csv).within(programs::CSV_HEADER, ""),
            /// JSON, or an array in Python or C
            Json "json" "array" reads [Object(stored::from_object), Rows]
                writes lines(Rules, programs::json),
            /// A SadMan or SudoCue file
            Sdk "sdk" reads [Marked(sdk::read), Rows] writes blocks(Classic, programs::sdk),
            /// A Simple Sudoku file
            Ss "ss" reads [Rows] writes blocks(Square, grids::simple_sudoku),
            /// A SudoCue game in progress
            Sdx "sdx" reads [Rows],
            /// OpenSudoku XML
            OpenSudoku "opensudoku" reads [Xml(opensudoku::from_xml)]
                writes lines(Classic, programs::opensudoku)
                    .within(programs::OPENSUDOKU_OPENING, "</folder>\n</opensudoku>\n"),
            /// LaTeX, for the sudoku or the logicpuzzle package
            Latex "latex" "tex" reads [Marked(latex::read), Rows]
                writes blocks(Classic, grids::latex),
            /// A Markdown table
            Markdown "markdown" "md" reads [Rows] writes blocks(Square, grids::markdown),
            /// A line with a plus before each entry, as in HoDoKu's library, or its save
            Hodoku "hodoku" reads [Marked(hodoku::read), Xml(hodoku_save::from_xml)],
            /// A SudokuWiki link
            SudokuWiki "sudokuwiki" reads [Link(sudokuwiki::from_link)]
                writes lines(Classic, programs::sudokuwiki),
            /// A Sudoku Exchange link
            Exchange "exchange" reads [Link(exchange::from_link)],
            /// Our own text, which holds any puzzle
            Ninefold "ninefold" reads [Signed(own::read)] writes blocks(Rules, own::write),
            /// An f-puzzles link, or its JSON
            FPuzzles "fpuzzles" "f-puzzles"
                reads [Link(editor_link::from_link), Object(editor_link::from_object)]
                writes lines(Rules, fpuzzles::write),
            /// Interactive Sudoku Solver text
            Iss "iss" reads [Marked(iss::read), Link(iss::from_link)]
                writes lines(BareRules, iss::write),
            /// A killer in one of the two forum notations
            Killer "killer" "sumocue" reads [Marked(killer::read)],
            /// A game id or a save of Simon Tatham's Solo
            Solo "solo" reads [Signed(solo_save::read), Marked(solo::read), Link(solo::from_link)],
            /// A Color Sudoku save
            ColorSudoku "color-sudoku" reads [Marked(color_sudoku::read)],
            /// A Sudoku Maker link or file
            SudokuMaker "sudokumaker" "sudoku-maker"
                reads [Link(editor_link::from_link), Object(editor_link::from_object)]
                writes lines(Rules, sudokumaker::write),
            /// A SudokuPad link, which plays any puzzle
            SudokuPad "sudokupad"
                reads [Link(editor_link::from_link), Object(editor_link::from_object)]
                writes lines(Rules, sudokupad::write),
            /// An ipuz file
            Ipuz "ipuz" reads [Object(ipuz::from_object)],
            /// A puzz.link link or a PUZ-PRE file
            PuzzLink "puzzlink" "pzprv3" reads [Signed(puzzlink::read), Link(puzzlink::from_link)],
            /// A Sudoku Coach link or game
            Coach "coach" reads [Link(coach::from_link), Object(coach::from_object)],
            /// A LibreSudoku backup
            LibreSudoku "libresudoku" reads [Object(libresudoku::from_object)],
            /// A KSudoku save
            KSudoku "ksudoku" reads [Xml(ksudoku::from_xml)],
            /// A GNOME Sudoku save or clipboard code
            Gnome "gnome" reads [Signed(gnome::read_code), Object(gnome::from_object)],
            /// MiniZinc data
            MiniZinc "minizinc" "dzn" reads [Signed(minizinc::read)],
        }
    };
}
pub(super) use with_formats;

macro_rules! names {
    ($(
        #[doc = $about:literal] $variant:ident $name:literal $($alias:literal)*
        reads $ways:tt $(writes $output:expr)?,
    )*) => {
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

with_formats!(names);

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
