//! One clue: its cells, its demand and where it comes from.

use std::sync::{Arc, Mutex, PoisonError};

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(crate) use super::ways::Demand;
use super::ways::{self, Domains, Filler, Ways};
use crate::explain::Lemma;
use crate::proof::{Area, Inference};
use crate::puzzle::rules::{Part, Term};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, HouseId, RuleId, RuleKind};

/// A cage with more sets than this is treated as any other sum.
const MOST_SETS: usize = 600;
/// About how many answers the clues of one puzzle remember between them, counting ten cells as one.
const REMEMBERED: usize = 600_000;

/// Up to this length every order of a sandwich's digits can be tried; above it, this many.
pub(crate) const LONGEST_SANDWICH: usize = 9;
const MOST_ORDERS: usize = 20_000_000;

/// The most marks that a reader follows at a glance.
const LONGEST_RUN: usize = 4;

/// How a sum follows from houses and rules.
pub(crate) struct Derivation {
    pub(crate) lemma: Lemma,
    /// The digits that its total has counted in.
    pub(crate) counted: Vec<Cand>,
    pub(crate) houses: Vec<HouseId>,
}

pub(crate) enum Origin {
    /// Indices into the geometry's parts.
    Parts(Vec<usize>),
    Derived(Box<Derivation>),
}

pub(crate) struct Clue {
    /// No cell occurs twice.
    pub(crate) cells: Vec<CellId>,
    pub(crate) demand: Demand,
    pub(crate) origin: Origin,
    /// For each cell, the indices of the others that it sees.
    pub(super) sight: Vec<Vec<usize>>,
    /// Trials ask about the same candidates again and again.
    remembered: Mutex<FxHashMap<Domains, Ways>>,
}

impl Clue {
    pub(super) fn new(
        geometry: &Geometry,
        cells: Vec<CellId>,
        demand: Demand,
        origin: Origin,
    ) -> Arc<Self> {
        let seen_by = |&cell: &CellId| {
            let seen = cells.iter().positions(|&other| geometry.sees(cell, other));
            seen.collect()
        };
        Arc::new(Self {
            sight: cells.iter().map(seen_by).collect(),
            cells,
            demand,
            origin,
            remembered: Mutex::default(),
        })
    }

    pub(crate) fn sum(
        geometry: &Geometry,
        terms: &[Term],
        total: i32,
        origin: Origin,
    ) -> Arc<Self> {
        let sign = terms.first().map_or(1, |term| term.weight.signum());
        let (cells, weights): (Vec<CellId>, Vec<i32>) =
            (terms.iter().map(|term| (term.cell, sign * term.weight))).unzip();
        let total = sign * total;
        let is_cage = weights.iter().all(|&weight| weight == 1)
            && (cells.iter().array_combinations()).all(|[&a, &b]| geometry.sees(a, b));
        let mut sets = Vec::new();
        let greatest = geometry.size() as i32;
        let demand = match is_cage
            && add_sets(Digits::NONE, cells.len() as i32, total, greatest, &mut sets)
        {
            true => Demand::Sets {
                sets,
                total: Some(total),
            },
            false => Demand::Sum { weights, total },
        };
        Self::new(geometry, cells, demand, origin)
    }

