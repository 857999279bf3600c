//! The types of rectangle: what must be true if the pair is not to fill all four corners.

use itertools::Itertools;

use super::rectangle::Rectangle;
use crate::explain::{Board, Finding, Reason, Telling, Words};
use crate::proof::Proof;
use crate::puzzle::{Cand, CellId, Constraint, Digits, HouseId};

/// The most digits in the naked set of a type 3.
const LARGEST_SET: usize = 5;

pub(super) struct Escape {
    rectangle: Rectangle,
    way: Way,
    remove: Vec<Cand>,
}

enum Way {
    /// One corner alone has extra candidates.
    Corner(CellId),
    /// This digit is the only extra candidate.
    Digit(u8),
    /// A corner's extra candidate forms a naked set with these cells of the house.
    Set(HouseId, Vec<CellId>),
    /// These houses hold the digit only in corners.
    Locked(Vec<HouseId>, u8),
}

impl Rectangle {
    fn escape(self, way: Way, remove: impl IntoIterator<Item = Cand>) -> Escape {
        Escape {
            rectangle: self,
            way,
            remove: remove.into_iter().collect(),
        }
    }

    /// Whether a house holds the digit only in corners.
    fn locks(&self, board: &Board<'_>, house: HouseId, digit: u8) -> bool {
        let mut places = board.members(Constraint::Digit(house, digit));
        board.places(house, digit) != 0 && places.all(|cand| self.corners.contains(&cand.cell))
    }
}

fn shared_houses<'a>(
    board: &Board<'a>,
    a: CellId,
    b: CellId,
) -> impl Iterator<Item = HouseId> + Clone + use<'a> {
    let geometry = board.geometry();
    let houses = geometry.houses_of(a).iter().map(|&(house, _)| house);
    houses.filter(move |&house| geometry.house(house).set.contains(b))
}

fn held(board: &Board<'_>, cells: &[CellId], digit: u8) -> Vec<Cand> {
    cells
        .iter()
        .map(|&cell| Cand::new(cell, digit))
        .filter(|&cand| board.has(cand))
        .collect()
}

pub(super) fn one_corner(board: &Board<'_>, rectangle: Rectangle) -> Vec<Escape> {
    let [corner] = rectangle.roof(board)[..] else {
        return Vec::new();
    };
    let remove = rectangle
        .pair
        .iter()
        .flat_map(|digit| held(board, &[corner], digit));
    vec![rectangle.escape(Way::Corner(corner), remove)]
}

/// `side_by_side` asks for two corners that see each other, or for any other layout.
pub(super) fn one_digit(
    board: &Board<'_>,
    rectangle: Rectangle,
    side_by_side: Option<bool>,
) -> Vec<Escape> {
    let roof = rectangle.roof(board);
    let extras = roof.iter().fold(Digits::NONE, |all, &corner| {
        all | rectangle.extras(board, corner)
    });
    let is_side = matches!(roof[..], [a, b] if board.geometry().sees(a, b));
    let fits = roof.len() > 1 && side_by_side.is_none_or(|wanted| wanted == is_side);
    let escape = |digit| {
        rectangle.escape(
            Way::Digit(digit),
            board.seeing_all(digit, roof.iter().copied()),
        )
    };
    extras
        .only()
        .filter(|_| fits)
        .map(escape)
        .into_iter()
        .collect()
}

pub(super) fn naked_set(board: &Board<'_>, rectangle: Rectangle) -> Vec<Escape> {
    let [a, b] = rectangle.roof(board)[..] else {
        return Vec::new();
    };
    let extras = rectangle.extras(board, a) | rectangle.extras(board, b);
    let mut escapes = Vec::new();
    for house in shared_houses(board, a, b).filter(|_| (2..=LARGEST_SET).contains(&extras.len())) {
        let cells = board.geometry().house(house).cells.iter().copied();
        let others = cells
            .filter(|&cell| cell != a && cell != b && board.values()[cell] == 0)
            .collect_vec();
        sets(
            board,
            &others,
            extras,
            &mut Vec::new(),
            &mut |cells, digits| {
                let remove = digits.iter().flat_map(|digit| {
                    let corners = [a, b]
                        .into_iter()
                        .filter(|&corner| rectangle.extras(board, corner).contains(digit));
                    let holders = held(board, cells, digit).into_iter().map(|cand| cand.cell);
                    board.seeing_all(digit, holders.chain(corners))
                });
                let outside = remove.filter(|cand| cand.cell != a && cand.cell != b);
                escapes.push(rectangle.escape(Way::Set(house, cells.to_vec()), outside));
            },
        );
    }
    escapes
}

