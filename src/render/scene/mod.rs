//! A picture as plain shapes, which SVG, PNG, PDF and the page all draw.

mod arrows;
mod colours;
mod digits;
mod grid;
mod step;

use serde::Serialize;

pub(crate) use digits::Glyphs;
pub use digits::Symbols;
pub(crate) use step::{candidates_of, legend};

pub(crate) use crate::base::Paint;
pub(crate) use crate::drawing::figure::*;
use crate::drawing::{self, outline};
use crate::explain::Board;
use crate::proof::Step;
use crate::puzzle::{CellId, Digits, Position, Puzzle};

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Scene {
    /// Ordered by layer.
    figures: Vec<(Layer, Figure)>,
}

impl Scene {
    /// Room for the border's stroke, and a little air.
    pub(crate) const MARGIN: f32 = 0.08;

    /// The empty grid with its rules.
    pub(crate) fn of(puzzle: &Puzzle) -> Self {
        let mut scene = Self::default();
        grid::draw(&mut scene, puzzle.geometry());
        for (layer, figure) in drawing::draw(puzzle.geometry(), |_| true).0 {
            scene.add(layer, figure);
        }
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

    pub(crate) fn add(&mut self, layer: Layer, figure: Figure) {
        let end = self.figures.partition_point(|(other, _)| *other <= layer);
        self.figures.insert(end, (layer, figure));
    }

    /// From back to front.
    pub(crate) fn figures(&self) -> impl Iterator<Item = &(Layer, Figure)> {
        self.figures.iter()
    }

    /// The width and height of the picture.
    pub(crate) fn size(&self) -> Point {
        let [least, most] = self.bounds();
        moved(most, least, -1.0)
    }

    /// The top left and the bottom right corner of the picture.
    pub(crate) fn bounds(&self) -> [Point; 2] {
        let points = self.figures.iter().flat_map(|(_, figure)| figure.bounds());
        let [least, most] = points.fold([[0.0f32; 2]; 2], |[least, most], [x, y]| {
            [
                [least[0].min(x), least[1].min(y)],
                [most[0].max(x), most[1].max(y)],
            ]
        });
        [
            moved(least, [1.0; 2], -Self::MARGIN),
            moved(most, [1.0; 2], Self::MARGIN),
        ]
    }
}
