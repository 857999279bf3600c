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
    look: Look::REGION_SUM,
    cells: Selection::Line,
    define,
    ..Form::BARE
};

fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let geometry = rule.geometry;
    if *geometry.shape().boxes() == Boxes::None {
        return Err("needs boxes or regions".into());
    }
    let boxes = rule.boxes();
    let box_of = |cell: CellId| boxes.iter().position(|cells| cells.contains(&cell));
    let mut pieces = (rule.cells.chunk_by(|&a, &b| box_of(a) == box_of(b)))
        .map(<[CellId]>::to_vec)
        .collect_vec();
    // A loop ends in the piece that it starts in.
    if pieces.len() > 1 && rule.cells.first() == rule.cells.last() {
        let last = pieces.pop().unwrap_or_default();
        pieces[0].extend(last);
    }
    let pieces = (pieces.into_iter())
        .map(|piece| piece.into_iter().unique().collect_vec())
        .collect_vec();
    rule.equal_sums("make the same sum in each box", &pieces);
    Ok(())
}
