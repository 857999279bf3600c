//! What the heavy lines of a grid say about its boxes.

use itertools::iproduct;

use super::line::Probe;
use super::mesh::Mesh;
use crate::photo::raster::{Grey, quantile};

pub(in crate::photo) struct Boxes {
    /// The height of a box, in cells.
    pub rows: usize,
    /// Whether heavy lines also run where the boxes have none, as in a jigsaw.
    pub are_irregular: bool,
}

pub(in crate::photo) fn boxes(grey: &Grey, mesh: &Mesh) -> Boxes {
    let size = mesh.size;
    let sides = iproduct!([false, true], 1..size, 0..size).map(|(is_down, line, along)| {
        let node = |along| match is_down {
            true => mesh.node(line, along),
            false => mesh.node(along, line),
        };
        let way = node(along + 1) - node(along);
        let weight = |sign| {
            Probe { grey, sign }
                .profile(node(along), way, way.turned(), 0.1)
                .weight()
        };
        (is_down, line, weight(1.0).max(weight(-1.0)))
    });
    let sides: Vec<_> = sides.collect();
    let weights = || sides.iter().map(|side| side.2);
    let (light, heavy) = (quantile(weights(), 0.3), quantile(weights(), 0.9));
    // The heavy sides that are off the boxes' borders, and the light ones that are on them.
    let misfits = |rows: usize| {
        let mut misfits = [0; 2];
        for &(is_down, line, weight) in &sides {
            let is_border = line % if is_down { size / rows } else { rows } == 0;
            let is_heavy = weight > (light + heavy) / 2.0;
            misfits[usize::from(is_border)] += usize::from(is_heavy != is_border);
        }
        misfits
    };
    let has_heavy_lines = heavy > 1.4 * light;
    let total = |rows| misfits(rows).iter().sum::<usize>();
    let is_tall = size == 6 && has_heavy_lines && total(3) < total(2);
    let rows = if is_tall { 3 } else { size.isqrt() };
    Boxes {
        rows,
        are_irregular: has_heavy_lines && misfits(rows).iter().all(|&count| count >= size / 2),
    }
}
