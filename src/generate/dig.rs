//! Takes clues out of a draft of any kind, and puts some back.

use std::sync::Arc;

use itertools::Itertools;

use super::cages::Cutter;
use super::criteria::Criteria;
use super::criteria::can_total;
use super::draft::{Draft, Setting};
use super::limits::Limits;
use super::logic::Tier;
use super::reach::{Reach, is_unique};
use crate::base::{Arrange, Rng, Stopped};
use crate::explain::Grade;
use crate::puzzle::{CellId, Digits, Selection};
use crate::solve::{Engine, Status};

pub(super) type Orbits<'a> = Vec<&'a [CellId]>;

/// The orbits that are given, or those that are blank, in a random order.
pub(super) fn shuffled<'a>(
    criteria: &'a Criteria,
    draft: &Draft,
    are_given: bool,
    rng: &mut Rng,
) -> Orbits<'a> {
    let orbits = criteria.orbits.iter().map(Vec::as_slice);
    let mut orbits = orbits
        .filter(|orbit| draft.gives(orbit) == are_given)
        .collect_vec();
    rng.shuffle(&mut orbits);
    orbits
}

/// Takes out each orbit, in order, that `can_go`. It is asked about many at once while that pays.
fn dig_while(
    draft: &mut Draft,
    mut orbits: &[&[CellId]],
    mut can_go: impl FnMut(&Draft, &[CellId]) -> Result<bool, Stopped>,
) -> Result<(), Stopped> {
    let (mut stride, mut streak) = (orbits.len(), 0);
    while !orbits.is_empty() {
        let taken = stride.min(orbits.len());
        let cells = orbits[..taken].concat();
        draft.blank(&cells);
        if can_go(draft, &cells)? {
            streak += 1;
            stride = if streak >= 4 { 2 * taken } else { taken };
            orbits = &orbits[taken..];
        } else {
            draft.give(&cells);
            (stride, streak) = (taken.div_ceil(4), 0);
            orbits = &orbits[usize::from(taken == 1)..];
        }
    }
    Ok(())
}

/// Takes out the clues without which a puzzle stays within the criteria's easy and medium techniques.
pub(super) fn dig(
    criteria: &Criteria,
    draft: &mut Draft,
    orbits: &[&[CellId]],
    limits: &Limits,
) -> Result<(), Stopped> {
    let reach = &criteria.reach;
    if reach.tier.is_some() {
        dig_while(draft, orbits, |draft, cells| {
            limits
                .check()
                .map(|()| reach.dash(draft, cells).has_arrived)
        })?;
    }
    if reach.tier.is_some() && draft.setting.logic.knows_all {
        return Ok(());
    }
    let medium = (criteria.least_difficulty() >= 200).then(|| Reach::of_grade(Grade::Medium));
    let left = orbits
        .iter()
        .copied()
        .filter(|orbit| draft.gives(orbit))
        .collect_vec();
    dig_while(draft, &left, |draft, cells| {
        Ok(medium
            .as_ref()
            .unwrap_or(reach)
            .climb(draft, cells, limits)?
            .has_arrived)
    })
}

/// What becomes of a draft when a clue goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    Spoilt,
    Sound,
    HardEnough,
}

/// Tries a draft that has just lost the clues in `goal`, or with none a mark or a cage's border.
fn effect(
    criteria: &Criteria,
    draft: &Draft,
    goal: &[CellId],
    limits: &Limits,
) -> Result<Effect, Stopped> {
    limits.check()?;
    let (is_sound, hardest) = if criteria.grade == Some(Grade::Extreme) && criteria.needs.is_none()
    {
        let climb = criteria.reach.dash(draft, goal);
        (
            climb.has_arrived || is_unique(draft, &climb.state, limits)?,
            0,
        )
    } else {
        let climb = criteria.reach.prove(draft, goal, limits)?;
        (climb.has_arrived, climb.hardest)
    };
    Ok(match is_sound {
        false => Effect::Spoilt,
        true if hardest < criteria.least_difficulty() => Effect::Sound,
        true => Effect::HardEnough,
    })
}

pub(super) fn is_hard_enough(
    criteria: &Criteria,
    draft: &Draft,
    limits: &Limits,
) -> Result<bool, Stopped> {
    let known = draft.known_grade().map_or(0, |grade| 100 * grade as u16);
    Ok(known >= criteria.least_difficulty()
        || effect(criteria, draft, &[], limits)? == Effect::HardEnough)
}

/// Takes out givens until the draft is as hard as it should be, and says whether it now is.
pub(super) fn harden_givens(
    criteria: &Criteria,
    draft: &mut Draft,
    orbits: &[&[CellId]],
    limits: &Limits,
) -> Result<bool, Stopped> {
    for orbit in orbits {
        if draft.gives(orbit) {
            draft.blank(orbit);
            match effect(criteria, draft, orbit, limits)? {
                Effect::Spoilt => draft.give(orbit),
                Effect::Sound => {}
                Effect::HardEnough => return Ok(true),
            }
        }
    }
    Ok(false)
}

