//! Hints by degrees, from a player's position.

mod headline;
mod nudge;
mod report;

use itertools::Itertools;

pub use report::{Hint, HintKind, Level, Refutation};

use super::corners::build_on;
use super::entries::likely_entries;
use super::guide::Guide;
use super::mistakes::{Isolated, Mistakes, mistakes};
use super::oracle::Oracle;
use super::route::{Arrival, Target};
use crate::base::Stopped;
use crate::explain::{Board, tell_all};
use crate::proof::Step;
use crate::puzzle::{Digits, Position, Puzzle, Status};
use crate::solve::Engine;

/// The most mistakes that one hint gives the reason for.
const MOST_REASONS: usize = 3;

impl Guide<'_> {
    /// Points out a mistake, or else the easiest step on a short path to the next digit.
    pub(crate) fn hint(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
        corners: Option<&[Digits]>,
        level: Level,
    ) -> Hint {
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), self.budget);
        let status = verdict.status;
        let oracle = Oracle::new(puzzle, self.budget);
        let judge = |position| mistakes(puzzle, position, &verdict, &oracle);
        let mut hint = Hint {
            puzzle: puzzle.givens(),
            status,
            level,
            kind: HintKind::OutOfTime,
            text: String::new(),
            look: Vec::new(),
            technique: None,
            pattern: None,
            mistake_count: None,
            mistake_cells: Vec::new(),
            mistakes: None,
            reasons: Vec::new(),
            likely_entries: Vec::new(),
            corner_marks: Vec::new(),
            full: self.full,
            steps: Vec::new(),
            complete: true,
            timed_out: false,
            definition: puzzle.clone(),
            position: position.filter(|_| status != Status::None).cloned(),
            refused_uniqueness: self.assume_unique && status != Status::Unique,
        };
        match (status, position.map(judge).transpose()) {
            (Status::Unknown, _) | (_, Err(Stopped)) => hint.record(Arrival::Stopped),
            (Status::None, _) => {
                hint.kind = HintKind::NoSolution;
                if level >= Level::Pattern {
                    hint.likely_entries = likely_entries(puzzle, &oracle);
                }
                if level == Level::Step {
                    hint.steps = self.refute(&mut hint, None);
                }
            }
            (_, Ok(Some(mistakes))) if !mistakes.is_empty() => self.point_out(&mut hint, mistakes),
            (_, Ok(mistakes)) => {
                hint.mistakes = mistakes.filter(|_| level == Level::Step);
                let own = position.cloned().unwrap_or_else(|| Position::new(puzzle));
                if let Some(Ok((position, used))) =
                    corners.map(|corners| build_on(puzzle, &own, corners, &oracle))
                    && !used.is_empty()
                {
                    (hint.position, hint.corner_marks) = (Some(position), used);
                }
                let board = Board::new(puzzle, hint.position.as_ref());
                self.lead_on(&mut hint, &board);
            }
        }
        if hint.kind != HintKind::Step {
            hint.text = hint.headline();
        }
        hint
    }

    fn lead_on(&self, hint: &mut Hint, board: &Board<'_>) {
        if board.is_full() {
            hint.kind = HintKind::Solved;
            return;
        }
        let mut route = self.route(board, &(self.ladder)(hint.status), Target::Digit);
        let is_marked = |position: &Position| {
            board
                .open_cells()
                .any(|cell| !position.marks_of(cell).is_empty())
        };
        if hint.position.as_ref().is_some_and(is_marked) {
            route.keep_first(board, self.budget);
        }
        hint.record(route.arrival);
        let Some(first) = route.steps.first() else {
            if route.arrival == Arrival::Stuck {
                hint.kind = HintKind::Stuck;
            }
            return;
        };
        hint.kind = HintKind::Step;
        if hint.level == Level::Step {
            hint.steps = tell_all(board, &route.steps);
        }
        let step = hint
            .steps
            .first()
            .cloned()
            .unwrap_or_else(|| first.to_step(board));
        hint.nudge(board, first.technique, &step);
    }

    fn point_out(&self, hint: &mut Hint, mistakes: Mistakes) {
        hint.kind = HintKind::Mistake;
        if hint.level >= Level::Technique {
            hint.mistake_count = Some(mistakes.count());
            hint.look = nudge::boxes_of(hint.definition.geometry(), &mistakes.cells());
        }
        if hint.level >= Level::Pattern {
            hint.mistake_cells = mistakes.cells();
        }
        let Some(position) = hint.position.clone().filter(|_| hint.level == Level::Step) else {
            return;
        };
        hint.steps = self.refute(hint, Some(&position));
        let isolated = mistakes
            .isolate(&hint.definition, &position, hint.status)
            .take(MOST_REASONS)
            .collect_vec();
        for Isolated {
            mistakes: mistake,
            position: alone,
        } in isolated
        {
            let steps = if alone == position {
                hint.steps.clone()
            } else {
                self.refute(hint, Some(&alone))
            };
            hint.reasons.push(Refutation {
                mistake,
                position: alone,
                steps,
            });
        }
        hint.mistakes = Some(mistakes);
    }

    /// The steps to a contradiction from a position that has no solution, if they get there.
    fn refute(&self, hint: &mut Hint, position: Option<&Position>) -> Vec<Step> {
        let board = Board::new(&hint.definition, position);
        let route = self.route(&board, &(self.ladder)(Status::None), Target::Contradiction);
        let steps = match route.arrival {
            Arrival::Arrived => tell_all(&board, &route.steps),
            Arrival::Stuck | Arrival::Stopped => Vec::new(),
        };
        hint.record(route.arrival);
        steps
    }
}

impl Hint {
    fn record(&mut self, arrival: Arrival) {
        self.timed_out |= arrival == Arrival::Stopped;
        // With several solutions, getting stuck is where the steps are meant to end.
        let is_open_end = self.status == Status::Multiple && self.kind != HintKind::Mistake;
        self.complete &= arrival == Arrival::Arrived || arrival == Arrival::Stuck && is_open_end;
    }
}
