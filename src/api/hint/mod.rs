//! Hints by degrees, from a player's position.

mod alternatives;
mod nudge;
mod prose;

use itertools::Itertools;
use serde::Serialize;

pub use alternatives::Alternatives;

use super::{Explainer, Outcome, Report};
use crate::base::{Error, Stopped};
use crate::diagnose::{Arrival, Isolated, Mistakes, Oracle, Route, Target, mistakes};
use crate::explain::{Board, Ladder, Order, Technique, tell_all};
use crate::proof::{Area, Pattern, Step};
use crate::puzzle::{Cell, Grid, Position, Puzzle};
use crate::solve::{Engine, Status};

/// The most mistakes that one hint gives the reason for.
const MOST_REASONS: usize = 3;

/// The next step for a player who has the givens alone. See [`Explainer::hint`] for the rest.
///
/// ```
/// let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8".parse()?;
/// assert_eq!(ninefold::hint(&puzzle, ninefold::Level::Where).text, "Look at box 1.");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn hint(puzzle: &Puzzle, level: Level) -> Hint {
    Explainer::new().hint_from(puzzle, None, level)
}

/// How much a hint gives away. In JSON it is a number from 1 to 4.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(into = "u8")]
#[non_exhaustive]
pub enum Level {
    /// Where to look; or that there is a mistake.
    Where = 1,
    /// Which technique; or how many mistakes, and in which boxes.
    Technique,
    /// The pattern; or which cells are wrong.
    Pattern,
    /// The whole step; or what is wrong, and why.
    #[default]
    Step,
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level as Self
    }
}

impl TryFrom<u8> for Level {
    type Error = Error;

    fn try_from(number: u8) -> Result<Self, Error> {
        let all = [Self::Where, Self::Technique, Self::Pattern, Self::Step];
        (all.into_iter().find(|&level| level as u8 == number))
            .ok_or_else(|| Error::new(format!("a hint's level is 1, 2, 3 or 4, not {number}")))
    }
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum HintKind {
    /// The way forward.
    Step,
    /// A mistake in the entries or marks.
    Mistake,
    /// The grid is full and right.
    Solved,
    /// None of the techniques applies.
    Stuck,
    /// The givens have no solution.
    NoSolution,
    /// The budget ran out first.
    OutOfTime,
}

/// A hint. It holds nothing that its level does not give away.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions they have.
    pub status: Status,
    /// How much it gives away.
    pub level: Level,
    /// What it is about.
    pub kind: HintKind,
    /// The hint in a sentence or two.
    pub text: String,
    /// Where to look: from level 1 for a step, and from level 2 for mistakes.
    pub look: Vec<Area>,
    /// From level 2, the first step's technique.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "id")]
    pub technique: Option<&'static Technique>,
    /// From level 3, what to highlight of the first step.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Pattern>,
    /// From level 2, the number of mistakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake_count: Option<usize>,
    /// From level 3, their cells.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub mistake_cells: Vec<Cell>,
    /// At level 4, the mistakes of a position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistakes: Option<Mistakes>,
    /// At level 4, why the first few mistakes are wrong, each by itself.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub reasons: Vec<Refutation>,
    /// At level 4, the next step or, with no marks, those up to the next digit. After a mistake,
    /// the steps from the position to a contradiction.
    pub steps: Vec<Step>,
    /// False if the budget or too few techniques cut the steps short.
    pub complete: bool,
    /// Whether the budget ran out.
    pub timed_out: bool,
    /// The whole puzzle, with its rules.
    pub definition: Puzzle,
    /// The entries and marks that the steps start from.
    pub position: Option<Position>,
    #[serde(skip)]
    refused_uniqueness: bool,
}

fn id<S: serde::Serializer>(
    technique: &Option<&Technique>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    technique
        .map(|technique| technique.id)
        .serialize(serializer)
}

/// Why one mistake is wrong.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Refutation {
    /// The mistake.
    pub mistake: Mistakes,
    /// The mistake, among notes that are right.
    pub position: Position,
    /// The steps from there to a contradiction; none if the techniques find none.
    pub steps: Vec<Step>,
}

impl Explainer {
    /// Points out a mistake in a position that fits the puzzle, or else the easiest step on a short
    /// path to the next digit.
    pub fn hint(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
        level: Level,
    ) -> Result<Hint, Error> {
        position.map_or(Ok(()), |position| position.check_fits(puzzle))?;
        Ok(self.hint_from(puzzle, position, level))
    }

    fn hint_from(&self, puzzle: &Puzzle, position: Option<&Position>, level: Level) -> Hint {
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), &self.budget);
        let status = verdict.status;
        let judge = |position| {
            mistakes(
                puzzle,
                position,
                &verdict,
                &Oracle::new(puzzle, &self.budget),
            )
        };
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
                if level == Level::Step {
                    hint.steps = self.refute(&mut hint, None);
                }
            }
            (_, Ok(Some(mistakes))) if !mistakes.is_empty() => self.point_out(&mut hint, mistakes),
            (_, Ok(mistakes)) => {
                hint.mistakes = mistakes.filter(|_| level == Level::Step);
                self.lead_on(&mut hint, &Board::new(puzzle, position));
            }
        }
        if hint.kind != HintKind::Step {
            hint.text = hint.headline();
        }
        hint
    }

    /// The steps to a target, trimmed unless all were asked for.
    pub(super) fn route(&self, start: &Board<'_>, ladder: &Ladder, target: Target) -> Route {
        let find = if self.full {
            Route::untrimmed
        } else {
            Route::short
        };
        find(start, ladder, target, &self.budget)
    }

    fn lead_on(&self, hint: &mut Hint, board: &Board<'_>) {
        if board.is_full() {
            hint.kind = HintKind::Solved;
            return;
        }
        let mut route = self.route(
            board,
            &self.ladder(hint.status, Order::Easiest),
            Target::Digit,
        );
        let is_marked = |position: &Position| {
            board
                .open_cells()
                .any(|cell| !position.marks_of(cell).is_empty())
        };
        if hint.position.as_ref().is_some_and(is_marked) {
            route.keep_first(board, &self.budget);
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
        let route = self.route(
            &board,
            &self.ladder(Status::None, Order::Easiest),
            Target::Contradiction,
        );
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

impl Report for Hint {
    fn outcome(&self) -> Outcome {
        Outcome::of_steps(self.status, self.timed_out, self.refused_uniqueness)
    }
}
