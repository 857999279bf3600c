//! Clues that stand outside the grid.

use super::shown::offset;
use crate::puzzle::{Cell, Geometry, Rule};
use crate::render::scene::{Figure, Layer, Paint, Point, Scene, Stroke, centre, direction, moved};

fn clue(scene: &mut Scene, at: Point, size: f32, rule: &Rule) {
    scene.add(
        Layer::Marks,
        Figure::text(at, size, rule.value.unwrap_or_default(), Paint::Ink),
    );
}

/// The way from a clue along its cells, in columns and rows.
pub(super) fn step(geometry: &Geometry, rule: &Rule) -> [i8; 2] {
    let first = rule.cells[0];
    let has = |row: u8, column: u8| geometry.id(Cell::new(row, column)).is_some();
    let sign = |is_positive: bool| if is_positive { 1 } else { -1 };
    match rule.cells.get(1) {
        Some(&second) => offset(first, second).map(|part| part.signum() as i8),
        // A diagonal of one cell cuts a corner: it comes from above or below, and leaves by the side.
        None => [
            sign(has(first.row, first.column - 1)),
            sign(!has(first.row - 1, first.column)),
        ],
    }
}

fn heading(geometry: &Geometry, rule: &Rule) -> Point {
    direction([0.0; 2], step(geometry, rule).map(f32::from))
}

pub(super) fn sandwich(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    clue(
        scene,
        moved(centre(rule.cells[0]), heading(geometry, rule), -0.95),
        0.48,
        rule,
    );
}

pub(super) fn little_killer(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    let (first, pen) = (rule.cells[0], Stroke::new(Paint::Ink, 0.025));
    let heading = heading(geometry, rule);
    let [tail, tip] = [-1.08, -0.8].map(|back| moved(centre(first), heading, back));
    scene.add(Layer::Marks, Figure::line([tail, tip], pen));
    scene.add(Layer::Marks, Figure::chevron(tip, heading, 0.09, pen));
    clue(scene, moved(centre(first), heading, -1.4), 0.38, rule);
}
