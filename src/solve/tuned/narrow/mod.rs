//! The back end for 128-bit vectors. It is written once, over the dozen instructions that SSSE3,
//! NEON and WebAssembly's simd128 each name in a file of their own.

mod eight;
mod pair;
#[cfg_attr(target_arch = "x86_64", path = "ssse3.rs")]
#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod unit;

pub(super) use eight::Eight;
pub(super) use pair::Pair;
