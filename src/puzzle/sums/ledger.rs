//! Innies and outies.

use smallvec::SmallVec;

use super::total::house_total;
use crate::puzzle::rules::Term;
use crate::puzzle::{CellId, CellSet, Geometry, HouseId};

/// Which sums are taken away from some houses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// Those that lie in them, which leaves the innies.
    Inside,
    /// Those that lie mostly in them, which leaves the fewest cells.
    Mostly,
    /// All that meet them, which leaves the outies.
    Touching,
}

/// An equation being built, with a weight for every cell.
pub(crate) struct Ledger<'a> {
    geometry: &'a Geometry,
    sums: Vec<(&'a [Term], i32)>,
    /// The sums that each cell is in.
    sums_of: Vec<SmallVec<[usize; 2]>>,
    weights: Vec<i32>,
    cells: Vec<CellId>,
    /// The digit of each cell that is counted into the totals, or 0.
    filled: &'a [u8],
    /// The sums that the last remainder took away, each with its sign.
    pub(crate) taken: Vec<(usize, i32)>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(
        geometry: &'a Geometry,
        sums: impl Iterator<Item = (&'a [Term], i32)>,
    ) -> Self {
        let (sums, mut sums_of): (Vec<_>, _) = (
            sums.collect(),
            vec![SmallVec::new(); geometry.cells().len()],
        );
        for (index, (terms, _)) in sums.iter().enumerate() {
            terms.iter().for_each(|term| sums_of[term.cell].push(index));
        }
        Self {
            geometry,
            sums,
            weights: vec![0; sums_of.len()],
            sums_of,
            cells: Vec::new(),
            filled: &[],
            taken: Vec::new(),
        }
    }

    /// The same for sums of open cells alone, on a grid with these digits.
    pub(crate) fn with_filled(self, filled: &'a [u8]) -> Self {
        Self { filled, ..self }
    }

    /// What is left of the houses and of their total, if any sum can be taken away.
    pub(crate) fn remainder(
        &mut self,
        houses: &[HouseId],
        reach: Reach,
    ) -> Option<(Vec<Term>, i32)> {
        let geometry = self.geometry;
        let (mut total, mut near) = (
            houses.len() as i32 * house_total(geometry),
            CellSet::default(),
        );
        for &cell in houses
            .iter()
            .flat_map(|&house| &geometry.house(house).cells)
        {
            if let Some(&digit @ 1..) = self.filled.get(cell) {
                total -= i32::from(digit);
                continue;
            }
            self.weights[cell] += 1;
            self.cells.push(cell);
            self.sums_of[cell].iter().for_each(|&sum| near.insert(sum));
        }
        self.taken.clear();
        for index in near.iter() {
            let (terms, sum) = self.sums[index];
            let least_gain = match reach {
                Reach::Inside => terms.len() as i32,
                Reach::Mostly => 1,
                Reach::Touching => 1 - terms.len() as i32,
            };
            let pays = |sign: &i32| {
                let gain = |term: &Term| {
                    let weight = self.weights[term.cell];
                    weight.abs() - (weight - sign * term.weight).abs()
                };
                terms.iter().map(gain).sum::<i32>() >= least_gain
            };
            if let Some(sign) = [1, -1].into_iter().find(pays) {
                for term in terms {
                    self.weights[term.cell] -= sign * term.weight;
                    self.cells.push(term.cell);
                }
                total -= sign * sum;
                self.taken.push((index, sign));
            }
        }
        let take = |cell| {
            let weight = std::mem::take(&mut self.weights[cell]);
            (weight != 0).then_some(Term { cell, weight })
        };
        let terms = self.cells.drain(..).filter_map(take).collect();
        (!self.taken.is_empty()).then_some((terms, total))
    }
}
