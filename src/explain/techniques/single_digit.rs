//! Two houses that a digit can fill in two ways each, and whose inner ends exclude each other.
//! One of the outer ends is then true.

use std::rc::Rc;

use itertools::{Itertools, iproduct};

use super::layer::{self, Layer, Spots, each, is_line};
use super::twins;
use crate::explain::{Board, Family, Finding, Flow, Reason, Scan, Technique, Telling};
use crate::puzzle::{Cand, Constraint, Geometry, HouseId, HouseKind};

pub(super) static TECHNIQUES: [Technique; 6] = [
    Technique {
        id: "skyscraper",
        family: Family::SingleDigit,
        name: "Skyscraper",
        lesson: "Two parallel lines have two places each for a digit, and two of the places line up. One of the other two is true, so a cell that sees both is not.",
        difficulty: 210,
        find: |scan| find(scan, Form::Skyscraper),
    },
    Technique {
        id: "dual-two-string-kite",
        family: Family::SingleDigit,
        name: "Dual 2-String Kite",
        lesson: "Two 2-String Kites whose strings start from the same two cells of a box.",
        difficulty: 214,
        find: |scan| find_duals(scan, Form::Kite),
    },
    Technique {
        id: "two-string-kite",
        family: Family::SingleDigit,
        name: "2-String Kite",
        lesson: "A row and a column have two places each for a digit, and one of each shares a box. One of the far ends is true, so a cell that sees both is not.",
        difficulty: 215,
        find: |scan| find(scan, Form::Kite),
    },
    Technique {
        id: "turbot-fish",
        family: Family::SingleDigit,
        name: "Turbot Fish",
        lesson: "Any two houses have two places each for a digit, and one place of each sees the other. One of the far ends is true, so a cell that sees both is not.",
        difficulty: 220,
        find: |scan| find(scan, Form::Turbot),
    },
    Technique {
        id: "dual-empty-rectangle",
        family: Family::SingleDigit,
        name: "Dual Empty Rectangle",
        lesson: "One Empty Rectangle that works with two different lines.",
        difficulty: 234,
        find: |scan| find_duals(scan, Form::EmptyRectangle),
    },
    Technique {
        id: "empty-rectangle",
        family: Family::SingleDigit,
        name: "Empty Rectangle",
        lesson: "A box holds a digit only on one row and one column. If a line with two places has one on that row, the digit is in its other place or on the box's part of that column.",
        difficulty: 235,
        find: |scan| find(scan, Form::EmptyRectangle),
    },
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Skyscraper,
    Kite,
    Turbot,
    EmptyRectangle,
}

/// A house's places for the digit, split in two.
#[derive(Clone, Copy)]
struct Arm {
    house: HouseId,
    inner: Spots,
    outer: Spots,
}

#[derive(Clone)]
struct Turbot {
    form: Form,
    houses: [HouseId; 2],
    inner: [Vec<Cand>; 2],
    outer: [Vec<Cand>; 2],
    remove: Vec<Cand>,
}

fn find(scan: &mut Scan<'_, '_>, form: Form) -> Flow {
    let turbots = turbots(scan);
    let mut matching = turbots.iter().filter(|turbot| turbot.form == form);
    matching.try_for_each(|turbot| scan.report(turbot.finding()))
}

fn find_duals(scan: &mut Scan<'_, '_>, form: Form) -> Flow {
    let turbots = turbots(scan);
    let matching = turbots.iter().filter(|turbot| turbot.form == form);
    for [a, b] in matching.array_combinations() {
        let is_dual = match form {
            Form::Kite => a.inner[0] == b.inner[1] && a.inner[1] == b.inner[0],
            _ => a.houses[1] == b.houses[1] && a.remove[0].digit == b.remove[0].digit,
        };
        if is_dual && let Some(both) = twins::join(&a.finding(), &b.finding()) {
            scan.report(both)?;
        }
    }
    Flow::Continue(())
}

/// Every pattern of the family that removes something.
fn turbots(scan: &mut Scan<'_, '_>) -> Rc<Vec<Turbot>> {
    scan.cached(|scan| {
        let (geometry, mut found) = (scan.board.geometry(), Vec::new());
        for layer in layer::suspect_layers(scan).iter() {
            let arms = pair_arms(layer);
            for (&first, &second) in iproduct!(&arms, &arms) {
                let apart = layer.houses[first.house] & layer.houses[second.house] == 0;
                if first.house < second.house
                    && apart
                    && layer.seeing_all(first.inner) & second.inner != 0
                {
                    let form = form_of(geometry, layer, [first, second]);
                    found.extend(Turbot::new(layer, form, [first, second]));
                }
            }
            for &line in arms
                .iter()
                .filter(|arm| is_line(geometry.house(arm.house).kind))
            {
                let boxes = geometry.houses_of_kind(HouseKind::Box);
                let corners =
                    boxes.filter_map(|house| empty_rectangle(geometry, layer, line, house));
                found.extend(
                    corners.filter_map(|corner| {
                        Turbot::new(layer, Form::EmptyRectangle, [line, corner])
                    }),
                );
            }
        }
        found
    })
}

