//! The options of everything that explains.

use super::Explanation;
use super::solver::checked;
use crate::base::{Budget, Error};
use crate::explain::{
    Board, Deduction, End, Family, Goal, Grade, Ladder, Order, Technique, abridge, break_in, join,
    key_steps, take_short_path, tell_all, trim,
};
use crate::proof::Step;
use crate::puzzle::{Position, Puzzle};
use crate::render::explanation::StepStyle;
use crate::solve::{Engine, Status};

/// Explains a puzzle step by step. This has no time limit: see [`Explainer::budget`].
///
/// ```
/// let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8".parse()?;
/// let explanation = ninefold::explain(&puzzle);
/// assert!(explanation.steps[0].text.starts_with("In box 1, only r2c3 can hold 1, given the 1s in"));
/// assert!(ninefold::verify(&ninefold::Report::to_json(&explanation))?.valid);
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn explain(puzzle: &Puzzle) -> Explanation {
    Explainer::new().explain(puzzle)
}

/// Explains, with options.
#[derive(Clone, Debug, Default)]
pub struct Explainer {
    techniques: Option<Vec<&'static Technique>>,
    pub(super) order: Option<Order>,
    whole_trials: bool,
    style: StepStyle,
    pub(super) assume_unique: bool,
    pub(super) full: bool,
    pub(super) budget: Budget,
}

impl Explainer {
    /// All techniques that do not assume one solution, trimmed, with no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses only the techniques in a comma-separated list of ids and families.
    pub fn techniques(self, list: &str) -> Result<Self, Error> {
        Ok(Self {
            techniques: Some(Technique::select(list)?),
            ..self
        })
    }

    /// Tries the techniques in this order. By default an explanation follows Crook's, and all else
    /// goes by difficulty.
    #[must_use]
    pub fn order(self, order: Order) -> Self {
        Self {
            order: Some(order),
            ..self
        }
    }

    /// Allows the techniques that assume one solution. They stay off on a puzzle that has not one.
    #[must_use]
    pub fn assume_unique(self, assume_unique: bool) -> Self {
        Self {
            assume_unique,
            ..self
        }
    }

    /// Keeps the steps and removals that nothing later needs.
    #[must_use]
    pub fn full(self, full: bool) -> Self {
        Self { full, ..self }
    }

    /// Tells every trial line by line. By default one that is far too long to read is
    /// [abridged](crate::Step::abridged).
    #[must_use]
    pub fn whole_trials(self, whole_trials: bool) -> Self {
        Self {
            whole_trials,
            ..self
        }
    }

    /// How an explanation writes its steps as text.
    #[must_use]
    pub fn style(self, style: StepStyle) -> Self {
        Self { style, ..self }
    }

    /// Words and proves deductions that follow one another from `start`.
    pub(super) fn tell(&self, start: &Board<'_>, path: &[Deduction]) -> Vec<Step> {
        let mut steps = tell_all(start, path);
        if !self.whole_trials {
            abridge(&mut steps);
        }
        steps
    }

    /// Stops, with what it has, when this is spent.
    #[must_use]
    pub fn budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Explains a puzzle from its givens.
    pub fn explain(&self, puzzle: &Puzzle) -> Explanation {
        self.explain_board(&Board::new(puzzle, None), None)
    }

    /// Explains a puzzle from a player's position, if there is one. It must fit the puzzle.
    pub fn explain_from(
        &self,
        puzzle: &Puzzle,
        position: Option<&Position>,
    ) -> Result<Explanation, Error> {
        position
            .map(|position| position.check_fits(puzzle))
            .transpose()?;
        Ok(self.explain_board(&Board::new(puzzle, position), position))
    }

    /// The techniques for a puzzle with this status. With several solutions a trial is only made
    /// if it was asked for by name, as most would reach a solution and prove nothing.
    pub(super) fn ladder(&self, status: Status, default_order: Order) -> Ladder {
        let is_allowed = |technique: &&Technique| match technique.family {
            Family::Uniqueness => self.assume_unique && status == Status::Unique,
            Family::Forcing | Family::Choice => {
                status != Status::Multiple || self.techniques.is_some()
            }
            _ => true,
        };
        let chosen = self.techniques.as_deref().unwrap_or(Technique::all());
        Ladder::new(
            chosen.iter().copied().filter(is_allowed),
            self.order.unwrap_or(default_order),
        )
    }

    fn explain_board(&self, start: &Board<'_>, position: Option<&Position>) -> Explanation {
        let puzzle = start.puzzle();
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), &self.budget);
        let mut path = Vec::new();
        let (mut board, mut meter) = (start.clone(), self.budget.meter());
        let ladder = self.ladder(verdict.status, Order::Crook);
        let is_unique = verdict.status == Status::Unique;
        let needed = match is_unique && !self.full {
            true => take_short_path(&ladder, &mut board, &mut meter, &mut path),
            false => Some(Grade::Easy),
        };
        let shortened = path.len();
        let end = ladder.climb(&mut board, &mut meter, &mut path);
        let climbed = path[shortened..].iter().map(|step| step.technique.grade());
        let tier = needed.map(|needed| climbed.fold(needed, Grade::max));
        let grade = match (position, tier) {
            _ if !is_unique || self.techniques.is_some() => None,
            // The ladder has gone through the tiers in order, unless uniqueness let it skip one.
            (None, Some(tier))
                if end == End::Solved && (tier <= Grade::Medium || !self.assume_unique) =>
            {
                Some(tier)
            }
            _ => crate::rate::grade(puzzle, &self.budget).ok(),
        };
        path = match end {
            End::Solved if !self.full => {
                join(puzzle.geometry(), trim(start, path, Goal::Placements))
            }
            End::Contradiction if !self.full => trim(start, path, Goal::LastStep),
            _ => path,
        };
        let timed_out = end == End::Stopped || verdict.status == Status::Unknown;
        Explanation {
            puzzle: puzzle.givens(),
            status: verdict.status,
            grade,
            if_unique: grade
                .and_then(|grade| crate::rate::shortcut(puzzle, grade, &self.budget).ok()?),
            break_in: break_in(&path).filter(|_| end == End::Solved),
            style: self.style,
            key_steps: key_steps(&path),
            steps: self.tell(start, &path),
            solution: verdict
                .solutions
                .first()
                .filter(|_| is_unique)
                .map(|digits| checked(puzzle, digits)),
            complete: !timed_out && (end != End::Stuck || verdict.status == Status::Multiple),
            timed_out,
            definition: puzzle.clone(),
            position: position.cloned(),
            refused_uniqueness: self.assume_unique && !is_unique,
        }
    }
}
