//! Locked candidates: all places of a digit in one house lie in another house too.

use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::proof::Proof;
use crate::puzzle::{CellId, Constraint, House, HouseId, HouseKind};

pub(super) static TECHNIQUES: [Technique; 2] = [
    Technique {
        id: "pointing",
        family: Family::Intersections,
        name: "Pointing",
        lesson: "If a box can hold a digit only in one line, the rest of that line cannot hold it.",
        difficulty: 110,
        find: |scan| find(scan, |base| base.kind == HouseKind::Box),
    },
    Technique {
        id: "claiming",
        family: Family::Intersections,
        name: "Claiming",
        lesson: "If a line can hold a digit only in one box, the rest of that box cannot hold it.",
        difficulty: 115,
        find: |scan| find(scan, |base| base.kind != HouseKind::Box),
    },
];

fn find(scan: &mut Scan<'_, '_>, is_base: fn(&House) -> bool) -> Flow {
    find_where(scan, is_base, |_| true)
}

/// Intersections in cells that two grids share, which therefore lie in two rows.
pub(super) fn find_overlaps(scan: &mut Scan<'_, '_>) -> Flow {
    let geometry = scan.board.geometry();
    if geometry.shape().grids().len() == 1 || !scan.board.has_full_lines() {
        return Flow::Continue(());
    }
    find_where(
        scan,
        |_| true,
        |cell| geometry.house(geometry.houses_of(cell)[1].0).kind == HouseKind::Row,
    )
}

fn find_where(
    scan: &mut Scan<'_, '_>,
    is_base: fn(&House) -> bool,
    may_cross_at: impl Fn(CellId) -> bool,
) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for (base, house) in geometry.houses().iter().enumerate() {
        if !is_base(house) {
            continue;
        }
        for digit in board.missing(base).iter() {
            let places = board.places(base, digit);
            let cells = house.cells_at(places);
            let Some(first) = cells.clone().next().filter(|_| !places.is_power_of_two()) else {
                continue;
            };
            let last = house.cells[places.ilog2() as usize];
            for &(cover, _) in geometry.houses_of(first) {
                if cover != base
                    && geometry.house(cover).set.contains(last)
                    && board.places(cover, digit).count_ones() > places.count_ones()
                    && cells
                        .clone()
                        .all(|cell| geometry.house(cover).set.contains(cell) && may_cross_at(cell))
                {
                    let inside = board.members(Constraint::Digit(cover, digit));
                    let remove = inside
                        .filter(|cand| !house.set.contains(cand.cell))
                        .collect();
                    let because = [Constraint::Digit(base, digit)];
                    scan.report(Finding::removing(
                        remove,
                        because,
                        Locked { base, cover, digit },
                    ))?;
                }
            }
        }
    }
    Flow::Continue(())
}

struct Locked {
    base: HouseId,
    cover: HouseId,
    digit: u8,
}

impl Reason for Locked {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let cands = board.members(step.because[0]);
        let (base, cover, digit) = (
            words.house(self.base),
            words.house(self.cover),
            words.digit(self.digit),
        );
        let cells = words.any_cell(cands.clone().map(|cand| cand.cell));
        Telling::new(
            format!("In {base}, {digit} can only go in {cells}"),
            format!("nowhere else in {cover}"),
        )
        .houses([self.base, self.cover])
        .candidates(cands)
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        step.prove_by_cover([Constraint::Digit(self.cover, self.digit)])
    }
}