    pub(crate) fn parts<'a>(
        &self,
        geometry: &'a Geometry,
    ) -> impl Iterator<Item = &'a Part> + Clone {
        let indices = match &self.origin {
            Origin::Parts(indices) => &indices[..],
            Origin::Derived(_) => &[],
        };
        indices.iter().map(|&index| &geometry.parts()[index])
    }

    pub(super) fn filler<'a>(&'a self, geometry: &'a Geometry) -> Filler<'a> {
        Filler::new(geometry, &self.demand, &self.sight)
    }

    pub(crate) fn ways(&self, geometry: &Geometry, domains: &[Digits]) -> Ways {
        if let (Demand::Ties(ties), 2) = (&self.demand, domains.len())
            && let [tie] = &ties[..]
        {
            return ways::of_pair(&tie.relation, !self.sight[0].is_empty(), domains);
        }
        if self.is_beyond_checking(geometry, domains) {
            return Ways {
                supported: domains.into(),
                required: Digits::NONE,
            };
        }
        let mut remembered = self
            .remembered
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(ways) = remembered.get(domains) {
            return ways.clone();
        }
        let room = REMEMBERED / (geometry.parts().len() + 100) / domains.len().div_ceil(10).max(1);
        if remembered.len() >= room {
            remembered.clear();
        }
        let ways = self.filler(geometry).ways(domains);
        remembered.insert(domains.into(), ways.clone());
        ways
    }

    /// The sum between the crusts, if this is a sandwich.
    pub(crate) fn sandwich_sum(&self, geometry: &Geometry) -> Option<u16> {
        let rule = &geometry.rules()[self.parts(geometry).next()?.rule];
        rule.value.filter(|_| rule.kind == RuleKind::Sandwich)
    }

    /// The checker tries every order of a sandwich's digits, so a long one waits until few are left.
    fn is_beyond_checking(&self, geometry: &Geometry, domains: &[Digits]) -> bool {
        let orders = || {
            domains
                .iter()
                .fold(1, |orders: usize, own| orders.saturating_mul(own.len()))
        };
        domains.len() > LONGEST_SANDWICH
            && orders() > MOST_ORDERS
            && self.sandwich_sum(geometry).is_some()
    }

    pub(crate) fn index(&self, cell: CellId) -> Option<usize> {
        self.cells.iter().position(|&own| own == cell)
    }

    /// The cells that hold `digit` in some way.
    pub(crate) fn holders(&self, ways: &Ways, digit: u8) -> impl Iterator<Item = CellId> + Clone {
        let cells = self.cells.iter().zip(&ways.supported);
        cells.filter_map(move |(&cell, digits)| digits.contains(digit).then_some(cell))
    }

    /// Whether `domains` leave no way with one of `cands`; or no way at all, if there are none. With
    /// `required`, the candidates are of those digits, and see each of their places in the clue.
    pub(crate) fn rules_out(
        &self,
        geometry: &Geometry,
        domains: &[Digits],
        required: Digits,
        cands: &[Cand],
    ) -> bool {
        let ways = self.ways(geometry, domains);
        let is_out = |cand: &Cand| match required.is_empty() {
            true => {
                (self.index(cand.cell)).is_some_and(|at| !ways.supported[at].contains(cand.digit))
            }
            false => {
                let digit = cand.digit;
                (ways.required | ways::fixed(domains)).contains(digit)
                    && (self.holders(&ways, digit)).all(|cell| geometry.sees(cell, cand.cell))
            }
        };
        !ways.is_possible() || !cands.is_empty() && cands.iter().all(is_out)
    }

    /// The inference that holds once no way is left.
    pub(crate) fn dead_end(&self, geometry: &Geometry) -> Inference {
        if let Origin::Derived(derivation) = &self.origin {
            return Inference::Unfit {
                among: Vec::new(),
                facts: vec![derivation.lemma.fact.clone()],
            };
        }
        let parts = self.parts(geometry);
        if let (Demand::Sets { total: Some(_), .. }, Ok(part)) =
            (&self.demand, parts.clone().exactly_one())
            && geometry.rules()[part.rule].kind == RuleKind::Cage
        {
            return Inference::Unbalanced {
                houses: Vec::new(),
                cages: vec![(Constraint::Rule(part.rule), 1)],
                cells: self.cells.iter().copied().map(Constraint::Cell).collect(),
            };
        }
        // A plain check may span more cells than the part that it implies.
        let checked = parts.clone().flat_map(|part| {
            let cells = part.primitive.cells();
            let checks = geometry.checks(part.rule).iter();
            let around = checks.filter(|check| cells.iter().all(|cell| check.cells.contains(cell)));
            let smallest = around.min_set_by_key(|check| check.cells.len());
            smallest
                .into_iter()
                .flat_map(|check| check.cells.iter().copied())
        });
        unfillable(
            parts.map(|part| part.rule),
            checked.chain(self.cells.iter().copied()),
        )
    }

    /// The fact that it states, if it is no rule.
    pub(crate) fn lemma(&self) -> Option<&Lemma> {
        match &self.origin {
            Origin::Parts(_) => None,
            Origin::Derived(derivation) => Some(&derivation.lemma),
        }
    }

    /// The `because` of a step that uses it.
    pub(crate) fn premises(&self, geometry: &Geometry) -> Vec<Constraint> {
        let (dead_end, proof) = (
            self.dead_end(geometry),
            self.lemma().map(|lemma| &lemma.proof),
        );
        proof
            .into_iter()
            .flatten()
            .chain([&dead_end])
            .flat_map(Inference::uses)
            .collect()
    }

    /// About how many words it takes to establish its fact.
    pub(crate) fn preface_words(&self) -> usize {
        self.lemma()
            .map_or(0, |lemma| lemma.reason.split(' ').count() + 5)
    }

    /// Whether it says just that two cells hold the same digit.
    pub(crate) fn is_equality(&self) -> bool {
        match &self.demand {
            Demand::Ties(ties) => matches!(&ties[..], [tie] if tie.is_equality),
            Demand::Sum { weights, total } => {
                *total == 0 && weights == &[1, -1] && self.lemma().is_none()
            }
            _ => false,
        }
    }

    /// Whether asking it twice gives no more than asking it once.
    pub(crate) fn is_exact(&self) -> bool {
        !matches!(self.demand, Demand::Part(..))
    }

    /// About how many words an inference from it takes.
    pub(crate) fn words(&self) -> usize {
        match &self.demand {
            _ if self.is_equality() => 10,
            Demand::Only(_) => 12,
            // A long run can only be confirmed by trying its fillings.
            Demand::Ties(ties) if ties.len() > LONGEST_RUN => 60 * ties.len(),
            Demand::Ties(ties) => 10 + 9 * ties.len(),
            Demand::Sets { .. } | Demand::Differ => 24,
            Demand::Sum { weights, .. } => 20 + 2 * weights.len().min(8),
            Demand::Part(..) => 20 + 2 * self.cells.len().min(12),
        }
    }
}

