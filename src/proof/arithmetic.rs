//! Checks a rule's own arithmetic, by trying every way to fill a few cells.

use std::collections::BTreeMap;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::check::Flaw;
use crate::puzzle::rules::Check;
use crate::puzzle::{CellId, Constraint, Digits, Geometry, RuleKind};

/// The most partial fillings that one inference may take. The techniques stay far below it.
const MOST_TRIES: u32 = 20_000_000;

/// Checks that the listed cells cannot be filled from `live` so that the listed rules hold.
pub(super) fn expect_unfillable(
    geometry: &Geometry,
    live: &[Digits],
    among: &[Constraint],
) -> Result<(), Flaw> {
    let cells = cells_among(among);
    let rules = among.iter().filter_map(|&constraint| match constraint {
        Constraint::Rule(rule) => Some(rule),
        _ => None,
    });
    let checks = rules.unique().flat_map(|rule| geometry.checks(rule));
    let checks = checks
        .filter(|check| check.cells.iter().all(|cell| cells.contains(cell)))
        .collect();
    let digits = cells.iter().map(|&cell| live[cell]).collect();
    let mut search = RuleSearch {
        geometry,
        cells: &cells,
        checks,
        tries: 0,
    };
    match search.can_fill(digits, &mut vec![false; cells.len()])? {
        true => Err("its cells can be filled within the rule".into()),
        false => Ok(()),
    }
}

/// The different cells in a list of constraints, in order.
fn cells_among(constraints: &[Constraint]) -> Vec<CellId> {
    let cell = |&constraint: &Constraint| match constraint {
        Constraint::Cell(cell) => Some(cell),
        _ => None,
    };
    constraints
        .iter()
        .filter_map(cell)
        .sorted()
        .dedup()
        .collect()
}

fn count_try(tries: &mut u32) -> Result<(), Flaw> {
    *tries += 1;
    if *tries > MOST_TRIES {
        Err("its arithmetic has too many cases to check".into())
    } else {
        Ok(())
    }
}

struct RuleSearch<'a> {
    geometry: &'a Geometry,
    cells: &'a [CellId],
    checks: Vec<&'a Check>,
    tries: u32,
}

impl RuleSearch<'_> {
    fn can_fill(&mut self, digits: Vec<Digits>, tried: &mut [bool]) -> Result<bool, Flaw> {
        count_try(&mut self.tries)?;
        let digits_of = |cell: CellId| digits[self.cells.partition_point(|&other| other < cell)];
        if !self.checks.iter().all(|check| check.admits(digits_of)) {
            return Ok(false);
        }
        let untried = (0..digits.len()).filter(|&index| !tried[index]);
        let Some(index) = untried.min_by_key(|&index| digits[index].len()) else {
            return Ok(true);
        };
        tried[index] = true;
        for digit in digits[index].iter() {
            let mut next = digits.clone();
            for other in self
                .cells
                .iter()
                .positions(|&cell| self.geometry.sees(cell, self.cells[index]))
            {
                next[other] -= Digits::single(digit);
            }
            next[index] = Digits::single(digit);
            if self.can_fill(next, tried)? {
                return Ok(true);
            }
        }
        tried[index] = false;
        Ok(false)
    }
}

