//! f-puzzles links, which SudokuPad opens too.
//!
//! A rule that only an add-on knows is also drawn, and all rules are told in words, so that the
//! link plays without the add-on.

use itertools::Itertools;
use serde_json::{Value, json};

use super::editor::{self, colour, length};
use super::parts::Parts;
use super::rules::{cannot_hold, check_single_grid, take_allowed, write_each};
use crate::base::{Error, Paint};
use crate::drawing::legend;
use crate::drawing::shown::{mark, number, shaft_start};
use crate::formats::read::board::Board;
use crate::formats::read::fpuzzles::{self, DIRECTIONS, NEGATIVES};
use crate::formats::regions::box_numbers;
use crate::puzzle::rules::look::{CellMark, EdgeMark, Frame, Knot, Line, Mark, Texture};
use crate::puzzle::{Boxes, Cell, Geometry, Rule, RuleKind, Selection, Shape};

const MAX_SIZE: usize = 25;
/// The lines that f-puzzles draws by itself.
const BUILT_IN_LINES: [&str; 3] = ["thermometer", "palindrome", "betweenline"];

pub(super) fn write(parts: &mut Parts) -> Result<String, Error> {
    check_single_grid(&parts.puzzle, MAX_SIZE)?;
    if !parts.puzzle.shape().is_usual() {
        return Err(cannot_hold(
            "a grid that is not a square of the digits from 1",
        ));
    }
    let size = parts.puzzle.size();
    let mut document = json!({"size": size, "grid": grid(parts)?});
    let (geometry, board) = (parts.puzzle.geometry().clone(), Board::new(size, size)?);
    let has_usual_boxes = parts.puzzle.shape() == &Shape::square(size);

    write_each(&parts.puzzle, |rule| match rule.kind {
        RuleKind::Candidates => true,
        RuleKind::DisjointGroups if !has_usual_boxes => disjoint_groups(&geometry)
            .all(|group| add(&mut document, &group, &geometry, &board).is_some()),
        _ => add(&mut document, rule, &geometry, &board).is_some(),
    })?;
    if !has_usual_boxes
        && parts
            .puzzle
            .rules()
            .iter()
            .any(|rule| rule.kind == RuleKind::DisjointGroups)
    {
        parts.warnings.push("disjoint groups are written as extra regions: on these regions, f-puzzles and SudokuPad disagree on what they are".into());
    }
    // The words are about the link's own rules, which may be plainer than the puzzle's.
    let written = fpuzzles::read(&document)?.puzzle;
    let own = Some(legend::for_player(&written)).filter(|own| own.contains('\n'));
    let rules = editor::rules_text(parts, own.unwrap_or_default());
    let texts = [
        ("title", parts.about.title.clone()),
        ("author", parts.about.author.clone()),
        ("ruleset", Some(rules)),
    ];
    for (key, text) in texts {
        if let Some(text) = text.filter(|text| !text.is_empty()) {
            document[key] = text.into();
        }
    }
    if let Some(solution) = editor::solution(parts) {
        document["solution"] = solution.into();
    }
    if let Some(fog) = editor::fog(parts) {
        document["foglight"] = names(&fog.lit);
        if !fog.triggers.is_empty() {
            document["triggereffect"] = editor::fog_triggers(&fog);
        }
    }
    Ok(format!(
        "https://f-puzzles.com/?load={}\n",
        editor::pack(&document)
    ))
}

fn disjoint_groups(geometry: &Geometry) -> impl Iterator<Item = Rule> {
    let is_group = |rule: usize| geometry.rules()[rule].kind == RuleKind::DisjointGroups;
    (geometry
        .houses()
        .iter()
        .filter(move |house| house.rule.is_some_and(is_group)))
    .map(|house| {
        Rule::new(RuleKind::ExtraRegion)
            .with_cells(house.cells.iter().map(|&cell| geometry.cell(cell)))
    })
}

