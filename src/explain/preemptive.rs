//! Crook's preemptive set, in any view: m items that have only m options between them.
//!
//! With cells as items and digits as options it is a naked set; with digits and places, a hidden
//! set; with lines and the lines that cross them, a fish. Each item's options are a bit mask.

use crate::explain::Flow;
use crate::puzzle::bits;

/// The masks of a set's items and of their options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set {
    pub(crate) items: u32,
    pub(crate) options: u32,
}

impl Set {
    /// Each item outside the set with each option that it loses to the set.
    pub(crate) fn losses(self, masks: &[u32]) -> impl Iterator<Item = (usize, usize)> {
        let outside = (0..masks.len()).filter(move |item| self.items >> item & 1 == 0);
        outside.flat_map(move |item| {
            bits(masks[item] & self.options).map(move |option| (item, option))
        })
    }

    fn is_useful(self, masks: &[u32]) -> bool {
        self.losses(masks).next().is_some()
    }
}

/// Visits each set of `size` items, at least one, from which another item loses an option.
pub(crate) fn of_size(masks: &[u32], size: usize, visit: &mut impl FnMut(Set) -> Flow) -> Flow {
    let is_eligible = |item: &usize| (2..=size as u32).contains(&masks[*item].count_ones());
    let eligible = (0..masks.len())
        .filter(is_eligible)
        .fold(0, |mask, item| mask | 1 << item);
    let set = Set {
        items: 0,
        options: 0,
    };
    extend(masks, size as u32, set, size as u32, eligible, visit)
}

/// Adds `lacking` of the items `rest` to the set.
fn extend(
    masks: &[u32],
    size: u32,
    set: Set,
    lacking: u32,
    mut rest: u32,
    visit: &mut impl FnMut(Set) -> Flow,
) -> Flow {
    for _ in lacking..=rest.count_ones() {
        let item = rest.trailing_zeros();
        rest &= rest - 1;
        let grown = Set {
            items: set.items | 1 << item,
            options: set.options | masks[item as usize],
        };
        let count = grown.options.count_ones();
        if lacking > 1 && count <= size {
            extend(masks, size, grown, lacking - 1, rest, visit)?;
        } else if count == size && grown.is_useful(masks) {
            visit(grown)?;
        }
    }
    Flow::Continue(())
}

/// The least set around each item, if it has at least `least` items, at most half of them all,
/// and makes another item lose an option. Smaller sets come first.
///
/// Trying all subsets of 25 items would take too long. Instead each item is matched with an option
/// of its own: a set then holds, with any option, the item matched to it. A set of more than half
/// the items is the complement of a smaller one in the transposed view.
pub(crate) fn large(masks: &[u32], least: usize) -> Vec<Set> {
    let open = (0..masks.len()).filter(|&item| masks[item] != 0);
    let sizes = least..=open.clone().count() / 2;
    let mut owners = [None; 32];
    if sizes.is_empty()
        || !open
            .clone()
            .all(|item| assign(masks, item, &mut owners, &mut 0))
    {
        return Vec::new();
    }
    let closure = |item: usize| {
        let mut set = Set {
            items: 1 << item,
            options: masks[item],
        };
        while set.items.count_ones() < set.options.count_ones() {
            let items = bits(set.options)
                .try_fold(0, |items, option| Some(items | 1 << owners[option]?))?;
            set = Set {
                items,
                options: bits(items).fold(0, |options, item| options | masks[item]),
            };
        }
        Some(set)
    };
    let is_wanted =
        |set: &Set| sizes.contains(&(set.items.count_ones() as usize)) && set.is_useful(masks);
    let mut sets: Vec<Set> = open.filter_map(closure).filter(is_wanted).collect();
    sets.sort_by_key(|set| (set.items.count_ones(), set.items));
    sets.dedup();
    sets
}

/// Finds an option for `item`, moving other items along if need be (Kuhn's augmenting path).
fn assign(masks: &[u32], item: usize, owners: &mut [Option<usize>; 32], tried: &mut u32) -> bool {
    for option in bits(masks[item]) {
        if *tried >> option & 1 == 0 {
            *tried |= 1 << option;
            if owners[option].is_none_or(|owner| assign(masks, owner, owners, tried)) {
                owners[option] = Some(item);
                return true;
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_six_items_in_a_ring_among_twelve() {
        let ring = (0..6).map(|item| 1 << item | 1 << ((item + 1) % 6));
        let masks: Vec<u32> = ring.chain([0xfff; 6]).collect();
        assert_eq!(
            large(&masks, 5),
            [Set {
                items: 0x3f,
                options: 0x3f
            }]
        );
        assert_eq!(large(&masks, 7), []);
    }
}
