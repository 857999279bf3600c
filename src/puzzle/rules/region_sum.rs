//! Region-sum lines.

use itertools::Itertools;

use super::{Definer, Form, Look, Selection};
use crate::puzzle::{Boxes, CellId};

pub(super) const REGION_SUM: Form = Form {
    id: "region-sum",
    iss: "RegionSumLine",
    aliases: &["region-sum-line"],
    name: "region-sum line",
    summary: "Box borders cut a region-sum line into pieces that all have the same sum.",
    fpuzzles: Some("regionsumline"),
    sudokumaker: Some(404),
    cues: &[
        "region sum",
        "line+box+same sum",
        "line+box+equal sum",
        "line+region+same sum",
        "line+box+same total",
    ],
    look: Look::REGION_SUM,
    cells: Selection::Line,
    define: |rule| define(rule, false),
    ..Form::BARE
};

pub(super) const POOLED_REGION_SUM: Form = Form {
    id: "pooled-region-sum",
    name: "pooled region-sum line",
    summary: "The digits on a pooled region-sum line have the same sum in each box, however often it enters one.",
    sudokumaker: Some(404),
    look: Look::POOLED_REGION_SUM,
    define: |rule| define(rule, true),
    ..Form::LINE
};

fn define(rule: &mut Definer<'_>, is_pooled: bool) -> Result<(), String> {
    let geometry = rule.geometry;
    if *geometry.shape().boxes() == Boxes::None {
        return Err("needs boxes or regions".into());
    }
    let boxes = rule.boxes();
    let box_of = |cell: CellId| boxes.iter().position(|cells| cells.contains(&cell));
    let mut cells = rule.cells.to_vec();
    if is_pooled {
        cells = cells
            .into_iter()
            .unique()
            .sorted_by_key(|&cell| box_of(cell))
            .collect();
    }
    let mut pieces = (cells.chunk_by(|&a, &b| box_of(a) == box_of(b)))
        .map(<[CellId]>::to_vec)
        .collect_vec();
    // A loop ends in the piece that it starts in.
    if pieces.len() > 1 && cells.first() == cells.last() {
        let last = pieces.pop().unwrap_or_default();
        pieces[0].extend(last);
    }
    let pieces = (pieces.into_iter())
        .map(|piece| piece.into_iter().unique().collect_vec())
        .collect_vec();
    rule.equal_sums("make the same sum in each box", &pieces);
    Ok(())
}
