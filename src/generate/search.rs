//! From drafts to a puzzle: fresh ones for a common target, and a walk among near misses for a rare one.

use std::ops::Range;

use itertools::Itertools;

use super::class::Class;
use super::criteria::Criteria;
use super::draft::Draft;
use super::limits::Limits;
use super::review::{self, Review, review};
use super::{classic, dig, general, relatives};
use crate::base::{Meter, Rng, Stopped};
use crate::explain::Grade;
use crate::puzzle::Puzzle;

/// The fresh drafts that a common classic puzzle gets before it is searched for like a rare one.
const ROUNDS: usize = 64;

/// The steps without a gain after which the first walk ends. Each later one gets more.
const PATIENCE: usize = 16;

/// On at most this many cells, so many drafts without a hit mean that there is none to be had.
const FEW_CELLS: usize = 49;
const MOST_DRAFTS_ON_FEW_CELLS: u64 = 50_000;

/// A finished puzzle.
pub(crate) struct Made {
    pub(crate) index: u64,
    pub(crate) puzzle: Puzzle,
    pub(crate) solution: Vec<u8>,
    pub(crate) grade: Option<Grade>,
    /// In tenths.
    pub(crate) se: Option<u8>,
    pub(crate) effort: Option<u32>,
    pub(crate) class: Class,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Failure {
    /// The budget ran out.
    Stopped,
    /// There seems to be no such puzzle.
    GaveUp,
}

impl From<Stopped> for Failure {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

/// Whether a few fresh drafts are likely to meet the criteria.
fn is_common(criteria: &Criteria) -> bool {
    criteria.is_classic()
        && criteria.se.is_none()
        && criteria.effort.is_none()
        && criteria.needs.is_none()
        && criteria.pattern.is_none()
        && criteria
            .clues
            .is_none_or(|clues| clues >= 23 && !criteria.is_minimal)
}

/// How many puzzles are best made in one call.
pub(crate) fn block_size(criteria: &Criteria) -> u64 {
    match criteria.grade {
        _ if !is_common(criteria) => 1,
        None | Some(Grade::Easy) if !criteria.is_graded || criteria.grade.is_some() => 512,
        Some(Grade::Medium | Grade::Hard) => 128,
        _ => 32,
    }
}

/// The puzzles with these indices, in order.
pub(crate) fn make(
    criteria: &Criteria,
    seed: u64,
    indices: Range<u64>,
    limits: &Limits,
) -> Vec<Result<Made, Failure>> {
    let start = |index: u64| PuzzleSearch {
        criteria,
        limits,
        index,
        rng: Rng::stream(seed, index),
        meter: limits.meter(),
        drafts: 0,
        ancestor: relatives::ancestor(criteria),
        end: None,
    };
    let mut searches = indices.map(start).collect_vec();
    for _ in 0..if is_common(criteria) { ROUNDS } else { 0 } {
        let mut open = searches
            .iter_mut()
            .filter(|search| search.end.is_none())
            .collect_vec();
        if open.is_empty() || limits.check().is_err() {
            break;
        }
        limits.note_drafts(open.len());
        let drafts = classic::fresh(
            criteria,
            &mut open.iter_mut().map(|search| &mut search.rng).collect_vec(),
        );
        for (search, draft) in open.into_iter().zip(drafts) {
            search.end = search.offer(draft).transpose();
        }
    }
    let finish = |mut search: PuzzleSearch<'_>| search.end.take().unwrap_or_else(|| search.walk());
    searches.into_iter().map(finish).collect()
}

/// The search for one puzzle.
struct PuzzleSearch<'a> {
    criteria: &'a Criteria,
    limits: &'a Limits,
    index: u64,
    rng: Rng,
    meter: Meter<'a>,
    drafts: u64,
    /// A known puzzle that the drafts stem from.
    ancestor: Option<Puzzle>,
    end: Option<Result<Made, Failure>>,
}

impl PuzzleSearch<'_> {
    /// Takes a fresh classic draft if it meets the criteria.
    fn offer(&mut self, mut draft: Draft) -> Result<Option<Made>, Failure> {
        self.meter.tick()?;
        dig::pad(self.criteria, &mut draft, &mut self.rng);
        let review = review(self.criteria, &draft, self.limits)?;
        (review.miss == 0)
            .then(|| self.finish(draft, &review))
            .transpose()
    }

    fn finish(&self, draft: Draft, review: &Review) -> Result<Made, Failure> {
        let grade = match review.grade {
            None if self.criteria.is_graded => Some(review::grade(&draft, self.limits)?),
            known => known,
        };
        let puzzle = draft.puzzle();
        assert!(
            puzzle.is_solved_by(&draft.solution),
            "a draft keeps to its solution"
        );
        Ok(Made {
            index: self.index,
            class: Class::of(&puzzle, &draft.solution),
            puzzle,
            solution: draft.solution,
            grade,
            se: review.se,
            effort: review.effort,
        })
    }

