//! Houses and rules added and taken away, and the equation that is left.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::explain::{Board, Lemma, Telling, Words};
use crate::proof::{Area, Fact, Inference};
use crate::puzzle::rules::Term;
use crate::puzzle::sums::{Total, house_total};
use crate::puzzle::{Cell, CellId, Constraint, Geometry, HouseId, RuleId};

/// A total of digits as the numbers that they stand for would make it.
pub(super) fn face_total(geometry: &Geometry, terms: &[Term], total: i32) -> i32 {
    let weights: i32 = terms.iter().map(|term| term.weight).sum();
    total + (i32::from(geometry.value(1)) - 1) * weights
}

fn fact(geometry: &Geometry, terms: &[Term], total: i32) -> Fact {
    Fact::equation(
        terms.iter().map(|term| (term.cell, term.weight)),
        face_total(geometry, terms, total),
    )
}

/// The open terms of an equation, and what they must add up to.
pub(super) fn open_part(board: &Board<'_>, terms: &[Term], total: i32) -> (Vec<Term>, i32) {
    let digit = |term: &Term| i32::from(board.values()[term.cell]);
    let filled: i32 = terms.iter().map(|term| term.weight * digit(term)).sum();
    (
        terms
            .iter()
            .copied()
            .filter(|term| digit(term) == 0)
            .collect(),
        total - filled,
    )
}

/// "r1c1+2×r1c2", whatever the signs.
pub(super) fn addends<'a>(words: Words<'_>, terms: impl IntoIterator<Item = &'a Term>) -> String {
    let name = |term: &Term| match term.weight.abs() {
        1 => words.cell(term.cell).to_string(),
        weight => format!("{weight}×{}", words.cell(term.cell)),
    };
    terms.into_iter().map(name).join("+")
}

/// "r1c1+r1c2 = r4c1+3".
fn equation(words: Words<'_>, terms: &[Term], total: i32) -> String {
    let side = |sign: i32| {
        addends(
            words,
            terms.iter().filter(|term| term.weight.signum() == sign),
        )
    };
    let (left, right) = (side(1), side(-1));
    match total {
        _ if terms.is_empty() => format!("0 = {total}"),
        _ if right.is_empty() => format!("{left} = {total}"),
        _ if left.is_empty() => format!("{} = {right}", -total),
        0 => format!("{left} = {right}"),
        1.. => format!("{left} = {right}+{total}"),
        _ => format!("{left}+{} = {right}", -total),
    }
}

pub(super) fn times(factor: i32) -> String {
    match factor.abs() {
        1 => String::new(),
        2 => " twice".into(),
        factor => format!(" {} times", Words::number(factor as usize)),
    }
}

/// Each cell's weight in some houses, where that is not 0.
pub(super) fn weights(geometry: &Geometry, houses: &[(HouseId, i32)]) -> Vec<Term> {
    Total {
        houses: houses.to_vec(),
        sums: Vec::new(),
    }
    .equation(geometry)
    .0
}

/// Whether the terms set the four 2x2 corners of a 9x9 against the ring around its middle box.
pub(super) fn is_phistomefel_ring(geometry: &Geometry, terms: &[Term]) -> bool {
    let side = |term: &Term| {
        let Cell { row, column } = geometry.cell(term.cell);
        match [row, column].map(|line| line.abs_diff(5)) {
            [3 | 4, 3 | 4] => term.weight,
            [2, ..=2] | [..=2, 2] => -term.weight,
            _ => 0,
        }
    };
    terms.len() == 32
        && terms
            .iter()
            .map(side)
            .all_equal_value()
            .is_ok_and(|side| side != 0)
}

