//! Propagates a weighted sum, knowing which of its cells must differ.

use std::sync::OnceLock;

use super::equation::Equation;
use super::sets::{Sets, choose_set, hidden_singles, pack};
use super::sight::Sight;
use super::store::{Conflict, Mask, Outcome, Store, digit_of, is_single, lowest};
use crate::puzzle::{Geometry, bits};

/// A sum with more vectors of digit sets than this is left to its bounds.
const MAX_SETS: usize = 16;
/// How many open cells are noted for the exact methods. A power of two above the largest size.
const MAX_OPEN: usize = 32;

/// Cells of one weight that are all peers.
struct Group {
    weight: i32,
    start: usize,
    end: usize,
}

pub(super) struct Sum {
    /// Group by group.
    pub(super) cells: Vec<u32>,
    groups: Vec<Group>,
    total: i32,
    sets: &'static SetTable,
}

/// The sets of digits by their length and sum, for the lengths that have few enough.
struct SetTable(Vec<Vec<Vec<Sets>>>);

impl SetTable {
    fn of(size: usize) -> &'static Self {
        static TABLES: [OnceLock<SetTable>; 32] = [const { OnceLock::new() }; 32];
        TABLES[size].get_or_init(|| {
            let longest = if size <= 12 { size } else { 4 };
            let mut level: Vec<(Mask, usize)> = vec![(0, 0)];
            let mut table = Vec::new();
            for length in 0..=longest {
                let mut by_sum = vec![Vec::new(); length * size + 1];
                level.iter().for_each(|&(set, sum)| by_sum[sum].push(set));
                table.push(by_sum.iter().map(|sets| pack(sets)).collect());
                let longer = level
                    .iter()
                    .filter(|_| length < longest)
                    .flat_map(|&(set, sum)| {
                        let next = (Mask::BITS - set.leading_zeros()) as usize;
                        (next..size).map(move |bit| (set | 1 << bit, sum + bit + 1))
                    });
                level = longer.collect();
            }
            Self(table)
        })
    }

    #[inline]
    fn get(&self, length: usize, sum: i32) -> Option<&[Sets]> {
        let sets = self.0.get(length)?.get(sum as usize);
        Some(sets.map_or(&[][..], Vec::as_slice)).filter(|sets| sets.len() <= MAX_SETS)
    }
}

/// The least and the greatest different digits that a group's open cells can take.
#[derive(Clone, Copy, Default)]
struct Extremes {
    union: Mask,
    least: Mask,
    greatest: Mask,
    least_sum: i32,
    greatest_sum: i32,
}

#[inline]
fn highest_index(mask: Mask) -> u32 {
    (mask | 1).ilog2()
}

impl Sum {
    pub(super) fn new(geometry: &Geometry, equation: &Equation) -> Self {
        let (mut cells, mut groups) = (Vec::new(), Vec::new());
        for (weight, members) in equation.groups(geometry) {
            let start = cells.len();
            cells.extend(members.iter().map(|&cell| cell as u32));
            let end = cells.len();
            groups.push(Group { weight, start, end });
        }
        Self {
            cells,
            groups,
            total: equation.total,
            sets: SetTable::of(geometry.size()),
        }
    }

    #[inline]
    pub(super) fn propagate(&self, sight: &Sight, store: &mut Store) -> Outcome {
        let (mut open, mut weights, mut count) = ([0; MAX_OPEN], [0; MAX_OPEN], 0);
        let (mut rest, mut open_groups) = (self.total, 0);
        for group in &self.groups {
            let (before, mut placed) = (count, 0);
            for &cell in &self.cells[group.start..group.end] {
                let digits = store.get(cell);
                (open[count % MAX_OPEN], weights[count % MAX_OPEN]) = (cell, group.weight);
                count += usize::from(!is_single(digits));
                placed += if is_single(digits) {
                    digit_of(digits)
                } else {
                    0
                };
            }
            rest -= group.weight * placed;
            open_groups += usize::from(count > before);
        }
        match count {
            0 if rest == 0 => return Ok(()),
            0 => return Err(Conflict),
            1 => {
                store.keep(open[0], solve_for(weights[0], rest));
                return Ok(());
            }
            _ => {}
        }
        let are_peers = || count == 2 && weights[0] == weights[1] && sight.sees(open[0], open[1]);
        if (open_groups == 1 || are_peers())
            && weights[0].abs() == 1
            && let Some(sets) = self.sets.get(count, rest * weights[0])
        {
            return choose_set(sight, store, &open[..count], sets);
        }
        if count <= 3 {
            few_cells(sight, store, &open[..count], &weights[..count], rest);
            return Ok(());
        }
        self.bound(sight, store, rest)
    }

