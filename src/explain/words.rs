//! The phrases that sentences are built from.

use std::fmt::Display;

use itertools::Itertools;

use crate::proof::Step;
use crate::puzzle::{Cand, Cell, CellId, Digits, Geometry, HouseId};

/// Names a puzzle's cells, digits and houses.
#[derive(Clone, Copy)]
pub(crate) struct Words<'a>(&'a Geometry);

impl<'a> Words<'a> {
    pub(crate) fn new(geometry: &'a Geometry) -> Self {
        Self(geometry)
    }

    /// "a", "a and b", "a, b and c", with `last` in place of "and".
    pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
        match items.into_iter().collect_vec().split_last() {
            None => String::new(),
            Some((only, [])) => only.to_string(),
            Some((end, rest)) => format!("{} {last} {end}", rest.iter().format(", ")),
        }
    }

    /// The same text from a capital. A cell's name stays as it is.
    pub(crate) fn capital(text: &str) -> String {
        let mut rest = text.chars();
        match rest.next() {
            Some(first)
                if !rest
                    .as_str()
                    .starts_with(|next: char| next.is_ascii_digit()) =>
            {
                first.to_uppercase().chain(rest).collect()
            }
            _ => text.into(),
        }
    }

    /// "two", "three", and figures from 10.
    pub(crate) fn number(number: usize) -> String {
        crate::base::in_words(number)
    }

    pub(crate) fn cell(self, cell: CellId) -> Cell {
        self.0.cell(cell)
    }

    /// "r1c2, r1c5 and r1c7".
    pub(crate) fn cells(self, cells: impl IntoIterator<Item = CellId>) -> String {
        Self::list(cells.into_iter().map(|cell| self.cell(cell)), "and")
    }

    /// "r1c2, r1c5 or r1c7".
    pub(crate) fn any_cell(self, cells: impl IntoIterator<Item = CellId>) -> String {
        Self::list(cells.into_iter().map(|cell| self.cell(cell)), "or")
    }

    pub(crate) fn digit(self, digit: u8) -> char {
        self.0.spoken(digit)
    }

    /// "3, 5 and 8".
    pub(crate) fn digits(self, digits: Digits) -> String {
        Self::list(digits.iter().map(|digit| self.digit(digit)), "and")
    }

    /// "3, 5 or 8".
    pub(crate) fn any_digit(self, digits: Digits) -> String {
        Self::list(digits.iter().map(|digit| self.digit(digit)), "or")
    }

    /// The number that a digit stands for in a sum.
    pub(crate) fn value(self, digit: u8) -> i32 {
        self.0.value(digit).into()
    }

    /// Single digits, and runs of at least `least` as their two ends with `to` between them.
    fn runs(self, digits: Digits, least: usize, to: &str) -> Vec<String> {
        let digits = digits.iter().collect_vec();
        let run = |run: &[u8]| match run {
            [first, .., last] if run.len() >= least => {
                vec![format!("{}{to}{}", self.digit(*first), self.digit(*last))]
            }
            _ => run
                .iter()
                .map(|&digit| self.digit(digit).to_string())
                .collect(),
        };
        digits.chunk_by(|a, b| a + 1 == *b).flat_map(run).collect()
    }

    /// "5", or "{1-4,7}".
    pub(crate) fn set(self, digits: Digits) -> String {
        match digits.only() {
            Some(digit) => self.digit(digit).to_string(),
            None => format!("{{{}}}", self.runs(digits, 3, "-").join(",")),
        }
    }

    /// "1-4 or 7".
    pub(crate) fn any_of(self, digits: Digits) -> String {
        Self::list(self.runs(digits, 3, "-"), "or")
    }

    /// "1+2+6".
    pub(crate) fn sum(self, digits: impl Iterator<Item = u8>) -> String {
        digits.map(|digit| self.digit(digit)).join("+")
    }

    /// The classes of digits that players reason with, and their names.
    pub(crate) fn classes(self) -> [(Digits, &'static str); 4] {
        let (all, size) = (self.0.all_digits(), self.0.size());
        let odd: Digits = all
            .iter()
            .filter(|&digit| self.value(digit) % 2 != 0)
            .collect();
        [
            (Digits::up_to(size / 2), "low"),
            (all - Digits::up_to(size.div_ceil(2)), "high"),
            (odd, "odd"),
            (all - odd, "even"),
        ]
    }

    /// "r4c5 = 7".
    pub(crate) fn equals(self, cand: Cand) -> String {
        format!("{} = {}", self.cell(cand.cell), self.digit(cand.digit))
    }

    /// "row 4".
    pub(crate) fn house(self, house: HouseId) -> &'a str {
        &self.0.house(house).name
    }

    /// "rows 1 and 4", or "row 1 and box 5".
    pub(crate) fn houses(self, houses: impl IntoIterator<Item = HouseId>) -> String {
        let names = houses
            .into_iter()
            .map(|house| self.house(house))
            .collect_vec();
        let numbered: Option<Vec<(&str, u16)>> = (names.iter())
            .map(|name| {
                name.split_once(' ')
                    .and_then(|(kind, number)| Some((kind, number.parse().ok()?)))
            })
            .collect();
        match numbered {
            Some(parts) if parts.len() > 1 && parts.iter().map(|part| part.0).all_equal() => {
                let plural = if parts[0].0 == "box" { "es" } else { "s" };
                format!(
                    "{}{plural} {}",
                    parts[0].0,
                    Self::list(parts.iter().map(|part| part.1), "and")
                )
            }
            _ => Self::list(names, "and"),
        }
    }

    /// "place 7 in r1c1, and remove 3 from r4c5 and r4c6".
    pub(crate) fn conclusion(self, place: &[Cand], remove: &[Cand]) -> String {
        let placed = place
            .iter()
            .map(|cand| format!("{} in {}", self.digit(cand.digit), self.cell(cand.cell)));
        let parts = [
            ("place", Self::list(placed, "and")),
            ("remove", self.removals(remove)),
        ];
        let stated = parts.iter().filter(|(_, what)| !what.is_empty());
        stated
            .map(|(verb, what)| format!("{verb} {what}"))
            .join(", and ")
    }

    /// [`Self::conclusion`] of a finished step.
    pub(crate) fn conclusion_of(self, step: &Step) -> String {
        if step.contradiction {
            return "there is no solution".into();
        }
        self.conclusion(&self.0.cands(&step.place), &self.0.cands(&step.remove))
    }

    /// "3 and 8 from r4c5; 3 from r4c6 and r4c9": cells that lose the same digits go together.
    fn removals(self, remove: &[Cand]) -> String {
        let mut groups: Vec<(Digits, Vec<CellId>)> = Vec::new();
        for (cell, cands) in &remove.iter().sorted().chunk_by(|cand| cand.cell) {
            let digits: Digits = cands.map(|cand| cand.digit).collect();
            match groups.iter_mut().find(|group| group.0 == digits) {
                Some(group) => group.1.push(cell),
                None => groups.push((digits, vec![cell])),
            }
        }
        groups
            .into_iter()
            .map(|(digits, cells)| {
                let digits = Self::list(self.runs(digits, 3, "-"), "and");
                format!("{digits} from {}", self.cells(cells))
            })
            .join("; ")
    }
}
