//! Sudoku Maker links.

use itertools::Itertools;
use serde_json::{Value, json};

use super::editor::{self, colour, length};
use super::parts::Parts;
use super::rules::{cannot_hold, check_single_grid, write_each};
use crate::base::{Error, Paint};
use crate::drawing::legend;
use crate::drawing::shown::{is_shown, mark, shaft_start};
use crate::formats::read::board::Board;
use crate::formats::read::sudokumaker::constraints::{classes, list_key, usual_value};
use crate::formats::read::sudokumaker::{
    self, FOG_LIGHTS, FOG_TRIGGERS, GIVENS, REGIONS, ROWS_AND_COLUMNS,
};
use crate::puzzle::rules::look::{CellMark, Frame, Knot, Mark};
use crate::puzzle::{Cell, Geometry, Rule, RuleKind, Selection};

pub(super) fn write(parts: &mut Parts) -> Result<String, Error> {
    check_single_grid(&parts.puzzle, usize::MAX)?;
    let geometry = parts.puzzle.geometry().clone();
    let shape = geometry.shape();
    if !shape.extra_cells().is_empty() {
        return Err(cannot_hold("cells outside the grid"));
    }
    if parts.allowed.is_some() {
        return Err(cannot_hold("the candidates that the puzzle rules out"));
    }
    let (rows, columns) = shape.sides();
    let board = Board::new(rows.into(), columns.into())?;
    let mut constraints = Constraints {
        geometry: &geometry,
        board,
        list: vec![json!({"type": GIVENS})],
    };
    constraints.add_shape()?;
    write_each(&parts.puzzle, |rule| constraints.add(rule).is_some())?;
    if let Some(fog) = editor::fog(parts) {
        constraints
            .list
            .push(json!({"type": FOG_LIGHTS, "cells": constraints.cells(&fog.lit)}));
        let [triggers, effects] = [0, 1].map(|side| {
            let labelled = |(trigger, label): (&[Vec<Cell>; 2], usize)| json!({"label": label.to_string(), "cells": constraints.cells(&trigger[side])});
            fog.triggers.iter().zip(1..).map(labelled).collect_vec()
        });
        if !triggers.is_empty() {
            constraints
                .list
                .push(json!({"type": FOG_TRIGGERS, "triggers": triggers, "effects": effects}));
        }
    }

    // The setter's entries are where Sudoku Maker keeps a solution.
    let filled = editor::solution(parts).unwrap_or_else(|| parts.givens().to_vec());
    let square = |(&digit, &given): (&u8, &u8)| match (given, digit) {
        (0, 0) => json!({}),
        (0, digit) => json!({"value": geometry.value(digit)}),
        (given, _) => json!({"given": true, "value": geometry.value(given)}),
    };
    let mut puzzle = match shape.is_usual() {
        true => json!({"size": rows}),
        false => {
            json!({"type": "custom", "width": columns, "height": rows, "minDigit": shape.digits().start(), "maxDigit": shape.digits().end()})
        }
    };
    puzzle["cells"] = filled.iter().zip(parts.givens()).map(square).collect();
    puzzle["constraints"] = constraints.list.into();
    puzzle["name"] = parts.about.title.clone().unwrap_or_default().into();
    puzzle["author"] = parts.about.author.clone().unwrap_or_default().into();
    let mut document = json!({"formatVersion": "1.5.0", "puzzle": puzzle});
    // The words are about the link's own rules, which may be plainer than the puzzle's.
    let own = Some(legend::summaries(
        &sudokumaker::read(&document, false)?.puzzle,
    ))
    .filter(|own| own.contains('\n'));
    document["puzzle"]["comment"] = editor::rules_text(parts, own.unwrap_or_default()).into();
    let packed = editor::pack(&document)
        .replace('/', "-")
        .replace('+', "%2B");
    Ok(format!("https://sudokumaker.app/?puzzle={packed}\n"))
}

struct Constraints<'a> {
    geometry: &'a Geometry,
    board: Board,
    list: Vec<Value>,
}

