//! Vectors of eight words, which hold eight grids side by side.

use std::mem::transmute;

use super::super::Digits;
use super::super::vector::{ALL, Lanes, MAX_LANES, Words, given_bytes};
use super::unit::{self, Vector, and, or, xor};

#[derive(Clone, Copy)]
pub(in super::super) struct Eight(Vector);

bit_operators!([] Eight, and, or, xor);

impl Eight {
    #[inline(always)]
    pub(super) const fn new(words: [u16; 8]) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u16; 8], Vector>(words) })
    }

    #[inline(always)]
    const fn of_bytes(bytes: [u8; 16]) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u8; 16], Vector>(bytes) })
    }

    #[inline(always)]
    pub(super) fn words(self) -> [u16; 8] {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        unsafe { transmute::<Vector, [u16; 8]>(self.0) }
    }

    /// The words that `sources` name. A constant order compiles to the best shuffle for it.
    #[inline(always)]
    pub(super) fn shuffled(self, sources: [u16; 8]) -> Self {
        Self(unit::look_up(self.0, Self::new(sources).byte_indices().0))
    }

    /// Half `A` of `self`, and then half `B` of `other`.
    #[inline(always)]
    pub(super) fn halves<const A: usize, const B: usize>(self, other: Self) -> Self {
        // SAFETY: both types are 16 bytes in which any bits are valid.
        let [a, b] = unsafe { transmute::<[Vector; 2], [[u64; 2]; 2]>([self.0, other.0]) };
        // SAFETY: as above.
        Self(unsafe { transmute::<[u64; 2], Vector>([a[A], b[B]]) })
    }

    /// From the numbers of words to those of their two bytes.
    #[inline(always)]
    fn byte_indices(self) -> Self {
        let doubled = self.plus(self).0;
        let low_twice =
            const { Self::of_bytes([0, 0, 2, 2, 4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 14, 14]) };
        Self(unit::look_up(doubled, low_twice.0)).plus(Self::splat(0x0100))
    }

    /// All ones in the lanes whose bit is set.
    #[inline(always)]
    fn mask(lanes: u32) -> Self {
        let bits = Self::new([1, 2, 4, 8, 16, 32, 64, 128]);
        Self(unit::equal((Self::splat(lanes as u16) & bits).0, bits.0))
    }
}

impl Words for Eight {
    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self::new([word; 8])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(unit::and_not(self.0, other.0))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unit::add(self.0, other.0))
    }

    #[inline(always)]
    fn less_one(self) -> Self {
        self.plus(Self::splat(u16::MAX))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unit::min(self.0, other.0))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(unit::count_digits(self.0))
    }

    #[inline(always)]
    fn singles(self) -> Self {
        // `self ^ below` is twice the lowest bit, less one. It exceeds `below` only for a single.
        let below = self.less_one();
        Self(unit::saturating_sub((self ^ below).0, below.0))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        let equal = Self(unit::equal(self.0, other.0));
        (then & equal) | otherwise.without(equal)
    }

    #[inline(always)]
    fn without_if(self, other: Self, condition: Self) -> Self {
        self.without(Self(unit::keep_if(other.0, condition.0)))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.zero_lanes() == 0xff
    }
}

impl Lanes for Eight {
    const COUNT: usize = 8;
    /// The lanes that are replaced, and the bytes that they take.
    type Route = (Self, Self);

    add_products!([Vector; 4], |sum, a, b| unit::add_products(sum, a, b));

    #[inline(always)]
    fn load(words: &[u16; MAX_LANES]) -> Self {
        Self::new(words.as_chunks().0[0])
    }

    #[inline(always)]
    fn store(self, words: &mut [u16; MAX_LANES]) {
        words.as_chunks_mut().0[0] = self.words();
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        unit::mask_bits(unit::equal(self.0, Self::splat(0).0))
    }

    #[inline(always)]
    fn all_digits_in(lanes: u32) -> Self {
        Self::mask(lanes) & Self::splat(ALL)
    }

    #[inline(always)]
    fn route(lanes: u32, sources: &[u16; MAX_LANES]) -> Self::Route {
        let taken = Self::mask(lanes);
        let nothing = Self::splat(0x8080).without(taken);
        (taken, Self::load(sources).byte_indices() | nothing)
    }

    #[inline(always)]
    fn take(self, (taken, bytes): Self::Route, other: Self) -> Self {
        self.without(taken) | Self(unit::look_up(other.0, bytes.0))
    }

    #[inline(always)]
    fn spread<const N: usize>(puzzles: &[Digits; 16], rows: &mut [[u16; N]; 81], at: usize) {
        for (puzzles, at) in puzzles.as_chunks().0.iter().zip([at, at + 8]) {
            for start in [0, 16, 32, 48, 64] {
                for (row, cell) in rows[start..].iter_mut().zip(sixteen_cells(puzzles, start)) {
                    row[at..at + 8].copy_from_slice(&cell.words());
                }
            }
            rows[80][at..at + 8].copy_from_slice(&sixteen_cells(puzzles, 65)[15].words());
        }
    }
}

/// The candidates of the sixteen cells from `start`, with a puzzle in each lane.
#[inline(always)]
fn sixteen_cells(puzzles: &[Digits; 8], start: usize) -> [Eight; 16] {
    let mut bytes = [Eight::splat(0x0f0f).0; 8];
    for (vector, puzzle) in bytes.iter_mut().zip(puzzles) {
        let digits = Eight::of_bytes(puzzle[start..].as_chunks().0[0]);
        *vector = unit::min_bytes(digits.0, *vector);
    }
    // Three perfect shuffles leave two cells of the eight puzzles in each vector.
    for _ in 0..3 {
        let before = bytes;
        for index in 0..4 {
            bytes[2 * index] = unit::zip_low_bytes(before[index], before[index + 4]);
            bytes[2 * index + 1] = unit::zip_high_bytes(before[index], before[index + 4]);
        }
    }
    let mut cells = [Eight::splat(0); 16];
    for (index, digits) in bytes.into_iter().enumerate() {
        let low = unit::look_up(const { Eight::of_bytes(given_bytes(0)).0 }, digits);
        let high = unit::look_up(const { Eight::of_bytes(given_bytes(1)).0 }, digits);
        cells[2 * index] = Eight(unit::zip_low_bytes(low, high));
        cells[2 * index + 1] = Eight(unit::zip_high_bytes(low, high));
    }
    cells
}
