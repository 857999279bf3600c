//! The exact cover: candidates, and constraints that each take exactly one of them.
//!
//! There is one constraint for each cell, and one for each house and digit. A 9x9 has 729
//! candidates and 324 constraints.

use itertools::{Either, iproduct};

use super::{Candidate, CellId, Digits, Geometry, HouseId, RuleId};

/// A candidate: a digit in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Cand {
    pub(crate) cell: CellId,
    pub(crate) digit: u8,
}

impl Cand {
    #[inline]
    pub(crate) const fn new(cell: CellId, digit: u8) -> Self {
        Self { cell, digit }
    }
}

/// Something that every solution obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Constraint {
    /// The cell holds exactly one digit.
    Cell(CellId),
    /// The house holds the digit exactly once.
    Digit(HouseId, u8),
    /// The rule holds. This is no column of the matrix, and has no members.
    Rule(RuleId),
}

impl Geometry {
    /// The number of candidates on an empty grid.
    pub(crate) fn cand_count(&self) -> usize {
        self.cells().len() * self.size()
    }

    /// A dense index, below [`Self::cand_count`].
    #[inline]
    pub(crate) fn cand_index(&self, cand: Cand) -> usize {
        cand.cell * self.size() + usize::from(cand.digit) - 1
    }

    /// The columns of the exact-cover matrix.
    pub(crate) fn constraints(&self) -> impl Iterator<Item = Constraint> + use<> {
        let digits = iproduct!(0..self.houses().len(), self.all_digits().iter());
        self.cells()
            .map(Constraint::Cell)
            .chain(digits.map(|(house, digit)| Constraint::Digit(house, digit)))
    }

    /// The constraints that a candidate meets: its row of the matrix.
    pub(crate) fn constraints_of(&self, cand: Cand) -> impl Iterator<Item = Constraint> + '_ {
        let houses = self.houses_of(cand.cell).iter();
        std::iter::once(Constraint::Cell(cand.cell))
            .chain(houses.map(move |&(house, _)| Constraint::Digit(house, cand.digit)))
    }

    /// The candidates that would meet a constraint on an empty grid: its column of the matrix.
    pub(crate) fn members(
        &self,
        constraint: Constraint,
    ) -> impl Iterator<Item = Cand> + Clone + '_ {
        let (cell, digits) = match constraint {
            Constraint::Cell(cell) => (cell, self.all_digits()),
            Constraint::Rule(_) => (0, Digits::NONE),
            Constraint::Digit(house, digit) => {
                let cells = self.house(house).cells.iter();
                return Either::Right(cells.map(move |&cell| Cand::new(cell, digit)));
            }
        };
        Either::Left(digits.iter().map(move |digit| Cand::new(cell, digit)))
    }

    /// Whether two different candidates cannot both be true, because a cell or a digit would repeat.
    #[inline]
    pub(crate) fn conflict(&self, a: Cand, b: Cand) -> bool {
        if a.cell == b.cell {
            a.digit != b.digit
        } else {
            a.digit == b.digit && self.sees(a.cell, b.cell)
        }
    }

    /// `domains` less the digit of each peer that has only one: the rows of the matrix that givens
    /// leave open. Clashing givens lose their digit.
    pub(crate) fn open_candidates(&self, domains: &[Digits]) -> Vec<Digits> {
        let mut open = domains.to_vec();
        for cell in self.cells().filter(|&cell| domains[cell].len() == 1) {
            self.peers(cell)
                .iter()
                .for_each(|peer| open[peer] -= domains[cell]);
        }
        open
    }

    /// A candidate as users name it.
    pub(crate) fn candidate(&self, cand: Cand) -> Candidate {
        Candidate {
            cell: self.cell(cand.cell),
            digit: cand.digit,
        }
    }

    /// The inverse of [`Self::candidate`], if the puzzle has that cell and digit.
    pub(crate) fn cand(&self, Candidate { cell, digit }: Candidate) -> Option<Cand> {
        let is_digit = (1..=self.size()).contains(&usize::from(digit));
        Some(Cand::new(self.id(cell).filter(|_| is_digit)?, digit))
    }

    /// [`Self::cand`] of each of a step's candidates.
    pub(crate) fn cands(&self, candidates: &[Candidate]) -> Vec<Cand> {
        candidates
            .iter()
            .filter_map(|&candidate| self.cand(candidate))
            .collect()
    }

    /// A constraint's name in `because`: `r4c2`, `r4n7`, `c5n7`, `b5n7`, or `rule3` for the third rule.
    pub(crate) fn constraint_name(&self, constraint: Constraint) -> String {
        match constraint {
            Constraint::Cell(cell) => self.cell(cell).to_string(),
            Constraint::Digit(house, digit) => format!("{}n{digit}", self.house(house).label),
            Constraint::Rule(rule) => format!("rule{}", rule + 1),
        }
    }

    /// The inverse of [`Self::constraint_name`].
    #[cfg(test)]
    pub(crate) fn constraint_named(&self, name: &str) -> Option<Constraint> {
        if let Some(number) = name.strip_prefix("rule") {
            let rule = number.parse::<usize>().ok()?.checked_sub(1)?;
            return (rule < self.rules().len()).then_some(Constraint::Rule(rule));
        }
        let Some((label, digit)) = name.split_once('n') else {
            return self.id(name.parse().ok()?).map(Constraint::Cell);
        };
        let house = self
            .houses()
            .iter()
            .position(|house| house.label == label)?;
        let digit = digit
            .parse()
            .ok()
            .filter(|&digit| (1..=self.size() as u8).contains(&digit))?;
        Some(Constraint::Digit(house, digit))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Alphabet, Shape};

    #[test]
    fn a_9x9_has_324_constraints_over_729_candidates() {
        let geometry = Geometry::classic();
        assert_eq!(
            (geometry.constraints().count(), geometry.cand_count()),
            (324, 729)
        );
        assert!(
            geometry
                .cells()
                .all(|cell| geometry.peers(cell).len() == 20)
        );
    }

    #[test]
    fn every_constraint_of_a_samurai_has_a_name_of_its_own() {
        let shape = Shape::square(9).with_grids(vec![(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)]);
        let geometry = Geometry::new(shape, Vec::new(), Alphabet::FromOne).unwrap();
        assert_eq!(
            (geometry.cells().len(), geometry.houses().len()),
            (369, 90 + 41)
        );
        for constraint in geometry.constraints() {
            assert_eq!(
                geometry.constraint_named(&geometry.constraint_name(constraint)),
                Some(constraint)
            );
        }
    }
}
