//! Rules that are drawn as lines through cells.

use std::f32::consts::FRAC_1_SQRT_2;

use itertools::Itertools;

use super::figure::{Figure, Layer, Point, Scene, Stroke, centre, direction, middle, moved};
use super::shown::{number, shaft_start};
use crate::base::Paint;
use crate::puzzle::rules::look::{Knot, Line, Texture};
use crate::puzzle::{Cell, Geometry, Rule, RuleId};

const THIN: Stroke = Stroke::new(Paint::DarkGrey, 0.05);
const BULB: f32 = 0.39;
/// The width of each side of a double line.
const RIM: f32 = 0.07;

fn path(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| centre(cell)).collect()
}

pub(super) fn line(scene: &mut Scene, geometry: &Geometry, rule: &Rule, line: Line) {
    let Line { paint, width, .. } = line;
    let points = path(&rule.cells);
    let mut add = |figure: Figure| scene.add(Layer::Lines, figure);
    let stroked = |stroke: Stroke| Figure::line(points.clone(), stroke);
    if line.texture == Texture::Edged {
        add(stroked(Stroke::new(Paint::Paper, width + RIM)));
    }
    add(stroked(match line.texture {
        Texture::Dashed => Stroke::new(paint, width).dashed(1.0 / 7.0),
        _ => Stroke::new(paint, width),
    }));
    let last = points.len() - 1;
    let halfway = middle([points[last / 2], points[last.div_ceil(2)]]);
    let rim = Stroke { paint, ..THIN };
    for (knot, at) in line
        .knots
        .into_iter()
        .zip([points[0], halfway, points[last]])
    {
        match knot {
            Knot::None => {}
            Knot::Bulb => add(Figure::disc(at, BULB, paint, None)),
            Knot::Spot => add(Figure::disc(at, 0.2, paint, None)),
            Knot::Circle(fill) => add(Figure::disc(at, BULB, fill, Some(rim))),
            Knot::Diamond => add(Figure::diamond(at, 0.45, Paint::PaleBlue, rim)),
            Knot::Arrowhead => {
                let heading = direction(points[last.saturating_sub(1)], at);
                add(Figure::chevron(at, heading, 0.17, rim));
            }
        }
    }
    if line.texture == Texture::Double {
        add(stroked(Stroke::new(Paint::Paper, width - 2.0 * RIM)));
        if line.knots[0] == Knot::Bulb {
            add(Figure::disc(points[0], BULB - RIM, Paint::Paper, None));
        }
    }
    if let Some(number) = number(geometry, rule) {
        let at = moved(points[0], [0.33, -0.33], 1.0);
        let radius = if number < 10 { 0.13 } else { 0.155 };
        scene.add(Layer::Marks, Figure::disc(at, radius, paint, None));
        scene.add(Layer::Marks, Figure::text(at, 0.19, number, Paint::Ink));
    }
}

pub(super) fn diagonals(scene: &mut Scene, geometry: &Geometry, rule: RuleId) {
    for house in (geometry.houses().iter()).filter(|house| house.rule == Some(rule)) {
        let [first, last] =
            [0, house.cells.len() - 1].map(|place| centre(geometry.cell(house.cells[place])));
        let to_corner =
            |from: Point, other: Point| moved(from, direction(other, from), FRAC_1_SQRT_2);
        let ends = [to_corner(first, last), to_corner(last, first)];
        scene.add(
            Layer::Lines,
            Figure::line(ends, Stroke::new(Paint::Blue, 0.04)),
        );
    }
}

pub(super) fn arrow(scene: &mut Scene, rule: &Rule) {
    let mut add = |figure: Figure| scene.add(Layer::Lines, figure);
    let (start, cells) = (centre(shaft_start(rule)), path(&rule.others));
    let rim = moved(start, direction(start, cells[0]), BULB);
    let mut shaft = std::iter::once(rim).chain(cells).collect_vec();
    if let [.., before, tip] = &mut shaft[..] {
        let heading = direction(*before, *tip);
        *tip = moved(*tip, heading, 0.2);
        add(Figure::chevron(*tip, heading, 0.17, THIN));
    }
    add(Figure::line(shaft, THIN));
    if let [bulb] = rule.cells[..] {
        return add(Figure::circle(centre(bulb), BULB, THIN));
    }
    for (paint, side) in [(THIN.paint, 1.0), (Paint::Paper, -1.0)] {
        let width = 2.0 * BULB + side * THIN.width;
        add(Figure::line(path(&rule.cells), Stroke::new(paint, width)));
    }
}
