//! Rules that are drawn between cells.

use itertools::Itertools;

use super::figure::{Figure, Layer, Point, Scene, Stroke, centre, direction, middle, moved};
use super::shown::symbols;
use crate::base::Paint;
use crate::puzzle::rules::look::EdgeMark;
use crate::puzzle::{Geometry, Rule};

const PEN: Stroke = Stroke::new(Paint::Ink, 0.022);

fn between(rule: &Rule) -> Point {
    middle(rule.cells.iter().map(|&cell| centre(cell)))
}

pub(super) fn mark(scene: &mut Scene, rule: &Rule, mark: EdgeMark) {
    let at = between(rule);
    let onwards @ [x, y] = direction(centre(rule.cells[0]), at);
    let mut add = |figure: Figure| scene.add(Layer::Marks, figure);
    match mark {
        EdgeMark::Sign => {
            let pen = Stroke::new(Paint::Ink, 0.035);
            add(Figure::disc(at, 0.135, Paint::Paper, None));
            add(Figure::chevron(
                moved(at, onwards, 0.065),
                onwards,
                0.13,
                pen,
            ));
        }
        EdgeMark::Bar => {
            let ends = [-0.24, 0.24].map(|side| moved(at, [-y, x], side));
            add(Figure::line(ends, Stroke::new(Paint::Ink, 0.14)));
            add(Figure::line(ends, Stroke::new(Paint::Grey, 0.1)));
        }
        EdgeMark::Dot(fill) => {
            let radius = if rule.value.is_some() { 0.14 } else { 0.11 };
            add(Figure::disc(at, radius, fill, Some(PEN)));
            let contrast = match fill {
                Paint::Black => Paint::White,
                _ => Paint::Black,
            };
            if let Some(value) = rule.value {
                add(Figure::text(at, 0.2, value, contrast));
            }
        }
        EdgeMark::Numeral => {
            let numeral = if rule.value == Some(10) { "X" } else { "V" };
            add(Figure::disc(at, 0.16, Paint::Paper, None));
            add(Figure::text(at, 0.32, numeral, Paint::Ink));
        }
    }
}

pub(super) fn corner(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    let at @ [x, y] = between(rule);
    let mut add = |figure: Figure| scene.add(Layer::Marks, figure);
    add(Figure::disc(at, 0.28, Paint::Paper, Some(PEN)));
    let top = if rule.digits.len() > 2 { -0.095 } else { 0.0 };
    for (digits, row) in symbols(geometry, rule)
        .collect_vec()
        .chunks(2)
        .zip([top, -top])
    {
        let text = digits.iter().join(" ");
        add(Figure::text([x, y + row], 0.2, text, Paint::Ink));
    }
}
