//! Chaos construction: the regions are unknown, and an extra cell for each cell numbers its region.

use itertools::Itertools;

use super::form::plain_title;
use super::machine::State;
use super::{Definer, Form, Look, Primitive, Selection, ValueUse};
use crate::puzzle::Digits;

pub(super) const CHAOS: Form = Form {
    id: "chaos",
    name: "chaos construction",
    summary: "The grid splits into connected regions of one size in which no digit repeats. The extra cells number them, in the order in which they begin.",
    aliases: &["chaos-construction"],
    value: ValueUse::Optional,
    title: plain_title,
    define: chaos,
    ..Form::SET
};

pub(super) const CHAOS_ARROW: Form = Form {
    id: "chaos-arrow",
    name: "region arrow",
    summary: "The digit, plus the arrow's number, counts the cells that stay in its region along the arms, with their common start counted once.",
    value: ValueUse::Optional,
    groups: Selection::Line,
    look: Look::CAPTION,
    title: plain_title,
    define: |rule| {
        let (&[counter], [_, arms @ ..]) = (rule.cells, rule.groups) else {
            return Err("needs one cell, and then its arms".into());
        };
        let start = arms.iter().map(|arm| arm[0]).all_equal_value();
        let mut cells: Vec<usize> = vec![
            counter,
            start.map_err(|_| "needs arms that start in one cell")?,
        ];
        let mut starts_arm: Vec<bool> = vec![false; 2];
        for arm in arms {
            cells.extend(&arm[1..]);
            starts_arm.extend((1..arm.len()).map(|place| place == 1));
        }
        count(
            rule,
            "count the run of its region",
            &cells,
            move |position, is_running| is_running || starts_arm[position],
        )
    },
    ..Form::SET
};

pub(super) const CHAOS_COUNT: Form = Form {
    id: "chaos-count",
    name: "region count",
    summary: "The digit, plus the clue's number, counts the listed cells that lie in the same region as the first of them.",
    others: Selection::Set,
    groups: Selection::None,
    define: |rule| match rule.cells {
        [_] => count(
            rule,
            "count the cells of its region",
            &[rule.cells, rule.others].concat(),
            |_, _| true,
        ),
        _ => Err("needs one cell, and then those that it counts".into()),
    },
    ..CHAOS_ARROW
};

/// The first cell counts the others that equal the second. `counts` gets a position and whether
/// the cell before was counted, and says whether this one can be.
fn count(
    rule: &mut Definer<'_>,
    words: &str,
    cells: &[usize],
    counts: impl Fn(usize, bool) -> bool + Send + Sync + 'static,
) -> Result<(), String> {
    let more = rule.value();
    let tally = move |[left, region, is_running, _]: State, position, digit: u32| match position {
        0 => Some([(digit + more).checked_sub(1)?, 0, 0, 0]),
        1 => Some([left, digit, 1, 0]),
        _ if digit == region && counts(position, is_running == 1) => {
            Some([left.checked_sub(1)?, region, 1, 0])
        }
        _ => Some([left, region, 0, 0]),
    };
    rule.machine(words, cells, [0; 4], tally, |[left, ..]| left == 0)
}

fn chaos(rule: &mut Definer<'_>) -> Result<(), String> {
    let (labels, cells) = (rule.cells, rule.geometry.grid_cells());
    let (rows, columns) = rule.geometry.shape().sides();
    let size = rule
        .rule
        .value
        .map_or(rows.max(columns).into(), usize::from);
    let layer = rule.geometry.cell(labels[0]);
    let lies_over = |(&label, cell): (&usize, usize)| {
        let (label, cell) = (rule.geometry.cell(label), rule.geometry.cell(cell));
        (label.row.checked_sub(cell.row), label.column) == (Some(layer.row - 1), cell.column)
    };
    if labels.len() != cells.len()
        || labels[0] == 0
        || !labels.iter().zip(cells.clone()).all(lies_over)
    {
        return Err("needs a layer of extra cells as large as the grid, in reading order".into());
    }
    if size < 2
        || !cells.len().is_multiple_of(size)
        || (cells.len() / size).max(size) > rule.geometry.size()
    {
        return Err(format!(
            "cannot split the grid into regions of {size} cells"
        ));
    }
    let (least, regions) = (rule.extremes().0, cells.len() / size);
    rule.restrict(labels, "be the number of a region", |label| {
        usize::from(label - least) < regions
    });
    for label in (least..).take(regions) {
        rule.connect(
            &format!("the cells of region {label}"),
            labels,
            &[label],
            Some(size),
        )?;
    }
    let begin = |[next, ..]: State, _, label: u32| {
        (label <= next).then_some([next.max(label + 1), 0, 0, 0])
    };
    let words = "number the regions in the order in which they begin";
    rule.machine(words, labels, [least.into(), 0, 0, 0], begin, |_| true)?;

    let pairs = labels
        .iter()
        .zip(cells)
        .map(|(&label, cell)| [label, cell])
        .collect_vec();
    rule.check(pairs.as_flattened(), |sets| {
        let is_settled = |pair: &&[Digits]| pair.iter().all(|set| set.len() == 1);
        sets.chunks(2).filter(is_settled).all_unique()
    });
    rule.part(
        "repeat no digit in a region",
        Primitive::DistinctPairs {
            pairs: pairs.into(),
        },
    );
    Ok(())
}
