//! Forced cells: a constraint with one candidate left.

use itertools::Itertools;

use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, HouseId, HouseKind};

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

/// Places singles until none is left, and keeps no record of them.
pub(crate) fn fill(board: &mut Board<'_>) {
    let mut singles = Vec::with_capacity(64);
    loop {
        singles.extend(naked_singles(board).map(|(cand, _)| cand));
        // Plain loops take less work here than `hidden_singles`, and every move comes this way.
        for house in houses_in_scan_order(board.geometry()) {
            for (cand, _) in hidden_singles_in(board, house) {
                singles.push(cand);
            }
        }
        if singles.is_empty() {
            return;
        }
        board.apply(&singles, &[]);
        singles.clear();
    }
}

/// A deduction's technique on this board. Once trimming has emptied other cells of its house, a
/// full house is only a hidden single.
pub(crate) fn true_technique(
    technique: &'static Technique,
    step: &Finding,
    board: &Board<'_>,
) -> &'static Technique {
    match step.because[..] {
        [Constraint::Digit(house, _)]
            if *technique == TECHNIQUES[0] && board.missing(house).len() > 1 =>
        {
            &TECHNIQUES[1]
        }
        _ => technique,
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

#[inline]
fn hidden_singles_in(board: &Board<'_>, house: HouseId) -> impl Iterator<Item = Single> {
    let all = board.places_by_digit(house);
    board.missing(house).iter().filter_map(move |digit| {
        let places = all[usize::from(digit) - 1];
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

/// A few placed digits that keep `digit` out of the other open cells of a house, and the cells
/// that have lost it in some other way.
fn blockers(board: &Board<'_>, house: HouseId, cand: Cand) -> (Vec<CellId>, Vec<CellId>) {
    let geometry = board.geometry();
    let others = geometry.house(house).cells.iter().copied();
    let mut left = others
        .filter(|&cell| cell != cand.cell && board.values()[cell] == 0)
        .collect_vec();
    let placed = geometry
        .cells()
        .filter(|&cell| board.values()[cell] == cand.digit)
        .collect_vec();
    let mut blockers = Vec::new();
    loop {
        let blocked = |&&blocker: &&CellId| {
            left.iter()
                .filter(|&&cell| geometry.sees(blocker, cell))
                .count()
        };
        let Some(&blocker) = placed
            .iter()
            .max_by_key(blocked)
            .filter(|best| blocked(best) > 0)
        else {
            blockers.sort_unstable();
            return (blockers, left);
        };
        left.retain(|&cell| !geometry.sees(blocker, cell));
        blockers.push(blocker);
    }
}

fn tell_naked(board: &Board<'_>, cand: Cand) -> Telling {
    let (geometry, words) = (board.geometry(), board.words());
    let peers = geometry
        .peers(cand.cell)
        .iter()
        .map(|peer| board.values()[peer]);
    let seen: Digits = peers.filter(|&digit| digit != 0).collect();
    let lost = (geometry.all_digits() - seen).without(cand.digit);
    let grounds = [("sees", seen), ("has lost", lost)]
        .into_iter()
        .filter(|ground| !ground.1.is_empty());
    let grounds = grounds
        .map(|(verb, digits)| format!("{verb} {}", words.set(digits)))
        .join(" and ");
    let (cell, digit) = (words.cell(cand.cell), words.digit(cand.digit));
    Telling {
        brief: Some(grounds.clone()),
        ..Telling::new(format!("{cell} {grounds}, which leaves only {digit}"), "")
    }
}

fn tell_hidden(board: &Board<'_>, house: HouseId, cand: Cand) -> Telling {
    let words = board.words();
    let (name, cell, digit) = (
        words.house(house),
        words.cell(cand.cell),
        words.digit(cand.digit),
    );
    let (blockers, lost) = blockers(board, house, cand);
    let plural = if blockers.len() > 1 { "s" } else { "" };
    let grounds = [
        (!blockers.is_empty()).then(|| {
            format!(
                "the {digit}{plural} in {}",
                words.cells(blockers.iter().copied())
            )
        }),
        (!lost.is_empty()).then(|| format!("its removal from {}", words.cells(lost))),
    ];
    let (observation, brief) = match grounds.into_iter().flatten().join(" and ") {
        grounds if grounds.is_empty() => (
            format!("In {name}, only {cell} is empty and only {digit} is missing"),
            format!("last cell of {name}"),
        ),
        grounds => (
            format!("In {name}, only {cell} can hold {digit}, given {grounds}"),
            match blockers
                .iter()
                .map(|&blocker| words.cell(blocker))
                .join(", ")
            {
                blockers if blockers.is_empty() => format!("only place left in {name}"),
                blockers => format!("only place in {name}, by {blockers}"),
            },
        ),
    };
    Telling {
        brief: Some(brief),
        ..Telling::new(observation, "").houses([house])
    }
}

struct Forced;

impl Reason for Forced {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let telling = match step.because[0] {
            Constraint::Digit(house, _) => tell_hidden(board, house, step.place[0]),
            _ => tell_naked(board, step.place[0]),
        };
        telling.candidates([step.place[0]])
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        Some(vec![Inference::Forced {
            candidate: step.place[0],
            by: step.because[0],
        }])
    }
}
