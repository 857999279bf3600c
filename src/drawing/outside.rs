//! Clues that stand outside the grid.

use super::figure::{Figure, Layer, Scene, Stroke, centre, direction, moved};
use super::shown::{inwards, mark};
use crate::base::Paint;
use crate::puzzle::rules::look::{Frame, Mark};
use crate::puzzle::{Geometry, Rule, RuleId};

const PEN: Stroke = Stroke::new(Paint::Ink, 0.025);

pub(super) fn clue(scene: &mut Scene, geometry: &Geometry, id: RuleId, frame: Frame) {
    let rule = &geometry.rules()[id];
    let (first, step) = (centre(rule.cells[0]), inwards(geometry, rule));
    let heading = direction([0.0; 2], step.map(f32::from));
    let margin = |rule: &Rule| {
        moved(
            centre(rule.cells[0]),
            inwards(geometry, rule).map(f32::from),
            -1.0,
        )
    };
    // A clue whose place is taken stands further out. A little killer keeps its place.
    let is_ahead = |&(other_id, other): &(RuleId, &Rule)| match mark(other) {
        Mark::Outside(other_frame) => {
            (other_id < id || other_frame == Frame::Arrow) && margin(other) == margin(rule)
        }
        _ => false,
    };
    let ahead = geometry.rules().iter().enumerate().filter(is_ahead).count();
    let mut at = moved(first, heading, -0.95 - 0.85 * ahead as f32);
    let mut add = |figure: Figure| scene.add(Layer::Marks, figure);
    let (mut text, mut size) = (rule.value.unwrap_or_default().to_string(), 0.38);
    match frame {
        Frame::None => size = 0.48,
        Frame::Arrow => {
            let [tail, tip] = [-1.08, -0.8].map(|back| moved(first, heading, back));
            add(Figure::line([tail, tip], PEN));
            add(Figure::chevron(tip, heading, 0.09, PEN));
            at = moved(first, heading, -1.4);
            // Two diagonals that start from one place outside each keep to their own side.
            let is_rival = |other: &Rule| {
                mark(other) == mark(rule)
                    && other.cells[0] != rule.cells[0]
                    && margin(other) == margin(rule)
            };
            if geometry.rules().iter().any(is_rival) {
                (at, size) = (moved(first, heading, -1.2), 0.2);
            }
        }
        Frame::Circle => add(Figure::circle(at, 0.34, PEN)),
        Frame::Square => {
            let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]];
            add(Figure::ring(
                corners.map(|way| moved(at, way, 0.31)).into(),
                PEN,
            ));
        }
        Frame::Diamond => add(Figure::diamond(at, 0.39, Paint::Paper, PEN)),
        Frame::Text(before, after) => text = format!("{before}{text}{after}"),
    }
    add(Figure::text(at, size, text, Paint::Ink));
}
