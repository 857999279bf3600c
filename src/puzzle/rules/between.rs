//! Lines whose ends bound the digits on them.

use std::sync::Arc;

use itertools::iproduct;

use super::form::plain_title;
use super::{Automaton, Definer, Form, Look, Selection, ValueUse};

pub(super) const BETWEEN: Form = Form {
    id: "between",
    iss: "Between",
    aliases: &["between-line"],
    name: "between line",
    summary: "The digits on a between line lie strictly between those in the circles at its ends.",
    fpuzzles: Some("betweenline"),
    sudokumaker: Some(403),
    cues: &["between line", "line+between+circle"],
    look: Look::BETWEEN,
    cells: Selection::Line,
    define,
    ..Form::BARE
};

fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let &[first, ref middle @ .., last] = rule.cells else {
        return Err("needs two ends".into());
    };
    // A state is the last digit read, and whether the digits rise.
    let keep_direction = |&(previous, rises): &(u8, bool), position, digit: u8| match position {
        0 => Some((digit, false)),
        1 => (digit != previous).then_some((digit, digit > previous)),
        _ => (digit != previous && (digit > previous) == rises).then_some((digit, rises)),
    };
    let all = rule.geometry.all_digits();
    let automaton = Arc::new(Automaton::new(3, all, (0, false), keep_direction, |_| true));
    for &cell in middle {
        let cells = [first, cell, last];
        rule.check(&cells, |sets| {
            iproduct!(sets[0].iter(), sets[1].iter(), sets[2].iter())
                .any(|(a, digit, b)| a.min(b) < digit && digit < a.max(b))
        });
        rule.automaton_part("increase or decrease", &cells, automaton.clone());
    }
    Ok(())
}

pub(super) const LOCKOUT: Form = Form {
    id: "lockout",
    name: "lockout line",
    summary: "The diamonds of a lockout line differ by at least its number, or by 4 if it has none, and its other digits lie strictly outside them.",
    fpuzzles: Some("lockout"),
    sudokumaker: Some(407),
    cues: &["lockout", "lock out", "diamond+differ"],
    value: ValueUse::Optional,
    iss: "Lockout",
    look: Look::LOCKOUT,
    title: plain_title,
    define: |rule| {
        let &[first, ref middle @ .., last] = rule.cells else {
            return Err("needs two ends".into());
        };
        let gap = rule.rule.value.unwrap_or(4);
        let words = format!("differ by at least {gap}");
        rule.relate([[first, last]], &words, |a, b| a.abs_diff(b) >= gap);
        middle.iter().try_for_each(|&cell| {
            let words = "have the middle digit above both ends or below both";
            rule.table(words, &[first, cell, last], move |[a, digit, b, _]| {
                a.abs_diff(b) >= gap.into() && !(a.min(b)..=a.max(b)).contains(&digit)
            })
        })
    },
    ..Form::LINE
};
