//! Chooses the next guess: where conflicts have lately been, among options that all say much.
//!
//! The options are the digits of a cell, or the few places of a digit in a house. Each candidate
//! has a *burden*, a running estimate of how much search is left once it is placed.

use super::plan::Plan;
use super::sets::tally;
use super::store::{Mask, Store, is_single};
use crate::puzzle::bits;

/// What the first conflict adds to its cells' scores, in the units of [`Plan::interest`].
const FIRST_BUMP: f32 = 30.0;
/// How much more each conflict counts than the one before.
const BUMP_GROWTH: f32 = 1.0003;
const FIRST_BURDEN: f32 = 0.3;
/// The burden of a candidate that fails at once.
const FAILED_BURDEN: f32 = 0.05;
/// The number of changed cells that halves a burden.
const HALVING_CHANGES: f32 = 20.0;
/// The weight of the latest trial in a burden.
const LEARNING_RATE: f32 = 0.125;

pub(super) struct Branching<'a> {
    plan: &'a Plan,
    /// Each cell's share in recent conflicts.
    scores: Vec<f32>,
    bump: f32,
    /// By cell and digit.
    burdens: Vec<f32>,
}

impl<'a> Branching<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            scores: plan.interest.clone(),
            bump: FIRST_BUMP,
            burdens: vec![FIRST_BURDEN; plan.size * plan.interest.len()],
        }
    }

    /// Notes how many changes followed when a cell kept `digits`, or `None` for a conflict.
    pub(super) fn note_effect(&mut self, cell: u32, digits: Mask, changes: Option<usize>) {
        if is_single(digits) {
            let left = |changes| HALVING_CHANGES / (HALVING_CHANGES + changes as f32);
            let index = cell as usize * self.plan.size + digits.trailing_zeros() as usize;
            let burden = &mut self.burdens[index];
            *burden += (changes.map_or(FAILED_BURDEN, left) - *burden) * LEARNING_RATE;
        }
    }

    /// Filled cells share the blame too: it is they that should be chosen early.
    pub(super) fn blame(&mut self, cells: &[u32]) {
        for &cell in cells {
            self.scores[cell as usize] += self.bump / cells.len() as f32;
        }
        self.bump *= BUMP_GROWTH;
        if self.bump > 1e20 {
            (self.scores.iter_mut()).for_each(|score| *score = *score * 1e-18 + 1e-6);
            self.bump *= 1e-18;
        }
    }

    #[inline]
    fn burden(&self, cell: u32, bit: usize) -> f32 {
        self.burdens[cell as usize * self.plan.size + bit]
    }

    /// A cell and a digit to try there, unless every cell is filled.
    pub(super) fn choose(&self, store: &Store) -> Option<(u32, Mask)> {
        let (mut best, mut best_merit) = (None, 0.0);
        for ((&digits, &score), cell) in store.domains.iter().zip(&self.scores).zip(0..) {
            if !is_single(digits) {
                let burden: f32 = bits(digits).map(|bit| self.burden(cell, bit)).sum();
                if score > best_merit * burden * burden {
                    (best, best_merit) = (Some(cell), score / (burden * burden));
                }
            }
        }
        let cell = best?;
        // Until the first conflict nothing is known that would repay a look at the houses.
        let in_house = (self.bump != FIRST_BUMP).then(|| self.choose_in_house(store, best_merit));
        in_house.flatten().or_else(|| {
            let lighter =
                |&a: &usize, &b: &usize| self.burden(cell, a).total_cmp(&self.burden(cell, b));
            Some((cell, 1 << bits(store.get(cell)).min_by(lighter)?))
        })
    }

    /// A place of the digit with two or three places in a house that has most merit, if that is
    /// more than `best_merit`.
    fn choose_in_house(&self, store: &Store, mut best_merit: f32) -> Option<(u32, Mask)> {
        let mut best = None;
        for cells in (0..self.plan.house_count).map(|house| self.plan.cells_of(house)) {
            let [_, two, three, four] = tally(store, cells);
            for bit in bits(two & !four) {
                let (mut burden, mut score) = (0.0, 0.0);
                for &cell in cells {
                    let is_place = (store.get(cell) >> bit & 1) as f32;
                    burden += is_place * self.burden(cell, bit);
                    score += is_place * self.scores[cell as usize];
                }
                let merit = score / ((2 + (three >> bit & 1)) as f32 * burden * burden);
                if merit > best_merit {
                    (best, best_merit) = (Some((cells, 1 << bit)), merit);
                }
            }
        }
        let (cells, digit) = best?;
        let places = cells.iter().filter(|&&cell| store.get(cell) & digit != 0);
        let hotter =
            |&&a: &&u32, &&b: &&u32| self.scores[a as usize].total_cmp(&self.scores[b as usize]);
        Some((*places.max_by(hotter)?, digit))
    }
}
