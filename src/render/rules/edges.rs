//! Rules that are drawn between cells.

use itertools::Itertools;

use crate::puzzle::{Geometry, Rule};
use crate::render::scene::{
    Figure, Layer, Paint, Point, Scene, Stroke, centre, direction, middle, moved,
};

const PEN: Stroke = Stroke::new(Paint::Ink, 0.022);

/// The point between the rule's cells, and the direction from the first to the last.
fn edge(rule: &Rule) -> (Point, Point) {
    let centres = rule.cells.iter().map(|&cell| centre(cell)).collect_vec();
    (
        middle(centres.iter().copied()),
        direction(centres[0], centres[centres.len() - 1]),
    )
}

pub(super) fn sign(scene: &mut Scene, rule: &Rule) {
    let (at, towards_less) = edge(rule);
    let chevron = |stroke: Stroke| {
        Figure::chevron(moved(at, towards_less, 0.065), towards_less, 0.13, stroke)
    };
    scene.add(Layer::Marks, Figure::disc(at, 0.135, Paint::Paper, None));
    scene.add(Layer::Marks, chevron(Stroke::new(Paint::Ink, 0.035)));
}

pub(super) fn bar(scene: &mut Scene, rule: &Rule) {
    let (at, [x, y]) = edge(rule);
    let ends = [-0.24, 0.24].map(|side| moved(at, [-y, x], side));
    scene.add(
        Layer::Marks,
        Figure::line(ends, Stroke::new(Paint::Ink, 0.14)),
    );
    scene.add(
        Layer::Marks,
        Figure::line(ends, Stroke::new(Paint::Grey, 0.1)),
    );
}

pub(super) fn dot(scene: &mut Scene, rule: &Rule, fill: Paint, number: Paint) {
    let (at, _) = edge(rule);
    scene.add(
        Layer::Marks,
        Figure::disc(
            at,
            if rule.value.is_some() { 0.14 } else { 0.11 },
            fill,
            Some(PEN),
        ),
    );
    if let Some(value) = rule.value {
        scene.add(Layer::Marks, Figure::text(at, 0.2, value, number));
    }
}

pub(super) fn letter(scene: &mut Scene, rule: &Rule) {
    let (at, _) = edge(rule);
    scene.add(Layer::Marks, Figure::disc(at, 0.16, Paint::Paper, None));
    scene.add(
        Layer::Marks,
        Figure::text(
            at,
            0.32,
            if rule.value == Some(10) { "X" } else { "V" },
            Paint::Ink,
        ),
    );
}

pub(super) fn quadruple(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    let (at, _) = edge(rule);
    scene.add(
        Layer::Marks,
        Figure::disc(at, 0.28, Paint::Paper, Some(PEN)),
    );
    let top = if rule.digits.len() > 2 { -0.095 } else { 0.0 };
    for (digits, row) in rule.digits.chunks(2).zip([top, -top]) {
        let text = digits.iter().map(|&digit| geometry.symbol(digit)).join(" ");
        scene.add(
            Layer::Marks,
            Figure::text([at[0], at[1] + row], 0.2, text, Paint::Ink),
        );
    }
}
