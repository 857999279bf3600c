//! SudokuPad links: the puzzle's drawing, its rules in words, and its solution.
//!
//! SudokuPad knows few rules, so any puzzle can be written. One that a drawing does not pin down
//! also goes into the metadata whole, from where our reader takes it back.

use itertools::Itertools;
use serde_json::{Value, json};

use super::editor::{self, colour, length};
use super::parts::Parts;
use crate::base::{Error, Paint};
use crate::drawing::figure::{Figure, Layer, Point, Scene, Stroke, centre, moved};
use crate::drawing::shown::{label, mark};
use crate::drawing::{self, legend};
use crate::formats::read::stored::VERSION;
use crate::formats::read::sudokupad::{self, OWN_KEY};
use crate::puzzle::rules::look::Mark;
use crate::puzzle::{Cell, Digits, Geometry, HouseKind, RuleKind};

/// SudokuPad's widths and font sizes are in pixels.
const CELL: f32 = 64.0;

pub(super) fn write(parts: &mut Parts) -> Result<String, Error> {
    let geometry = parts.puzzle.geometry().clone();
    let shape = geometry.shape();
    let cells = shape.cells();
    let rows = cells.iter().map(|cell| cell.row).max().unwrap_or(0);
    let columns = cells.iter().map(|cell| cell.column).max().unwrap_or(0);
    let every = || (1..=rows).map(|row| (1..=columns).map(move |column| Cell::new(row, column)));
    // Its check of rows and columns runs across all that it shows.
    let is_one_grid = shape.has_lines()
        && cells.len() == usize::from(rows) * usize::from(columns)
        && shape.grids().len() == 1;

    let (allowed, marks, corners) = (
        parts.take_restrictions(),
        parts.marks.take(),
        parts.corner_marks.take(),
    );
    let square = |cell: Cell| {
        let mut square = json!({});
        let Some(cell) = geometry.id(cell) else {
            return square;
        };
        let symbols = |digits: Digits| {
            digits
                .iter()
                .map(|digit| geometry.symbol(digit).to_string())
                .collect_vec()
        };
        let of_cell = |all: &Option<Vec<Digits>>| {
            all.as_ref()
                .map(|all| all[cell])
                .filter(|&own| !own.is_empty() && own != geometry.all_digits())
        };
        if let given @ 1.. = parts.givens()[cell] {
            square["value"] = geometry.symbol(given).to_string().into();
            return square;
        }
        for (key, digits) in [
            ("centremarks", of_cell(&marks).or(of_cell(&allowed))),
            ("pencilMarks", of_cell(&corners)),
        ] {
            if let Some(digits) = digits {
                square[key] = symbols(digits).into();
            }
        }
        square
    };
    let mut document = json!({
        "cellSize": CELL as u8,
        "cells": every().map(|row| row.map(square).collect::<Value>()).collect::<Value>(),
        "regions": shape.box_cells().iter().map(|cells| places(cells)).collect::<Value>(),
        "cages": cages(&geometry, is_one_grid),
    });
    let mut scene = Scene::default();
    drawing::draw(&mut scene, &geometry, |rule| {
        !matches!(mark(rule), Mark::Cage(_))
    });
    for cell in every()
        .flatten()
        .filter(|&cell| geometry.id(cell).is_none())
    {
        scene.add(
            Layer::Shading,
            Figure::rectangle(centre(cell), [1.0; 2], Paint::DarkGrey),
        );
    }
    add_figures(&mut document, &scene);
    if let Some(fog) = editor::fog(parts) {
        document["foglight"] = places(&fog.lit);
        if !fog.triggers.is_empty() {
            document["triggereffect"] = editor::fog_triggers(&fog);
        }
    }

    let mut metadata = json!({"source": "ninefold", "rules": editor::rules_text(parts, legend::for_player(&parts.puzzle))});
    let has = |kind: RuleKind| parts.puzzle.rules().iter().any(|rule| rule.kind == kind);
    for (key, is_on) in [
        ("antiknight", has(RuleKind::AntiKnight)),
        ("antiking", has(RuleKind::AntiKing)),
        ("norowcol", !is_one_grid),
    ] {
        if is_on {
            metadata[key] = true.into();
        }
    }
    let solution = editor::solution(parts).map(|digits| {
        let symbol = |cell: Cell| {
            geometry
                .id(cell)
                .map_or('.', |cell| geometry.symbol(digits[cell]))
        };
        every().flatten().map(symbol).collect::<String>()
    });
    if solution.is_none() {
        parts
            .warnings
            .push("the link holds no solution, so SudokuPad cannot check the finished grid".into());
    }
    for (key, text) in [
        ("title", &parts.about.title),
        ("author", &parts.about.author),
        ("solution", &solution),
    ] {
        if let Some(text) = text {
            metadata[key] = text.as_str().into();
        }
    }
    document["metadata"] = metadata;
    if !sudokupad::read(&document)
        .is_ok_and(|read| read.puzzle == parts.puzzle && scene.figures().next().is_none())
    {
        let own =
            json!({"version": VERSION, "definition": parts.puzzle, "solution": parts.solution});
        document["metadata"][OWN_KEY] = own.to_string().into();
    }
    // SudokuPad keeps a player's progress under the id.
    let digest = editor::pack(&document).bytes().fold(0u64, |sum, byte| {
        sum.wrapping_mul(1_000_003) ^ u64::from(byte)
    });
    document["id"] = format!("ninefold{digest:016x}").into();
    Ok(format!(
        "https://sudokupad.app/scl{}\n",
        editor::pack(&document).replace('/', "%2F")
    ))
}