/// The houses with two places, each way round in which the outer end sees a suspect.
fn pair_arms(layer: &Layer) -> Vec<Arm> {
    let mut arms = Vec::new();
    for (house, &spots) in layer.houses.iter().enumerate() {
        if spots.count_ones() == 2 {
            let ends = each(spots).filter(|&end| layer.peers[end] & layer.suspects != 0);
            arms.extend(ends.map(|end| Arm {
                house,
                inner: spots ^ 1 << end,
                outer: 1 << end,
            }));
        }
    }
    arms
}

/// The houses that hold all of `spots`.
fn holders<'a>(
    geometry: &'a Geometry,
    layer: &'a Layer,
    spots: Spots,
) -> impl Iterator<Item = HouseId> + 'a {
    let first = layer.cell(spots.trailing_zeros() as usize);
    let houses = geometry.houses_of(first).iter().map(|&(house, _)| house);
    houses.filter(move |&house| spots & !layer.houses[house] == 0)
}

fn form_of(geometry: &Geometry, layer: &Layer, [first, second]: [Arm; 2]) -> Form {
    let kind = |house: HouseId| geometry.house(house).kind;
    let joins = |spots: Spots| holders(geometry, layer, spots).map(kind);
    let (inner, outer) = (first.inner | second.inner, first.outer | second.outer);
    match (kind(first.house), kind(second.house)) {
        (a, b)
            if a == b && is_line(a) && joins(inner).any(is_line) && !joins(outer).any(is_line) =>
        {
            Form::Skyscraper
        }
        (HouseKind::Row, HouseKind::Column) if joins(inner).contains(&HouseKind::Box) => Form::Kite,
        _ => Form::Turbot,
    }
}

/// A box whose places lie on a line through the inner end of `line`, and on one parallel to `line`.
fn empty_rectangle(geometry: &Geometry, layer: &Layer, line: Arm, house: HouseId) -> Option<Arm> {
    let (spots, along) = (layer.houses[house], geometry.house(line.house).kind);
    if spots & layer.houses[line.house] != 0 || spots.count_ones() < 3 {
        return None;
    }
    let kind = |house: HouseId| geometry.house(house).kind;
    let crossing = holders(geometry, layer, line.inner)
        .filter(|&other| is_line(kind(other)) && kind(other) != along);
    let inner = crossing.fold(0, |seen, other| seen | spots & layer.houses[other]);
    let outer = spots & !inner;
    let is_cross = inner != 0
        && outer != 0
        && holders(geometry, layer, outer).any(|other| kind(other) == along);
    is_cross.then_some(Arm {
        house,
        inner,
        outer,
    })
}

impl Turbot {
    fn new(layer: &Layer, form: Form, arms: [Arm; 2]) -> Option<Self> {
        let remove =
            layer.seeing_all(arms[0].outer | arms[1].outer) & !(arms[0].inner | arms[1].inner);
        (remove != 0).then(|| Self {
            form,
            houses: arms.map(|arm| arm.house),
            inner: arms.map(|arm| layer.cands(arm.inner)),
            outer: arms.map(|arm| layer.cands(arm.outer)),
            remove: layer.cands(remove),
        })
    }

    fn finding(&self) -> Finding {
        let because = self
            .houses
            .map(|house| Constraint::Digit(house, self.remove[0].digit));
        Finding::removing(self.remove.clone(), because, self.clone())
    }
}

impl Reason for Turbot {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        let digit = words.digit(step.remove[0].digit);
        let any = |cands: &[Cand]| words.any_cell(cands.iter().map(|cand| cand.cell).sorted());
        let [first, second] =
            [0, 1].map(|arm| any(&[&self.inner[arm][..], &self.outer[arm]].concat()));
        let inner = self.inner.concat();
        let holds_inner = |&house: &HouseId| {
            inner
                .iter()
                .all(|cand| geometry.house(house).set.contains(cand.cell))
        };
        let joint = geometry
            .houses_of(inner[0].cell)
            .iter()
            .map(|&(house, _)| house)
            .find(holds_inner);
        let observation = format!(
            "In {}, {digit} can only go in {first}; in {}, only in {second}. {} {}",
            words.house(self.houses[0]),
            words.house(self.houses[1]),
            words.cells(inner.iter().map(|cand| cand.cell)),
            joint.map_or_else(
                || format!("see each other and cannot both be {digit}"),
                |house| format!("share {}, which takes only one {digit}", words.house(house))
            ),
        );
        let outer = self.outer.concat();
        let all = if outer.len() == 2 { "both" } else { "them all" };
        let inference = format!(
            "{} is {digit}, and a cell that sees {all} is not",
            any(&outer)
        );
        let mut telling = Telling::new(observation, inference)
            .houses(self.houses)
            .candidates(outer)
            .others(inner);
        telling.link(geometry, &self.outer[0], &self.inner[0], true);
        telling.link(geometry, &self.inner[0], &self.inner[1], false);
        telling.link(geometry, &self.inner[1], &self.outer[1], true);
        telling
    }
}
