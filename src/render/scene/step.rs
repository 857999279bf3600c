//! A step's pattern, conclusions and arrows.

use itertools::Itertools;

use super::digits::Pencil;
use super::{Figure, Layer, Paint, Point, Scene, Stroke, centre, direction, middle, moved};
use crate::puzzle::Geometry;
use crate::{Candidate, Step};

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry, step: &Step) {
    let (pencil, pattern) = (Pencil::new(geometry), &step.pattern);
    let radius = 0.5 * pencil.pitch;
    let area = pattern
        .houses
        .iter()
        .flat_map(|area| &area.cells)
        .unique()
        .map(|cell| (cell, Paint::Area));
    for (&cell, paint) in area.chain(pattern.cells.iter().map(|cell| (cell, Paint::Tint))) {
        scene.add(
            Layer::Tint,
            Figure::rectangle(centre(cell), [1.0; 2], paint),
        );
    }
    let ring = Some(Stroke::new(Paint::Ink, 0.02));
    let discs = [
        (&pattern.others, Paint::Other, None),
        (&pattern.candidates, Paint::Pattern, None),
        (&step.remove, Paint::Removed, None),
        (&step.place, Paint::Pattern, ring),
    ];
    for (candidates, paint, stroke) in discs {
        for &candidate in candidates {
            scene.add(
                Layer::Discs,
                Figure::disc(pencil.place(candidate), radius, paint, stroke),
            );
        }
    }
    for &candidate in &step.remove {
        let ends =
            [-0.7, 0.7].map(|side| moved(pencil.place(candidate), [1.0, -1.0], side * radius));
        scene.add(
            Layer::Arrows,
            Figure::line(ends, Stroke::new(Paint::Strike, 0.022)),
        );
    }
    for link in &pattern.links {
        let end =
            |group: &[Candidate]| middle(group.iter().map(|&candidate| pencil.place(candidate)));
        arrow(scene, end(&link.from), end(&link.to), radius, link.strong);
    }
}

/// A slight bow keeps an arrow off the candidates that lie in line with its ends.
fn arrow(scene: &mut Scene, from: Point, to: Point, radius: f32, strong: bool) {
    const PIECES: u8 = 24;
    let distance = |a: Point, b: Point| ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt();
    let ([x, y], length) = (direction(from, to), distance(from, to));
    let bow = if length < 1.0 {
        1.5 * radius
    } else {
        (0.08 * length).min(0.3)
    };
    let curve = (0..=PIECES).map(|piece| {
        let along = f32::from(piece) / f32::from(PIECES);
        moved(
            moved(from, [x, y], along * length),
            [y, -x],
            4.0 * bow * along * (1.0 - along),
        )
    });
    let points = curve
        .filter(|&point| distance(point, from).min(distance(point, to)) >= radius)
        .collect_vec();
    if let [.., before, tip] = points[..] {
        let stroke = Stroke::new(Paint::Link, 0.026);
        scene.add(
            Layer::Arrows,
            Figure::chevron(tip, direction(before, tip), 0.075, stroke),
        );
        scene.add(
            Layer::Arrows,
            Figure::line(points, if strong { stroke } else { stroke.dashed(0.07) }),
        );
    }
}