/// Visits each way to extend `chosen` from `rest` until it has one cell fewer than digits.
fn sets(
    board: &Board<'_>,
    rest: &[CellId],
    digits: Digits,
    chosen: &mut Vec<CellId>,
    visit: &mut impl FnMut(&[CellId], Digits),
) {
    if digits.len() == chosen.len() + 1 {
        return visit(chosen, digits);
    }
    for (index, &cell) in rest.iter().enumerate() {
        let digits = digits | board.candidates(cell);
        if digits.len() <= LARGEST_SET {
            chosen.push(cell);
            sets(board, &rest[index + 1..], digits, chosen, visit);
            chosen.pop();
        }
    }
}

pub(super) fn locked_side(board: &Board<'_>, rectangle: Rectangle) -> Vec<Escape> {
    let [a, b] = rectangle.roof(board)[..] else {
        return Vec::new();
    };
    let escape = |(locked, other): (u8, u8)| {
        let house =
            shared_houses(board, a, b).find(|&house| rectangle.locks(board, house, locked))?;
        Some(rectangle.escape(
            Way::Locked(vec![house], locked),
            held(board, &[a, b], other),
        ))
    };
    rectangle.orders().filter_map(escape).collect()
}

/// Two sides of the rectangle, if both lines lock the digit. A side is a corner and a direction:
/// 1 along its row, 2 along its column.
fn locking_lines(
    board: &Board<'_>,
    rectangle: Rectangle,
    sides: [(usize, usize); 2],
    digit: u8,
) -> Option<Vec<HouseId>> {
    let line = |(corner, direction): (usize, usize)| {
        let mut houses = shared_houses(
            board,
            rectangle.corners[corner],
            rectangle.corners[corner ^ direction],
        );
        houses
            .next()
            .filter(|&house| rectangle.locks(board, house, digit))
    };
    Some(vec![line(sides[0])?, line(sides[1])?])
}

pub(super) fn x_wing(board: &Board<'_>, rectangle: Rectangle) -> Vec<Escape> {
    let (roof, corners) = (rectangle.roof(board), rectangle.corners);
    let Some(first) = (0..2).find(|&corner| roof[..] == [corners[corner], corners[corner ^ 3]])
    else {
        return Vec::new();
    };
    let escape = |digit: u8| {
        let parallel = |direction| {
            locking_lines(
                board,
                rectangle,
                [(first, direction), (first ^ 3, direction)],
                digit,
            )
        };
        let lines = parallel(1).or_else(|| parallel(2))?;
        Some(rectangle.escape(Way::Locked(lines, digit), held(board, &roof, digit)))
    };
    rectangle.pair.iter().filter_map(escape).collect()
}

pub(super) fn hidden(board: &Board<'_>, rectangle: Rectangle) -> Vec<Escape> {
    let corners = rectangle.corners;
    let faces_pair = |&corner: &usize| board.candidates(corners[corner ^ 3]) == rectangle.pair;
    let escape = |(corner, (locked, other)): (usize, (u8, u8))| {
        let lines = locking_lines(board, rectangle, [(corner, 1), (corner, 2)], locked)?;
        Some(rectangle.escape(
            Way::Locked(lines, locked),
            held(board, &[corners[corner]], other),
        ))
    };
    if rectangle.roof(board).len() < 2 {
        return Vec::new();
    }
    let cases = (0..4)
        .filter(faces_pair)
        .flat_map(|corner| rectangle.orders().map(move |order| (corner, order)));
    cases.filter_map(escape).collect()
}

