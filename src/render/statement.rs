//! A puzzle's rules in words: beside a picture, which shows where they are, or in place of one.

use itertools::Itertools;

use super::rules::is_shown;
use super::scene::Symbols;
use crate::explain::Words;
use crate::puzzle::{Boxes, Cell, Geometry, Layout, Puzzle, Rule, RuleKind, Selection, Shape};

/// What a reader of a picture must be told beyond the ordinary rules. It is empty for a plain grid.
pub(crate) fn of_picture(puzzle: &Puzzle, symbols: Symbols) -> String {
    let (geometry, rules) = (puzzle.geometry(), puzzle.rules());
    let mut sentences = Vec::from_iter(shape(geometry));
    if puzzle.restrictions().is_some() {
        sentences.push("Each cell holds one of its small digits.".into());
    }
    let (shown, unshown): (Vec<&Rule>, Vec<&Rule>) =
        rules.iter().partition(|rule| is_shown(geometry, rule));
    let kinds = rules.iter().map(|rule| rule.kind).sorted().dedup();
    sentences.extend(
        kinds.map(|kind| match shown.iter().any(|rule| rule.kind == kind) {
            true => look(geometry, kind),
            false => kind.form().summary.into(),
        }),
    );
    sentences.extend(unshown.into_iter().map(|rule| {
        format!(
            "Not clear from the picture is this {}: {}.",
            rule.kind.form().name,
            instance(geometry, rule)
        )
    }));
    if rules.iter().any(|rule| is_about_values(rule.kind)) {
        sentences.extend(values(geometry, symbols));
    }
    sentences.into_iter().dedup().join(" ")
}

/// The rule of rows, columns and boxes, unless it is the usual one.
pub(super) fn shape(geometry: &Geometry) -> Option<String> {
    let houses = match geometry.shape().boxes() {
        Boxes::Regions(_) => "row, column and outlined region",
        Boxes::None => "row and column",
        _ if geometry.shape().grids().len() == 1 => return None,
        _ => "row, column and box",
    };
    let size = geometry.size();
    let which = match geometry.shape().layout() {
        _ if geometry.shape().grids().len() == 1 => {
            return Some(format!("Each {houses} holds every digit once."));
        }
        Some(Layout::Butterfly) => ", one in each corner",
        Some(Layout::Flower) => ", one in the middle and one towards each side",
        _ => "",
    };
    let count = Words::number(geometry.shape().grids().len());
    Some(format!(
        "There are {count} grids of {size}×{size}{which}. In each, a {} holds every digit once.",
        houses.replace(" and ", " or ")
    ))
}

/// Which grid has which number in a step's words, if there are several.
pub(crate) fn grid_numbers(shape: &Shape) -> Option<String> {
    let corners = shape
        .grids()
        .iter()
        .map(|&(top, left)| Cell::new(top + 1, left + 1));
    (shape.grids().len() > 1).then(|| numbers("grid", corners))
}

/// Which jigsaw region has which number in a step's words.
pub(crate) fn region_numbers(shape: &Shape) -> Option<String> {
    let Boxes::Regions(regions) = shape.boxes() else {
        return None;
    };
    Some(numbers(
        "region",
        regions
            .iter()
            .filter_map(|region| region.iter().min().copied()),
    ))
}

fn numbers(noun: &str, first_cells: impl Iterator<Item = Cell>) -> String {
    let each = first_cells
        .zip(1..)
        .map(|(cell, number): (Cell, usize)| format!("{noun}\u{a0}{number}\u{a0}at\u{a0}{cell}"));
    format!("The {noun}s start here: {}.", each.format(", "))
}

