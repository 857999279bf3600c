//! The ways to fill a few cells under one demand.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use crate::puzzle::rules::{Automaton, Check, MAX_GLANCE, Primitive, Relation};
use crate::puzzle::{CellId, Digits, Geometry};

/// A search that takes more tries than this is no reasoning for a person.
const MOST_TRIES: usize = 600;
const MOST_TRIES_IN_ALL: usize = 4000;
/// With more open cells than this, a primitive's own narrowing is not followed by a search.
const MOST_OPEN_IN_A_PART: usize = 4;
/// The checker can try every filling of this many open cells.
const MOST_OPEN_TO_TRY: usize = 10;

/// What each of a clue's cells holds or may hold.
pub(crate) type Domains = SmallVec<[Digits; 10]>;

/// Two of a clue's cells, by their index in it, and the digits that they may hold together.
#[derive(Clone, PartialEq)]
pub(crate) struct Tie {
    pub(crate) ends: [usize; 2],
    pub(crate) relation: Arc<Relation>,
    pub(crate) is_equality: bool,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Demand {
    /// The one cell holds one of these.
    Only(Digits),
    Ties(Vec<Tie>),
    Sum {
        weights: Vec<i32>,
        total: i32,
    },
    /// The cells hold the digits of one set, each once. With a total, the sets are all that make it.
    Sets {
        sets: Vec<Digits>,
        total: Option<i32>,
    },
    Differ,
    /// Any other primitive, by its index in the geometry's parts, and its cells.
    Part(usize, Vec<CellId>),
}

/// What all the ways have in common. With no way, every cell's `supported` is empty.
#[derive(Clone, PartialEq)]
pub(crate) struct Ways {
    /// The digits that each cell takes in some way.
    pub(crate) supported: Domains,
    /// Digits that occur in every way, and that no cell is down to.
    pub(crate) required: Digits,
}

impl Ways {
    fn none(length: usize) -> Self {
        Self {
            supported: smallvec![Digits::NONE; length],
            required: Digits::NONE,
        }
    }

