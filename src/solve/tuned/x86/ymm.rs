//! Vectors of sixteen words.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::super::Digits;
use super::super::vector::{ALL, Boxes, Lanes, MAX_LANES, Words, given_bytes};

/// Sixteen words. With `AVX512` they may use its 256-bit instructions.
#[derive(Clone, Copy)]
pub(in super::super) struct Ymm<const AVX512: bool>(__m256i);

bit_operators!([const AVX512: bool] Ymm<AVX512>, _mm256_and_si256, _mm256_or_si256, _mm256_xor_si256);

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
    fn without_if(self, other: Self, condition: Self) -> Self {
        self.without(Self(cpu!(_mm256_sign_epi16(other.0, condition.0))))
    }

    #[inline(always)]
    fn without_if_three_remain(self, other: Self) -> Self {
        let rest = self.without(other);
        if AVX512 {
            return rest.count().if_equal(Self::splat(3), rest, self);
        }
        self.without_if(other, rest.but_lowest().but_lowest())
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

/// Shuffles within halves cannot reach the other half, so a route has one for each.
#[derive(Clone, Copy)]
pub(in super::super) struct Route {
    from_same_half: __m256i,
    from_other_half: __m256i,
    taken: __m256i,
}

/// All ones in the lanes whose bit is set.
#[inline(always)]
fn lane_mask(lanes: u32) -> __m256i {
    let bits = Ymm::<false>::from_array(std::array::from_fn(|lane| 1 << lane));
    cpu!(_mm256_cmpeq_epi16(
        (Ymm::splat(lanes as u16) & bits).0,
        bits.0
    ))
}

impl Lanes for Ymm<false> {
    const COUNT: usize = 16;
    type Route = Route;

    add_products!([__m256i; 2], |sum, a, b| _mm256_add_epi32(
        sum,
        _mm256_madd_epi16(a, b)
    ));

    #[inline(always)]
    fn load(words: &[u16; MAX_LANES]) -> Self {
        // SAFETY: the array holds more than the 32 bytes read.
        Self(unsafe { _mm256_loadu_si256(words.as_ptr().cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut [u16; MAX_LANES]) {
        words[..16].copy_from_slice(&self.to_array());
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        cpu!({
            let zero = _mm256_cmpeq_epi16(self.0, _mm256_setzero_si256());
            let high = _mm256_extracti128_si256::<1>(zero);
            _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(zero), high)) as u32
        })
    }

    #[inline(always)]
    fn all_digits_in(lanes: u32) -> Self {
        Self(lane_mask(lanes)) & Self::splat(ALL)
    }

    #[inline(always)]
    fn route(lanes: u32, sources: &[u16; MAX_LANES]) -> Route {
        let sources = Self::load(sources);
        let halves = Self::from_array(std::array::from_fn(|lane| lane as u16 & 8));
        let (taken, nothing) = (Self(lane_mask(lanes)), Self::splat(0x8080));
        let bytes = Self(cpu!(_mm256_mullo_epi16(sources.0, Self::splat(0x0202).0)));
        let bytes = bytes.plus(Self::splat(0x0100)) | nothing.without(taken);
        let half = sources & Self::splat(8);
        Route {
            from_same_half: half.if_equal(halves, bytes, nothing).0,
            from_other_half: half.if_equal(halves, nothing, bytes).0,
            taken: taken.0,
        }
    }

    #[inline(always)]
    fn take(self, route: Route, other: Self) -> Self {
        let swapped = cpu!(_mm256_permute2x128_si256::<1>(other.0, other.0));
        self.without(Self(route.taken))
            | Self(cpu!(_mm256_shuffle_epi8(other.0, route.from_same_half)))
            | Self(cpu!(_mm256_shuffle_epi8(swapped, route.from_other_half)))
    }

    #[inline(always)]
    fn spread<const N: usize>(puzzles: &[Digits; 16], rows: &mut [[u16; N]; 81], at: usize) {
        for start in [0, 16, 32, 48, 64] {
            for (row, cell) in rows[start..].iter_mut().zip(sixteen_cells(puzzles, start)) {
                row[at..at + 16].copy_from_slice(&cell.to_array());
            }
        }
        rows[80][at..at + 16].copy_from_slice(&sixteen_cells(puzzles, 65)[15].to_array());
    }
}

/// One byte of the candidates of each given from 0 to 15, in both halves of a vector.
const fn given_table(byte: usize) -> __m256i {
    // SAFETY: both types are 32 bytes in which any bits are valid.
    unsafe { transmute::<[u8; 32], __m256i>(given_bytes(byte)) }
}

/// The candidates of the sixteen cells from `start`, with a puzzle in each lane.
#[inline(always)]
fn sixteen_cells(puzzles: &[Digits; 16], start: usize) -> [Ymm<false>; 16] {
    let mut bytes = [Ymm::<false>::splat(0).0; 8];
    for (index, vector) in bytes.iter_mut().enumerate() {
        let low = &puzzles[index][start..start + 16];
        let high = &puzzles[index + 8][start..start + 16];
        // SAFETY: each slice holds the 16 bytes read from it.
        let digits = unsafe { _mm256_loadu2_m128i(high.as_ptr().cast(), low.as_ptr().cast()) };
        *vector = cpu!(_mm256_min_epu8(digits, _mm256_set1_epi8(15)));
    }
    // Three perfect shuffles leave two cells of eight puzzles in each half of each vector.
    for _ in 0..3 {
        let before = bytes;
        for index in 0..4 {
            bytes[2 * index] = cpu!(_mm256_unpacklo_epi8(before[index], before[index + 4]));
            bytes[2 * index + 1] = cpu!(_mm256_unpackhi_epi8(before[index], before[index + 4]));
        }
    }
    let mut cells = [Ymm::splat(0); 16];
    for (index, digits) in bytes.into_iter().enumerate() {
        let low = cpu!(_mm256_shuffle_epi8(const { given_table(0) }, digits));
        let high = cpu!(_mm256_shuffle_epi8(const { given_table(1) }, digits));
        cells[2 * index] = Ymm(cpu!(_mm256_unpacklo_epi8(low, high)));
        cells[2 * index + 1] = Ymm(cpu!(_mm256_unpackhi_epi8(low, high)));
    }
    cells
}
