//! Coloured shapes in place of digits.

use super::{Figure, Paint, Point, Stroke, moved};

/// Up to nine digits differ in both shape and colour, so they survive a black-and-white printer.
/// Beyond nine, no two have both in common.
pub(super) fn symbol(digit: u8, centre: Point, radius: f32) -> Figure {
    let (index, fill) = (digit - 1, Paint::Symbol(digit));
    let stroke = Some(Stroke::new(Paint::Ink, 0.06 * radius));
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
    let corners = match (index + 4 * (index / 9)) % 9 {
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
    fn nine_digits_differ_in_shape_alone_and_twenty_five_with_their_colours() {
        let look = |digit: u8| match symbol(digit, [0.0; 2], 1.0) {
            Figure::Path { points, .. } => format!("{points:?}"),
            _ => "disc".into(),
        };
        assert!((1..=9).map(look).all_unique());
        assert!(
            (1..=25)
                .map(|digit| (look(digit), Paint::Symbol(digit).rgb()))
                .all_unique()
        );
    }
}
