//! What follows from one part of a rule, or from a run of pairs.

use itertools::Itertools;

use crate::explain::clue::{self, Clue, Conclusions, Demand, area, refute_each, unfillable};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words, cost};
use crate::proof::Proof;
use crate::puzzle::rules::{Part, Primitive};
use crate::puzzle::{Cand, CellId, Constraint, Geometry, RuleId, RuleKind};

/// The parts that a technique is about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Bar,
    NoBar,
    Pair,
    Cage,
    Line,
    Any,
}

/// None for a restricted cell, which has a technique of its own.
fn kind(geometry: &Geometry, clue: &Clue) -> Option<Kind> {
    let rule = &geometry.rules()[clue.parts(geometry).next()?.rule];
    Some(match (&clue.demand, rule.kind) {
        (Demand::Only(_), _) => return None,
        (_, RuleKind::Cage) => Kind::Cage,
        (_, RuleKind::Consecutive | RuleKind::Difference | RuleKind::Ratio) => Kind::Bar,
        (Demand::Ties(_), _) if rule.cells.is_empty() => Kind::NoBar,
        (Demand::Ties(_), _) => Kind::Pair,
        _ => Kind::Line,
    })
}

pub(super) fn find(scan: &mut Scan<'_, '_>, wanted: Kind, conclusions: Conclusions) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let is_wanted = |kind| wanted == kind || wanted == Kind::Any;
    let mut clues =
        (board.clues().parts.iter()).filter(|clue| kind(geometry, clue).is_some_and(is_wanted));
    if conclusions == Conclusions::Inside && wanted != Kind::NoBar {
        clue::report_alike(scan, clues.clone())?;
    }
    clues.try_for_each(|clue| clue::report(scan, clue, conclusions))
}

pub(super) fn find_runs(scan: &mut Scan<'_, '_>) -> Flow {
    let clues = scan.board.clues();
    clue::report_alike(scan, clues.bends.iter())?;
    for clue in clues.bends.iter().chain(&clues.runs) {
        clue::report(scan, clue, Conclusions::Inside)?;
        clue::report(scan, clue, Conclusions::Outside)?;
    }
    Flow::Continue(())
}

/// One step takes this many restricted cells at most, and names this many before its removals.
const MOST_RESTRICTED: usize = 54;
const MOST_NAMED: usize = 9;

/// Removes, rule by rule, the digits that restricted cells may not hold.
pub(super) fn find_restrictions(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    for parts in board.geometry().parts().chunk_by(|a, b| a.rule == b.rule) {
        let excluded = |part: &Part| match part.primitive {
            Primitive::Restrict { cell, digits } => Some(
                (board.candidates(cell) - digits)
                    .iter()
                    .map(move |digit| Cand::new(cell, digit)),
            ),
            _ => None,
        };
        let restricting = parts.iter().filter(|part| excluded(part).is_some());
        for part in restricting.unique_by(|part| &part.words) {
            let alike = parts.iter().filter(|other| other.words == part.words);
            let remove = alike
                .filter_map(excluded)
                .flatten()
                .sorted()
                .dedup()
                .collect_vec();
            let cells = remove.iter().map(|cand| cand.cell).dedup();
            let cells = cells.take(MOST_RESTRICTED).collect_vec();
            let Some(&last) = cells.last() else {
                continue;
            };
            let because = cells.into_iter().map(Constraint::Cell);
            scan.report(Finding::removing(
                remove
                    .into_iter()
                    .filter(|cand| cand.cell <= last)
                    .collect(),
                because.chain([Constraint::Rule(part.rule)]),
                Restricted {
                    rule: part.rule,
                    words: part.words.to_string(),
                },
            ))?;
        }
    }
    Flow::Continue(())
}

struct Restricted {
    rule: RuleId,
    words: String,
}

impl Reason for Restricted {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let cells = step.remove.iter().map(|cand| cand.cell).dedup();
        let name = board.geometry().rules()[self.rule].kind.form().name;
        let subject = match cells.clone().count() {
            ..=MOST_NAMED => board.words().cells(cells.clone()),
            _ => "each of its cells".into(),
        };
        Telling::new(format!("By the {name}, {subject} must {}", self.words), "").cells(cells)
    }

    fn words(&self, step: &Finding) -> usize {
        cost::STEP + step.because.len()
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        Some(
            step.remove
                .iter()
                .flat_map(|&cand| refute_each(&[cand], &unfillable([self.rule], [cand.cell])))
                .collect(),
        )
    }
}

/// A rule that fails at a glance, as any broken rule does once its cells are filled.
pub(crate) fn broken_rule(board: &Board<'_>) -> Option<Finding> {
    let geometry = board.geometry();
    (0..geometry.rules().len()).find_map(|rule| {
        let check = geometry
            .checks(rule)
            .iter()
            .find(|check| !check.admits(|cell| board.domain(cell)))?;
        let cells = check.cells.iter().copied().unique().collect_vec();
        let because = unfillable([rule], cells.iter().copied())
            .uses()
            .collect_vec();
        Some(Finding::contradiction(because, Broken { rule, cells }))
    })
}

struct Broken {
    rule: RuleId,
    cells: Vec<CellId>,
}

impl Reason for Broken {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let state = |&cell: &CellId| {
            format!(
                "{} is {}",
                words.cell(cell),
                words.any_digit(board.domain(cell))
            )
        };
        let rule = Words::capital(&geometry.rules()[self.rule].to_string());
        let text = format!(
            "{rule} cannot hold: {}",
            self.cells.iter().map(state).join("; ")
        );
        Telling {
            areas: area(geometry, self.rule).into_iter().collect(),
            ..Telling::new(text, "").cells(self.cells.iter().copied())
        }
    }

    fn prove(&self, _: &Board<'_>, _: &Finding) -> Option<Proof> {
        Some(vec![unfillable([self.rule], self.cells.iter().copied())])
    }
}
