//! The variables in order of their share in recent conflicts.

/// How much more each conflict counts than the one before.
const GROWTH: f64 = 1.015;
const ABSENT: u32 = u32::MAX;

/// Invariant: `heap` is a binary heap by score, and `places` is its inverse.
#[derive(Default)]
pub(super) struct Order {
    heap: Vec<u32>,
    places: Vec<u32>,
    scores: Vec<f64>,
    /// What a conflict adds to a score, less 1. It grows, so that older conflicts count for less.
    growth: f64,
}

impl Order {
    pub(super) fn add_variable(&mut self) {
        self.scores.push(0.0);
        self.places.push(ABSENT);
        self.insert(self.scores.len() - 1);
    }

    #[inline]
    pub(super) fn insert(&mut self, var: usize) {
        if self.places[var] == ABSENT {
            self.heap.push(var as u32);
            self.rise(self.heap.len() - 1, var as u32);
        }
    }

    #[inline]
    pub(super) fn bump(&mut self, var: usize) {
        self.scores[var] += 1.0 + self.growth;
        if self.places[var] != ABSENT {
            self.rise(self.places[var] as usize, var as u32);
        }
    }

    pub(super) fn decay(&mut self) {
        self.growth = (1.0 + self.growth) * GROWTH - 1.0;
        if self.growth > 1e100 {
            self.scores.iter_mut().for_each(|score| *score *= 1e-100);
            self.growth = 0.0;
        }
    }

    pub(super) fn pop(&mut self) -> Option<usize> {
        let last = self.heap.pop()?;
        let top = self.heap.first().copied().unwrap_or(last);
        if top != last {
            self.sink(last);
        }
        self.places[top as usize] = ABSENT;
        Some(top as usize)
    }

    #[inline]
    fn score(&self, var: u32) -> f64 {
        self.scores[var as usize]
    }

    #[inline]
    fn put(&mut self, place: usize, var: u32) {
        self.heap[place] = var;
        self.places[var as usize] = place as u32;
    }

    #[inline]
    fn rise(&mut self, mut place: usize, var: u32) {
        while place > 0 && self.score(self.heap[(place - 1) / 2]) < self.score(var) {
            self.put(place, self.heap[(place - 1) / 2]);
            place = (place - 1) / 2;
        }
        self.put(place, var);
    }

    fn sink(&mut self, var: u32) {
        let mut place = 0;
        while let Some(&left) = self.heap.get(2 * place + 1) {
            let right = self.heap.get(2 * place + 2).copied().unwrap_or(left);
            let child = 2 * place + 1 + usize::from(self.score(right) > self.score(left));
            if self.score(self.heap[child]) <= self.score(var) {
                break;
            }
            self.put(place, self.heap[child]);
            place = child;
        }
        self.put(place, var);
    }
}
