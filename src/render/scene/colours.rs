//! Coloured shapes in place of digits.

use crate::base::Paint;
use crate::drawing::figure::{Figure, Point, Stroke, moved};

/// There are nine shapes, each with its colour: filled, then hollow, then with a heavy border. So
/// any two digits can be told apart without colour.
pub(super) fn symbol(digit: u8, centre: Point, radius: f32) -> Figure {
    let (index, colour) = (digit - 1, Paint::Symbol(digit));
    let (fill, pen, width) = match index / 9 {
        0 => (colour, Paint::Ink, 0.06),
        // A hollow yellow would hardly show.
        1 if index % 9 == 3 => (Paint::Paper, Paint::Symbol(1), 0.24),
        1 => (Paint::Paper, colour, 0.24),
        _ => (colour, Paint::Ink, 0.26),
    };
    let (stroke, radius) = (
        Some(Stroke::new(pen, width * radius)),
        radius * (1.03 - width / 2.0),
    );
    // Corners clockwise from the top, whose distances from the centre take turns.
    let round = |corners: u8, distances: &[f32], turn: f32| -> Vec<Point> {
        let corner = |(corner, distance): (u8, &f32)| {
            let angle = std::f32::consts::TAU * (f32::from(corner) / f32::from(corners) + turn);
            // Sines differ in their last digit between machines.
            [angle.sin(), -angle.cos()].map(|part| (part * distance * 100.0).round() / 100.0)
        };
        (0..corners)
            .zip(distances.iter().cycle())
            .map(corner)
            .collect()
    };
    let turned = |quarter: &[Point]| -> Vec<Point> {
        let turns = std::iter::successors(Some(quarter.to_vec()), |points| {
            Some(points.iter().map(|&[x, y]| [-y, x]).collect())
        });
        turns.take(4).flatten().collect()
    };
    let corners = match index % 9 {
        0 => return Figure::disc(centre, radius, fill, stroke),
        1 => turned(&[[0.88, -0.88]]),
        2 => vec![[0.0, -1.0], [1.08, 0.88], [-1.08, 0.88]],
        3 => round(10, &[1.2, 0.56], 0.0)
            .iter()
            .map(|&[x, y]| [x, y + 0.1])
            .collect(),
        4 => round(4, &[1.15, 0.92], 0.0),
        5 => turned(&[[-0.36, -1.02], [0.36, -1.02], [0.36, -0.36]]),
        6 => vec![[0.0, 1.0], [-1.08, -0.88], [1.08, -0.88]],
        7 => vec![
            [-0.85, -0.95],
            [0.85, -0.95],
            [0.2, 0.0],
            [0.85, 0.95],
            [-0.85, 0.95],
            [-0.2, 0.0],
        ],
        _ => vec![
            [-0.62, -0.6],
            [0.62, -0.6],
            [1.15, 0.0],
            [0.62, 0.6],
            [-0.62, 0.6],
            [-1.15, 0.0],
        ],
    };
    let points = corners
        .into_iter()
        .map(|corner| moved(centre, corner, radius))
        .collect();
    Figure::Path {
        points,
        closed: true,
        fill: Some(fill),
        stroke,
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn all_digits_differ_without_their_colours() {
        let look = |digit: u8| match symbol(digit, [0.0; 2], 1.0) {
            Figure::Path { points, .. } => format!("{points:?}"),
            Figure::Circle { radius, .. } => format!("{radius}"),
            Figure::Text { text, .. } => text,
        };
        assert!((1..=25).map(look).all_unique());
    }
}
