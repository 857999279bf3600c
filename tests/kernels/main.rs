//! The tuned solver alone, with no library, so that it builds in seconds for any target. With
//! `--test` this is the suite that all back ends share; without, it does the fixed work whose
//! instructions are counted. `scripts/kernels` builds and runs both.
#![allow(dead_code)]

#[path = "../../src/base/bits.rs"]
mod bits;
#[path = "../../src/base/budget.rs"]
mod budget;
#[path = "../../src/solve/tuned/mod.rs"]
mod tuned;

use std::hint::black_box;

use tuned::{Backend, Digits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    None,
    Unique,
    Multiple,
    Unknown,
}

mod base {
    pub(crate) use crate::bits::bits;
    pub(crate) use crate::budget::{Budget, Meter, Stopped};

    /// Stands in for the project's generator, which needs a library.
    pub(crate) struct Rng(u64);

    impl Rng {
        pub(crate) fn new(seed: u64) -> Self {
            Self(seed)
        }

        pub(crate) fn below(&mut self, bound: usize) -> usize {
            self.0 = self
                .0
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            (((self.0 >> 32) * bound as u64) >> 32) as usize
        }

        pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
            (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
        }
    }
}

/// Judges the puzzles of standard input: in a `batch`, one by one (`single`), or not at all.
fn main() {
    let digits = |line: String| std::array::from_fn(|at| line.as_bytes()[at].saturating_sub(b'0'));
    let puzzles: Vec<Digits> = std::io::stdin()
        .lines()
        .map(Result::unwrap)
        .map(digits)
        .collect();
    let backend = Backend::requested().unwrap();
    let mut verdicts = vec![Status::Unknown; puzzles.len()];
    match std::env::args().nth(1).as_deref() {
        Some("batch") => backend.sift(&puzzles, &mut verdicts, None),
        Some("single") => {}
        _ => return,
    }
    let budget = base::Budget::unlimited();
    for (puzzle, verdict) in puzzles.iter().zip(verdicts) {
        if verdict == Status::Unknown {
            black_box(backend.status(puzzle, &mut budget.meter()));
        }
    }
}
