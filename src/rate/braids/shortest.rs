//! Whether a candidate falls to a braid of a given length.
//!
//! A braid of length n is a trial of the candidate in which n - 1 singles leave a constraint empty.
//! The order of those singles does not matter, so the search visits each set of them once: it takes
//! singles in the order found, and one that it passes over is out for good.

use super::cover::Cover;
use crate::base::{Meter, Stopped};

/// With fewer singles to go, searching them all is cheaper than bounding them.
const BOUNDED_FROM: usize = 4;

/// Whether a braid of at most `length` removes the open candidate `target`.
pub(super) fn has_braid(
    cover: &mut Cover,
    target: usize,
    length: usize,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    let (mark, first) = (cover.mark(), cover.single_count() + 1);
    let fails = cover.place(target).is_err();
    cover.restore(mark);
    let found =
        fails && (cover.assume(target).is_err() || fails_within(cover, first, length - 1, meter)?);
    cover.restore(mark);
    Ok(found)
}

/// Whether `allowed` singles, from the `first`th on, can leave a constraint empty.
fn fails_within(
    cover: &mut Cover,
    first: usize,
    allowed: usize,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    if allowed == 0 {
        return Ok(false);
    }
    let mark = cover.mark();
    let mut next = first;
    while let Some(single) = cover.single(next) {
        meter.tick()?;
        if allowed >= BOUNDED_FROM && needs_more_than(cover, next, allowed, meter)? {
            break;
        }
        next += 1;
        let found = cover.assume(single).is_err() || fails_within(cover, next, allowed - 1, meter)?;
        cover.restore(mark);
        if found {
            return Ok(true);
        }
    }
    Ok(false)
}

/// A lower bound, from disjoint sets of singles each of which every contradiction must draw on.
///
/// Take singles for as long as any can be taken without a contradiction: those refused are such a
/// set. Grant them for nothing, and the next set found is disjoint from them.
fn needs_more_than(
    cover: &mut Cover,
    first: usize,
    allowed: usize,
    meter: &mut Meter,
) -> Result<bool, Stopped> {
    let start = cover.mark();
    let mut is_granted = vec![false; cover.candidates()];
    let mut refused = Vec::new();
    let mut sets = 0;
    while sets <= allowed && cover.follow(first, |single| is_granted[single]).is_ok() {
        let (granted, mut next) = (cover.mark(), first);
        while let Some(single) = cover.single(next) {
            next += 1;
            let (mark, found) = (cover.mark(), cover.single_count());
            if !is_granted[single]
                && cover
                    .assume(single)
                    .and_then(|()| cover.follow(found, |single| is_granted[single]))
                    .is_err()
            {
                cover.restore(mark);
                refused.push(single);
            }
        }
        cover.restore(granted);
        meter.charge((next - first) as u64)?;
        sets = if refused.is_empty() {
            usize::MAX
        } else {
            sets + 1
        };
        refused
            .drain(..)
            .for_each(|single| is_granted[single] = true);
    }
    cover.restore(start);
    Ok(sets > allowed)
}
