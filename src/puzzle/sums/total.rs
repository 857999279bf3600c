//! The sums that rules state, and their combinations with houses.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;

use crate::puzzle::rules::{Primitive, Term};
use crate::puzzle::{Digits, Geometry, HouseId, RuleId};

/// A sum that a rule states, in digits.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct RuleSum {
    pub(crate) rule: RuleId,
    pub(crate) terms: Vec<Term>,
    pub(crate) total: i32,
}

/// The rules' sums, and their pairs of cells with a fixed sum or difference.
pub(crate) fn rule_sums(geometry: &Geometry) -> Vec<Arc<RuleSum>> {
    let stated = geometry.parts().iter().filter_map(|part| {
        let (terms, total) = match &part.primitive {
            Primitive::Sum { terms, total } if !terms.is_empty() => (terms.clone(), *total),
            Primitive::Pair {
                cells: [a, b],
                relation,
            } => [1, -1].into_iter().find_map(|weight| {
                let totals = geometry.all_digits().iter().flat_map(|own| {
                    let partners = relation.partners(0, Digits::single(own)).iter();
                    partners.map(move |other| i32::from(own) + weight * i32::from(other))
                });
                let terms = [(*a, 1), (*b, weight)].map(|(cell, weight)| Term { cell, weight });
                Some(({ totals }.all_equal_value().ok()?, terms))
                    .map(|(total, terms)| (terms.to_vec(), total))
            })?,
            _ => return None,
        };
        Some(Arc::new(RuleSum {
            rule: part.rule,
            terms,
            total,
        }))
    });
    stated.collect()
}

/// What a house's digits add up to.
pub(crate) fn house_total(geometry: &Geometry) -> i32 {
    (1..=geometry.size() as i32).sum()
}

/// Houses and rules' sums, each with a factor.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Total {
    pub(crate) houses: Vec<(HouseId, i32)>,
    pub(crate) sums: Vec<(Arc<RuleSum>, i32)>,
}

impl Total {
    /// The same in order, with each house and sum once.
    pub(crate) fn sorted(self) -> Self {
        Self {
            houses: gathered(self.houses),
            sums: gathered(self.sums),
        }
    }

    pub(crate) fn plus(&self, factor: i32, other: &Self) -> Self {
        let mut both = self.clone();
        both.houses.extend(
            other
                .houses
                .iter()
                .map(|&(house, own)| (house, factor * own)),
        );
        both.sums.extend(
            other
                .sums
                .iter()
                .map(|(sum, own)| (sum.clone(), factor * own)),
        );
        both.sorted()
    }

    /// The cells that do not cancel out, and their total.
    pub(crate) fn equation(&self, geometry: &Geometry) -> (Vec<Term>, i32) {
        let (mut weights, mut total) = (vec![0; geometry.cells().len()], 0);
        for &(house, factor) in &self.houses {
            geometry
                .house(house)
                .cells
                .iter()
                .for_each(|&cell| weights[cell] += factor);
            total += factor * house_total(geometry);
        }
        for (sum, factor) in &self.sums {
            sum.terms
                .iter()
                .for_each(|term| weights[term.cell] += factor * term.weight);
            total += factor * sum.total;
        }
        let terms = weights
            .into_iter()
            .enumerate()
            .filter(|&(_, weight)| weight != 0);
        (
            terms.map(|(cell, weight)| Term { cell, weight }).collect(),
            total,
        )
    }
}

fn gathered<T: Ord>(items: Vec<(T, i32)>) -> Vec<(T, i32)> {
    let mut factors = BTreeMap::new();
    items
        .into_iter()
        .for_each(|(item, factor)| *factors.entry(item).or_insert(0) += factor);
    factors
        .into_iter()
        .filter(|&(_, factor)| factor != 0)
        .collect()
}
