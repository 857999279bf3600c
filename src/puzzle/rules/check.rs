//! The plain check of a rule, one small group of cells at a time.

use std::ops::RangeInclusive;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::puzzle::{CellId, Digits};

/// Judges the digits of a check's cells, in their order. No set is empty.
pub(super) type Test = Arc<dyn Fn(&[Digits]) -> bool + Send + Sync>;

/// One thing that a rule demands of a few cells. A rule holds if all its checks do.
pub(crate) struct Check {
    /// A cell occurs twice only if a line passes it twice.
    pub(crate) cells: SmallVec<[CellId; 2]>,
    pub(super) test: Test,
}

impl Check {
    /// Whether the demand might still be met when each cell takes one of its `digits`.
    ///
    /// `false` is always right. `true` is right when every cell has one digit, and otherwise means
    /// only that a glance finds nothing wrong.
    pub(crate) fn admits(&self, digits: impl Fn(CellId) -> Digits) -> bool {
        let sets: SmallVec<[Digits; 16]> = self.cells.iter().map(|&cell| digits(cell)).collect();
        !sets.contains(&Digits::NONE) && (self.test)(&sets)
    }
}

/// The least and the greatest total of one digit from each set.
pub(super) fn totals(sets: &[Digits]) -> RangeInclusive<u32> {
    let total = |pick: fn(Digits) -> Option<u8>| -> u32 {
        sets.iter()
            .filter_map(|&set| pick(set))
            .map(u32::from)
            .sum()
    };
    total(Digits::first)..=total(|set| set.iter().last())
}

pub(super) fn overlap(a: &RangeInclusive<u32>, b: &RangeInclusive<u32>) -> bool {
    a.start() <= b.end() && b.start() <= a.end()
}

/// No digit is placed twice, and there are enough digits to go round.
pub(super) fn can_differ(sets: &[Digits]) -> bool {
    let enough = |sets: &mut dyn Iterator<Item = &Digits>| {
        let (count, union) = sets.fold((0, Digits::NONE), |(count, union), &set| {
            (count + 1, union | set)
        });
        union.len() >= count
    };
    enough(&mut sets.iter()) && enough(&mut sets.iter().filter(|set| set.len() == 1))
}
