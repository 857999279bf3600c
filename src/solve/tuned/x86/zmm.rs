//! Vectors of thirty-two words.

use std::arch::x86_64::*;

use super::super::Digits;
use super::super::vector::{ALL, Lanes, MAX_LANES, Words};
use super::Ymm;

#[derive(Clone, Copy)]
pub(in super::super) struct Zmm(__m512i);

bit_operators!([] Zmm, _mm512_and_si512, _mm512_or_si512, _mm512_xor_si512);

impl Words for Zmm {
    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self(cpu!(_mm512_set1_epi16(word as i16)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(cpu!(_mm512_andnot_si512(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(cpu!(_mm512_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn less_one(self) -> Self {
        self.plus(Self::splat(u16::MAX))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(cpu!(_mm512_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        Self(cpu!(_mm512_popcnt_epi16(self.0)))
    }

    #[inline(always)]
    fn singles(self) -> Self {
        let below = self.less_one();
        Self(cpu!(_mm512_subs_epu16((self ^ below).0, below.0)))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(cpu!(_mm512_mask_blend_epi16(
            _mm512_cmpeq_epi16_mask(self.0, other.0),
            otherwise.0,
            then.0
        )))
    }

    #[inline(always)]
    fn or_else(self, other: Self) -> Self {
        self.if_empty(other, self)
    }

    #[inline(always)]
    fn without_if(self, other: Self, condition: Self) -> Self {
        condition.if_empty(self, self.without(other))
    }

    #[inline(always)]
    fn without_if_three_remain(self, other: Self) -> Self {
        let rest = self.without(other);
        rest.count().if_equal(Self::splat(3), rest, self)
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        self.zero_lanes() == u32::MAX
    }
}

impl Lanes for Zmm {
    const COUNT: usize = 32;
    type Route = (__mmask32, __m512i);

    add_products!([__m512i; 1], |sum, a, b| _mm512_add_epi32(
        sum,
        _mm512_madd_epi16(a, b)
    ));

    #[inline(always)]
    fn load(words: &[u16; MAX_LANES]) -> Self {
        // SAFETY: the array holds the 64 bytes read.
        Self(unsafe { _mm512_loadu_si512(words.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u16; MAX_LANES]) {
        // SAFETY: the array holds the 64 bytes written.
        unsafe { _mm512_storeu_si512(words.as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        cpu!(_mm512_testn_epi16_mask(self.0, self.0))
    }

    #[inline(always)]
    fn all_digits_in(lanes: u32) -> Self {
        Self(cpu!(_mm512_maskz_set1_epi16(lanes, ALL as i16)))
    }

    #[inline(always)]
    fn route(lanes: u32, sources: &[u16; MAX_LANES]) -> Self::Route {
        (lanes, Self::load(sources).0)
    }

    #[inline(always)]
    fn take(self, (lanes, sources): Self::Route, other: Self) -> Self {
        Self(cpu!(_mm512_mask_permutexvar_epi16(
            self.0, lanes, sources, other.0
        )))
    }

    #[inline(always)]
    fn spread<const N: usize>(puzzles: &[Digits; 16], rows: &mut [[u16; N]; 81], at: usize) {
        Ymm::<false>::spread(puzzles, rows, at);
    }
}
