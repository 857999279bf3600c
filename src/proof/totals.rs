//! Checks sums of houses and rules, which takes only adding up.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::fact::{Fact, as_cell};
use super::filling::Filling;
use super::inference::Portion;
use super::model::{Flaw, Model};
use crate::base::Meter;
use crate::puzzle::rules::Meaning;
use crate::puzzle::{CellId, Constraint, Digits};

/// An equation being added up, in digits as they are written.
#[derive(Default, PartialEq, Eq)]
pub(super) struct Equation {
    /// None is 0.
    weights: BTreeMap<CellId, i64>,
    total: i64,
}

impl Equation {
    fn add(&mut self, terms: impl IntoIterator<Item = (CellId, i64)>, total: i64, factor: i8) {
        for (cell, weight) in terms {
            *self.weights.entry(cell).or_default() += weight * i64::from(factor);
        }
        self.weights.retain(|_, weight| *weight != 0);
        self.total += total * i64::from(factor);
    }

    fn of(terms: impl IntoIterator<Item = (CellId, i64)>, total: i64) -> Self {
        let mut equation = Self::default();
        equation.add(terms, total, 1);
        equation
    }

    fn of_fact(fact: &Fact) -> Result<Self, Flaw> {
        match fact {
            &Fact::Sum {
                ref terms,
                least: Some(total),
                most,
            } if most == Some(total) => Ok(Self::of(cell_terms(terms), total.into())),
            _ => Err("its sum has a part that is no equation".into()),
        }
    }

    fn of_houses(model: &Model<'_>, houses: &[(String, i8)]) -> Result<Self, Flaw> {
        let digits = model.all_digits().iter();
        let total = digits.map(|digit| i64::from(digit) + model.offset()).sum();
        let mut equation = Self::default();
        for (label, factor) in houses {
            let cells = model.houses[model.house_named(label)?].cells.iter();
            equation.add(cells.map(|&cell| (cell, 1)), total, *factor);
        }
        Ok(equation)
    }

    /// The sums that a rule's plain checks state.
    fn of_rule(model: &Model<'_>, rule: Constraint) -> Result<Vec<Self>, Flaw> {
        let Constraint::Rule(rule) = rule else {
            return Err(format!("{} is not a rule", model.name(rule)));
        };
        let stated = model.checks_of(rule).iter().filter_map(|check| {
            let Meaning::Sum { weights, total } = &check.meaning else {
                return None;
            };
            let weights = weights.iter().map(|&weight| i64::from(weight));
            let total = i64::from(*total) + model.offset() * weights.clone().sum::<i64>();
            Some(Self::of(check.cells.iter().copied().zip(weights), total))
        });
        Ok(stated.collect())
    }

    /// Some houses and cages, each times its factor, as a fact about the listed cells.
    pub(super) fn of_cages(
        model: &Model<'_>,
        houses: &[(String, i8)],
        cages: &[(Constraint, i8)],
        listed: &[Constraint],
    ) -> Result<Fact, Flaw> {
        let mut equation = Self::of_houses(model, houses)?;
        for &(cage, factor) in cages {
            let Ok(sum) = Self::of_rule(model, cage)?.into_iter().exactly_one() else {
                return Err(format!("{} is not a cage with a sum", model.name(cage)));
            };
            equation.add(sum.weights, sum.total, factor);
        }
        let is_unlisted = |&&cell: &&CellId| !listed.contains(&Constraint::Cell(cell));
        if let Some(&cell) = equation.weights.keys().find(is_unlisted) {
            return Err(format!(
                "its sum has {}, which it does not list",
                model.cell(cell)
            ));
        }
        let terms = (equation.weights.into_iter()).map(|(cell, weight)| Ok((cell, small(weight)?)));
        Ok(Fact::equation(
            terms.collect::<Result<Vec<_>, Flaw>>()?,
            small(equation.total)?,
        ))
    }
}

fn small(number: i64) -> Result<i32, Flaw> {
    i32::try_from(number).map_err(|_| "its sum is too large to check".into())
}

