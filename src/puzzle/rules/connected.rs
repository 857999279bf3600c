//! Cells with chosen digits make one piece: shading, paths, regions.

use std::sync::Arc;

use itertools::Itertools;

use super::form::plain_title;
use super::machine::State;
use super::{Area, Definer, Form, Look, Primitive, ValueUse};
use crate::puzzle::{Cell, CellId};

/// The clauses for an area grow with the square of its cells.
const MAX_CELLS: usize = 625;

pub(super) const CONNECTED: Form = Form {
    id: "connected",
    name: "connected area",
    summary: "The cells that hold a listed digit make one piece, joined side to side, of as many cells as its number if it has one.",
    value: ValueUse::Optional,
    digits: true,
    look: Look::CAPTION,
    title: plain_title,
    define: |rule| {
        let listed = &rule.rule.digits;
        if listed.is_empty() || rule.rule.value == Some(0) {
            return Err("needs digits, and a size above 0 if it has one".into());
        }
        let name = format!("the cells with {}", listed.iter().join(" or "));
        rule.connect(&name, rule.cells, listed, rule.rule.value.map(usize::from))
    },
    ..Form::SET
};

impl Definer<'_> {
    /// Those of the cells that hold one of the values make one piece: checks and parts.
    pub(super) fn connect(
        &mut self,
        name: &str,
        cells: &[CellId],
        values: &[u8],
        size: Option<usize>,
    ) -> Result<(), String> {
        if cells.len() > MAX_CELLS {
            return Err(format!(
                "has {} cells; the most is {MAX_CELLS}",
                cells.len()
            ));
        }
        let places = cells
            .iter()
            .map(|&cell| self.geometry.cell(cell))
            .collect_vec();
        let beside = |a: &Cell| {
            let is_beside = |b: &Cell| {
                usize::from(a.row.abs_diff(b.row)) + usize::from(a.column.abs_diff(b.column)) == 1
            };
            places.iter().positions(is_beside).collect()
        };
        let area = Arc::new(Area {
            cells: cells.to_vec(),
            neighbours: places.iter().map(beside).collect(),
            digits: self.digits(|value| values.contains(&value)),
            size,
        });
        let plain = area.clone();
        self.check(cells, move |sets| plain.may_hold(sets));
        self.part(
            format!("join {name} into one piece"),
            Primitive::Connected(area),
        );
        let Some(size) = size.map(|size| size as u32) else {
            return Ok(());
        };
        let values = values.to_vec();
        let tally = move |[count, ..]: State, _, digit: u32| {
            let count = count + u32::from(values.contains(&(digit as u8)));
            (count <= size).then_some([count, 0, 0, 0])
        };
        self.machine(
            &format!("have {name} number {size}"),
            cells,
            [0; 4],
            tally,
            move |[count, ..]| count == size,
        )
    }
}
