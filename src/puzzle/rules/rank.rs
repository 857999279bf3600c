//! Full rank: each row and column, read from either end, is a number, and a clue is its rank.
//!
//! Each side of the grid has one line that starts with each digit. So a rank fixes its line's first
//! digit, and how many of the three other lines with that digit are less.

use std::cmp::Ordering;

use itertools::Itertools;

use super::machine::State;
use super::{Definer, Form, Look, RuleKind};
use crate::puzzle::CellId;

pub(super) const FULL_RANK: Form = Form {
    id: "full-rank",
    name: "rank clue",
    summary: "Each row and column, read from either end, is a number. A rank clue is its line's place among them, from the least, and that line ties with no other.",
    iss: "FullRank",
    look: Look::FULL_RANK,
    define: full_rank,
    ..Form::CLUE
};

pub(super) const NO_RANK_TIES: Form = Form {
    id: "no-rank-ties",
    name: "rule against ties",
    summary: "No row or column, read from either end, is the same number as another.",
    define: |rule| {
        let [left, _, top, bottom] = sides(rule)?;
        let right = left
            .iter()
            .map(|row| row.iter().rev().copied().collect_vec())
            .collect_vec();
        let others = [
            (&left, &right),
            (&top, &bottom),
            (&left, &top),
            (&left, &bottom),
        ];
        for (a, b) in others
            .into_iter()
            .flat_map(|(a, b)| a.iter().cartesian_product(b))
        {
            compare(rule, a, b, None, [Ordering::Less, Ordering::Greater])?;
        }
        Ok(())
    },
    ..Form::BARE
};

pub(super) const ANY_RANK_TIES: Form = Form {
    id: "any-rank-ties",
    name: "rule that allows ties",
    summary: "A line with a rank clue may tie with others, and then they all have the lowest of their ranks.",
    ..Form::BARE
};

/// The lines that start at the left, the right, the top and the bottom.
fn sides(rule: &Definer<'_>) -> Result<[Vec<Vec<CellId>>; 4], String> {
    let (rows, columns) = (rule.rows()?, rule.columns()?);
    if !rule.is_house(&rows[0]) || !rule.is_house(&columns[0]) {
        return Err("needs every digit in each row and column".into());
    }
    let back = |lines: &[Vec<CellId>]| {
        lines
            .iter()
            .map(|line| line.iter().rev().copied().collect())
            .collect()
    };
    let (right, bottom) = (back(&rows), back(&columns));
    Ok([rows, right, columns, bottom])
}

fn full_rank(rule: &mut Definer<'_>) -> Result<(), String> {
    let (line, ranks) = (rule.cells, 4 * u32::from(rule.size()));
    let (own, others): (Vec<_>, Vec<_>) = sides(rule)?
        .into_iter()
        .partition(|side| side.iter().any(|other| other == line));
    if own.is_empty() {
        return Err("is not a whole row or column in order".into());
    }
    if !(1..=ranks).contains(&rule.value()) {
        return Err(format!("needs a rank from 1 to {ranks}"));
    }
    let (first, below) = (
        (rule.value() - 1) / 4 + u32::from(rule.extremes().0),
        (rule.value() - 1) % 4,
    );
    rule.restrict(&line[..1], &format!("be {first}"), |digit| {
        u32::from(digit) == first
    });
    let may_tie = rule
        .geometry
        .rules()
        .iter()
        .any(|other| other.kind == RuleKind::AnyRankTies);
    let not_less = [
        Ordering::Greater,
        if may_tie {
            Ordering::Equal
        } else {
            Ordering::Greater
        },
    ];
    let with_less = |less: Vec<usize>| {
        rule.branch(|rule| {
            for (index, side) in others.iter().enumerate() {
                let allowed = if less.contains(&index) {
                    [Ordering::Less; 2]
                } else {
                    not_less
                };
                side.iter()
                    .try_for_each(|other| compare(rule, other, line, Some(first), allowed))?;
            }
            Ok(())
        })
    };
    let branches = (0..3)
        .combinations(below as usize)
        .map(with_less)
        .try_collect()?;
    rule.either(
        &format!("have {below} lesser lines that start with {first}"),
        branches,
    );
    Ok(())
}

/// `a` compares with `b` in an allowed way, unless `first` is given and `a` starts otherwise.
fn compare(
    rule: &mut Definer<'_>,
    a: &[CellId],
    b: &[CellId],
    first: Option<u32>,
    allowed: [Ordering; 2],
) -> Result<(), String> {
    const SETTLED: State = [0, 1, 0, 0];
    let cells = a.iter().interleave(b).copied().collect_vec();
    let read = move |state @ [last, ..]: State, position: usize, digit: u32| match last.cmp(&digit)
    {
        _ if state == SETTLED || position == 0 && first.is_some_and(|first| first != digit) => {
            Some(SETTLED)
        }
        _ if position.is_multiple_of(2) => Some([digit, 0, 0, 0]),
        Ordering::Equal => Some([0; 4]),
        order => allowed.contains(&order).then_some(SETTLED),
    };
    let relation = match allowed {
        [Ordering::Less, Ordering::Less] => "less than",
        [Ordering::Less, _] => "other than",
        [_, Ordering::Equal] => "at least",
        _ => "greater than",
    };
    let condition = first
        .map(|first| format!(", if it starts with {first}"))
        .unwrap_or_default();
    let words = format!("make the one line {relation} the other{condition}");
    rule.machine(&words, &cells, [0; 4], read, move |state| {
        state == SETTLED || allowed.contains(&Ordering::Equal)
    })
}
