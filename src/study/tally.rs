//! A study's counts. They only ever add up, so the order of the puzzles does not matter.

use std::time::Duration;

use super::plan::Plan;

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub steps: u64,
    pub puzzles: u64,
    pub adds: u64,
    pub needed: u64,
    pub time: Duration,
}

pub(crate) struct Tally {
    pub(super) puzzles: u64,
    pub(super) solved: u64,
    pub(super) improper: u64,
    pub(crate) timed_out: u64,
    /// By rung.
    pub(super) techniques: Vec<Counts>,
    /// The puzzles solved, by the mask of the combination.
    pub(super) combinations: Vec<u64>,
}

impl Plan {
    pub(crate) fn empty_tally(&self) -> Tally {
        Tally {
            puzzles: 0,
            solved: 0,
            improper: 0,
            timed_out: 0,
            techniques: vec![Counts::default(); self.rungs.len()],
            combinations: vec![0; self.combinations.len()],
        }
    }
}

impl Tally {
    pub(crate) fn add(&mut self, other: &Self) {
        self.puzzles += other.puzzles;
        self.solved += other.solved;
        self.improper += other.improper;
        self.timed_out += other.timed_out;
        for (total, more) in self.techniques.iter_mut().zip(&other.techniques) {
            total.steps += more.steps;
            total.puzzles += more.puzzles;
            total.adds += more.adds;
            total.needed += more.needed;
            total.time += more.time;
        }
        self.combinations
            .iter_mut()
            .zip(&other.combinations)
            .for_each(|(total, more)| *total += more);
    }
}
