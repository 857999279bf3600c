//! Set equivalence, digit by digit: the Phistomefel ring.

use itertools::{Itertools, iproduct};

use super::total::{equivalence, is_phistomefel_ring, weights};
use crate::explain::{Board, Finding, Flow, Lemma, Reason, Scan, Telling, Words};
use crate::proof::{Fact, Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Geometry, HouseId, Shape};

/// Four columns, against two rows and two boxes.
const HOUSES: [(&str, i32); 8] = [
    ("r3", -1),
    ("r7", -1),
    ("c1", 1),
    ("c2", 1),
    ("c8", 1),
    ("c9", 1),
    ("b4", -1),
    ("b6", -1),
];
const SIDES: [&str; 2] = ["the corners", "the ring"];

#[derive(Clone)]
struct Ring {
    houses: Vec<(HouseId, i32)>,
    /// The corners and the ring.
    sides: [Vec<CellId>; 2],
    /// The side that can hold the digit no more often than the other already does.
    scarce: usize,
    digit: u8,
}

/// A classic puzzle is left to the fish and the chains, which its solvers expect.
pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let Some(houses) = houses(geometry).filter(|_| !geometry.is_classic()) else {
        return Flow::Continue(());
    };
    let terms = weights(geometry, &houses);
    debug_assert!(is_phistomefel_ring(geometry, &terms));
    let sides = [1, -1].map(|sign| {
        terms
            .iter()
            .filter(|term| term.weight == sign)
            .map(|term| term.cell)
            .collect_vec()
    });
    for (scarce, digit) in iproduct!(0..2, geometry.all_digits().iter()) {
        let [(placed, open), (matched, remove)] =
            [scarce, 1 - scarce].map(|side| tally(board, &sides[side], digit));
        if placed.len() + open.len() <= matched.len() && !remove.is_empty() {
            let ring = Ring {
                houses: houses.clone(),
                sides: sides.clone(),
                scarce,
                digit,
            };
            scan.report(Finding::removing(remove, ring.fact().subjects(), ring))?;
        }
    }
    Flow::Continue(())
}

fn houses(geometry: &Geometry) -> Option<Vec<(HouseId, i32)>> {
    let house = |&(label, factor): &(&str, i32)| {
        Some((
            geometry
                .houses()
                .iter()
                .position(|house| house.label == label)?,
            factor,
        ))
    };
    HOUSES
        .iter()
        .map(house)
        .collect::<Option<_>>()
        .filter(|_| *geometry.shape() == Shape::square(9))
}

/// Where among some cells a digit stands, and where else it could.
fn tally(board: &Board<'_>, cells: &[CellId], digit: u8) -> (Vec<Cand>, Vec<Cand>) {
    let all = cells.iter().map(|&cell| Cand::new(cell, digit));
    (
        all.clone()
            .filter(|cand| board.values()[cand.cell] == digit)
            .collect(),
        all.filter(|&cand| board.has(cand)).collect(),
    )
}

impl Ring {
    fn fact(&self) -> Fact {
        let [left, right] = self
            .sides
            .each_ref()
            .map(|side| side.iter().copied().map(Constraint::Cell).collect());
        Fact::Same { left, right }
    }
}

impl Reason for Ring {
    fn lemmas(&self, board: &Board<'_>, _: &Finding) -> Vec<Lemma> {
        let label = |&(house, factor): &(HouseId, i32)| {
            (board.geometry().house(house).label.clone(), factor as i8)
        };
        vec![Lemma {
            fact: self.fact(),
            proof: vec![Inference::Total {
                houses: self.houses.iter().map(label).collect(),
                rules: Vec::new(),
                gives: self.fact(),
            }],
            statement: "the corners and the ring hold each digit equally often".into(),
            reason: format!("{}. So", equivalence(board, &self.houses)),
        }]
    }

    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let (words, symbol) = (board.words(), board.words().digit(self.digit));
        let [(placed, open), (matched, _)] =
            [self.scarce, 1 - self.scarce].map(|side| tally(board, &self.sides[side], self.digit));
        let room = placed.into_iter().chain(open).sorted().collect_vec();
        let (scarce, other) = (SIDES[self.scarce], SIDES[1 - self.scarce]);
        let cells = |cands: &[Cand]| words.cells(cands.iter().map(|cand| cand.cell));
        let (text, inference) = match &room[..] {
            [] => (
                format!("No cell of {scarce} can be {symbol}"),
                format!("no cell of {other} is"),
            ),
            _ => (
                format!(
                    "{} can hold {symbol} only in {}, and it already stands in {}",
                    Words::capital(scarce),
                    cells(&room),
                    cells(&matched)
                ),
                format!("no other cell of {other} holds it"),
            ),
        };
        Telling::new(text, inference)
            .candidates(room)
            .others(matched)
            .cells(self.sides.concat())
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        let dead_end = Inference::Unfit {
            among: Vec::new(),
            facts: vec![self.fact()],
        };
        Some(
            step.remove
                .iter()
                .flat_map(|&cand| [Inference::Assume(cand), dead_end.clone()])
                .collect(),
        )
    }
}
