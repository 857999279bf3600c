//! Digits and candidates.

use serde::{Deserialize, Serialize};

use super::colours;
use crate::base::Paint;
use crate::drawing::figure::{Figure, Layer, Point, Scene, centre, moved};
use crate::puzzle::rules::look::Mark;
use crate::puzzle::{Candidate, CellId, Digits, Geometry, Puzzle};

/// What stands for the digits in a picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Symbols {
    /// 1 to 9, then A to P
    #[default]
    Digits,
    /// A to Y
    Letters,
    /// Coloured shapes, distinct for colour-blind readers too
    #[cfg_attr(feature = "cli", value(alias = "colors"))]
    Colours,
}

impl Symbols {
    fn figure(
        self,
        geometry: &Geometry,
        digit: u8,
        centre: Point,
        size: f32,
        fill: Paint,
    ) -> Figure {
        let text = match self {
            Self::Digits => geometry.symbol(digit),
            Self::Letters => char::from(b'A' + digit - 1),
            Self::Colours => {
                // A player's symbols are smaller than the givens, as their colour cannot differ.
                let share = if fill == Paint::Entry { 0.33 } else { 0.44 };
                return colours::symbol(digit, centre, share * size);
            }
        };
        Figure::Text {
            centre,
            size,
            text: text.into(),
            fill,
            bold: fill == Paint::Ink,
        }
    }
}

pub(super) fn draw_digits(scene: &mut Scene, puzzle: &Puzzle, digits: &[u8], symbols: Symbols) {
    let geometry = puzzle.geometry();
    let size = Pencil::new(geometry).digit_size();
    for (cell, &digit) in digits.iter().enumerate().filter(|&(_, &digit)| digit != 0) {
        let paint = if puzzle.given_digits()[cell] == 0 {
            Paint::Entry
        } else {
            Paint::Ink
        };
        scene.add(
            Layer::Digits,
            symbols.figure(geometry, digit, centre(geometry.cell(cell)), size, paint),
        );
    }
}

pub(crate) fn draw_candidates(
    scene: &mut Scene,
    geometry: &Geometry,
    candidates: impl Fn(CellId) -> Digits,
    symbols: Symbols,
) {
    let pencil = Pencil::new(geometry);
    for cell in geometry.cells() {
        for digit in candidates(cell).iter() {
            let at = pencil.place(Candidate {
                cell: geometry.cell(cell),
                digit,
            });
            scene.add(
                Layer::Digits,
                symbols.figure(geometry, digit, at, 0.9 * pencil.pitch, Paint::Candidate),
            );
        }
    }
}

/// Each coloured shape with its digit, in a row below all that is drawn so far.
pub(super) fn draw_key(scene: &mut Scene, geometry: &Geometry) {
    let [[left, _], [right, bottom]] = scene.bounds();
    let count = geometry.size() as f32;
    for digit in geometry.all_digits().iter() {
        let [x, y] = [
            (left + right - count) / 2.0 + f32::from(digit) - 0.5,
            bottom + 0.32,
        ];
        scene.add(Layer::Marks, colours::symbol(digit, [x - 0.16, y], 0.16));
        scene.add(
            Layer::Marks,
            Figure::text([x + 0.22, y], 0.28, geometry.value(digit), Paint::Candidate),
        );
    }
}

/// Where in its cell each candidate is written.
pub(super) struct Pencil {
    columns: u8,
    rows: u8,
    /// The distance between two candidates.
    pub(super) pitch: f32,
    /// Whether they must leave room for a cage's border and sum.
    is_caged: bool,
}

impl Pencil {
    pub(super) fn new(geometry: &Geometry) -> Self {
        let size = geometry.size() as u8;
        let columns = (size - 1).isqrt() + 1;
        let is_caged = geometry
            .rules()
            .iter()
            .any(|rule| matches!(rule.kind.form().look.mark, Mark::Cage(_)));
        let pitch = if is_caged { 0.64 } else { 0.87 } / f32::from(columns);
        Self {
            columns,
            rows: size.div_ceil(columns),
            pitch,
            is_caged,
        }
    }

    /// The size of a cell's one digit.
    fn digit_size(&self) -> f32 {
        if self.is_caged { 0.58 } else { 0.68 }
    }

    pub(super) fn place(&self, Candidate { cell, digit }: Candidate) -> Point {
        let offset = |index: u8, count: u8| f32::from(index) - f32::from(count - 1) / 2.0;
        let at = [
            offset((digit - 1) % self.columns, self.columns),
            offset((digit - 1) / self.columns, self.rows),
        ];
        let [x, y] = moved(centre(cell), at, self.pitch);
        [x, if self.is_caged { y + 0.07 } else { y }]
    }
}

/// Each digit as it is drawn in r1c1, for a client that moves it to other cells.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Glyphs {
    givens: Vec<Figure>,
    digits: Vec<Figure>,
    marks: Vec<Figure>,
    /// The centre of each mark, and the distance between two.
    places: Vec<Point>,
    pitch: f32,
}

impl Glyphs {
    pub(crate) fn new(geometry: &Geometry, symbols: Symbols) -> Self {
        let (pencil, cell) = (Pencil::new(geometry), crate::puzzle::Cell::new(1, 1));
        let all = || geometry.all_digits().iter();
        let place = |digit| pencil.place(Candidate { cell, digit });
        let large = |digit, paint| {
            symbols.figure(geometry, digit, centre(cell), pencil.digit_size(), paint)
        };
        let small = |digit| {
            symbols.figure(
                geometry,
                digit,
                place(digit),
                0.9 * pencil.pitch,
                Paint::Candidate,
            )
        };
        Self {
            givens: all().map(|digit| large(digit, Paint::Ink)).collect(),
            digits: all().map(|digit| large(digit, Paint::Entry)).collect(),
            marks: all().map(small).collect(),
            places: all().map(place).collect(),
            pitch: pencil.pitch,
        }
    }
}
