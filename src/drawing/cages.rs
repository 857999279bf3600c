//! Dashed cages.

use rustc_hash::FxHashMap;

use super::figure::{Figure, Layer, Point, Scene, Stroke, centre, direction, distance, moved};
use super::outline;
use crate::base::Paint;
use crate::puzzle::{Cell, Rule};

const SUM_SIZE: f32 = 0.23;
const PEN: Stroke = Stroke::new(Paint::Ink, 0.02);

/// All cages with their labels at once, since one that overlaps another is drawn further in.
pub(super) fn cages<'a>(scene: &mut Scene, cages: impl Iterator<Item = (&'a Rule, String)>) {
    let mut depths: FxHashMap<Cell, u8> = FxHashMap::default();
    // How much of a cell's top edge the sums have taken.
    let mut taken: FxHashMap<Cell, f32> = FxHashMap::default();
    for (cage, label) in cages {
        let below = cage.cells.iter().filter_map(|cell| depths.get(cell)).max();
        let depth = below.map_or(0, |depth| (depth + 1).min(2));
        depths.extend(cage.cells.iter().map(|&cell| (cell, depth)));
        let inset = 0.09 + 0.06 * f32::from(depth);
        let mut rings = outline::around(cage.cells.iter().copied(), inset);

        if let Some(&first) = cage.cells.iter().min().filter(|_| !label.is_empty()) {
            let [left, top] = moved(centre(first), [-0.5; 2], 1.0);
            let length = 0.63 * label.chars().count() as f32;
            let size = SUM_SIZE.min(0.86 / length);
            let (start, width) = (taken.entry(first).or_insert(0.07), size * length);
            scene.add(
                Layer::Marks,
                Figure::Text {
                    centre: [left + *start + width / 2.0, top + 0.165],
                    size,
                    text: label,
                    fill: Paint::Ink,
                    bold: true,
                },
            );
            *start += width + 0.05;
            // The border starts after the sum and ends below it, so nothing is painted over a tint.
            let corner = [left + inset, top + inset];
            let is_corner = |point: &Point| distance(*point, corner) < 0.01;
            if let Some(index) = rings.iter().position(|ring| ring.iter().any(is_corner)) {
                let mut ring = rings.swap_remove(index);
                let at = ring.iter().position(is_corner).unwrap_or_default();
                ring.rotate_left(at);
                ring[0] = [(left + *start).min(ring[1][0]), corner[1]];
                ring.push([corner[0], top + 0.31]);
                dashes(scene, &ring);
            }
        }
        for mut ring in rings {
            ring.push(ring[0]);
            dashes(scene, &ring);
        }
    }
}

/// Each side's dashes are stretched to start and end with ink, so that every corner is drawn.
fn dashes(scene: &mut Scene, points: &[Point]) {
    const DASH: f32 = 0.06;
    for side in points.windows(2) {
        let heading = direction(side[0], side[1]);
        let ends = [
            moved(side[0], heading, -PEN.width / 2.0),
            moved(side[1], heading, PEN.width / 2.0),
        ];
        let length = distance(ends[0], ends[1]);
        let count = 2.0 * (length / DASH / 2.0).floor() + 1.0;
        scene.add(Layer::Marks, Figure::line(ends, PEN.dashed(length / count)));
    }
}
