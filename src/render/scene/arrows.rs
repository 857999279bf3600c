//! The arrows of a chain.

use crate::base::Paint;
use crate::drawing::figure::{Figure, Layer, Point, Scene, Stroke, direction, distance, moved};
use crate::puzzle::{Cell, Geometry};

/// A curve between two discs of this radius. Of a few bows to either side it takes the one that
/// stays clearest of the `obstacles`. Between neighbours it bows deeply, to have room for a head.
pub(super) fn route(
    ends @ [from, to]: [Point; 2],
    radius: f32,
    obstacles: &[Point],
    geometry: &Geometry,
) -> Vec<Point> {
    let length = distance(from, to);
    let (bow, factors) = match length < 4.5 * radius {
        true => (1.7 * radius, &[1.0, -1.0][..]),
        false => (
            (0.06 * length).clamp(0.6 * radius, 0.25),
            &[1.0, -1.0, 2.0, -2.0, 3.0, -3.0][..],
        ),
    };
    let is_off_grid = |[x, y]: &Point| {
        geometry
            .id(Cell::new(y.ceil() as u8, x.ceil() as u8))
            .is_none()
    };
    let crowding = |curve: &[Point]| -> f32 {
        let others = obstacles.iter().filter(|obstacle| !ends.contains(obstacle));
        let gap = |&obstacle: &Point| {
            curve
                .iter()
                .map(|&point| distance(point, obstacle))
                .fold(f32::INFINITY, f32::min)
        };
        let strays = curve.iter().filter(|point| is_off_grid(point)).count();
        others
            .map(|obstacle| (1.8 - gap(obstacle) / radius).max(0.0))
            .sum::<f32>()
            + strays as f32
    };
    let choices = factors.iter().map(|factor: &f32| {
        let curve = bowed(ends, factor * bow, radius);
        (crowding(&curve) + 0.15 * factor.abs(), curve)
    });
    choices
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, curve)| curve)
        .unwrap_or_default()
}

/// A parabola from the edge of one disc to the edge of the other.
fn bowed([from, to]: [Point; 2], bow: f32, radius: f32) -> Vec<Point> {
    const PIECES: u8 = 24;
    let ([x, y], length) = (direction(from, to), distance(from, to));
    let at = |along: f32| {
        moved(
            moved(from, [x, y], along * length),
            [y, -x],
            4.0 * bow * along * (1.0 - along),
        )
    };
    let mut shares = (0..200u8).map(|part| f32::from(part) / 400.0);
    let start = shares
        .find(|&along| distance(at(along), from) >= radius)
        .unwrap_or_default();
    let along = |piece: u8| start + (1.0 - 2.0 * start) * f32::from(piece) / f32::from(PIECES);
    (0..=PIECES).map(along).map(at).collect()
}

/// A line with a solid head at its end.
pub(super) fn draw(scene: &mut Scene, mut points: Vec<Point>, radius: f32, strong: bool) {
    let (stroke, length) = (
        Stroke::new(Paint::Link, 0.01 + 0.11 * radius),
        0.04 + 0.55 * radius,
    );
    let tip = points[points.len() - 1];
    while points.len() > 1 && distance(points[points.len() - 1], tip) < length {
        points.pop();
    }
    let [x, y] = direction(points[points.len() - 1], tip);
    let base = moved(tip, [x, y], -length);
    points.push(base);
    let dash = (0.45 * radius).min(distance(points[0], base) / 4.0);
    scene.add(
        Layer::Arrows,
        Figure::line(points, if strong { stroke } else { stroke.dashed(dash) }),
    );
    let [left, right] = [-0.42, 0.42].map(|side| moved(base, [-y, x], side * length));
    scene.add(
        Layer::Arrows,
        Figure::polygon([left, tip, right], Paint::Link),
    );
}
