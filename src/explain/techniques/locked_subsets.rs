//! Naked sets that lie in a box and a line at once, and so clear both.

use itertools::Itertools;

use crate::explain::preemptive::{self, Set};
use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::puzzle::{CellId, Constraint, Digits, HouseId, HouseKind};

pub(super) static TECHNIQUES: [Technique; 2] = [
    Technique {
        id: "locked-pair",
        family: Family::Subsets,
        name: "Locked pair",
        lesson: "A naked pair that lies in both a box and a line keeps its digits from the rest of both.",
        difficulty: 142,
        find: |scan| find(scan, 2),
    },
    Technique {
        id: "locked-triple",
        family: Family::Subsets,
        name: "Locked triple",
        lesson: "A naked triple that lies in both a box and a line keeps its digits from the rest of both.",
        difficulty: 144,
        find: |scan| find(scan, 3),
    },
];

struct Locked {
    houses: [HouseId; 2],
    cells: Vec<CellId>,
    digits: Digits,
}

fn find(scan: &mut Scan<'_, '_>, size: usize) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let boxes = geometry.houses_of_kind(HouseKind::Box);
    for id in boxes.filter(|&id| board.missing(id).len() > size) {
        let house = geometry.house(id);
        let masks = board.candidates_in(id);
        preemptive::of_size(&masks, size, &mut |set: Set| {
            let (cells, digits) = (house.cells_at(set.items).collect_vec(), Digits(set.options));
            let holds_all = |&line: &HouseId| {
                line != id
                    && cells
                        .iter()
                        .all(|&cell| geometry.house(line).set.contains(cell))
            };
            let Some(line) = geometry
                .houses_of(cells[0])
                .iter()
                .map(|&(line, _)| line)
                .find(holds_all)
            else {
                return Flow::Continue(());
            };
            let places = digits
                .iter()
                .flat_map(|digit| [id, line].map(|house| Constraint::Digit(house, digit)));
            let cands = places.flat_map(|places| board.members(places));
            let remove = cands
                .filter(|cand| !cells.contains(&cand.cell))
                .sorted()
                .dedup()
                .collect_vec();
            if remove.iter().all(|cand| house.set.contains(cand.cell)) {
                return Flow::Continue(());
            }
            let because = cells.iter().copied().map(Constraint::Cell).collect_vec();
            scan.report(Finding::removing(
                remove,
                because,
                Locked {
                    houses: [line, id],
                    cells,
                    digits,
                },
            ))
        })?;
    }
    Flow::Continue(())
}

impl Reason for Locked {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let observation = format!(
            "In both {}, {} can only hold {}",
            words.houses(self.houses),
            words.cells(self.cells.iter().copied()),
            words.digits(self.digits),
        );
        Telling::new(observation, "no other cell of either house can")
            .houses(self.houses)
            .candidates(step.because.iter().flat_map(|&cell| board.members(cell)))
    }
}