fn grid(parts: &mut Parts) -> Result<Value, Error> {
    let allowed = take_allowed(parts, &[RuleKind::Candidates])?;
    let (shape, size) = (parts.puzzle.shape(), parts.puzzle.size());
    let rows = || (0..size * size).map(|cell| cell / size).collect_vec();
    let usual = box_numbers(&Shape::square(size)).unwrap_or_else(rows);
    let regions = match shape.boxes() {
        Boxes::None => rows(),
        _ => box_numbers(shape)
            .ok_or_else(|| cannot_hold("regions that overlap or leave cells out"))?,
    };
    let square = |cell: usize| {
        let mut square = match parts.givens()[cell] {
            0 => json!({}),
            given => json!({"value": given, "given": true}),
        };
        if allowed[cell].len() < size {
            square["givenPencilMarks"] = allowed[cell].iter().collect();
            square["centerPencilMarks"] = allowed[cell].iter().collect();
        }
        if regions[cell] != usual[cell] {
            square["region"] = regions[cell].into();
        }
        square
    };
    Ok((0..size)
        .map(|row| {
            (row * size..(row + 1) * size)
                .map(square)
                .collect::<Value>()
        })
        .collect())
}

fn name(cell: &Cell) -> Value {
    cell.to_string().to_uppercase().into()
}

fn names<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Value {
    cells.into_iter().map(name).collect()
}

fn append(document: &mut Value, key: &str, entry: Value) {
    match document[key].as_array_mut() {
        Some(entries) => entries.push(entry),
        None => document[key] = json!([entry]),
    }
}

/// Adds nothing unless it adds the whole rule.
fn add(document: &mut Value, rule: &Rule, geometry: &Geometry, board: &Board) -> Option<()> {
    if let Some(&(name, _)) = NEGATIVES.iter().find(|&&(_, kind)| kind == rule.kind) {
        append(document, "negative", name.into());
        return Some(());
    }
    let form = rule.kind.form();
    let key = form.fpuzzles?;
    let mut value = rule.value.map(|value| value.to_string());
    let mut entry = match mark(rule) {
        _ if form.cells == Selection::None => {
            document[key] = true.into();
            return Some(());
        }
        Mark::Cells(CellMark::Tint(..)) | Mark::Region | Mark::Corner => {
            json!({"cells": names(&rule.cells)})
        }
        Mark::Cells(_) => {
            (rule.cells.iter()).for_each(|cell| append(document, key, json!({"cell": name(cell)})));
            return Some(());
        }
        // There, a sum of 0 is no sum, and a bulb is read from its top left.
        Mark::Cage(_) if rule.value == Some(0) => return None,
        Mark::Arrow if !rule.cells.is_sorted() => return None,
        Mark::Arrow => {
            let shaft = names([&shaft_start(rule)].into_iter().chain(&rule.others));
            json!({"cells": names(&rule.cells), "lines": [shaft]})
        }
        Mark::Line(_) => {
            let usual = [(RuleKind::Modular, 3), (RuleKind::Lockout, 4)]
                .into_iter()
                .find(|&(kind, _)| kind == rule.kind);
            if let Some((_, usual)) = usual {
                (rule.value.unwrap_or(usual) == usual).then_some(())?;
                value = None;
            }
            json!({"lines": [names(&rule.cells)]})
        }
        Mark::Twins(_) => json!({"cells": names(&rule.cells), "cloneCells": names(&rule.others)}),
        Mark::Outside(frame) => {
            let ([row, column], step) = editor::margin(rule, board, frame == Frame::Arrow)?;
            let cell = format!("R{row}C{column}");
            match DIRECTIONS.iter().find(|&&(_, own)| own == step) {
                Some((direction, _)) => {
                    json!({"cell": cell, "direction": direction, "cells": names(&rule.cells)})
                }
                None => json!({"cell": cell}),
            }
        }
        mark => {
            if mark == Mark::Edge(EdgeMark::Numeral) {
                value = Some(if rule.value == Some(10) { "X" } else { "V" }.into());
            }
            json!({"cells": names(&rule.cells)})
        }
    };
    if let Some(value) = value {
        entry["value"] = value.into();
    }
    if !rule.digits.is_empty() {
        entry["values"] = rule.digits.clone().into();
    }
    for (layer, mut drawing) in drawings(rule, geometry, &entry) {
        drawing["fromConstraint"] = form.name.into();
        append(document, layer, drawing);
    }
    append(document, key, entry);
    Some(())
}

