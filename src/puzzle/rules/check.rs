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
    pub(crate) meaning: Meaning,
}

/// What the checker may read off a check without trying digits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// Nothing: only the test tells.
    Tested,
    /// No digit repeats, so the cells are peers.
    Differ,
    /// The cells hold each digit once.
    House,
    /// The digits, each times its cell's weight, add up to the total.
    Sum { weights: Vec<i32>, total: i32 },
}

impl Check {
    pub(super) fn new(cells: &[CellId], test: Test) -> Self {
        Self {
            cells: cells.into(),
            test,
            meaning: Meaning::Tested,
        }
    }

    pub(super) fn differs(cells: &[CellId]) -> Self {
        Self {
            meaning: Meaning::Differ,
            ..Self::new(cells, Arc::new(can_differ))
        }
    }

    pub(super) fn house(cells: &[CellId]) -> Self {
        Self {
            meaning: Meaning::House,
            ..Self::differs(cells)
        }
    }

    pub(super) fn sum(terms: impl IntoIterator<Item = (CellId, i32)>, total: i32) -> Self {
        let (cells, weights): (Vec<CellId>, Vec<i32>) = terms.into_iter().unzip();
        let meaning = Meaning::Sum {
            weights: weights.clone(),
            total,
        };
        let test = move |sets: &[Digits]| {
            let (mut least, mut most) = (0, 0);
            for (set, &weight) in sets.chunks(1).map(totals).zip(&weights) {
                let ends = [*set.start(), *set.end()].map(|end| i64::from(end) * i64::from(weight));
                least += ends[0].min(ends[1]);
                most += ends[0].max(ends[1]);
            }
            (least..=most).contains(&total.into())
        };
        Self {
            meaning,
            ..Self::new(&cells, Arc::new(test))
        }
    }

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
