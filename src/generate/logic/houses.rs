//! What follows within houses. Each look says whether it changed anything.

use super::{Logic, State, is_single};
use crate::puzzle::{CellId, HouseId, bits};

/// The bits of a house's looks.
const SINGLES: u8 = 1;
const INTERSECTIONS: u8 = 2;
const SUBSETS: u8 = 4;

const LARGEST_SUBSET: u32 = 4;

impl Logic {
    /// Shows `look` each house that has changed since it last saw it.
    #[inline]
    fn sweep(
        &self,
        state: &mut State,
        bit: u8,
        look: impl Fn(&mut State, HouseId, &[CellId]) -> bool,
    ) -> bool {
        let mut has_changed = false;
        for (id, house) in self.frame.geometry.houses().iter().enumerate() {
            if state.house_looks[id] & bit != 0 {
                state.house_looks[id] &= !bit;
                if look(state, id, &house.cells) {
                    has_changed = true;
                    self.spread(state);
                }
            }
        }
        has_changed
    }

    pub(super) fn hidden_singles(&self, state: &mut State) -> bool {
        let all = self.frame.geometry.all_digits().0;
        self.sweep(state, SINGLES, |state, _, cells| {
            let (mut once, mut twice, mut placed) = (0, 0, 0);
            for digits in cells.iter().map(|&cell| state.domains[cell]) {
                twice |= once & digits;
                once |= digits;
                placed |= if is_single(digits) { digits } else { 0 };
            }
            if once != all {
                let is_open = |cell: &&CellId| !is_single(state.domains[**cell]);
                state.broken_at = Some(*cells.iter().find(is_open).unwrap_or(&cells[0]));
                return true;
            }
            let hidden = once & !twice & !placed;
            for &cell in cells.iter().take_while(|_| hidden != 0) {
                let own = state.domains[cell] & hidden;
                if own != 0 {
                    self.keep(state, cell, own & own.wrapping_neg());
                }
            }
            hidden != 0
        })
    }

    pub(super) fn intersections(&self, state: &mut State) -> bool {
        self.sweep(state, INTERSECTIONS, |state, house, cells| {
            let mut has_changed = false;
            for crossing in &self.frame.crossings[house] {
                let mut sides = [0; 2];
                for (place, &cell) in cells.iter().enumerate() {
                    sides[(crossing.shared >> place & 1) as usize] |= state.domains[cell];
                }
                let locked = sides[1] & !sides[0];
                for &cell in crossing.beyond.iter().take_while(|_| locked != 0) {
                    has_changed |= state.domains[cell] & locked != 0;
                    self.keep(state, cell, !locked);
                }
            }
            has_changed
        })
    }

    pub(super) fn subsets(&self, state: &mut State) -> bool {
        self.sweep(state, SUBSETS, |state, _, cells| {
            let (mut digits_at, mut places_of, mut open) = ([0; 32], [0; 32], 0);
            for (place, &cell) in cells.iter().enumerate() {
                if !is_single(state.domains[cell]) {
                    digits_at[place] = state.domains[cell];
                    bits(digits_at[place]).for_each(|digit| places_of[digit] |= 1 << place);
                    open += 1;
                }
            }
            let most = LARGEST_SUBSET.min(open / 2);
            if most < 2 {
                return false;
            }
            if let Some((places, digits)) = locked_set(&digits_at[..cells.len()], most) {
                let others = bits(!places).take_while(|&place| place < cells.len());
                others.for_each(|place| self.keep(state, cells[place], !digits));
            } else if let Some((digits, places)) = locked_set(&places_of[..cells.len()], most) {
                bits(places).for_each(|place| self.keep(state, cells[place], digits));
            } else {
                return false;
            }
            true
        })
    }
}

/// Some sets, as a mask of indices, with as many members between them, which another set shares.
fn locked_set(sets: &[u32], most: u32) -> Option<(u32, u32)> {
    let is_small = |set: u32| u32::from(set != 0 && set.count_ones() <= most);
    let small = (sets.iter().zip(0..)).fold(0, |all, (&set, index)| all | is_small(set) << index);
    extend(sets, most, small, (0, 0), 1)
}

fn extend(
    sets: &[u32],
    most: u32,
    mut rest: u32,
    taken: (u32, u32),
    size: u32,
) -> Option<(u32, u32)> {
    while rest != 0 {
        let next = rest.trailing_zeros();
        rest &= rest - 1;
        let (indices, union) = (taken.0 | 1 << next, taken.1 | sets[next as usize]);
        let members = union.count_ones();
        let shares = |(&set, index): (&u32, u32)| indices >> index & 1 == 0 && set & union != 0;
        if members == size && sets.iter().zip(0..).any(shares) {
            return Some((indices, union));
        }
        if (size + 1..=most).contains(&members)
            && let Some(found) = extend(sets, most, rest, (indices, union), size + 1)
        {
            return Some(found);
        }
    }
    None
}
