//! Clues that stand outside the grid.

use crate::puzzle::{Cell, Geometry, Rule};
use crate::render::scene::{Figure, Layer, Paint, Point, Scene, Stroke, centre, direction, moved};

fn clue(scene: &mut Scene, at: Point, size: f32, rule: &Rule) {
    scene.add(
        Layer::Marks,
        Figure::text(at, size, rule.value.unwrap_or_default(), Paint::Ink),
    );
}

pub(super) fn sandwich(scene: &mut Scene, rule: &Rule) {
    let first = centre(rule.cells[0]);
    clue(
        scene,
        moved(first, direction(centre(rule.cells[1]), first), 0.95),
        0.48,
        rule,
    );
}

pub(super) fn little_killer(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    let (first, pen) = (rule.cells[0], Stroke::new(Paint::Ink, 0.025));
    // A diagonal of one cell cuts a corner: it comes from above or below, and leaves by the side.
    let has = |row: u8, column: u8| geometry.id(Cell::new(row, column)).is_some();
    let sign = |is_positive: bool| if is_positive { 1.0 } else { -1.0 };
    let across_corner = [
        sign(has(first.row, first.column - 1)),
        sign(!has(first.row - 1, first.column)),
    ];
    let next = rule
        .cells
        .get(1)
        .map_or(moved(centre(first), across_corner, 1.0), |&cell| {
            centre(cell)
        });
    let heading = direction(centre(first), next);
    let [tail, tip] = [-1.08, -0.8].map(|back| moved(centre(first), heading, back));
    scene.add(Layer::Marks, Figure::line([tail, tip], pen));
    scene.add(Layer::Marks, Figure::chevron(tip, heading, 0.09, pen));
    clue(scene, moved(centre(first), heading, -1.4), 0.38, rule);
}
