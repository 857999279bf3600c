//! Crook's choice: try a candidate, follow forced cells and preemptive sets to a violation, and
//! remove it. Where they run out, a trial makes choices of its own.
//!
//! A trial that fills the grid proves nothing, and is dropped.

use crate::base::Meter;
use crate::explain::trial::{Engine, Means, Nester};
use crate::explain::{Board, Deduction, Family, Flow, Scan, Technique};
use crate::puzzle::Cand;

pub(super) static TECHNIQUES: [Technique; 1] = [Technique {
    id: "choice",
    family: Family::Choice,
    name: "Crook's choice",
    lesson: "Try a candidate of a cell that has few. If forced cells and preemptive sets then break a rule, remove it.",
    difficulty: 900,
    find,
}];

/// Larger sets occur only on grids above 9x9, and seldom.
const LARGEST_SET: usize = 4;

fn engine<'a>(board: &Board<'a>, largest_set: usize) -> Engine<'a> {
    let means = Means {
        largest_set,
        clues: board.clues().parts.clone(),
        ..Means::default()
    };
    Engine::new(board, means)
}

fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    match Nester::new(&mut engine(board, LARGEST_SET), scan.meter, u64::MAX).choose() {
        Ok(Some(trial)) => scan.report(trial.into_finding(board)),
        Ok(None) => Flow::Continue(()),
        Err(_) => Flow::Break(()),
    }
}

/// The trial of one candidate, if forced cells and the rules alone end it in a contradiction.
pub(crate) fn refute(board: &Board<'_>, cand: Cand, meter: &mut Meter<'_>) -> Option<Deduction> {
    meter.charge(board.values().len() as u64).ok()?;
    let trial = engine(board, 0).refute(&[cand], usize::MAX)?;
    Some(Deduction {
        technique: &TECHNIQUES[0],
        finding: trial.into_finding(board),
    })
}
