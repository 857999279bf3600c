//! What follows from cages. Each look says whether it changed anything.

use smallvec::SmallVec;

use super::{Cage, Logic, State, Tier, is_single};
use crate::puzzle::{CellId, bits};

/// With more open cells, a sum by the rule of 45 could remove what the technique table leaves.
const MOST_INNIES: usize = 3;

type Cells = SmallVec<[CellId; 6]>;

/// What all the ways to make a sum have in common.
struct Ways {
    domains: [u32; 6],
    count: usize,
    /// All digits if the cells must differ, else none.
    distinct: u32,
    supported: [u32; 6],
    /// Digits that occur in every way.
    required: u32,
}

/// The digits that make up `total` with one of `digits`.
#[inline]
fn complements(digits: u32, total: u32) -> u32 {
    let reversed = u64::from(digits.reverse_bits()) << 32;
    reversed
        .checked_shr(65_u32.wrapping_sub(total))
        .unwrap_or(0) as u32
}

#[inline]
fn digit(single: u32) -> u32 {
    single.trailing_zeros() + 1
}

impl Ways {
    /// For one to six cells, whose `domains` these are.
    fn of(domains: impl Iterator<Item = u32>, total: u32, are_distinct: bool) -> Self {
        let mut ways = Self {
            domains: [0; 6],
            count: 0,
            distinct: if are_distinct { u32::MAX } else { 0 },
            supported: [0; 6],
            required: u32::MAX,
        };
        for digits in domains {
            ways.domains[ways.count] = digits;
            ways.count += 1;
        }
        if ways.count == 1 {
            ways.supported[0] = 1_u32.checked_shl(total.wrapping_sub(1)).unwrap_or(0);
            ways.required = 0;
        } else {
            ways.extend(0, 0, total);
        }
        ways
    }

    fn extend(&mut self, index: usize, used: u32, total: u32) -> bool {
        if index + 2 == self.count {
            return self.finish(index, used, total);
        }
        let mut leads_on = 0;
        let mut rest = self.domains[index] & !(used & self.distinct);
        while rest != 0 && digit(rest) < total {
            let next = rest & rest.wrapping_neg();
            rest ^= next;
            if self.extend(index + 1, used | next, total - digit(next)) {
                leads_on |= next;
            }
        }
        self.supported[index] |= leads_on;
        leads_on != 0
    }

    /// The last two cells take all their digits at once.
    #[inline]
    fn finish(&mut self, index: usize, used: u32, total: u32) -> bool {
        let half = (u64::from(total.is_multiple_of(2)) << (total / 2).min(63) >> 1) as u32;
        let free = !((used | half) & self.distinct);
        let firsts =
            self.domains[index] & free & complements(self.domains[index + 1] & free, total);
        if firsts == 0 {
            return false;
        }
        let seconds = complements(firsts, total);
        self.supported[index] |= firsts;
        self.supported[index + 1] |= seconds;
        let both = firsts | seconds;
        self.required &= used
            | if is_single(both & (both - 1)) {
                both
            } else {
                0
            };
        true
    }
}

impl Logic {
    /// A cage's open cells, what they add up to, and the digits of its filled cells.
    #[inline]
    fn open_part(state: &State, cage: &Cage) -> (Cells, u32, u32) {
        let (mut open, mut total, mut placed) = (Cells::new(), cage.total, 0);
        for &cell in &cage.cells {
            let digits = state.domains[cell];
            if is_single(digits) {
                (total, placed) = (total.saturating_sub(digit(digits)), placed | digits);
            } else {
                open.push(cell);
            }
        }
        (open, total, placed)
    }

    /// Whether a cage would remove a candidate.
    pub(in crate::generate) fn would_bite(state: &State, cage: &Cage) -> bool {
        let (open, total, placed) = Self::open_part(state, cage);
        let domains = open.iter().map(|&cell| state.domains[cell]);
        !open.is_empty() && {
            let ways = Ways::of(domains.clone().map(|digits| digits & !placed), total, true);
            domains
                .zip(ways.supported)
                .any(|(digits, kept)| digits != kept)
        }
    }

