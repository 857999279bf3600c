//! One digit's candidates as bits, and which of them lie in no template.
//!
//! A template is one way to place the digit in the whole grid. Whatever a pattern on one digit
//! removes lies in no template, so fish, single-digit patterns and colouring look at those
//! candidates only. Most boards have none.

use std::rc::Rc;

use itertools::Itertools;

use crate::explain::{Board, Scan};
use crate::puzzle::{Cand, CellId, HouseId, HouseKind};

/// A set of a layer's candidates: bit `i` stands for `cells[i]`.
pub(super) type Spots = u128;

/// The nodes that a search for one template may visit: by rows alone, and then by all houses.
const QUICK_NODES: u64 = 24;
const THOROUGH_NODES: u64 = 600;

/// The indices of the set bits, from the lowest.
#[inline]
pub(super) fn each(mut spots: Spots) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        (spots != 0).then(|| {
            let spot = spots.trailing_zeros() as usize;
            spots &= spots - 1;
            spot
        })
    })
}

pub(super) struct Layer {
    pub(super) digit: u8,
    cells: Vec<CellId>,
    /// The candidates of each house.
    pub(super) houses: Vec<Spots>,
    /// The candidates that each one sees.
    pub(super) peers: Vec<Spots>,
    /// The candidates that are proved to lie in no template.
    pub(super) doomed: Spots,
    /// Those, and the ones for which the search gave up.
    pub(super) suspects: Spots,
}

/// The layers that have a suspect.
pub(super) fn suspect_layers(scan: &mut Scan<'_, '_>) -> Rc<Vec<Layer>> {
    scan.cached(|scan| {
        let (board, mut nodes) = (scan.board, 0);
        let digits = board.geometry().all_digits().iter();
        let layers = digits.filter_map(|digit| Layer::new(board, digit, &mut nodes));
        let layers = layers.filter(|layer| layer.suspects != 0).collect();
        // A spent meter stays spent, so the scan's caller learns of it.
        let _ = scan.charge(nodes / 16);
        layers
    })
}

impl Layer {
    /// None if the digit has more candidates than there are bits, which takes a nearly empty large
    /// grid. Adds the work done to `nodes`.
    pub(super) fn new(board: &Board<'_>, digit: u8, nodes: &mut u64) -> Option<Self> {
        let geometry = board.geometry();
        let mut cells = Vec::with_capacity(32);
        cells.extend((geometry.cells()).filter(|&cell| board.candidates(cell).contains(digit)));
        if !(1..=Spots::BITS as usize).contains(&cells.len()) {
            return None;
        }
        let mut houses = vec![0; geometry.houses().len()];
        for (spot, &cell) in cells.iter().enumerate() {
            for &(house, _) in geometry.houses_of(cell) {
                houses[house] |= 1 << spot;
            }
        }
        let peers_of = |(spot, &cell): (usize, &CellId)| -> Spots {
            if geometry.parts().is_empty() {
                let own = geometry.houses_of(cell).iter();
                own.fold(0, |peers, &(house, _)| peers | houses[house]) & !(1 << spot)
            } else {
                let seen = cells.iter().positions(|&other| geometry.sees(cell, other));
                seen.fold(0, |peers, other| peers | 1 << other)
            }
        };
        let mut layer = Self {
            digit,
            peers: cells.iter().enumerate().map(peers_of).collect(),
            cells,
            houses,
            doomed: 0,
            suspects: 0,
        };
        // In a single grid, one cell in each row is one in each house.
        let rows = (geometry.shape().grids().len() == 1 && board.has_full_lines())
            .then(|| geometry.size());
        layer.find_suspects(rows, nodes);
        Some(layer)
    }

    fn find_suspects(&mut self, rows: Option<usize>, nodes: &mut u64) {
        let mut unproved = self.all();
        while let Some(spot) = each(unproved).next() {
            let mut attempt = |houses: &[Spots], limit: u64| {
                let mut search = TemplateSearch {
                    houses,
                    peers: &self.peers,
                    preferred: unproved,
                    nodes_left: limit,
                };
                let found =
                    search.complete(1 << spot, self.all() & !self.doomed & !self.peers[spot]);
                *nodes += limit - search.nodes_left;
                (found.is_some() || search.nodes_left > 0).then_some(found)
            };
            let quick = rows.and_then(|rows| attempt(&self.houses[..rows], QUICK_NODES));
            match quick.or_else(|| attempt(&self.houses, THOROUGH_NODES)) {
                Some(Some(template)) => unproved &= !template,
                verdict => {
                    self.doomed |= Spots::from(verdict.is_some()) << spot;
                    self.suspects |= 1 << spot;
                    unproved &= !(1 << spot);
                }
            }
        }
    }

    pub(super) fn all(&self) -> Spots {
        Spots::MAX >> (Spots::BITS as usize - self.cells.len())
    }

    pub(super) fn cell(&self, spot: usize) -> CellId {
        self.cells[spot]
    }

    pub(super) fn cand(&self, spot: usize) -> Cand {
        Cand::new(self.cells[spot], self.digit)
    }

    pub(super) fn cands(&self, spots: Spots) -> Vec<Cand> {
        each(spots).map(|spot| self.cand(spot)).collect()
    }

    /// The candidates that see every one of `spots`.
    pub(super) fn seeing_all(&self, spots: Spots) -> Spots {
        each(spots).fold(self.all(), |common, spot| common & self.peers[spot])
    }

    /// The houses that still need the digit.
    pub(super) fn open_houses(&self) -> impl Iterator<Item = HouseId> + Clone + '_ {
        (0..self.houses.len()).filter(|&house| self.houses[house] != 0)
    }
}

pub(super) fn is_line(kind: HouseKind) -> bool {
    matches!(kind, HouseKind::Row | HouseKind::Column)
}

struct TemplateSearch<'a> {
    houses: &'a [Spots],
    peers: &'a [Spots],
    /// Tried first, so that few templates vouch for all the candidates.
    preferred: Spots,
    nodes_left: u64,
}

impl TemplateSearch<'_> {
    /// A template that holds `chosen` and lies within `live`.
    fn complete(&mut self, chosen: Spots, live: Spots) -> Option<Spots> {
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        let (mut options, mut fewest) = (0, u32::MAX);
        for &house in self.houses {
            if house != 0 && house & chosen == 0 && (house & live).count_ones() < fewest {
                options = house & live;
                fewest = options.count_ones();
                if fewest <= 1 {
                    break;
                }
            }
        }
        if fewest == u32::MAX {
            return Some(chosen);
        }
        (each(options & self.preferred).chain(each(options & !self.preferred)))
            .find_map(|spot| self.complete(chosen | 1 << spot, live & !self.peers[spot]))
    }
}
