//! Pointing through rules: a candidate that every place of a digit in a house rules out.

use itertools::Itertools;

use crate::explain::clue::{refute_each, title, unfillable};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
use crate::proof::{Inference, Proof};
use crate::puzzle::rules::{Primitive, Relation};
use crate::puzzle::{Cand, CellId, Constraint, Digits, Geometry, HouseId, RuleId};

/// For each cell, the cells that a rule ties it to: the other cell, this one's side, and how.
type Ties<'a> = Vec<Vec<(CellId, usize, &'a Relation, RuleId)>>;

fn ties(geometry: &Geometry) -> Ties<'_> {
    let mut ties = vec![Vec::new(); geometry.cells().len()];
    for part in geometry.parts() {
        if let Primitive::Pair {
            cells: [a, b],
            relation,
        } = &part.primitive
        {
            ties[*a].push((*b, 0, &**relation, part.rule));
            ties[*b].push((*a, 1, &**relation, part.rule));
        }
    }
    ties
}

/// A rule under which `place` and `target` cannot both be true.
fn tie_between(ties: &Ties<'_>, place: Cand, target: Cand) -> Option<RuleId> {
    let mut tied = ties[place.cell].iter().filter(|tie| tie.0 == target.cell);
    tied.find(|tie| {
        !tie.2
            .partners(tie.1, Digits::single(place.digit))
            .contains(target.digit)
    })
    .map(|tie| tie.3)
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    if geometry.rules().is_empty() {
        return Flow::Continue(());
    }
    let ties = ties(geometry);
    for house in 0..geometry.houses().len() {
        scan.charge(1)?;
        for digit in board.missing(house).iter() {
            let places = board.members(Constraint::Digit(house, digit));
            let cells = places.clone().map(|place| place.cell);
            let tied = cells
                .clone()
                .take(2)
                .flat_map(|cell| &ties[cell])
                .flat_map(|tie| board.members(Constraint::Cell(tie.0)));
            let excludes = |place: Cand, target: Cand| {
                geometry.conflict(place, target) || tie_between(&ties, place, target).is_some()
            };
            let mut remove = board.seeing_all(digit, cells);
            remove
                .extend(tied.filter(|&target| places.clone().all(|place| excludes(place, target))));
            if remove.is_empty() {
                continue;
            }
            remove = remove.into_iter().sorted().dedup().collect();
            let because = Reach { house, digit }
                .proof(board, &ties, &remove)
                .iter()
                .flat_map(Inference::uses)
                .sorted()
                .dedup();
            scan.report(Finding::removing(remove, because, Reach { house, digit }))?;
        }
    }
    Flow::Continue(())
}

struct Reach {
    house: HouseId,
    digit: u8,
}

impl Reach {
    fn places<'a>(&self, board: &Board<'a>) -> impl Iterator<Item = Cand> + Clone + use<'a> {
        board.members(Constraint::Digit(self.house, self.digit))
    }

    fn proof(&self, board: &Board<'_>, ties: &Ties<'_>, targets: &[Cand]) -> Proof {
        let mut proof = Vec::new();
        for &target in targets {
            proof.push(Inference::Assume(target));
            for place in self
                .places(board)
                .filter(|&place| !board.geometry().conflict(place, target))
            {
                proof.extend(refute_each(
                    &[place],
                    &unfillable(tie_between(ties, place, target), [place.cell, target.cell]),
                ));
            }
            proof.push(Inference::Empty(Constraint::Digit(self.house, self.digit)));
        }
        proof
    }
}

impl Reason for Reach {
    fn tell(&self, board: &Board<'_>, step: &Finding) -> Telling {
        let (geometry, words, ties) = (board.geometry(), board.words(), ties(board.geometry()));
        let rule = |(place, &target): (Cand, &Cand)| match geometry.conflict(place, target) {
            true if geometry.shared_house(place.cell, target.cell).is_some() => None,
            true => geometry.separating_rule(place.cell, target.cell),
            false => tie_between(&ties, place, target),
        };
        let rules = self
            .places(board)
            .cartesian_product(&step.remove)
            .filter_map(rule)
            .sorted()
            .dedup();
        let titles = rules.map(|rule| format!("the {}", title(&geometry.rules()[rule])));
        let by = Words::list(titles.unique(), "and");
        let (house, digit) = (words.house(self.house), words.digit(self.digit));
        let text = format!(
            "In {house}, {digit} can only go in {}",
            words.any_cell(self.places(board).map(|place| place.cell))
        );
        let is_in_sight = self
            .places(board)
            .cartesian_product(&step.remove)
            .all(|(place, &target)| geometry.conflict(place, target));
        let by = if by.is_empty() {
            by
        } else {
            format!(" (with {by})")
        };
        let inference = match is_in_sight {
            true => format!("nowhere that sees them all{by}"),
            false => {
                format!("what clashes with each of those{by} is false")
            }
        };
        Telling::new(text, inference)
            .houses([self.house])
            .candidates(self.places(board))
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        Some(self.proof(board, &ties(board.geometry()), &step.remove))
    }
}