    pub(crate) fn is_possible(&self) -> bool {
        !self.supported.contains(&Digits::NONE)
    }
}

pub(super) fn union(domains: &[Digits]) -> Digits {
    domains.iter().fold(Digits::NONE, |all, &own| all | own)
}

/// The digits that some cell is down to.
pub(super) fn fixed(domains: &[Digits]) -> Digits {
    domains.iter().filter_map(|own| own.only()).collect()
}

pub(super) fn least(digits: Digits) -> i32 {
    digits.0.trailing_zeros() as i32 + 1
}

pub(super) fn greatest(digits: Digits) -> i32 {
    32 - digits.0.leading_zeros() as i32
}

/// Whether cells might hold exactly this set, at a glance.
pub(super) fn may_hold(domains: &[Digits], set: Digits) -> bool {
    domains.iter().all(|&own| !(own & set).is_empty()) && (set - union(domains)).is_empty()
}

impl Demand {
    /// Removes what a glance rules out. False if nothing is left; exact once each cell has one digit.
    fn glance(&self, geometry: &Geometry, domains: &mut [Digits]) -> bool {
        match self {
            Self::Only(digits) => domains[0] &= *digits,
            Self::Ties(ties) => {
                for Tie { ends, relation, .. } in ties {
                    domains[ends[1]] &= relation.partners(0, domains[ends[0]]);
                    domains[ends[0]] &= relation.partners(1, domains[ends[1]]);
                }
            }
            Self::Sum { weights, total } => return narrow_sum(weights, *total, domains),
            Self::Sets { sets, .. } => {
                let fitting = sets.iter().filter(|&&set| may_hold(domains, set));
                let used = fitting.fold(Digits::NONE, |all, &set| all | set);
                domains.iter_mut().for_each(|own| *own &= used);
            }
            Self::Differ => return union(domains).len() >= domains.len(),
            Self::Part(index, cells) => return narrow_part(geometry, *index, cells, domains),
        }
        !domains.contains(&Digits::NONE)
    }
}

fn narrow_part(
    geometry: &Geometry,
    index: usize,
    cells: &[CellId],
    domains: &mut [Digits],
) -> bool {
    let mut all: SmallVec<[Digits; 96]> = smallvec![geometry.all_digits(); geometry.cells().len()];
    cells
        .iter()
        .zip(&*domains)
        .for_each(|(&cell, &own)| all[cell] = own);
    let is_possible = geometry.parts()[index].primitive.narrow(&mut all);
    cells
        .iter()
        .zip(domains)
        .for_each(|(&cell, own)| *own = all[cell]);
    is_possible
}

/// Whether the checker might have to try too many fillings to confirm what the primitive removes.
fn is_too_large_to_try(primitive: &Primitive, domains: &[Digits]) -> bool {
    let is_seen_whole =
        |automaton: &Automaton| (automaton.layers().iter()).all(|layer| layer.len() <= MAX_GLANCE);
    domains.iter().filter(|own| own.len() > 1).count() > MOST_OPEN_TO_TRY
        && !matches!(primitive, Primitive::Automaton { automaton, .. } if is_seen_whole(automaton))
}

/// As much of a narrowing, or of a failure, as the rule's plain checks see at a glance.
fn plainly(
    geometry: &Geometry,
    index: usize,
    cells: &[CellId],
    domains: &[Digits],
    narrowed: Option<Domains>,
) -> Ways {
    let mut ways = Ways {
        supported: domains.into(),
        required: Digits::NONE,
    };
    if narrowed.as_deref() == Some(domains) {
        return ways;
    }
    let mut all = vec![Digits::NONE; geometry.cells().len()];
    (cells.iter().zip(domains)).for_each(|(&cell, &own)| all[cell] = own);
    let checks = geometry.checks(geometry.parts()[index].rule).iter();
    let is_within = |check: &&Check| check.cells.iter().all(|&cell| !all[cell].is_empty());
    let checks: Vec<&Check> = checks.filter(is_within).collect();
    let Some(narrowed) = narrowed else {
        let is_admitted = checks.iter().all(|check| check.admits(|cell| all[cell]));
        return if is_admitted {
            ways
        } else {
            Ways::none(cells.len())
        };
    };
    for (&cell, own, kept) in itertools::izip!(cells, &mut ways.supported, narrowed) {
        for digit in (*own - kept).iter().map(Digits::single) {
            let with = |other: CellId| if other == cell { digit } else { all[other] };
            if !checks.iter().all(|check| check.admits(with)) {
                *own -= digit;
            }
        }
    }
    ways
}

fn narrow_sum(weights: &[i32], total: i32, domains: &mut [Digits]) -> bool {
    let range = |weight: i32, own: Digits| {
        let (a, b) = (weight * least(own), weight * greatest(own));
        (a.min(b), a.max(b))
    };
    let ranges = weights
        .iter()
        .zip(&*domains)
        .map(|(&w, &own)| range(w, own));
    let (low, high) = ranges.fold((0, 0), |sum, own| (sum.0 + own.0, sum.1 + own.1));
    if !(low..=high).contains(&total) {
        return false;
    }
    for (&weight, own) in weights.iter().zip(domains) {
        let (own_low, own_high) = range(weight, *own);
        let allowed = own_high - (high - total)..=own_low + (total - low);
        if *allowed.start() > own_low || *allowed.end() < own_high {
            let fits = |&digit: &u8| allowed.contains(&(weight * i32::from(digit)));
            *own = own.iter().filter(fits).collect();
            if own.is_empty() {
                return false;
            }
        }
    }
    true
}

/// A search for fillings in which cells that see each other differ.
pub(super) struct Filler<'a> {
    geometry: &'a Geometry,
    demand: &'a Demand,
    /// For each cell, the others that it sees.
    sight: &'a [Vec<usize>],
    tries_left: usize,
    /// Digits to try last in each cell.
    seen: Domains,
}

/// The search took too many tries.
pub(super) struct GaveUp;

impl<'a> Filler<'a> {
    pub(super) fn new(geometry: &'a Geometry, demand: &'a Demand, sight: &'a [Vec<usize>]) -> Self {
        Self {
            geometry,
            demand,
            sight,
            tries_left: MOST_TRIES_IN_ALL,
            seen: smallvec![Digits::NONE; sight.len()],
        }
    }

