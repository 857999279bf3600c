//! Rules that are read off a solution: signs, dots, lines and clues outside the grid.
//!
//! A kind's look in the rule table says where a mark can stand, and its plain check says whether
//! one is true there. So a new kind needs no code here.

mod edges;
mod lines;
mod outside;
mod sheet;
mod spots;

pub(super) use edges::add_signs;
use sheet::Sheet;

use super::limits::Limits;
use super::logic::Frame;
use super::variants::{Place, Variants};
use crate::base::{Arrange, Rng, Stopped};
use crate::puzzle::{Rule, RuleKind};

/// The marks of every kind but cages; `None` if this solution has no place for some kind.
pub(super) fn draw(
    frame: &Frame,
    solution: &[u8],
    variants: &Variants,
    rng: &mut Rng,
    limits: &Limits,
) -> Result<Option<Vec<Rule>>, Stopped> {
    let mut sheet = Sheet {
        frame,
        solution,
        variants,
        marks: Vec::new(),
        is_taken: vec![false; solution.len()],
        rng,
        limits,
    };
    let mut kinds: Vec<RuleKind> = variants.marks().collect();
    // Signs take the edges that other marks leave.
    kinds.arrange_by_key(|&kind| kind == RuleKind::GreaterThan);
    for kind in kinds {
        let before = sheet.marks.len();
        match Place::of(kind) {
            None | Some(Place::Cages) => continue,
            Some(Place::Grid) => sheet.marks.push(Rule::new(kind)),
            Some(Place::Edge) => sheet.draw_edges(kind),
            Some(Place::Line) => sheet.draw_lines(kind)?,
            Some(Place::Outside) => sheet.draw_outside(kind)?,
            Some(place) => sheet.draw_spots(kind, place)?,
        }
        let may_be_absent = variants.shows_all(kind) || kind == RuleKind::GreaterThan;
        if sheet.marks.len() == before && !may_be_absent {
            return Ok(None);
        }
    }
    sheet.rng.shuffle(&mut sheet.marks);
    Ok(Some(sheet.marks))
}
