//! Crook's choice: try a candidate, follow forced cells and preemptive sets to a violation, and
//! remove it. Where they run out, a trial makes choices of its own.
//!
//! A trial that fills the grid proves nothing, and is dropped.

use itertools::Itertools;

use super::{contradiction, singles};
use crate::base::{Meter, Stopped};
use crate::explain::{
    Board, Deduction, Family, Finding, Flow, Goal, Ladder, Reason, Scan, Technique, Telling, trim,
};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, CellId, Constraint, Digits};

pub(super) static TECHNIQUES: [Technique; 1] = [Technique {
    id: "choice",
    family: Family::Choice,
    name: "Crook's choice",
    lesson: "Try a candidate of a cell that has few. If forced cells and preemptive sets then break a rule, remove it.",
    difficulty: 900,
    find,
}];

/// A trial follows the rules as far as the rule of 45 in one house; the rest are too slow for it.
const DEAREST_RULE_IN_TRIALS: u16 = 110;

/// How far a trial is followed. Each is tried on all the tightest cells before the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effort {
    Singles,
    Sets,
    Nested,
}

/// Why a search for a contradiction ended early.
enum Abort {
    /// It filled the grid with these digits.
    Solved(Vec<u8>),
    Stopped,
}

impl From<Stopped> for Abort {
    fn from(Stopped: Stopped) -> Self {
        Self::Stopped
    }
}

struct Chooser<'a, 'm> {
    sets: Ladder,
    meter: &'a mut Meter<'m>,
}

fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    let sets = Ladder::of(|technique| {
        technique.family == Family::Subsets
            || (technique.family == Family::Rules && technique.difficulty <= DEAREST_RULE_IN_TRIALS)
    });
    let mut chooser = Chooser {
        sets,
        meter: scan.meter,
    };
    // The candidates that our own trials have filled the grid with: no trial can refute those.
    let mut possible = vec![Digits::NONE; board.values().len()];
    loop {
        match chooser.choose(board, &possible) {
            Ok(Some(finding)) => return scan.report(finding),
            Ok(None) => return Flow::Continue(()),
            Err(Abort::Stopped) => return Flow::Break(()),
            Err(Abort::Solved(digits)) => {
                possible
                    .iter_mut()
                    .zip(digits)
                    .for_each(|(known, digit)| *known |= Digits::single(digit));
            }
        }
    }
}

/// The trial of one candidate, if forced cells alone end it in a contradiction.
pub(crate) fn refute(board: &Board<'_>, cand: Cand, meter: &mut Meter<'_>) -> Option<Deduction> {
    let sets = Ladder::of(|_| false);
    let trial = Chooser { sets, meter }.try_candidate(board, cand, Effort::Singles);
    Some(Deduction {
        technique: &TECHNIQUES[0],
        finding: trial.ok()?.ok()?.into_finding(),
    })
}

impl Chooser<'_, '_> {
    /// The shortest refutation, with the least effort, of a candidate in the tightest cells.
    /// Candidates in `skip` are not tried; an empty slice skips none.
    fn choose(&mut self, board: &Board<'_>, skip: &[Digits]) -> Result<Option<Finding>, Abort> {
        let untried =
            |cell: CellId| board.candidates(cell) - skip.get(cell).copied().unwrap_or_default();
        let cells = board.open_cells().filter(|&cell| !untried(cell).is_empty());
        let tightest = cells.min_set_by_key(|&cell| board.candidates(cell).len());
        let cands = tightest.iter().flat_map(|&cell| {
            untried(cell)
                .iter()
                .map(move |digit| Cand::new(cell, digit))
        });

        let mut furthest = None;
        for effort in [Effort::Singles, Effort::Sets] {
            let mut refuted = Vec::new();
            for cand in cands.clone() {
                match self.try_candidate(board, cand, effort)? {
                    Ok(trial) => refuted.push(trial),
                    Err(progress) => furthest = furthest.max(Some((progress, cand))),
                }
            }
            if let Some(trial) = refuted.into_iter().min_by_key(|trial| trial.steps.len()) {
                return Ok(Some(trial.into_finding()));
            }
        }
        // The candidate that forces most leaves least to choose from.
        let Some((_, cand)) = furthest else {
            return Ok(None);
        };
        Ok(self
            .try_candidate(board, cand, Effort::Nested)?
            .ok()
            .map(Trial::into_finding))
    }

