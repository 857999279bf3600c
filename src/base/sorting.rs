//! Stable sorts that are compiled once.
//!
//! The standard sort is some 10 KB of code for each type and key, and was a tenth of the program.
//! Here a short list is sorted by insertion, as it is there, and all long ones share one sort.

use std::cmp::Ordering;

const SHORT: usize = 24;

/// The indices below `count`, in the order of what they stand for.
#[inline(never)]
fn ranks(count: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut ranks: Vec<usize> = (0..count).collect();
    ranks.sort_by(|&a, &b| compare(a, b));
    ranks
}

/// Stable sorts of a slice.
pub(crate) trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    fn arrange_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        self.arrange_by(|a, b| key(a).cmp(&key(b)));
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        if self.len() <= SHORT {
            for next in 1..self.len() {
                let mut at = next;
                while at > 0 && compare(&self[at], &self[at - 1]).is_lt() {
                    self.swap(at, at - 1);
                    at -= 1;
                }
            }
            return;
        }
        let mut sources = ranks(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        // Each cycle of the permutation is walked once, and its places then name themselves.
        for start in 0..sources.len() {
            let mut at = start;
            while sources[at] != start {
                let source = std::mem::replace(&mut sources[at], at);
                self.swap(at, source);
                at = source;
            }
            sources[at] = at;
        }
    }
}

/// Stable sorts of an iterator.
pub(crate) trait Arranged: Iterator + Sized {
    fn arranged(self) -> std::vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        items.arrange_by(Ord::cmp);
        items.into_iter()
    }

    fn arranged_by_key<K: Ord>(
        self,
        key: impl FnMut(&Self::Item) -> K,
    ) -> std::vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.arrange_by_key(key);
        items.into_iter()
    }
}

impl<I: Iterator> Arranged for I {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    #[test]
    fn lists_of_every_length_come_out_as_from_the_standard_stable_sort() {
        let mut rng = Rng::new(1);
        for length in 0..200 {
            let mut items: Vec<_> = (0..length).map(|index| (rng.below(9), index)).collect();
            let ours: Vec<_> = items
                .iter()
                .copied()
                .arranged_by_key(|item| item.0)
                .collect();
            items.sort_by_key(|item| item.0);
            assert_eq!(ours, items);
        }
    }
}
