//! Rules that are drawn as lines through cells.

use crate::puzzle::{Cell, Geometry, Rule, RuleId};
use crate::render::scene::{Figure, Layer, Paint, Point, Scene, Stroke, centre, direction, moved};

const THIN: Stroke = Stroke::new(Paint::DarkGrey, 0.05);
const BULB: f32 = 0.39;

fn path(cells: &[Cell]) -> impl Iterator<Item = Point> {
    cells.iter().map(|&cell| centre(cell))
}

pub(super) fn plain(scene: &mut Scene, rule: &Rule, paint: Paint, width: f32) {
    scene.add(
        Layer::Lines,
        Figure::line(path(&rule.cells), Stroke::new(paint, width)),
    );
}

/// A white edge shows which line goes where when two of one colour cross.
pub(super) fn edged(scene: &mut Scene, rule: &Rule, paint: Paint, width: f32) {
    plain(scene, rule, Paint::Paper, width + 0.07);
    plain(scene, rule, paint, width);
}

pub(super) fn whisper(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    plain(scene, rule, Paint::Green, 0.12);
    if let Some(gap) = rule
        .value
        .filter(|&gap| usize::from(gap) != geometry.size().div_ceil(2))
    {
        let at = moved(centre(rule.cells[0]), [0.33, -0.33], 1.0);
        scene.add(Layer::Marks, Figure::disc(at, 0.13, Paint::Green, None));
        scene.add(Layer::Marks, Figure::text(at, 0.19, gap, Paint::Ink));
    }
}

pub(super) fn diagonals(scene: &mut Scene, geometry: &Geometry, rule: RuleId) {
    for house in geometry
        .houses()
        .iter()
        .filter(|house| house.rule == Some(rule))
    {
        let [first, last] =
            [0, house.cells.len() - 1].map(|place| centre(geometry.cell(house.cells[place])));
        let to_corner = |from: Point, other: Point| {
            moved(
                from,
                direction(other, from),
                std::f32::consts::FRAC_1_SQRT_2,
            )
        };
        scene.add(
            Layer::Lines,
            Figure::line(
                [to_corner(first, last), to_corner(last, first)],
                Stroke::new(Paint::Blue, 0.04),
            ),
        );
    }
}

pub(super) fn thermometer(scene: &mut Scene, rule: &Rule) {
    scene.add(
        Layer::Lines,
        Figure::line(path(&rule.cells), Stroke::new(Paint::Grey, 0.28)),
    );
    scene.add(
        Layer::Lines,
        Figure::disc(centre(rule.cells[0]), BULB, Paint::Grey, None),
    );
}

pub(super) fn between(scene: &mut Scene, rule: &Rule) {
    scene.add(
        Layer::Lines,
        Figure::line(
            path(&rule.cells),
            Stroke {
                width: 0.09,
                ..THIN
            },
        ),
    );
    for end in [rule.cells[0], rule.cells[rule.cells.len() - 1]] {
        scene.add(
            Layer::Lines,
            Figure::disc(centre(end), BULB, Paint::Shade, Some(THIN)),
        );
    }
}

pub(super) fn arrow(scene: &mut Scene, rule: &Rule) {
    let first = rule.others[0];
    let gap = |cell: &&Cell| {
        u16::from(cell.row.abs_diff(first.row)) + u16::from(cell.column.abs_diff(first.column))
    };
    let start = centre(*rule.cells.iter().min_by_key(gap).unwrap_or(&first));
    let mut shaft: Vec<Point> =
        std::iter::once(moved(start, direction(start, centre(first)), BULB))
            .chain(path(&rule.others))
            .collect();
    if let [.., before, tip] = &mut shaft[..] {
        let heading = direction(*before, *tip);
        *tip = moved(*tip, heading, 0.2);
        scene.add(Layer::Lines, Figure::chevron(*tip, heading, 0.17, THIN));
    }
    scene.add(Layer::Lines, Figure::line(shaft, THIN));
    match rule.cells[..] {
        [bulb] => scene.add(
            Layer::Lines,
            Figure::Circle {
                centre: centre(bulb),
                radius: BULB,
                fill: None,
                stroke: Some(THIN),
            },
        ),
        _ => {
            scene.add(
                Layer::Lines,
                Figure::line(
                    path(&rule.cells),
                    Stroke {
                        width: 2.0 * BULB + THIN.width,
                        ..THIN
                    },
                ),
            );
            scene.add(
                Layer::Lines,
                Figure::line(
                    path(&rule.cells),
                    Stroke::new(Paint::Paper, 2.0 * BULB - THIN.width),
                ),
            );
        }
    }
}