    /// The trial if it ends in a contradiction, or else the number of steps that it took.
    fn try_candidate(
        &mut self,
        start: &Board<'_>,
        assumed: Cand,
        effort: Effort,
    ) -> Result<Result<Trial, usize>, Abort> {
        let mut board = start.clone();
        board.place(assumed);
        let mut steps: Vec<Deduction> = Vec::new();
        while !steps.last().is_some_and(|step| step.is_contradiction()) {
            if !self.advance(&mut board, &mut steps, effort)? {
                return Ok(Err(steps.len()));
            }
        }
        board.clone_from(start);
        board.place(assumed);
        Ok(Ok(Trial {
            assumed,
            steps: trim(&board, steps, Goal::LastStep),
        }))
    }

    /// Takes the next steps of a trial, if there are any.
    fn advance(
        &mut self,
        board: &mut Board<'_>,
        steps: &mut Vec<Deduction>,
        effort: Effort,
    ) -> Result<bool, Abort> {
        self.meter.charge(4)?;
        let taken = steps.len();
        match contradiction::find(board) {
            Some(dead_end) => steps.push(dead_end),
            None if board.is_full() && board.puzzle().is_solved_by(board.values()) => {
                return Err(Abort::Solved(board.values().to_vec()));
            }
            None => singles::place_all(board, steps),
        }
        if steps.len() > taken {
            return Ok(true);
        }
        let mut next = if effort >= Effort::Sets {
            self.sets.next(board, self.meter)?
        } else {
            None
        };
        if next.is_none() && effort == Effort::Nested {
            next = self.choose(board, &[])?.map(|finding| Deduction {
                technique: &TECHNIQUES[0],
                finding,
            });
        }
        next.iter().for_each(|step| step.apply(board));
        steps.extend(next);
        Ok(steps.len() > taken)
    }
}

/// An assumption, and the steps from it to a contradiction.
struct Trial {
    assumed: Cand,
    steps: Vec<Deduction>,
}

impl Trial {
    fn into_finding(self) -> Finding {
        let because: Vec<Constraint> = self
            .steps
            .iter()
            .flat_map(|step| &step.because)
            .copied()
            .sorted()
            .dedup()
            .collect();
        Finding::removing(vec![self.assumed], because, self)
    }

    /// Visits each step with the board that it starts from.
    fn replay(&self, start: &Board<'_>, mut visit: impl FnMut(&Board<'_>, &Deduction)) {
        let mut board = start.clone();
        board.place(self.assumed);
        for step in &self.steps {
            visit(&board, step);
            step.apply(&mut board);
        }
    }
}

impl Reason for Trial {
    fn tell(&self, start: &Board<'_>, _: &Finding) -> Telling {
        let (geometry, words) = (start.geometry(), start.words());
        let (cell, digit) = (
            words.cell(self.assumed.cell),
            words.digit(self.assumed.digit),
        );
        let options = words.any_digit(start.candidates(self.assumed.cell));
        let mut telling = Telling::new(
            format!("{cell} is {options}. Trying {digit} there ends in a contradiction"),
            format!("it is not {digit}"),
        )
        .others([self.assumed]);
        telling.line(
            geometry,
            0,
            format!("Suppose {}.", words.equals(self.assumed)),
            &[self.assumed],
            &[],
        );
        self.replay(start, |board, step| {
            let inner = step.reason.tell(board, step);
            let text = match &inner.brief {
                Some(brief) => format!("Then {} ({brief}).", words.equals(step.place[0])),
                None if step.is_contradiction() => {
                    format!("Contradiction. {}", inner.text(board, step))
                }
                None => inner.text(board, step),
            };
            telling.line(geometry, 0, text, &step.place, &step.remove);
            telling
                .lines
                .extend(inner.lines.into_iter().update(|line| line.depth += 1));
            telling.candidates.extend(&step.place);
            if step.is_contradiction() {
                telling.houses.extend(inner.houses);
                telling.cells.extend(inner.cells);
            }
        });
        telling
    }

    fn prove(&self, start: &Board<'_>, _: &Finding) -> Option<Proof> {
        let mut parts = vec![Some(vec![Inference::Assume(self.assumed)])];
        self.replay(start, |board, step| {
            parts.push(step.reason.prove(board, step))
        });
        parts
            .into_iter()
            .collect::<Option<Vec<Proof>>>()
            .map(|parts| parts.concat())
    }
}
