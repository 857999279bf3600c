//! Sets of cells, of any number, that cost no allocation on a 9x9.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::CellId;

const WORD: usize = u128::BITS as usize;

/// Invariant: `high` never ends in a zero word, so equal sets compare equal.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct CellSet {
    low: u128,
    high: Vec<u128>,
}

impl CellSet {
    #[inline]
    pub(crate) fn contains(&self, cell: CellId) -> bool {
        let word = match cell / WORD {
            0 => self.low,
            index => self.high.get(index - 1).copied().unwrap_or(0),
        };
        word >> (cell % WORD) & 1 != 0
    }

    #[inline]
    pub(crate) fn insert(&mut self, cell: CellId) {
        let bit = 1 << (cell % WORD);
        match cell / WORD {
            0 => self.low |= bit,
            index => {
                self.high.resize(self.high.len().max(index), 0);
                self.high[index - 1] |= bit;
            }
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, cell: CellId) {
        let bit = 1 << (cell % WORD);
        if cell < WORD {
            self.low &= !bit;
        } else if let Some(word) = self.high.get_mut(cell / WORD - 1) {
            *word &= !bit;
            self.drop_zero_words();
        }
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        let high: u32 = self.high.iter().map(|word| word.count_ones()).sum();
        (self.low.count_ones() + high) as usize
    }

    #[inline]
    pub(crate) fn intersects(&self, other: &Self) -> bool {
        self.low & other.low != 0 || self.high.iter().zip(&other.high).any(|(a, b)| a & b != 0)
    }

    /// The cells in reading order.
    #[inline]
    pub(crate) fn iter(&self) -> impl Iterator<Item = CellId> + Clone + '_ {
        let (mut word, mut index) = (self.low, 0);
        std::iter::from_fn(move || {
            while word == 0 {
                word = *self.high.get(index)?;
                index += 1;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(index * WORD + bit)
        })
    }

    /// Combines the words beyond the first, which only large grids have.
    #[inline(never)]
    fn merge_high(&mut self, other: &Self, merge: fn(u128, u128) -> u128) {
        self.high.resize(self.high.len().max(other.high.len()), 0);
        for (index, word) in self.high.iter_mut().enumerate() {
            *word = merge(*word, other.high.get(index).copied().unwrap_or(0));
        }
        self.drop_zero_words();
    }

    fn drop_zero_words(&mut self) {
        while self.high.last() == Some(&0) {
            self.high.pop();
        }
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $merge:expr) => {
        impl $assign_trait<&CellSet> for CellSet {
            #[inline]
            fn $assign(&mut self, other: &CellSet) {
                self.low = $merge(self.low, other.low);
                if !self.high.is_empty() || !other.high.is_empty() {
                    self.merge_high(other, $merge);
                }
            }
        }

        impl $trait<&CellSet> for CellSet {
            type Output = CellSet;
            #[inline]
            fn $method(mut self, other: &CellSet) -> CellSet {
                self.$assign(other);
                self
            }
        }

        impl $trait<&CellSet> for &CellSet {
            type Output = CellSet;
            #[inline]
            fn $method(self, other: &CellSet) -> CellSet {
                let high = if self.high.is_empty() {
                    Vec::new()
                } else {
                    self.high.clone()
                };
                CellSet {
                    low: self.low,
                    high,
                }
                .$method(other)
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a: u128, b: u128| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a: u128, b: u128| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a: u128, b: u128| a & !b);

impl FromIterator<CellId> for CellSet {
    fn from_iter<I: IntoIterator<Item = CellId>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl fmt::Debug for CellSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::Rng;

    #[test]
    fn behaves_as_an_ordered_set_across_word_boundaries() {
        let mut rng = Rng::new(1);
        for _ in 0..500 {
            let mut draw = || -> BTreeSet<CellId> {
                let range = 1 + rng.below(8);
                (0..rng.below(6)).map(|_| rng.below(range) * 64).collect()
            };
            let (a, b) = (draw(), draw());
            let set = |cells: &BTreeSet<CellId>| cells.iter().copied().collect::<CellSet>();
            assert_eq!(&set(&a) & &set(&b), set(&(&a & &b)));
            assert_eq!(&set(&a) | &set(&b), set(&(&a | &b)));
            assert_eq!(&set(&a) - &set(&b), set(&(&a - &b)));
            assert_eq!(set(&a).intersects(&set(&b)), !a.is_disjoint(&b));
            assert!(set(&a).iter().eq(a.iter().copied()));
        }
    }
}
