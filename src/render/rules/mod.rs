//! How each rule is drawn.

mod cages;
mod cells;
mod edges;
mod lines;
mod outside;
mod shown;

use itertools::Itertools;

pub(super) use shown::is_shown;

use super::scene::{Paint, Scene};
use crate::puzzle::{Geometry, RuleKind, Selection};

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry) {
    cages::cages(scene, geometry);
    cells::clones(scene, geometry);
    let rules = geometry.rules().iter().enumerate();
    for (id, rule) in rules.sorted_by_key(|(_, rule)| depth(rule.kind)) {
        let is_mark = rule.kind == RuleKind::Quadruple
            || matches!(rule.kind.form().cells, Selection::Pair | Selection::Ray);
        match rule.kind {
            // A mark in the wrong place would state another rule.
            _ if is_mark && !is_shown(geometry, rule) => {}
            RuleKind::Cage | RuleKind::Clone => {}
            RuleKind::Diagonal | RuleKind::DiagonalDown | RuleKind::DiagonalUp => {
                lines::diagonals(scene, geometry, id)
            }
            RuleKind::Windoku => cells::windows(scene, geometry, id),
            RuleKind::ExtraRegion => cells::region(scene, &rule.cells, Paint::Shade),
            RuleKind::GreaterThan => edges::sign(scene, rule),
            RuleKind::Consecutive => edges::bar(scene, rule),
            RuleKind::Difference => edges::dot(scene, rule, Paint::White, Paint::Black),
            RuleKind::Ratio => edges::dot(scene, rule, Paint::Black, Paint::White),
            RuleKind::Xv => edges::letter(scene, rule),
            RuleKind::Quadruple => edges::quadruple(scene, geometry, rule),
            RuleKind::Minimum => cells::extreme(scene, rule, -1.0),
            RuleKind::Maximum => cells::extreme(scene, rule, 1.0),
            RuleKind::Odd => cells::odd(scene, rule),
            RuleKind::Even => cells::even(scene, rule),
            RuleKind::Candidates => cells::candidates(scene, geometry, rule),
            RuleKind::Thermometer => lines::thermometer(scene, rule),
            RuleKind::Arrow => lines::arrow(scene, rule),
            RuleKind::Between => lines::between(scene, rule),
            // Their widths tell the lines apart where their colours do not.
            RuleKind::Palindrome => lines::edged(scene, rule, Paint::Grey, 0.18),
            RuleKind::Renban => lines::edged(scene, rule, Paint::Purple, 0.32),
            RuleKind::Whisper => lines::whisper(scene, geometry, rule),
            RuleKind::RegionSum => {
                lines::plain(scene, rule, Paint::Blue, 0.22);
                lines::plain(scene, rule, Paint::Paper, 0.08);
            }
            RuleKind::LittleKiller => outside::little_killer(scene, geometry, rule),
            RuleKind::Sandwich => outside::sandwich(scene, geometry, rule),
            // These hold everywhere, so they are stated in words.
            RuleKind::DisjointGroups
            | RuleKind::AntiKnight
            | RuleKind::AntiKing
            | RuleKind::NonConsecutive
            | RuleKind::AntiConsecutive
            | RuleKind::NegativeRatio
            | RuleKind::NegativeXv => {}
        }
    }
}

/// Broad shapes go behind narrow ones, so that none is hidden.
fn depth(kind: RuleKind) -> usize {
    use RuleKind::*;
    let broad = [
        Even,
        Odd,
        Renban,
        Thermometer,
        RegionSum,
        Palindrome,
        Whisper,
    ];
    broad
        .iter()
        .position(|&other| other == kind)
        .unwrap_or(broad.len())
}
