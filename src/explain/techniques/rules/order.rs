//! Signs and thermometers: cells that must be less than others.

use itertools::Itertools;

use crate::explain::clue::{area, refute_each, unfillable};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
use crate::proof::{Inference, Proof};
use crate::puzzle::rules::Primitive;
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, HouseId, RuleId};

/// The two ends of the scale are alike, so the code speaks of the low end and can be turned over.
#[derive(Clone, Copy, PartialEq, Eq)]
enum End {
    Low,
    High,
}

impl End {
    /// The digit nearest to this end.
    fn of(self, digits: Digits) -> Option<u8> {
        match self {
            Self::Low => digits.first(),
            Self::High => digits.iter().last(),
        }
    }

    /// The digits from this end up to and including `digit`.
    fn through(self, digit: u8) -> Digits {
        match self {
            Self::Low => Digits::up_to(digit.into()),
            Self::High => Digits(!Digits::up_to(usize::from(digit) - 1).0),
        }
    }

    fn pick<T>(self, low: T, high: T) -> T {
        if self == Self::Low { low } else { high }
    }
}

/// The digit of `near` is nearer to some end than that of `far`.
#[derive(Clone, Copy)]
struct Sign {
    near: CellId,
    far: CellId,
    rule: RuleId,
}

impl Sign {
    fn dead_end(self) -> Inference {
        unfillable([self.rule], [self.near, self.far])
    }
}

fn signs(geometry: &Geometry, end: End) -> Vec<Sign> {
    let signs = geometry
        .parts()
        .iter()
        .filter_map(|part| match &part.primitive {
            &Primitive::Pair {
                cells: [less, greater],
                ref relation,
            } if relation.is_less() => {
                let (near, far) = end.pick((less, greater), (greater, less));
                Some(Sign {
                    near,
                    far,
                    rule: part.rule,
                })
            }
            _ => None,
        });
    signs.collect()
}

fn because(signs: &[Sign]) -> impl Iterator<Item = Constraint> + use<> {
    signs
        .iter()
        .flat_map(|sign| sign.dead_end().uses().collect_vec())
        .sorted()
        .dedup()
}

fn telling(geometry: &Geometry, signs: &[Sign], text: String, inference: String) -> Telling {
    let areas = signs
        .iter()
        .map(|sign| sign.rule)
        .dedup()
        .filter_map(|rule| area(geometry, rule))
        .collect();
    Telling {
        areas,
        ..Telling::new(text, inference).cells(signs.iter().flat_map(|sign| [sign.near, sign.far]))
    }
}

pub(super) fn find_extremes(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for end in [End::Low, End::High] {
        let signs = signs(geometry, end);
        for house in (0..geometry.houses().len()).filter(|_| !signs.is_empty()) {
            let Some(digit) = end.of(board.missing(house)) else {
                continue;
            };
            let is_open_here = |cell: CellId| {
                board.values()[cell] == 0 && geometry.house(house).set.contains(cell)
            };
            let blocker = |cand: &Cand| {
                signs
                    .iter()
                    .copied()
                    .find(|sign| sign.far == cand.cell && is_open_here(sign.near))
            };
            let places = board.members(Constraint::Digit(house, digit));
            let blockers = places
                .clone()
                .filter_map(|cand| blocker(&cand))
                .collect_vec();
            if let (Ok(cand), false) = (
                places.filter(|cand| blocker(cand).is_none()).exactly_one(),
                blockers.is_empty(),
            ) {
                // The digit is the least that is missing only while the lesser ones stay placed.
                let placed = (geometry.all_digits() & end.through(digit))
                    .iter()
                    .map(|digit| Constraint::Digit(house, digit));
                scan.report(Finding::placing(
                    cand,
                    because(&blockers).chain(placed),
                    Extreme {
                        house,
                        end,
                        blockers,
                    },
                ))?;
            }
        }
    }
    Flow::Continue(())
}

struct Extreme {
    house: HouseId,
    end: End,
    blockers: Vec<Sign>,
}

impl Reason for Extreme {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (words, cand) = (board.words(), step.place[0]);
        let text = format!(
            "{} is the {} digit that {} lacks. Of its places, {} must be {} than another empty cell there",
            words.digit(cand.digit),
            self.end.pick("least", "greatest"),
            words.house(self.house),
            words.cells(self.blockers.iter().map(|sign| sign.far)),
            self.end.pick("greater", "less"),
        );
        let inference = format!("only {} is left", words.cell(cand.cell));
        telling(board.geometry(), &self.blockers, text, inference)
            .houses([self.house])
            .candidates([cand])
    }

    fn words(&self, _: &Finding) -> usize {
        30 + self.blockers.len()
    }

    fn prove(&self, _: &Board<'_>, step: &Finding) -> Option<Proof> {
        let candidate = step.place[0];
        let refuted = self.blockers.iter().flat_map(|sign| {
            refute_each(&[Cand::new(sign.far, candidate.digit)], &sign.dead_end())
        });
        Some(
            refuted
                .chain([Inference::Forced {
                    candidate,
                    by: Constraint::Digit(self.house, candidate.digit),
                }])
                .collect(),
        )
    }
}

