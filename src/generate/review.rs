//! By how much a draft misses its criteria.
//!
//! The demands are taken in turn, and missing an earlier one is worse than any miss of a later.

use itertools::Itertools;

use super::criteria::Criteria;
use super::draft::Draft;
use super::limits::Limits;
use super::logic::Tier;
use super::{classic, dig};
use crate::base::Stopped;
use crate::explain::{Board, End, Grade, Technique};
use crate::puzzle::CellId;
use crate::rate::se;

const WRONG_COUNT: u32 = 50_000;
const NOT_MINIMAL: u32 = 40_000;
const WRONG_TECHNIQUE: u32 = 30_000;
const WRONG_GRADE: u32 = 20_000;
const WRONG_RATING: u32 = 10_000;
/// A miss of the effort is its seconds, up to this.
const WRONG_EFFORT: u32 = 9_000;

/// How much worse it is if the wanted technique is not used at all.
const UNUSED: u32 = 1000;

#[derive(Default)]
pub(super) struct Review {
    /// 0 for a puzzle that meets the criteria.
    pub(super) miss: u32,
    /// If the draft is too hard, the cells in which one more clue may help.
    pub(super) hard_cells: Vec<CellId>,
    pub(super) grade: Option<Grade>,
    /// In tenths.
    pub(super) se: Option<u8>,
    pub(super) effort: Option<u32>,
}

impl Review {
    fn missing(miss: u32, hard_cells: Vec<CellId>) -> Self {
        Self {
            miss,
            hard_cells,
            ..Self::default()
        }
    }
}

pub(super) fn review(
    criteria: &Criteria,
    draft: &Draft,
    limits: &Limits,
) -> Result<Review, Stopped> {
    if let Some(wanted) = criteria.clues.filter(|&wanted| wanted != draft.clues()) {
        let off = wanted.abs_diff(draft.clues()) as u32;
        return Ok(Review::missing(WRONG_COUNT + 2 * off, Vec::new()));
    }
    // Digging cell by cell leaves nothing to spare.
    if criteria.is_minimal
        && (criteria.is_symmetric() || criteria.pattern.is_some() || !criteria.has_fixed_rules())
    {
        let spare = spare_clues(criteria, draft, limits)? as u32;
        if spare > 0 {
            return Ok(Review::missing(NOT_MINIMAL + spare, Vec::new()));
        }
    }
    if let Some(technique) = criteria.needs
        && let Some(review) = miss_of_technique(criteria, draft, technique, limits)?
    {
        return Ok(review);
    }
    let mut review = Review::default();
    if let Some(wanted) = criteria.grade {
        let (grade, open) = grade_up_to(criteria, draft, wanted, limits)?;
        if grade != wanted {
            let off = (grade as u32).abs_diff(wanted as u32);
            return Ok(Review::missing(WRONG_GRADE + off, open));
        }
        review.grade = Some(grade);
    }
    if let Some(range) = &criteria.se {
        let rating = se::rate(&draft.puzzle(), &limits.full)?.map_or(0, |rating| rating.er);
        let off = rating.abs_diff(rating.clamp(*range.start(), *range.end()));
        if off > 0 {
            let hard_cells = blanks(draft).filter(|_| rating > *range.end()).collect();
            return Ok(Review::missing(WRONG_RATING + u32::from(off), hard_cells));
        }
        review.se = Some(rating);
    }
    if let Some(range) = &criteria.effort {
        let effort = crate::rate::effort(&draft.puzzle(), &limits.full)?;
        let off = effort.abs_diff(effort.clamp(*range.start(), *range.end()));
        if off > 0 {
            let hard_cells = blanks(draft).filter(|_| effort > *range.end()).collect();
            return Ok(Review::missing(off.min(WRONG_EFFORT), hard_cells));
        }
        review.effort = Some(effort);
    }
    Ok(review)
}

fn blanks(draft: &Draft) -> impl Iterator<Item = CellId> {
    draft.givens.iter().positions(|&digit| digit == 0)
}

fn spare_clues(criteria: &Criteria, draft: &Draft, limits: &Limits) -> Result<usize, Stopped> {
    let cells = draft
        .givens
        .iter()
        .positions(|&digit| digit != 0)
        .collect_vec();
    if criteria.is_classic() {
        return Ok(classic::spare(draft, &cells.chunks(1).collect_vec()).len());
    }
    let is_spare = |cell: &[CellId]| dig::can_spare(draft, cell, limits).map(usize::from);
    cells.chunks(1).map(is_spare).sum()
}

/// `None` if the draft needs the technique and nothing harder.
fn miss_of_technique(
    criteria: &Criteria,
    draft: &Draft,
    technique: &Technique,
    limits: &Limits,
) -> Result<Option<Review>, Stopped> {
    let climb = criteria.reach.climb(draft, &[], limits)?;
    let gap = u32::from(technique.difficulty.saturating_sub(climb.hardest));
    let (off, hard_cells) = match (climb.has_arrived, gap) {
        (true, 0) if needs(criteria, draft, technique, limits)? => return Ok(None),
        (true, _) => (UNUSED + 1 + gap / 16, Vec::new()),
        (false, 0) => (1, climb.state.open_cells()),
        (false, _) => (UNUSED, climb.state.open_cells()),
    };
    Ok(Some(Review::missing(WRONG_TECHNIQUE + off, hard_cells)))
}

/// The same question, put to the technique table alone, in the order of an explanation.
fn needs(
    criteria: &Criteria,
    draft: &Draft,
    technique: &Technique,
    limits: &Limits,
) -> Result<bool, Stopped> {
    let (puzzle, mut path) = (draft.puzzle(), Vec::new());
    let board = &mut Board::new(&puzzle, None);
    match (criteria.reach.ladder()).climb(board, &mut limits.full.meter(), &mut path) {
        End::Stopped => Err(Stopped),
        end => Ok(end == End::Solved && path.iter().any(|step| step.technique == technique)),
    }
}

/// The draft's grade, or the one above `most` for any that is harder; and then the cells left open.
fn grade_up_to(
    criteria: &Criteria,
    draft: &Draft,
    most: Grade,
    limits: &Limits,
) -> Result<(Grade, Vec<CellId>), Stopped> {
    if let Some(grade) = draft.known_grade() {
        return Ok((grade, Vec::new()));
    }
    if (most <= Grade::Medium || most == Grade::Hard && criteria.is_classic())
        && criteria.needs.is_none()
    {
        let climb = criteria.reach.climb(draft, &[], limits)?;
        if !climb.has_arrived {
            return Ok((Grade::ALL[most as usize + 1], climb.state.open_cells()));
        }
        // The lower tiers end in the same place whichever of their steps come first.
        if draft.setting.logic.is_exact() {
            return Ok((Grade::ALL[usize::from(climb.hardest / 100)], Vec::new()));
        }
    }
    let grade = grade(draft, limits)?;
    Ok((grade, blanks(draft).filter(|_| grade > most).collect()))
}

pub(super) fn grade(draft: &Draft, limits: &Limits) -> Result<Grade, Stopped> {
    let logic = &draft.setting.logic;
    match logic.run(&mut logic.start(&draft.givens), Tier::Medium, &[]) {
        Some(Tier::Easy) => Ok(Grade::Easy),
        Some(Tier::Medium) if logic.is_exact() => Ok(Grade::Medium),
        _ => crate::rate::grade(&draft.puzzle(), &limits.full),
    }
}
