//! Sets of digits.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

pub(crate) use crate::base::bits;

/// A set of digits: bit `d - 1` stands for the digit `d`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Digits(pub(crate) u32);

impl Digits {
    pub(crate) const NONE: Self = Self(0);

    /// The digits from 1 to `size`.
    #[inline]
    pub(crate) const fn up_to(size: usize) -> Self {
        Self((1 << size) - 1)
    }

    #[inline]
    pub(crate) const fn single(digit: u8) -> Self {
        Self(1 << (digit - 1))
    }

    #[inline]
    pub(crate) const fn contains(self, digit: u8) -> bool {
        self.0 >> (digit - 1) & 1 != 0
    }

    #[inline]
    pub(crate) const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline]
    pub(crate) const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub(crate) const fn without(self, digit: u8) -> Self {
        Self(self.0 & !Self::single(digit).0)
    }

    /// The least digit.
    #[inline]
    pub(crate) fn first(self) -> Option<u8> {
        self.iter().next()
    }

    /// The digit, if there is exactly one.
    #[inline]
    pub(crate) fn only(self) -> Option<u8> {
        self.first()
            .filter(|_| self.0 & self.0.wrapping_sub(1) == 0)
    }

    /// For a small `count` this is faster than [`Self::len`], which not every x86 has an instruction for.
    #[inline]
    pub(crate) fn has_at_most(self, count: usize) -> bool {
        (0..count).fold(self.0, |rest, _| rest & rest.wrapping_sub(1)) == 0
    }

    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = u8> + Clone {
        bits(self.0).map(|index| index as u8 + 1)
    }
}

impl FromIterator<u8> for Digits {
    fn from_iter<I: IntoIterator<Item = u8>>(digits: I) -> Self {
        digits
            .into_iter()
            .fold(Self::NONE, |set, digit| set | Self::single(digit))
    }
}

macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $trait for Digits {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl $assign_trait for Digits {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

impl fmt::Debug for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