/// The look of a rule that f-puzzles does not draw, in its own shapes, each with its key.
fn drawings(rule: &Rule, geometry: &Geometry, entry: &Value) -> Vec<(&'static str, Value)> {
    let shape = |cells: Value, fill: Paint, rim: Paint, side: f64, angle: u8| json!({"cells": cells, "baseC": colour(fill), "outlineC": colour(rim), "fontC": colour(Paint::Ink), "width": side, "height": side, "angle": angle});
    let text = |cells: Value, text: String, size: f64| {
        (
            "text",
            json!({"cells": cells, "value": text, "fontC": colour(Paint::Ink), "size": size}),
        )
    };
    let mut drawings = Vec::new();
    match mark(rule) {
        Mark::Line(_)
            if rule
                .kind
                .form()
                .fpuzzles
                .is_some_and(|key| BUILT_IN_LINES.contains(&key)) => {}
        Mark::Line(Line {
            paint,
            width,
            texture,
            knots,
        }) => {
            // Its widths are in half cells.
            let line = |paint: Paint, width: f32| {
                (
                    "line",
                    json!({"lines": entry["lines"], "outlineC": colour(paint), "width": length(2.0 * width)}),
                )
            };
            drawings.push(line(paint, width));
            drawings.extend((texture == Texture::Double).then(|| line(Paint::Paper, width - 0.14)));
            let last = rule.cells.len() - 1;
            let places = [[0, 0], [last / 2, last.div_ceil(2)], [last, last]];
            for (knot, place) in knots.into_iter().zip(places) {
                let at = names(place.iter().dedup().map(|&index| &rule.cells[index]));
                drawings.push(match knot {
                    Knot::None | Knot::Arrowhead => continue,
                    Knot::Bulb => ("circle", shape(at, Paint::Paper, paint, 0.8, 0)),
                    Knot::Spot => ("circle", shape(at, paint, paint, 0.4, 0)),
                    Knot::Circle(fill) => ("circle", shape(at, fill, paint, 0.8, 0)),
                    Knot::Diamond => ("rectangle", shape(at, Paint::PaleBlue, paint, 0.62, 45)),
                });
            }
            let label = |number: u16| json!({"cells": names(&rule.cells[..1]), "value": number.to_string(), "fontC": colour(Paint::Ink), "outlineC": "#00000000"});
            drawings.extend(number(geometry, rule).map(|number| ("cage", label(number))));
        }
        Mark::Cells(CellMark::Tint(paint, letter)) => {
            for cell in &rule.cells {
                let label = json!({"cells": [name(cell)], "value": letter.to_string(), "fontC": colour(Paint::Ink), "outlineC": "#00000000"});
                drawings.extend([
                    ("rectangle", shape(names([cell]), paint, paint, 0.9, 0)),
                    ("cage", label),
                ]);
            }
        }
        Mark::Outside(frame @ (Frame::Circle | Frame::Square)) => {
            let (at, key) = (
                json!([entry["cell"]]),
                if frame == Frame::Circle {
                    "circle"
                } else {
                    "rectangle"
                },
            );
            drawings.push((key, shape(at.clone(), Paint::Paper, Paint::Ink, 0.75, 0)));
            drawings.push(text(at, rule.value.iter().join(""), 0.6));
        }
        _ => {}
    }
    drawings
}
