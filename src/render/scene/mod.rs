//! A picture as plain shapes, which SVG, PNG, PDF and the page all draw.

mod arrows;
mod colours;
mod digits;
mod grid;
mod step;

pub(crate) use digits::Glyphs;
pub use digits::Symbols;
pub(crate) use step::{candidates_of, legend};

pub(crate) use crate::base::Paint;
use crate::drawing;
pub(crate) use crate::drawing::figure::{Figure, HALF_CAPITAL, Layer, Point, Scene, Stroke, moved};
use crate::explain::Board;
use crate::proof::Step;
use crate::puzzle::{CellId, Digits, Position, Puzzle};

impl Scene {
    /// The empty grid with its rules.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let mut scene = Self::default();
        grid::draw(&mut scene, puzzle.geometry());
        drawing::draw(&mut scene, puzzle.geometry(), |_| true);
        scene
    }

    /// Adds the givens, and the other digits of a grid in a second colour.
    pub(crate) fn with_digits(mut self, puzzle: &Puzzle, digits: &[u8], symbols: Symbols) -> Self {
        digits::draw_digits(&mut self, puzzle, digits, symbols);
        self
    }

    /// Adds the givens, any candidates that the puzzle itself lists, and a player's entries and marks.
    pub(crate) fn with_notes(
        mut self,
        puzzle: &Puzzle,
        position: Option<&Position>,
        symbols: Symbols,
    ) -> Self {
        let digits = position.map_or_else(
            || puzzle.given_digits().to_vec(),
            |position| position.filled(puzzle),
        );
        let marks = |cell: CellId| match position
            .map_or(Digits::NONE, |position| position.marks_of(cell))
        {
            _ if digits[cell] != 0 => Digits::NONE,
            Digits::NONE => puzzle
                .restrictions()
                .map_or(Digits::NONE, |allowed| allowed[cell]),
            marks => marks,
        };
        digits::draw_candidates(&mut self, puzzle.geometry(), marks, symbols);
        self.with_digits(puzzle, &digits, symbols)
    }

    /// Adds the digit that each coloured shape stands for.
    pub(crate) fn with_key(mut self, puzzle: &Puzzle) -> Self {
        digits::draw_key(&mut self, puzzle.geometry());
        self
    }

    /// Adds the board's digits and candidates.
    pub(crate) fn with_board(mut self, board: &Board<'_>, symbols: Symbols) -> Self {
        digits::draw_candidates(
            &mut self,
            board.geometry(),
            |cell| board.candidates(cell),
            symbols,
        );
        self.with_digits(board.puzzle(), board.values(), symbols)
    }

    /// Adds a step's pattern, removals and arrows, and the numbers of the rows and columns.
    pub(crate) fn with_step(mut self, puzzle: &Puzzle, step: &Step) -> Self {
        step::draw(&mut self, puzzle.geometry(), step);
        self.with_numbers(puzzle)
    }

    /// Adds the numbers of the rows and columns.
    pub(crate) fn with_numbers(mut self, puzzle: &Puzzle) -> Self {
        grid::draw_numbers(&mut self, puzzle.geometry());
        self
    }
}
