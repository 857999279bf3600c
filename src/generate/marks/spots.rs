//! Marks in single cells, on corners and on small patches.

use itertools::Itertools;

use super::sheet::Sheet;
use crate::base::{Arranged, Stopped};
use crate::generate::variants::Place;
use crate::puzzle::{CellId, Rule, RuleKind, Selection};

impl Sheet<'_> {
    pub(super) fn draw_spots(&mut self, kind: RuleKind, place: Place) -> Result<(), Stopped> {
        let size = self.frame.geometry.size();
        let mut left = self.quota(match place {
            Place::Cell => 3,
            Place::Twins => 20,
            Place::Region => 2 * size,
            _ => 8,
        });
        for cell in self.shuffled_cells() {
            self.limits.check()?;
            if left == 0 || self.is_taken[cell] {
                continue;
            }
            let length = 2 + self.rng.below(3);
            let mark = match place {
                Place::Corner => self.corner(cell).and_then(|cells| self.spot(kind, &cells)),
                Place::Twins => self.twins(kind, cell),
                Place::Region => self
                    .patch(cell, size, 3)
                    .and_then(|cells| self.spot(kind, &cells)),
                Place::Patch => self
                    .patch(cell, length, 2)
                    .and_then(|cells| self.spot(kind, &cells)),
                _ => self.spot(kind, &[cell]),
            };
            left -= usize::from(mark.is_some());
            self.marks.extend(mark);
        }
        Ok(())
    }

    fn spot(&mut self, kind: RuleKind, cells: &[CellId]) -> Option<Rule> {
        let (size, mut mark) = (self.frame.geometry.size(), self.rule(kind, cells));
        let own = cells
            .iter()
            .map(|&cell| self.solution[cell])
            .arranged()
            .collect_vec();
        mark.digits = match (kind.form().digits, cells.len()) {
            (false, _) => Vec::new(),
            // A single cell's list must not give its digit away.
            (true, 1) => (0..size / 2)
                .map(|_| 1 + self.rng.below(size) as u8)
                .chain(own)
                .arranged()
                .dedup()
                .collect(),
            (true, _) => own,
        };
        self.read_off(mark).filter(|_| self.take(cells))
    }

    fn corner(&self, first: CellId) -> Option<Vec<CellId>> {
        let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|by| self.frame.step(first, by));
        cells.into_iter().collect()
    }

    /// Up to `most` free cells that hang together and hold different digits.
    fn patch(&mut self, first: CellId, most: usize, least: usize) -> Option<Vec<CellId>> {
        let mut cells = vec![first];
        while cells.len() < most {
            let is_new = |next: &&CellId| {
                cells
                    .iter()
                    .all(|&own| self.solution[own] != self.solution[**next])
            };
            let around = cells.iter().flat_map(|&cell| &self.frame.neighbours[cell]);
            let around = around
                .filter(is_new)
                .filter(|&&next| !self.is_taken[next])
                .collect_vec();
            let Some(&&next) = around.get(self.rng.below(around.len())) else {
                break;
            };
            cells.push(next);
        }
        cells.sort_unstable();
        (cells.len() >= least).then_some(cells)
    }

    /// Two or three cells in a row or a column, and as many elsewhere that match them.
    fn twins(&mut self, kind: RuleKind, first: CellId) -> Option<Rule> {
        let (by, length) = ([(0, 1), (1, 0)][self.rng.below(2)], 2 + self.rng.below(2));
        let frame = self.frame;
        let run = |start: CellId| {
            let cells = std::iter::successors(Some(start), |&cell| frame.step(cell, by));
            Some(cells.take(length).collect_vec()).filter(|run| run.len() == length)
        };
        let own = run(first)?;
        let copies = self.shuffled_cells().into_iter().filter_map(run);
        let mut copies = copies.filter(|copy| copy.iter().all(|cell| !own.contains(cell)));
        copies.find_map(|copy| {
            let (mark, second) = (self.rule(kind, &own), self.rule(kind, &copy).cells);
            let mark = match kind.form().others {
                Selection::None => mark.with_groups([second]),
                _ => mark.with_others(second),
            };
            (self.holds(&mark) && self.take(&[&own[..], &copy].concat())).then_some(mark)
        })
    }
}
