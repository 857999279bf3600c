//! The AVX2 and AVX-512 back ends.
//!
//! Invariant: these types are only ever used below an entry point in `backend.rs`, which runs once
//! the CPU is known to have their instructions. Every `unsafe` block here rests on that.

/// Calls intrinsics that touch no memory.
macro_rules! cpu {
    ($body:expr) => {
        // SAFETY: the CPU has these instructions, by the module's invariant.
        unsafe { $body }
    };
}

/// Implements `&`, `|` and `^` for a vector from three intrinsics.
macro_rules! bit_operators {
    ($generics:tt $vector:ty, $and:ident, $or:ident, $xor:ident) => {
        bit_operators!($generics $vector, BitAnd::bitand = $and);
        bit_operators!($generics $vector, BitOr::bitor = $or);
        bit_operators!($generics $vector, BitXor::bitxor = $xor);
    };
    ([$($generics:tt)*] $vector:ty, $operator:ident::$method:ident = $intrinsic:ident) => {
        impl<$($generics)*> std::ops::$operator for $vector {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(cpu!($intrinsic(self.0, other.0)))
            }
        }
    };
}

mod ymm;
mod zmm;

pub(super) use ymm::Ymm;
pub(super) use zmm::Zmm;
