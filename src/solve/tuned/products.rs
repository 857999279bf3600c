//! The inner loops of a classic count: tables side by side, and sums of their products.

use super::Backend;
use super::backend::Kernel;
use super::vector::{Boxes, Lanes, MAX_LANES};

/// The same entry of several tables, each below 2^15.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct Abreast(pub(crate) [u16; MAX_LANES]);

/// A sum for each two lanes.
pub(crate) type CoupleSums<T> = [T; MAX_LANES / 2];

/// For each couple of lanes: the sum over groups of its factor, times the group's
/// products in both lanes. Those must add up to less than 2^32.
pub(crate) struct Products<'a> {
    /// For each group, one lane for each couple.
    pub(crate) factors: &'a [Abreast],
    /// Where each group of `terms` starts, and where the last one ends.
    pub(crate) groups: &'a [u32],
    /// An entry of each of `tables`.
    pub(crate) terms: &'a [[u16; 2]],
    pub(crate) tables: [&'a [Abreast]; 2],
}

impl Products<'_> {
    pub(crate) fn sums(self) -> CoupleSums<u64> {
        Backend::current().run(self)
    }
}

impl Kernel for Products<'_> {
    type Output = CoupleSums<u64>;

    #[inline(always)]
    fn run<V: Boxes, L: Lanes>(self) -> Self::Output {
        let (mut sums, [left, right]) = (CoupleSums::default(), self.tables);
        for (bounds, factor) in self.groups.windows(2).zip(self.factors) {
            let factor = &factor.0[..MAX_LANES / 2];
            if factor.iter().fold(0, |any, &lane| any | lane) == 0 {
                continue;
            }
            let mut group = CoupleSums::default();
            for &[a, b] in &self.terms[bounds[0] as usize..bounds[1] as usize] {
                let (a, b) = (&left[usize::from(a)], &right[usize::from(b)]);
                group = L::add_products(group, a.0, b.0);
            }
            for (couple, sum) in sums.iter_mut().enumerate() {
                *sum += u64::from(factor[couple]) * u64::from(group[couple]);
            }
        }
        sums
    }
}

/// Swaps rows and columns.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
pub(crate) fn transposed(rows: [[u16; 8]; 8]) -> [[u16; 8]; 8] {
    std::array::from_fn(|column| std::array::from_fn(|row| rows[row][column]))
}

/// Swaps rows and columns, by three perfect shuffles.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn transposed(rows: [[u16; 8]; 8]) -> [[u16; 8]; 8] {
    use std::arch::x86_64::{__m128i, _mm_unpackhi_epi16, _mm_unpacklo_epi16};
    use std::mem::transmute;

    // SAFETY: every x86-64 has SSE2, and both types are plain bits of one size.
    unsafe {
        let mut rows = transmute::<[[u16; 8]; 8], [__m128i; 8]>(rows);
        for _ in 0..3 {
            let old = rows;
            for row in 0..4 {
                rows[2 * row] = _mm_unpacklo_epi16(old[row], old[row + 4]);
                rows[2 * row + 1] = _mm_unpackhi_epi16(old[row], old[row + 4]);
            }
        }
        transmute::<[__m128i; 8], [[u16; 8]; 8]>(rows)
    }
}
