//! The law of leftovers in jigsaws.

use itertools::{Itertools, iproduct};

use super::ways::domain;
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, prover};
use crate::proof::Proof;
use crate::puzzle::{Boxes, Cand, CellSet, Constraint, Digits, Geometry, HouseId, HouseKind};

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    if !matches!(geometry.shape().boxes(), Boxes::Regions(_)) {
        return Flow::Continue(());
    }
    let side = geometry.size();
    let firsts =
        [HouseKind::Row, HouseKind::Column].map(|kind| geometry.houses_of_kind(kind).step_by(side));
    for (count, first) in iproduct!(2..side - 1, firsts.into_iter().flatten().collect_vec()) {
        for start in first..=first + side - count {
            scan.charge(1)?;
            let lines = (start..start + count).collect_vec();
            let covered = cells_of(geometry, &lines);
            let overlap = |&region: &HouseId| (&geometry.house(region).set & &covered).len();
            let regions = geometry
                .houses_of_kind(HouseKind::Box)
                .k_largest_by_key(count, overlap)
                .sorted()
                .collect_vec();
            for (base, cover) in [(&lines, &regions), (&regions, &lines)]
                .into_iter()
                .filter(|_| regions.len() == count)
            {
                let (own, other) = Leftovers::sides(geometry, base, cover);
                let held = own
                    .iter()
                    .fold(Digits::NONE, |held, cell| held | domain(board, cell));
                for digit in (geometry.all_digits() - held).iter() {
                    let remove = other
                        .iter()
                        .map(|cell| Cand::new(cell, digit))
                        .filter(|&cand| board.has(cand))
                        .collect_vec();
                    if !remove.is_empty() {
                        let because = base.iter().map(|&house| Constraint::Digit(house, digit));
                        scan.report(Finding::removing(
                            remove,
                            because,
                            Leftovers {
                                base: base.clone(),
                                cover: cover.clone(),
                            },
                        ))?;
                    }
                }
            }
        }
    }
    Flow::Continue(())
}

fn cells_of(geometry: &Geometry, houses: &[HouseId]) -> CellSet {
    houses.iter().fold(CellSet::default(), |cells, &house| {
        cells | &geometry.house(house).set
    })
}

struct Leftovers {
    base: Vec<HouseId>,
    cover: Vec<HouseId>,
}

impl Leftovers {
    /// The cells that are only in the base, and those that are only in the cover.
    fn sides(geometry: &Geometry, base: &[HouseId], cover: &[HouseId]) -> (CellSet, CellSet) {
        let (base, cover) = (cells_of(geometry, base), cells_of(geometry, cover));
        (&base - &cover, &cover - &base)
    }
}

impl Reason for Leftovers {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let (own, other) = Self::sides(board.geometry(), &self.base, &self.cover);
        let text = format!(
            "Lay {} over {}. The cells that stick out of the first, {}, hold the same digits as those that stick out of the second, {}. None of the first can be {}",
            words.houses(self.base.iter().copied()),
            words.houses(self.cover.iter().copied()),
            words.cells(own.iter()),
            words.cells(other.iter()),
            words.digit(step.remove[0].digit),
        );
        Telling::new(text, "none of the second is")
            .houses(self.base.iter().copied())
            .cells(own.iter().chain(other.iter()))
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        prover::by_cover(
            step,
            self.cover
                .iter()
                .map(|&house| Constraint::Digit(house, step.remove[0].digit)),
        )
    }
}
