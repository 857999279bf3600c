//! The primitive for cells that make one piece.

use std::collections::VecDeque;
use std::mem;

use itertools::Itertools;
use smallvec::SmallVec;

use crate::puzzle::{CellId, Digits};

/// Some cells, of which those that hold one of `digits` make one piece that is not empty.
pub(crate) struct Area {
    pub(crate) cells: Vec<CellId>,
    /// For each cell, the indices of those beside it.
    pub(crate) neighbours: Vec<SmallVec<[usize; 4]>>,
    pub(crate) digits: Digits,
    /// How many cells the piece has, which another part of the rule demands.
    pub(crate) size: Option<usize>,
}

const FAR: usize = usize::MAX;

impl Area {
    /// The plain check: all cells that must be in the piece can reach each other, within its size.
    pub(super) fn may_hold(&self, sets: &[Digits]) -> bool {
        let may = |index: usize| !(sets[index] & self.digits).is_empty();
        let mut sure = sets.iter().positions(|&set| (set - self.digits).is_empty());
        let Some(first) = sure.next() else {
            return (0..sets.len()).any(may);
        };
        let (mut is_reached, mut edge) = (vec![false; sets.len()], vec![first]);
        is_reached[first] = true;
        for _ in 1..self.size.unwrap_or(sets.len()) {
            let beside = edge.iter().flat_map(|&index| &self.neighbours[index]);
            let is_new = |&index: &usize| may(index) && !mem::replace(&mut is_reached[index], true);
            edge = beside.copied().filter(is_new).collect();
            if edge.is_empty() {
                break;
            }
        }
        let reached = is_reached.iter().filter(|&&is_reached| is_reached).count();
        sure.all(|index| is_reached[index]) && reached >= self.size.unwrap_or(0)
    }

    /// Removes the digits from cells out of reach, and places them where the piece must pass.
    pub(super) fn narrow(&self, domains: &mut [Digits]) -> bool {
        let has = |test: &dyn Fn(Digits) -> bool| {
            self.cells
                .iter()
                .map(|&cell| test(domains[cell]))
                .collect_vec()
        };
        let (may, must) = (
            has(&|set| !(set & self.digits).is_empty()),
            has(&|set| (set - self.digits).is_empty()),
        );
        let Some(root) = must.iter().position(|&is_in| is_in) else {
            return may.contains(&true);
        };
        let sure = must.iter().filter(|&&is_in| is_in).count();
        let Some(spare) = self.size.unwrap_or(self.cells.len()).checked_sub(sure) else {
            return false;
        };
        // How many more cells it takes to join each cell to the root.
        let mut costs = vec![FAR; self.cells.len()];
        let mut queue = VecDeque::from([root]);
        costs[root] = 0;
        while let Some(index) = queue.pop_front() {
            for &next in self.neighbours[index].iter().filter(|&&next| may[next]) {
                let cost = costs[index] + usize::from(!must[next]);
                if cost < costs[next] && cost <= spare {
                    costs[next] = cost;
                    if must[next] {
                        queue.push_front(next)
                    } else {
                        queue.push_back(next)
                    }
                }
            }
        }
        for index in costs.iter().positions(|&cost| cost == FAR) {
            if must[index] {
                return false;
            }
            domains[self.cells[index]] -= self.digits;
        }
        let reached = costs.iter().filter(|&&cost| cost != FAR).count();
        let mut walk = Walk {
            area: self,
            must: &must,
            order: costs
                .iter()
                .map(|&cost| if cost == FAR { FAR } else { 0 })
                .collect(),
            visited: 0,
            spare: reached.saturating_sub(self.size.unwrap_or(0)),
            domains,
        };
        walk.visit(root);
        reached >= self.size.unwrap_or(0)
    }
}

/// A depth-first walk that finds the cells without which the piece would fall apart or be too small.
struct Walk<'a> {
    area: &'a Area,
    must: &'a [bool],
    /// When each cell was visited, 0 if not yet, and [`FAR`] if it is out of reach.
    order: Vec<usize>,
    visited: usize,
    /// How many of the cells in reach the piece can do without.
    spare: usize,
    domains: &'a mut [Digits],
}

impl Walk<'_> {
    /// The earliest cell that the subtree touches, and whether it has a cell that must be in.
    fn visit(&mut self, index: usize) -> (usize, bool) {
        self.visited += 1;
        self.order[index] = self.visited;
        let (mut earliest, mut is_needed, mut lost) = (self.visited, self.must[index], 1);
        for &next in &self.area.neighbours[index] {
            if self.order[next] != 0 {
                earliest = earliest.min(self.order[next]);
                continue;
            }
            let before = self.visited;
            let (touched, holds_sure) = self.visit(next);
            if touched >= self.order[index] {
                lost += if holds_sure {
                    self.spare + 1
                } else {
                    self.visited - before
                };
            }
            (earliest, is_needed) = (earliest.min(touched), is_needed || holds_sure);
        }
        if lost > self.spare {
            self.domains[self.area.cells[index]] &= self.area.digits;
        }
        (earliest, is_needed)
    }
}
