//! From drafts to a puzzle: fresh ones for a common target, and a walk among near misses for a rare one.

use std::ops::Range;

use itertools::Itertools;

use super::draft::Draft;
use super::review::{self, Review, review};
use super::{Brief, Class, Effort, classic, dig, general, relatives};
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

/// Whether a few fresh drafts are likely to meet the brief.
fn is_common(brief: &Brief) -> bool {
    brief.is_classic()
        && brief.se.is_none()
        && brief.needs.is_none()
        && brief.pattern.is_none()
        && brief
            .clues
            .is_none_or(|clues| clues >= 23 && !brief.is_minimal)
}

/// How many puzzles are best made in one call.
pub(crate) fn block_size(brief: &Brief) -> u64 {
    match brief.grade {
        _ if !is_common(brief) => 1,
        None | Some(Grade::Easy) if !brief.is_graded || brief.grade.is_some() => 512,
        Some(Grade::Medium | Grade::Hard) => 128,
        _ => 32,
    }
}

/// The puzzles with these indices, in order.
pub(crate) fn make(
    brief: &Brief,
    seed: u64,
    indices: Range<u64>,
    effort: &Effort,
) -> Vec<Result<Made, Failure>> {
    let start = |index: u64| Search {
        brief,
        effort,
        index,
        rng: Rng::stream(seed, index),
        meter: effort.meter(),
        drafts: 0,
        ancestor: relatives::ancestor(brief),
        end: None,
    };
    let mut searches = indices.map(start).collect_vec();
    for _ in 0..if is_common(brief) { ROUNDS } else { 0 } {
        let mut open = searches
            .iter_mut()
            .filter(|search| search.end.is_none())
            .collect_vec();
        if open.is_empty() || effort.check().is_err() {
            break;
        }
        effort.note_drafts(open.len());
        let drafts = classic::fresh(
            brief,
            &mut open.iter_mut().map(|search| &mut search.rng).collect_vec(),
        );
        for (search, draft) in open.into_iter().zip(drafts) {
            search.end = search.offer(draft).transpose();
        }
    }
    let finish = |mut search: Search<'_>| search.end.take().unwrap_or_else(|| search.walk());
    searches.into_iter().map(finish).collect()
}

/// The search for one puzzle.
struct Search<'a> {
    brief: &'a Brief,
    effort: &'a Effort,
    index: u64,
    rng: Rng,
    meter: Meter<'a>,
    drafts: u64,
    /// A known puzzle that the drafts stem from.
    ancestor: Option<Puzzle>,
    end: Option<Result<Made, Failure>>,
}

impl Search<'_> {
    /// Takes a fresh classic draft if it meets the brief.
    fn offer(&mut self, mut draft: Draft) -> Result<Option<Made>, Failure> {
        self.meter.tick()?;
        dig::pad(self.brief, &mut draft, &mut self.rng);
        let review = review(self.brief, &draft, self.effort)?;
        (review.miss == 0)
            .then(|| self.finish(draft, &review))
            .transpose()
    }

    fn finish(&self, draft: Draft, review: &Review) -> Result<Made, Failure> {
        let grade = match review.grade {
            None if self.brief.is_graded => Some(review::grade(&draft, self.effort)?),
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
        })
    }

    /// Steps from draft to draft, seldom to a worse one, and starts afresh when that gains nothing.
    fn walk(&mut self) -> Result<Made, Failure> {
        let mut patience = if self.brief.is_gentle() { 81 } else { PATIENCE };
        loop {
            self.count_draft()?;
            let Some(mut draft) = self.fresh()? else {
                continue;
            };
            let mut current = review(self.brief, &draft, self.effort)?;
            let (mut least, mut left) = (current.miss, self.steps(patience, &draft));
            while current.miss > 0 && left > 0 {
                left -= 1;
                self.count_draft()?;
                let next = self.step(&draft, &current)?;
                let Some(next) = next.filter(|next| !self.is_ancestor(next)) else {
                    continue;
                };
                let reviewed = review(self.brief, &next, self.effort)?;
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
        match (&self.brief.pattern, self.brief.clues) {
            _ if self.brief.is_classic() => patience,
            (Some(_), _) => 0,
            (None, Some(_)) => patience,
            (None, None) => patience.min(draft.clues() / 4),
        }
    }

    fn count_draft(&mut self) -> Result<(), Failure> {
        self.effort.check()?;
        self.meter.tick()?;
        self.effort.note_drafts(1);
        self.drafts += 1;
        let is_small = self.brief.geometry().cells().len() <= FEW_CELLS;
        match is_small && self.drafts > MOST_DRAFTS_ON_FEW_CELLS {
            true => Err(Failure::GaveUp),
            false => Ok(()),
        }
    }

    fn fresh(&mut self) -> Result<Option<Draft>, Stopped> {
        let (brief, rng) = (self.brief, &mut self.rng);
        if let Some(ancestor) = &self.ancestor {
            return relatives::relative(brief, ancestor, rng, self.effort);
        }
        match &brief.pattern {
            _ if !brief.is_classic() => general::fresh(brief, rng, self.effort),
            Some(pattern) => classic::fit(brief, pattern, rng, self.effort),
            None => {
                let mut draft = classic::fresh(brief, &mut [rng]).pop();
                draft
                    .iter_mut()
                    .for_each(|draft| dig::pad(brief, draft, rng));
                Ok(draft)
            }
        }
    }

    /// A draft near this one.
    fn step(&mut self, draft: &Draft, review: &Review) -> Result<Option<Draft>, Stopped> {
        let (brief, rng) = (self.brief, &mut self.rng);
        if brief.pattern.is_some() {
            return Ok(classic::exchange(brief, draft, rng));
        }
        let mut next = draft.clone();
        let may_grow = brief.clues.is_none() && !brief.is_minimal;
        if may_grow && !review.hard_cells.is_empty() && (brief.is_gentle() || rng.below(4) != 0) {
            let cell = review.hard_cells[rng.below(review.hard_cells.len())];
            let orbit = brief.orbits.iter().find(|orbit| orbit.contains(&cell));
            orbit.into_iter().for_each(|orbit| next.give(orbit));
            return Ok(Some(next));
        }
        let mut added = Vec::new();
        if brief.is_classic() && rng.below(4) != 0 {
            let Some(exchanged) = classic::exchange(brief, draft, rng) else {
                return Ok(None);
            };
            next = exchanged;
        } else {
            added = dig::shuffled(brief, draft, false, rng);
            added.truncate(1 + rng.below(2 + draft.givens.len() / 64));
        }
        // The new clues are the last to be asked about, so that old ones make way for them.
        let mut orbits = dig::shuffled(brief, &next, true, rng);
        added.iter().for_each(|orbit| next.give(orbit));
        orbits.extend(added);
        if brief.is_classic() {
            classic::dig(&mut next, &orbits);
            dig::pad(brief, &mut next, rng);
        } else {
            general::carve(brief, &mut next, &orbits, rng, self.effort)?;
        }
        Ok(Some(next).filter(|next| next.givens != draft.givens))
    }
}
