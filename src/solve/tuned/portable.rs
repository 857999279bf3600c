//! The back end for any CPU: four words to a 64-bit integer, which holds one band.
//!
//! Words stay below 2^15, so their top bits can catch carries and borrows.

use std::ops::{BitAnd, BitOr, BitXor};

use super::rules::three;
use super::vector::{ALL, Boxes, Lanes, MAX_LANES, Words};

const ONES: u64 = 0x0001_0001_0001_0001;
const TOPS: u64 = ONES << 15;

#[derive(Clone, Copy)]
pub(super) struct Portable([u64; 3]);

/// Sets the low 15 bits of each word whose top bit is set, and clears the rest.
#[inline(always)]
fn spread(words: u64) -> u64 {
    let tops = words & TOPS;
    tops.wrapping_sub(tops >> 15)
}

impl Portable {
    /// All ones in the words that are not zero.
    #[inline(always)]
    fn occupied(self) -> Self {
        Self(three!(|i| spread(self.0[i].wrapping_add(!TOPS))))
    }
}

impl BitAnd for Portable {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(three!(|i| self.0[i] & other.0[i]))
    }
}

impl BitOr for Portable {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(three!(|i| self.0[i] | other.0[i]))
    }
}

impl BitXor for Portable {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(three!(|i| self.0[i] ^ other.0[i]))
    }
}

impl Words for Portable {
    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self([u64::from(word).wrapping_mul(ONES); 3])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(three!(|i| self.0[i] & !other.0[i]))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(three!(|i| self.0[i].wrapping_add(other.0[i])))
    }

    #[inline(always)]
    fn less_one(self) -> Self {
        Self(three!(|i| self.0[i].wrapping_add(!TOPS) & !TOPS))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        let not_less = Self(three!(|i| spread(
            (self.0[i] | TOPS).wrapping_sub(other.0[i])
        )));
        self ^ ((self ^ other) & not_less)
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(three!(|i| {
            let pairs = self.0[i].wrapping_sub((self.0[i] >> 1) & (0x55 * ONES));
            let nibbles = (pairs & (0x133 * ONES)).wrapping_add((pairs >> 2) & (0x33 * ONES));
            (nibbles.wrapping_mul(0x111) >> 8) & (0xf * ONES)
        }))
    }

    #[inline(always)]
    fn singles(self) -> Self {
        self.without(self.but_lowest().occupied())
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        then ^ ((then ^ otherwise) & (self ^ other).occupied())
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] == 0
    }

    #[inline(always)]
    fn empty_if_either(self, other: Self) -> Self {
        const CARRIES: u64 = ONES << 9;
        let both = self.plus(Self::splat(0x1ff)) & other.plus(Self::splat(0x1ff));
        Self(three!(|i| both.0[i] & CARRIES))
    }
}

impl Boxes for Portable {
    #[inline(always)]
    fn from_array(words: [u16; 16]) -> Self {
        Self(three!(|band| {
            let [a, b, c] = three!(|stack| u64::from(words[4 * band + stack]));
            a | b << 16 | c << 32 | u64::from(words[4 * band + 3]) << 48
        }))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        let mut words = [0; 16];
        for (lane, word) in words[..12].iter_mut().enumerate() {
            *word = (self.0[lane / 4] >> (lane % 4 * 16)) as u16;
        }
        words
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        const WORD: u64 = 0xffff;
        const PAIR: u64 = 0xffff_ffff;
        let bands = self.0;
        [
            Self(three!(|i| (bands[i] >> 16 & PAIR)
                | (bands[i] & WORD) << 32
                | (bands[i] & WORD << 48))),
            Self(three!(|i| (bands[i] >> 32 & WORD)
                | (bands[i] & PAIR) << 16
                | (bands[i] & WORD << 48))),
        ]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        let [a, b, c] = self.0;
        [Self([b, c, a]), Self([c, a, b])]
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let [next, after_next] = self.along_stack();
        let band = self.min(next).min(after_next).0[0];
        let [a, b, c] = three!(|stack| (band >> (16 * stack)) as u16);
        a.min(b).min(c)
    }
}

impl Lanes for Portable {
    const COUNT: usize = 12;
    type Route = [u8; 12];

    #[inline(always)]
    fn load(words: &[u16; MAX_LANES]) -> Self {
        Self::from_array(std::array::from_fn(|lane| words[lane]))
    }

    #[inline(always)]
    fn store(self, words: &mut [u16; MAX_LANES]) {
        words[..12].copy_from_slice(&self.to_array()[..12]);
    }

    fn zero_lanes(self) -> u32 {
        let words = self.to_array();
        (0..12)
            .map(|lane| u32::from(words[lane] == 0) << lane)
            .sum()
    }

    fn all_digits_in(lanes: u32) -> Self {
        Self::from_array(std::array::from_fn(|lane| (lanes >> lane & 1) as u16 * ALL))
    }

    fn route(lanes: u32, sources: &[u16; MAX_LANES]) -> Self::Route {
        std::array::from_fn(|lane| match lanes >> lane & 1 {
            0 => lane as u8,
            _ => 16 + sources[lane] as u8,
        })
    }

    #[inline(always)]
    fn take(self, route: Self::Route, other: Self) -> Self {
        let both = [self.to_array(), other.to_array()];
        let mut words = [0; 16];
        for (word, source) in words.iter_mut().zip(route) {
            *word = both.as_flattened()[usize::from(source) % 32];
        }
        Self::from_array(words)
    }
}