pub(super) fn find_bounds(scan: &mut Scan<'_, '_>) -> Flow {
    let board = scan.board;
    for end in [End::Low, End::High] {
        let signs = signs(board.geometry(), end);
        let bites = |sign: &Sign, near: Digits| !lost(board, end, *sign, near).is_empty();
        let bites_now = |sign: &Sign| bites(sign, board.domain(sign.near));
        // A chain starts where no sign before it has anything to add. Signs in a ring have no start.
        let is_start = |sign: &&Sign| {
            !signs
                .iter()
                .any(|earlier| earlier.far == sign.near && bites_now(earlier))
        };
        let (starts, others): (Vec<&Sign>, Vec<&Sign>) = signs
            .iter()
            .filter(|sign| bites_now(sign))
            .partition(is_start);
        for &first in starts.into_iter().chain(others) {
            let mut chain = Chain {
                end,
                signs: vec![first],
            };
            loop {
                let (last, left) = (chain.signs[chain.signs.len() - 1], chain.left_at_end(board));
                let is_new = |cell: CellId| chain.signs.iter().all(|sign| sign.near != cell);
                match signs
                    .iter()
                    .find(|sign| sign.near == last.far && is_new(sign.far) && bites(sign, left))
                {
                    Some(&next) => chain.signs.push(next),
                    None => break,
                }
            }
            let remove = chain
                .losses(board)
                .into_iter()
                .flat_map(|(_, cands)| cands)
                .collect();
            scan.report(Finding::removing(remove, because(&chain.signs), chain))?;
        }
    }
    Flow::Continue(())
}

/// The candidates of the far cell that are not beyond any of the near cell's digits.
fn lost(board: &Board<'_>, end: End, sign: Sign, near: Digits) -> Digits {
    end.of(near).map_or(Digits::NONE, |nearest| {
        board.candidates(sign.far) & end.through(nearest)
    })
}

/// Signs that each start where the last one ends.
struct Chain {
    end: End,
    signs: Vec<Sign>,
}

impl Chain {
    /// Each sign with the candidates that its far cell loses.
    fn losses(&self, board: &Board<'_>) -> Vec<(Sign, Vec<Cand>)> {
        let mut near = board.domain(self.signs[0].near);
        let loss = |&sign: &Sign| {
            let lost = lost(board, self.end, sign, near);
            near = board.domain(sign.far) - lost;
            (
                sign,
                lost.iter()
                    .map(|digit| Cand::new(sign.far, digit))
                    .collect(),
            )
        };
        self.signs.iter().map(loss).collect()
    }

    fn left_at_end(&self, board: &Board<'_>) -> Digits {
        let last = self.losses(board).pop();
        last.map_or(Digits::NONE, |(sign, lost)| {
            board.domain(sign.far) - lost.iter().map(|cand| cand.digit).collect()
        })
    }

    /// The part of the chain that the step's removals need, since trimming may have dropped some.
    fn needed(&self, step: &Finding) -> Self {
        let last = self
            .signs
            .iter()
            .rposition(|sign| step.remove.iter().any(|cand| cand.cell == sign.far));
        Self {
            end: self.end,
            signs: self.signs[..=last.unwrap_or(0)].to_vec(),
        }
    }
}

impl Reason for Chain {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (words, Self { end, signs }) = (board.words(), self.needed(step));
        let first = signs[0].near;
        let cells = std::iter::once(first).chain(signs.iter().map(|sign| sign.far));
        let text = format!(
            "{}, and {} is {}{}",
            cells
                .map(|cell| words.cell(cell))
                .join(end.pick(" < ", " > ")),
            words.cell(first),
            if board.values()[first] == 0 {
                end.pick("at least ", "at most ")
            } else {
                ""
            },
            words.digit(end.of(board.domain(first)).unwrap_or(0)),
        );
        let mut bound = end.of(board.domain(first)).unwrap_or(0);
        let limit = |sign: &Sign| {
            let beyond = board.domain(sign.far) - end.through(bound.max(1));
            bound = end.of(beyond).unwrap_or(bound);
            (words.cell(sign.far), words.digit(bound))
        };
        let (cells, limits): (Vec<_>, Vec<_>) = signs.iter().map(limit).unzip();
        let inference = match (&cells[..], end.pick("at least", "at most")) {
            ([cell], limit) => format!("{cell} is {limit} {}", limits[0]),
            (_, limit) => format!("the others are {limit} {}", Words::list(limits, "and")),
        };
        telling(board.geometry(), &signs, text, inference)
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let losses = self.needed(step).losses(board);
        Some(
            losses
                .iter()
                .flat_map(|(sign, lost)| refute_each(lost, &sign.dead_end()))
                .collect(),
        )
    }

    fn holds(&self, board: &Board<'_>, step: &Finding) -> Option<bool> {
        let losses = self.needed(step).losses(board);
        let is_lost =
            |cand: &Cand| !board.has(*cand) || losses.iter().any(|loss| loss.1.contains(cand));
        Some(step.remove.iter().all(is_lost))
    }

    fn words(&self, _: &Finding) -> usize {
        18 + 8 * self.signs.len()
    }
}
