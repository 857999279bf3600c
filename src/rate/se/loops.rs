//! Unique rectangles and loops: 4.5 and up.

use super::grid::{
    COLUMNS, Candidate, Grid, HOUSE_SETS, PEERS, ROWS, bits, cell_at, cells, count, houses_of,
    is_single, lowest, positions_of, subsets,
};
use super::sets::{candidates_at, cell_groups};
use super::step::Step;
use crate::base::{Meter, Stopped};

/// The value and type of a type 1 rectangle, which nothing beats.
const LEAST_RANK: (f64, u8) = (4.5, 1);

/// The lowest-valued instance, then the lowest type, then the first found.
pub(super) fn find(grid: &Grid, meter: &mut Meter) -> Result<Option<Step>, Stopped> {
    let mut search = LoopSearch {
        grid,
        pair: 0,
        start: 0,
        usable: 0,
        path: 0,
        length: 0,
        houses: [0; 2],
        best: None,
    };
    for start in cells(grid.cells_where(|digits| count(digits) == 2)) {
        (search.start, search.pair) = (start, grid.digits(start));
        search.usable = usable_cells(grid, search.pair);
        if search.usable & 1 << start != 0 {
            search.visit(start, None, 0, 0, meter)?;
        }
        if matches!(search.best, Some((LEAST_RANK, _))) {
            break;
        }
    }
    Ok(search.best.map(|(_, step)| step))
}

/// The cells that hold a pair of digits and have another such cell in each of their houses.
fn usable_cells(grid: &Grid, pair: u16) -> u128 {
    let in_row =
        |row: usize| bits(pair).fold(0x1FF, |places, digit| places & grid.places(row, digit));
    let mut usable = (ROWS..COLUMNS)
        .rev()
        .fold(0, |set, row| set << 9 | u128::from(in_row(row)));
    loop {
        let before = usable;
        for cell in cells(before) {
            let others = usable & !(1 << cell);
            if houses_of(cell)
                .iter()
                .any(|&house| HOUSE_SETS[house] & others == 0)
            {
                usable = others;
            }
        }
        if usable == before {
            return usable;
        }
    }
}

/// The houses that hold all of some cells, each with their positions in it.
pub(super) fn shared_houses(set: u128) -> impl Iterator<Item = (usize, u16)> {
    (0..3).filter_map(move |kind| {
        let house = houses_of(cells(set).next()?)[kind];
        let positions = cells(set).try_fold(0, |positions, cell| {
            (houses_of(cell)[kind] == house).then(|| positions | 1 << positions_of(cell)[kind])
        })?;
        Some((house, positions))
    })
}

/// The cells that see every cell of a set.
pub(super) fn common_peers(set: u128) -> u128 {
    cells(set).fold(!0, |common, cell| common & PEERS[cell])
}

struct LoopSearch<'a> {
    grid: &'a Grid,
    /// The two digits of the loop.
    pair: u16,
    start: usize,
    /// The cells that may lie on a loop of that pair.
    usable: u128,
    path: u128,
    length: usize,
    /// The houses that hold an even-numbered cell of the path, and an odd-numbered one.
    houses: [u32; 2],
    /// The best step so far, ranked by its unrounded value and its type.
    best: Option<((f64, u8), Step)>,
}

