//! Jigsaw regions. Two regions can trade cells that hold the same digit, and the solution still stands.

use itertools::Itertools;

use super::logic::Frame;
use crate::base::{Arranged, Rng};
use crate::puzzle::{Boxes, Cell, CellId, Geometry, HouseKind, Shape};

/// The trades that are tried for each cell.
const TRIES: usize = 8;

/// Compact regions to start from, for one grid of a size that has no rectangular boxes: strips of
/// about the height of a box, each cut from left to right.
pub(super) fn in_strips(shape: Shape) -> Shape {
    let size = shape.size();
    let strips = size / size.isqrt();
    let (top, left) = shape.grids()[0];
    let key = |cell: &Cell| {
        (
            usize::from(cell.row - top - 1) * strips / size,
            cell.column - left,
        )
    };
    let cells = shape.cells().into_iter().arranged_by_key(key).collect_vec();
    shape.with_boxes(Boxes::Regions(
        cells.chunks(size).map(<[Cell]>::to_vec).collect(),
    ))
}

/// The grids that a cell lies in, as a mask.
fn grids_of(geometry: &Geometry, cell: CellId) -> u32 {
    let houses = geometry.houses_of(cell).iter().map(|&(house, _)| house);
    let rows = houses.filter(|&house| geometry.house(house).kind == HouseKind::Row);
    rows.fold(0, |grids, row| grids | 1 << (row / geometry.size()))
}

/// Whether any two boxes lie in the same grids.
pub(super) fn can_trade(geometry: &Geometry) -> bool {
    let boxes = &geometry.houses()[geometry.houses_of_kind(HouseKind::Box)];
    !(boxes.iter().map(|house| grids_of(geometry, house.cells[0]))).all_unique()
}

/// The frame's shape after some trades. A region keeps to the grids that it lies in, so a box that
/// alone joins two grids stays a rectangle.
pub(super) fn traded(frame: &Frame, solution: &[u8], rng: &mut Rng) -> Shape {
    let geometry = &frame.geometry;
    let boxes = &geometry.houses()[geometry.houses_of_kind(HouseKind::Box)];
    let mut map = Map {
        frame,
        region_of: vec![0; solution.len()],
        holders: vec![vec![0; geometry.size()]; boxes.len()],
    };
    for (region, house) in boxes.iter().enumerate() {
        (house.cells.iter()).for_each(|&cell| map.put(cell, solution[cell], region));
    }
    let zones = (geometry.cells().map(|cell| grids_of(geometry, cell))).collect_vec();
    for _ in 0..TRIES * solution.len() {
        let cell = rng.below(solution.len());
        let beside = frame.neighbours[cell][rng.below(frame.neighbours[cell].len())];
        let (own, other) = (map.region_of[cell], map.region_of[beside]);
        let digit = solution[cell];
        let twin = map.holders[other][usize::from(digit) - 1];
        if own == other || zones[cell] != zones[twin] || map.touches(twin, own) == 0 {
            continue;
        }
        map.put(cell, digit, other);
        map.put(twin, digit, own);
        if ![own, other]
            .into_iter()
            .all(|region| map.is_shapely(region))
        {
            map.put(cell, digit, own);
            map.put(twin, digit, other);
        }
    }
    let cells = |holders: &Vec<CellId>| {
        holders
            .iter()
            .map(|&cell| geometry.cell(cell))
            .arranged()
            .collect_vec()
    };
    let regions = Boxes::Regions(map.holders.iter().map(cells).arranged().collect());
    geometry.shape().clone().with_boxes(regions)
}

struct Map<'a> {
    frame: &'a Frame,
    region_of: Vec<usize>,
    /// By region, the cell of each digit.
    holders: Vec<Vec<CellId>>,
}

impl Map<'_> {
    fn put(&mut self, cell: CellId, digit: u8, region: usize) {
        self.region_of[cell] = region;
        self.holders[region][usize::from(digit) - 1] = cell;
    }

    /// How many of a cell's neighbours lie in a region.
    fn touches(&self, cell: CellId, region: usize) -> usize {
        let neighbours = self.frame.neighbours[cell].iter();
        neighbours
            .filter(|&&other| self.region_of[other] == region)
            .count()
    }

    /// Whether a region is in one piece, and nowhere near as thin as a snake. Its inner edges tell:
    /// it needs a third of the way from a snake's number to a square's.
    fn is_shapely(&self, region: usize) -> bool {
        let cells = &self.holders[region];
        let edges = cells
            .iter()
            .map(|&cell| self.touches(cell, region))
            .sum::<usize>()
            / 2;
        let (snake, square) = (
            cells.len() - 1,
            2 * cells.len() - (4 * cells.len() - 1).isqrt() - 1,
        );
        edges >= snake + (square - snake) / 3 && self.is_connected(region)
    }

    fn is_connected(&self, region: usize) -> bool {
        let mut reached = vec![self.holders[region][0]];
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            for &other in &self.frame.neighbours[cell] {
                if self.region_of[other] == region && !reached.contains(&other) {
                    reached.push(other);
                }
            }
            next += 1;
        }
        reached.len() == self.holders[region].len()
    }
}
