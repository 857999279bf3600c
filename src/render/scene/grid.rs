//! The paper, the lines between cells, and the borders of boxes and grids.

use itertools::Itertools;

use super::{Figure, Layer, Paint, Scene, Stroke, centre, outline};
use crate::puzzle::{Cell, Geometry, HouseKind, Shape};

const HAIRLINE: Stroke = Stroke::new(Paint::Hairline, 0.018).square();
const BOX_BORDER: Stroke = Stroke::new(Paint::Ink, 0.055).square();
const GRID_BORDER: Stroke = Stroke::new(Paint::Ink, 0.07).square();

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry) {
    let side = geometry.size() as u8;
    let length = f32::from(side);
    for &(top, left) in geometry.shape().grids() {
        let (x, y) = (f32::from(left), f32::from(top));
        scene.add(
            Layer::Paper,
            Figure::rectangle(
                [x + length / 2.0, y + length / 2.0],
                [length; 2],
                Paint::Paper,
            ),
        );
        for line in (1..side).map(f32::from) {
            scene.add(
                Layer::Grid,
                Figure::line([[x, y + line], [x + length, y + line]], HAIRLINE),
            );
            scene.add(
                Layer::Grid,
                Figure::line([[x + line, y], [x + line, y + length]], HAIRLINE),
            );
        }
    }
    let boxes = geometry.houses()[geometry.houses_of_kind(HouseKind::Box)].iter();
    for ring in boxes
        .flat_map(|house| outline::around(house.cells.iter().map(|&cell| geometry.cell(cell)), 0.0))
    {
        scene.add(Layer::Grid, Figure::ring(ring, BOX_BORDER));
    }
    for ring in geometry
        .shape()
        .grids()
        .iter()
        .flat_map(|&offset| outline::around(Shape::rectangle(offset, side, side), 0.0))
    {
        scene.add(Layer::Grid, Figure::ring(ring, GRID_BORDER));
    }
}

/// Numbers the rows and columns, outside all that is drawn so far.
pub(super) fn draw_numbers(scene: &mut Scene, geometry: &Geometry) {
    const SIZE: f32 = 0.26;
    let [[left, top], _] = scene.bounds();
    let cells = || geometry.cells().map(|cell| geometry.cell(cell));
    for row in cells().map(|cell| cell.row).dedup() {
        scene.add(
            Layer::Marks,
            Figure::text(
                [left - 0.2, centre(Cell::new(row, 1))[1]],
                SIZE,
                row,
                Paint::Candidate,
            ),
        );
    }
    for column in cells().map(|cell| cell.column).sorted().dedup() {
        scene.add(
            Layer::Marks,
            Figure::text(
                [centre(Cell::new(1, column))[0], top - 0.17],
                SIZE,
                column,
                Paint::Candidate,
            ),
        );
    }
}
