//! Picks the fewest givens that single out one of a list of solutions.
//!
//! A choice fills one orbit of cells as some solution does, and is kept as the set of solutions
//! that agree with it. A set of choices is enough if those sets meet in exactly one solution.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::{Budget, Meter, Stopped};
use crate::puzzle::{Cand, CellId};

/// The intersections that the search for a smaller set may try: a few milliseconds' worth.
const WORK: u64 = 600_000;

/// One bit for each solution.
type Solutions = Vec<u64>;

struct Choice {
    givens: Vec<Cand>,
    agreeing: Solutions,
}

pub(super) struct Table {
    /// The rarest first. None agrees with every solution.
    choices: Vec<Choice>,
    all: Solutions,
}

/// What a solution holds in these cells.
pub(super) fn givens(cells: &[CellId], solution: &[u8]) -> Vec<Cand> {
    cells
        .iter()
        .map(|&cell| Cand::new(cell, solution[cell]))
        .collect()
}

fn count(set: &[u64]) -> u32 {
    set.iter().map(|word| word.count_ones()).sum()
}

fn meet(a: &[u64], b: &[u64]) -> Solutions {
    a.iter().zip(b).map(|(a, b)| a & b).collect()
}

fn meet_in_one(a: &[u64], b: &[u64]) -> bool {
    let mut common = a
        .iter()
        .zip(b)
        .map(|(a, b)| a & b)
        .filter(|&word| word != 0);
    common.next().is_some_and(u64::is_power_of_two) && common.next().is_none()
}

impl Table {
    pub(super) fn new(solutions: &[Vec<u8>], orbits: &[Vec<CellId>]) -> Self {
        let words = solutions.len().div_ceil(64);
        let mut all = vec![0; words];
        (0..solutions.len()).for_each(|index| all[index / 64] |= 1 << (index % 64));
        let mut choices: Vec<Choice> = Vec::new();
        for orbit in orbits {
            let mut known = FxHashMap::default();
            for (index, solution) in solutions.iter().enumerate() {
                // An orbit has at most eight cells.
                let key = orbit
                    .iter()
                    .fold(0, |key, &cell| key << 8 | u64::from(solution[cell]));
                let choice = *known.entry(key).or_insert_with(|| {
                    choices.push(Choice {
                        givens: givens(orbit, solution),
                        agreeing: vec![0; words],
                    });
                    choices.len() - 1
                });
                choices[choice].agreeing[index / 64] |= 1 << (index % 64);
            }
        }
        choices.retain(|choice| choice.agreeing != all);
        choices.sort_by_cached_key(|choice| (count(&choice.agreeing), choice.givens.len()));
        Self { choices, all }
    }

    /// Takes the choice that leaves fewest solutions, until one is left.
    pub(super) fn greedy(&self) -> Vec<Cand> {
        let (mut left, mut added) = (self.all.clone(), Vec::new());
        loop {
            let (before, options) = (count(&left), self.choices.iter());
            let best = options
                .map(|choice| (meet(&left, &choice.agreeing), choice))
                .filter(|(rest, _)| (1..before).contains(&count(rest)))
                .min_by_key(|(rest, _)| count(rest));
            let Some((rest, choice)) = best else {
                return added;
            };
            left = rest;
            added.extend(&choice.givens);
        }
    }

    /// Every single given that is enough, or else the least set found; and a size below which
    /// there is none.
    pub(super) fn fewest(mut self) -> (Vec<Vec<Cand>>, usize) {
        let is_single = |choice: &&Choice| choice.givens.len() == 1 && count(&choice.agreeing) == 1;
        let singles = self
            .choices
            .iter()
            .filter(is_single)
            .map(|choice| choice.givens.clone())
            .collect_vec();
        if !singles.is_empty() {
            return (singles, 1);
        }
        let mut seen = FxHashSet::default();
        self.choices
            .retain(|choice| seen.insert(choice.agreeing.clone()));

        let (greedy, budget) = (self.greedy(), Budget::unlimited().work(WORK));
        let mut meter = budget.meter();
        for size in 2..greedy.len() {
            match self.search(&self.all, 0, size, &mut meter) {
                Ok(Some(added)) => return (vec![added], size),
                Ok(None) => {}
                Err(Stopped) => return (vec![greedy], size),
            }
        }
        let size = greedy.len();
        (vec![greedy], size)
    }

    /// At most `room` givens, from the choices at `from` and later, that single out one of `left`.
    fn search(
        &self,
        left: &[u64],
        from: usize,
        room: usize,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Vec<Cand>>, Stopped> {
        meter.charge((self.choices.len() - from) as u64)?;
        for (choice, next) in self.choices[from..].iter().zip(from + 1..) {
            let Some(room) = room.checked_sub(choice.givens.len()) else {
                continue;
            };
            if meet_in_one(left, &choice.agreeing) {
                return Ok(Some(choice.givens.clone()));
            }
            if room > 0 {
                let rest = meet(left, &choice.agreeing);
                let is_progress = rest != left && rest.iter().any(|&word| word != 0);
                if is_progress && let Some(more) = self.search(&rest, next, room, meter)? {
                    return Ok(Some([&choice.givens[..], &more].concat()));
                }
            }
        }
        Ok(None)
    }
}
