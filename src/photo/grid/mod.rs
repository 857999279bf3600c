//! Finds the grid in a picture.

mod boxes;
mod lattice;
mod line;
mod mesh;
mod outline;
mod seeds;

pub(super) use boxes::{Boxes, boxes};
use lattice::Lattice;
use line::Probe;
pub(super) use mesh::Mesh;
use outline::{Fault, Outline, outline};

use super::point::{Frame, Point};
use super::raster::{Grey, shrinkage};
use crate::base::Error;

/// The grid is sought in a copy of about this many pixels, and then in a finer one.
const WORKING_PIXELS: [usize; 2] = [520_000, 2_100_000];

/// The contrasts, in grey levels, that a line must exceed to enclose a seed. They are tried in turn.
const THRESHOLDS: [i16; 3] = [3, 1, 9];

/// The seeds that are grown for each threshold.
const ATTEMPTS: usize = 8;

/// A grid that covers this share of the picture ends the search.
const AMPLE: f32 = 0.15;

/// The largest grid of the picture.
pub(super) fn find(grey: &Grey) -> Result<Mesh, Error> {
    let mut factors = WORKING_PIXELS
        .map(|most| shrinkage(grey.width, grey.height, most))
        .to_vec();
    factors.dedup();
    let mut fault = None;
    for factor in factors {
        match largest(&grey.shrunk(factor)).map(|outline| outline.grid) {
            Some(Ok(mesh)) => return Ok(mesh.ruled().scaled(factor as f32)),
            Some(Err(found)) => fault = fault.or(Some(found)),
            None => {}
        }
    }
    Err(Error::new(match fault {
        None => "no Sudoku grid was found in the picture",
        Some(Fault::CutOff) => "the grid is cut off by the edge of the picture",
        Some(Fault::OtherShape) => "the grid in the picture is not a whole 4x4, 6x6, 9x9 or 16x16",
    }))
}

fn largest(grey: &Grey) -> Option<Outline> {
    // A whole grid beats a larger piece of one, but yesterday's small solution does not.
    let rank = |outline: &Outline| outline.area * if outline.grid.is_ok() { 2.0 } else { 1.0 };
    let is_dark = grey.pixels.iter().filter(|pixel| pixel[0] < 80).count() > grey.pixels.len() / 2;
    let mut best: Option<Outline> = None;
    for sign in if is_dark { [-1, 1] } else { [1, -1] } {
        let ridges = seeds::ridges(grey, sign);
        let probe = Probe {
            grey,
            sign: sign.into(),
        };
        for threshold in THRESHOLDS {
            let mut seeds = seeds::seeds(&ridges, grey.width, threshold);
            for _ in 0..ATTEMPTS {
                let least = best.as_ref().map_or(0.0, |best| rank(best) / 2.0);
                let Some(&seed) = seeds
                    .first()
                    .filter(|seed| (9.0 * seed.pitch()).powi(2) > least * 0.8)
                else {
                    break;
                };
                let lattice = Lattice::grow(probe, seed);
                let crossings: Vec<Point> = lattice.crossings.values().copied().collect();
                seeds.remove(0);
                seeds.retain(|other| !is_on(other, seed.pitch(), &crossings));
                let found = outline(probe, lattice);
                best = best
                    .into_iter()
                    .chain(found)
                    .max_by(|a, b| rank(a).total_cmp(&rank(b)));
            }
            let is_ample = |best: &Outline| best.area > AMPLE * grey.pixels.len() as f32;
            if best
                .as_ref()
                .is_some_and(|best| best.grid.is_ok() && is_ample(best))
            {
                return best;
            }
        }
    }
    best
}

/// Whether a seed would only grow into a lattice that is known already.
fn is_on(seed: &Frame, pitch: f32, crossings: &[Point]) -> bool {
    let is_near = |&crossing: &Point| (crossing - seed.origin).length() < 0.25 * pitch;
    seed.pitch() > 0.6 * pitch && crossings.iter().any(is_near)
}