fn places(cells: &[Cell]) -> Value {
    cells
        .iter()
        .map(|cell| json!([cell.row - 1, cell.column - 1]))
        .collect()
}

/// The cages that are drawn, and unseen ones by which SudokuPad finds repeats in other houses.
fn cages(geometry: &Geometry, is_one_grid: bool) -> Value {
    let caged = geometry
        .rules()
        .iter()
        .filter(|rule| matches!(mark(rule), Mark::Cage(_)));
    let drawn = caged.map(|rule| {
        let cells = rule.cells.iter().copied().unique().collect_vec();
        json!({"cells": places(&cells), "value": label(geometry, rule), "unique": rule.kind == RuleKind::Cage})
    });
    let is_unseen =
        |kind: HouseKind| kind == HouseKind::Extra || kind != HouseKind::Box && !is_one_grid;
    let unseen = geometry
        .houses()
        .iter()
        .filter(|house| is_unseen(house.kind))
        .map(|house| {
            let cells = house
                .cells
                .iter()
                .map(|&cell| geometry.cell(cell))
                .collect_vec();
            json!({"cells": places(&cells), "unique": true, "hidden": true})
        });
    drawn.chain(unseen).collect()
}

/// SudokuPad draws underlays, then lines, then its grid, then overlays.
fn add_figures(document: &mut Value, scene: &Scene) {
    let point = |&[x, y]: &Point| json!([length(y), length(x)]);
    let (mut lines, mut overlays) = (Vec::new(), Vec::new());
    for (layer, figure) in scene.figures() {
        // As an overlay, a white disc would cover the lines that belong on it.
        let figure = &match *figure {
            Figure::Circle {
                centre,
                radius,
                fill: Some(Paint::Paper),
                stroke: None,
            } if *layer > Layer::Grid => Figure::line(
                [centre, moved(centre, [0.0, 1.0], 0.002)],
                Stroke::new(Paint::Paper, 2.0 * radius),
            ),
            _ => figure.clone(),
        };
        let (mut line, fill, stroke) = match *figure {
            Figure::Text {
                centre,
                size,
                ref text,
                fill,
                ..
            } => {
                overlays.push(json!({
                    "center": point(&centre), "width": 0, "height": 0, "text": text, "fontSize": length(size * CELL),
                    "color": colour(fill), "stroke": "none",
                }));
                continue;
            }
            Figure::Circle {
                centre,
                radius,
                fill,
                stroke,
            } => {
                let rim = stroke.map_or(0.0, |stroke| stroke.width);
                let side = length(2.0 * radius + rim);
                overlays.push(json!({
                    "center": point(&centre), "width": side, "height": side, "rounded": true,
                    "backgroundColor": fill.map_or("#FFFFFF00".into(), colour),
                    "borderColor": stroke.map_or("#FFFFFF00".into(), |stroke| colour(stroke.paint)),
                    "borderSize": length(rim * CELL),
                }));
                continue;
            }
            Figure::Path {
                ref points,
                closed,
                fill,
                stroke,
            } => {
                let way = points
                    .iter()
                    .chain(points.first().filter(|_| closed))
                    .map(point);
                (json!({"wayPoints": way.collect::<Value>()}), fill, stroke)
            }
        };
        line["color"] = stroke
            .map_or("#FFFFFF00".into(), |stroke| colour(stroke.paint))
            .into();
        line["thickness"] = length(stroke.map_or(0.0, |stroke| stroke.width * CELL)).into();
        if let Some(fill) = fill {
            line["fill"] = colour(fill).into();
        }
        if *layer != Layer::Lines {
            line["target"] = if *layer < Layer::Lines {
                "underlay"
            } else {
                "overlay"
            }
            .into();
        }
        if let Some(stroke) = stroke.filter(|stroke| stroke.dash > 0.0) {
            line["stroke-dasharray"] = length(stroke.dash * CELL).into();
            line["stroke-linecap"] = "butt".into();
        }
        lines.push(line);
    }
    (document["lines"], document["overlays"]) = (lines.into(), overlays.into());
}
