//! The 128-bit instructions of x86. The other units' functions mean the same as these.

use std::arch::x86_64::*;

/// Eight words, or sixteen bytes.
pub(super) type Vector = __m128i;

instructions! {
    and(a, b) -> Vector = _mm_and_si128(a, b);
    or(a, b) -> Vector = _mm_or_si128(a, b);
    xor(a, b) -> Vector = _mm_xor_si128(a, b);
    and_not(a, b) -> Vector = _mm_andnot_si128(b, a);
    add(a, b) -> Vector = _mm_add_epi16(a, b);
    add_products(sums, a, b) -> Vector = _mm_add_epi32(sums, _mm_madd_epi16(a, b));
    saturating_sub(a, b) -> Vector = _mm_subs_epu16(a, b);
    min(a, b) -> Vector = _mm_min_epi16(a, b);
    equal(a, b) -> Vector = _mm_cmpeq_epi16(a, b);
    // The words of `a` where those of `condition`, which are below 2^15, are not zero.
    keep_if(a, condition) -> Vector = _mm_sign_epi16(a, condition);
    // The bytes of `table` that `indices` name. An index with its top bit set gives zero.
    look_up(table, indices) -> Vector = _mm_shuffle_epi8(table, indices);
    min_bytes(a, b) -> Vector = _mm_min_epu8(a, b);
    zip_low_bytes(a, b) -> Vector = _mm_unpacklo_epi8(a, b);
    zip_high_bytes(a, b) -> Vector = _mm_unpackhi_epi8(a, b);
    // A bit for each word that is all ones. The others must be zero.
    mask_bits(mask) -> u32 = _mm_movemask_epi8(_mm_packs_epi16(mask, _mm_setzero_si128())) as u32;
    // The ones among the low nine bits of each word.
    count_digits(a) -> Vector = {
        let table = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
        let low = look_up(table, and(a, _mm_set1_epi16(0x0f0f)));
        let middle = look_up(table, _mm_srli_epi16::<4>(and(a, _mm_set1_epi16(0x00f0))));
        _mm_maddubs_epi16(_mm_add_epi8(low, middle), _mm_set1_epi8(1))
    };
}
