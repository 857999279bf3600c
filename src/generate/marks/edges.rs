//! Marks between two cells.

use rustc_hash::FxHashSet;

use super::sheet::Sheet;
use crate::base::{Arrange, Rng};
use crate::generate::logic::{Frame, Logic, Tier};
use crate::puzzle::rules::Relation;
use crate::puzzle::rules::look::{EdgeMark, Mark};
use crate::puzzle::{CellId, Digits, HouseKind, Rule, RuleKind, Selection};

/// The pairs of neighbours that none of these marks joins.
fn free_edges<'a>(frame: &Frame, marks: impl Iterator<Item = &'a Rule>) -> Vec<[CellId; 2]> {
    let geometry = &frame.geometry;
    let marked: FxHashSet<_> = marks
        .filter(|mark| mark.kind.form().cells == Selection::Pair)
        .map(|mark| {
            [
                mark.cells[0].min(mark.cells[1]),
                mark.cells[0].max(mark.cells[1]),
            ]
        })
        .collect();
    // Grids that touch without overlapping have neighbours too.
    let onward = |cell: CellId| [(0, 1), (1, 0)].map(|by| Some([cell, frame.step(cell, by)?]));
    (geometry.cells().flat_map(onward).flatten())
        .filter(|edge| !marked.contains(&edge.map(|cell| geometry.cell(cell))))
        .collect()
}

impl Sheet<'_> {
    pub(super) fn draw_edges(&mut self, kind: RuleKind) {
        let geometry = &self.frame.geometry;
        let shows_all = self.variants.shows_all(kind);
        // A dot of either colour answers for both, but not for an X or a V.
        let look = kind.form().look.mark;
        let is_numeral = look == Mark::Edge(EdgeMark::Numeral);
        let rivals = (self.marks.iter()).filter(|_| !is_numeral || !shows_all);
        for [first, second] in free_edges(self.frame, rivals) {
            let shares_box = |&(house, _): &(usize, usize)| {
                let house = geometry.house(house);
                house.kind == HouseKind::Box && house.set.contains(second)
            };
            let mark = self.rule(kind, &[first, second]);
            let (choices, is_shown) = match look {
                Mark::Edge(EdgeMark::Sign) => (
                    vec![mark, self.rule(kind, &[second, first])],
                    geometry.houses_of(first).iter().any(shares_box),
                ),
                _ if is_numeral => (
                    vec![mark.clone().with_value(5), mark.with_value(10)],
                    shows_all || self.rng.below(3) != 0,
                ),
                _ => (vec![mark], shows_all || self.rng.below(3) != 0),
            };
            let mark = choices
                .into_iter()
                .find(|mark| is_shown && self.holds(mark));
            self.marks.extend(mark);
        }
    }
}

/// Adds signs across the borders of boxes, as long as the tier is stuck and one of them helps.
pub(in crate::generate) fn add_signs(
    logic: &mut Logic,
    marks: &mut Vec<Rule>,
    (solution, givens): (&[u8], &[u8]),
    tier: Tier,
    rng: &mut Rng,
) {
    let frame = logic.frame.clone();
    let greater = Relation::new(frame.geometry.all_digits(), |a, b| a > b);
    let mut edges = free_edges(&frame, marks.iter());
    edges.retain(|&[a, b]| frame.neighbours[a].contains(&b));
    for edge in &mut edges {
        edge.arrange_by_key(|&cell| std::cmp::Reverse(solution[cell]));
    }
    rng.shuffle(&mut edges);
    let mut state = logic.start(givens);
    while logic.run(&mut state, tier, &[]).is_none() {
        let removals = |edge: &[CellId; 2]| {
            let domains = edge.map(|cell| Digits(state.domains[cell]));
            let lost =
                |side: usize| (domains[1 - side] - greater.partners(side, domains[side])).len();
            lost(0) + lost(1)
        };
        let best = edges.iter().max_by_key(|edge| removals(edge));
        let Some(&edge) = best.filter(|edge| removals(edge) > 0) else {
            return;
        };
        logic.relate(edge, &greater);
        edge.iter().for_each(|&cell| logic.wake(&mut state, cell));
        marks.push(
            Rule::new(RuleKind::GreaterThan).with_cells(edge.map(|cell| frame.geometry.cell(cell))),
        );
    }
}
