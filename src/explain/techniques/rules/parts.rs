//! What follows from one part of a rule, or from a run of pairs.

use itertools::Itertools;

use crate::explain::clue::{self, Clue, Conclusions, Demand, area, refute_each, unfillable};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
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
        let remove = parts.iter().filter_map(excluded).flatten().collect_vec();
        if let Some(part) = parts
            .iter()
            .find(|part| !remove.is_empty() && excluded(part).is_some())
        {
            let cells = remove
                .iter()
                .map(|cand| cand.cell)
                .dedup()
                .map(Constraint::Cell);
            let because = cells.chain([Constraint::Rule(part.rule)]).collect_vec();
            scan.report(Finding::removing(
                remove,
                because,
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
        Telling::new(
            format!(
                "By the {name}, {} must {}",
                board.words().cells(cells.clone()),
                self.words
            ),
            "",
        )
        .cells(cells)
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
