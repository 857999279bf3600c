//! A sum as it stands on a board: its open cells, and the least and the most that they can make.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::ways::{greatest, least};
use crate::explain::Words;
use crate::puzzle::{CellId, Digits, Geometry};

/// Up to this many digits, the sets that a few cells can hold are few enough to list.
const MOST_DIGITS_FOR_SETS: usize = 12;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Addend {
    pub(super) cell: CellId,
    pub(super) weight: i32,
    pub(super) digits: Digits,
}

/// The addends, at their face values, make the total.
#[derive(Clone)]
pub(super) struct Equation<'a> {
    pub(super) geometry: &'a Geometry,
    pub(super) addends: Vec<Addend>,
    pub(super) total: i32,
}

/// The least or the greatest total of some cells, and the digits that make it.
#[derive(Clone, PartialEq)]
pub(super) struct Extreme {
    pub(super) total: i32,
    /// Empty if some weight is not 1.
    digits: Vec<u8>,
}

impl Extreme {
    /// "6 (1+2+3)".
    pub(super) fn words(&self, words: Words<'_>) -> String {
        match self.digits.len() {
            0 | 1 => self.total.to_string(),
            _ => format!(
                "{} ({})",
                self.total,
                words.sum(self.digits.iter().copied())
            ),
        }
    }
}

impl<'a> Equation<'a> {
    /// `total` is in the digits' indices. Cells that are down to one digit are counted into it.
    pub(super) fn new(
        geometry: &'a Geometry,
        addends: impl Iterator<Item = Addend>,
        total: i32,
    ) -> Self {
        let words = Words::new(geometry);
        let mut equation = Self {
            geometry,
            addends: Vec::new(),
            total,
        };
        for addend in addends {
            equation.total += addend.weight * (words.value(1) - 1);
            match addend.digits.only() {
                Some(digit) => equation.total -= addend.weight * words.value(digit),
                None => equation.addends.push(addend),
            }
        }
        equation.facing(0)
    }

    /// The same with that addend on the left.
    pub(super) fn facing(&self, index: usize) -> Self {
        let sign = self
            .addends
            .get(index)
            .map_or(1, |addend| addend.weight.signum());
        let mut turned = self.clone();
        turned
            .addends
            .iter_mut()
            .for_each(|addend| addend.weight *= sign);
        turned.total *= sign;
        turned
    }

    /// The addends on the left (1) or on the right (-1), with positive weights.
    pub(super) fn side(&self, sign: i32) -> Vec<Addend> {
        let own = self
            .addends
            .iter()
            .filter(|addend| addend.weight.signum() == sign);
        own.map(|&addend| Addend {
            weight: addend.weight.abs(),
            ..addend
        })
        .collect()
    }

    /// "r1c1+2×r1c2".
    pub(super) fn name(&self, side: &[Addend]) -> String {
        let name = |addend: &Addend| match (addend.weight, self.geometry.cell(addend.cell)) {
            (1, cell) => cell.to_string(),
            (weight, cell) => format!("{weight}×{cell}"),
        };
        side.iter().map(name).join("+")
    }

    /// "r1c1+r1c2 = r4c1+3".
    pub(super) fn words(&self) -> String {
        let (left, right) = (self.name(&self.side(1)), self.name(&self.side(-1)));
        match self.total {
            total if right.is_empty() => format!("{left} = {total}"),
            0 => format!("{left} = {right}"),
            total @ 1.. => format!("{left} = {right}+{total}"),
            total => format!("{left}+{} = {right}", -total),
        }
    }

    /// The greatest or the least total of one side. Cells that see each other hold different digits.
    pub(super) fn extreme(&self, side: &[Addend], is_greatest: bool) -> Extreme {
        let mut groups: Vec<Vec<Addend>> = Vec::new();
        for &addend in side {
            let fits = |other: &Addend| {
                other.weight == addend.weight && self.geometry.sees(other.cell, addend.cell)
            };
            match groups.iter_mut().find(|group| group.iter().all(fits)) {
                Some(group) => group.push(addend),
                None => groups.push(vec![addend]),
            }
        }
        let (words, mut total, mut digits) = (Words::new(self.geometry), 0, Vec::new());
        for group in groups {
            let own = self.extreme_digits(&group, is_greatest);
            total += group[0].weight * own.iter().map(|&digit| words.value(digit)).sum::<i32>();
            digits.extend(own);
        }
        if side.iter().any(|addend| addend.weight != 1) {
            digits.clear();
        }
        Extreme { total, digits }
    }

    fn extreme_digits(&self, group: &[Addend], is_greatest: bool) -> Vec<u8> {
        let mut sets = FxHashSet::default();
        if self.geometry.size() <= MOST_DIGITS_FOR_SETS || group.len() <= 3 {
            sets.insert(Digits::NONE);
        }
        for addend in group {
            let extend = |set: Digits| {
                (addend.digits - set)
                    .iter()
                    .map(move |digit| set | Digits::single(digit))
            };
            sets = sets.into_iter().flat_map(extend).collect();
        }
        let sign = if is_greatest { -1 } else { 1 };
        let best = sets
            .into_iter()
            .min_by_key(|set| (sign * set.iter().map(i32::from).sum::<i32>(), *set));
        let end = if is_greatest { greatest } else { least };
        match best {
            Some(set) => set.iter().collect(),
            None => group
                .iter()
                .map(|addend| end(addend.digits) as u8)
                .collect(),
        }
    }

    /// The remainder by 2 of what the addends make, if their candidates fix it.
    pub(super) fn parity(&self, addends: &[Addend]) -> Option<i32> {
        let words = Words::new(self.geometry);
        let own = |addend: &Addend| {
            let values = addend
                .digits
                .iter()
                .map(|digit| addend.weight * words.value(digit));
            values
                .map(|value| value.rem_euclid(2))
                .all_equal_value()
                .ok()
        };
        addends
            .iter()
            .map(own)
            .sum::<Option<i32>>()
            .map(|sum| sum % 2)
    }
}
