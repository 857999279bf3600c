//! Says a puzzle's rules in the fewer kinds that other programs know.

use itertools::Itertools;

use super::Parts;
use crate::base::Error;
use crate::formats::advice;
use crate::formats::read::variants::{are_adjacent, parity};
use crate::puzzle::{Digits, HouseKind, Puzzle, Rule, RuleKind};

pub(super) fn cannot_hold(what: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot hold {what}: {}ninefold", advice::WRITE_AS))
}

pub(super) fn check_single_grid(puzzle: &Puzzle, largest: usize) -> Result<(), Error> {
    match puzzle.size() {
        _ if puzzle.shape().grids() != [(0, 0)] => Err(cannot_hold("a multi-grid")),
        size if size > largest => Err(cannot_hold(format!("a {size}x{size}"))),
        _ => Ok(()),
    }
}

/// The digits that each cell allows, with the rules of these kinds folded in.
pub(super) fn take_allowed(parts: &mut Parts, kinds: &[RuleKind]) -> Result<Vec<Digits>, Error> {
    let geometry = parts.puzzle.geometry().clone();
    let all = geometry.all_digits();
    let mut allowed = parts
        .take_restrictions()
        .unwrap_or_else(|| vec![all; geometry.cells().len()]);
    for rule in geometry
        .rules()
        .iter()
        .filter(|rule| kinds.contains(&rule.kind))
    {
        let digits = if rule.kind == RuleKind::Candidates {
            rule.digits.iter().copied().collect()
        } else {
            parity(rule.kind, all)
        };
        rule.cells
            .iter()
            .filter_map(|&cell| geometry.id(cell))
            .for_each(|cell| allowed[cell] &= digits);
    }
    match allowed.iter().position(|digits| digits.is_empty()) {
        Some(cell) => Err(cannot_hold(format!(
            "{} without any candidate",
            geometry.cell(cell)
        ))),
        None => Ok(allowed),
    }
}

pub(super) fn has_dots(puzzle: &Puzzle) -> bool {
    puzzle.rules().iter().any(|rule| {
        matches!(
            rule.kind,
            RuleKind::Consecutive | RuleKind::Difference | RuleKind::Ratio
        )
    })
}

/// The same rule in plainer kinds, if it has such a form.
pub(super) fn plainer(puzzle: &Puzzle, index: usize, rule: &Rule) -> Option<Vec<Rule>> {
    let recast = |kind: RuleKind| Rule {
        kind,
        ..rule.clone()
    };
    Some(match rule.kind {
        RuleKind::Diagonal => vec![recast(RuleKind::DiagonalUp), recast(RuleKind::DiagonalDown)],
        RuleKind::Consecutive => vec![recast(RuleKind::Difference)],
        RuleKind::GreaterThan => {
            vec![Rule::new(RuleKind::Thermometer).with_cells(rule.cells.iter().rev().copied())]
        }
        RuleKind::AntiConsecutive if !has_dots(puzzle) => vec![recast(RuleKind::NonConsecutive)],
        RuleKind::NonConsecutive if !has_dots(puzzle) => vec![recast(RuleKind::AntiConsecutive)],
        RuleKind::Windoku => {
            let geometry = puzzle.geometry();
            let own = geometry
                .houses()
                .iter()
                .filter(|house| house.kind == HouseKind::Extra && house.rule == Some(index));
            own.map(|house| {
                Rule::new(RuleKind::ExtraRegion)
                    .with_cells(house.cells.iter().map(|&cell| geometry.cell(cell)))
            })
            .collect()
        }
        RuleKind::Minimum | RuleKind::Maximum => {
            let alike = puzzle
                .rules()
                .iter()
                .filter(|other| other.kind == rule.kind)
                .flat_map(|other| &other.cells)
                .collect_vec();
            let pairs = rule
                .cells
                .iter()
                .copied()
                .cartesian_product(puzzle.cells())
                .filter(|&(a, b)| are_adjacent(a, b) && !alike.contains(&&b));
            let sign = |(a, b)| {
                Rule::new(RuleKind::GreaterThan).with_cells(if rule.kind == RuleKind::Maximum {
                    [a, b]
                } else {
                    [b, a]
                })
            };
            pairs.map(sign).collect()
        }
        _ => return None,
    })
}

/// Hands each rule to `write`, or else its plainer form. `write` says whether it took the rule.
pub(super) fn write_each(
    puzzle: &Puzzle,
    mut write: impl FnMut(&Rule) -> bool,
) -> Result<(), Error> {
    for (index, rule) in puzzle.geometry().stated_rules().iter().enumerate() {
        if !write(rule)
            && !plainer(puzzle, index, rule).is_some_and(|rules| rules.iter().all(&mut write))
        {
            return Err(cannot_hold(rule));
        }
    }
    Ok(())
}
