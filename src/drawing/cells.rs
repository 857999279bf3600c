//! Rules that are drawn inside cells.

use super::figure::{Figure, Layer, Scene, Stroke, centre, moved};
use super::outline;
use super::shown::{letter, lists, mark, symbols};
use crate::base::Paint;
use crate::puzzle::rules::look::{CellMark, Mark};
use crate::puzzle::{Cell, Geometry, Rule, RuleId};

fn shade(scene: &mut Scene, cell: Cell, paint: Paint) {
    scene.add(
        Layer::Shading,
        Figure::rectangle(centre(cell), [1.0; 2], paint),
    );
}

pub(super) fn windows(scene: &mut Scene, geometry: &Geometry, rule: RuleId) {
    let houses = (geometry.houses().iter()).filter(|house| house.rule == Some(rule));
    for &cell in houses.flat_map(|house| &house.cells) {
        shade(scene, geometry.cell(cell), Paint::Shade);
    }
}

/// A shape that stays clear of its cells' borders, so that it is told from one beside it.
pub(super) fn region(scene: &mut Scene, cells: &[Cell], paint: Paint) {
    let rings = outline::around(cells.iter().copied(), 0.06);
    // One path with a seam to each ring leaves the holes open.
    let start = rings[0][0];
    let seamed = (rings.iter()).flat_map(|ring| ring.iter().copied().chain([ring[0], start]));
    scene.add(Layer::Shading, Figure::polygon(seamed, paint));
    for ring in rings {
        let border = Figure::ring(ring, Stroke::new(Paint::DarkGrey, 0.014));
        scene.add(Layer::Lines, border);
    }
}

/// The shapes of one rule share a letter.
pub(super) fn twins<'a>(scene: &mut Scene, rules: impl Iterator<Item = &'a Rule>) {
    for (index, rule) in rules.enumerate() {
        let Mark::Twins(paint) = mark(rule) else {
            continue;
        };
        for cells in lists(rule) {
            region(scene, cells, paint);
            if let Some(&first) = cells.iter().min() {
                corner_text(scene, first, letter(index));
            }
        }
    }
}

fn corner_text(scene: &mut Scene, cell: Cell, text: impl ToString) {
    let at = moved(centre(cell), [0.33, -0.34], 1.0);
    scene.add(Layer::Marks, Figure::text(at, 0.22, text, Paint::Ink));
}

pub(super) fn marks(scene: &mut Scene, geometry: &Geometry, rule: &Rule, mark: CellMark) {
    for &cell in &rule.cells {
        let at = centre(cell);
        match mark {
            CellMark::Disc => scene.add(Layer::Lines, Figure::disc(at, 0.39, Paint::Grey, None)),
            CellMark::Square => {
                scene.add(Layer::Lines, Figure::rectangle(at, [0.74; 2], Paint::Grey));
            }
            CellMark::Ring => {
                let ring = Figure::circle(at, 0.42, Stroke::new(Paint::Violet, 0.05));
                scene.add(Layer::Lines, ring);
            }
            CellMark::Inwards => arrowheads(scene, rule, cell, -1.0),
            CellMark::Outwards => arrowheads(scene, rule, cell, 1.0),
            CellMark::Digits => {
                let text: String = symbols(geometry, rule).collect();
                let size = (1.4 / text.len() as f32).min(0.2);
                let foot = moved(at, [0.0, 0.35], 1.0);
                scene.add(Layer::Marks, Figure::text(foot, size, text, Paint::Ink));
            }
            CellMark::Tint(paint, letter) => {
                shade(scene, cell, paint);
                // Each letter has its own corner, as a cell may carry all of them.
                let corner = match letter {
                    'R' => [-0.36, 0.36],
                    'C' => [0.36, 0.36],
                    _ => [0.36, -0.36],
                };
                let text = Figure::text(moved(at, corner, 1.0), 0.19, letter, Paint::Candidate);
                scene.add(Layer::Marks, text);
            }
        }
    }
}

/// Chevrons that point at the smaller digit: `outwards` is 1 for a maximum, and -1 for a minimum.
fn arrowheads(scene: &mut Scene, rule: &Rule, cell: Cell, outwards: f32) {
    shade(scene, cell, Paint::Shade);
    for side in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
        let beside = moved(centre(cell), side, 1.0);
        if rule.cells.iter().all(|&other| centre(other) != beside) {
            let tip = moved(centre(cell), side, 0.39 + 0.045 * outwards);
            let (heading, pen) = (
                side.map(|part| part * outwards),
                Stroke::new(Paint::Ink, 0.022),
            );
            scene.add(Layer::Marks, Figure::chevron(tip, heading, 0.09, pen));
        }
    }
}