impl Constraints<'_> {
    /// A row and column from 0 as one number, on a grid that is `wider` than the puzzle's.
    fn joined(&self, [row, column]: [i32; 2], wider: i32) -> i32 {
        row * (i32::from(self.board.columns) + wider) + column
    }

    fn cells<'c>(&self, cells: impl IntoIterator<Item = &'c Cell>) -> Vec<i32> {
        cells
            .into_iter()
            .map(|&cell| self.joined(from_zero(cell), 0))
            .collect()
    }

    fn add_shape(&mut self) -> Result<(), Error> {
        let shape = self.geometry.shape();
        if shape.has_lines() && !shape.is_usual() {
            self.list.push(json!({"type": ROWS_AND_COLUMNS}));
        }
        let boxes = shape.box_cells();
        if !boxes.iter().flatten().all_unique() {
            return Err(cannot_hold("regions that overlap"));
        }
        let region = |cell: Cell| {
            boxes
                .iter()
                .position(|cells| cells.contains(&cell))
                .map_or(-1, |index| index as i32)
        };
        if !boxes.is_empty() {
            let regions = shape.cells().into_iter().map(region).collect_vec();
            self.list.push(json!({"type": REGIONS, "regions": regions}));
        }
        Ok(())
    }

    /// Appends to a list of the constraint that has these settings.
    fn append(&mut self, settings: Value, key: &str, items: impl IntoIterator<Item = Value>) {
        let is_it = |other: &Value| {
            (settings.as_object().into_iter().flatten()).all(|(key, value)| other[key] == *value)
        };
        // Each extra region is a constraint of its own.
        let index = self
            .list
            .iter()
            .position(is_it)
            .filter(|_| settings["type"] != 305);
        let index = index.unwrap_or_else(|| {
            self.list.push(settings);
            self.list.len() - 1
        });
        match &mut self.list[index][key] {
            Value::Array(list) => list.extend(items),
            unset => *unset = items.into_iter().collect(),
        }
    }

    /// Dots of one kind and the numbers that unmarked pairs avoid share a constraint.
    fn append_to_dots(
        &mut self,
        kind: RuleKind,
        key: &str,
        items: impl IntoIterator<Item = Value>,
    ) {
        let settings = match kind {
            RuleKind::Difference => json!({"type": 200, "overrideNegativeRatios": true}),
            RuleKind::Ratio => json!({"type": 201, "overrideNegativeDifferences": true}),
            _ => json!({"type": 202}),
        };
        for key in ["clues", "negative"] {
            self.append(settings.clone(), key, []);
        }
        self.append(settings, key, items);
    }

    /// The kind of dot that a negative rule is about, and the numbers that it bars.
    fn negative(&self, rule: &Rule) -> Option<(RuleKind, Vec<u16>)> {
        let dots = self
            .geometry
            .rules()
            .iter()
            .filter(|dot| dot.kind == RuleKind::Ratio);
        let ratios = dots
            .map(|dot| dot.value.unwrap_or(2))
            .unique()
            .pad_using(1, |_| 2);
        Some(match rule.kind {
            RuleKind::NonConsecutive => (RuleKind::Difference, vec![1]),
            RuleKind::NegativeRatio => (RuleKind::Ratio, ratios.collect()),
            RuleKind::NegativeXv => (RuleKind::Xv, vec![5, 10]),
            RuleKind::NoDifference => (RuleKind::Difference, vec![rule.value?]),
            RuleKind::NoRatio => (RuleKind::Ratio, vec![rule.value?]),
            RuleKind::NoSum => (RuleKind::Xv, vec![rule.value?]),
            _ => return None,
        })
    }

    /// Adds nothing unless it adds the whole rule.
    fn add(&mut self, rule: &Rule) -> Option<()> {
        if let Some((dot, numbers)) = self.negative(rule) {
            self.append_to_dots(dot, "negative", numbers.into_iter().map(Value::from));
            return Some(());
        }
        let (settings, cells) = (self.settings(rule)?, self.cells(&rule.cells));
        let last = from_zero(rule.cells.iter().copied().max().unwrap_or(Cell::new(1, 1)));
        let clues = match mark(rule) {
            _ if rule.kind.form().cells == Selection::None => {
                self.list.push(settings);
                return Some(());
            }
            Mark::Edge(_) | Mark::Corner if !is_shown(self.geometry, rule) => return None,
            Mark::Edge(_) => {
                let half_row = 2 * last[0] - i32::from(rule.cells[0].row != rule.cells[1].row);
                let clue = json!({"edge": self.joined([half_row, last[1]], 0), "value": rule.value.or(usual_value(rule.kind))});
                self.append_to_dots(rule.kind, "clues", [clue]);
                return Some(());
            }
            Mark::Corner => vec![json!({"corner": self.joined(last, 1), "digits": rule.digits})],
            Mark::Cage(_) if rule.value == Some(0) => return None,
            Mark::Cage(_) => {
                let value = rule
                    .formula
                    .clone()
                    .map_or(rule.value.unwrap_or(0).into(), Value::from);
                vec![json!({"cells": cells, "value": value})]
            }
            Mark::Line(_) => vec![cells.into()],
            Mark::Arrow => {
                let shaft = self.cells([&shaft_start(rule)].into_iter().chain(&rule.others));
                vec![json!({"bulbCells": cells, "arrows": [shaft]})]
            }
            Mark::Twins(_) => cells
                .iter()
                .zip(self.cells(&rule.others))
                .map(|pair| json!(pair))
                .collect(),
            Mark::Outside(frame) => {
                let (margin, [down, right]) =
                    editor::margin(rule, &self.board, frame == Frame::Arrow)?;
                let mut clue = json!({"outerCell": self.joined(margin, 2), "value": rule.value});
                if frame == Frame::Arrow {
                    clue["diagonal"] = (-down * right).into();
                }
                vec![clue]
            }
            _ => cells.into_iter().map(Value::from).collect(),
        };
        self.append(settings, list_key(rule.kind), clues);
        Some(())
    }

    /// A constraint without its clues, if Sudoku Maker has one that says what the rule says.
    fn settings(&self, rule: &Rule) -> Option<Value> {
        let (kind, size) = (rule.kind.form().sudokumaker?, self.geometry.size() as u16);
        let mut settings = json!({"type": kind});
        match kind {
            16 | 406 => {
                let groups = classes(rule, self.geometry.shape().digits())?;
                let count = rule.value.map_or(groups.len(), usize::from);
                settings["groups"] = (count == groups.len()).then_some(groups)?.into();
            }
            300 => settings["slow"] = (rule.kind == RuleKind::SlowThermometer).into(),
            401 => settings["minDifference"] = rule.value.unwrap_or(size.div_ceil(2)).into(),
            404 => settings["singleRegionTotals"] = (rule.kind == RuleKind::PooledRegionSum).into(),
            407 if rule.value.unwrap_or(4) != size / 2 => return None,
            _ => {}
        }
        if let Some(style) = style(mark(rule)) {
            settings["style"] = style;
        }
        Some(settings)
    }
}

