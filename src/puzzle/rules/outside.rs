//! Clues outside the grid that look along a row or column.

use super::machine::State;
use super::{Form, Look};

pub(super) const X_SUM: Form = Form {
    id: "x-sum",
    name: "X-sum",
    summary: "The first X digits from an X-sum clue add up to it, where X is the first of them.",
    fpuzzles: Some("xsum"),
    sudokumaker: Some(502),
    cues: &[
        "x sum",
        "first x",
        "nearest x",
        "outside+sum+where x",
        "first n ",
    ],
    aliases: &["xsum"],
    iss: "XSum",
    look: Look::X_SUM,
    define: |rule| {
        let clue = rule.value();
        // In a small house the machine also remembers the digits that it has added.
        let remembers = u32::from(rule.is_house(rule.cells) && rule.size() <= 10);
        let add = move |[left, sum, used, remembers]: State, position, digit: u32| {
            let left = if position == 0 { digit } else { left };
            match left {
                0 => (position > 0 || clue == 0).then_some([0; 4]),
                _ if sum + digit > clue || used >> digit & 1 == 1 => None,
                1 => (sum + digit == clue).then_some([0; 4]),
                _ => Some([left - 1, sum + digit, used | remembers << digit, remembers]),
            }
        };
        let words = format!("start with as many digits as the first says, which add up to {clue}");
        rule.machine(
            &words,
            rule.cells,
            [0, 0, 0, remembers],
            add,
            |[left, ..]| left == 0,
        )
    },
    ..Form::CLUE
};

pub(super) const SKYSCRAPER: Form = Form {
    id: "skyscraper",
    name: "skyscraper clue",
    summary: "A skyscraper clue counts the digits that are greater than all before them, as seen from its side.",
    fpuzzles: Some("skyscraper"),
    sudokumaker: Some(503),
    cues: &["skyscraper", "outside+building", "outside+visible"],
    aliases: &["skyscrapers"],
    iss: "Skyscraper",
    look: Look::SKYSCRAPER,
    define: |rule| {
        let clue = rule.value();
        let top = if rule.is_house(rule.cells) {
            rule.extremes().1.into()
        } else {
            0
        };
        // In a house, the digits so far are different and no greater than the tallest.
        let look = move |[tallest, seen, top, _]: State, position: usize, digit: u32| {
            let next = [
                tallest.max(digit),
                seen + u32::from(digit > tallest),
                top,
                0,
            ];
            (next[1] <= clue
                && (top == 0 || position as u32 <= next[0] && (digit != tallest || digit == 0)))
                .then_some(next)
        };
        let words = format!("show {clue} skyscrapers");
        rule.machine(
            &words,
            rule.cells,
            [0, 0, top, 0],
            look,
            move |[tallest, seen, top, _]| seen == clue && tallest >= top,
        )
    },
    ..Form::CLUE
};

pub(super) const HIDDEN_SKYSCRAPER: Form = Form {
    id: "hidden-skyscraper",
    name: "hidden skyscraper clue",
    summary: "A hidden skyscraper clue is the first digit, from its side, that is less than one before it.",
    iss: "HiddenSkyscraper",
    look: Look::HIDDEN_SKYSCRAPER,
    define: |rule| {
        let clue = rule.value();
        let look = move |[tallest, is_found, ..]: State, _, digit: u32| match is_found == 1 {
            true => Some([0, 1, 0, 0]),
            false if digit < tallest => (digit == clue).then_some([0, 1, 0, 0]),
            false => (digit != clue).then_some([digit, 0, 0, 0]),
        };
        let words = format!("have {clue} as the first digit that is hidden");
        rule.machine(&words, rule.cells, [0; 4], look, |[_, is_found, ..]| {
            is_found == 1
        })
    },
    ..Form::CLUE
};
