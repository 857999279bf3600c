//! The 9x9 position that Sudoku Explainer's rules read.
//!
//! Invariant: the 324 variables (a cell, or a digit in a house) are four views of one set of
//! candidates. A filled cell has no candidates, so a settled variable has no options.

/// A digit in a cell: `9 * cell + digit`, both counted from 0.
pub(super) type Candidate = u16;

/// The cells come first, then nine digits for each house.
pub(super) const VARIABLES: usize = 324;

/// The first house of each kind.
pub(super) const BOXES: usize = 0;
pub(super) const ROWS: usize = 9;
pub(super) const COLUMNS: usize = 18;

/// The cells of each house, in reading order.
pub(super) static HOUSE_CELLS: [[u8; 9]; 27] = {
    let mut table = [[0; 9]; 27];
    let mut cell = 0;
    while cell < 81 {
        let mut kind = 0;
        while kind < 3 {
            table[houses_of(cell)[kind]][positions_of(cell)[kind]] = cell as u8;
            kind += 1;
        }
        cell += 1;
    }
    table
};

/// The cells of each house, as a set.
pub(super) static HOUSE_SETS: [u128; 27] = {
    let mut table = [0; 27];
    let mut index = 0;
    while index < 81 * 3 {
        table[houses_of(index / 3)[index % 3]] |= 1 << (index / 3);
        index += 1;
    }
    table
};

/// The 20 peers of each cell, as a set of cells.
pub(super) static PEERS: [u128; 81] = {
    let mut table = [0; 81];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (a, b) = (houses_of(pair / 81), houses_of(pair % 81));
        if pair / 81 != pair % 81 && (a[0] == b[0] || a[1] == b[1] || a[2] == b[2]) {
            table[pair / 81] |= 1 << (pair % 81);
        }
        pair += 1;
    }
    table
};

/// A variable, and the bit of its options that stands for one candidate.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub variable: u16,
    pub bit: u16,
}

/// Each candidate's four variables: cell, box, row, column.
pub(super) static SLOTS: [[Slot; 4]; 729] = {
    let mut table = [[Slot {
        variable: 0,
        bit: 0,
    }; 4]; 729];
    let mut index = 0;
    while index < 729 {
        let (cell, digit) = (index / 9, index % 9);
        table[index][0] = Slot {
            variable: cell as u16,
            bit: 1 << digit,
        };
        let mut kind = 0;
        while kind < 3 {
            table[index][kind + 1] = Slot {
                variable: places_variable(houses_of(cell)[kind], digit) as u16,
                bit: 1 << positions_of(cell)[kind],
            };
            kind += 1;
        }
        index += 1;
    }
    table
};

/// The candidate behind each option of each variable.
static MEMBERS: [[Candidate; 9]; VARIABLES] = {
    let mut table = [[0; 9]; VARIABLES];
    let mut index = 0;
    while index < 729 * 4 {
        let slot = SLOTS[index / 4][index % 4];
        table[slot.variable as usize][slot.bit.trailing_zeros() as usize] = (index / 4) as u16;
        index += 1;
    }
    table
};

/// A table, because the baseline x86-64 target has no instruction that counts bits.
static COUNTS: [u8; 512] = {
    let mut table = [0; 512];
    let mut mask = 0_usize;
    while mask < 512 {
        table[mask] = mask.count_ones() as u8;
        mask += 1;
    }
    table
};

/// A cell's box, row and column.
pub(super) const fn houses_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [
        BOXES + row / 3 * 3 + column / 3,
        ROWS + row,
        COLUMNS + column,
    ]
}

/// Where a cell stands in its box, row and column.
pub(super) const fn positions_of(cell: usize) -> [usize; 3] {
    let (row, column) = (cell / 9, cell % 9);
    [row % 3 * 3 + column % 3, column, row]
}

/// The variable whose options are the places of `digit` in `house`.
pub(super) const fn places_variable(house: usize, digit: usize) -> usize {
    81 + house * 9 + digit
}

pub(super) fn cell_at(house: usize, position: usize) -> usize {
    usize::from(HOUSE_CELLS[house][position])
}

/// The candidates behind some options of a variable.
pub(super) fn members(variable: usize, options: u16) -> impl Iterator<Item = Candidate> {
    bits(options).map(move |option| MEMBERS[variable][option])
}

