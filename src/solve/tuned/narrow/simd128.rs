//! The 128-bit instructions of WebAssembly. `ssse3.rs` says what each means.

use std::arch::wasm32::*;

pub(super) type Vector = v128;

instructions! {
    and(a, b) -> Vector = v128_and(a, b);
    or(a, b) -> Vector = v128_or(a, b);
    xor(a, b) -> Vector = v128_xor(a, b);
    and_not(a, b) -> Vector = v128_andnot(a, b);
    add(a, b) -> Vector = u16x8_add(a, b);
    add_products(sums, a, b) -> Vector = i32x4_add(sums, i32x4_dot_i16x8(a, b));
    saturating_sub(a, b) -> Vector = u16x8_sub_sat(a, b);
    min(a, b) -> Vector = i16x8_min(a, b);
    equal(a, b) -> Vector = u16x8_eq(a, b);
    keep_if(a, condition) -> Vector = v128_andnot(a, u16x8_eq(condition, u16x8_splat(0)));
    look_up(table, indices) -> Vector = u8x16_swizzle(table, indices);
    min_bytes(a, b) -> Vector = u8x16_min(a, b);
    zip_low_bytes(a, b) -> Vector =
        u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b);
    zip_high_bytes(a, b) -> Vector =
        u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b);
    mask_bits(mask) -> u32 = u16x8_bitmask(mask).into();
    count_digits(a) -> Vector = u16x8_extadd_pairwise_u8x16(u8x16_popcnt(a));
}