/// Joins cages, and then takes out marks, until the draft is as hard as it should be.
pub(super) fn harden_rules(
    criteria: &Criteria,
    draft: &mut Draft,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<(), Stopped> {
    let adopt = |draft: &mut Draft, setting: Setting| {
        let before = std::mem::replace(&mut draft.setting, Arc::new(setting));
        let effect = effect(criteria, draft, &[], limits)?;
        if effect == Effect::Spoilt {
            draft.setting = before;
        }
        Ok(effect == Effect::HardEnough)
    };
    for edge in borders(draft, rng) {
        if let Some(setting) = joined(draft, edge)
            && adopt(draft, setting)?
        {
            return Ok(());
        }
    }
    for index in (0..draft.setting.marks.len()).rev() {
        let mut marks = draft.setting.marks.clone();
        let kind = marks.remove(index).kind;
        let may_go = kind.form().cells != Selection::None
            && !criteria.variants.shows_all(kind)
            && marks.iter().any(|mark| mark.kind == kind);
        if may_go && adopt(draft, draft.setting.with_marks(marks))? {
            break;
        }
    }
    Ok(())
}

/// An edge between each two cages that touch, those of the smallest cages first.
fn borders(draft: &Draft, rng: &mut Rng) -> Vec<[CellId; 2]> {
    let logic = &draft.setting.logic;
    let cells = logic.cages().iter().flat_map(|cage| &cage.cells);
    let edges = cells.flat_map(|&a| logic.frame.neighbours[a].iter().map(move |&b| [a, b]));
    let mut edges = edges
        .filter(|&[a, b]| logic.cage_of(a) < logic.cage_of(b))
        .unique_by(|edge| edge.map(|cell| logic.cage_of(cell)))
        .collect_vec();
    rng.shuffle(&mut edges);
    edges.arrange_by_key(|edge| {
        edge.iter()
            .all(|&cell| logic.cages()[logic.cage_of(cell)].cells.len() > 1)
    });
    edges
}

/// The draft's rules with the cages on both sides of an edge as one.
fn joined(draft: &Draft, edge: [CellId; 2]) -> Option<Setting> {
    let logic = &draft.setting.logic;
    let cutter = Cutter {
        frame: &logic.frame,
        solution: &draft.solution,
        tier: Tier::Medium,
    };
    let old = edge.map(|cell| logic.cage_of(cell));
    let cage = cutter.join(&logic.cages()[old[0]], &logic.cages()[old[1]])?;
    let mut logic = logic.clone();
    logic.replace_cages(&old, [cage]);
    Some(Setting::new(logic, draft.setting.marks.clone()))
}

/// Whether a draft keeps its one solution without these clues, however long that takes to find out.
pub(super) fn can_spare(draft: &Draft, cells: &[CellId], limits: &Limits) -> Result<bool, Stopped> {
    let (logic, mut givens) = (&draft.setting.logic, draft.givens.clone());
    cells.iter().for_each(|&cell| givens[cell] = 0);
    let mut state = logic.start(&givens);
    if logic.run(&mut state, Tier::Medium, cells).is_some() {
        return Ok(true);
    }
    // Another solution differs in one of those cells, so the known one need not be found again.
    let mut domains = state
        .domains
        .iter()
        .map(|&digits| Digits(digits))
        .collect_vec();
    for &cell in cells {
        let (own, mut other) = (Digits::single(draft.solution[cell]), Status::None);
        domains[cell] -= own;
        if !domains[cell].is_empty() {
            Engine::Auto.search(
                draft.setting.geometry(),
                &domains,
                &limits.full,
                &mut |_| {
                    other = Status::Multiple;
                    std::ops::ControlFlow::Break(())
                },
            )?;
        }
        if other == Status::Multiple {
            return Ok(false);
        }
        domains[cell] = own;
    }
    Ok(true)
}

/// Takes out each orbit without which there is still one solution.
pub(super) fn minimize(
    draft: &mut Draft,
    orbits: &[&[CellId]],
    limits: &Limits,
) -> Result<(), Stopped> {
    for orbit in orbits {
        if draft.gives(orbit) && can_spare(draft, orbit, limits)? {
            draft.blank(orbit);
        }
    }
    Ok(())
}

/// Puts clues back until there are as many as the criteria want. Those that a weaker tier finds by
/// itself go first, as they make the puzzle no easier.
pub(super) fn pad(criteria: &Criteria, draft: &mut Draft, rng: &mut Rng) {
    let wanted = criteria.clues.filter(|_| !criteria.is_minimal).unwrap_or(0);
    let mut lacking = wanted.saturating_sub(draft.clues());
    if lacking == 0 {
        return;
    }
    let mut orbits = shuffled(criteria, draft, false, rng);
    if let Some(tier) = criteria.weaker_tier() {
        let mut state = draft.setting.logic.start(&draft.givens);
        draft.setting.logic.run(&mut state, tier, &[]);
        orbits.arrange_by_key(|orbit| !state.has_filled(orbit));
    }
    for (index, orbit) in orbits.iter().enumerate() {
        let later = orbits[index + 1..].iter().map(|orbit| orbit.len());
        if orbit.len() <= lacking && can_total(later, lacking - orbit.len()) {
            draft.give(orbit);
            lacking -= orbit.len();
        }
    }
}
