//! The steps of a path in the making.

use std::rc::Rc;

use crate::base::Budget;
use crate::explain::techniques::singles;
use crate::explain::trial::Means;
use crate::explain::{Board, Deduction, Family, Ladder, cost};

#[derive(Clone)]
pub(super) struct Move<'a> {
    pub(super) step: Deduction,
    /// How many candidates its `because` constraints had when it was found.
    pub(super) support: usize,
    /// What it may use, if it is a trial that can be made again.
    pub(super) means: Option<Rc<Means>>,
    /// The board after it and the singles that follow.
    pub(super) after: Rc<Board<'a>>,
}

pub(super) fn support(step: &Deduction, board: &Board<'_>) -> usize {
    let members = step
        .because
        .iter()
        .map(|&constraint| board.members(constraint).count());
    members.sum()
}

pub(super) fn has_effect(step: &Deduction, board: &Board<'_>) -> bool {
    step.place
        .iter()
        .chain(&step.remove)
        .any(|&cand| board.has(cand))
}

impl<'a> Move<'a> {
    pub(super) fn new(step: Deduction, means: Option<Rc<Means>>, board: &Board<'a>) -> Self {
        let mut after = board.clone();
        step.apply(&mut after);
        singles::fill(&mut after);
        Self {
            support: support(&step, board),
            step,
            means,
            after: Rc::new(after),
        }
    }

    pub(super) fn strain(&self) -> usize {
        cost::strain(self.step.words())
    }
}

pub(super) fn strain(moves: &[Move<'_>]) -> usize {
    moves.iter().map(Move::strain).sum()
}

/// Plays the moves and the singles between them, and appends them all to `path`.
pub(super) fn spell_out(moves: &[Move<'_>], board: &mut Board<'_>, path: &mut Vec<Deduction>) {
    let only_singles = Ladder::of(|technique| technique.family == Family::Singles);
    let unlimited = Budget::unlimited();
    for Move { step, .. } in moves {
        only_singles.climb(board, &mut unlimited.meter(), path);
        let mut step = step.clone();
        step.finding.place.retain(|cand| board.has(*cand));
        step.finding.remove.retain(|&cand| board.has(cand));
        if !step.is_contradiction() {
            step.apply(board);
            path.push(step);
        }
    }
    only_singles.climb(board, &mut unlimited.meter(), path);
}
