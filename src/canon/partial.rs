//! Part of an arrangement of a grid.

use std::array;

/// A grid by row and column.
pub(super) type Rows = [[u8; 9]; 9];

/// Part of an arrangement: the rows so far, and what they have settled of columns and digits.
#[derive(Clone, Copy)]
pub(super) struct Partial {
    pub(super) transposed: bool,
    /// The source rows taken, as bits.
    pub(super) taken: u16,
    /// The source column at each position.
    pub(super) columns: [u8; 9],
    /// How many of each stack's leading columns are still blank, and so unordered.
    /// Stacks with three such columns come first, and are unordered among themselves.
    pub(super) loose: [u8; 3],
    /// The new name of each digit that has been seen, else 0.
    pub(super) names: [u8; 10],
    pub(super) named: u8,
    /// How many choices among equal rows it stands for.
    pub(super) weight: u16,
}

impl Partial {
    pub(super) fn start(transposed: bool) -> Self {
        Self {
            transposed,
            taken: 0,
            columns: array::from_fn(|column| column as u8),
            loose: [3; 3],
            names: [0; 10],
            named: 0,
            weight: 1,
        }
    }

    /// The source rows that may come next: the rest of a band that is begun, else any.
    pub(super) fn next_rows(&self) -> u16 {
        let mut bands = [0o007, 0o070, 0o700].into_iter();
        let begun = bands.find(|&band| ![0, band].contains(&(self.taken & band)));
        begun.unwrap_or(0o777) & !self.taken
    }

    /// The name of a digit, which is the next free one if the digit is new. A blank is 0.
    #[inline]
    pub(super) fn name(&mut self, digit: u8) -> u8 {
        let name = &mut self.names[usize::from(digit)];
        let is_new = (*name == 0) & (digit != 0);
        self.named += u8::from(is_new);
        *name |= self.named * u8::from(is_new);
        *name
    }

    /// How many whole arrangements it stands for, once it has all nine rows.
    pub(super) fn arrangements(&self) -> u32 {
        const FACTORIAL: [u32; 4] = [1, 1, 2, 6];
        let loose_stacks = self.loose.iter().filter(|&&loose| loose == 3).count();
        let columns: u32 = self
            .loose
            .iter()
            .map(|&loose| FACTORIAL[usize::from(loose)])
            .product();
        u32::from(self.weight) * columns * FACTORIAL[loose_stacks]
    }
}