impl LoopSearch<'_> {
    /// Extends the path by `cell`, reached through a house of kind `entered_by`. Before it, the path
    /// has `spoilt` cells with extra candidates, and `extras` holds at least their digits.
    fn visit(
        &mut self,
        cell: usize,
        entered_by: Option<usize>,
        spoilt: usize,
        mut extras: u16,
        meter: &mut Meter,
    ) -> Result<(), Stopped> {
        let own = houses_of(cell)
            .iter()
            .fold(0, |set, house| set | 1 << house);
        let parity = self.length % 2;
        if self.houses[parity] & own != 0 {
            return Ok(());
        }
        meter.tick()?;
        self.houses[parity] ^= own;
        self.path ^= 1 << cell;
        self.length += 1;
        let spoilt = spoilt + usize::from(self.grid.digits(cell) != self.pair);
        for (kind, house) in houses_of(cell).into_iter().enumerate() {
            if entered_by == Some(kind) {
                continue;
            }
            let holding = bits(self.pair).fold(!0, |places: u16, digit| {
                places & self.grid.places(house, digit)
            });
            for next in bits(holding).map(|position| cell_at(house, position)) {
                if next == self.start && self.length >= 4 && self.houses[0] == self.houses[1] {
                    self.judge_loop();
                } else if self.path & 1 << next == 0 {
                    // The extras of cells that were tried and left stay on record, as they do in SE.
                    extras |= self.grid.digits(next) & !self.pair;
                    let is_allowed =
                        self.grid.digits(next) == self.pair || is_single(extras) || spoilt < 2;
                    if is_allowed && self.usable & 1 << next != 0 {
                        self.visit(next, Some(kind), spoilt, extras, meter)?;
                    }
                }
            }
        }
        self.length -= 1;
        self.path ^= 1 << cell;
        self.houses[parity] ^= own;
        Ok(())
    }

    fn judge_loop(&mut self) {
        let (grid, pair) = (self.grid, self.pair);
        let spoilt = cells(self.path)
            .filter(|&cell| grid.digits(cell) != pair)
            .fold(0_u128, |set, cell| set | 1 << cell);
        let extras = cells(spoilt).fold(0, |digits, cell| digits | grid.digits(cell)) & !pair;
        if spoilt.count_ones() == 1 {
            return self.offer(1, 0, grid.candidates_in(spoilt, pair));
        }
        if is_single(extras) {
            self.offer(2, 0, grid.candidates_in(common_peers(spoilt), extras));
        }
        if spoilt.count_ones() != 2 {
            return;
        }
        if !is_single(extras) {
            let in_both = cells(spoilt).fold(extras, |digits, cell| digits & grid.digits(cell));
            for size in count(extras)..=4 {
                for (house, merged) in shared_houses(spoilt) {
                    self.naked_sets(house, merged, size, extras, in_both);
                    self.hidden_sets(house, merged, size, extras);
                }
            }
        }
        let is_locked = |digit: &usize| {
            shared_houses(spoilt).any(|(house, merged)| grid.places(house, *digit) == merged)
        };
        if let Some(digit) = bits(pair).find(is_locked) {
            self.offer(4, 0, grid.candidates_in(spoilt, pair & !(1 << digit)));
        }
    }

    /// Type 3: the two `merged` positions act as one cell that holds the extras.
    fn naked_sets(&mut self, house: usize, merged: u16, size: usize, extras: u16, in_both: u16) {
        let grid = self.grid;
        if count(grid.empty[house]) < 2 * size {
            return;
        }
        for (group, digits) in cell_groups(grid, house, !merged, size - 1) {
            if count(digits | in_both) == size && count(digits | extras) == size {
                let rest = grid.empty[house] & !merged & !group;
                self.offer(
                    3,
                    size - 1,
                    candidates_at(grid, house, rest, digits | extras),
                );
            }
        }
    }

    /// Type 3: the two `merged` positions act as one place for the loop's digits.
    fn hidden_sets(&mut self, house: usize, merged: u16, size: usize, extras: u16) {
        let grid = self.grid;
        if count(grid.empty[house]) <= 2 * size {
            return;
        }
        let second = merged & !(1 << lowest(merged));
        let open = (0..9)
            .filter(|&digit| grid.places(house, digit) != 0)
            .fold(0, |set, digit| set | 1 << digit);
        for others in subsets(open & !self.pair & !extras, size - 2) {
            let digits = others | self.pair;
            let places = bits(digits).fold(0, |places, digit| places | grid.places(house, digit));
            if count(places & !second) == size {
                self.offer(
                    3,
                    size - 2,
                    candidates_at(grid, house, places & !merged, !digits),
                );
            }
        }
    }

    fn offer(&mut self, kind: u8, added_tenths: usize, victims: Vec<Candidate>) {
        let base = match self.length {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 5.0,
        };
        let value: f64 = base + added_tenths as f64 * 0.1;
        if self
            .best
            .as_ref()
            .is_none_or(|(rank, _)| (value, kind) < *rank)
        {
            let name = if self.length == 4 {
                "Unique Rectangle"
            } else {
                "Unique Loop"
            };
            if let Some(step) = Step::removing(name, (value * 10.0).round() as u8, victims) {
                self.best = Some(((value, kind), step));
            }
        }
    }
}