/// Adds each way to extend `set` by `count` digits up to `greatest` that make `total`. False if
/// there are too many.
fn add_sets(set: Digits, count: i32, total: i32, greatest: i32, sets: &mut Vec<Digits>) -> bool {
    let least = count * (count + 1) / 2;
    if count > greatest || total < least || total > least + count * (greatest - count) {
        return true;
    }
    if count == 0 {
        sets.push(set);
        return sets.len() <= MOST_SETS;
    }
    let with = set | Digits::single(greatest as u8);
    add_sets(with, count - 1, total - greatest, greatest - 1, sets)
        && add_sets(set, count, total, greatest - 1, sets)
}

/// The cells of a rule, to tint. A rule of the whole grid has none.
pub(crate) fn area(geometry: &Geometry, rule: RuleId) -> Option<Area> {
    let rule = &geometry.rules()[rule];
    let cells = [&rule.cells[..], &rule.others].concat();
    (!cells.is_empty()).then(|| Area {
        name: rule.to_string(),
        cells,
    })
}

/// The inference that these rules cannot hold in these cells.
pub(crate) fn unfillable(
    rules: impl IntoIterator<Item = RuleId>,
    cells: impl IntoIterator<Item = CellId>,
) -> Inference {
    let cells = cells.into_iter().map(Constraint::Cell);
    let among = cells.chain(rules.into_iter().map(Constraint::Rule));
    Inference::Unfillable(among.sorted().dedup().collect())
}