/// The houses in the order that most rules scan them: boxes, columns, rows.
pub(super) fn scan_order() -> impl Iterator<Item = usize> {
    (BOXES..ROWS).chain(COLUMNS..27).chain(ROWS..COLUMNS)
}

/// The peers of `cell` that are in `among`: those in its box, then its row, then its column.
pub(super) fn peers_in_order(cell: usize, among: u128) -> impl Iterator<Item = usize> {
    let peers = PEERS[cell] & among;
    let [in_box, in_row, _] = houses_of(cell).map(|house| HOUSE_SETS[house]);
    cells(peers & in_box)
        .chain(cells(peers & in_row & !in_box))
        .chain(cells(peers & !in_row & !in_box))
}

/// How many of nine options a mask holds.
pub(super) fn count(mask: u16) -> usize {
    usize::from(COUNTS[usize::from(mask) & 511])
}

pub(super) fn is_single(mask: u16) -> bool {
    mask ^ mask.wrapping_sub(1) > mask.wrapping_sub(1)
}

pub(super) fn lowest(mask: u16) -> usize {
    mask.trailing_zeros() as usize
}

pub(super) use crate::base::{bits, bits as cells};

/// The subsets of `mask` with `size` members, in ascending order of their masks.
pub(super) fn subsets(mask: u16, size: usize) -> impl Iterator<Item = u16> {
    std::iter::successors(Some(0_u16), move |&subset| {
        (subset != mask).then(|| subset.wrapping_sub(mask) & mask)
    })
    .filter(move |&subset| count(subset) == size)
}

#[derive(Clone)]
pub(super) struct Grid {
    pub options: [u16; VARIABLES],
    /// The positions of each house that are not filled.
    pub empty: [u16; 27],
}

impl Grid {
    /// The mask of a filled cell holds the digit to clear from its peers, or nothing if that is done.
    pub fn new(candidates: &[u16; 81], filled: &[bool; 81]) -> Self {
        let mut grid = Self {
            options: [0; VARIABLES],
            empty: [0; 27],
        };
        let mut placed = [0; 27];
        for cell in (0..81).filter(|&cell| filled[cell]) {
            for house in houses_of(cell) {
                placed[house] |= candidates[cell];
            }
        }
        for cell in (0..81).filter(|&cell| !filled[cell]) {
            let mut digits = candidates[cell] & 0x1FF;
            for (house, position) in houses_of(cell).into_iter().zip(positions_of(cell)) {
                grid.empty[house] |= 1 << position;
                digits &= !placed[house];
            }
            for slot in members(cell, digits).flat_map(|member| SLOTS[usize::from(member)]) {
                grid.options[usize::from(slot.variable)] |= slot.bit;
            }
        }
        grid
    }

    pub fn digits(&self, cell: usize) -> u16 {
        self.options[cell]
    }

    pub fn places(&self, house: usize, digit: usize) -> u16 {
        self.options[places_variable(house, digit)]
    }

    pub fn is_full(&self) -> bool {
        self.empty[..9].iter().all(|&positions| positions == 0)
    }

    /// The cells whose candidates pass a test.
    pub fn cells_where(&self, test: impl Fn(u16) -> bool) -> u128 {
        (0..81).rev().fold(0, |set, cell| {
            set << 1 | u128::from(test(self.digits(cell)))
        })
    }

    /// The candidates for `digits` that are left in a set of cells.
    pub fn candidates_in(&self, set: u128, digits: u16) -> Vec<Candidate> {
        cells(set)
            .flat_map(|cell| members(cell, self.digits(cell) & digits))
            .collect()
    }

    pub fn remove(&mut self, candidate: Candidate) {
        for slot in SLOTS[usize::from(candidate)] {
            self.options[usize::from(slot.variable)] &= !slot.bit;
        }
    }

    pub fn place(&mut self, candidate: Candidate) {
        let slots = SLOTS[usize::from(candidate)];
        for slot in slots {
            let variable = usize::from(slot.variable);
            for member in members(variable, self.options[variable]) {
                self.remove(member);
            }
        }
        for slot in &slots[1..] {
            self.empty[(usize::from(slot.variable) - 81) / 9] &= !slot.bit;
        }
    }
}
