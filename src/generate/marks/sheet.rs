//! A solution, and the marks that have been drawn on it.

use crate::base::Rng;
use crate::generate::limits::Limits;
use crate::generate::logic::Frame;
use crate::generate::variants::Variants;
use crate::puzzle::{CellId, Digits, Rule, RuleKind, Selection, ValueUse};

/// A mark says something if one of so many random fillings of its cells breaks it.
const FILLINGS: usize = 12;

pub(super) struct Sheet<'a> {
    pub(super) frame: &'a Frame,
    pub(super) solution: &'a [u8],
    pub(super) variants: &'a Variants,
    pub(super) marks: Vec<Rule>,
    /// The cells that have something drawn in them.
    pub(super) is_taken: Vec<bool>,
    pub(super) rng: &'a mut Rng,
    pub(super) limits: &'a Limits,
}

impl Sheet<'_> {
    pub(super) fn rule(&self, kind: RuleKind, cells: &[CellId]) -> Rule {
        Rule::new(kind).with_cells(cells.iter().map(|&cell| self.frame.geometry.cell(cell)))
    }

    /// Whether a mark is well formed, and the solution obeys it.
    pub(super) fn holds(&self, mark: &Rule) -> bool {
        let digit = |cell: CellId| Digits::single(self.solution[cell]);
        let checks = self.frame.geometry.checks_of(mark);
        checks.is_ok_and(|checks| checks.iter().all(|check| check.admits(digit)))
    }

    /// A region-sum line within one box, for one, is true whatever its digits.
    pub(super) fn says_something(&mut self, mark: &Rule) -> bool {
        let (geometry, mut digits) = (&self.frame.geometry, self.solution.to_vec());
        let checks = geometry.checks_of(mark).unwrap_or_default();
        (checks.iter().cycle().take(FILLINGS * checks.len())).any(|check| {
            (check.cells.iter())
                .for_each(|&cell| digits[cell] = 1 + self.rng.below(geometry.size()) as u8);
            !check.admits(|cell| Digits::single(digits[cell]))
        })
    }

    /// The mark as it holds: with a number that makes it true, if it needs one.
    pub(super) fn read_off(&mut self, mut mark: Rule) -> Option<Rule> {
        if mark.kind.form().value != ValueUse::Required {
            return self.holds(&mark).then_some(mark);
        }
        let count = mark.cells.len() * self.frame.geometry.size() + 1;
        let first = self.rng.below(count);
        let is_true = |value: usize| {
            mark.value = Some((value % count) as u16);
            self.holds(&mark) && self.says_something(&mark)
        };
        (first..first + count).any(is_true).then_some(mark)
    }

    pub(super) fn shuffled_cells(&mut self) -> Vec<CellId> {
        let mut cells: Vec<CellId> = self.frame.geometry.cells().collect();
        self.rng.shuffle(&mut cells);
        cells
    }

    /// Takes the cells for a mark, unless another has one of them.
    pub(super) fn take(&mut self, cells: &[CellId]) -> bool {
        let are_free = cells.iter().all(|&cell| !self.is_taken[cell]);
        cells
            .iter()
            .for_each(|&cell| self.is_taken[cell] |= are_free);
        are_free
    }

    /// How many marks of a kind to draw, if alone it would get one for so many cells.
    pub(super) fn quota(&self, cells_for_each: usize) -> usize {
        let rivals = (self.variants.marks()).filter(|kind| kind.form().cells != Selection::None);
        (self.solution.len() / cells_for_each / rivals.count().clamp(1, 3)).max(1)
    }
}
