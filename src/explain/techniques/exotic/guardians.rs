//! A tridagon with guardians in several cells: follows each through a few singles, and removes
//! what they all rule out.

use itertools::Itertools;

use super::tridagon::{self, Tridagon};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, Constraint};

/// The most singles that a step may spend on all its guardians together.
const MOST_SINGLES: usize = 16;
/// How many tridagons are followed. They often differ in one cell only.
const MOST_TRIDAGONS: usize = 8;

/// A candidate found true, and the constraint that was left with it alone.
type Single = (Cand, Constraint);

/// All that singles make of one guardian, nearest first.
#[derive(PartialEq)]
struct Trail {
    guardian: Cand,
    singles: Vec<Single>,
    /// A constraint that they leave with no candidate.
    broken: Option<Constraint>,
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    let mut found: Vec<(Guardians, Vec<Cand>)> = Vec::new();
    let tridagons = tridagon::all(scan);
    let spread = tridagons.iter().filter(|tridagon| {
        !tridagon
            .guardians
            .iter()
            .map(|guardian| guardian.cell)
            .all_equal()
    });
    for tridagon in spread.take(MOST_TRIDAGONS) {
        let first = found.len();
        scan.charge(64)?;
        let (trails, ends): (Vec<_>, Vec<_>) = tridagon
            .guardians
            .iter()
            .map(|&guardian| Trail::follow(board, guardian))
            .unzip();
        let cands = board
            .open_cells()
            .flat_map(|cell| board.members(Constraint::Cell(cell)));
        for target in cands.filter(|cand| !tridagon.guardians.contains(cand)) {
            let is_gone =
                |end: &Board<'_>| !end.has(target) && end.values()[target.cell] != target.digit;
            let mut outcomes = trails.iter().zip(&ends);
            // If every guardian failed, the board would have no solution and anything would follow.
            if outcomes.clone().any(|(_, end)| is_gone(end))
                && outcomes.all(|(trail, end)| trail.broken.is_some() || is_gone(end))
            {
                let cases = trails
                    .iter()
                    .filter_map(|trail| trail.against(board, target))
                    .collect_vec();
                match found[first..]
                    .iter_mut()
                    .find(|(known, _)| known.cases == cases)
                {
                    Some((_, targets)) => targets.push(target),
                    None => found.push((
                        Guardians {
                            tridagon: tridagon.clone(),
                            cases,
                        },
                        vec![target],
                    )),
                }
            }
        }
    }
    found.retain(|(reason, _)| reason.singles() <= MOST_SINGLES);
    found.sort_by_key(|(reason, _)| reason.singles());
    for (reason, targets) in found.into_iter().unique_by(|found| found.1.clone()) {
        let because = reason
            .tridagon
            .constraints()
            .chain(reason.cases.iter().flat_map(Trail::constraints));
        scan.report(Finding::removing(targets, because.sorted().dedup(), reason))?;
    }
    Flow::Continue(())
}

