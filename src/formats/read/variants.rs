//! What the formats that hold rules share. A rule that a reader does not know is refused by name.

use itertools::Itertools;

use crate::base::Error;
use crate::puzzle::{Cell, Digits, Puzzle, Rule, RuleKind, Shape};

/// The cells of one square grid in reading order, once its size has been checked.
pub(crate) fn square_cells(size: usize) -> Result<Vec<Cell>, Error> {
    let shape = Shape::square(size);
    shape.check()?;
    Ok(shape.cells())
}

pub(crate) fn unknown_rules<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Error> {
    let names = names
        .into_iter()
        .unique()
        .take(20)
        .map(super::prose::excerpt)
        .collect_vec();
    let noun = if names.len() == 1 { "rule" } else { "rules" };
    let cause = format!(
        "the puzzle has the unsupported {noun} {}, and would be another puzzle without",
        names.join(", ")
    );
    (!names.is_empty()).then(|| Error::new(cause))
}

/// Builds a puzzle from the digits that each cell allows: one is a given, and all the odd or all
/// the even digits are a parity mark.
pub(crate) fn with_allowed(
    shape: Shape,
    mut rules: Vec<Rule>,
    allowed: &[Digits],
) -> Result<Puzzle, Error> {
    let all = Digits::up_to(shape.size());
    let mut allowed = allowed.to_vec();
    for (cell, digits) in shape.cells().into_iter().zip(&mut allowed) {
        for kind in [RuleKind::Odd, RuleKind::Even] {
            if *digits == parity(kind, all) {
                rules.push(Rule::new(kind).with_cells([cell]));
                *digits = all;
            }
        }
    }
    let blank = Puzzle::new(shape, rules, &vec![0; allowed.len()])?;
    Ok(super::cells::allowing(&blank, &allowed))
}

/// The odd or the even ones among the digits.
pub(crate) fn parity(kind: RuleKind, digits: Digits) -> Digits {
    digits
        .iter()
        .filter(|digit| (digit % 2 == 1) == (kind == RuleKind::Odd))
        .collect()
}

pub(crate) fn are_adjacent(a: Cell, b: Cell) -> bool {
    u16::from(a.row.abs_diff(b.row)) + u16::from(a.column.abs_diff(b.column)) == 1
}

/// The cells from `first` on to the edge of the grid.
pub(crate) fn ray(first: (i32, i32), step: (i32, i32), size: usize) -> Vec<Cell> {
    let inside = |index: i32| {
        u8::try_from(index)
            .ok()
            .filter(|&index| (1..=size).contains(&index.into()))
    };
    (0..)
        .map_while(|steps| {
            Some(Cell::new(
                inside(first.0 + steps * step.0)?,
                inside(first.1 + steps * step.1)?,
            ))
        })
        .collect()
}

/// Two single diagonals as the one rule that they are.
pub(crate) fn join_diagonals(rules: &mut Vec<Rule>) {
    let is_diagonal =
        |rule: &Rule| matches!(rule.kind, RuleKind::DiagonalUp | RuleKind::DiagonalDown);
    if [RuleKind::DiagonalUp, RuleKind::DiagonalDown]
        .iter()
        .all(|&kind| rules.contains(&Rule::new(kind)))
    {
        rules.retain(|rule| !is_diagonal(rule));
        rules.insert(0, Rule::new(RuleKind::Diagonal));
    }
}

/// Puts the groups of these boxes in the place of any rule on disjoint groups, for programs that go
/// by the usual boxes whatever the regions are. Says whether there was such a rule.
pub(super) fn spell_out_disjoint_groups(rules: &mut Vec<Rule>, boxes: &[Vec<Cell>]) -> bool {
    let count = rules.len();
    rules.retain(|rule| rule.kind != RuleKind::DisjointGroups);
    let is_dropped = rules.len() < count;
    for place in (0..boxes.first().map_or(0, Vec::len)).filter(|_| is_dropped) {
        let cells = boxes.iter().map(|cells| cells[place]);
        rules.push(Rule::new(RuleKind::ExtraRegion).with_cells(cells));
    }
    is_dropped
}
