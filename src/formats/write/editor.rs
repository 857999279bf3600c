//! What the writers of f-puzzles, Sudoku Maker and SudokuPad links share.

use itertools::Itertools;
use serde_json::Value;

use super::parts::Parts;
use crate::base::Paint;
use crate::formats::fog::Fog;
use crate::formats::read::board::Board;
use crate::puzzle::{Cell, Rule};

pub(super) fn colour(paint: Paint) -> String {
    format!("#{:06X}", paint.rgb())
}

/// A length in cells, as a short number.
pub(super) fn length(cells: f32) -> f64 {
    (f64::from(cells) * 1000.0).round() / 1000.0
}

/// Chat programs cut the padding off a link, and no reader needs it.
pub(super) fn pack(document: &Value) -> String {
    lz_str::compress_to_base64(&document.to_string())
        .trim_end_matches('=')
        .into()
}

/// Our own statement of the rules, and then the words that came with the puzzle.
pub(super) fn rules_text(parts: &Parts, own: String) -> String {
    let (comment, prose) = (parts.about.comment.clone(), parts.about.prose_rules.clone());
    let comment = comment.filter(|comment| {
        !prose
            .iter()
            .chain([&own])
            .any(|text| text.contains(comment))
    });
    [Some(own), prose, comment]
        .into_iter()
        .flatten()
        .filter(|text| !text.is_empty())
        .join("\n")
}

/// The stated solution, if it is one.
pub(super) fn solution(parts: &Parts) -> Option<Vec<u8>> {
    let digits = parts
        .puzzle
        .geometry()
        .read_line(parts.solution.as_deref()?)
        .ok()?;
    (!digits.contains(&0)).then_some(digits)
}

pub(super) fn fog(parts: &Parts) -> Option<Fog> {
    let mut fog = Fog::of(parts.about.fog.as_deref()?);
    for cells in fog.triggers.iter_mut().flatten().chain([&mut fog.lit]) {
        cells.retain(|&cell| parts.puzzle.geometry().id(cell).is_some());
    }
    Some(fog)
}

/// SudokuPad's `triggereffect`, which it also takes from an f-puzzles link.
pub(super) fn fog_triggers(fog: &Fog) -> Value {
    let trigger = |[cause, effect]: &[Vec<Cell>; 2]| {
        serde_json::json!({
            "trigger": {"type": "cellvalue", "cell": cause.iter().join("")},
            "effect": {"type": "foglight", "cells": effect.iter().join("")},
        })
    };
    fog.triggers.iter().map(trigger).collect()
}

/// The place in the margin, and the step from it, by which a rule's cells cross the whole grid.
pub(super) fn margin(
    rule: &Rule,
    board: &Board,
    is_diagonal: bool,
) -> Option<([i32; 2], [i32; 2])> {
    let first = rule
        .cells
        .first()
        .map(|cell| [cell.row, cell.column].map(i32::from))?;
    let steps = match is_diagonal {
        true => [[-1, -1], [-1, 1], [1, -1], [1, 1]],
        false => [[0, 1], [1, 0], [0, -1], [-1, 0]],
    };
    (steps
        .into_iter()
        .map(|step| ([0, 1].map(|axis| first[axis] - step[axis]), step)))
    .find(|&(margin, step)| board.ray(margin, step).as_ref() == Some(&rule.cells))
}
