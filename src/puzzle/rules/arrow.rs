//! Arrows. Each shaft of a bulb is a rule of its own.

use super::{Definer, Form, Look, Selection};

const MAX_BULB: usize = 4;

pub(super) const ARROW: Form = Form {
    id: "arrow",
    name: "arrow",
    summary: "The digits on an arrow's shaft add up to its bulb, whose cells read as one number.",
    fpuzzles: Some("arrow"),
    sudokumaker: Some(408),
    cues: &["arrow"],
    look: Look::ARROW,
    cells: Selection::Set,
    others: Selection::Line,
    define,
    ..Form::BARE
};

fn define(rule: &mut Definer<'_>) -> Result<(), String> {
    let (bulb, shaft) = (rule.cells, rule.others);
    let width = bulb.len();
    if width > MAX_BULB {
        return Err(format!(
            "has {width} cells in its bulb; the most is {MAX_BULB}"
        ));
    }
    if rule.extremes().1 > 9 {
        rule.restrict(&bulb[1..], "be at most 9", |digit| digit <= 9);
    }
    let places = (bulb.iter().rev().zip(0..)).map(|(&cell, place)| (cell, -10i32.pow(place)));
    let terms = shaft.iter().map(|&cell| (cell, 1)).chain(places);
    rule.sum("make the shaft add up to the bulb", terms, 0);
    Ok(())
}
