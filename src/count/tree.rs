//! The top of the search tree of a puzzle of any shape, as a sum of smaller puzzles.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::sum::Sum;
use crate::base::{Budget, Meter, Stopped};
use crate::puzzle::{CellId, Digits, Geometry, HouseId};
use crate::solve::Engine;

/// Applies naked and hidden singles, and keeps its lists from one call to the next.
pub(super) struct Singles<'a> {
    geometry: &'a Geometry,
    waiting: VecDeque<HouseId>,
    is_waiting: Vec<bool>,
    /// How many houses have been looked at so far.
    pub(super) visits: u64,
}

impl<'a> Singles<'a> {
    pub(super) fn new(geometry: &'a Geometry) -> Self {
        Self {
            geometry,
            waiting: VecDeque::new(),
            is_waiting: vec![false; geometry.houses().len()],
            visits: 0,
        }
    }

    /// Follows up changes to some cells. False means that no solution is left.
    pub(super) fn narrow(
        &mut self,
        domains: &mut [Digits],
        changed: impl IntoIterator<Item = CellId>,
    ) -> bool {
        changed.into_iter().for_each(|cell| self.wake(cell));
        let mut is_sound = true;
        while let Some(house) = self.waiting.pop_front() {
            self.is_waiting[house] = false;
            is_sound = is_sound && self.narrow_house(domains, house);
        }
        is_sound
    }

    fn wake(&mut self, cell: CellId) {
        for &(house, _) in self.geometry.houses_of(cell) {
            if !std::mem::replace(&mut self.is_waiting[house], true) {
                self.waiting.push_back(house);
            }
        }
    }

    fn narrow_house(&mut self, domains: &mut [Digits], house: HouseId) -> bool {
        self.visits += 1;
        let cells = &self.geometry.house(house).cells;
        let [mut once, mut twice, mut placed, mut clashing] = [Digits::NONE; 4];
        for &cell in cells {
            let digits = domains[cell];
            let single = Digits(digits.0 * u32::from(digits.0.is_power_of_two()));
            twice |= once & digits;
            once |= digits;
            clashing |= placed & single;
            placed |= single;
        }
        if once != self.geometry.all_digits() || !clashing.is_empty() {
            return false;
        }
        let hidden = once - twice - placed;
        if (hidden | placed & twice).is_empty() {
            return true;
        }
        for &cell in cells {
            let digits = domains[cell];
            if digits.0.is_power_of_two() || (digits & (placed | hidden)).is_empty() {
                continue;
            }
            let only_here = digits & hidden;
            domains[cell] = if only_here.is_empty() {
                digits - placed
            } else {
                only_here
            };
            if domains[cell].is_empty() || only_here.len() > 1 {
                return false;
            }
            self.wake(cell);
        }
        true
    }
}

/// For each digit, the digits that it can trade places with in every solution, itself included.
fn twins(geometry: &Geometry, domains: &[Digits]) -> Vec<Digits> {
    let all = geometry.all_digits();
    let twins_of = |digit: u8| {
        let agreeing = |&open: &Digits| {
            if open.contains(digit) {
                open
            } else {
                all - open
            }
        };
        // Houses treat all digits alike; other rules may not.
        if geometry.parts().is_empty() {
            domains
                .iter()
                .map(agreeing)
                .fold(all, |twins, agreeing| twins & agreeing)
        } else {
            Digits::single(digit)
        }
    };
    all.iter().map(twins_of).collect()
}

/// Whether some digits can trade places, so that cutting the puzzle up also saves work.
pub(super) fn has_twins(geometry: &Geometry, domains: &[Digits]) -> bool {
    twins(geometry, domains).iter().any(|twins| twins.len() > 1)
}

/// A smaller puzzle, each of whose solutions stands for `weight` of the whole one's.
struct Leaf {
    domains: Vec<Digits>,
    weight: u128,
}

/// Puzzles whose counts, each times its weight, add up to the count of the whole.
pub(super) struct Tree<'a> {
    geometry: &'a Geometry,
    engine: Engine,
    budget: &'a Budget,
    leaves: Vec<Leaf>,
}

impl<'a> Tree<'a> {
    /// Branches, level by level, until there are about `parts` leaves.
    pub(super) fn new(
        geometry: &'a Geometry,
        domains: &[Digits],
        engine: Engine,
        budget: &'a Budget,
        parts: usize,
    ) -> Self {
        let mut singles = Singles::new(geometry);
        let mut root = Leaf {
            domains: domains.to_vec(),
            weight: 1,
        };
        let is_open =
            !domains.contains(&Digits::NONE) && singles.narrow(&mut root.domains, geometry.cells());
        let mut open = VecDeque::from_iter(is_open.then_some(root));
        let mut leaves = Vec::new();
        // Dead ends free their places, so the number of branchings needs a bound of its own.
        for _ in 0..2 * parts {
            if leaves.len() + open.len() >= parts {
                break;
            }
            let Some(leaf) = open.pop_front() else { break };
            let twins = twins(geometry, &leaf.domains);
            let leaders: Digits = twins.iter().filter_map(|twins| twins.first()).collect();
            let undecided = geometry
                .cells()
                .filter(|&cell| leaf.domains[cell].len() > 1);
            // A cell with twins divides the work, where any other only cuts it up.
            let best = undecided.min_by_key(|&cell| {
                let digits = leaf.domains[cell];
                ((digits - leaders).is_empty(), (digits & leaders).len())
            });
            let Some(cell) = best else {
                leaves.push(leaf);
                continue;
            };
            for digit in (leaf.domains[cell] & leaders).iter() {
                let mut domains = leaf.domains.clone();
                domains[cell] = Digits::single(digit);
                if singles.narrow(&mut domains, [cell]) {
                    let weight = leaf.weight * twins[usize::from(digit) - 1].len() as u128;
                    open.push_back(Leaf { domains, weight });
                }
            }
        }
        leaves.extend(open);
        Self {
            geometry,
            engine,
            budget,
            leaves,
        }
    }
}

impl Sum for Tree<'_> {
    type Cache = ();

    fn parts(&self) -> usize {
        self.leaves.len()
    }

    fn is_long(&self) -> bool {
        true
    }

    fn add_part(
        &self,
        part: usize,
        (): &mut (),
        meter: &mut Meter<'_>,
        add: &mut dyn FnMut(u128) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let Leaf { domains, weight } = &self.leaves[part];
        // Building a search is itself work, and a short one would never poll the budget.
        meter.charge(domains.len() as u64)?;
        let (mut found, mut pending, mut added) = (0u64, 0, Ok(()));
        let searched = self
            .engine
            .search(self.geometry, domains, self.budget, &mut |_| {
                (found, pending) = (found + 1, pending + 1);
                // The total is shared, so solutions go there in lots that grow with their number.
                if pending > (found / 16).min(1024) {
                    let lot = std::mem::take(&mut pending);
                    added = add(weight * u128::from(lot)).and_then(|()| meter.charge(lot));
                }
                added.map_or(ControlFlow::Break(()), ControlFlow::Continue)
            });
        add(weight * u128::from(pending)).and(added).and(searched)
    }
}
