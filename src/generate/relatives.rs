//! Drafts for targets that random puzzles all but never come near: relatives of a lesson's example.

use super::criteria::Criteria;
use super::draft::Draft;
use super::limits::Limits;
use super::{classic, dig};
use crate::base::{Rng, Stopped};
use crate::canon::least_form;
use crate::canon::shuffle::Symmetries;
use crate::explain::{Family, Technique, example};
use crate::puzzle::Puzzle;

/// The least Sudoku Explainer rating, in tenths, that is sooner reached from above.
const TOWERING: u8 = 96;
/// A technique whose example has the highest rating known.
const HIGHEST: &str = "junior-exocet";

/// How many exchanges of clues a relative is to be away, and how many may be tried.
const DISTANCE: usize = 3;
const TRIES: usize = 60;

/// The example to start from, if the criteria call for one.
pub(super) fn ancestor(criteria: &Criteria) -> Option<Puzzle> {
    if !criteria.is_classic() || criteria.is_symmetric() || criteria.pattern.is_some() {
        return None;
    }
    let technique = match (criteria.needs, &criteria.se) {
        (Some(needed), _) if needed.family == Family::Exotic => needed,
        (None, Some(range)) if *range.start() >= TOWERING => Technique::named(HIGHEST)?,
        _ => return None,
    };
    example::puzzle(technique)
}

pub(super) fn is_same(ancestor: &Puzzle, draft: &Draft) -> bool {
    let form = |givens: &[u8]| givens.try_into().ok().map(least_form);
    form(ancestor.given_digits()) == form(&draft.givens)
}

/// A draft that is near the ancestor, but not equivalent to it.
pub(super) fn relative(
    criteria: &Criteria,
    ancestor: &Puzzle,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Draft>, Stopped> {
    let disguised = Symmetries::of(criteria.geometry())
        .and_then(|all| all.draw(rng).apply(ancestor.given_digits()).try_into().ok());
    let Some(mut draft) = disguised.and_then(|givens| classic::solved(criteria, &givens)) else {
        return Ok(None);
    };
    let mut distance = 0;
    for _ in 0..TRIES {
        limits.check()?;
        let mut next = classic::exchange(criteria, &draft, rng);
        if let Some(next) = next.as_mut().filter(|_| criteria.is_minimal) {
            let orbits = dig::shuffled(criteria, next, true, rng);
            classic::dig(next, &orbits);
        }
        let Some(next) = next.filter(|next| !is_same(ancestor, next)) else {
            continue;
        };
        let Some(needed) = criteria.needs else {
            return Ok(Some(next));
        };
        if criteria.reach.climb(&next, &[], limits)?.hardest == needed.difficulty {
            (draft, distance) = (next, distance + 1);
        }
        if distance == DISTANCE {
            break;
        }
    }
    Ok((distance > 0).then_some(draft))
}
