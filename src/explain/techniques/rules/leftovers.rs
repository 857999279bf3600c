//! The law of leftovers in jigsaws.

use itertools::{Itertools, iproduct};

use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Boxes, Cand, CellSet, Constraint, Digits, Geometry, HouseId, HouseKind};

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    if !matches!(geometry.shape().boxes(), Boxes::Regions(_)) || !board.has_full_lines() {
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
                    .fold(Digits::NONE, |held, cell| held | board.domain(cell));
                let lost = iproduct!(other.iter(), (geometry.all_digits() - held).iter());
                let lost = lost.map(|(cell, digit)| Cand::new(cell, digit));
                let remove = lost.filter(|&cand| board.has(cand)).collect_vec();
                if !remove.is_empty() {
                    let because = iproduct!(base, digits(&remove).iter());
                    let because = because.map(|(&house, digit)| Constraint::Digit(house, digit));
                    let (base, cover) = (base.clone(), cover.clone());
                    scan.report(Finding::removing(
                        remove,
                        because,
                        Leftovers { base, cover },
                    ))?;
                }
            }
        }
    }
    Flow::Continue(())
}

fn digits(cands: &[Cand]) -> Digits {
    cands.iter().map(|cand| cand.digit).collect()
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
            words.any_digit(digits(&step.remove)),
        );
        Telling::new(text, "none of the second is")
            .houses(self.base.iter().copied())
            .cells(own.iter().chain(other.iter()))
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        let cover = |digit: u8| {
            let of = |houses: &[HouseId]| {
                houses
                    .iter()
                    .map(|&house| Constraint::Digit(house, digit))
                    .collect()
            };
            Inference::Cover {
                base: of(&self.base),
                cover: of(&self.cover),
                remove: step
                    .remove
                    .iter()
                    .copied()
                    .filter(|cand| cand.digit == digit)
                    .collect(),
            }
        };
        Some(digits(&step.remove).iter().map(cover).collect())
    }

    fn holds(&self, board: &Board<'_>, step: &Finding) -> Option<bool> {
        let (own, _) = Self::sides(board.geometry(), &self.base, &self.cover);
        Some(
            own.iter()
                .all(|cell| (board.domain(cell) & digits(&step.remove)).is_empty()),
        )
    }

    fn words(&self, step: &Finding) -> usize {
        55 + step.remove.len()
    }
}
