//! Rules that are drawn inside cells.

use crate::puzzle::{Cell, Geometry, Rule, RuleId, RuleKind};
use crate::render::scene::{Figure, Layer, Paint, Scene, Stroke, centre, moved, outline};

fn shade(scene: &mut Scene, cells: impl IntoIterator<Item = Cell>) {
    for cell in cells {
        scene.add(
            Layer::Shading,
            Figure::rectangle(centre(cell), [1.0; 2], Paint::Shade),
        );
    }
}

pub(super) fn windows(scene: &mut Scene, geometry: &Geometry, rule: RuleId) {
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

/// A shape that stays clear of its cells' borders, so that it is told from one beside it.
pub(super) fn region(scene: &mut Scene, cells: &[Cell], paint: Paint) {
    let rings = outline::around(cells.iter().copied(), 0.06);
    // One path with a seam to each ring leaves the holes open.
    let start = rings[0][0];
    let seamed = rings
        .iter()
        .flat_map(|ring| ring.iter().copied().chain([ring[0], start]));
    scene.add(Layer::Shading, Figure::polygon(seamed, paint));
    for ring in rings {
        scene.add(
            Layer::Lines,
            Figure::ring(ring, Stroke::new(Paint::DarkGrey, 0.014)),
        );
    }
}

/// Each clone and its copy share a letter.
pub(super) fn clones(scene: &mut Scene, geometry: &Geometry) {
    let clones = geometry
        .rules()
        .iter()
        .filter(|rule| rule.kind == RuleKind::Clone);
    for (index, clone) in clones.enumerate() {
        let letter = char::from(b'a' + (index % 26) as u8);
        let name = if index < 26 {
            letter.into()
        } else {
            format!("{letter}{}", index / 26)
        };
        for cells in [&clone.cells, &clone.others] {
            region(scene, cells, Paint::Orange);
            if let Some(&first) = cells.iter().min() {
                let at = moved(centre(first), [0.33, -0.34], 1.0);
                scene.add(Layer::Marks, Figure::text(at, 0.22, &name, Paint::Ink));
            }
        }
    }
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
                moved(centre(cell), [0.0, 0.35], 1.0),
                size,
                &text,
                Paint::Ink,
            ),
        );
    }
}
