//! What a client needs to draw a puzzle and its steps without knowing any rule.
//!
//! Cells are indices into the reading order here, as a client's arrays have them.

use itertools::Itertools;
use serde::Serialize;

use crate::explain::Board;
use crate::proof::Step;
use crate::puzzle::{Cell, CellId, HouseKind, Layout, Position, Puzzle};
use crate::render::scene::{Figure, Glyphs, Layer, Point, Scene, Symbols};

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Layered {
    layer: Layer,
    #[serde(flatten)]
    figure: Figure,
}

fn layered(scene: &Scene) -> impl Iterator<Item = Layered> {
    (scene.figures().cloned()).map(|(layer, figure)| Layered { layer, figure })
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct House {
    kind: &'static str,
    name: String,
    cells: Vec<CellId>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct GlyphSets {
    digits: Glyphs,
    letters: Glyphs,
    colours: Glyphs,
}

/// A puzzle without its digits.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(super) struct Backdrop {
    bounds: [Point; 2],
    figures: Vec<Layered>,
    /// The symbol of each digit in a grid's text.
    alphabet: String,
    glyphs: GlyphSets,
    layout: Option<&'static str>,
    cells: Vec<Cell>,
    houses: Vec<House>,
    peers: Vec<Vec<CellId>>,
    /// What the givens leave of each cell.
    candidates: Vec<Vec<u8>>,
    /// Each rule's name in a sentence.
    rules: Vec<String>,
}

impl Backdrop {
    pub(super) fn of(puzzle: &Puzzle) -> Self {
        let (geometry, scene) = (puzzle.geometry(), Scene::of(puzzle));
        let houses = geometry.houses().iter().map(|house| House {
            kind: match house.kind {
                HouseKind::Row => "row",
                HouseKind::Column => "column",
                HouseKind::Box => "box",
                HouseKind::Extra => "extra",
            },
            name: house.name.clone(),
            cells: house.cells.clone(),
        });
        let (digits, board) = (geometry.all_digits().iter(), Board::new(puzzle, None));
        Self {
            bounds: scene.bounds(),
            figures: layered(&scene).collect(),
            alphabet: digits.map(|digit| geometry.symbol(digit)).collect(),
            glyphs: GlyphSets {
                digits: Glyphs::new(geometry, Symbols::Digits),
                letters: Glyphs::new(geometry, Symbols::Letters),
                colours: Glyphs::new(geometry, Symbols::Colours),
            },
            layout: puzzle.shape().layout().map(Layout::id),
            cells: puzzle.cells(),
            houses: houses.collect(),
            peers: (geometry.cells())
                .map(|cell| geometry.peers(cell).iter().collect())
                .collect(),
            candidates: (geometry.cells())
                .map(|cell| board.candidates(cell).iter().collect())
                .collect(),
            rules: puzzle.rules().iter().map(ToString::to_string).collect(),
        }
    }
}

/// A cell, its digit or 0, and its candidates.
type Content = (CellId, u8, Vec<u8>);

fn content(board: &Board<'_>, cell: CellId) -> Content {
    (
        cell,
        board.values()[cell],
        board.candidates(cell).iter().collect(),
    )
}

/// The board at each step: how it starts, and what each step changes.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Animation {
    start: Vec<Content>,
    frames: Vec<Frame>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct Frame {
    /// The step's pattern, removals and arrows, to draw on the board before it.
    figures: Vec<Layered>,
    changes: Vec<Content>,
}

impl Animation {
    /// Steps that follow each other.
    pub(super) fn of(puzzle: &Puzzle, position: Option<&Position>, steps: &[Step]) -> Self {
        let mut film = Self::still(puzzle, position, steps);
        let mut board = Board::new(puzzle, position);
        for (step, frame) in steps.iter().zip(&mut film.frames) {
            let before = board.clone();
            board.replay(step);
            let state = |board: &Board<'_>, cell| (board.values()[cell], board.candidates(cell));
            frame.changes = (puzzle.geometry().cells())
                .filter(|&cell| state(&board, cell) != state(&before, cell))
                .map(|cell| content(&board, cell))
                .collect();
        }
        film
    }

    /// Steps that all start from the same board.
    pub(super) fn still(puzzle: &Puzzle, position: Option<&Position>, steps: &[Step]) -> Self {
        let board = Board::new(puzzle, position);
        let frame = |step| Frame {
            // The numbers of the rows and columns are the same in every frame.
            figures: layered(&Scene::default().with_step(puzzle, step))
                .filter(|figure| figure.layer != Layer::Marks)
                .collect(),
            changes: Vec::new(),
        };
        Self {
            start: (puzzle.geometry().cells())
                .map(|cell| content(&board, cell))
                .collect(),
            frames: steps.iter().map(frame).collect_vec(),
        }
    }
}