/// Checks that the sum of some houses and cages, each times its factor, cannot be met. The cells
/// that do not cancel out must be listed in `cells`.
pub(super) fn expect_unbalanced(
    geometry: &Geometry,
    live: &[Digits],
    houses: &[(String, i8)],
    cages: &[(Constraint, i8)],
    cells: &[Constraint],
) -> Result<(), Flaw> {
    let (mut weights, mut total) = (BTreeMap::<CellId, i64>::new(), 0);
    let mut add = |cells: Vec<CellId>, sum: usize, factor: i8| {
        cells
            .into_iter()
            .for_each(|cell| *weights.entry(cell).or_default() += i64::from(factor));
        total += sum as i64 * i64::from(factor);
    };
    for (label, factor) in houses {
        let house = geometry.houses().iter().find(|house| house.label == *label);
        let house = house.ok_or_else(|| format!("this puzzle has no house {label:?}"))?;
        add(house.cells.clone(), (1..=geometry.size()).sum(), *factor);
    }
    for &(constraint, factor) in cages {
        let not_a_cage = || {
            format!(
                "{} is not a cage with a sum",
                geometry.constraint_name(constraint)
            )
        };
        let Constraint::Rule(rule) = constraint else {
            return Err(not_a_cage());
        };
        let cage = &geometry.rules()[rule];
        let sum = cage
            .value
            .filter(|_| cage.kind == RuleKind::Cage)
            .ok_or_else(not_a_cage)?;
        add(
            cage.cells
                .iter()
                .filter_map(|&cell| geometry.id(cell))
                .collect(),
            sum.into(),
            factor,
        );
    }
    weights.retain(|_, weight| *weight != 0);
    let listed = cells_among(cells);
    if let Some(&cell) = weights.keys().find(|cell| !listed.contains(cell)) {
        return Err(format!(
            "its sum has {}, which it does not list",
            geometry.cell(cell)
        ));
    }

    let terms = weights
        .into_iter()
        .sorted_by_key(|&(cell, _)| live[cell].len())
        .collect_vec();
    let open = terms.iter().filter(|&&(cell, _)| live[cell].len() > 1);
    let is_one_cage = open.clone().all(|a| {
        open.clone()
            .all(|b| a == b || (a.1 == b.1 && geometry.sees(a.0, b.0)))
    });
    let mut search = SumSearch {
        geometry,
        live,
        terms: &terms,
        failed: is_one_cage.then(FxHashSet::default),
        tries: 0,
    };
    match search.can_fill(&mut Vec::new(), total)? {
        true => Err("its cells can make that sum".into()),
        false => Ok(()),
    }
}

struct SumSearch<'a> {
    geometry: &'a Geometry,
    live: &'a [Digits],
    /// Cells with one digit come first.
    terms: &'a [(CellId, i64)],
    /// Where the open cells all differ and weigh the same, only the set of digits that they have
    /// taken matters to the rest. These sets led nowhere.
    failed: Option<FxHashSet<Digits>>,
    tries: u32,
}

impl SumSearch<'_> {
    fn can_fill(&mut self, taken: &mut Vec<u8>, left: i64) -> Result<bool, Flaw> {
        count_try(&mut self.tries)?;
        let (done, rest) = self.terms.split_at(taken.len());
        let values = |&(cell, weight): &(CellId, i64)| {
            self.live[cell]
                .iter()
                .map(move |digit| weight * i64::from(digit))
        };
        let least: i64 = rest.iter().filter_map(|term| values(term).min()).sum();
        let most: i64 = rest.iter().filter_map(|term| values(term).max()).sum();
        let (true, Some(&(cell, weight))) = ((least..=most).contains(&left), rest.first()) else {
            return Ok(rest.is_empty() && left == 0);
        };
        let open = done
            .iter()
            .zip(&*taken)
            .filter(|&(&(cell, _), _)| self.live[cell].len() > 1);
        let used: Digits = open.map(|(_, &digit)| digit).collect();
        if !used.is_empty()
            && self
                .failed
                .as_mut()
                .is_some_and(|failed| !failed.insert(used))
        {
            return Ok(false);
        }
        let seen = done
            .iter()
            .zip(&*taken)
            .filter(|&(&(other, _), _)| self.geometry.sees(cell, other));
        for digit in (self.live[cell] - seen.map(|(_, &digit)| digit).collect()).iter() {
            taken.push(digit);
            if self.can_fill(taken, left - weight * i64::from(digit))? {
                return Ok(true);
            }
            taken.pop();
        }
        Ok(false)
    }
}
