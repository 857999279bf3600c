//! Chooses the next guess: where conflicts have lately been, among options that all say much.
//!
//! The options are the digits of a cell, or the places of a digit in a house. Each candidate
//! has a *burden*, a running estimate of how much search is left once it is placed. Most searches
//! end before burdens say much, so the first guesses go by the number of a cell's digits. Only
//! exactly rounded arithmetic is used, so that every CPU makes the same guesses.

use super::plan::Plan;
use super::store::{Mask, Store, is_single, lowest};
use crate::puzzle::bits;

/// The conflicts after which guesses go by burdens. A survey of them all costs about as much.
pub(super) const WEIGH_AFTER: u64 = 500;
/// What the first conflict adds to its cells' scores, in the units of [`Plan::interest`].
const FIRST_BUMP: f32 = 30.0;
/// How much more each conflict counts than the one before.
const BUMP_GROWTH: f32 = 1.0003;
const FIRST_BURDEN: f32 = 0.3;
/// The burden of a candidate that fails at once.
const FAILED_BURDEN: f32 = 0.05;
/// The number of changed cells that halves a burden.
const HALVING_CHANGES: f32 = 20.0;
/// The conflicts between two updates of the digits' factors.
const DIGIT_INTERVAL: u64 = 64;

const LANES: usize = 4;
const MAX_VECTORS: usize = 32 / LANES;
/// Four bits as four numbers.
static ONES: [[f32; LANES]; 16] = {
    let (mut ones, mut index) = ([[0.0; LANES]; 16], 0);
    while index < 16 * LANES {
        ones[index / LANES][index % LANES] = ((index / LANES) >> (index % LANES) & 1) as f32;
        index += 1;
    }
    ones
};

pub(super) struct Branching<'a> {
    plan: &'a Plan,
    /// Each cell's share in recent conflicts.
    scores: Vec<f32>,
    bump: f32,
    /// By cell and digit, with room to read a whole vector at the end.
    burdens: Vec<f32>,
    /// Each digit's share in recent conflicts.
    digit_scores: [f32; 32],
    /// What each digit's burdens are multiplied by: less for a higher score.
    digit_factors: [f32; 32],
    conflicts: u64,
}

impl<'a> Branching<'a> {
    pub(super) fn new(plan: &'a Plan) -> Self {
        Self {
            plan,
            // A cell that no rule binds must still be chosen.
            scores: plan.interest.iter().map(|score| score.max(1e-6)).collect(),
            bump: FIRST_BUMP,
            digit_scores: [10.0; 32],
            digit_factors: [1.0; 32],
            conflicts: 0,
            burdens: vec![FIRST_BURDEN; plan.size * plan.interest.len() + LANES],
        }
    }

    pub(super) fn conflicts(&self) -> u64 {
        self.conflicts
    }

    /// Notes how many changes followed when a cell kept `digits`, or `None` for a conflict. `rate`
    /// is the weight of this trial in the burden.
    pub(super) fn note_effect(
        &mut self,
        cell: u32,
        digits: Mask,
        changes: Option<usize>,
        rate: f32,
    ) {
        if is_single(digits) {
            let left = |changes| HALVING_CHANGES / (HALVING_CHANGES + changes as f32);
            let index = cell as usize * self.plan.size + digits.trailing_zeros() as usize;
            let burden = &mut self.burdens[index];
            *burden += (changes.map_or(FAILED_BURDEN, left) - *burden) * rate;
        }
    }

    /// Filled cells share the blame too: it is they, and their digits, that should be chosen early.
    pub(super) fn blame(&mut self, store: &Store, cells: &[u32]) {
        for &cell in cells {
            self.scores[cell as usize] += self.bump / cells.len() as f32;
            let digits = store.get(cell);
            if digits.is_power_of_two() {
                self.digit_scores[digits.trailing_zeros() as usize] += 1.0;
            }
        }
        self.conflicts += 1;
        if self.conflicts.is_multiple_of(DIGIT_INTERVAL) {
            for (score, factor) in self.digit_scores.iter_mut().zip(&mut self.digit_factors) {
                *factor = score.sqrt().recip();
                *score = *score * 0.95 + 0.5;
            }
        }
        self.bump *= BUMP_GROWTH;
        if self.bump > 1e20 {
            (self.scores.iter_mut()).for_each(|score| *score = *score * 1e-18 + 1e-6);
            self.bump *= 1e-18;
        }
    }

    #[inline]
    fn burden(&self, cell: u32, bit: usize) -> f32 {
        self.burdens[cell as usize * self.plan.size + bit] * self.digit_factors[bit]
    }

    /// A cell and a digit to try there, unless every cell is filled.
    pub(super) fn choose(&self, store: &Store) -> Option<(u32, Mask)> {
        if self.conflicts < WEIGH_AFTER {
            let (cell, _) = self.choose_cell(store, |_, digits| digits.count_ones() as f32)?;
            return Some((cell, lowest(store.get(cell))));
        }
        let burden = |cell, digits| bits(digits).map(|bit| self.burden(cell, bit)).sum();
        let (cell, merit) = self.choose_cell(store, burden)?;
        self.choose_in_house(store, merit).or_else(|| {
            let lighter =
                |&a: &usize, &b: &usize| self.burden(cell, a).total_cmp(&self.burden(cell, b));
            Some((cell, 1 << bits(store.get(cell)).min_by(lighter)?))
        })
    }

    /// The open cell that has most merit, and that merit.
    #[inline]
    fn choose_cell(&self, store: &Store, burden: impl Fn(u32, Mask) -> f32) -> Option<(u32, f32)> {
        // Below every merit, so that a cell that nothing binds is chosen too.
        let (mut best, mut best_merit) = (None, -1.0);
        for ((&digits, &score), cell) in store.domains.iter().zip(&self.scores).zip(0..) {
            if !is_single(digits) {
                let burden = burden(cell, digits);
                if score > best_merit * burden * burden {
                    (best, best_merit) = (Some(cell), score / (burden * burden));
                }
            }
        }
        Some((best?, best_merit))
    }

    /// A place of the digit in a house that has most merit, if that is more than `best_merit`.
    fn choose_in_house(&self, store: &Store, mut best_merit: f32) -> Option<(u32, Mask)> {
        let (mut best, size) = (None, self.plan.size);
        for cells in (0..self.plan.house_count).map(|house| self.plan.cells_of(house)) {
            // For each digit, over its places: their burdens, their scores and their number.
            let mut totals = [[[0.0; LANES]; 3]; MAX_VECTORS];
            let totals = &mut totals[..size.div_ceil(LANES)];
            let mut open = 0;
            for &cell in cells {
                let digits = store.get(cell);
                open |= if is_single(digits) { 0 } else { digits };
                let score = self.scores[cell as usize];
                let own = &self.burdens[cell as usize * size..][..totals.len() * LANES];
                for ((total, own), shift) in totals
                    .iter_mut()
                    .zip(own.as_chunks::<LANES>().0)
                    .zip((0..).step_by(LANES))
                {
                    let is_place = &ONES[(digits >> shift) as usize % ONES.len()];
                    for lane in 0..LANES {
                        total[0][lane] += is_place[lane] * own[lane];
                        total[1][lane] += is_place[lane] * score;
                        total[2][lane] += is_place[lane];
                    }
                }
            }
            for bit in bits(open) {
                let [burden, score, count] = totals[bit / LANES].map(|total| total[bit % LANES]);
                let burden = burden * self.digit_factors[bit];
                if score > best_merit * count * burden * burden {
                    (best, best_merit) =
                        (Some((cells, 1 << bit)), score / (count * burden * burden));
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
