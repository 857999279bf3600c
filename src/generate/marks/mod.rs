//! Rules that are read off a solution: signs, dots, lines and clues outside the grid.

mod edges;
mod lines;
mod spots;

pub(super) use edges::add_signs;

use super::logic::Frame;
use super::variants::Variants;
use crate::base::Rng;
use crate::puzzle::{CellId, Rule, RuleKind, Selection};

/// A solution, and the marks that have been drawn on it.
struct Sheet<'a> {
    frame: &'a Frame,
    solution: &'a [u8],
    variants: &'a Variants,
    marks: Vec<Rule>,
    /// The cells that have something drawn in them.
    is_taken: Vec<bool>,
    rng: &'a mut Rng,
}

/// The marks of every kind but cages; `None` if this solution has no place for some kind.
pub(super) fn draw(
    frame: &Frame,
    solution: &[u8],
    variants: &Variants,
    rng: &mut Rng,
) -> Option<Vec<Rule>> {
    let mut sheet = Sheet {
        frame,
        solution,
        variants,
        marks: Vec::new(),
        is_taken: vec![false; solution.len()],
        rng,
    };
    let kinds = variants.marks().filter(|&kind| kind != RuleKind::Cage);
    let mut kinds: Vec<RuleKind> = kinds.collect();
    // Signs take the edges that other marks leave.
    kinds.sort_by_key(|&kind| kind == RuleKind::GreaterThan);
    for kind in kinds {
        let before = sheet.marks.len();
        match kind.form().cells {
            Selection::None => sheet.marks.push(Rule::new(kind)),
            Selection::Pair => sheet.draw_edges(kind),
            _ if kind.form().cells == Selection::Line
                || matches!(kind, RuleKind::Arrow | RuleKind::ExtraRegion) =>
            {
                sheet.draw_lines(kind)
            }
            _ => sheet.draw_spots(kind),
        }
        let may_be_absent = variants.shows_all(kind) || kind == RuleKind::GreaterThan;
        if sheet.marks.len() == before && !may_be_absent {
            return None;
        }
    }
    sheet.rng.shuffle(&mut sheet.marks);
    Some(sheet.marks)
}

impl Sheet<'_> {
    fn rule(&self, kind: RuleKind, cells: &[CellId]) -> Rule {
        Rule::new(kind).with_cells(cells.iter().map(|&cell| self.frame.geometry.cell(cell)))
    }

    fn shuffled_cells(&mut self) -> Vec<CellId> {
        let mut cells: Vec<CellId> = self.frame.geometry.cells().collect();
        self.rng.shuffle(&mut cells);
        cells
    }

    /// Takes the cells for a mark, unless another has one of them.
    fn take(&mut self, cells: &[CellId]) -> bool {
        let are_free = cells.iter().all(|&cell| !self.is_taken[cell]);
        cells
            .iter()
            .for_each(|&cell| self.is_taken[cell] |= are_free);
        are_free
    }

    /// How many marks of a kind to draw, if alone it would get one for so many cells.
    fn quota(&self, cells_for_each: usize) -> usize {
        let rivals = (self.variants.marks()).filter(|kind| kind.form().cells != Selection::None);
        (self.solution.len() / cells_for_each / rivals.count().clamp(1, 3)).max(1)
    }
}
