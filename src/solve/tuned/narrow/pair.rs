//! The nine boxes in two vectors: the first two bands in one, and the third in the other.

use std::ops::{BitAnd, BitOr, BitXor};

use super::super::vector::{Boxes, Words};
use super::Eight;

#[derive(Clone, Copy)]
pub(in super::super) struct Pair(Eight, Eight);

/// Implements methods by calling them on both halves.
macro_rules! by_halves {
    ($($method:ident($($argument:ident),*)),*) => {$(
        #[inline(always)]
        fn $method(self $(, $argument: Self)*) -> Self {
            Self(self.0.$method($($argument.0),*), self.1.$method($($argument.1),*))
        }
    )*};
}

impl BitAnd for Pair {
    type Output = Self;
    by_halves!(bitand(other));
}

impl BitOr for Pair {
    type Output = Self;
    by_halves!(bitor(other));
}

impl BitXor for Pair {
    type Output = Self;
    by_halves!(bitxor(other));
}

impl Words for Pair {
    by_halves!(
        without(other),
        plus(other),
        less_one(),
        min(other),
        count(),
        singles()
    );
    by_halves!(
        if_equal(other, then, otherwise),
        without_if(other, condition)
    );

    #[inline(always)]
    fn splat(word: u16) -> Self {
        Self(Eight::splat(word), Eight::splat(word))
    }

    #[inline(always)]
    fn is_zero(self) -> bool {
        (self.0 | self.1).is_zero()
    }
}

impl Pair {
    #[inline(always)]
    fn shuffled(self, sources: [u16; 8]) -> Self {
        Self(self.0.shuffled(sources), self.1.shuffled(sources))
    }
}

impl Boxes for Pair {
    #[inline(always)]
    fn from_array(words: [u16; 16]) -> Self {
        let halves = words.as_chunks().0;
        Self(Eight::new(halves[0]), Eight::new(halves[1]))
    }

    #[inline(always)]
    fn to_array(self) -> [u16; 16] {
        let mut words = [0; 16];
        (words.as_chunks_mut().0).copy_from_slice(&[self.0.words(), self.1.words()]);
        words
    }

    #[inline(always)]
    fn along_band(self) -> [Self; 2] {
        [
            self.shuffled([1, 2, 0, 3, 5, 6, 4, 7]),
            self.shuffled([2, 0, 1, 3, 6, 4, 5, 7]),
        ]
    }

    #[inline(always)]
    fn along_stack(self) -> [Self; 2] {
        let Self(first, last) = self;
        [
            Self(first.halves::<1, 0>(last), first.halves::<0, 1>(last)),
            Self(last.halves::<0, 0>(first), first.halves::<1, 1>(last)),
        ]
    }

    #[inline(always)]
    fn least(self) -> u16 {
        let bands = self.0.min(self.1);
        let band = bands.min(bands.halves::<1, 0>(bands)).words();
        band[0].min(band[1]).min(band[2])
    }
}