fn from_zero(cell: Cell) -> [i32; 2] {
    [cell.row, cell.column].map(|at| i32::from(at) - 1)
}

fn style(mark: Mark) -> Option<Value> {
    let pen =
        |paint: Paint, width: f32| json!({"color": colour(paint), "thickness": length(width)});
    let knot =
        |rim: Paint| json!({"size": 0.8, "fill": colour(Paint::Paper), "stroke": pen(rim, 0.03)});
    let (ink, shade) = (json!({"color": colour(Paint::Ink)}), "#00000033");
    Some(match mark {
        Mark::Diagonals => pen(Paint::Blue, 0.04),
        Mark::Line(line) => match line.knots[0] {
            Knot::Bulb => {
                json!({"color": colour(line.paint), "thickness": length(line.width), "bulbRadius": 0.4})
            }
            Knot::Circle(_) | Knot::Diamond => {
                json!({"lines": pen(line.paint, line.width), "endPoints": knot(line.paint)})
            }
            _ => pen(line.paint, line.width),
        },
        Mark::Arrow => {
            json!({"bulb": knot(Paint::DarkGrey), "arrow": {"color": colour(Paint::DarkGrey), "thickness": 0.05, "headSize": 0.35}})
        }
        Mark::Cage(_) => json!({"text": ink, "cage": ink}),
        Mark::Corner => json!({"singleLine": false}),
        Mark::Region => json!({"color": shade, "offset": 0.1}),
        Mark::Cells(CellMark::Disc | CellMark::Square) => json!({"color": shade, "size": 0.8}),
        Mark::Cells(CellMark::Tint(paint, _)) | Mark::Twins(paint) => {
            json!({"color": colour(paint)})
        }
        Mark::Cells(_) => json!({"color": shade}),
        Mark::Outside(Frame::Arrow) => json!({"text": ink, "arrow": ink}),
        Mark::Outside(_) => ink,
        _ => return None,
    })
}
