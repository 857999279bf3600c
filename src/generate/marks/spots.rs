//! Marks in single cells, on corners and outside the grid.

use itertools::Itertools;

use super::Sheet;
use crate::puzzle::RuleKind::{self, *};
use crate::puzzle::{CellId, HouseKind, Rule};

const SIDES: [(i8, i8); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const DIAGONALS: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Sheet<'_> {
    pub(super) fn draw_spots(&mut self, kind: RuleKind) {
        if kind == Sandwich {
            return self.draw_sandwiches();
        }
        let mut left = self.quota(match kind {
            Odd | Even | Candidates => 3,
            Clone => 20,
            _ => 8,
        });
        for cell in self.shuffled_cells() {
            if let Some(mark) = (left > 0).then(|| self.spot(kind, cell)).flatten() {
                self.marks.push(mark);
                left -= 1;
            }
        }
    }

    fn spot(&mut self, kind: RuleKind, cell: CellId) -> Option<Rule> {
        let (frame, solution) = (self.frame, self.solution);
        let (digit, size) = (solution[cell], frame.geometry.size());
        let mut around = SIDES
            .iter()
            .filter_map(|&by| Some(solution[frame.step(cell, by)?]));
        let mut mark = self.rule(kind, &[cell]);
        let fits = match kind {
            Odd => digit % 2 == 1,
            Even => digit % 2 == 0,
            Minimum => around.all(|other| digit < other),
            Maximum => around.all(|other| digit > other),
            Quadruple => return self.quadruple(cell),
            LittleKiller => return self.little_killer(cell),
            Clone => return self.clone_of(cell),
            _ => {
                let others = (0..size / 2).map(|_| 1 + self.rng.below(size) as u8);
                mark.digits = others.chain([digit]).sorted().dedup().collect();
                true
            }
        };
        (fits && self.take(&[cell])).then_some(mark)
    }

    fn quadruple(&mut self, corner: CellId) -> Option<Rule> {
        let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|by| self.frame.step(corner, by));
        let cells: Vec<CellId> = cells.into_iter().collect::<Option<_>>()?;
        let digits = cells.iter().map(|&cell| self.solution[cell]).sorted();
        self.take(&cells)
            .then(|| self.rule(Quadruple, &cells).with_digits(digits))
    }

    /// A diagonal from the edge, whose clue has a place of its own.
    fn little_killer(&mut self, first: CellId) -> Option<Rule> {
        let (frame, by) = (self.frame, DIAGONALS[self.rng.below(4)]);
        let ray = std::iter::successors(Some(first), |&cell| frame.step(cell, by)).collect_vec();
        let total: u16 = ray.iter().map(|&cell| u16::from(self.solution[cell])).sum();
        let mark = self.rule(LittleKiller, &ray).with_value(total);
        let is_clear = |other: &Rule| {
            !matches!(other.kind, LittleKiller | Sandwich)
                || clue_place(other) != clue_place(&mark)
                    && other.cells.first() != mark.cells.last()
        };
        ((2..=6).contains(&ray.len())
            && frame.step(first, (-by.0, -by.1)).is_none()
            && self.marks.iter().all(is_clear))
        .then_some(mark)
    }

    /// Two or three cells in a row or a column, and the same digits elsewhere.
    fn clone_of(&mut self, first: CellId) -> Option<Rule> {
        let (frame, solution) = (self.frame, self.solution);
        let (by, length) = (SIDES[2 + self.rng.below(2)], 2 + self.rng.below(2));
        let run = |start: CellId| {
            let cells = std::iter::successors(Some(start), |&cell| frame.step(cell, by));
            cells.take(length).collect_vec()
        };
        let digits = |cells: &[CellId]| cells.iter().map(|&cell| solution[cell]).collect_vec();
        let own = Some(run(first)).filter(|own| own.len() == length)?;
        let starts = (frame.geometry.cells())
            .filter(|&cell| cell != first && solution[cell] == solution[first]);
        let copy = starts.map(run).find(|copy| digits(copy) == digits(&own))?;
        let others = self.rule(Clone, &copy).cells;
        (self.take(&[&own[..], &copy].concat())).then(|| self.rule(Clone, &own).with_others(others))
    }

    /// A clue for each row and column that has room for one before it, or else after it.
    fn draw_sandwiches(&mut self) {
        let geometry = &self.frame.geometry;
        for (kind, by) in [(HouseKind::Row, (0, 1)), (HouseKind::Column, (1, 0))] {
            for house in &geometry.houses()[geometry.houses_of_kind(kind)] {
                let mut cells = house.cells.clone();
                if self.frame.step(cells[0], (-by.0, -by.1)).is_some() {
                    cells.reverse();
                    if self.frame.step(cells[0], by).is_some() {
                        continue;
                    }
                }
                let digits = cells
                    .iter()
                    .map(|&cell| u16::from(self.solution[cell]))
                    .collect_vec();
                let mut pieces =
                    digits.split(|&digit| digit == 1 || usize::from(digit) == geometry.size());
                let total: u16 = pieces.nth(1).unwrap_or_default().iter().sum();
                let mark = self.rule(Sandwich, &cells).with_value(total);
                let is_clear = |other: &Rule| {
                    !matches!(other.kind, LittleKiller | Sandwich)
                        || clue_place(other) != clue_place(&mark)
                };
                if self.marks.iter().all(is_clear) {
                    self.marks.push(mark);
                }
            }
        }
    }
}

/// The row and column of the clue of a ray of several cells.
fn clue_place(ray: &Rule) -> [i16; 2] {
    let [first, second] = [0, 1].map(|index| <[u8; 2]>::from(ray.cells[index]).map(i16::from));
    [0, 1].map(|axis| 2 * first[axis] - second[axis])
}
