//! Splits and layouts: where digits lie in a box or a band, with the order along each row left open.
//!
//! A *split* deals a box's nine digits to its three rows (or columns); there are 1,680.
//! A *layout* is a split for each box of a band that gives every row all digits; there are 94,080.
//! A row split and a column split that *fit* are exactly one filling of their box, so a solution
//! is exactly three band layouts and three stack layouts that fit in all nine boxes.

use std::array;

use super::grid::{ALL, Masks, bits, box_cells};

/// The number of splits.
pub(super) const SPLITS: usize = 1680;

/// The orders of three things.
pub(super) const ORDERS: [[usize; 3]; 6] = [
    [0, 1, 2],
    [0, 2, 1],
    [1, 0, 2],
    [1, 2, 0],
    [2, 0, 1],
    [2, 1, 0],
];

/// A split's key has one ternary place for each digit, which holds the digit's line.
const PLACES: [usize; 10] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683];

struct Tables {
    lines: [[u16; 3]; SPLITS],
    by_key: [u16; PLACES[9]],
}

static TABLES: Tables = {
    let mut tables = Tables {
        lines: [[0; 3]; SPLITS],
        by_key: [0; PLACES[9]],
    };
    let (mut key, mut split) = (0, 0);
    while key < PLACES[9] {
        let mut lines = [0u16; 3];
        let mut digit = 0;
        while digit < 9 {
            lines[key / PLACES[digit] % 3] |= 1 << digit;
            digit += 1;
        }
        if lines[0].count_ones() == 3 && lines[1].count_ones() == 3 {
            tables.lines[split] = lines;
            tables.by_key[key] = split as u16;
            split += 1;
        }
        key += 1;
    }
    tables
};

/// The digits that a split deals to each line.
#[inline]
pub(super) fn lines(split: u16) -> [u16; 3] {
    TABLES.lines[usize::from(split)]
}

/// The split that deals these digits to each line.
pub(super) fn split_of(lines: [u16; 3]) -> u16 {
    let key = |line: u16| bits(line).map(|digit| PLACES[digit]).sum::<usize>();
    TABLES.by_key[key(lines[1]) + 2 * key(lines[2])]
}

/// Which row each digit takes in each box of a band.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The split of each box.
    pub(super) splits: [u16; 3],
    /// Three bits for each digit: its index in [`ORDERS`].
    pub(super) orders: u32,
}

impl Layout {
    /// A number that is equal for two digits exactly if they take the same rows.
    #[inline]
    pub(super) fn order(&self, digit: usize) -> u32 {
        self.orders >> (3 * digit) & 7
    }
}

/// The layouts that one band's candidates allow, up to swaps of rows that have the same candidates.
pub(super) struct Layouts {
    pub(super) list: Vec<Layout>,
    /// How many layouts each listed one stands for.
    pub(super) weight: u64,
}

/// Some digits' share of a layout. Shares of different digits add up field by field.
#[derive(Clone, Copy, Default)]
struct Share {
    /// Three bits for each row of each box: how many digits it has taken.
    load: u32,
    orders: u32,
    /// Sixteen bits for each box: its split's key.
    keys: u64,
}

/// The top bit of each field of a load, and a load of three in each field.
const OVERFLOW: u32 = 0o444_444_444;
const FULL: u32 = 0o333_333_333;

impl Share {
    fn of(digit: usize, order: usize) -> Self {
        let mut share = Self {
            orders: (order as u32) << (3 * digit),
            ..Self::default()
        };
        for (stack, &row) in ORDERS[order].iter().enumerate() {
            share.load += 1 << (3 * (stack * 3 + row));
            share.keys += ((row * PLACES[digit]) as u64) << (16 * stack);
        }
        share
    }

    fn plus(self, other: Self) -> Self {
        Self {
            load: self.load + other.load,
            orders: self.orders + other.orders,
            keys: self.keys + other.keys,
        }
    }
}

impl Layouts {
    /// Lists a band's layouts. Of equal rows, the upper one takes `pivot` in the earlier box.
    pub(super) fn of_band(masks: &Masks, band: usize, pivot: usize) -> Self {
        let row = |row: usize| &masks[band * 27 + row * 9..][..9];
        let equal = [(0, 1), (0, 2), (1, 2)].map(|(a, b)| (row(a) == row(b)).then_some((a, b)));
        let is_sorted = |rows: &[usize; 3]| {
            let stack_of = |row: usize| rows.iter().position(|&other| other == row);
            equal
                .iter()
                .flatten()
                .all(|&(upper, lower)| stack_of(upper) < stack_of(lower))
        };
        let triads: [[u16; 3]; 3] =
            array::from_fn(|stack| box_cells(masks, band, stack).map(|[a, b, c]| a | b | c));
        let mut open =
            ORDERS.map(|rows| triads[0][rows[0]] & triads[1][rows[1]] & triads[2][rows[2]]);
        for (digits, rows) in open.iter_mut().zip(&ORDERS) {
            if !is_sorted(rows) {
                *digits &= !(1 << pivot);
            }
        }
        Self {
            list: deal(open),
            weight: 6 / ORDERS.iter().filter(|rows| is_sorted(rows)).count() as u64,
        }
    }
}

