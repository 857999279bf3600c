//! The AVX2 and AVX-512 back ends.

mod ymm;
mod zmm;

pub(super) use ymm::Ymm;
pub(super) use zmm::Zmm;
