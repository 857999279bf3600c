//! Sue de Coq: a core of cells where two houses cross, and a wing of more cells in each house.
//!
//! A digit of the core is in at most one wing, so it can occur once. If the cells are as many as
//! the digits (counting twice one that is in both wings), every digit is used.

use itertools::{Itertools, iproduct};

use crate::explain::techniques::links::{Subset, for_each_subset};
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words};
use crate::proof::Proof;
use crate::puzzle::{Cand, CellId, Constraint, Digits, HouseId};

#[derive(Clone, Copy)]
struct SueDeCoq {
    houses: [HouseId; 2],
    /// Its places are those of the first house.
    core: Subset,
    wings: [Subset; 2],
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let mut found = Vec::new();
    for first in 0..geometry.houses().len() {
        // The later houses that cross this one, with the open places of both that they share.
        let mut crossings: Vec<(HouseId, [u32; 2])> = Vec::new();
        for (place, &cell) in geometry.house(first).cells.iter().enumerate() {
            for &(second, other_place) in geometry.houses_of(cell) {
                if second > first && board.values()[cell] == 0 {
                    let (here, there) = (1 << place, 1 << other_place);
                    match crossings.iter_mut().find(|known| known.0 == second) {
                        Some((_, shared)) => *shared = [shared[0] | here, shared[1] | there],
                        None => crossings.push((second, [here, there])),
                    }
                }
            }
        }
        for (second, shared) in crossings {
            if shared[0].count_ones() > 1 {
                scan.charge(4)?;
                find_at(board, [first, second], shared, &mut found);
            }
        }
    }
    found.sort_by_key(|(pattern, _)| pattern.cells(board).count());
    for (pattern, remove) in found.into_iter().unique_by(|found| found.1.clone()) {
        let because = pattern.cells(board).map(Constraint::Cell).collect_vec();
        scan.report(Finding::removing(remove, because, pattern))?;
    }
    Flow::Continue(())
}

fn find_at(
    board: &Board<'_>,
    houses: [HouseId; 2],
    shared: [u32; 2],
    found: &mut Vec<(SueDeCoq, Vec<Cand>)>,
) {
    let geometry = board.geometry();
    // With less to spare, the core and one wing are a locked set by themselves.
    let subsets = |side: usize, places: u32, least: isize, most: usize| {
        let (mut subsets, house) = (Vec::new(), geometry.house(houses[side]));
        for_each_subset(board, house, places, most, &mut |subset| {
            subsets.extend((subset.surplus() >= least).then_some(subset));
        });
        subsets
    };
    let mut cores = subsets(0, shared[0], 2, geometry.size());
    cores.retain(|core| core.size() > 1);
    let Some(largest) = cores.iter().map(|core| core.size()).max() else {
        return;
    };
    let wings = |side: usize| {
        subsets(
            side,
            geometry.all_digits().0 & !shared[side],
            1,
            largest - 1,
        )
    };
    let (firsts, seconds) = (wings(0), wings(1));
    for (&core, &first) in iproduct!(&cores, &firsts) {
        let rest = core.digits - first.digits;
        // What the second wing must make up: its surplus less its digits among `rest`.
        let owed = core.size() as isize - first.surplus() - rest.len() as isize;
        if rest.len() < 2 || (core.digits & first.digits).len() < 2 {
            continue;
        }
        for &second in &seconds {
            if (core.digits & first.digits & second.digits).is_empty()
                && second.surplus() - (second.digits & rest).len() as isize == owed
            {
                let pattern = SueDeCoq {
                    houses,
                    core,
                    wings: [first, second],
                };
                let remove = pattern.victims(board);
                found.extend((!remove.is_empty()).then_some((pattern, remove)));
            }
        }
    }
}

impl SueDeCoq {
    fn part<'a>(
        self,
        board: &Board<'a>,
        side: usize,
        part: Subset,
    ) -> impl Iterator<Item = CellId> + use<'a> {
        board
            .geometry()
            .house(self.houses[side])
            .cells_at(part.places)
    }

    fn cells<'a>(self, board: &Board<'a>) -> impl Iterator<Item = CellId> + use<'a> {
        (self.part(board, 0, self.core))
            .chain(self.part(board, 0, self.wings[0]))
            .chain(self.part(board, 1, self.wings[1]))
    }

    /// The digits that only the core has.
    fn own_digits(self) -> Digits {
        self.core.digits - self.wings[0].digits - self.wings[1].digits
    }

    /// The candidates that the locked digits rule out of one house.
    fn victims_in(self, board: &Board<'_>, side: usize) -> Vec<Cand> {
        let digits = (self.wings[side].digits | self.own_digits()).iter();
        digits
            .flat_map(|digit| board.members(Constraint::Digit(self.houses[side], digit)))
            .filter(|cand| !self.cells(board).contains(&cand.cell))
            .collect()
    }

    fn victims(self, board: &Board<'_>) -> Vec<Cand> {
        let both = (0..2).flat_map(|side| self.victims_in(board, side));
        both.sorted().dedup().collect()
    }

    /// The cover that puts the core's own digits in one of the houses.
    fn cover(self, own_side: usize) -> Vec<Constraint> {
        let parts = [
            (0, self.wings[0].digits),
            (1, self.wings[1].digits),
            (own_side, self.own_digits()),
        ];
        let constraints = |(side, digits): (usize, Digits)| {
            (digits.iter()).map(move |digit| Constraint::Digit(self.houses[side], digit))
        };
        parts.into_iter().flat_map(constraints).collect()
    }
}

impl Reason for SueDeCoq {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let words = board.words();
        let part = |side: usize, part: Subset| {
            let cells = words.cells(self.part(board, side, part));
            format!("{cells} ({})", words.digits(part.digits))
        };
        let [first, second] = self.houses.map(|house| words.house(house));
        let own = match self.own_digits() {
            Digits::NONE => String::new(),
            digits => format!(", and {} once where they cross", words.digits(digits)),
        };
        let cands = |side: usize, part: Subset| {
            (self.part(board, side, part)).flat_map(|cell| board.members(Constraint::Cell(cell)))
        };
        Telling::new(
            format!(
                "Take {} where {first} crosses {second}, with {} in {first} and {} in {second}. They can hold {} once each in {first}, {} once each in {second}{own}. That is just enough for {} cells",
                part(0, self.core),
                part(0, self.wings[0]),
                part(1, self.wings[1]),
                words.digits(self.wings[0].digits),
                words.digits(self.wings[1].digits),
                Words::number(self.cells(board).count()),
            ),
            "they use every one, and the rest of each house cannot",
        )
        .houses(self.houses)
        .candidates(cands(0, self.core))
        .others(cands(0, self.wings[0]).chain(cands(1, self.wings[1])))
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let in_first = self.victims_in(board, 0);
        let mut proof = Vec::new();
        for side in 0..2 {
            let mut part = step.clone();
            part.remove
                .retain(|cand| in_first.contains(cand) == (side == 0));
            if !part.remove.is_empty() {
                proof.extend(part.prove_by_cover(self.cover(side))?);
            }
        }
        Some(proof)
    }
}
