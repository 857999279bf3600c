//! Drops every step, and every conclusion of a step, that the goal does not need.
//!
//! A step needs each candidate of its `because` constraints that was gone when it was taken to be
//! gone still. So for each such candidate one earlier conclusion that rules it out is kept, by
//! preference one that is kept anyway. A step that can tell which candidates it can bear is spared
//! those, and a later step from a clue takes over what an earlier one from that clue removed.

use std::cmp::Reverse;
use std::sync::Arc;

use itertools::Itertools;

use super::clue::Narrowing;
use super::{Board, Deduction, Family};
use crate::puzzle::{Cand, Constraint, Geometry};

/// What a trimmed path must still arrive at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Every digit that it places.
    Placements,
    /// Its last step.
    LastStep,
    /// That this candidate is gone.
    Removal(Cand),
    /// That this candidate is placed.
    Placement(Cand),
}

/// A step that rests on more removals than this is not asked about each.
const MOST_SPARED: usize = 300;

const NEVER: u32 = u32::MAX;

/// Which conclusions of a path come when, and which of them are needed.
struct Needs<'a> {
    geometry: &'a Geometry,
    /// The step that lists each candidate as removed.
    removed_at: Vec<u32>,
    /// Each cell's digit and the step that places it.
    placed_at: Vec<(u8, u32)>,
    /// The placements of each digit, in the path's order.
    placements: Vec<Vec<Cand>>,
    /// Whether the step that places or removes a candidate must keep doing so.
    needed: Vec<bool>,
    /// Whether each step has a conclusion that is needed.
    is_kept: Vec<bool>,
}

impl<'a> Needs<'a> {
    fn new(geometry: &'a Geometry, path: &[Deduction]) -> Self {
        let mut needs = Self {
            geometry,
            removed_at: vec![NEVER; geometry.cand_count()],
            placed_at: vec![(0, NEVER); geometry.cells().len()],
            placements: vec![Vec::new(); geometry.size() + 1],
            needed: vec![false; geometry.cand_count()],
            is_kept: vec![false; path.len()],
        };
        for (step, index) in path.iter().zip(0..) {
            for &cand in &step.remove {
                needs.removed_at[geometry.cand_index(cand)] = index;
            }
            for &cand in &step.place {
                needs.placed_at[cand.cell] = (cand.digit, index);
                needs.placements[usize::from(cand.digit)].push(cand);
            }
        }
        needs
    }

    fn is_needed(&self, cand: Cand) -> bool {
        self.needed[self.geometry.cand_index(cand)]
    }

    fn need(&mut self, conclusion: Cand) {
        self.needed[self.geometry.cand_index(conclusion)] = true;
        let step = self.removed_at(conclusion);
        if let Some(is_kept) = self.is_kept.get_mut(step) {
            *is_kept = true;
        }
    }

    fn removed_at(&self, cand: Cand) -> usize {
        self.removed_at[self.geometry.cand_index(cand)] as usize
    }

    /// Whether a step before `time` has removed a candidate that no digit on `board` rules out.
    fn could_return(&self, cand: Cand, board: &Board<'_>, time: usize) -> bool {
        self.removed_at(cand) < time
            && board.values()[cand.cell] == 0
            && self
                .geometry
                .peers(cand.cell)
                .iter()
                .all(|peer| board.values()[peer] != cand.digit)
    }

    /// Makes `step`, the next after `path`, remove what is needed of the earlier removals from its clue.
    fn take_over(
        &mut self,
        step: &mut Deduction,
        board: &mut Board<'_>,
        start: &Board<'_>,
        path: &[Deduction],
    ) {
        let clue_of = |step: &Deduction| {
            let narrowing = step
                .reason_as::<Narrowing>()
                .filter(|narrowing| narrowing.required.is_empty());
            narrowing.map(|narrowing| narrowing.clue.clone())
        };
        let Some(clue) = clue_of(step).filter(|_| !step.is_contradiction()) else {
            return;
        };
        for cand in clue
            .cells
            .iter()
            .flat_map(|&cell| start.members(Constraint::Cell(cell)))
        {
            if !self.is_needed(cand)
                || !self.could_return(cand, board, path.len())
                || !clue_of(&path[self.removed_at(cand)])
                    .is_some_and(|other| Arc::ptr_eq(&clue, &other))
            {
                continue;
            }
            let is_listed = step.place.iter().all(|placed| placed.cell != cand.cell);
            board.restore(cand);
            step.finding.remove.extend(is_listed.then_some(cand));
            if step.reason.holds(board, step) == Some(true) {
                self.needed[self.geometry.cand_index(cand)] = false;
            } else {
                board.remove(cand);
                step.finding.remove.retain(|&other| other != cand);
            }
        }
    }