/// A kind of rule, told by what the picture shows of it.
fn look(geometry: &Geometry, kind: RuleKind) -> String {
    let of_kind = || geometry.rules().iter().filter(|rule| rule.kind == kind);
    let has_values = of_kind().any(|rule| rule.value.is_some());
    match kind {
        RuleKind::Diagonal | RuleKind::DiagonalDown | RuleKind::DiagonalUp => {
            "No digit repeats on a marked diagonal."
        }
        RuleKind::Windoku | RuleKind::ExtraRegion => "No digit repeats in a shaded region.",
        RuleKind::Cage if !has_values => "No digit repeats in a dashed cage.",
        RuleKind::Cage => "The digits in a dashed cage do not repeat, and add up to the number in its corner.",
        RuleKind::GreaterThan => "A sign points at the smaller of two digits.",
        RuleKind::Thermometer => "Digits increase along a thermometer from its bulb.",
        RuleKind::Minimum => "A cell whose arrowheads point in is smaller than the cells on those sides.",
        RuleKind::Maximum => "A cell whose arrowheads point out is greater than the cells on those sides.",
        RuleKind::Difference if !has_values => "The digits at a white dot differ by 1.",
        RuleKind::Ratio if !has_values => "One digit at a black dot is double the other.",
        RuleKind::Candidates => "A cell with small digits along its foot holds one of them.",
        RuleKind::Arrow if of_kind().all(|rule| rule.cells.len() == 1) => {
            "The digits along an arrow add up to the digit in its circle."
        }
        RuleKind::Palindrome => "A grey line without a bulb reads the same from both ends.",
        RuleKind::Clone => "Two tinted shapes with the same letter hold the same digits in the same places.",
        RuleKind::Renban => "A broad purple line holds a run of consecutive digits, in any order.",
        RuleKind::RegionSum => "Box borders cut a double blue line into pieces that have the same sum.",
        RuleKind::Whisper => {
            let gap = geometry.size().div_ceil(2);
            let usual = |rule: &Rule| rule.value.is_none_or(|value| usize::from(value) == gap);
            let exception = if of_kind().all(usual) { "" } else { ", or by the number at its start" };
            return format!("Neighbours on a thin green line differ by at least {gap}{exception}.");
        }
        RuleKind::Sandwich => {
            let [least, greatest] = [1, geometry.size() as u8].map(|digit| geometry.symbol(digit));
            return format!(
                "A number beside a row or column is the sum of the digits between its {least} and its {greatest}."
            );
        }
        _ => kind.form().summary,
    }
    .into()
}

fn is_about_values(kind: RuleKind) -> bool {
    use RuleKind::*;
    !matches!(
        kind,
        Diagonal
            | DiagonalDown
            | DiagonalUp
            | Windoku
            | DisjointGroups
            | ExtraRegion
            | AntiKnight
            | AntiKing
            | Palindrome
            | Clone
    )
}

/// What the symbols count as, unless that is plain to see. Colours have their key in the picture.
fn values(geometry: &Geometry, symbols: Symbols) -> Option<String> {
    let (first, value) = match symbols {
        Symbols::Letters => ('A', 1),
        Symbols::Digits if geometry.symbol(1) == '0' => ('0', 1),
        Symbols::Digits if geometry.size() > 9 => ('A', 10),
        _ => return None,
    };
    let second = char::from(first as u8 + 1);
    Some(format!(
        "{first} counts as {value}, {second} as {}, and so on.",
        value + 1
    ))
}

/// Where one rule is, and its numbers: "12 at r1c1 r1c2".
pub(super) fn instance(geometry: &Geometry, rule: &Rule) -> String {
    let form = rule.kind.form();
    let (cells, others) = (&mut rule.cells.iter(), &mut rule.others.iter());
    let place = match (rule.kind, form.cells, &rule.cells[..]) {
        (RuleKind::GreaterThan, ..) => cells.join(" > "),
        (RuleKind::Arrow, ..) => format!("{} = {}", cells.join(" "), others.join(" + ")),
        (RuleKind::Clone, ..) => format!("{} = {}", cells.join(" "), others.join(" ")),
        (_, Selection::Ray, [first, .., last]) => format!("{first} to {last}"),
        _ => cells.join(" "),
    };
    let digits = rule
        .digits
        .iter()
        .map(|&digit| geometry.symbol(digit).to_string());
    match rule
        .value
        .iter()
        .map(u16::to_string)
        .chain(digits)
        .join(",")
    {
        numbers if numbers.is_empty() => place,
        numbers => format!("{numbers} at {place}"),
    }
}