fn cell_terms<N: Copy + Into<i64>>(
    terms: &[(Constraint, N)],
) -> impl Iterator<Item = (CellId, i64)> {
    terms
        .iter()
        .filter_map(|(cell, weight)| Some((as_cell(cell)?, (*weight).into())))
}

/// Checks that houses and sums of rules, each times its factor, add up to a fact.
pub(super) fn expect_total(
    model: &Model<'_>,
    meter: &mut Meter<'_>,
    houses: &[(String, i8)],
    rules: &[(Constraint, Fact, i8)],
    gives: &Fact,
) -> Result<(), Flaw> {
    let mut equation = Equation::of_houses(model, houses)?;
    for (rule, fact, factor) in rules {
        let sum = Equation::of_fact(fact)?;
        // A rule that states no such sum, as an X does not, must leave no filling against it.
        if !Equation::of_rule(model, *rule)?.contains(&sum) {
            let anything = vec![model.all_digits(); model.cell_count()];
            if Filling::new(model, meter, &[*rule], &[(fact, false)])
                .find(&anything)?
                .is_some()
            {
                return Err(format!(
                    "{} does not give the sum that it is said to",
                    model.name(*rule)
                ));
            }
        }
        equation.add(sum.weights, sum.total, *factor);
    }
    let is_given = match gives {
        // Houses hold the same digits, and not just the same sum.
        Fact::Same { left, right } => {
            let side = |cells: &[Constraint], sign: i64| {
                cells
                    .iter()
                    .filter_map(as_cell)
                    .map(|cell| (cell, sign))
                    .collect_vec()
            };
            rules.is_empty()
                && left.len() == right.len()
                && equation == Equation::of([side(left, 1), side(right, -1)].concat(), 0)
        }
        _ => equation == Equation::of_fact(gives)?,
    };
    is_given
        .then_some(())
        .ok_or_else(|| "its houses and rules do not add up to its fact".into())
}

/// Checks that the portions add up to one side of a sum, and that their least totals exceed it.
pub(super) fn expect_outweighed(
    model: &Model<'_>,
    meter: &mut Meter<'_>,
    live: &[Digits],
    sum: Option<&Fact>,
    portions: &[Portion],
) -> Result<(), Flaw> {
    let whole = Equation::of(
        portions
            .iter()
            .flat_map(|portion| cell_terms(&portion.terms)),
        0,
    );
    let most =
        match sum {
            None => whole.weights.is_empty().then_some(0),
            Some(Fact::Sum { terms, least, most }) => [(1, most), (-1, least)]
                .into_iter()
                .find_map(|(sign, bound)| {
                    let side = Equation::of(
                        cell_terms(terms).map(|(cell, weight)| (cell, sign * weight)),
                        0,
                    );
                    bound
                        .filter(|_| side == whole)
                        .map(|bound| sign * i64::from(bound))
                }),
            Some(_) => None,
        };
    let most = most.ok_or("its portions do not add up to its sum")?;
    let mut least = 0;
    for portion in portions {
        match least_total(model, meter, live, portion)? {
            Some(total) => least += total,
            None => return Ok(()),
        }
    }
    (least > most)
        .then_some(())
        .ok_or_else(|| "its cells can make that sum".into())
}

/// None if the portion cannot be filled at all.
fn least_total(
    model: &Model<'_>,
    meter: &mut Meter<'_>,
    live: &[Digits],
    portion: &Portion,
) -> Result<Option<i64>, Flaw> {
    let mut least: Option<i64> = None;
    loop {
        let lower = Fact::Sum {
            terms: portion.terms.clone(),
            least: None,
            most: least.map(|least| small(least - 1)).transpose()?,
        };
        let Some(found) =
            Filling::new(model, meter, &portion.among, &[(&lower, true)]).find(live)?
        else {
            return Ok(least);
        };
        let values: BTreeMap<CellId, u8> = found.into_iter().collect();
        let value =
            |(cell, weight): (CellId, i64)| weight * (i64::from(values[&cell]) + model.offset());
        least = Some(cell_terms(&portion.terms).map(value).sum());
    }
}
