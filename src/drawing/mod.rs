//! A puzzle's rules as plain shapes and a legend, from the look in each rule's row.
//!
//! Pictures and links to other programs' players are both made from these.

mod cages;
mod captions;
mod cells;
mod edges;
pub(crate) mod figure;
pub(crate) mod legend;
mod lines;
pub(crate) mod outline;
mod outside;
pub(crate) mod shown;
pub(crate) mod words;

use itertools::Itertools;

use crate::base::Paint;
use crate::puzzle::rules::look::{CellMark, Mark};
use crate::puzzle::{Geometry, Rule};
use figure::Scene;
use shown::{is_shown, label, mark};

/// Draws the wanted rules, and all that have a caption.
pub(crate) fn draw(scene: &mut Scene, geometry: &Geometry, is_wanted: impl Fn(&Rule) -> bool) {
    let rules = (geometry.rules().iter().enumerate())
        .filter(|(_, rule)| is_wanted(rule))
        .collect_vec();
    let marked = |is_it: fn(Mark) -> bool| {
        (rules.iter().map(|&(_, rule)| rule)).filter(move |rule| is_it(mark(rule)))
    };
    let caged = marked(|mark| matches!(mark, Mark::Cage(_)));
    cages::cages(scene, caged.map(|rule| (rule, label(geometry, rule))));
    cells::twins(scene, marked(|mark| matches!(mark, Mark::Twins(_))));
    let broadest_first = |a: &Rule, b: &Rule| breadth(mark(b)).total_cmp(&breadth(mark(a)));
    for &(id, rule) in rules.iter().sorted_by(|a, b| broadest_first(a.1, b.1)) {
        match mark(rule) {
            // A mark in the wrong place would state another rule.
            Mark::Edge(_) | Mark::Corner | Mark::Outside(_) if !is_shown(geometry, rule) => {}
            Mark::None | Mark::Cage(_) | Mark::Twins(_) | Mark::Caption => {}
            Mark::Diagonals => lines::diagonals(scene, geometry, id),
            Mark::Windows => cells::windows(scene, geometry, id),
            Mark::Region => cells::region(scene, &rule.cells, Paint::Shade),
            Mark::Line(line) => lines::line(scene, geometry, rule, line),
            Mark::Arrow => lines::arrow(scene, rule),
            Mark::Cells(mark) => cells::marks(scene, geometry, rule, mark),
            Mark::Edge(mark) => edges::mark(scene, rule, mark),
            Mark::Corner => edges::corner(scene, geometry, rule),
            Mark::Outside(frame) => outside::clue(scene, geometry, id, frame),
        }
    }
    captions::draw(scene, geometry);
}

/// Broad shapes go behind narrow ones, so that none is hidden.
fn breadth(mark: Mark) -> f32 {
    match mark {
        Mark::Cells(CellMark::Square) => 0.8,
        Mark::Cells(CellMark::Disc) => 0.7,
        Mark::Line(line) if line.width > 0.1 => line.width,
        _ => 0.0,
    }
}