    /// Steps from draft to draft, seldom to a worse one, and starts afresh when that gains nothing.
    fn walk(&mut self) -> Result<Made, Failure> {
        let mut patience = if self.criteria.is_gentle() {
            81
        } else {
            PATIENCE
        };
        loop {
            self.count_draft()?;
            let Some(mut draft) = self.fresh()? else {
                continue;
            };
            let mut current = review(self.criteria, &draft, self.limits)?;
            let (mut least, mut left) = (current.miss, self.steps(patience, &draft));
            while current.miss > 0 && left > 0 {
                left -= 1;
                self.count_draft()?;
                let next = self.step(&draft, &current)?;
                let Some(next) = next.filter(|next| !self.is_ancestor(next)) else {
                    continue;
                };
                let reviewed = review(self.criteria, &next, self.limits)?;
                if reviewed.miss < least {
                    (least, left) = (reviewed.miss, patience);
                }
                let loss = reviewed.miss.saturating_sub(current.miss);
                if loss == 0 || loss <= 4 && self.rng.below(1 << (2 * loss)) == 0 {
                    (draft, current) = (next, reviewed);
                }
            }
            if current.miss == 0 {
                return self.finish(draft, &current);
            }
            patience += patience / 4;
        }
    }

    fn is_ancestor(&self, draft: &Draft) -> bool {
        (self.ancestor.as_ref()).is_some_and(|ancestor| relatives::is_same(ancestor, draft))
    }

    /// A variant keeps its solution from step to step, so with few givens it has few neighbours.
    fn steps(&self, patience: usize, draft: &Draft) -> usize {
        match (&self.criteria.pattern, self.criteria.clues) {
            _ if self.criteria.is_classic() => patience,
            (Some(_), _) => 0,
            (None, Some(_)) => patience,
            (None, None) => patience.min(draft.clues() / 4),
        }
    }

    fn count_draft(&mut self) -> Result<(), Failure> {
        self.limits.check()?;
        self.meter.tick()?;
        self.limits.note_drafts(1);
        self.drafts += 1;
        let is_small = self.criteria.geometry().cells().len() <= FEW_CELLS;
        match is_small && self.drafts > MOST_DRAFTS_ON_FEW_CELLS {
            true => Err(Failure::GaveUp),
            false => Ok(()),
        }
    }

    fn fresh(&mut self) -> Result<Option<Draft>, Stopped> {
        let (criteria, rng) = (self.criteria, &mut self.rng);
        if let Some(ancestor) = &self.ancestor {
            return relatives::relative(criteria, ancestor, rng, self.limits);
        }
        match &criteria.pattern {
            _ if !criteria.is_classic() => general::fresh(criteria, rng, self.limits),
            Some(pattern) => classic::fit(criteria, pattern, rng, self.limits),
            None => {
                let mut draft = classic::fresh(criteria, &mut [rng]).pop();
                draft
                    .iter_mut()
                    .for_each(|draft| dig::pad(criteria, draft, rng));
                Ok(draft)
            }
        }
    }

    /// A draft near this one.
    fn step(&mut self, draft: &Draft, review: &Review) -> Result<Option<Draft>, Stopped> {
        let (criteria, rng) = (self.criteria, &mut self.rng);
        if criteria.pattern.is_some() {
            return Ok(classic::exchange(criteria, draft, rng));
        }
        let mut next = draft.clone();
        let may_grow = criteria.clues.is_none() && !criteria.is_minimal;
        if may_grow && !review.hard_cells.is_empty() && (criteria.is_gentle() || rng.below(4) != 0)
        {
            let cell = review.hard_cells[rng.below(review.hard_cells.len())];
            let orbit = criteria.orbits.iter().find(|orbit| orbit.contains(&cell));
            orbit.into_iter().for_each(|orbit| next.give(orbit));
            return Ok(Some(next));
        }
        let mut added = Vec::new();
        if criteria.is_classic() && rng.below(4) != 0 {
            let Some(exchanged) = classic::exchange(criteria, draft, rng) else {
                return Ok(None);
            };
            next = exchanged;
        } else {
            added = dig::shuffled(criteria, draft, false, rng);
            added.truncate(1 + rng.below(2 + draft.givens.len() / 64));
        }
        // The new clues are the last to be asked about, so that old ones make way for them.
        let mut orbits = dig::shuffled(criteria, &next, true, rng);
        added.iter().for_each(|orbit| next.give(orbit));
        orbits.extend(added);
        if criteria.is_classic() {
            classic::dig(&mut next, &orbits);
            dig::pad(criteria, &mut next, rng);
        } else {
            general::carve(criteria, &mut next, &orbits, rng, self.limits)?;
        }
        Ok(Some(next).filter(|next| next.givens != draft.givens))
    }
}
