//! The 128-bit instructions of ARM. `ssse3.rs` says what each means.

use std::arch::aarch64::{vreinterpretq_u8_u16 as bytes, vreinterpretq_u16_u8 as words, *};

pub(super) type Vector = uint16x8_t;

instructions! {
    and(a, b) -> Vector = vandq_u16(a, b);
    or(a, b) -> Vector = vorrq_u16(a, b);
    xor(a, b) -> Vector = veorq_u16(a, b);
    and_not(a, b) -> Vector = vbicq_u16(a, b);
    add(a, b) -> Vector = vaddq_u16(a, b);
    add_products(sums, a, b) -> Vector = {
        let low = vmull_u16(vget_low_u16(a), vget_low_u16(b));
        let products = vpaddq_u32(low, vmull_high_u16(a, b));
        vreinterpretq_u16_u32(vaddq_u32(vreinterpretq_u32_u16(sums), products))
    };
    saturating_sub(a, b) -> Vector = vqsubq_u16(a, b);
    min(a, b) -> Vector = vminq_u16(a, b);
    equal(a, b) -> Vector = vceqq_u16(a, b);
    keep_if(a, condition) -> Vector = vbicq_u16(a, vceqzq_u16(condition));
    look_up(table, indices) -> Vector = words(vqtbl1q_u8(bytes(table), bytes(indices)));
    min_bytes(a, b) -> Vector = words(vminq_u8(bytes(a), bytes(b)));
    zip_low_bytes(a, b) -> Vector = words(vzip1q_u8(bytes(a), bytes(b)));
    zip_high_bytes(a, b) -> Vector = words(vzip2q_u8(bytes(a), bytes(b)));
    mask_bits(mask) -> u32 = {
        let bits = vcombine_u16(vcreate_u16(0x0008_0004_0002_0001), vcreate_u16(0x0080_0040_0020_0010));
        vaddvq_u16(vandq_u16(mask, bits)).into()
    };
    count_digits(a) -> Vector = vpaddlq_u8(vcntq_u8(bytes(a)));
}
