//! Random full grids of any geometry.
//!
//! The search restarts often. It remembers the digits that it chose and where it failed, so each
//! run starts at the hard spot and keeps what was good elsewhere.

use super::classic;
use super::limits::Limits;
use super::logic::{Logic, State, Tier, is_single};
use crate::base::{Rng, Stopped};
use crate::puzzle::{CellId, Digits, bits};

/// The dead ends of the shortest run.
const DEAD_ENDS: u32 = 16;

/// A random solution of an empty grid; `None` if there is none.
pub(super) fn random_grid(
    logic: &Logic,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Vec<u8>>, Stopped> {
    let geometry = &logic.frame.geometry;
    if geometry.is_classic() {
        return Ok(Some(classic::random_grid(rng).to_vec()));
    }
    complete(
        logic,
        &vec![0; geometry.cells().len()],
        u32::MAX,
        rng,
        limits,
    )
}

/// A random solution that keeps the givens, unless `runs` find none.
pub(super) fn complete(
    logic: &Logic,
    givens: &[u8],
    runs: u32,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Vec<u8>>, Stopped> {
    let root = logic.start(givens);
    let mut search = Filler {
        logic,
        weights: vec![WEIGHT; givens.len()],
        chosen: vec![0; givens.len()],
        rng,
    };
    for run in 1..=runs {
        limits.check()?;
        match search.run(
            root.clone(),
            DEAD_ENDS << run.trailing_zeros().min(8).div_ceil(2),
        ) {
            End::Solved(solution) => return Ok(Some(solution)),
            End::Exhausted => break,
            End::Tired => search.forget_some(),
        }
    }
    Ok(None)
}

enum End {
    Solved(Vec<u8>),
    Exhausted,
    Tired,
}

/// What a cell weighs at first, and what each dead end at it adds.
const WEIGHT: u32 = 16;

struct Filler<'a> {
    logic: &'a Logic,
    weights: Vec<u32>,
    /// The digit that each cell last held, as a set.
    chosen: Vec<u32>,
    rng: &'a mut Rng,
}

impl Filler<'_> {
    fn run(&mut self, mut state: State, mut dead_ends: u32) -> End {
        let mut untried: Vec<(State, CellId, u32)> = Vec::new();
        loop {
            if self.logic.run(&mut state, Tier::Medium, &[]).is_some() {
                let digit = |&digits: &u32| Digits(digits).first().unwrap_or(0);
                return End::Solved(state.domains.iter().map(digit).collect());
            }
            if let Some(cell) = state.broken_at {
                self.weights[cell] += WEIGHT;
                let Some((earlier, guessed, digit)) = untried.pop() else {
                    return End::Exhausted;
                };
                self.weights[guessed] += WEIGHT / 2;
                state = earlier;
                if dead_ends == 0 {
                    self.remember(&state);
                    return End::Tired;
                }
                dead_ends -= 1;
                self.logic.keep(&mut state, guessed, !digit);
            } else {
                let (cell, digit) = self.guess(&state);
                untried.push((state.clone(), cell, digit));
                self.logic.keep(&mut state, cell, digit);
            }
        }
    }

    /// The open cell with the fewest candidates for its weight, and one of them.
    fn guess(&mut self, state: &State) -> (CellId, u32) {
        let count = state.domains.len();
        let first = self.rng.below(count);
        let (mut best, mut best_size, mut best_weight) = (first, u32::MAX, 1);
        for cell in (first..count).chain(0..first) {
            let (digits, weight) = (state.domains[cell], self.weights[cell]);
            let size = digits.count_ones();
            if size > 1 && u64::from(size) * best_weight < u64::from(best_size) * u64::from(weight)
            {
                (best, best_size, best_weight) = (cell, size, weight.into());
            }
        }
        let digits = state.domains[best];
        if self.chosen[best] & digits != 0 {
            return (best, self.chosen[best]);
        }
        let index = bits(digits).nth(self.rng.below(best_size as usize));
        (best, 1 << index.unwrap_or(0))
    }

    fn remember(&mut self, state: &State) {
        for (chosen, &digits) in self.chosen.iter_mut().zip(&state.domains) {
            if is_single(digits) {
                *chosen = digits;
            }
        }
    }

    fn forget_some(&mut self) {
        for weight in &mut self.weights {
            *weight -= (*weight - WEIGHT).div_ceil(8);
        }
    }
}