    pub(super) fn cage_ways(&self, state: &mut State, tier: Tier) -> bool {
        let mut has_changed = false;
        for (index, cage) in self.cages.iter().enumerate() {
            if !state.cage_looks[index] {
                continue;
            }
            let (open, total, placed) = Self::open_part(state, cage);
            if !open.is_empty() {
                let domains = open.iter().map(|&cell| state.domains[cell] & !placed);
                let ways = Ways::of(domains, total, true);
                has_changed |= self.apply(state, &open, &ways, tier);
            }
            state.cage_looks[index] = false;
            self.spread(state);
        }
        has_changed
    }

    fn apply(&self, state: &mut State, cells: &[CellId], ways: &Ways, tier: Tier) -> bool {
        let mut has_changed = false;
        let mut keep = |state: &mut State, cell: CellId, digits: u32| {
            has_changed |= state.domains[cell] & !digits != 0;
            self.keep(state, cell, digits);
        };
        for (&cell, digits) in cells.iter().zip(ways.supported) {
            keep(state, cell, digits);
        }
        if tier == Tier::Easy {
            return has_changed;
        }
        for required in bits(ways.required & ways.distinct).map(|bit| 1 << bit) {
            let holders = (cells.iter().zip(ways.supported))
                .filter(|(_, digits)| digits & required != 0)
                .map(|(&cell, _)| cell);
            let geometry = &self.frame.geometry;
            let Some(first) = holders.clone().next() else {
                continue;
            };
            for &(house, _) in geometry.houses_of(first) {
                let house = geometry.house(house);
                if holders.clone().all(|cell| house.set.contains(cell)) {
                    for &cell in &house.cells {
                        if state.domains[cell] & required != 0 && !cells.contains(&cell) {
                            keep(state, cell, !required);
                        }
                    }
                }
            }
        }
        has_changed
    }

    /// Innies and outies, of the first block that has a use for them.
    pub(super) fn rule_of_45(&self, state: &mut State) -> bool {
        if self.cages.is_empty() {
            return false;
        }
        let open_part = |cage: &Cage| {
            let (open, total, _) = Self::open_part(state, cage);
            (open.len() as u8, total)
        };
        let parts: SmallVec<[(u8, u32); 64]> = self.cages.iter().map(open_part).collect();
        let mut inside: SmallVec<[u8; 64]> = SmallVec::from_elem(0, parts.len());
        let blocks = &self.frame.blocks;
        for _ in 0..blocks.len() {
            state.next_block = (state.next_block + 1) % blocks.len();
            if self.balance(state, &blocks[state.next_block], &parts, &mut inside) {
                return true;
            }
        }
        false
    }

    /// `parts` has each cage's number of open cells and their sum. `inside` is all zero, and stays so.
    fn balance(
        &self,
        state: &mut State,
        block: &[u16],
        parts: &[(u8, u32)],
        inside: &mut [u8],
    ) -> bool {
        let size = self.frame.geometry.size();
        let mut rest = (block.len() * (size + 1) / 2) as u32;
        let mut met: SmallVec<[u16; 32]> = SmallVec::new();
        for cell in block.iter().map(|&cell| usize::from(cell)) {
            if is_single(state.domains[cell]) {
                rest -= digit(state.domains[cell]);
                continue;
            }
            let cage = self.cage_of[cell];
            inside[usize::from(cage)] += 1;
            if inside[usize::from(cage)] == 1 {
                met.push(cage);
            }
        }
        let (mut counts, mut crossing_total) = ([0; 2], 0);
        met.retain(|&mut cage| {
            let within = std::mem::take(&mut inside[usize::from(cage)]);
            let (open, total) = parts[usize::from(cage)];
            if within == open {
                rest -= total;
            } else {
                counts[0] += usize::from(within);
                counts[1] += usize::from(open - within);
                crossing_total += total;
            }
            within != open
        });
        let sides = [(true, rest), (false, crossing_total - rest)];
        (sides.into_iter().zip(counts)).any(|((is_inside, total), count)| {
            (1..=MOST_INNIES).contains(&count) && {
                let cells: Cells = (met.iter())
                    .flat_map(|&cage| self.cages[usize::from(cage)].cells.iter().copied())
                    .filter(|&cell| !is_single(state.domains[cell]))
                    .filter(|&cell| block.contains(&(cell as u16)) == is_inside)
                    .collect();
                let geometry = &self.frame.geometry;
                let differ = (1..count).all(|a| (0..a).all(|b| geometry.sees(cells[a], cells[b])));
                let ways = Ways::of(cells.iter().map(|&cell| state.domains[cell]), total, differ);
                self.apply(state, &cells, &ways, Tier::Medium)
            }
        })
    }
}
