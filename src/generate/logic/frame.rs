//! A geometry's houses as flat tables. It is built once for all the drafts on that geometry.

use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::puzzle::sums::line_runs;
use crate::puzzle::{Cell, CellId, Geometry, HouseId};

/// Where a house meets another in several cells.
pub(super) struct Crossing {
    /// The places of those cells in the first house.
    pub(super) shared: u32,
    /// The other house's other cells.
    pub(super) beyond: Vec<CellId>,
}

pub(in crate::generate) struct Frame {
    pub(in crate::generate) geometry: Arc<Geometry>,
    pub(super) houses_of: Vec<SmallVec<[u16; 8]>>,
    pub(super) peers: Vec<Vec<u16>>,
    /// Whether some cells must differ that share no house.
    pub(super) has_loose_peers: bool,
    /// By house.
    pub(super) crossings: Vec<Vec<Crossing>>,
    /// The cells of each house, and of some runs of rows or columns, for the rule of 45.
    pub(super) blocks: Vec<Vec<u16>>,
    /// For each cell, those beside it in a row or a column.
    pub(in crate::generate) neighbours: Vec<SmallVec<[CellId; 4]>>,
}

impl Frame {
    pub(in crate::generate) fn new(geometry: Arc<Geometry>) -> Self {
        let houses_of = |cell| geometry.houses_of(cell).iter().map(|&(id, _)| id as u16);
        let peers = |cell| geometry.peers(cell).iter().map(|id| id as u16).collect();
        let houses = 0..geometry.houses().len();
        Self {
            houses_of: (geometry.cells().map(|cell| houses_of(cell).collect())).collect(),
            peers: geometry.cells().map(peers).collect(),
            has_loose_peers: (geometry.parts().iter())
                .any(|part| !part.primitive.peers().is_empty()),
            crossings: houses.map(|house| crossings(&geometry, house)).collect(),
            blocks: blocks(&geometry),
            neighbours: (geometry.cells().map(|cell| neighbours(&geometry, cell))).collect(),
            geometry,
        }
    }

    /// The cell that many rows down and columns right of `cell`, if there is one.
    pub(in crate::generate) fn step(&self, cell: CellId, by: (i8, i8)) -> Option<CellId> {
        step(&self.geometry, cell, by)
    }
}

fn step(geometry: &Geometry, cell: CellId, (down, right): (i8, i8)) -> Option<CellId> {
    let from = geometry.cell(cell);
    let row = from.row.checked_add_signed(down)?;
    geometry.id(Cell::new(row, from.column.checked_add_signed(right)?))
}

fn neighbours(geometry: &Geometry, cell: CellId) -> SmallVec<[CellId; 4]> {
    let around = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
    around
        .filter_map(|by| step(geometry, cell, by))
        .filter(|&other| geometry.shared_house(cell, other).is_some())
        .collect()
}

fn crossings(geometry: &Geometry, id: HouseId) -> Vec<Crossing> {
    let house = geometry.house(id);
    let mut shared = vec![0_u32; geometry.houses().len()];
    for (place, &cell) in house.cells.iter().enumerate() {
        for &(other, _) in geometry.houses_of(cell) {
            shared[other] |= 1 << place;
        }
    }
    (shared.into_iter().zip(geometry.houses()))
        .filter(|(shared, _)| (2..geometry.size() as u32).contains(&shared.count_ones()))
        .map(|(shared, other)| Crossing {
            shared,
            beyond: (&other.set - &house.set).iter().collect(),
        })
        .collect()
}

/// A run that is long and in the middle has too many cages across its borders to be of use.
fn blocks(geometry: &Geometry) -> Vec<Vec<u16>> {
    let side = geometry.size();
    let cells = |houses: std::ops::Range<HouseId>| {
        let cells = houses.flat_map(|house| &geometry.house(house).cells);
        cells.map(|&cell| cell as u16).collect()
    };
    let is_at_an_edge = |run: &std::ops::Range<HouseId>| {
        run.start.is_multiple_of(side) || run.end.is_multiple_of(side)
    };
    let runs = line_runs(geometry).filter(|run| run.len() <= side / 2 && is_at_an_edge(run));
    let singles = (0..geometry.houses().len()).rev();
    (singles.map(|house| house..house + 1).chain(runs))
        .map(cells)
        .collect_vec()
}