    /// Narrows by the demand and by sight until nothing changes.
    fn settle(&self, domains: &mut Domains) -> bool {
        loop {
            if domains.contains(&Digits::NONE) {
                return false;
            }
            let before = domains.clone();
            for (index, sight) in self.sight.iter().enumerate() {
                let own = domains[index];
                if own.len() == 1 {
                    sight.iter().for_each(|&other| domains[other] -= own);
                }
            }
            if domains.contains(&Digits::NONE) || !self.demand.glance(self.geometry, domains) {
                return false;
            }
            let newly_fixed = |(old, new): (&Digits, &Digits)| old != new && new.len() == 1;
            if !before.iter().zip(&*domains).any(newly_fixed) {
                return true;
            }
        }
    }

    /// Visits fillings until `visit` returns true, and says whether it did.
    pub(super) fn search(
        &mut self,
        mut domains: Domains,
        visit: &mut impl FnMut(&Domains) -> bool,
    ) -> Result<bool, GaveUp> {
        self.tries_left = self.tries_left.checked_sub(1).ok_or(GaveUp)?;
        if !self.settle(&mut domains) {
            return Ok(false);
        }
        let open = (0..domains.len()).filter(|&index| domains[index].len() > 1);
        let Some(index) = open.min_by_key(|&index| domains[index].len()) else {
            return Ok(visit(&domains));
        };
        let (own, seen) = (domains[index], self.seen[index]);
        for digit in (own - seen).iter().chain((own & seen).iter()) {
            domains[index] = Digits::single(digit);
            if self.search(domains.clone(), visit)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether there may be a filling. One that is found is noted in `seen` and `required`.
    fn may_fill(&mut self, domains: Domains, required: &mut Digits) -> bool {
        let spare = self.tries_left.saturating_sub(MOST_TRIES);
        self.tries_left -= spare;
        let mut found = None;
        let outcome = self.search(domains, &mut |filling| {
            found = Some(filling.clone());
            true
        });
        self.tries_left += spare;
        if let Some(filling) = found {
            *required &= union(&filling);
            for (seen, digit) in self.seen.iter_mut().zip(filling) {
                *seen |= digit;
            }
        }
        outcome.unwrap_or(true)
    }

    pub(super) fn ways(mut self, domains: &[Digits]) -> Ways {
        let mut supported: Domains = domains.into();
        let is_possible = self.settle(&mut supported);
        if let Demand::Part(index, cells) = self.demand
            && is_too_large_to_try(&self.geometry.parts()[*index].primitive, domains)
        {
            let supported = is_possible.then_some(supported);
            return plainly(self.geometry, *index, cells, domains, supported);
        }
        if !is_possible {
            return Ways::none(domains.len());
        }
        let open = supported.iter().filter(|own| own.len() > 1).count();
        if matches!(self.demand, Demand::Part(..)) && open > MOST_OPEN_IN_A_PART {
            return Ways {
                supported,
                required: Digits::NONE,
            };
        }
        let mut required = union(&supported) - fixed(domains);
        for index in 0..supported.len() {
            for digit in supported[index].iter() {
                if self.seen[index].contains(digit) {
                    continue;
                }
                let mut with = supported.clone();
                with[index] = Digits::single(digit);
                if !self.may_fill(with, &mut required) {
                    supported[index] = supported[index].without(digit);
                }
            }
            if supported[index].is_empty() {
                return Ways::none(domains.len());
            }
        }
        for digit in required.iter() {
            let without = || supported.iter().map(|own| own.without(digit)).collect();
            if required.contains(digit) && self.may_fill(without(), &mut required) {
                required = required.without(digit);
            }
        }
        Ways {
            supported,
            required,
        }
    }
}

/// [`Filler::ways`] for two cells, without a search.
pub(super) fn of_pair(relation: &Relation, differ: bool, domains: &[Digits]) -> Ways {
    let mut ways = Ways::none(2);
    ways.required = union(domains) - fixed(domains);
    for digit in domains[0].iter() {
        let own = Digits::single(digit);
        let mut partners = relation.partners(0, own) & domains[1];
        if differ {
            partners -= own;
        }
        if !partners.is_empty() {
            ways.supported[0] |= own;
            ways.supported[1] |= partners;
            ways.required &= if partners.len() == 1 {
                own | partners
            } else {
                own
            };
        }
    }
    if ways.is_possible() {
        ways
    } else {
        Ways::none(2)
    }
}
