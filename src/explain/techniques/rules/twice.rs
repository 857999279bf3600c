//! One line cannot have two sandwich sums.

use itertools::Itertools;

use crate::explain::clue::{Clue, LONGEST_SANDWICH, unfillable};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::proof::{Inference, Proof};

struct TwoSums {
    text: String,
    dead_end: Inference,
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let sums = board
        .clues()
        .parts
        .iter()
        .filter_map(|clue| Some((&**clue, clue.sandwich_sum(geometry)?)));
    let pairs = sums
        .filter(|_| geometry.size() <= LONGEST_SANDWICH)
        .collect_vec()
        .into_iter()
        .array_combinations();
    let is_same_line = |a: &Clue, b: &Clue| a.cells.iter().all(|cell| b.cells.contains(cell));
    for [(a, first), (b, second)] in pairs.filter(|[a, b]| a.1 != b.1 && is_same_line(a.0, b.0)) {
        let rules = a
            .parts(geometry)
            .chain(b.parts(geometry))
            .map(|part| part.rule);
        let dead_end = unfillable(rules, a.cells.iter().copied());
        let text = format!(
            "The digits between the crusts of one line cannot add up to both {first} and {second}, as {} and {} demand",
            a.name(geometry),
            b.name(geometry)
        );
        scan.report(Finding::contradiction(
            dead_end.uses(),
            TwoSums { text, dead_end },
        ))?;
    }
    Flow::Continue(())
}

impl Reason for TwoSums {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let cands = step
            .because
            .iter()
            .flat_map(|&cell| board.geometry().members(cell));
        Telling::new(&self.text, "").cells(cands.map(|cand| cand.cell).dedup())
    }

    fn prove(&self, _: &Board<'_>, _: &Finding) -> Option<Proof> {
        Some(vec![self.dead_end.clone()])
    }

    fn holds(&self, _: &Board<'_>, _: &Finding) -> Option<bool> {
        Some(true)
    }
}