impl Escape {
    /// None if it removes nothing.
    pub(super) fn finding(mut self) -> Option<Finding> {
        let remove = Some(std::mem::take(&mut self.remove)).filter(|remove| !remove.is_empty())?;
        let mut because = self.rectangle.corners.map(Constraint::Cell).to_vec();
        match &self.way {
            Way::Set(_, cells) => because.extend(cells.iter().copied().map(Constraint::Cell)),
            Way::Locked(houses, digit) => {
                because.extend(houses.iter().map(|&house| Constraint::Digit(house, *digit)))
            }
            Way::Corner(_) | Way::Digit(_) => {}
        }
        Some(Finding::removing(remove, because, self))
    }

    /// What is there beside the rectangle, and what follows.
    fn argument(&self, board: &Board<'_>, step: &Finding) -> (String, String) {
        let (words, rectangle) = (board.words(), self.rectangle);
        let roof = rectangle.roof(board);
        let (all_roof, any_roof) = (
            words.cells(roof.iter().copied()),
            words.any_cell(roof.iter().copied()),
        );
        match &self.way {
            &Way::Corner(corner) => (
                format!("Only {} has another candidate", words.cell(corner)),
                "it must take another digit".into(),
            ),
            &Way::Digit(digit) => {
                let (digit, all) = (
                    words.digit(digit),
                    if roof.len() == 2 { "both" } else { "them all" },
                );
                (
                    format!("Their only other candidate is {digit}, in {all_roof}"),
                    format!("{any_roof} is {digit}, and a cell that sees {all} is not"),
                )
            }
            Way::Set(house, cells) => {
                let extras = rectangle.extras(board, roof[0]) | rectangle.extras(board, roof[1]);
                let digits = cells
                    .iter()
                    .fold(extras, |digits, &cell| digits | board.candidates(cell));
                (
                    format!(
                        "So {any_roof} is {}. That corner and {} make {} cells of {} that can only hold {}",
                        words.any_digit(extras),
                        words.cells(cells.iter().copied()),
                        Words::number(digits.len()),
                        words.house(*house),
                        words.digits(digits),
                    ),
                    "they use up those digits".into(),
                )
            }
            Way::Locked(houses, digit) => {
                let floor = rectangle
                    .corners
                    .into_iter()
                    .filter(|corner| !roof.contains(corner));
                (
                    format!(
                        "{} can only be {}, and in {}, {} can only go in corners",
                        words.cells(floor),
                        words.any_digit(rectangle.pair),
                        words.houses(houses.iter().copied()),
                        words.digit(*digit),
                    ),
                    format!(
                        "{} in {} would force just that pattern",
                        words.digit(step.remove[0].digit),
                        words.any_cell(step.remove.iter().map(|cand| cand.cell)),
                    ),
                )
            }
        }
    }
}

impl Reason for Escape {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (words, Rectangle { corners, pair }) = (board.words(), self.rectangle);
        let is_avoidable = corners.iter().any(|&corner| board.values()[corner] != 0);
        let (fact, inference) = self.argument(board, step);
        let observation = format!(
            "If {}{} held only {}, the two digits could swap and give a second solution. {fact}",
            words.cells(corners),
            if is_avoidable {
                ", none of them a given,"
            } else {
                ""
            },
            words.digits(pair),
        );
        let cells = step
            .because
            .iter()
            .filter(|because| matches!(because, Constraint::Cell(_)));
        let cands = cells
            .flat_map(|&cell| board.members(cell))
            .filter(|cand| !step.remove.contains(cand));
        let (deadly, extras): (Vec<_>, Vec<_>) =
            cands.partition(|cand| corners.contains(&cand.cell) && pair.contains(cand.digit));
        let telling = Telling::new(observation, inference)
            .cells(corners)
            .candidates(deadly);
        match &self.way {
            Way::Locked(houses, _) => telling.houses(houses.iter().copied()),
            Way::Set(house, _) => telling.houses([*house]).others(extras),
            Way::Corner(_) | Way::Digit(_) => telling.others(extras),
        }
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        step.prove_by_search(board, &self.rectangle.deadly())
    }
}
