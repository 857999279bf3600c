//! The paper, the lines between cells, and the borders of boxes and grids.

use itertools::Itertools;

use super::{Figure, Layer, Paint, Scene, Stroke, centre, outline};
use crate::puzzle::{Cell, Geometry, HouseKind, Shape};

const HAIRLINE: Stroke = Stroke::new(Paint::Hairline, 0.018).square();
const BOX_BORDER: Stroke = Stroke::new(Paint::Ink, 0.052).square();
const GRID_BORDER: Stroke = Stroke::new(Paint::Ink, 0.07).square();
/// Heavy enough to follow through the boxes of the other grids.
const OVERLAPPING_BORDER: Stroke = Stroke::new(Paint::Ink, 0.125).square();

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry) {
    let side = geometry.size() as u8;
    let length = f32::from(side);
    let grids = geometry.shape().grids();
    for &(top, left) in grids {
        let (x, y) = (f32::from(left), f32::from(top));
        scene.add(
            Layer::Paper,
            Figure::rectangle(
                [x + length / 2.0, y + length / 2.0],
                [length; 2],
                Paint::Paper,
            ),
        );
    }
    // Where grids overlap, a line is drawn once: twice would look darker.
    for is_across in [true, false] {
        let turned = |[a, b]: [u8; 2]| if is_across { [b, a] } else { [a, b] };
        let spans = grids.iter().flat_map(|&(top, left)| {
            let [line, start] = turned([left, top]);
            (line + 1..line + side).map(move |line| (line, start, start + side))
        });
        let joined = spans
            .sorted()
            .coalesce(|a, b| match a.0 == b.0 && b.1 <= a.2 {
                true => Ok((a.0, a.1, b.2)),
                false => Err((a, b)),
            });
        for (line, start, end) in joined {
            let ends = [start, end].map(|along| turned([line, along]).map(f32::from));
            scene.add(Layer::Grid, Figure::line(ends, HAIRLINE));
        }
    }
    let boxes = geometry.houses()[geometry.houses_of_kind(HouseKind::Box)].iter();
    for ring in boxes
        .flat_map(|house| outline::around(house.cells.iter().map(|&cell| geometry.cell(cell)), 0.0))
    {
        scene.add(Layer::Grid, Figure::ring(ring, BOX_BORDER));
    }
    let border = if grids.len() > 1 {
        OVERLAPPING_BORDER
    } else {
        GRID_BORDER
    };
    for ring in grids
        .iter()
        .flat_map(|&offset| outline::around(Shape::rectangle(offset, side, side), 0.0))
    {
        scene.add(Layer::Grid, Figure::ring(ring, border));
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
