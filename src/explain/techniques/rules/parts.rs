//! What follows from one part of a rule, or from a run of pairs.

use itertools::Itertools;

use super::group::{self, Conclusions, Group, area, refute_each, unfillable};
use super::ways::{Listing, Ways, all_differ, domain, open_terms};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
use crate::proof::{Inference, Proof};
use crate::puzzle::rules::{Part, Primitive};
use crate::puzzle::{Cand, CellId, CellSet, Constraint, Digits, Geometry, RuleId, RuleKind};

/// The checker tries every order of the digits, so a group with more orders than this is left alone.
const MOST_ORDERS: u64 = 2_000_000;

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

/// None for a part that has a technique of its own, or that peers alone express.
fn kind(geometry: &Geometry, part: &Part) -> Option<Kind> {
    let rule = &geometry.rules()[part.rule];
    Some(match (&part.primitive, rule.kind) {
        (Primitive::Restrict { .. }, _) => return None,
        (Primitive::Distinct { cells }, _) if cells.len() < 3 || rule.value.is_some() => {
            return None;
        }
        (_, RuleKind::Cage) => Kind::Cage,
        (_, RuleKind::Consecutive | RuleKind::Difference | RuleKind::Ratio) => Kind::Bar,
        (Primitive::Pair { .. }, _) if rule.cells.is_empty() => Kind::NoBar,
        (Primitive::Pair { .. }, _) => Kind::Pair,
        _ => Kind::Line,
    })
}

pub(super) fn find(scan: &mut Scan<'_, '_>, wanted: Kind, conclusions: Conclusions) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for (index, part) in geometry.parts().iter().enumerate() {
        let is_wanted =
            kind(geometry, part).is_some_and(|kind| wanted == kind || wanted == Kind::Any);
        if is_wanted && !is_idle(board, part) {
            group::report(scan, &OnePart(index), conclusions)?;
        }
    }
    Flow::Continue(())
}

/// A cheap test for most parts from which nothing follows.
fn is_idle(board: &Board<'_>, part: &Part) -> bool {
    match &part.primitive {
        Primitive::Pair { cells, relation } => {
            // With three partners for each digit, none is lost or required, even between peers.
            let has_choice = |side: usize| {
                let others = domain(board, cells[1 - side]);
                let partners = |digit| relation.partners(side, Digits::single(digit)) & others;
                domain(board, cells[side])
                    .iter()
                    .all(|digit| partners(digit).len() >= 3)
            };
            cells.iter().all(|&cell| board.values()[cell] != 0) || (has_choice(0) && has_choice(1))
        }
        primitive => primitive
            .cells()
            .iter()
            .all(|&cell| board.values()[cell] != 0),
    }
}

/// At most how many ways there are to fill the cells, whatever the rule.
fn orders(board: &Board<'_>, cells: &[CellId]) -> u64 {
    let geometry = board.geometry();
    let open = cells
        .iter()
        .copied()
        .filter(|&cell| board.values()[cell] == 0)
        .collect_vec();
    let step = usize::from(all_differ(geometry, &open));
    let choices = open.iter().enumerate().map(|(index, &cell)| {
        board
            .candidates(cell)
            .len()
            .min(geometry.size().saturating_sub(step * index))
            .max(1) as u64
    });
    choices.fold(1, u64::saturating_mul)
}

/// An index into the geometry's parts.
#[derive(Clone)]
struct OnePart(usize);

impl Group for OnePart {
    fn ways(&self, board: &Board<'_>, conclusions: Conclusions) -> Option<Ways> {
        let part = &board.geometry().parts()[self.0];
        let open = |cells: &[CellId]| {
            cells
                .iter()
                .copied()
                .filter(|&cell| board.values()[cell] == 0)
                .collect_vec()
        };
        let is_checkable = || orders(board, &part.primitive.cells()) <= MOST_ORDERS;
        match &part.primitive {
            Primitive::Pair { cells, relation } => Ways::of_pairs(board, &[(*cells, relation)]),
            Primitive::Sum { terms, total } => {
                let ways = Ways::of_sum(board, terms, *total);
                let is_cage = board.geometry().rules()[part.rule].kind == RuleKind::Cage;
                (is_cage || !matches!(ways.listing, Listing::Sets(_)) || is_checkable())
                    .then_some(ways)
            }
            _ if !is_checkable() => None,
            Primitive::Restrict { .. }
            | Primitive::Either { .. }
            | Primitive::Connected(_)
            | Primitive::DistinctPairs { .. } => None,
            Primitive::Distinct { cells } => Ways::of_sets(board, &open(cells), |_| true),
            Primitive::Combination { cells, sets } => {
                let placed: Digits = cells
                    .iter()
                    .map(|&cell| board.values()[cell])
                    .filter(|&digit| digit != 0)
                    .collect();
                Ways::of_sets(board, &open(cells), |used| {
                    sets.iter().any(|&set| ((used | placed) - set).is_empty())
                })
            }
            Primitive::Automaton { cells, automaton } => Some(Ways::of_automaton(
                board,
                cells,
                automaton,
                conclusions == Conclusions::Outside,
            )),
        }
    }

