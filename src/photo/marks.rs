//! Reads the pencil marks of a screenshot.

use std::ops::Range;

use itertools::iproduct;

use super::cells::{Cells, Odds};
use super::network::{self, MARKS, SIDE, SPAN};
use super::point::Point;
use super::raster::{Grey, quantile};
use super::regions::regions;

/// The side, in pixels, of the view in which marks are sought, and the share of the cell it shows.
const VIEW: usize = 96;
const INSIDE: f32 = 0.94;

/// The usual distance between marks that are laid out as on a telephone, in that view's pixels.
const PITCH: usize = 29;

struct Mark {
    odds: Odds,
    /// The digit whose place it has, if marks are laid out as on a telephone.
    slot: u8,
}

/// The ink of one cell.
struct Notes {
    marks: Vec<Mark>,
    /// The digits that have ink in their place. Unlike `marks`, it does not mind if they touch.
    slots: Vec<u8>,
}

/// Each cell's marks, or `None` where there are some that cannot be read.
pub(super) fn read(grey: &Grey, cells: &Cells) -> Vec<Option<Vec<u8>>> {
    let size = cells.mesh.size;
    let view = |cell| {
        cells
            .mesh
            .view(grey, cell, VIEW, INSIDE, Point::default())
            .into_flattened()
    };
    let marked = (0..size * size)
        .filter(|&cell| cells.odds[cell].best() == 0 && cells.sights[cell].classes[MARKS] > 0.5);
    let found: Vec<(usize, Option<Notes>)> = marked
        .map(|cell| {
            (
                cell,
                (size <= 9).then(|| notes(&view(cell), size)).flatten(),
            )
        })
        .collect();
    let all = || {
        found
            .iter()
            .flat_map(|found| &found.1)
            .flat_map(|notes| &notes.marks)
    };
    let in_slots = all().filter(|mark| mark.odds.best() == mark.slot).count();
    let goes_by_slot = size == 9 && in_slots * 10 > all().count() * 6;
    let digits = |notes: &Notes| {
        if goes_by_slot {
            return Some(notes.slots.clone());
        }
        let digit = |mark: &Mark| {
            Some(mark.odds.best()).filter(|&digit| digit != 0 && mark.odds.of(digit) > 0.8)
        };
        let mut digits: Vec<u8> = notes.marks.iter().map(digit).collect::<Option<_>>()?;
        digits.sort_unstable();
        digits.is_sorted_by(|a, b| a < b).then_some(digits)
    };
    let mut marks = vec![Some(Vec::new()); size * size];
    for (cell, notes) in &found {
        marks[*cell] = notes
            .as_ref()
            .and_then(digits)
            .filter(|digits| !digits.is_empty());
    }
    marks
}

fn notes(view: &[f32], size: usize) -> Option<Notes> {
    let paper = quantile(view.iter().copied(), 0.5);
    let depths: Vec<f32> = view.iter().map(|level| (level - paper).abs()).collect();
    // Only a screen is this even. On paper, too many marks would be missed.
    if quantile(depths.iter().copied(), 0.25) > 0.6 {
        return None;
    }
    let inner = iproduct!(8..VIEW - 8, 8..VIEW - 8).map(|(y, x)| depths[y * VIEW + x]);
    let deepest = inner.fold(1.0, f32::max);
    let mask: Vec<bool> = depths.iter().map(|&depth| depth > 0.36 * deepest).collect();
    let mut marks = Vec::new();
    for region in regions(&mask, VIEW) {
        let (columns, rows) = (region.columns, region.rows);
        let is_at_edge = |range: &Range<usize>| range.end < 7 || range.start > VIEW - 7;
        if rows.len() > VIEW / 2
            || rows.len() < VIEW / 12
            || is_at_edge(&columns)
            || is_at_edge(&rows)
        {
            continue;
        }
        // Digits in a row may touch.
        let count = ((columns.len() as f32 / rows.len() as f32 / 0.75).round() as usize).max(1);
        for index in 0..count {
            let edge = |index: usize| columns.start + columns.len() * index / count;
            let columns = edge(index)..edge(index + 1);
            let third = |range: &Range<usize>| ((range.start + range.end) * 3 / (2 * VIEW)) as u8;
            let sight = network::see(&enlarged(&depths, deepest, &columns, &rows));
            marks.push(Mark {
                odds: Odds(sight.classes[..=size].to_vec()),
                slot: 3 * third(&rows) + third(&columns) + 1,
            });
        }
    }
    let is_inked = |&digit: &u8| {
        let around = |third: u8| {
            let middle = VIEW / 2 - PITCH + PITCH * usize::from(third);
            middle - 8..middle + 8
        };
        let pixels = iproduct!(around((digit - 1) / 3), around((digit - 1) % 3));
        pixels.filter(|(y, x)| mask[y * VIEW + x]).count() >= 8
    };
    Some(Notes {
        marks,
        slots: (1..=9).filter(is_inked).collect(),
    })
}

/// A mark drawn as the only digit of a cell, for the network to read.
fn enlarged(depths: &[f32], deepest: f32, columns: &Range<usize>, rows: &Range<usize>) -> Vec<f32> {
    let (width, height) = (columns.len() + 6, rows.len() + 6);
    let mut pixels = vec![[255]; width * height];
    for (y, x) in iproduct!(2..height - 2, 2..width - 2) {
        let at = ((rows.start + y) * VIEW + columns.start + x).checked_sub(3 * VIEW + 3);
        let depth = at.and_then(|at| depths.get(at)).unwrap_or(&0.0);
        pixels[y * width + x] = [(255.0 - 220.0 * depth / deepest) as u8];
    }
    let mark = Grey {
        width,
        height,
        pixels,
    };
    let scale = rows.len() as f32 / 0.55 * SPAN / SIDE as f32;
    let place = |at: usize, length: usize| {
        (at as f32 + 0.5 - SIDE as f32 / 2.0) * scale + length as f32 / 2.0
    };
    let level = |(y, x): (usize, usize)| match [x, y].iter().any(|&at| at == 1 || at == SIDE - 2) {
        true => 150.0,
        false => mark.at(Point::new(place(x, width), place(y, height)))[0],
    };
    iproduct!(0..SIDE, 0..SIDE).map(level).collect()
}
