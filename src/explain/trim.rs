//! Drops every step, and every conclusion of a step, that the goal does not need.
//!
//! A step needs each candidate of its `because` constraints that was gone when it was taken to be
//! gone still. So for each such candidate one earlier conclusion that rules it out is kept, by
//! preference one that is kept anyway.

use super::{Board, Deduction};
use crate::puzzle::{Cand, Geometry};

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
}

impl<'a> Needs<'a> {
    fn new(geometry: &'a Geometry, path: &[Deduction]) -> Self {
        let mut needs = Self {
            geometry,
            removed_at: vec![NEVER; geometry.cand_count()],
            placed_at: vec![(0, NEVER); geometry.cells().len()],
            placements: vec![Vec::new(); geometry.size() + 1],
            needed: vec![false; geometry.cand_count()],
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

    let mut kept = Vec::new();
    while let Some(mut step) = path.pop() {
        let is_goal = step.is_contradiction() && goal == Goal::LastStep;
        step.finding.place.retain(|cand| needs.is_needed(*cand));
        step.finding.remove.retain(|&cand| needs.is_needed(cand));
        if is_goal || !step.is_contradiction() {
            for cand in step
                .because
                .iter()
                .flat_map(|&constraint| start.members(constraint))
            {
                needs.need_settled(cand, path.len() as u32);
            }
            kept.push(step);
        }
    }
    kept.reverse();
    kept
}
