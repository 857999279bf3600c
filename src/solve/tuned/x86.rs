//! The AVX2 and AVX-512 back ends.
//!
//! Invariant: these types are only ever used below an entry point in `backend.rs`, which runs once
//! the CPU is known to have their instructions. Every `unsafe` block here rests on that.

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::{BitAnd, BitOr, BitXor};

use super::vector::{Boxes, Words};

/// Calls intrinsics that touch no memory.
macro_rules! cpu {
    ($body:expr) => {
        // SAFETY: the CPU has these instructions, by the module's invariant.
        unsafe { $body }
    };
}

/// Sixteen words. With `AVX512` they may use its 256-bit instructions.
#[derive(Clone, Copy)]
pub(super) struct Ymm<const AVX512: bool>(__m256i);

impl<const AVX512: bool> BitAnd for Ymm<AVX512> {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(cpu!(_mm256_and_si256(self.0, other.0)))
    }
}

impl<const AVX512: bool> BitOr for Ymm<AVX512> {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(cpu!(_mm256_or_si256(self.0, other.0)))
    }
}

impl<const AVX512: bool> BitXor for Ymm<AVX512> {
    type Output = Self;
    #[inline(always)]
    fn bitxor(self, other: Self) -> Self {
        Self(cpu!(_mm256_xor_si256(self.0, other.0)))
    }
}

impl<const AVX512: bool> Words for Ymm<AVX512> {
    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self(cpu!(_mm256_set1_epi16(word as i16)))
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        Self(cpu!(_mm256_andnot_si256(other.0, self.0)))
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(cpu!(_mm256_add_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn less_one(self) -> Self {
        self.plus(Self::splat(u16::MAX))
    }

    #[inline(always)]
    fn singles(self) -> Self {
        // `self ^ below` is twice the lowest bit, less one. It exceeds `below` only for a single.
        let below = self.less_one();
        Self(cpu!(_mm256_subs_epu16((self ^ below).0, below.0)))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(cpu!(_mm256_min_epi16(self.0, other.0)))
    }

    #[inline(always)]
    fn count(self) -> Self {
        if AVX512 {
            return Self(cpu!(_mm256_popcnt_epi16(self.0)));
        }
        Self(cpu!({
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(
                0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
            ));
            let low = _mm256_shuffle_epi8(table, (self & Self::splat(0x0f0f)).0);
            let middle = _mm256_srli_epi16::<4>((self & Self::splat(0x00f0)).0);
            let bytes = _mm256_add_epi8(low, _mm256_shuffle_epi8(table, middle));
            _mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1))
        }))
    }

    #[inline(always)]
    fn if_equal(self, other: Self, then: Self, otherwise: Self) -> Self {
        Self(cpu!(_mm256_blendv_epi8(
            otherwise.0,
            then.0,
            _mm256_cmpeq_epi16(self.0, other.0)
        )))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        cpu!(_mm256_testz_si256(self.0, self.0)) != 0
    }
}

impl<const AVX512: bool> Boxes for Ymm<AVX512> {
    #[inline(always)]
    fn from_array(words: [u16; 16]) -> Self {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        Self(unsafe { transmute::<[u16; 16], __m256i>(words) })
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        // SAFETY: both types are 32 bytes in which any bits are valid.
        unsafe { transmute::<__m256i, [u16; 16]>(self.0) }
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        cpu!([
            Self(_mm256_shufflehi_epi16::<NEXT>(
                _mm256_shufflelo_epi16::<NEXT>(self.0)
            )),
            Self(_mm256_shufflehi_epi16::<AFTER_NEXT>(
                _mm256_shufflelo_epi16::<AFTER_NEXT>(self.0)
            )),
        ])
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        cpu!([
            Self(_mm256_permute4x64_epi64::<NEXT>(self.0)),
            Self(_mm256_permute4x64_epi64::<AFTER_NEXT>(self.0)),
        ])
    }

    #[inline(always)]
    fn least(self) -> u16 {
        cpu!({
            let low = _mm256_castsi256_si128(self.0);
            let high = _mm256_extracti128_si256::<1>(self.0);
            _mm_cvtsi128_si32(_mm_minpos_epu16(_mm_min_epu16(low, high))) as u16
        })
    }
}

/// Shuffles that turn three elements of four and leave the fourth.
const NEXT: i32 = 0b11_00_10_01;
const AFTER_NEXT: i32 = 0b11_01_00_10;
