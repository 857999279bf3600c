//! The tuned solver for classic 9x9 puzzles.
//!
//! It stands alone on plain arrays. Solutions come in one order, which depends on nothing but the
//! candidates: not on the back end, nor on a puzzle's place in a batch.

#![allow(unsafe_code)]

#[allow(unused_macros, reason = "some targets have only the portable back end")]
#[macro_use]
mod intrinsics;

mod backend;
mod block;
mod lanes;
#[cfg(any(
    target_arch = "x86_64",
    all(
        target_arch = "aarch64",
        target_endian = "little",
        target_feature = "neon"
    ),
    all(target_arch = "wasm32", target_feature = "simd128")
))]
mod narrow;
mod portable;
pub(crate) mod products;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod vector;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::RefCell;
use std::ops::ControlFlow;

pub(crate) use backend::Backend;
use backend::Kernel;
use vector::{Boxes, Lanes};
pub(crate) use vector::{Candidates, Digits};

use super::Status;
use crate::base::{Budget, Meter, Stopped};

/// The candidates of a grid of givens. Clashes are left for the search to find.
pub(crate) fn candidates(givens: &Digits) -> Candidates {
    givens.map(vector::given)
}

struct Enumeration<'a, 'b> {
    candidates: &'a search::Arranged,
    limit: u64,
    found: &'a mut u64,
    meter: &'a mut Meter<'b>,
    visit: Option<search::Visitor<'a>>,
}

impl Kernel for Enumeration<'_, '_> {
    type Output = Result<(), Stopped>;

    #[inline(always)]
    fn run<V: Boxes, L: Lanes>(self) -> Self::Output {
        let cells = search::load::<V>(self.candidates);
        search::run(cells, self.limit, self.found, self.meter, self.visit)
    }
}

impl Backend {
    /// Shows each solution to `visit`, until it breaks.
    pub(crate) fn visit(
        self,
        candidates: &Candidates,
        meter: &mut Meter,
        mut visit: impl FnMut(&Digits) -> ControlFlow<()>,
    ) -> Result<(), Stopped> {
        self.run(Enumeration {
            candidates: &search::arranged(|cell| candidates[cell]),
            limit: u64::MAX,
            found: &mut 0,
            meter,
            visit: Some(&mut visit),
        })
    }

    /// Counts solutions up to `limit`. If it is stopped, the count is a lower bound.
    pub(crate) fn count(
        self,
        candidates: &Candidates,
        limit: u64,
        meter: &mut Meter,
    ) -> (u64, Result<(), Stopped>) {
        let mut found = 0;
        let end = self.run(Enumeration {
            candidates: &search::arranged(|cell| candidates[cell]),
            limit,
            found: &mut found,
            meter,
            visit: None,
        });
        (found, end)
    }

    /// Judges a grid of givens without writing out its solutions.
    pub(crate) fn status(self, givens: &Digits, meter: &mut Meter) -> Status {
        const CANDIDATES: [u16; 256] = {
            let (mut table, mut digit) = ([0; 256], 0);
            while digit <= 9 {
                table[digit] = vector::given(digit as u8);
                digit += 1;
            }
            table
        };
        let mut found = 0;
        let end = self.run(Enumeration {
            candidates: &search::arranged(|cell| CANDIDATES[usize::from(givens[cell])]),
            limit: 2,
            found: &mut found,
            meter,
            visit: None,
        });
        end.map_or(Status::Unknown, |()| {
            [Status::None, Status::Unique, Status::Multiple][found as usize]
        })
    }

    /// The first solution, if there is one.
    pub(crate) fn first(
        self,
        candidates: &Candidates,
        meter: &mut Meter,
    ) -> Result<Option<Digits>, Stopped> {
        let mut first = None;
        self.visit(candidates, meter, |solution| {
            first = Some(*solution);
            ControlFlow::Break(())
        })?;
        Ok(first)
    }

    /// Judges many puzzles side by side, several times faster than one by one, and gives the first
    /// solution of each if `solutions` is wanted. Both slices are as long as `puzzles`.
    ///
    /// It needs no budget: it gives up on a puzzle after about a millisecond's work, and leaves it
    /// [`Status::Unknown`] for a search of its own. Which puzzles those are may vary. A solution
    /// means nothing unless the verdict is unique or multiple.
    pub(crate) fn sift(
        self,
        puzzles: &[Digits],
        verdicts: &mut [Status],
        mut solutions: Option<&mut [Digits]>,
    ) {
        thread_local! {
            // Mapping a new one would cost as much as some hundreds of easy puzzles.
            static STACK: RefCell<lanes::Stack> = RefCell::new(lanes::Stack::new());
        }
        for (index, puzzles) in puzzles.chunks(lanes::MAX_PUZZLES).enumerate() {
            let start = index * lanes::MAX_PUZZLES;
            let range = start..start + puzzles.len();
            let solutions = solutions.as_deref_mut().map(|all| &mut all[range.clone()]);
            STACK.with_borrow_mut(|stack| {
                self.run(lanes::Batch {
                    puzzles,
                    verdicts: &mut verdicts[range],
                    solutions,
                    stack,
                })
            });
        }
        // The lanes meet solutions in an order that depends on the puzzles around them.
        let budget = Budget::unlimited().work(lanes::MAX_GUESSES.into());
        for ((puzzle, verdict), solution) in puzzles
            .iter()
            .zip(verdicts)
            .zip(solutions.unwrap_or_default())
        {
            if *verdict == Status::Multiple {
                match self.first(&candidates(puzzle), &mut budget.meter()) {
                    Ok(Some(first)) => *solution = first,
                    _ => *verdict = Status::Unknown,
                }
            }
        }
    }
}
