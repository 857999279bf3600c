//! Forced cells: a constraint with one candidate left.

use crate::explain::{Board, Deduction, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint, Geometry, HouseId, HouseKind};

pub(crate) static TECHNIQUES: [Technique; 3] = [
    Technique {
        id: "full-house",
        family: Family::Singles,
        name: "Full house",
        lesson: "The last empty cell of a row, column or box takes the last missing digit.",
        difficulty: 10,
        find: |scan| report(scan, full_houses(scan.board)),
    },
    Technique {
        id: "hidden-single",
        family: Family::Singles,
        name: "Hidden single",
        lesson: "A digit that has one place left in a box, row or column goes there.",
        difficulty: 20,
        find: |scan| report(scan, hidden_singles(scan.board)),
    },
    Technique {
        id: "naked-single",
        family: Family::Singles,
        name: "Naked single",
        lesson: "A cell that has one candidate left takes it.",
        difficulty: 30,
        find: |scan| report(scan, naked_singles(scan.board)),
    },
];

type Single = (Cand, Constraint);

fn finding((cand, constraint): Single) -> Finding {
    Finding::placing(cand, [constraint], Forced)
}

fn report(scan: &mut Scan<'_, '_>, mut singles: impl Iterator<Item = Single>) -> Flow {
    singles.try_for_each(|single| scan.report(finding(single)))
}

/// Places every single that the board shows now, and appends the steps to `path`.
pub(super) fn place_all(board: &mut Board<'_>, path: &mut Vec<Deduction>) {
    let naked = naked_singles(board).map(|single| (&TECHNIQUES[2], single));
    let hidden = hidden_singles(board).map(|single| (&TECHNIQUES[1], single));
    for (technique, single) in naked.chain(hidden).collect::<Vec<_>>() {
        if board.has(single.0) {
            board.place(single.0);
            path.push(Deduction {
                technique,
                finding: finding(single),
            });
        }
    }
}

/// Places singles until none is left, and keeps no record of them.
pub(crate) fn fill(board: &mut Board<'_>) {
    loop {
        let singles: Vec<Single> = naked_singles(board).chain(hidden_singles(board)).collect();
        if singles.is_empty() {
            return;
        }
        singles
            .into_iter()
            .for_each(|(cand, _)| board.apply(&[cand], &[]));
    }
}

/// A deduction's technique on this board. Once trimming has emptied other cells of its house, a
/// full house is only a hidden single.
pub(crate) fn true_technique(deduction: &Deduction, board: &Board<'_>) -> &'static Technique {
    match deduction.because[..] {
        [Constraint::Digit(house, _)]
            if *deduction.technique == TECHNIQUES[0] && board.missing(house).len() > 1 =>
        {
            &TECHNIQUES[1]
        }
        _ => deduction.technique,
    }
}

/// Boxes first, because players see them first.
pub(super) fn houses_in_scan_order(geometry: &Geometry) -> impl Iterator<Item = HouseId> + use<> {
    let boxes = geometry.houses_of_kind(HouseKind::Box);
    boxes
        .clone()
        .chain(0..boxes.start)
        .chain(boxes.end..geometry.houses().len())
}

fn hidden_singles_in(board: &Board<'_>, house: HouseId) -> impl Iterator<Item = Single> {
    board.missing(house).iter().filter_map(move |digit| {
        let places = board.places(house, digit);
        places.is_power_of_two().then(|| {
            let cell = board.geometry().house(house).cells[places.trailing_zeros() as usize];
            (Cand::new(cell, digit), Constraint::Digit(house, digit))
        })
    })
}

fn full_houses(board: &Board<'_>) -> impl Iterator<Item = Single> {
    let houses = houses_in_scan_order(board.geometry())
        .filter(|&house| board.missing(house).only().is_some());
    houses.flat_map(|house| hidden_singles_in(board, house))
}

fn hidden_singles(board: &Board<'_>) -> impl Iterator<Item = Single> {
    houses_in_scan_order(board.geometry()).flat_map(|house| hidden_singles_in(board, house))
}

fn naked_singles(board: &Board<'_>) -> impl Iterator<Item = Single> {
    let single = |cell| {
        Some((
            Cand::new(cell, board.candidates(cell).only()?),
            Constraint::Cell(cell),
        ))
    };
    board.geometry().cells().filter_map(single)
}

struct Forced;

impl Reason for Forced {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (words, cand) = (board.words(), step.place[0]);
        let (cell, digit) = (words.cell(cand.cell), words.digit(cand.digit));
        let Constraint::Digit(house, _) = step.because[0] else {
            let telling = Telling::new(
                format!("Every digit but {digit} is ruled out of {cell}"),
                "",
            );
            return Telling {
                brief: Some("only digit left".into()),
                ..telling.candidates([cand])
            };
        };
        let name = words.house(house);
        let (observation, brief) = if board.missing(house).len() == 1 {
            (
                format!("In {name}, only {cell} is empty and only {digit} is missing"),
                format!("last cell of {name}"),
            )
        } else {
            (
                format!("In {name}, only {cell} can hold {digit}"),
                format!("only place in {name}"),
            )
        };
        Telling {
            brief: Some(brief),
            ..Telling::new(observation, "")
                .houses([house])
                .candidates([cand])
        }
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        Some(vec![Inference::Forced {
            candidate: step.place[0],
            by: step.because[0],
        }])
    }
}
