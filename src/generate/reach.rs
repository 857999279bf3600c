//! How far a solver of limited strength gets: the fast logic, and the technique table where that stops.

use super::draft::Draft;
use super::limits::Limits;
use super::logic::{State, Tier, is_single};
use crate::base::Stopped;
use crate::explain::{Board, Family, Grade, Ladder, Technique};
use crate::puzzle::{Cand, CellId, Digits};
use crate::solve::{Engine, Status};

/// The techniques up to some difficulty.
#[derive(Clone, Debug)]
pub(super) struct Reach {
    /// The fast logic that they include.
    pub(super) tier: Option<Tier>,
    /// Whether they are no more than that tier of the table.
    is_whole_tier: bool,
    ladder: Ladder,
}

/// Where a solver ended.
pub(super) struct Climb {
    pub(super) state: State,
    pub(super) has_arrived: bool,
    /// The difficulty of its hardest step. A step of the fast logic counts as the least of its tier.
    pub(super) hardest: u16,
}

impl Reach {
    /// What a puzzle of that grade, or one that needs that technique, may call for. Medium is the
    /// default, as it is quick on any grid.
    pub(super) fn new(grade: Option<Grade>, needs: Option<&Technique>) -> Self {
        let Some(needed) = needs else {
            return Self::of_grade(grade.unwrap_or(Grade::Medium));
        };
        let is_allowed = |technique: &Technique| {
            (technique.difficulty < needed.difficulty || technique == needed)
                && (technique.family != Family::Uniqueness || needed.family == Family::Uniqueness)
        };
        Self {
            tier: Self::tier_below(needed.difficulty),
            is_whole_tier: false,
            ladder: Ladder::of(is_allowed),
        }
    }

    pub(super) fn of_grade(grade: Grade) -> Self {
        Self {
            tier: Self::tier_below(100 * (grade as u16 + 1)),
            is_whole_tier: grade <= Grade::Medium,
            ladder: Ladder::of(|technique| grade.min(Grade::Expert).includes(technique)),
        }
    }

    pub(super) fn tier_below(difficulty: u16) -> Option<Tier> {
        match difficulty {
            ..100 => None,
            100..200 => Some(Tier::Easy),
            _ => Some(Tier::Medium),
        }
    }

    pub(super) fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// Whether the fast logic alone stands in for these techniques on a draft.
    pub(super) fn is_quick(&self, draft: &Draft) -> bool {
        self.is_whole_tier && draft.setting.logic.knows_all
    }

    /// Takes the steps of the fast logic, until the cells of `goal` are filled (with none, all).
    pub(super) fn dash(&self, draft: &Draft, goal: &[CellId]) -> Climb {
        let mut climb = Climb {
            state: draft.setting.logic.start(&draft.givens),
            has_arrived: false,
            hardest: 0,
        };
        self.run_logic(draft, goal, &mut climb);
        climb
    }

    fn run_logic(&self, draft: &Draft, goal: &[CellId], climb: &mut Climb) {
        let Some(tier) = self.tier else { return };
        let used = draft.setting.logic.run(&mut climb.state, tier, goal);
        climb.has_arrived = used.is_some();
        climb.hardest = climb.hardest.max(100 * used.unwrap_or(tier) as u16);
    }

    /// As [`Self::dash`], with all the techniques. The draft has one solution, or none of them
    /// assumes so.
    pub(super) fn climb(
        &self,
        draft: &Draft,
        goal: &[CellId],
        limits: &Limits,
    ) -> Result<Climb, Stopped> {
        let mut climb = self.dash(draft, goal);
        if !climb.has_arrived && !self.is_quick(draft) {
            self.climb_on(draft, goal, &mut climb, limits)?;
        }
        Ok(climb)
    }

    /// As [`Self::climb`], for a draft that may have several solutions. The engine tells that
    /// sooner than the higher techniques get stuck.
    pub(super) fn prove(
        &self,
        draft: &Draft,
        goal: &[CellId],
        limits: &Limits,
    ) -> Result<Climb, Stopped> {
        let mut climb = self.dash(draft, goal);
        let is_slow = |technique: &&Technique| {
            technique.grade() >= Grade::Hard || technique.family == Family::Uniqueness
        };
        if !climb.has_arrived
            && !self.is_quick(draft)
            && (!self.ladder.rungs().iter().any(is_slow) || is_unique(draft, &climb.state, limits)?)
        {
            self.climb_on(draft, goal, &mut climb, limits)?;
        }
        Ok(climb)
    }

    fn climb_on(
        &self,
        draft: &Draft,
        goal: &[CellId],
        climb: &mut Climb,
        limits: &Limits,
    ) -> Result<(), Stopped> {
        let (puzzle, logic) = (draft.puzzle(), &draft.setting.logic);
        let (mut board, mut meter) = (Board::new(&puzzle, None), limits.per_climb.meter());
        while !climb.has_arrived {
            if self.tier.is_some() {
                catch_up(&mut board, &climb.state);
            }
            let Ok(Some(step)) = self.ladder.next(&board, &mut meter) else {
                return limits.check();
            };
            if step.is_contradiction() {
                break;
            }
            step.apply(&mut board);
            climb.hardest = climb.hardest.max(step.technique.difficulty);
            for cand in &step.remove {
                logic.keep(&mut climb.state, cand.cell, !Digits::single(cand.digit).0);
            }
            for cand in &step.place {
                logic.keep(&mut climb.state, cand.cell, Digits::single(cand.digit).0);
            }
            self.run_logic(draft, goal, climb);
            if self.tier.is_none() {
                let is_filled = |&cell: &CellId| board.values()[cell] != 0;
                climb.has_arrived =
                    board.is_full() || !goal.is_empty() && goal.iter().all(is_filled);
            }
        }
        Ok(())
    }
}

fn catch_up(board: &mut Board<'_>, state: &State) {
    for (cell, &digits) in state.domains.iter().enumerate() {
        for digit in (board.candidates(cell) - Digits(digits)).iter() {
            board.remove(Cand::new(cell, digit));
        }
        if let Some(digit) = board.candidates(cell).only().filter(|_| is_single(digits)) {
            board.place(Cand::new(cell, digit));
        }
    }
}

/// Whether a short search shows that a draft has one solution. `state` is a step on its way.
pub(super) fn is_unique(draft: &Draft, state: &State, limits: &Limits) -> Result<bool, Stopped> {
    let domains: Vec<Digits> = state.domains.iter().map(|&digits| Digits(digits)).collect();
    let verdict = Engine::Auto.verdict(draft.setting.geometry(), &domains, &limits.per_verdict);
    limits.check()?;
    Ok(verdict.status == Status::Unique)
}
