//! The paper, the lines between cells, and the borders of boxes and grids.

use itertools::Itertools;

use crate::base::Paint;
use crate::drawing::figure::{Figure, Layer, Scene, Stroke, centre, moved};
use crate::drawing::outline;
use crate::puzzle::{Cell, Geometry, Shape};

const HAIRLINE: Stroke = Stroke::new(Paint::Hairline, 0.018).square();
const BOX_BORDER: Stroke = Stroke::new(Paint::Ink, 0.052).square();
const GRID_BORDER: Stroke = Stroke::new(Paint::Ink, 0.07).square();
/// Heavy enough to follow through the boxes of the other grids.
const OVERLAPPING_BORDER: Stroke = Stroke::new(Paint::Ink, 0.125).square();

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry) {
    let shape = geometry.shape();
    let (grids, (rows, columns)) = (shape.grids(), shape.sides());
    for &(top, left) in grids {
        let size = [columns, rows].map(f32::from);
        let middle = moved([left, top].map(f32::from), size, 0.5);
        scene.add(Layer::Paper, Figure::rectangle(middle, size, Paint::Paper));
    }
    // Where grids overlap, a line is drawn once: twice would look darker.
    for is_across in [true, false] {
        let turned = |[a, b]: [u8; 2]| if is_across { [b, a] } else { [a, b] };
        let spans = grids.iter().flat_map(|&(top, left)| {
            let [line, start] = turned([left, top]);
            let [count, length] = turned([columns, rows]);
            (line + 1..line + count).map(move |line| (line, start, start + length))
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
    for ring in (shape.box_cells().into_iter()).flat_map(|cells| outline::around(cells, 0.0)) {
        scene.add(Layer::Grid, Figure::ring(ring, BOX_BORDER));
    }
    let border = if grids.len() > 1 {
        OVERLAPPING_BORDER
    } else {
        GRID_BORDER
    };
    for ring in grids
        .iter()
        .flat_map(|&offset| outline::around(Shape::rectangle(offset, rows, columns), 0.0))
    {
        scene.add(Layer::Grid, Figure::ring(ring, border));
    }
    for (group, cells) in shape.extra_cells().iter().zip(shape.extra_groups()) {
        draw_extra_cells(scene, &group.name, &cells);
    }
}

/// A group of cells below the grid, under its name.
fn draw_extra_cells(scene: &mut Scene, name: &str, cells: &[Cell]) {
    const SIZE: f32 = 0.3;
    for &cell in cells {
        scene.add(
            Layer::Paper,
            Figure::rectangle(centre(cell), [1.0; 2], Paint::Paper),
        );
        for ring in outline::around([cell], 0.0) {
            scene.add(Layer::Grid, Figure::ring(ring, HAIRLINE));
        }
    }
    for ring in outline::around(cells.iter().copied(), 0.0) {
        scene.add(Layer::Grid, Figure::ring(ring, BOX_BORDER));
    }
    let name: String = name.chars().take(40).collect();
    let half_width = 0.28 * SIZE * name.chars().count() as f32;
    let at = [half_width, centre(cells[0])[1] - 0.75];
    scene.add(Layer::Marks, Figure::text(at, SIZE, name, Paint::Candidate));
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
