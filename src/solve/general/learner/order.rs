//! The variables in order of their share in recent conflicts, weighted by how much follows from
//! either value.

use super::trail::{Code, var};

/// How much more each conflict counts than the one before.
const GROWTH: f64 = 1.015;
const FIRST_REACH: f32 = 30.0;
/// The weight of the latest try in a literal's reach.
const REACH_RATE: f32 = 0.2;
const ABSENT: u32 = u32::MAX;

/// Invariant: `heap` is a binary heap by score, and `places` is its inverse.
pub(super) struct Order {
    heap: Vec<u32>,
    places: Vec<u32>,
    scores: Vec<f64>,
    /// What a conflict adds to a score. It grows, so that older conflicts count for less.
    bump: f64,
    /// By literal: about how many others follow from it.
    reaches: Vec<f32>,
    weights: Vec<f32>,
}

fn weight(reach: f32, opposite_reach: f32) -> f32 {
    (reach * opposite_reach).sqrt().sqrt()
}

impl Order {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            heap: (0..variables as u32).collect(),
            places: (0..variables as u32).collect(),
            scores: vec![0.0; variables],
            bump: 1.0,
            reaches: vec![FIRST_REACH; 2 * variables],
            weights: vec![weight(FIRST_REACH, FIRST_REACH); variables],
        }
    }

    #[inline]
    pub(super) fn insert(&mut self, var: usize) {
        if self.places[var] == ABSENT {
            self.heap.push(var as u32);
            self.rise(self.heap.len() - 1, var as u32);
        }
    }

    pub(super) fn note_reach(&mut self, lit: Code, count: usize) {
        let reach = &mut self.reaches[lit as usize];
        *reach += REACH_RATE * ((count + 5) as f32 - *reach);
        self.weights[var(lit)] = weight(*reach, self.reaches[lit as usize ^ 1]);
    }

    /// Notes a conflict that these variables had a part in.
    pub(super) fn blame(&mut self, vars: &[usize]) {
        for &var in vars {
            self.scores[var] += self.bump * f64::from(self.weights[var]);
            if self.places[var] != ABSENT {
                self.rise(self.places[var] as usize, var as u32);
            }
        }
        self.bump *= GROWTH;
        if self.bump > 1e100 {
            self.scores.iter_mut().for_each(|score| *score *= 1e-100);
            self.bump = 1.0;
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
