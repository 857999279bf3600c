//! Four corners that two digits could fill in two ways, with nothing else to tell them apart.

use std::rc::Rc;

use itertools::{Itertools, iproduct};
use smallvec::SmallVec;

use crate::explain::{Board, Scan};
use crate::puzzle::{Cand, Cell, CellId, Digits, Geometry, HouseId, HouseKind};

/// Invariant: each house holds two corners or none, and the puzzle itself allows both digits in
/// every corner. So no corner is a given.
#[derive(Clone, Copy)]
pub(super) struct Rectangle {
    /// In reading order: corner `i` shares a row with `i ^ 1` and a column with `i ^ 2`.
    pub(super) corners: [CellId; 4],
    pub(super) pair: Digits,
}

impl Rectangle {
    /// None if swapping the pair would break a house or the puzzle's own restrictions.
    fn new(board: &Board<'_>, mut corners: [CellId; 4], pair: Digits) -> Option<Self> {
        let geometry = board.geometry();
        let holds_two = |&(house, _): &(HouseId, usize)| {
            corners
                .iter()
                .filter(|&&corner| geometry.house(house).set.contains(corner))
                .count()
                == 2
        };
        let can_swap = |&corner: &CellId| {
            (pair - board.puzzle().allowed(corner)).is_empty()
                && geometry.houses_of(corner).iter().all(holds_two)
        };
        corners.iter().all(can_swap).then_some(())?;
        corners.sort_unstable();
        Some(Self { corners, pair })
    }

    /// The candidates of a corner beside the pair.
    pub(super) fn extras(&self, board: &Board<'_>, corner: CellId) -> Digits {
        board.candidates(corner) - self.pair
    }

    /// The corners that have extra candidates.
    pub(super) fn roof(&self, board: &Board<'_>) -> SmallVec<[CellId; 4]> {
        let corners = self.corners.into_iter();
        corners
            .filter(|&corner| !self.extras(board, corner).is_empty())
            .collect()
    }

    /// The pair in both orders.
    pub(super) fn orders(&self) -> impl Iterator<Item = (u8, u8)> + use<> {
        let pair = self.pair;
        pair.iter()
            .filter_map(move |digit| Some((digit, pair.without(digit).first()?)))
    }

    pub(super) fn deadly(&self) -> Vec<[Cand; 2]> {
        let cands = |corner| {
            self.pair
                .iter()
                .map(|digit| Cand::new(corner, digit))
                .collect_array()
        };
        self.corners.into_iter().filter_map(cands).collect()
    }
}

/// What a cell holds or may hold.
fn options(board: &Board<'_>, cell: CellId) -> Digits {
    match board.values()[cell] {
        0 => board.candidates(cell),
        digit => Digits::single(digit),
    }
}

/// The other cells of a cell's row or column that `keep` accepts.
fn mates(
    geometry: &Geometry,
    cell: CellId,
    kind: HouseKind,
    keep: impl Fn(CellId) -> bool,
) -> SmallVec<[CellId; 8]> {
    let mut houses = geometry
        .houses_of(cell)
        .iter()
        .map(|&(house, _)| geometry.house(house));
    let line = houses
        .find(|house| house.kind == kind)
        .into_iter()
        .flat_map(|line| &line.cells);
    line.copied()
        .filter(|&other| other != cell && keep(other))
        .collect()
}

/// The corner that faces a cell, from the cell's mates in its row and its column.
fn opposite(geometry: &Geometry, in_row: CellId, in_column: CellId) -> Option<CellId> {
    geometry.id(Cell::new(
        geometry.cell(in_column).row,
        geometry.cell(in_row).column,
    ))
}

struct Open(Vec<Rectangle>);
struct PartlyFilled(Vec<Rectangle>);

/// Each rectangle of open cells that has a corner with just the pair, and that the
/// pair could still fill. Corners may have lost one of the two digits.
pub(super) fn open(scan: &mut Scan<'_, '_>) -> impl Iterator<Item = Rectangle> + use<> {
    let found: Rc<Open> = scan.cached(|scan| {
        let (board, geometry) = (scan.board, scan.board.geometry());
        let mut found = Vec::new();
        for cell in board
            .open_cells()
            .filter(|&cell| board.candidates(cell).len() == 2)
        {
            let pair = board.candidates(cell);
            let share = |other: CellId| board.candidates(other) & pair;
            let [row, column] = [HouseKind::Row, HouseKind::Column]
                .map(|kind| mates(geometry, cell, kind, |other| !share(other).is_empty()));
            for (&in_row, &in_column) in iproduct!(&row, &column) {
                let Some(far) = opposite(geometry, in_row, in_column) else {
                    continue;
                };
                let beside = share(in_row) & share(in_column);
                let fits = beside
                    .iter()
                    .any(|digit| !share(far).without(digit).is_empty());
                let corners = [cell, in_row, in_column, far];
                let is_first = corners
                    .iter()
                    .all(|&other| other >= cell || board.candidates(other) != pair);
                if fits && is_first {
                    found.extend(Rectangle::new(board, corners, pair));
                }
            }
        }
        Open(found)
    });
    (0..found.0.len()).map(move |index| found.0[index])
}

/// Each rectangle that the pair could still fill, and of which two or three corners are solved.
pub(super) fn partly_filled(scan: &mut Scan<'_, '_>) -> impl Iterator<Item = Rectangle> + use<> {
    let found: Rc<PartlyFilled> = scan.cached(|scan| {
        let (board, geometry) = (scan.board, scan.board.geometry());
        let is_filled = |cell: CellId| board.values()[cell] != 0;
        // Two open corners must be down to two candidates.
        let serves = |cell: CellId| {
            board.puzzle().given_digits()[cell] == 0 && options(board, cell).len() <= 2
        };
        let mut found = Vec::new();
        for cell in board.open_cells() {
            let [row, column] =
                [HouseKind::Row, HouseKind::Column].map(|kind| mates(geometry, cell, kind, serves));
            for (&in_row, &in_column) in iproduct!(&row, &column) {
                let beside = options(board, in_row) & options(board, in_column);
                if beside.is_empty() || !is_filled(in_row) && !is_filled(in_column) {
                    continue;
                }
                let Some(far) = opposite(geometry, in_row, in_column) else {
                    continue;
                };
                let corners = [cell, in_row, in_column, far];
                let is_first = corners
                    .iter()
                    .all(|&other| other >= cell || is_filled(other));
                if is_first
                    && corners
                        .into_iter()
                        .filter(|&corner| is_filled(corner))
                        .count()
                        >= 2
                {
                    let own = (board.candidates(cell) & options(board, far)) - beside;
                    let pairs = own.iter().map(|digit| beside | Digits::single(digit));
                    found.extend(pairs.filter_map(|pair| Rectangle::new(board, corners, pair)));
                }
            }
        }
        PartlyFilled(found)
    });
    (0..found.0.len()).map(move |index| found.0[index])
}

/// Whether no rule can forbid a deadly pattern's swap.
pub(super) fn can_swap(board: &Board<'_>) -> bool {
    board.geometry().rules().is_empty()
}
