//! Berthier's B rating and the depth of trial and error.
//!
//! Both are confluent: no removal spoils another. So candidates are removed in any order at the
//! level reached, and the level rises only when none is left.

mod cover;
mod shortest;

use crate::base::{Budget, Meter, Stopped};
use crate::puzzle::{Cand, Puzzle};
use cover::{Contradiction, Cover};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BraidRating {
    /// The least length of braids that solves the puzzle; `None` if none does.
    pub b: Option<usize>,
    /// How deep trials with singles must nest to solve it.
    pub te_depth: usize,
}

/// Rates a puzzle that has exactly one solution; `None` if it has rules beyond its houses, which
/// braids cannot use.
pub(crate) fn rate(puzzle: &Puzzle, budget: &Budget) -> Result<Option<BraidRating>, Stopped> {
    if !puzzle.geometry().parts().is_empty() {
        return Ok(None);
    }
    let mut cover = cover_of(puzzle);
    if cover.follow(0, |_| true).is_err() {
        return Ok(None);
    }
    cover.forget_removed();
    let meter = &mut budget.meter();
    let te_depth = trial_depth(&mut cover, meter)?;
    let b = (te_depth <= 1)
        .then(|| braid_length(&mut cover, meter))
        .transpose()?;
    Ok(Some(BraidRating { b, te_depth }))
}

fn cover_of(puzzle: &Puzzle) -> Cover {
    let geometry = puzzle.geometry();
    let open = geometry.open_candidates(&puzzle.domains());
    let number = |cand: Cand| {
        open[cand.cell]
            .contains(cand.digit)
            .then(|| geometry.cand_index(cand) as u32)
    };
    let constraints: Vec<Vec<u32>> = geometry
        .constraints()
        .map(|constraint| geometry.members(constraint).filter_map(number).collect())
        .collect();
    Cover::new(geometry.cand_count(), &constraints)
}

/// The least depth of nested trials, with singles, that solves a cover.
fn trial_depth(cover: &mut Cover, meter: &mut Meter) -> Result<usize, Stopped> {
    let mark = cover.mark();
    let mut depth = 0;
    while !cover.is_solved() && try_all(cover, depth + 1, meter)?.is_ok() {
        depth += 1;
    }
    cover.restore(mark);
    Ok(depth)
}

/// Removes each candidate whose trial fails, with trials nested up to `depth` deep.
fn try_all(
    cover: &mut Cover,
    depth: usize,
    meter: &mut Meter,
) -> Result<Result<(), Contradiction>, Stopped> {
    eliminate_all(cover, |cover, candidate| {
        meter.tick()?;
        let mark = cover.mark();
        let fails = cover.place(candidate).is_err()
            || depth > 1 && try_all(cover, depth - 1, meter)?.is_err();
        cover.restore(mark);
        Ok(fails)
    })
}

/// The least length of braids that solves a cover, which one level of trials must solve.
fn braid_length(cover: &mut Cover, meter: &mut Meter) -> Result<usize, Stopped> {
    let mut length = 0;
    while !cover.is_solved() {
        length += 1;
        cover.forget_removed();
        if eliminate_all(cover, |cover, target| {
            shortest::has_braid(cover, target, length, meter)
        })?
        .is_err()
        {
            break;
        }
    }
    Ok(length)
}

/// Goes round the open candidates and removes those that are false, until a whole round has none.
fn eliminate_all(
    cover: &mut Cover,
    mut is_false: impl FnMut(&mut Cover, usize) -> Result<bool, Stopped>,
) -> Result<Result<(), Contradiction>, Stopped> {
    let mut unchanged = 0;
    for candidate in (0..cover.candidates()).cycle() {
        unchanged += 1;
        if cover.is_open(candidate) && is_false(cover, candidate)? {
            if let Err(contradiction) = cover.eliminate(candidate) {
                return Ok(Err(contradiction));
            }
            unchanged = 0;
        }
        if unchanged == cover.candidates() {
            break;
        }
    }
    Ok(Ok(()))
}