    /// Puts back the candidates that a step can bear: first those of steps that nothing else needs.
    fn spare(&self, step: &Deduction, board: &mut Board<'_>, members: &[Cand], time: usize) {
        let gone = members.iter().copied().filter(|&cand| {
            !board.has(cand) && !self.is_needed(cand) && self.could_return(cand, board, time)
        });
        let order = |&cand: &Cand| {
            (
                self.is_kept[self.removed_at(cand)],
                Reverse(self.removed_at(cand)),
            )
        };
        let gone = gone.sorted_by_key(order).collect_vec();
        if gone.len() > MOST_SPARED {
            return;
        }
        let mut can_bear = |cands: &[Cand]| {
            cands.iter().for_each(|&cand| board.restore(cand));
            let holds = step.reason.holds(board, step) == Some(true);
            cands
                .iter()
                .filter(|_| !holds)
                .for_each(|&cand| board.remove(cand));
            holds
        };
        let of_each_step = gone.chunk_by(|&a, &b| self.removed_at(a) == self.removed_at(b));
        let unborne = of_each_step.filter(|cands| !can_bear(cands)).collect_vec();
        for cand in unborne
            .into_iter()
            .filter(|cands| cands.len() > 1)
            .flatten()
        {
            can_bear(&[*cand]);
        }
    }

    /// If `cand` is settled before step `before`, keeps a conclusion that settles it.
    fn need_settled(&mut self, cand: Cand, before: u32) {
        let time = |placed: &Cand| self.placed_at[placed.cell].1;
        let in_cell = Cand::new(cand.cell, self.placed_at[cand.cell].0);
        let peers = self.placements[usize::from(cand.digit)].iter().copied();
        let placements = (peers
            .filter(|peer| self.geometry.sees(peer.cell, cand.cell))
            .chain([in_cell]))
        .map(|placed| (placed, time(&placed)));
        let removal = (cand, self.removed_at[self.geometry.cand_index(cand)]);
        let causes = placements
            .chain([removal])
            .filter(|&(_, time)| time < before);
        if let Some((cause, _)) = causes.min_by_key(|&(cause, time)| (!self.is_needed(cause), time))
        {
            self.need(cause);
        }
    }
}

/// The part of `path`, which starts from `start`, that `goal` needs.
pub(crate) fn trim(start: &Board<'_>, mut path: Vec<Deduction>, goal: Goal) -> Vec<Deduction> {
    let geometry = start.geometry();
    let mut needs = Needs::new(geometry, &path);
    match goal {
        Goal::Placements => path
            .iter()
            .flat_map(|step| &step.place)
            .for_each(|&cand| needs.need(cand)),
        Goal::LastStep => {
            let last = path
                .last()
                .into_iter()
                .flat_map(|step| step.place.iter().chain(&step.remove));
            last.for_each(|&cand| needs.need(cand));
        }
        Goal::Removal(cand) if start.has(cand) => needs.need_settled(cand, NEVER),
        Goal::Removal(_) => {}
        Goal::Placement(cand) => needs.need(cand),
    }

    let mut board = start.clone();
    let before = |step: &Deduction| {
        let can_tell = step.technique.family != Family::Singles
            && step.reason.holds(&board, step) == Some(true);
        let before = can_tell.then(|| board.clone());
        step.apply(&mut board);
        before
    };
    let mut boards = path.iter().map(before).collect_vec();
    let mut kept = Vec::new();
    while let (Some(mut step), Some(mut board)) = (path.pop(), boards.pop()) {
        let is_goal = step.is_contradiction() && goal == Goal::LastStep;
        step.finding.place.retain(|cand| needs.is_needed(*cand));
        // A hidden set says that its cells hold nothing else, so later steps must not show more.
        let is_whole = step.technique.family == Family::Subsets
            && step.technique.id.starts_with("hidden-")
            && step.remove.iter().any(|&cand| needs.is_needed(cand));
        step.finding
            .remove
            .retain(|&cand| is_whole || needs.is_needed(cand));
        if !is_goal && step.is_contradiction() {
            continue;
        }
        let members = step
            .because
            .iter()
            .flat_map(|&constraint| start.members(constraint));
        let mut members = members.collect_vec();
        if let Some(board) = &mut board {
            members = members.into_iter().sorted().dedup().collect();
            needs.take_over(&mut step, board, start, &path);
            needs.spare(&step, board, &members, path.len());
            members.retain(|&cand| !board.has(cand));
        }
        for cand in members {
            needs.need_settled(cand, path.len() as u32);
        }
        kept.push(step);
    }

    // What a step took over may have been needed earlier after all.
    board.reset_to(start);
    kept.reverse();
    kept.retain_mut(|step| {
        let is_contradiction = step.is_contradiction();
        step.finding.remove.retain(|&cand| board.has(cand));
        step.apply(&mut board);
        is_contradiction || !step.is_contradiction()
    });
    kept
}