    /// Narrows each open cell to what the least and the greatest sums of the others leave it.
    #[inline]
    fn bound(&self, sight: &Sight, store: &mut Store, rest: i32) -> Outcome {
        let mut all = smallvec::SmallVec::<[Extremes; 12]>::new();
        // How far the sum may rise above its least value, and fall below its greatest.
        let (mut rise, mut fall) = (rest, -rest);
        for group in &self.groups {
            let extremes = Extremes::of(store, &self.cells[group.start..group.end])?;
            let ends = [extremes.least_sum, extremes.greatest_sum].map(|sum| sum * group.weight);
            rise -= ends[0].min(ends[1]);
            fall += ends[0].max(ends[1]);
            all.push(extremes);
        }
        if rise < 0 || fall < 0 {
            return Err(Conflict);
        }
        for (group, extremes) in self.groups.iter().zip(&all) {
            let (up, down) = match group.weight {
                1 => (rise, fall),
                -1 => (fall, rise),
                weight @ 0.. => (rise / weight, fall / weight),
                weight => (fall / -weight, rise / -weight),
            };
            let span = highest_index(extremes.union) as i32 + 1 - digit_of(extremes.union);
            if up.min(down) < span {
                let cells = &self.cells[group.start..group.end];
                let (up, down) = (up.min(31) as u32, down.min(31) as u32);
                extremes.narrow(store, cells, up, down);
                let needed = extremes.needed(up, down);
                if needed != 0 {
                    hidden_singles(store, cells, needed)?;
                    sight.point(store, cells, needed);
                }
            }
        }
        Ok(())
    }
}

impl Extremes {
    /// Each cell takes the first free digit from its own end on, which in any order gives a bound.
    #[inline]
    fn of(store: &Store, cells: &[u32]) -> Result<Self, Conflict> {
        let open = || (cells.iter().map(|&cell| store.get(cell))).filter(|&mask| !is_single(mask));
        let mut this = Self {
            union: open().fold(0, |union, digits| union | digits),
            ..Self::default()
        };
        for digits in open() {
            let above = this.union & !this.least & lowest(digits).wrapping_neg();
            let below = this.union & !this.greatest & ((2 << highest_index(digits)) - 1);
            if above == 0 || below == 0 {
                return Err(Conflict);
            }
            this.least |= lowest(above);
            this.least_sum += digit_of(above);
            this.greatest |= 1 << highest_index(below);
            this.greatest_sum += highest_index(below) as i32 + 1;
        }
        Ok(this)
    }

    /// The digits that the group cannot do without, as the next spare digit is too far away.
    #[inline]
    fn needed(&self, up: u32, down: u32) -> Mask {
        let spare = |taken: Mask| self.union & !taken;
        let rising = (1..=up).fold(0, |reach, step| reach | spare(self.least) >> step);
        let falling = (1..=down).fold(0, |reach, step| reach | spare(self.greatest) << step);
        self.least & !rising | self.greatest & !falling
    }

    /// Without a cell, the least sum falls by at most the last digit of the unbroken run of least
    /// digits that starts at the cell's own; so the cell exceeds that digit by at most `up`.
    #[inline]
    fn narrow(&self, store: &mut Store, cells: &[u32], up: u32, down: u32) {
        for &cell in cells {
            let digits = store.get(cell);
            if is_single(digits) {
                continue;
            }
            let gap = lowest(self.union & !self.least & lowest(digits).wrapping_neg());
            let top = highest_index(self.least & gap.wrapping_sub(1));
            let gaps = self.union & !self.greatest & ((2 << highest_index(digits)) - 1);
            let bottom = lowest(self.greatest >> highest_index(gaps) << highest_index(gaps));
            let at_most = ((2u64 << (top + up)) - 1) as Mask;
            let at_least = (bottom >> down).max(1).wrapping_neg();
            store.keep(cell, at_most & at_least);
        }
    }
}

/// The digit that makes `rest` when it is multiplied by `weight`, if there is one.
#[inline]
fn solve_for(weight: i32, rest: i32) -> Mask {
    let digit = match weight {
        1 | -1 => rest * weight,
        _ if rest % weight == 0 => rest / weight,
        _ => 0,
    };
    if (1..=32).contains(&digit) {
        1 << (digit - 1)
    } else {
        0
    }
}

/// Keeps exactly the digits with which two or three cells can make `rest`.
fn few_cells(sight: &Sight, store: &mut Store, cells: &[u32], weights: &[i32], rest: i32) {
    let clash = |a: usize, b: usize| {
        if sight.sees(cells[a], cells[b]) {
            !0
        } else {
            0
        }
    };
    let last_clash = clash(0, 1);
    let pair = |a: Mask, b: Mask, rest: i32| {
        let (mut left, mut right) = (0, 0);
        for bit in bits(a) {
            let own = 1 << bit;
            let other = solve_for(weights[1], rest - weights[0] * (bit as i32 + 1));
            let other = other & b & !(own & last_clash);
            left |= if other != 0 { own } else { 0 };
            right |= other;
        }
        (left, right)
    };
    let (a, b) = (store.get(cells[0]), store.get(cells[1]));
    let mut supports = [0; 3];
    if let [_, _, third] = *cells {
        let clashes = [clash(0, 2), clash(1, 2)];
        for bit in bits(store.get(third)) {
            let own: Mask = 1 << bit;
            let rest = rest - weights[2] * (bit as i32 + 1);
            let (left, right) = pair(a & !(own & clashes[0]), b & !(own & clashes[1]), rest);
            supports[0] |= left;
            supports[1] |= right;
            supports[2] |= if left != 0 { own } else { 0 };
        }
    } else {
        (supports[0], supports[1]) = pair(a, b, rest);
    }
    for (&cell, support) in cells.iter().zip(supports) {
        store.keep(cell, support);
    }
}
