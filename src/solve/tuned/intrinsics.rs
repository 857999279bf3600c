//! What the back ends with vector instructions share.
//!
//! Invariant: their types are only ever used below an entry point in `backend.rs`, which runs once
//! the CPU is known to have their instructions. Every `unsafe` block of theirs rests on that.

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
            #[allow(unused_unsafe, reason = "the 128-bit instructions are wrapped already")]
            fn $method(self, other: Self) -> Self {
                Self(cpu!($intrinsic(self.0, other.0)))
            }
        }
    };
}

/// Defines functions of 128-bit vectors, each from its intrinsics.
macro_rules! instructions {
    ($($name:ident($($argument:ident),*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe, reason = "WebAssembly's intrinsics are safe")]
        pub(super) fn $name($($argument: Vector),*) -> $result {
            cpu!($body)
        }
    )*};
}

/// Implements `Lanes::add_products` over so many vectors, from a function that does it for one.
macro_rules! add_products {
    ([$vector:ty; $count:literal], |$sum:ident, $a:ident, $b:ident| $body:expr) => {
        #[inline(always)]
        fn add_products(sums: [u32; 16], a: [u16; 32], b: [u16; 32]) -> [u32; 16] {
            use std::mem::transmute;
            type Vectors = [$vector; $count];
            // SAFETY: all these types are 64 bytes of plain bits, and the CPU has the instructions,
            // by the module's invariant.
            unsafe {
                let mut sums = transmute::<[u32; 16], Vectors>(sums);
                let [a, b] = transmute::<[[u16; 32]; 2], [Vectors; 2]>([a, b]);
                for index in 0..$count {
                    let ($sum, $a, $b) = (sums[index], a[index], b[index]);
                    sums[index] = $body;
                }
                transmute::<Vectors, [u32; 16]>(sums)
            }
        }
    };
}