/// Every way to give each digit an order that is open to it, with three digits in each triad.
fn deal(open: [u16; 6]) -> Vec<Layout> {
    let orders_of = |digit: usize| (0..6).filter(move |&order| open[order] >> digit & 1 == 1);
    let mut digits: [usize; 9] = array::from_fn(|digit| digit);
    digits.sort_by_key(|&digit| orders_of(digit).count());
    let (mut shares, mut grown) = (vec![Share::default()], Vec::new());
    for digit in digits {
        grown.clear();
        grown.resize(shares.len() * orders_of(digit).count(), Share::default());
        let mut kept = 0;
        for order in orders_of(digit) {
            let added = Share::of(digit, order);
            for share in &shares {
                grown[kept] = share.plus(added);
                kept += usize::from(grown[kept].load & OVERFLOW == 0);
            }
        }
        grown.truncate(kept);
        std::mem::swap(&mut shares, &mut grown);
    }
    debug_assert!(shares.iter().all(|share| share.load == FULL));
    let layout = |share: &Share| Layout {
        splits: array::from_fn(|stack| {
            TABLES.by_key[usize::from((share.keys >> (16 * stack)) as u16)]
        }),
        orders: share.orders,
    };
    shares.iter().map(layout).collect()
}

/// Answers, for any column split of one box, which of a list of row splits fit it.
pub(super) struct Fits {
    words: usize,
    /// For each column and set of three digits, which bit set is theirs. The first is empty.
    numbers: [[u8; 512]; 3],
    /// Bit sets over the list: the row splits that put those digits in cells that may hold them.
    sets: Vec<u64>,
}

impl Fits {
    /// Indexes `row_splits` for a box whose candidates are `cells`, by row and column.
    pub(super) fn new(
        cells: [[u16; 3]; 3],
        row_splits: impl ExactSizeIterator<Item = u16>,
    ) -> Self {
        let words = row_splits.len().div_ceil(64);
        let holders = holders(row_splits, words);
        let holders = |row: usize, digit: usize| &holders[(row * 9 + digit) * words..][..words];
        let mut fits = Self {
            words,
            numbers: [[0; 512]; 3],
            sets: vec![0; words],
        };
        let mut numbered = 0;
        for (column, numbers) in fits.numbers.iter_mut().enumerate() {
            for top in bits(cells[0][column]) {
                for middle in bits(cells[1][column] & !(1 << top)) {
                    let upper: u16 = 1 << top | 1 << middle;
                    for bottom in bits(cells[2][column] & ALL & !upper) {
                        let number = &mut numbers[usize::from(upper | 1 << bottom)];
                        if *number == 0 {
                            numbered += 1;
                            *number = numbered;
                            fits.sets.resize(fits.sets.len() + words, 0);
                        }
                        let set = &mut fits.sets[usize::from(*number) * words..][..words];
                        let (a, b, c) = (holders(0, top), holders(1, middle), holders(2, bottom));
                        for word in 0..words {
                            set[word] |= a[word] & b[word] & c[word];
                        }
                    }
                }
            }
        }
        fits
    }

    /// The bit set of the listed row splits that fit `column_split`, word by word.
    #[inline]
    pub(super) fn of(&self, column_split: u16) -> impl Iterator<Item = u64> {
        let columns = lines(column_split);
        let set = |column: usize| {
            let number = usize::from(self.numbers[column][usize::from(columns[column])]);
            &self.sets[number * self.words..][..self.words]
        };
        set(0)
            .iter()
            .zip(set(1))
            .zip(set(2))
            .map(|((a, b), c)| a & b & c)
    }
}

/// For each row and digit, the bit set of the splits that deal that digit to that row.
fn holders(mut splits: impl Iterator<Item = u16>, words: usize) -> Vec<u64> {
    let mut holders = vec![0; 27 * words];
    for word in 0..words {
        // Two 32 x 32 bit matrices side by side, transposed at once.
        let mut matrix = [0u64; 32];
        for (index, split) in splits.by_ref().take(64).enumerate() {
            let [top, middle, bottom] = lines(split).map(u64::from);
            matrix[index % 32] |= (top | middle << 9 | bottom << 18) << (index / 32 * 32);
        }
        for step in [16, 8, 4, 2, 1] {
            let low_halves = u64::MAX / ((1 << step) + 1);
            for block in matrix.chunks_exact_mut(2 * step) {
                let (upper, lower) = block.split_at_mut(step);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let swapped = (*upper >> step ^ *lower) & low_halves;
                    *upper ^= swapped << step;
                    *lower ^= swapped;
                }
            }
        }
        for (place, &set) in matrix[..27].iter().enumerate() {
            holders[place * words + word] = set;
        }
    }
    holders
}
