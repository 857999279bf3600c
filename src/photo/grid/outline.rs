//! Decides which part of a lattice is a puzzle's grid.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::lattice::{FAINTEST, Lattice, Node};
use super::line::Probe;
use super::mesh::Mesh;
use crate::photo::point::{Frame, Point};
use crate::photo::raster::quantile;

/// The sizes that are read.
const SIZES: [i32; 4] = [4, 6, 9, 16];

/// Why a lattice of cells is no grid to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    CutOff,
    OtherShape,
}

/// A lattice's cells, and the pixels that they cover.
pub(super) struct Outline {
    pub grid: Result<Mesh, Fault>,
    pub area: f32,
}

/// How surely each side of a cell is drawn, from 0 to 1. A side is named by its first node, and
/// by whether it runs down from there or across.
struct Sides {
    drawn: BTreeMap<(Node, bool), f32>,
    /// The strength from which a side is surely drawn.
    sure: f32,
}

impl Sides {
    fn measure(probe: Probe, lattice: &Lattice) -> Self {
        let near = |&(x, y): &Node| iproduct!(x - 1..=x + 1, y - 1..=y + 1);
        let nodes = lattice.crossings.keys().flat_map(near).sorted().dedup();
        let places: BTreeMap<Node, _> = nodes.map(|node| (node, lattice.place(node))).collect();
        let mut sides = BTreeMap::new();
        for (&(x, y), &start) in &places {
            for (is_down, end) in [(false, (x + 1, y)), (true, (x, y + 1))] {
                let Some(&end) = places.get(&end) else {
                    continue;
                };
                let side = (end - start).turned();
                // The stubs of lines that run out of the picture show that a grid is cut off.
                let shown = match [start, end].map(|end| probe.grey.overshoot(end) < 0.0) {
                    [true, true] => Some((start, end)),
                    [true, false] => stub(probe, start, end),
                    [false, true] => stub(probe, end, start),
                    [false, false] => None,
                };
                if let Some((start, end)) = shown {
                    let profile = probe.profile(start, end - start, side, 0.04);
                    sides.insert(((x, y), is_down), profile.strength());
                }
            }
        }
        let drawn = sides.values().copied().filter(|&side| side > FAINTEST);
        let sure = (0.3 * quantile(drawn, 0.25)).max(1.5 * FAINTEST);
        (sides.values_mut()).for_each(|side| *side = (2.0 * *side / sure - 1.0).clamp(0.0, 1.0));
        Self { drawn: sides, sure }
    }

    /// The side that starts `along` a line, which is `line` lines from the corner.
    fn get(&self, corner: Node, is_down: bool, line: i32, along: i32) -> f32 {
        let (x, y) = if is_down {
            (line, along)
        } else {
            (along, line)
        };
        let side = ((corner.0 + x, corner.1 + y), is_down);
        self.drawn.get(&side).copied().unwrap_or_default()
    }

    /// The share of a grid's inner lines that are drawn in one of its rows, or in one column.
    fn rungs(&self, corner: Node, size: i32, is_down: bool, along: i32) -> f32 {
        let sides = (1..size).map(|line| self.get(corner, is_down, line, along));
        sides.sum::<f32>() / (size - 1) as f32
    }

    /// The sides that are drawn, less those that are missing. Many apps draw no border.
    fn merit(&self, corner: Node, size: i32) -> f32 {
        let sides = iproduct!([false, true], 0..=size, 0..size).map(|(is_down, line, along)| {
            let drawn = self.get(corner, is_down, line, along);
            if line % size == 0 {
                0.5 * drawn
            } else {
                drawn - 0.55
            }
        });
        sides.sum()
    }
}

/// The part of a side that is in the picture and clear of the line that it starts from.
fn stub(probe: Probe, inside: Point, outside: Point) -> Option<(Point, Point)> {
    let mut ends = (2..10)
        .rev()
        .map(|tenths| inside.towards(outside, tenths as f32 / 10.0));
    let end = ends.find(|&end| probe.grey.overshoot(end) < 0.0)?;
    Some((inside.towards(outside, 0.08), end))
}

pub(super) fn outline(probe: Probe, mut lattice: Lattice) -> Option<Outline> {
    if lattice.crossings.len() < 9 {
        return None;
    }
    let sides = Sides::measure(probe, &lattice);
    let (left, right) = lattice
        .crossings
        .keys()
        .map(|node| node.0)
        .minmax()
        .into_option()?;
    let (top, bottom) = lattice
        .crossings
        .keys()
        .map(|node| node.1)
        .minmax()
        .into_option()?;
    let windows = SIZES.into_iter().flat_map(|size| {
        let starts = |low: i32, high: i32| (low - 1).min(high - size)..=low.max(high + 1 - size);
        iproduct!(starts(left, right), starts(top, bottom)).map(move |corner| (corner, size))
    });
    let (merit, corner, size) = windows
        .map(|(corner, size)| (sides.merit(corner, size), corner, size))
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    let fullness = merit / (size * size) as f32;
    if merit < 10.0 || fullness < 0.2 {
        return None;
    }

    let rungs = |is_down, along| sides.rungs(corner, size, is_down, along);
    let is_whole = iproduct!([false, true], 0..size).all(|(way, along)| rungs(way, along) > 0.3);
    // Text beside a grid has strokes where its lines would go on, but also between them.
    let is_text = |is_down: bool, along: i32| {
        let strokes = (0..size).filter(|&line| {
            let (x, y) = if is_down {
                (line, along)
            } else {
                (along, line)
            };
            let Frame {
                origin,
                across,
                down,
            } = lattice.predict((corner.0 + x, corner.1 + y));
            let (way, side) = if is_down {
                (down, across)
            } else {
                (across, down)
            };
            probe
                .profile(origin + side * 0.5, way, side, 0.04)
                .strength()
                > sides.sure
        });
        strokes.count() as i32 * 2 > size
    };
    let goes_on = iproduct!([false, true], [-1, size])
        .any(|(is_down, along)| rungs(is_down, along) > 0.8 && !is_text(is_down, along));
    let ring = iproduct!(-1..=size + 1, -1..=size + 1).map(|(x, y)| (corner.0 + x, corner.1 + y));
    let meets_edge = || {
        ring.clone()
            .any(|node| probe.grey.overshoot(lattice.place(node)) > 0.0)
    };
    let fault = (!is_whole || goes_on).then(|| match meets_edge() {
        true => Fault::CutOff,
        false => Fault::OtherShape,
    });

    lattice.settle(probe, corner, size);
    let nodes = iproduct!(0..=size, 0..=size).map(|(y, x)| (corner.0 + x, corner.1 + y));
    let mesh = Mesh {
        size: size as usize,
        nodes: nodes.map(|node| lattice.place(node)).collect(),
    };
    let pitch = mesh.area().sqrt() / size as f32;
    let is_cut = (mesh.nodes.iter()).any(|&node| probe.grey.overshoot(node) > 0.35 * pitch);
    Some(Outline {
        area: mesh.area()
            * if fault.is_some() {
                fullness.min(1.0)
            } else {
                1.0
            },
        grid: match fault {
            _ if is_cut => Err(Fault::CutOff),
            Some(fault) => Err(fault),
            None => Ok(mesh),
        },
    })
}
