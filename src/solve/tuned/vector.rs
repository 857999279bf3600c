//! The vector layer that the kernels are written over.
//!
//! Every back end must give the same bits on a grid that has a solution: that is what makes the
//! order of solutions the same on every CPU.

use std::ops::{BitAnd, BitOr, BitXor};

/// Each cell's candidates in reading order, with bit `d - 1` for digit `d`.
pub(crate) type Candidates = [u16; 81];

/// Each cell's digit in reading order, with 0 for a blank.
pub(crate) type Digits = [u8; 81];

/// All nine digits.
pub(super) const ALL: u16 = 0x1ff;

/// A vector of 16-bit words, each a set of digits or a number below 2^15.
pub(super) trait Words:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    fn splat(word: u16) -> Self;
    /// The bits of `self` that are not in `other`.
    fn without(self, other: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    /// Each word less one. Zero gives a word whose low 15 bits are set.
    fn less_one(self) -> Self;
    fn min(self, other: Self) -> Self;
    /// The size of each set of digits.
    fn count(self) -> Self;
    /// The sets of exactly one digit; the others become empty.
    fn singles(self) -> Self;
    /// `then` in the lanes where `self` equals `other`, and `otherwise` in the rest.
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self;
    fn is_zero(self) -> bool;

    /// Empty exactly where either set is.
    #[inline(always)]
    fn empty_if_either(self, other: Self) -> Self {
        self.min(other)
    }

    /// `then` in the lanes where `self` is empty, and `otherwise` in the rest.
    #[inline(always)]
    fn if_empty(self, then: Self, otherwise: Self) -> Self {
        self.if_equal(Self::splat(0), then, otherwise)
    }

    /// Each set, or `other` where it is empty.
    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self | self.if_empty(other, Self::splat(0))
    }

    /// `self` without `other` in the lanes where `condition` is not empty, and whole in the rest.
    #[inline(always)]
    fn without_if(self, other: Self, condition: Self) -> Self {
        self.without(condition.if_empty(Self::splat(0), other))
    }

    /// `self` without `other` in the lanes where that leaves three digits, and whole where it leaves
    /// fewer. More than three may give either: the grid then has no solution.
    #[inline(always)]
    fn without_if_three_remain(self, other: Self) -> Self {
        self.without_if(other, self.without(other).but_lowest().but_lowest())
    }

    /// Each set less its lowest digit.
    #[inline(always)]
    fn but_lowest(self) -> Self {
        self & self.less_one()
    }

    /// The lowest digit of each set.
    #[inline(always)]
    fn lowest(self) -> Self {
        self.without(self.less_one())
    }
}

/// Sixteen words that stand for the nine boxes: box (band, stack) is lane `4 * band + stack`.
/// The other seven lanes are padding, and only ever trade places with each other. A back end may
/// leave out the last four.
pub(super) trait Boxes: Words {
    fn from_array(words: [u16; 16]) -> Self;
    fn to_array(self) -> [u16; 16];
    /// Each box's next and next but one in its band, wrapping round.
    fn along_band(self) -> [Self; 2];
    /// Each box's next and next but one in its stack, wrapping round.
    fn along_stack(self) -> [Self; 2];
    /// The least word of any box. Padding must not be less.
    fn least(self) -> u16;
}

/// The most lanes that any back end has.
pub(super) const MAX_LANES: usize = 32;

/// Words that belong to unrelated grids, one in each lane.
pub(super) trait Lanes: Words {
    const COUNT: usize;
    /// For each lane, which lane of another vector to take, if any.
    type Route: Copy;

    /// Reads the first `COUNT` words.
    fn load(words: &[u16; MAX_LANES]) -> Self;
    /// Writes the first `COUNT` words.
    fn store(self, words: &mut [u16; MAX_LANES]);
    /// Adds the products of two neighbouring words to each sum. The words are below 2^15.
    #[inline(always)]
    fn add_products(mut sums: [u32; 16], a: [u16; MAX_LANES], b: [u16; MAX_LANES]) -> [u32; 16] {
        let product = |lane: usize| u32::from(a[lane]) * u32::from(b[lane]);
        for (couple, sum) in sums.iter_mut().enumerate() {
            *sum += product(2 * couple) + product(2 * couple + 1);
        }
        sums
    }
    /// A bit for each lane that is zero.
    fn zero_lanes(self) -> u32;
    /// All digits in the lanes whose bit is set, and none in the rest.
    fn all_digits_in(lanes: u32) -> Self;
    /// The route by which each lane `i` of `lanes` takes lane `sources[i]`.
    fn route(lanes: u32, sources: &[u16; MAX_LANES]) -> Self::Route;
    /// Replaces the route's lanes with words of `other`.
    fn take(self, route: Self::Route, other: Self) -> Self;

    /// Writes the candidates of the `i`th of sixteen puzzles to `rows[cell][at + i]`.
    #[inline(always)]
    fn spread<const N: usize>(puzzles: &[Digits; 16], rows: &mut [[u16; N]; 81], at: usize) {
        for (cell, row) in rows.iter_mut().enumerate() {
            for (word, puzzle) in row[at..at + 16].iter_mut().zip(puzzles) {
                *word = given(puzzle[cell]);
            }
        }
    }
}

/// The candidates of a cell with a given digit, or with 0 for a blank. Other numbers leave none.
#[inline(always)]
pub(super) const fn given(digit: u8) -> u16 {
    match digit {
        0 => ALL,
        1..=9 => 1 << (digit - 1),
        _ => 0,
    }
}

/// The low or the high byte of the candidates of each given from 0 to 15, over and over: a table
/// for a byte shuffle.
#[allow(dead_code, reason = "some targets have only the portable back end")]
pub(super) const fn given_bytes<const N: usize>(byte: usize) -> [u8; N] {
    let mut table = [0; N];
    let mut index = 0;
    while index < N {
        table[index] = given(index as u8 % 16).to_le_bytes()[byte];
        index += 1;
    }
    table
}
