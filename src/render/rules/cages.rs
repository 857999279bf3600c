//! Killer cages.

use crate::Rule;
use crate::render::scene::{Figure, Layer, Paint, Scene, Stroke, centre, moved, outline};

pub(super) fn cage(scene: &mut Scene, rule: &Rule) {
    const SIZE: f32 = 0.23;
    for ring in outline::around(rule.cells.iter().copied(), 0.085) {
        scene.add(
            Layer::Marks,
            Figure::ring(ring, Stroke::new(Paint::Ink, 0.018).dashed(0.06)),
        );
    }
    if let (Some(sum), Some(&first)) = (rule.value, rule.cells.iter().min()) {
        let width = 0.6 * SIZE * sum.to_string().len() as f32 + 0.03;
        let at = moved(centre(first), [width / 2.0 - 0.455, -0.345], 1.0);
        scene.add(
            Layer::Marks,
            Figure::rectangle(at, [width, 0.22], Paint::Paper),
        );
        scene.add(Layer::Marks, Figure::text(at, SIZE, sum, Paint::Ink));
    }
}
