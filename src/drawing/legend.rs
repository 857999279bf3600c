//! A puzzle's rules in words: beside a picture, which shows where they are, or in place of one.

use itertools::Itertools;

use super::shown::{is_shown, number};
use crate::base::in_words;
use crate::puzzle::rules::look::{EdgeMark, Mark};
use crate::puzzle::{Boxes, Geometry, Layout, Puzzle, Rule, Selection};

/// The sentences that go with the puzzle's drawing. There are none for a plain grid.
pub(crate) fn of(puzzle: &Puzzle) -> Vec<String> {
    let (geometry, rules) = (puzzle.geometry(), puzzle.rules());
    let mut sentences = Vec::from_iter(shape(geometry));
    if puzzle.restrictions().is_some() {
        sentences.push("Each cell holds one of its small digits.".into());
    }
    let by_kind = rules.iter().into_group_map_by(|rule| rule.kind);
    for (kind, rules) in by_kind.into_iter().sorted() {
        sentences.push(match rules.iter().any(|rule| is_shown(geometry, rule)) {
            true => of_kind(geometry, &rules),
            false => kind.form().summary.into(),
        });
    }
    let unshown = rules.iter().filter(|rule| !is_shown(geometry, rule));
    sentences.extend(unshown.map(|rule| {
        let (name, place) = (rule.kind.form().name, instance(geometry, rule));
        format!("Not clear from the picture is this {name}: {place}.")
    }));
    sentences.into_iter().unique().collect()
}

/// All the rules of one kind, told by what the picture shows of them.
fn of_kind(geometry: &Geometry, rules: &[&Rule]) -> String {
    let form = rules[0].kind.form();
    let is_plain = |rule: &&Rule| match form.look.mark {
        Mark::Arrow => rule.cells.len() == 1,
        _ => number(geometry, rule).is_none(),
    };
    let plain = (form.look.plain_legend).filter(|_| rules.iter().all(is_plain));
    let symbol = |digit: usize| geometry.symbol(digit as u8).to_string();
    (plain.unwrap_or(form.look.legend))
        .replace("{summary}", form.summary)
        .replace("{least}", &symbol(1))
        .replace("{greatest}", &symbol(geometry.size()))
        .replace("{gap}", &geometry.size().div_ceil(2).to_string())
}

/// The rule of rows, columns and boxes, unless it is the usual one.
pub(crate) fn shape(geometry: &Geometry) -> Option<String> {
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
    let count = in_words(geometry.shape().grids().len());
    Some(format!(
        "There are {count} grids of {size}×{size}{which}. In each, a {} holds every digit once.",
        houses.replace(" and ", " or ")
    ))
}

/// Where one rule is, and its numbers: "12 at r1c1 r1c2".
pub(crate) fn instance(geometry: &Geometry, rule: &Rule) -> String {
    let form = rule.kind.form();
    let (cells, others) = (&mut rule.cells.iter(), &mut rule.others.iter());
    let place = match (form.look.mark, form.cells, &rule.cells[..]) {
        (Mark::Edge(EdgeMark::Sign), ..) => cells.join(" > "),
        (Mark::Arrow, ..) => format!("{} = {}", cells.join(" "), others.join(" + ")),
        (Mark::Twins(_), ..) => (super::shown::lists(rule))
            .map(|list| list.iter().join(" "))
            .join(" = "),
        (_, Selection::Ray, [first, .., last]) => format!("{first} to {last}"),
        _ => cells.join(" "),
    };
    let digits = (rule.digits.iter()).map(|&digit| geometry.symbol(digit).to_string());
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