    fn dead_end(&self, geometry: &Geometry) -> Inference {
        let part = &geometry.parts()[self.0];
        let rule = &geometry.rules()[part.rule];
        let cells = part.primitive.cells();
        match (&part.primitive, rule.kind) {
            (Primitive::Sum { .. }, RuleKind::Cage) => Inference::Unbalanced {
                houses: Vec::new(),
                cages: vec![(Constraint::Rule(part.rule), 1)],
                cells: cells.into_iter().map(Constraint::Cell).collect(),
            },
            // A cell that cancels out of a sum is still a cell of the rule's check.
            (Primitive::Sum { .. }, _) => {
                let checks = geometry.checks(part.rule).iter();
                let own =
                    checks.filter(|check| cells.iter().all(|cell| check.cells.contains(cell)));
                unfillable(
                    [part.rule],
                    own.flat_map(|check| check.cells.iter().copied()),
                )
            }
            _ => unfillable([part.rule], cells),
        }
    }

    fn demand(&self, board: &Board<'_>) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let part = &geometry.parts()[self.0];
        let (rule, cells) = (&geometry.rules()[part.rule], part.primitive.cells());
        let mut text = match &part.primitive {
            Primitive::Pair { .. } if rule.cells.is_empty() => {
                format!(
                    "No mark allows it, so {} must {}",
                    words.cells(cells.iter().copied()),
                    part.words
                )
            }
            Primitive::Pair { .. } if rule.cells.len() == 2 && rule.others.is_empty() => {
                format!("The digits at {rule} must {}", part.words)
            }
            _ if rule.kind == RuleKind::Cage || geometry.checks(part.rule).len() == 1 => {
                format!("The digits of {rule} must {}", part.words)
            }
            _ => format!(
                "On {rule}, {} must {}",
                words.cells(cells.iter().copied()),
                part.words
            ),
        };
        if let Primitive::Sum { terms, total } = &part.primitive {
            let (open, rest) = open_terms(board, terms, *total);
            let equation = super::totals::equation(words, &open, rest);
            if rule.kind == RuleKind::Cage && open.len() == terms.len() {
                text = format!("In {rule}, {equation}");
            } else if !open.is_empty() {
                text = format!("{text}, which leaves {equation}");
            }
        }
        Telling {
            areas: area(geometry, part.rule).into_iter().collect(),
            ..Telling::new(text, "").cells(cells)
        }
    }

    fn is_sum(&self, geometry: &Geometry) -> bool {
        matches!(geometry.parts()[self.0].primitive, Primitive::Sum { .. })
    }
}

/// Indices of parts that tie three or more cells of one house together.
#[derive(Clone)]
struct Run(Vec<usize>);

pub(super) fn find_runs(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let is_open_mark = |part: &Part| {
        matches!(kind(geometry, part), Some(Kind::Bar | Kind::Pair))
            && part
                .primitive
                .cells()
                .iter()
                .all(|&cell| board.values()[cell] == 0)
    };
    let marks = geometry.parts().iter().positions(is_open_mark);
    let marks: Vec<(usize, CellSet)> = marks
        .map(|index| {
            (
                index,
                geometry.parts()[index]
                    .primitive
                    .cells()
                    .into_iter()
                    .collect(),
            )
        })
        .collect();
    for house in geometry.houses().iter().filter(|_| !marks.is_empty()) {
        let mut runs: Vec<(Vec<usize>, CellSet)> = Vec::new();
        for (index, cells) in marks
            .iter()
            .filter(|(_, cells)| cells.is_subset(&house.set))
        {
            let joined = runs.extract_if(.., |run| run.1.intersects(cells));
            let run = joined.fold((vec![*index], cells.clone()), |run, other| {
                ([run.0, other.0].concat(), run.1 | &other.1)
            });
            runs.push(run);
        }
        for (parts, _) in runs.into_iter().filter(|run| run.0.len() > 1) {
            let run = Run(parts);
            group::report(scan, &run, Conclusions::Inside)?;
            group::report(scan, &run, Conclusions::Outside)?;
        }
    }
    Flow::Continue(())
}

impl Run {
    fn parts<'a>(&self, geometry: &'a Geometry) -> impl Iterator<Item = &'a Part> + Clone {
        self.0
            .iter()
            .sorted()
            .collect_vec()
            .into_iter()
            .map(|&index| &geometry.parts()[index])
    }
}

impl Group for Run {
    fn ways(&self, board: &Board<'_>, _: Conclusions) -> Option<Ways> {
        let pairs = self
            .parts(board.geometry())
            .filter_map(|part| match &part.primitive {
                Primitive::Pair { cells, relation } => Some((*cells, &**relation)),
                _ => None,
            });
        Ways::of_pairs(board, &pairs.collect_vec())
    }

    fn dead_end(&self, geometry: &Geometry) -> Inference {
        let parts = self.parts(geometry);
        unfillable(
            parts.clone().map(|part| part.rule),
            parts.flat_map(|part| part.primitive.cells()),
        )
    }

    fn demand(&self, board: &Board<'_>) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let parts = self.parts(geometry);
        let demands = parts.clone().map(|part| {
            format!(
                "{} must {}",
                words.cells(part.primitive.cells()),
                part.words
            )
        });
        let text = format!(
            "{}; and they share a house, so all differ",
            { demands }.join("; ")
        );
        let areas = parts
            .map(|part| part.rule)
            .dedup()
            .filter_map(|rule| area(geometry, rule))
            .collect();
        Telling {
            areas,
            ..Telling::new(text, "")
        }
    }

    fn is_sum(&self, _: &Geometry) -> bool {
        false
    }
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
            .find(|check| !check.admits(|cell| domain(board, cell)))?;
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
                words.any_digit(domain(board, cell))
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
