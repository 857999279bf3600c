//! How each rule is drawn.

mod cages;
mod cells;
mod edges;
mod lines;
mod outside;

use super::scene::{Paint, Scene};
use crate::puzzle::{Geometry, RuleKind};

pub(super) fn draw(scene: &mut Scene, geometry: &Geometry) {
    for (id, rule) in geometry.rules().iter().enumerate() {
        match rule.kind {
            RuleKind::Diagonal | RuleKind::DiagonalDown | RuleKind::DiagonalUp => {
                lines::diagonals(scene, geometry, id)
            }
            RuleKind::Windoku | RuleKind::ExtraRegion => cells::houses(scene, geometry, id),
            RuleKind::Clone => cells::shade(scene, [&rule.cells[..], &rule.others].concat()),
            RuleKind::Cage => cages::cage(scene, rule),
            RuleKind::GreaterThan => edges::sign(scene, rule),
            RuleKind::Consecutive => edges::bar(scene, rule),
            RuleKind::Difference => edges::dot(scene, rule, Paint::Paper, Paint::Ink),
            RuleKind::Ratio => edges::dot(scene, rule, Paint::Ink, Paint::Paper),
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
            RuleKind::Palindrome => lines::plain(scene, rule, Paint::Grey),
            RuleKind::Renban => lines::plain(scene, rule, Paint::Purple),
            RuleKind::Whisper => lines::plain(scene, rule, Paint::Green),
            RuleKind::RegionSum => lines::plain(scene, rule, Paint::Blue),
            RuleKind::LittleKiller => outside::little_killer(scene, geometry, rule),
            RuleKind::Sandwich => outside::sandwich(scene, rule),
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