impl Trail {
    /// The trail, and the board at its end.
    fn follow<'a>(start: &Board<'a>, guardian: Cand) -> (Self, Board<'a>) {
        let (mut board, mut singles) = (start.clone(), Vec::new());
        board.place(guardian);
        loop {
            let broken = board.violation();
            let forced =
                |by: Constraint| board.members(by).collect_array().map(|[cand]| (cand, by));
            let wave = start
                .geometry()
                .constraints()
                .filter_map(forced)
                .collect_vec();
            if broken.is_some() || wave.is_empty() {
                return (
                    Self {
                        guardian,
                        singles,
                        broken,
                    },
                    board,
                );
            }
            for (cand, by) in wave {
                if board.has(cand) {
                    board.place(cand);
                    singles.push((cand, by));
                }
            }
        }
    }

    fn truths(&self) -> impl Iterator<Item = Cand> + '_ {
        std::iter::once(self.guardian).chain(self.singles.iter().map(|single| single.0))
    }

    fn constraints(&self) -> impl Iterator<Item = Constraint> + '_ {
        self.singles
            .iter()
            .map(|single| single.1)
            .chain(self.broken)
    }

    /// The shorter of the parts that rule out `target` and that break a constraint.
    fn against(&self, board: &Board<'_>, target: Cand) -> Option<Self> {
        let removal = self.ruling_out(board, vec![target], None);
        let failure = self.broken.and_then(|broken| {
            self.ruling_out(board, board.members(broken).collect(), Some(broken))
        });
        removal
            .into_iter()
            .chain(failure)
            .min_by_key(|trail| trail.singles.len())
    }

    /// The part of the trail that rules out all of `pending`.
    fn ruling_out(
        &self,
        board: &Board<'_>,
        mut pending: Vec<Cand>,
        broken: Option<Constraint>,
    ) -> Option<Self> {
        let mut needed = vec![false; self.singles.len()];
        while let Some(cand) = pending.pop() {
            let cause = self
                .truths()
                .position(|truth| board.geometry().conflict(truth, cand))?;
            if let Some(index) = cause.checked_sub(1)
                && !std::mem::replace(&mut needed[index], true)
            {
                let (forced, by) = self.singles[index];
                pending.extend(board.members(by).filter(|&other| other != forced));
            }
        }
        let kept = self
            .singles
            .iter()
            .zip(needed)
            .filter_map(|(&single, needed)| needed.then_some(single));
        Some(Self {
            guardian: self.guardian,
            singles: kept.collect(),
            broken,
        })
    }

    fn sentence(&self, board: &Board<'_>, targets: &[Cand]) -> String {
        let words = board.words();
        let single = |&(cand, by): &Single| match by {
            Constraint::Digit(house, _) => format!(
                "{} (its last place in {}), so ",
                words.equals(cand),
                words.house(house)
            ),
            _ => format!("{} (its last candidate), so ", words.equals(cand)),
        };
        let denial = |cand: &Cand| {
            format!(
                "{} is not {}",
                words.cell(cand.cell),
                words.digit(cand.digit)
            )
        };
        let end = match self.broken {
            Some(Constraint::Digit(house, digit)) => format!(
                "{} has no place for {}: impossible",
                words.house(house),
                words.digit(digit)
            ),
            Some(Constraint::Cell(cell)) => {
                format!("{} has no candidate: impossible", words.cell(cell))
            }
            _ => Words::list(targets.iter().map(denial), "and"),
        };
        format!(
            "If {}, then {}{end}.",
            words.equals(self.guardian),
            self.singles.iter().map(single).join("")
        )
    }
}

struct Guardians {
    tridagon: Tridagon,
    cases: Vec<Trail>,
}

impl Guardians {
    fn singles(&self) -> usize {
        self.cases.iter().map(|case| case.singles.len()).sum()
    }
}

impl Reason for Guardians {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let words = board.words();
        let mut telling = self.tridagon.describe(board);
        let guardians = self.cases.iter().map(|case| words.equals(case.guardian));
        telling.inference = format!(
            "another candidate must be true: {}. Whichever it is, the same follows",
            Words::list(guardians, "or")
        );
        telling
            .candidates
            .retain(|cand| !step.remove.contains(cand));
        for case in &self.cases {
            let removed = if case.broken.is_none() {
                &step.remove[..]
            } else {
                &[]
            };
            telling.line(
                board.geometry(),
                0,
                case.sentence(board, &step.remove),
                &case.truths().collect_vec(),
                removed,
            );
        }
        telling
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let (mut board, mut proof) = (board.clone(), Proof::new());
        for &target in &step.remove {
            let mut branch = board.clone();
            branch.place(target);
            proof.push(Inference::Assume(target));
            for case in &self.cases {
                if branch.has(case.guardian) {
                    let part = Finding::removing(
                        vec![case.guardian],
                        case.constraints(),
                        self.tridagon.clone(),
                    );
                    proof.extend(part.prove_by_search(&branch, &[])?);
                    part.apply(&mut branch);
                }
            }
            proof.extend(self.tridagon.refute(&branch)?);
            board.remove(target);
        }
        Some(proof)
    }
}
