//! Propagates groups of peers that must hold certain digits: houses, cages, runs.

use super::sight::Sight;
use super::store::{Conflict, Mask, Outcome, Store, is_single};

/// The digits that at least one, two, three and four of the cells can hold.
#[inline]
pub(super) fn tally(store: &Store, cells: &[u32]) -> [Mask; 4] {
    cells.iter().fold([0; 4], |[one, two, three, four], &cell| {
        let digits = store.get(cell);
        [
            one | digits,
            two | one & digits,
            three | two & digits,
            four | three & digits,
        ]
    })
}

/// The cells hold every digit of `needed`, so one with a single place goes there.
#[inline]
pub(super) fn hidden_singles(store: &mut Store, cells: &[u32], needed: Mask) -> Outcome {
    let (mut once, mut twice, mut placed) = (0, 0, 0);
    for &cell in cells {
        let digits = store.get(cell);
        twice |= once & digits;
        once |= digits;
        placed |= if is_single(digits) { digits } else { 0 };
    }
    if needed & !once != 0 {
        return Err(Conflict);
    }
    let hidden = needed & !twice & !placed;
    if hidden != 0 {
        for &cell in cells {
            let own = store.get(cell) & hidden;
            if !is_single(own) {
                return Err(Conflict);
            }
            store.keep(cell, if own == 0 { !0 } else { own });
        }
    }
    Ok(())
}

/// Both lists of cells hold the same digits.
pub(super) fn same_digits(store: &mut Store, (one, other): (&[u32], &[u32])) {
    let common = tally(store, one)[0] & tally(store, other)[0];
    for &cell in one.iter().chain(other) {
        store.keep(cell, common);
    }
}

/// Sets of digits, side by side so that the compiler can use vectors. Spare lanes hold 0.
pub(super) type Sets = [Mask; LANES];
const LANES: usize = 4;

pub(super) fn pack(sets: &[Mask]) -> Vec<Sets> {
    let lanes = |chunk: &[Mask]| std::array::from_fn(|lane| chunk.get(lane).copied().unwrap_or(0));
    sets.chunks(LANES).map(lanes).collect()
}

#[inline]
fn all_if(condition: bool) -> Mask {
    Mask::from(condition).wrapping_neg()
}

/// The cells, which are peers, hold exactly the digits of one of the sets.
#[inline]
pub(super) fn choose_set(
    sight: &Sight,
    store: &mut Store,
    cells: &[u32],
    sets: &[Sets],
) -> Outcome {
    // A known length lets the loops over the cells unroll.
    match cells.len() {
        2 => choose_set_of::<2>(sight, store, &cells[..2], sets),
        3 => choose_set_of::<3>(sight, store, &cells[..3], sets),
        4 => choose_set_of::<4>(sight, store, &cells[..4], sets),
        5 => choose_set_of::<5>(sight, store, &cells[..5], sets),
        ..=9 => choose_set_of::<9>(sight, store, cells, sets),
        _ => choose_set_of::<25>(sight, store, cells, sets),
    }
}

#[inline(always)]
fn choose_set_of<const MOST: usize>(
    sight: &Sight,
    store: &mut Store,
    cells: &[u32],
    sets: &[Sets],
) -> Outcome {
    let (mut domains, mut supports) = ([0; MOST], [[0; LANES]; MOST]);
    let domains = &mut domains[..cells.len()];
    for (domain, &cell) in domains.iter_mut().zip(cells) {
        *domain = store.get(cell);
    }
    let mut needed = [!0; LANES];
    for sets in sets {
        // One round of naked and hidden singles, on the assumption that a lane's set is the one.
        let [mut once, mut twice, mut placed, mut fault] = [[0; LANES]; 4];
        for &domain in &*domains {
            for lane in 0..LANES {
                let digits = domain & sets[lane];
                let single = digits & all_if(is_single(digits));
                fault[lane] |= all_if(digits == 0) | placed[lane] & single;
                placed[lane] |= single;
                twice[lane] |= once[lane] & digits;
                once[lane] |= digits;
            }
        }
        let mut live = [0; LANES];
        for lane in 0..LANES {
            let is_live = all_if(fault[lane] | (sets[lane] ^ once[lane]) == 0);
            live[lane] = sets[lane] & is_live;
            needed[lane] &= sets[lane] | !is_live;
        }
        for (support, &domain) in supports.iter_mut().zip(&*domains) {
            for lane in 0..LANES {
                let digits = domain & live[lane];
                let hidden = digits & !twice[lane];
                let free = digits & (!placed[lane] | all_if(is_single(digits)));
                support[lane] |= hidden | free & all_if(hidden == 0);
            }
        }
    }
    let needed = needed.into_iter().fold(!0, |all, lane| all & lane);
    if needed == !0 {
        return Err(Conflict);
    }
    let (mut once, mut twice) = (0, 0);
    for (&cell, support) in cells.iter().zip(&supports) {
        let support = support.iter().fold(0, |any, lane| any | lane);
        store.keep(cell, support);
        twice |= once & support;
        once |= support;
    }
    sight.point(store, cells, needed & twice);
    Ok(())
}
