//! The bivalue universal grave: a whole grid that is one deadly pattern but for one candidate.

use itertools::Itertools;

use super::rectangle::can_swap;
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling};
use crate::proof::Proof;
use crate::puzzle::{Cand, Constraint};

struct Grave {
    extra: Cand,
    pairs: Vec<[Cand; 2]>,
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    let Some(grave) = Grave::on(board) else {
        return Flow::Continue(());
    };
    let cell = board.members(Constraint::Cell(grave.extra.cell));
    let remove = cell.filter(|&cand| cand != grave.extra).collect();
    // The solved cells count too: the pattern is that no other cell is open.
    let givens = board.puzzle().given_digits();
    let cells = board.geometry().cells().filter(|&cell| givens[cell] == 0);
    scan.report(Finding::removing(
        remove,
        cells.map(Constraint::Cell),
        grave,
    ))
}

impl Grave {
    fn on(board: &Board<'_>) -> Option<Self> {
        let geometry = board.geometry();
        let unpaired = board
            .open_cells()
            .filter(|&cell| board.candidates(cell).len() != 2);
        let [cell] = unpaired.collect_array().filter(|_| can_swap(board))?;
        let (house, _) = geometry.houses_of(cell)[0];
        let extra = (board.members(Constraint::Cell(cell)))
            .find(|cand| board.places(house, cand.digit).count_ones() == 3)?;
        let others = |constraint| board.members(constraint).filter(move |&cand| cand != extra);
        let mut open = geometry
            .constraints()
            .filter(|&constraint| board.is_open(constraint));
        open.all(|constraint| others(constraint).count() == 2)
            .then(|| Self {
                extra,
                pairs: board
                    .open_cells()
                    .filter_map(|cell| others(Constraint::Cell(cell)).collect_array())
                    .collect(),
            })
    }
}

impl Reason for Grave {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let words = board.words();
        let (cell, digit) = (words.cell(self.extra.cell), words.digit(self.extra.digit));
        Telling::new(
            format!(
                "Every open cell but {cell} has two candidates. Without its {digit}, every digit would also have two places in each house that lacks it, and any solution would have a twin in which each open cell takes its other candidate. The puzzle has one solution"
            ),
            format!("{cell} is {digit}"),
        )
        .candidates([self.extra])
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        step.prove_by_search(board, &self.pairs)
    }
}