/// The houses whose factor has that sign: "rows 1 and 2, and box 5 twice".
pub(super) fn house_names(words: Words<'_>, houses: &[(HouseId, i32)], sign: i32) -> Vec<String> {
    let kind = |house: HouseId| words.house(house).split(' ').next();
    let own = houses
        .iter()
        .filter(|house| house.1.signum() == sign)
        .sorted_by_key(|house| (house.1.abs(), house.0))
        .collect_vec();
    let alike = own.chunk_by(|a, b| a.1 == b.1 && kind(a.0) == kind(b.0));
    alike
        .map(|houses| words.houses(houses.iter().map(|house| house.0)) + &times(houses[0].1))
        .collect()
}

/// "the cages at r1c1 (12) and r2c2 (7)" or "the arrows at r1c1 and r5c5": like rules go together.
fn rule_names(geometry: &Geometry, rules: impl Iterator<Item = (RuleId, i32)>) -> Vec<String> {
    let mut kinds: BTreeMap<(i32, &str), Vec<RuleId>> = BTreeMap::new();
    for (rule, factor) in rules.unique() {
        let kind = geometry.rules()[rule].kind.form().name;
        kinds.entry((factor.abs(), kind)).or_default().push(rule);
    }
    let name = |((factor, kind), ids): ((i32, &str), Vec<RuleId>)| {
        let rules = ids.iter().map(|&id| &geometry.rules()[id]);
        let place = |rule: &crate::puzzle::Rule| {
            let first = rule
                .cells
                .first()
                .filter(|_| rule.to_string().contains(&format!("{kind} at")))?;
            Some(
                rule.value
                    .map_or(first.to_string(), |value| format!("{first} ({value})")),
            )
        };
        let listed = match rules.clone().map(place).collect::<Option<Vec<_>>>() {
            Some(places) if places.len() > 1 => {
                format!("the {kind}s at {}", Words::list(places, "and"))
            }
            _ => Words::list(rules, "and"),
        };
        listed + &times(factor)
    };
    kinds.into_iter().map(name).collect()
}

fn with(names: Vec<String>) -> String {
    match &names[..] {
        [first, second] if first.contains(" and ") || second.contains(" and ") => {
            format!("{first}, and {second}")
        }
        _ => Words::list(names, "and"),
    }
}

impl Total {
    pub(super) fn fact(&self, geometry: &Geometry) -> Fact {
        let (terms, total) = self.equation(geometry);
        fact(geometry, &terms, total)
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = Constraint> + '_ {
        self.sums.iter().map(|sum| Constraint::Rule(sum.0.rule))
    }

    pub(super) fn lemma(&self, board: &Board<'_>) -> Lemma {
        let geometry = board.geometry();
        let (terms, total) = self.equation(geometry);
        let (open, rest) = open_part(board, &terms, total);
        let houses = self
            .houses
            .iter()
            .map(|&(house, factor)| (geometry.house(house).label.clone(), factor as i8));
        let rules = self.sums.iter().map(|(sum, factor)| {
            (
                Constraint::Rule(sum.rule),
                fact(geometry, &sum.terms, sum.total),
                *factor as i8,
            )
        });
        let is_counted = open.len() < terms.len();
        let reason = match (&self.houses[..], &self.sums[..], is_counted) {
            ([], [(sum, _)], false) => format!("By {},", geometry.rules()[sum.rule]),
            ([], [(sum, _)], true) => {
                format!("By {} and its filled cells,", geometry.rules()[sum.rule])
            }
            (_, _, false) => format!("{}. That leaves", self.recipe(board)),
            (_, _, true) => format!(
                "{}. With the filled cells counted, that leaves",
                self.recipe(board)
            ),
        };
        Lemma {
            fact: self.fact(geometry),
            proof: vec![Inference::Total {
                houses: houses.collect(),
                rules: rules.collect(),
                gives: self.fact(geometry),
            }],
            statement: equation(board.words(), &open, face_total(geometry, &open, rest)),
            reason,
        }
    }

