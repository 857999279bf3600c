//! Which propagator runs next.

/// An optional propagator rests if fewer than one in this many of its runs change anything.
const RUNS_PER_HIT: u32 = 20;
/// A resting propagator is tried again once in this many reviews.
const REST: usize = 8;

#[derive(Clone, Copy, Default)]
struct Tally {
    runs: u32,
    misses: u32,
}

/// The quick propagators come first, and take turns until they are all done. Only then does a slow
/// one run, and after those an optional one.
pub(super) struct Agenda {
    quick: usize,
    needed: usize,
    /// Those with a cell that changed since they last ran, as a bit set.
    waiting: Vec<u64>,
    awake: Vec<u64>,
    tallies: Vec<Tally>,
    reviews: usize,
    last: usize,
}

impl Agenda {
    /// Every propagator waits.
    pub(super) fn new(quick: usize, needed: usize, count: usize) -> Self {
        let mut all = vec![0; count / 64 + 1];
        (0..count).for_each(|index| all[index / 64] |= 1 << (index % 64));
        Self {
            quick,
            needed,
            waiting: all.clone(),
            awake: all,
            tallies: vec![Tally::default(); count],
            reviews: 0,
            last: 0,
        }
    }

    pub(super) fn clear(&mut self) {
        self.waiting.fill(0);
        self.last = 0;
    }

    #[inline]
    pub(super) fn wake(&mut self, word: u32, bits: u64) {
        self.waiting[word as usize] |= bits;
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<usize> {
        let onward = self.first_from(self.last).filter(|&next| next < self.quick);
        self.last = onward.or_else(|| self.first_from(0))?;
        self.waiting[self.last / 64] &= !(1 << (self.last % 64));
        let runs = &mut self.tallies[self.last].runs;
        *runs = runs.wrapping_add(1);
        Some(self.last)
    }

    /// Notes whether the last run changed nothing.
    #[inline]
    pub(super) fn note(&mut self, missed: bool) {
        let misses = &mut self.tallies[self.last].misses;
        *misses = misses.wrapping_add(missed.into());
    }

    /// Rests the optional propagators that have not paid since the last review.
    pub(super) fn review(&mut self) {
        self.reviews += 1;
        for index in self.needed..self.tallies.len() {
            let Tally { runs, misses } = std::mem::take(&mut self.tallies[index]);
            let (awake, bit) = (&mut self.awake[index / 64], 1 << (index % 64));
            if runs.wrapping_sub(misses) < runs / RUNS_PER_HIT {
                *awake &= !bit;
            } else if (self.reviews + index).is_multiple_of(REST) {
                *awake |= bit;
            }
        }
    }

    #[inline]
    fn first_from(&self, index: usize) -> Option<usize> {
        let mut word = index / 64;
        let mut bits = self.waiting.get(word)? & self.awake[word] & (!0 << (index % 64));
        while bits == 0 {
            word += 1;
            bits = self.waiting.get(word)? & self.awake[word];
        }
        Some(64 * word + bits.trailing_zeros() as usize)
    }
}
