//! Places to start looking for a grid: squares enclosed by lines, with like squares beside them.

use crate::photo::point::{Frame, Point};
use crate::photo::raster::Grey;
use crate::photo::regions::{Region, regions};

/// The distances, in pixels, at which a line is compared with what lies on either side.
const REACHES: [usize; 3] = [2, 4, 7];

/// The least side of a cell's inside, in pixels.
const MIN_SIDE: f32 = 8.0;

/// The largest squares that are paired up. It bounds the work on squared paper.
const MAX_SQUARES: usize = 1200;

/// For each pixel, by how many grey levels it is darker than both sides of a line through it.
/// With `sign` -1, by how many it is lighter.
pub(super) fn ridges(grey: &Grey, sign: i16) -> Vec<i16> {
    let levels: Vec<i16> = (grey.pixels.iter())
        .map(|&[level]| sign * i16::from(level))
        .collect();
    let mut ridges = vec![0; levels.len()];
    // The rows are taken as one long line, which only disturbs the picture's very edge.
    for (along, across) in [(1, grey.width), (grey.width, 1)] {
        let mut smooth = vec![0; levels.len() - 4 * along];
        for step in 0..5 {
            for (sum, level) in smooth.iter_mut().zip(&levels[step * along..]) {
                *sum += level;
            }
        }
        for reach in REACHES.map(|reach| reach * across) {
            let sides = smooth.iter().zip(&smooth[2 * reach..]);
            let middles = ridges[2 * along + reach..].iter_mut().zip(&smooth[reach..]);
            for ((ridge, middle), (before, after)) in middles.zip(sides) {
                *ridge = (*ridge).max((before.min(after) - middle) / 5);
            }
        }
    }
    ridges
}

/// The middle of a region that is roughly a parallelogram with like sides, and those sides.
fn square(region: &Region) -> Option<Frame> {
    let [a, b, c, d] = region.corners;
    let frame = Frame {
        origin: (a + b + c + d) * 0.25,
        across: (b - a + c - d) * 0.5,
        down: (d - a + c - b) * 0.5,
    };
    let (width, height) = (frame.across.length(), frame.down.length());
    let area = frame.across.cross(frame.down);
    let is_square = width.min(height) >= MIN_SIDE.max(0.55 * width.max(height))
        && (a + c - b - d).length() < 0.35 * width
        && area > 0.8 * width * height
        && (0.5..1.4).contains(&(region.area as f32 / area));
    is_square.then_some(frame)
}

/// The step from a square to its neighbour on either side along `side`.
fn step(own: &Frame, side: Point, squares: &[Frame]) -> Option<Point> {
    let alike = |other: &&Frame| (other.across - own.across).length() < 0.25 * side.length();
    let steps = squares.iter().filter(alike).flat_map(|other| {
        let step = other.origin - own.origin;
        [step, step * -1.0]
    });
    let mut near = steps.filter(|&step| (step - side * 1.2).length() < 0.3 * side.length());
    let first = near.next()?;
    Some(first.towards(near.next().unwrap_or(first), 0.5))
}

/// Cells that may belong to a grid, the largest first. Lines are the ridges over `threshold`.
pub(super) fn seeds(ridges: &[i16], width: usize, threshold: i16) -> Vec<Frame> {
    let open: Vec<bool> = ridges.iter().map(|&ridge| ridge <= threshold).collect();
    let mut squares: Vec<Frame> = regions(&open, width).iter().filter_map(square).collect();
    squares.sort_by(|a, b| b.pitch().total_cmp(&a.pitch()));
    squares.truncate(MAX_SQUARES);
    let seed = |own: &Frame| {
        let across = step(own, own.across, &squares)?;
        let down = step(own, own.down, &squares)?;
        let origin = own.origin - (across + down) * 0.5;
        Some(Frame {
            origin,
            across,
            down,
        })
    };
    squares.iter().filter_map(seed).collect()
}
