//! Region-sum lines.

use itertools::Itertools;

use super::check::{overlap, totals};
use super::{Definer, Form, Look, Selection};
use crate::puzzle::{Boxes, CellId, HouseKind};

pub(super) const REGION_SUM: Form = Form {
    id: "region-sum",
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
    let box_of = |cell: CellId| {
        let mut houses = geometry.houses_of(cell).iter().map(|&(house, _)| house);
        houses.find(|&house| geometry.house(house).kind == HouseKind::Box)
    };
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
        .sorted_by_key(Vec::len)
        .collect_vec();
    // Each piece is compared with the shortest, whose sum is soonest known.
    for piece in &pieces[1..] {
        let length = piece.len();
        rule.check(&[&piece[..], &pieces[0]].concat(), move |sets| {
            overlap(&totals(&sets[..length]), &totals(&sets[length..]))
        });
        let terms =
            (piece.iter().map(|&cell| (cell, 1))).chain(pieces[0].iter().map(|&cell| (cell, -1)));
        rule.sum_part("make the same sum in each box", terms, 0);
    }
    Ok(())
}
