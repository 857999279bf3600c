//! Rules that are drawn inside cells.

use crate::puzzle::{Cell, Geometry, Rule, RuleId};
use crate::render::scene::{Figure, Layer, Paint, Scene, Stroke, centre, moved};

pub(super) fn shade(scene: &mut Scene, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        scene.add(
            Layer::Shading,
            Figure::rectangle(centre(cell), [1.0; 2], Paint::Shade),
        );
    }
}

pub(super) fn houses(scene: &mut Scene, geometry: &Geometry, rule: RuleId) {
    let houses = geometry
        .houses()
        .iter()
        .filter(|house| house.rule == Some(rule));
    shade(
        scene,
        houses
            .flat_map(|house| &house.cells)
            .map(|&cell| geometry.cell(cell)),
    );
}

pub(super) fn odd(scene: &mut Scene, rule: &Rule) {
    for &cell in &rule.cells {
        scene.add(
            Layer::Lines,
            Figure::disc(centre(cell), 0.39, Paint::Grey, None),
        );
    }
}

pub(super) fn even(scene: &mut Scene, rule: &Rule) {
    for &cell in &rule.cells {
        scene.add(
            Layer::Lines,
            Figure::rectangle(centre(cell), [0.74; 2], Paint::Grey),
        );
    }
}

/// Chevrons that point at the smaller digit: `outwards` is 1 for a maximum, and -1 for a minimum.
pub(super) fn extreme(scene: &mut Scene, rule: &Rule, outwards: f32) {
    shade(scene, rule.cells.iter().copied());
    for &cell in &rule.cells {
        for side in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
            if !rule
                .cells
                .iter()
                .any(|&other| centre(other) == moved(centre(cell), side, 1.0))
            {
                let tip = moved(centre(cell), side, 0.39 + 0.045 * outwards);
                scene.add(
                    Layer::Marks,
                    Figure::chevron(
                        tip,
                        side.map(|part| part * outwards),
                        0.09,
                        Stroke::new(Paint::Ink, 0.022),
                    ),
                );
            }
        }
    }
}

pub(super) fn candidates(scene: &mut Scene, geometry: &Geometry, rule: &Rule) {
    let text: String = rule
        .digits
        .iter()
        .map(|&digit| geometry.symbol(digit))
        .collect();
    let size = (1.4 / text.len() as f32).min(0.2);
    for &cell in &rule.cells {
        scene.add(
            Layer::Marks,
            Figure::text(
                moved(centre(cell), [0.0, 0.38], 1.0),
                size,
                &text,
                Paint::Ink,
            ),
        );
    }
}
