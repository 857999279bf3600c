//! Sums of cells whose digits may repeat.

use itertools::Itertools;

use super::{Definer, Form, Look, Selection, ValueUse};

pub(super) const SUM: Form = Form {
    id: "sum",
    name: "sum",
    summary: "The digits add up to the number, and may repeat.",
    cues: &["cage+may repeat", "cage+can repeat"],
    value: ValueUse::Required,
    iss: "Sum",
    look: Look::SUM,
    define: |rule| {
        rule.total(rule.cells);
        Ok(())
    },
    ..Form::LINE
};

pub(super) const EQUAL_SUMS: Form = Form {
    id: "equal-sums",
    name: "equal-sum rule",
    summary: "Each group of cells has the same sum.",
    groups: Selection::Line,
    iss: "EqualSum",
    look: Look::EQUAL_SUMS,
    define: |rule| {
        rule.equal_sums("make the same sum in each group", rule.groups);
        Ok(())
    },
    ..Form::LINE
};

pub(super) const ZIPPER: Form = Form {
    id: "zipper",
    name: "zipper line",
    summary: "Digits equally far from the middle of a zipper line have the same sum, which is the middle digit if there is one.",
    fpuzzles: Some("zipperline"),
    cues: &["zipper", "line+equal distance"],
    iss: "Zipper",
    look: Look::ZIPPER,
    define: |rule| {
        let (line, last) = (rule.cells, rule.cells.len() - 1);
        let pair = |index| {
            [index, last - index]
                .into_iter()
                .dedup()
                .map(|place| line[place])
                .collect()
        };
        let pairs = (0..=last / 2).map(pair).collect_vec();
        let words = match last % 2 {
            0 => "make the pair add up to the middle digit",
            _ => "make the same sum in each pair",
        };
        rule.equal_sums(words, &pairs);
        Ok(())
    },
    ..Form::LINE
};

pub(super) const DOUBLE_ARROW: Form = Form {
    id: "double-arrow",
    name: "double arrow",
    summary: "The digits on a double arrow's line add up to the sum of the circles at its ends.",
    fpuzzles: Some("doublearrow"),
    sudokumaker: Some(409),
    cues: &["double arrow", "line+sum+circles+end"],
    iss: "DoubleArrow",
    look: Look::DOUBLE_ARROW,
    define: |rule| {
        let &[first, ref middle @ .., last] = rule.cells else {
            return Err("needs two ends".into());
        };
        let terms = middle
            .iter()
            .map(|&cell| (cell, 1))
            .chain([(first, -1), (last, -1)]);
        rule.sum("make the line add up to the two circles", terms, 0);
        Ok(())
    },
    ..Form::LINE
};

pub(super) const SUM_LINE: Form = Form {
    id: "sum-line",
    name: "sum line",
    summary: "A sum line splits into pieces that each add up to its number. It is a loop if it ends where it starts.",
    cues: &["ten line", "10 line", "line+segments+sum to"],
    value: ValueUse::Required,
    look: Look::SUM_LINE,
    define: sum_line,
    ..Form::LINE
};

fn sum_line(rule: &mut Definer<'_>) -> Result<(), String> {
    let sum = rule.value();
    if sum == 0 {
        return Err("needs a number above 0".into());
    }
    let words = format!("split into pieces that add up to {sum}");
    let state = |rule: &mut Definer<'_>, cells: &[usize]| {
        let add = move |[piece, ..]: [u32; 4], _, digit| {
            (piece + digit <= sum).then_some([(piece + digit) % sum, 0, 0, 0])
        };
        rule.machine(&words, cells, [0; 4], add, |[piece, ..]| piece == 0)
    };
    let (&first, rest) = rule.cells.split_first().expect("a line has cells");
    if rest.last() != Some(&first) {
        return state(rule, rule.cells);
    }
    // Some piece starts among the first cells, unless zeros stretch the pieces.
    let starts = if rule.extremes().0 == 0 {
        rest.len()
    } else {
        rest.len().min(sum as usize)
    };
    let from = |start| rule.branch(|rule| state(rule, &[&rest[start..], &rest[..start]].concat()));
    let branches = (0..starts).map(from).try_collect()?;
    rule.either(&words, branches);
    Ok(())
}

pub(super) const SEQUENCE: Form = Form {
    id: "sequence",
    name: "sequence line",
    summary: "The digits on a sequence line change by the same amount at each step, which may be 0.",
    sudokumaker: Some(405),
    cues: &["sequence line", "arithmetic"],
    look: Look::SEQUENCE,
    define: |rule| {
        let go_on = |[before, last, ..]: [u32; 4], position, digit| {
            (position < 2 || before + digit == 2 * last).then_some([last, digit, 0, 0])
        };
        rule.machine(
            "change by the same amount at each step",
            rule.cells,
            [0; 4],
            go_on,
            |_| true,
        )
    },
    ..Form::LINE
};
