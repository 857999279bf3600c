//! Sandwich sums.

use itertools::{Itertools, iproduct};

use super::check::totals;
use super::{Automaton, Definer, Form, Look, Selection, ValueUse};
use crate::puzzle::Digits;

pub(super) const SANDWICH: Form = Form {
    id: "sandwich",
    name: "sandwich",
    summary: "The digits between the least and the greatest digit of a row or column add up to its clue.",
    fpuzzles: Some("sandwichsum"),
    sudokumaker: Some(501),
    cues: &["sandwich", "outside+between"],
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
    let step = super::form::common_step(&rule.rule.cells);
    let (rows, columns) = geometry.shape().sides();
    match step {
        Some((0, -1 | 1) | (-1 | 1, 0)) if rule.is_house(cells) && rule.extremes().0 == 1 => {}
        Some((0, -1 | 1))
            if cells.len() == usize::from(columns) && !geometry.shape().is_usual() =>
        {
            return lunchbox(rule);
        }
        Some((-1 | 1, 0)) if cells.len() == usize::from(rows) && !geometry.shape().is_usual() => {
            return lunchbox(rule);
        }
        _ => return Err("is not a whole row or column in order".into()),
    }
    let clue = rule.rule.value.unwrap_or_default();
    rule.check(cells, move |sets| {
        let places = |digit| sets.iter().positions(move |set| set.contains(digit));
        iproduct!(places(1), places(size))
            .any(|(a, b)| a != b && totals(&sets[a.min(b) + 1..a.max(b)]).contains(&clue.into()))
    });

    if rule.workshop.skips_automata {
        return Ok(());
    }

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
            // The house has one of each, so a large automaton need not tell which came first.
            closer: if size <= MAX_SIZE_WITH_SETS {
                size + 1 - digit
            } else {
                0
            },
            sum: 0,
            used: Digits::NONE,
        }),
        (&Reading::Inside { closer, sum, .. }, true) => {
            ([0, digit].contains(&closer) && sum == clue).then_some(Reading::After)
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
    let accepts = |state: &Reading| *state == Reading::After;
    let build = || {
        Ok(Automaton::new(
            cells.len(),
            all,
            Reading::Before,
            step,
            accepts,
        ))
    };
    let automaton = rule.once("sandwich", build)?;
    let words = format!("have digits that add up to {clue} between 1 and {size}");
    rule.automaton_part(words, cells, automaton);
    Ok(())
}

pub(super) const LUNCHBOX: Form = Form {
    id: "lunchbox",
    name: "lunchbox",
    summary: "The digits in a lunchbox do not repeat, and those between its least and its greatest add up to its number.",
    cells: Selection::Set,
    value: ValueUse::Required,
    iss: "Lunchbox",
    look: Look::LUNCHBOX,
    define: lunchbox,
    ..Form::BARE
};

fn lunchbox(rule: &mut Definer<'_>) -> Result<(), String> {
    let (clue, (least, greatest)) = (rule.value(), rule.extremes());
    if rule.cells.len() < 2 {
        return Err("needs two cells".into());
    }
    rule.differ([rule.cells]);
    let is_full = rule.cells.len() == rule.geometry.size();
    let words = format!("have digits that add up to {clue} between their least and their greatest");
    // A state is the extreme so far that came first, the one that came last, the sum between them
    // and the sum after them. Sums past the clue are all alike.
    let step = move |[early, late, between, after]: [u32; 4], position: usize, digit: u32| {
        let is_new = match is_full {
            true => digit == u32::from(least) || digit == u32::from(greatest),
            false => position < 2 || digit < early.min(late) || digit > early.max(late),
        };
        let capped = |sum: u32| sum.min(clue + 1);
        Some(match (is_new, is_full) {
            (false, _) if !is_full && (digit == early || digit == late) => return None,
            (false, _) => [early, late, between, capped(after + digit)],
            (true, true) => [0, 0, after, 0],
            (true, false) if position < 2 => [late, digit, 0, 0],
            (true, false) if (digit > late) == (early > late) => [late, digit, after, 0],
            (true, false) => [early, digit, capped(between + late + after), 0],
        })
    };
    rule.machine(
        &words,
        rule.cells,
        [0, 0, 0, 0],
        step,
        move |[_, _, between, _]| between == clue,
    )
}