    /// What is added and what is taken away, with the totals of both.
    fn recipe(&self, board: &Board<'_>) -> String {
        let (geometry, words) = (board.geometry(), board.words());
        let is_balance = |terms: &[Term]| !terms.iter().map(|term| term.weight > 0).all_equal();
        let (balances, amounts): (Vec<_>, Vec<_>) =
            self.sums.iter().partition(|sum| is_balance(&sum.0.terms));
        let house =
            house_total(geometry) + (i32::from(geometry.value(1)) - 1) * geometry.size() as i32;
        let signs = self.houses.iter().map(|house| house.1);
        let is_equivalence = self.houses.len() > 3 && signs.sum::<i32>() == 0;
        let houses = if is_equivalence {
            &[][..]
        } else {
            &self.houses
        };
        let side = |sign: i32| {
            let rules = amounts
                .iter()
                .filter(|sum| (sum.1 * sum.0.terms[0].weight).signum() == sign);
            let own = houses.iter().filter(|house| house.1.signum() == sign);
            let total = own.map(|own| own.1 * house).sum::<i32>()
                + rules
                    .clone()
                    .map(|(sum, factor)| factor * face_total(geometry, &sum.terms, sum.total))
                    .sum::<i32>();
            let names = [
                house_names(words, houses, sign),
                rule_names(geometry, rules.map(|sum| (sum.0.rule, sum.1))),
            ]
            .concat();
            let is_stated = |name: &String| name.starts_with(&format!("the {} ", total.abs()));
            match &names[..] {
                [] => None,
                [only] if is_stated(only) => Some(only.clone()),
                _ => Some(format!("{} (total {})", with(names), total.abs())),
            }
        };
        let mut sentences = Vec::new();
        if is_equivalence {
            sentences.push(equivalence(board, &self.houses) + ", so they have the same sum");
        }
        sentences.extend(match (side(1), side(-1), is_equivalence) {
            (Some(added), Some(taken), false) => Some(format!("From {added}, take away {taken}")),
            (Some(added), Some(taken), true) => Some(format!("Add {added}, and take away {taken}")),
            (None, Some(taken), true) => Some(format!("Take away {taken}")),
            (Some(only), None, _) | (None, Some(only), _) => Some(format!("Add up {only}")),
            (None, None, _) => None,
        });
        if !balances.is_empty() {
            let names = with(rule_names(
                geometry,
                balances.iter().map(|sum| (sum.0.rule, sum.1)),
            ));
            sentences.push(match sentences.is_empty() {
                true => format!("Put together the equal sums of {names}"),
                false => format!("Trade cells for others of the same sum by {names}"),
            });
        }
        sentences.join(". ")
    }

    /// Adds what a picture of it lights.
    pub(super) fn light(&self, geometry: &Geometry, telling: &mut Telling) {
        // Many houses at once would tint the whole grid.
        if self.houses.len() <= 4 {
            telling
                .houses
                .extend(self.houses.iter().map(|house| house.0));
        }
        for sum in self.sums.iter().unique_by(|sum| sum.0.rule) {
            let own = self.sums.iter().filter(|other| other.0.rule == sum.0.rule);
            let cells = own.flat_map(|own| &own.0.terms).map(|term| term.cell);
            telling.areas.push(area(
                geometry,
                geometry.rules()[sum.0.rule].to_string(),
                cells.unique(),
            ));
        }
    }
}

pub(super) fn area(geometry: &Geometry, name: String, cells: impl Iterator<Item = CellId>) -> Area {
    Area {
        name,
        cells: cells.map(|cell| geometry.cell(cell)).collect(),
    }
}

/// That what is left of some houses holds the same digits as what is left of as many others.
pub(super) fn equivalence(board: &Board<'_>, houses: &[(HouseId, i32)]) -> String {
    let [left, right] = [1, -1].map(|sign| with(house_names(board.words(), houses, sign)));
    match is_phistomefel_ring(board.geometry(), &weights(board.geometry(), houses)) {
        true => format!(
            "Phistomefel's ring: lay {left} over {right}. What is left, the four 2x2 corners and the ring around box 5, holds the same digits"
        ),
        false => format!(
            "Set equivalence: lay {left} over {right}. The cells left over on the two sides hold the same digits"
        ),
    }
}
