//! Clues outside the grid.

use itertools::Itertools;

use super::sheet::Sheet;
use crate::base::Stopped;
use crate::generate::variants::Place;
use crate::puzzle::rules::look::{Frame, Mark};
use crate::puzzle::{CellId, HouseKind, Rule, RuleKind};

const DIAGONALS: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Sheet<'_> {
    pub(super) fn draw_outside(&mut self, kind: RuleKind) -> Result<(), Stopped> {
        let look = kind.form().look.mark;
        let is_outside = |&kind: &RuleKind| Place::of(kind) == Some(Place::Outside);
        let rivals = self.variants.marks().filter(is_outside).count();
        let (mut rays, mut left) = match look {
            Mark::Outside(Frame::Arrow) => (self.diagonals(), self.quota(8)),
            // A bare number means the same from either end.
            _ => {
                let rays = self.straight_rays(look != Mark::Outside(Frame::None));
                let lines = self.frame.geometry.houses_of_kind(HouseKind::Column).end;
                (rays, lines.div_ceil(rivals))
            }
        };
        self.rng.shuffle(&mut rays);
        for ray in rays {
            self.limits.check()?;
            let mark = self.rule(kind, &ray);
            let is_clear = |other: &Rule| {
                let is_opposite = other.kind == kind && other.cells.first() == mark.cells.last();
                !is_outside(&other.kind)
                    || clue_place(other) != clue_place(&mark)
                        && !(is_opposite && look == Mark::Outside(Frame::Arrow))
            };
            if left > 0
                && self.marks.iter().all(is_clear)
                && let Some(mark) = self.read_off(mark)
            {
                self.marks.push(mark);
                left -= 1;
            }
        }
        Ok(())
    }

    /// The short diagonals that start at an edge.
    fn diagonals(&self) -> Vec<Vec<CellId>> {
        let frame = self.frame;
        (frame.geometry.cells().cartesian_product(DIAGONALS))
            .filter(|&(first, by)| frame.step(first, (-by.0, -by.1)).is_none())
            .map(|(first, by)| {
                std::iter::successors(Some(first), |&cell| frame.step(cell, by)).collect_vec()
            })
            .filter(|ray| (2..=6).contains(&ray.len()))
            .collect()
    }

    /// Each row and column, from the ends that have room for a clue.
    fn straight_rays(&self, has_both_ends: bool) -> Vec<Vec<CellId>> {
        let (frame, geometry) = (self.frame, &self.frame.geometry);
        let mut rays = Vec::new();
        for (kind, by) in [(HouseKind::Row, (0, 1)), (HouseKind::Column, (1, 0))] {
            for house in &geometry.houses()[geometry.houses_of_kind(kind)] {
                let backwards = house.cells.iter().rev().copied().collect();
                let ends = [(house.cells.clone(), (-by.0, -by.1)), (backwards, by)].into_iter();
                let open = ends.filter(|(ray, out)| frame.step(ray[0], *out).is_none());
                rays.extend(
                    open.map(|(ray, _)| ray)
                        .take(1 + usize::from(has_both_ends)),
                );
            }
        }
        rays
    }
}

/// The row and column of the clue of a ray of several cells.
fn clue_place(ray: &Rule) -> [i16; 2] {
    let [first, second] = [0, 1].map(|index| <[u8; 2]>::from(ray.cells[index]).map(i16::from));
    [0, 1].map(|axis| 2 * first[axis] - second[axis])
}
