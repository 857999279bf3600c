//! A puzzle's shape and its rules in words, with no picture.

use itertools::Itertools;

use super::shown::{lists, symbols};
use crate::base::in_words;
use crate::puzzle::rules::look::{EdgeMark, Mark};
use crate::puzzle::{Boxes, Geometry, Layout, Rule, Selection, Shape};

/// A formula or an automaton may run to pages, which would help no reader.
const MAX_QUOTED: usize = 600;

/// The digits, and the rule of rows, columns and boxes, unless all that is as usual.
pub(crate) fn shape(geometry: &Geometry) -> Option<String> {
    let shape = geometry.shape();
    let (least, greatest) = shape.digits().into_inner();
    let (rows, columns) = shape.sides();
    let digits = (least != 1 || usize::from(rows.min(columns)) != shape.size())
        .then(|| format!("The digits are {least} to {greatest}."));
    let extra = (!shape.extra_cells().is_empty()).then(|| {
        let names = (shape.extra_cells().iter().zip(shape.extra_groups()))
            .map(|(group, cells)| format!("{} from {}", group.name, cells[0]));
        format!(
            "The cells below the grid are filled in too, and only the rules bind them: {}.",
            names.format(", ")
        )
    });
    let sentences = [digits, houses(shape), extra]
        .into_iter()
        .flatten()
        .join(" ");
    (!sentences.is_empty()).then_some(sentences)
}

fn houses(shape: &Shape) -> Option<String> {
    let (size, (rows, columns)) = (shape.size(), shape.sides());
    let third = match shape.boxes() {
        Boxes::Regions(_) => Some("outlined region"),
        Boxes::Rectangles { .. } => Some("box"),
        Boxes::None => None,
    };
    let houses = |and: &str| match third {
        Some(third) => format!("row, column {and} {third}"),
        None => format!("row {and} column"),
    };
    let are_full = usize::from(rows.min(columns)) == size
        && shape.box_cells().iter().all(|cells| cells.len() == size);
    let which = match (shape.grids().len(), shape.layout()) {
        _ if !shape.has_lines() => {
            let but = third.map(|third| format!(", but not in any {third}"));
            return Some(format!(
                "Digits may repeat in rows and columns{}.",
                but.unwrap_or_default()
            ));
        }
        (1, _) if !are_full => return Some(format!("No digit repeats in a {}.", houses("or"))),
        (1, _) if third == Some("box") && *shape.digits().start() == 1 => return None,
        (1, _) => return Some(format!("Each {} holds every digit once.", houses("and"))),
        (_, Some(Layout::Butterfly)) => ", one in each corner",
        (_, Some(Layout::Flower)) => ", one in the middle and one towards each side",
        _ => "",
    };
    let count = in_words(shape.grids().len());
    Some(format!(
        "There are {count} grids of {size}×{size}{which}. In each, a {} holds every digit once.",
        houses("or")
    ))
}

fn quoted(text: &str) -> String {
    let text = text.split_whitespace().join(" ");
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// What the rule says, wherever it is: its setter's name and sentence, or its kind's summary.
pub(crate) fn statement(geometry: &Geometry, rule: &Rule) -> String {
    let form = rule.kind.form();
    let name = rule.name.iter().map(|name| format!("{name}: ")).join("");
    let data = match (&rule.sentence, &rule.formula) {
        (Some(sentence), _) if sentence.ends_with(['.', '!', '?']) => return name + sentence,
        (Some(sentence), _) => return name + sentence + ".",
        (_, Some(formula)) if !matches!(form.look.mark, Mark::Cage(_)) => quoted(formula),
        _ if rule.cells.is_empty() || form.look.mark == Mark::Caption => numbers(geometry, rule),
        _ => String::new(),
    };
    match data.is_empty() {
        true => name + form.summary,
        false if rule.formula.is_none() && rule.digits.is_empty() => {
            format!("{name}{} Its number is {data}.", form.summary)
        }
        false => format!("{name}{} Here that is {data}.", form.summary),
    }
}

/// Each statement once, with the places of the rules that make it.
pub(crate) fn statements<'a>(
    geometry: &Geometry,
    rules: impl Iterator<Item = &'a Rule>,
) -> Vec<(String, Vec<String>)> {
    let stated = rules
        .filter(|rule| !rule.is_implied())
        .sorted_by_key(|rule| rule.kind);
    let groups = stated
        .enumerate()
        .into_group_map_by(|(_, rule)| statement(geometry, rule));
    let places = |rules: Vec<(usize, &Rule)>| {
        let places = rules.into_iter().map(|(_, rule)| instance(geometry, rule));
        places.filter(|place| !place.is_empty()).collect()
    };
    (groups.into_iter().sorted_by_key(|(_, rules)| rules[0].0))
        .map(|(words, rules)| (words, places(rules)))
        .collect()
}

fn numbers(geometry: &Geometry, rule: &Rule) -> String {
    let value = rule.value.iter().map(u16::to_string);
    value
        .chain(symbols(geometry, rule).map(String::from))
        .join(",")
}

/// Where one rule is, and its numbers: "12 at r1c1 r1c2". A rule of the whole grid has no place.
pub(crate) fn instance(geometry: &Geometry, rule: &Rule) -> String {
    let form = rule.kind.form();
    let joined = |between: &str| lists(rule).map(|list| list.iter().join(" ")).join(between);
    let place = match (form.look.mark, form.cells, &rule.cells[..]) {
        _ if form.nests && rule.sentence.is_some() => {
            quoted(&rule.all_cells().iter().unique().join(" "))
        }
        _ if form.nests => {
            let inner = rule.rules.iter().take(MAX_QUOTED).map(|inner| {
                let formula = inner
                    .formula
                    .iter()
                    .map(|formula| format!("{} at ", quoted(formula)))
                    .join("");
                format!("{} {formula}{}", inner.kind, instance(geometry, inner))
            });
            format!("({})", quoted(&inner.collect_vec().join("; ")))
        }
        (_, _, []) => return String::new(),
        (Mark::Edge(EdgeMark::Sign), ..) => rule.cells.iter().join(" > "),
        (Mark::Arrow, ..) => format!(
            "{} = {}",
            rule.cells.iter().join(" "),
            rule.others.iter().join(" + ")
        ),
        (Mark::Twins(_), ..) => joined(" = "),
        (_, Selection::Ray, [first, .., last]) => format!("{first} to {last}"),
        _ => joined(" / "),
    };
    let clue = rule
        .formula
        .clone()
        .filter(|_| matches!(form.look.mark, Mark::Cage(_)));
    match clue.unwrap_or_else(|| numbers(geometry, rule)) {
        numbers if numbers.is_empty() => place,
        numbers => format!("{numbers} at {place}"),
    }
}
