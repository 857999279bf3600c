//! Sandwich sums.

use itertools::{Itertools, iproduct};

use super::check::totals;
use super::{Automaton, Definer, Form, Look, Selection, ValueUse};
use crate::puzzle::{CellSet, Digits};

pub(super) const SANDWICH: Form = Form {
    id: "sandwich",
    name: "sandwich",
    summary: "The digits between the least and the greatest digit of a row or column add up to its clue.",
    look: Look::SANDWICH,
    cells: Selection::Ray,
    value: ValueUse::Required,
    define,
    ..Form::BARE
};

/// Up to this size the automaton remembers which digits the filling holds, and not just their sum.
const MAX_SIZE_WITH_SETS: u8 = 9;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Reading {
    Before,
    Inside { closer: u8, sum: u16, used: Digits },
    After,
}

fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let (geometry, cells, size) = (rule.geometry, rule.cells, rule.size());
    let set: CellSet = cells.iter().copied().collect();
    let step = super::form::common_step(&rule.rule.cells);
    if !matches!(step, Some((0, -1 | 1) | (-1 | 1, 0)))
        || !geometry.houses().iter().any(|house| house.set == set)
    {
        return Err("is not a whole row or column in order".into());
    }
    let clue = rule.rule.value.unwrap_or_default();
    rule.check(cells, move |sets| {
        let places = |digit| sets.iter().positions(move |set| set.contains(digit));
        iproduct!(places(1), places(size))
            .any(|(a, b)| a != b && totals(&sets[a.min(b) + 1..a.max(b)]).contains(&clue.into()))
    });

    // Only fillings that some set of digits completes get a state.
    let inner = geometry.all_digits().without(1).without(size);
    let completes = |used: Digits, sum: u16| {
        let sums = (inner - used)
            .iter()
            .fold(1u64, |sums, digit| sums | sums << digit);
        size > MAX_SIZE_WITH_SETS
            || sums
                .checked_shr((clue - sum).into())
                .is_some_and(|sums| sums & 1 == 1)
    };
    let step = |state: &Reading, _, digit: u8| match (state, digit == 1 || digit == size) {
        (Reading::Before, true) => Some(Reading::Inside {
            closer: size + 1 - digit,
            sum: 0,
            used: Digits::NONE,
        }),
        (&Reading::Inside { closer, sum, .. }, true) => {
            (digit == closer && sum == clue).then_some(Reading::After)
        }
        (&Reading::Inside { closer, sum, used }, false) => {
            let sum = sum + u16::from(digit);
            (sum <= clue && !used.contains(digit) && completes(used | Digits::single(digit), sum))
                .then(|| Reading::Inside {
                    closer,
                    sum,
                    used: match size {
                        ..=MAX_SIZE_WITH_SETS => used | Digits::single(digit),
                        _ => used,
                    },
                })
        }
        (Reading::After, true) => None,
        (_, false) => Some(state.clone()),
    };
    let all = geometry.all_digits();
    let automaton = Automaton::new(cells.len(), all, Reading::Before, step, |state| {
        *state == Reading::After
    });
    let words = format!("have digits that add up to {clue} between 1 and {size}");
    rule.automaton_part(words, cells, automaton);
    Ok(())
}
