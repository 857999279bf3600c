//! Drafts of any size, layout and rules.

use std::sync::Arc;

use itertools::Itertools;

use super::cages::Cutter;
use super::criteria::Criteria;
use super::draft::{Draft, Setting};
use super::limits::Limits;
use super::logic::{State, Tier};
use super::reach::is_unique;
use super::{dig, fill, marks, regions};
use crate::base::{Arranged, Rng, Stopped};
use crate::explain::Grade;
use crate::puzzle::{Alphabet, CellId, Geometry, RuleKind};

/// The changes to one solution that may fail in a row to bring it nearer to fitting a pattern.
const FITTING_PATIENCE: usize = 300;
/// The runs of the search for a solution that is near another.
const RUNS_NEARBY: u32 = 2;

/// How often a jigsaw gets a new solution, and the runs of each search for one.
const JIGSAW_ROUNDS: usize = 8;
const RUNS_IN_A_JIGSAW: u32 = 40;

/// A solution in its houses, before any mark is read off it.
#[derive(Clone)]
struct Ground {
    plain: Arc<Setting>,
    solution: Vec<u8>,
}

pub(super) fn fresh(
    criteria: &Criteria,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Draft>, Stopped> {
    let Some(ground) = ground(criteria, rng, limits)? else {
        return Ok(None);
    };
    if criteria.pattern.is_some() {
        return fit(criteria, ground, rng, limits);
    }
    let Some(mut draft) = dress(criteria, &ground, rng, limits)? else {
        return Ok(None);
    };
    if !is_settled(criteria, &draft) {
        draft.givens.clone_from(&draft.solution);
    }
    let orbits = dig::shuffled(criteria, &draft, true, rng);
    carve(criteria, &mut draft, &orbits, rng, limits)?;
    Ok(Some(draft))
}

/// Whether the cages were cut so that the criteria's techniques need no more givens.
fn is_settled(criteria: &Criteria, draft: &Draft) -> bool {
    !draft.setting.logic.cages().is_empty() && criteria.reach.tier.is_some()
}

/// Takes out the orbits that can go, in order, and then sees to the difficulty and the count.
pub(super) fn carve(
    criteria: &Criteria,
    draft: &mut Draft,
    orbits: &[&[CellId]],
    rng: &mut Rng,
    limits: &Limits,
) -> Result<(), Stopped> {
    dig::dig(criteria, draft, orbits, limits)?;
    let is_hard_enough = dig::is_hard_enough(criteria, draft, limits)?
        || dig::harden_givens(criteria, draft, orbits, limits)?;
    if !is_hard_enough && criteria.clues.is_none() {
        dig::harden_rules(criteria, draft, rng, limits)?;
    }
    let has_too_many = criteria.clues.is_some_and(|clues| clues < draft.clues());
    if criteria.is_minimal || has_too_many && criteria.grade.is_none() && criteria.needs.is_none() {
        dig::minimize(draft, orbits, limits)?;
    }
    dig::pad(criteria, draft, rng);
    if criteria.clues == Some(draft.clues()) && !dig::is_hard_enough(criteria, draft, limits)? {
        dig::harden_rules(criteria, draft, rng, limits)?;
    }
    Ok(())
}

fn ground(criteria: &Criteria, rng: &mut Rng, limits: &Limits) -> Result<Option<Ground>, Stopped> {
    let plain = criteria.plain.clone();
    let Some(solution) = fill::random_grid(&plain.logic, rng, limits)? else {
        return Ok(None);
    };
    let mut ground = Ground { plain, solution };
    if !criteria.variants.is_jigsaw {
        return Ok(Some(ground));
    }
    // One solution allows few trades between regions, and each new one some more.
    let blank = vec![0; ground.solution.len()];
    for _ in 0..JIGSAW_ROUNDS {
        let shape = regions::traded(&ground.plain.logic.frame, &ground.solution, rng);
        let geometry = Geometry::new(shape, criteria.variants.binding(), Alphabet::FromOne);
        ground.plain = Arc::new(Setting::plain(
            geometry.expect("trades keep the regions' sizes"),
        ));
        match fill::complete(&ground.plain.logic, &blank, RUNS_IN_A_JIGSAW, rng, limits)? {
            Some(solution) => ground.solution = solution,
            None => break,
        }
    }
    let boxes = |geometry: &Geometry| {
        geometry
            .shape()
            .box_cells()
            .into_iter()
            .arranged()
            .collect_vec()
    };
    Ok((boxes(ground.plain.geometry()) != boxes(criteria.geometry())).then_some(ground))
}

/// Reads the marks and cages off a solution, and gives the pattern's cells. Unlike other drafts,
/// this one may have several solutions.
fn dress(
    criteria: &Criteria,
    ground: &Ground,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Draft>, Stopped> {
    let (frame, solution) = (&ground.plain.logic.frame, &ground.solution);
    let mut draft = Draft {
        setting: ground.plain.clone(),
        solution: solution.clone(),
        givens: vec![0; solution.len()],
    };
    draft.give(criteria.pattern.as_deref().unwrap_or_default());
    if criteria.variants.marks().next().is_none() {
        return Ok(Some(draft));
    }
    let Some(mut marks) = marks::draw(frame, solution, &criteria.variants, rng, limits)? else {
        return Ok(None);
    };
    let mut logic = match marks.is_empty() {
        true => ground.plain.logic.clone(),
        false => ground.plain.with_marks(marks.clone()).logic,
    };
    let tier = criteria.reach.tier.unwrap_or(Tier::Easy);
    let mut tier_alone = None;
    if criteria.variants.has(RuleKind::Cage) {
        let cutter = Cutter {
            frame,
            solution,
            tier,
        };
        let used = cutter.cover(&mut logic, &draft.givens, rng, limits)?;
        tier_alone = (draft.clues() == 0).then_some(used);
    } else if criteria.variants.has(RuleKind::GreaterThan) {
        marks::add_signs(&mut logic, &mut marks, (solution, &draft.givens), tier, rng);
    }
    draft.setting = Arc::new(Setting::new(logic, marks).finished_by(tier_alone));
    Ok(Some(draft))
}

/// Changes a solution, a little at a time, until the pattern's clues leave nothing open.
fn fit(
    criteria: &Criteria,
    mut ground: Ground,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Draft>, Stopped> {
    // Marks are drawn alike each time, so that a small change of digits is a small change of puzzle.
    let pen = Rng::new(rng.next_u64());
    let may_search =
        criteria.needs.is_none() && criteria.grade.is_none_or(|grade| grade == Grade::Extreme);
    let mut best: Option<(Ground, State)> = None;
    let mut patience = FITTING_PATIENCE;
    loop {
        if let Some(mut draft) = dress(criteria, &ground, &mut pen.clone(), limits)? {
            let climb = criteria.reach.prove(&draft, &[], limits)?;
            let excess = climb.state.excess();
            let least = best.as_ref().map_or(u32::MAX, |(_, state)| state.excess());
            if climb.has_arrived
                || may_search && excess <= least && is_unique(&draft, &climb.state, limits)?
            {
                if !dig::is_hard_enough(criteria, &draft, limits)? {
                    dig::harden_rules(criteria, &mut draft, rng, limits)?;
                }
                return Ok(Some(draft));
            }
            if excess < least {
                patience = FITTING_PATIENCE;
            }
            if excess <= least {
                best = Some((ground, climb.state));
            }
        }
        patience -= 1;
        let Some((from, state)) = best.as_ref().filter(|_| patience > 0) else {
            return Ok(None);
        };
        ground = vary(criteria, from, state, rng, limits)?;
    }
}

/// A solution that differs around one of the cells that a solver leaves open.
fn vary(
    criteria: &Criteria,
    ground: &Ground,
    state: &State,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Ground, Stopped> {
    let logic = &ground.plain.logic;
    let (geometry, open) = (&logic.frame.geometry, state.open_cells());
    let Some(&centre) = open.get(rng.below(open.len())) else {
        return Ok(ground.clone());
    };
    let mut kept = ground.solution.clone();
    let pattern = criteria.pattern.as_deref().unwrap_or_default();
    if criteria.variants.marks().next().is_none() {
        // Only the clues matter, so all else is free, and so are a few clues in sight.
        let mut seen = pattern
            .iter()
            .filter(|&&cell| geometry.sees(cell, centre))
            .collect_vec();
        rng.shuffle(&mut seen);
        seen.truncate(1 + rng.below(3));
        let is_kept = |cell: &CellId| pattern.binary_search(cell).is_ok() && !seen.contains(&cell);
        geometry
            .cells()
            .filter(|cell| !is_kept(cell))
            .for_each(|cell| kept[cell] = 0);
    } else {
        let others = [(); 3].map(|()| 1 + rng.below(geometry.size()) as u8);
        let (digit, at) = (kept[centre], geometry.cell(centre));
        for cell in geometry.cells() {
            let place = geometry.cell(cell);
            let distance = place
                .row
                .abs_diff(at.row)
                .max(place.column.abs_diff(at.column));
            if usize::from(distance) < geometry.size()
                && (kept[cell] == digit || others.contains(&kept[cell]))
            {
                kept[cell] = 0;
            }
        }
    }
    let solution = fill::complete(logic, &kept, RUNS_NEARBY, rng, limits)?;
    Ok(Ground {
        plain: ground.plain.clone(),
        solution: solution.unwrap_or_else(|| ground.solution.clone()),
    })
}
