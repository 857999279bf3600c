//! Chooses the instructions that the kernels run on.

use std::sync::OnceLock;

use super::portable::Portable;
use super::vector::{Boxes, Lanes};

/// Work that can be compiled for each back end. `run` must be `#[inline(always)]`, as must all the
/// vector code below it, to be compiled with the back end's instructions.
pub(super) trait Kernel {
    type Output;
    fn run<V: Boxes, L: Lanes>(self) -> Self::Output;
}

/// A set of instructions that this CPU has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Backend(Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Ssse3,
    #[cfg(all(
        target_arch = "aarch64",
        target_endian = "little",
        target_feature = "neon"
    ))]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
    Portable,
}

/// The environment variable that forces a back end.
const VARIABLE: &str = "NINEFOLD_BACKEND";

impl Backend {
    /// The back ends that this CPU can run, fastest first.
    #[allow(
        clippy::vec_init_then_push,
        reason = "on some targets nothing is detected"
    )]
    pub(crate) fn available() -> Vec<Self> {
        let mut kinds = Vec::new();
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            let avx2 = has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt");
            let avx512 = has!("avx512f") && has!("avx512bw") && has!("avx512vl");
            if avx2 && avx512 && has!("avx512bitalg") && has!("avx512vbmi") && has!("avx512vbmi2") {
                kinds.push(Kind::Avx512);
            }
            if avx2 {
                kinds.push(Kind::Avx2);
            }
            if has!("ssse3") {
                kinds.push(Kind::Ssse3);
            }
        }
        #[cfg(all(
            target_arch = "aarch64",
            target_endian = "little",
            target_feature = "neon"
        ))]
        kinds.push(Kind::Neon);
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        kinds.push(Kind::Simd128);
        kinds.push(Kind::Portable);
        kinds.into_iter().map(Self).collect()
    }

    /// The back end that `NINEFOLD_BACKEND` names, or the fastest if it is unset or empty.
    pub(crate) fn requested() -> Result<Self, String> {
        Self::named(
            &std::env::var_os(VARIABLE)
                .unwrap_or_default()
                .to_string_lossy(),
        )
    }

    pub(super) fn named(name: &str) -> Result<Self, String> {
        let available = Self::available();
        let matches =
            |backend: &&Self| name.is_empty() || backend.name().eq_ignore_ascii_case(name);
        available.iter().find(matches).copied().ok_or_else(|| {
            let names: Vec<_> = available.iter().map(|backend| backend.name()).collect();
            format!(
                "{VARIABLE} is {name:?}, but this CPU runs only: {}",
                names.join(", ")
            )
        })
    }

    /// The back end in use: the requested one, or the fastest if the request cannot be met.
    pub(crate) fn current() -> Self {
        static CURRENT: OnceLock<Backend> = OnceLock::new();
        *CURRENT.get_or_init(|| Self::requested().unwrap_or_else(|_| Self::available()[0]))
    }

    pub(crate) fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => "avx512",
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => "avx2",
            #[cfg(target_arch = "x86_64")]
            Kind::Ssse3 => "ssse3",
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            Kind::Neon => "neon",
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => "simd128",
            Kind::Portable => "portable",
        }
    }

    /// Runs plain code, which the compiler vectorises with this back end's instructions.
    /// The closure and the loops that it calls must be `#[inline(always)]`.
    pub(crate) fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        struct Plain<F>(F);
        impl<T, F: FnOnce() -> T> Kernel for Plain<F> {
            type Output = T;
            #[inline(always)]
            fn run<V: Boxes, L: Lanes>(self) -> T {
                (self.0)()
            }
        }
        self.run(Plain(work))
    }

    pub(super) fn run<K: Kernel>(self, kernel: K) -> K::Output {
        match self.0 {
            // SAFETY: only `available` makes this back end, having detected these features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx512 => unsafe { run_avx512(kernel) },
            // SAFETY: only `available` makes this back end, having detected these features.
            #[cfg(target_arch = "x86_64")]
            Kind::Avx2 => unsafe { run_avx2(kernel) },
            // SAFETY: only `available` makes this back end, having detected this feature.
            #[cfg(target_arch = "x86_64")]
            Kind::Ssse3 => unsafe { run_ssse3(kernel) },
            #[cfg(all(
                target_arch = "aarch64",
                target_endian = "little",
                target_feature = "neon"
            ))]
            Kind::Neon => kernel.run::<super::narrow::Pair, super::narrow::Eight>(),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Kind::Simd128 => kernel.run::<super::narrow::Pair, super::narrow::Eight>(),
            Kind::Portable => run_portable(kernel),
        }
    }
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
#[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512bitalg,avx512vbmi,avx512vbmi2")]
fn run_avx512<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<super::x86::Ymm<true>, super::x86::Zmm>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn run_avx2<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<super::x86::Ymm<false>, super::x86::Ymm<false>>()
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "ssse3")]
fn run_ssse3<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<super::narrow::Pair, super::narrow::Eight>()
}

// Kept apart so that the other back ends do not pay for its stack frame.
#[inline(never)]
fn run_portable<K: Kernel>(kernel: K) -> K::Output {
    kernel.run::<Portable, Portable>()
}
