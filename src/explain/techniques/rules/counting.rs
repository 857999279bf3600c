//! Counting a digit: clues that each need it use up as many houses as they number.

use std::sync::Arc;

use itertools::Itertools;

use crate::explain::clue::Clue;
use crate::explain::{Board, Finding, Flow, Reason, Scan, Telling, Words, cost};
use crate::proof::{Inference, Proof};
use crate::puzzle::{Cand, CellSet, Constraint, Digits, Geometry, HouseId};

/// The most clues that are counted together, and the most that are looked through for them.
const MOST_COUNTED: usize = 3;
const MOST_COMPARED: usize = 12;

/// Clues that hold the digit in different cells, all within `cover`.
struct Count {
    digit: u8,
    clues: Vec<Arc<Clue>>,
    cover: Vec<HouseId>,
}

/// Where a clue holds a digit, if it must.
fn places(board: &Board<'_>, clue: &Clue, digit: u8) -> Option<CellSet> {
    let ways = clue.ways(board.geometry(), &clue.domains(board));
    ways.required
        .contains(digit)
        .then(|| clue.holders(&ways, digit).collect())
}

/// Each way to cover cells by up to `count` more houses.
fn covers(geometry: &Geometry, cells: &CellSet, count: usize) -> Vec<Vec<HouseId>> {
    let Some(first) = cells.iter().next() else {
        return vec![Vec::new()];
    };
    let houses = geometry.houses_of(first).iter().filter(|_| count > 0);
    let with = |&(house, _): &(HouseId, usize)| {
        let rest = covers(geometry, &(cells - &geometry.house(house).set), count - 1);
        rest.into_iter().update(move |cover| cover.insert(0, house))
    };
    houses.flat_map(with).collect()
}

/// All the places of some clues, unless two share one.
fn all_places<'a>(mut each: impl Iterator<Item = &'a CellSet>) -> Option<CellSet> {
    each.try_fold(CellSet::default(), |all, own| {
        (!all.intersects(own)).then(|| all | own)
    })
}

pub(super) fn find(scan: &mut Scan<'_, '_>) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    for digit in geometry.all_digits().iter() {
        let clues = board.clues().parts.iter().chain(&board.clues().bends);
        let needing = clues.filter_map(|clue| Some((clue, places(board, clue, digit)?)));
        let needing = needing
            .k_smallest_by_key(MOST_COMPARED, |(_, cells)| cells.len())
            .collect_vec();
        for group in (2..=MOST_COUNTED).flat_map(|count| needing.iter().combinations(count)) {
            scan.charge(1)?;
            let Some(cells) = all_places(group.iter().map(|(_, cells)| cells)) else {
                continue;
            };
            for cover in covers(geometry, &cells, group.len())
                .into_iter()
                .filter(|cover| cover.len() == group.len())
            {
                let inside = cover
                    .iter()
                    .flat_map(|&house| board.members(Constraint::Digit(house, digit)));
                let remove = inside
                    .filter(|cand| !cells.contains(cand.cell))
                    .sorted()
                    .dedup()
                    .collect_vec();
                if !remove.is_empty() {
                    let clues = group.iter().map(|(clue, _)| Arc::clone(clue)).collect_vec();
                    let because = clues
                        .iter()
                        .flat_map(|clue| clue.dead_end(geometry).uses())
                        .sorted()
                        .dedup();
                    scan.report(Finding::removing(
                        remove,
                        because,
                        Count {
                            digit,
                            clues,
                            cover,
                        },
                    ))?;
                }
            }
        }
    }
    Flow::Continue(())
}

/// Extends a proof by each place of the first clue in turn, until some clue has none.
fn exhaust(
    board: &Board<'_>,
    digit: u8,
    clues: &[(&Arc<Clue>, CellSet)],
    proof: &mut Proof,
) -> Option<()> {
    let ((clue, cells), rest) = clues.split_first()?;
    for cand in cells
        .iter()
        .map(|cell| Cand::new(cell, digit))
        .filter(|&cand| board.has(cand))
    {
        let mut branch = board.clone();
        branch.place(cand);
        proof.push(Inference::Assume(cand));
        exhaust(&branch, digit, rest, proof)?;
    }
    proof.push(clue.dead_end(board.geometry()));
    Some(())
}

impl Reason for Count {
    fn tell(&self, board: &Board<'_>, _: &Finding) -> Telling {
        let (words, geometry) = (board.words(), board.geometry());
        let (count, digit) = (Words::number(self.clues.len()), words.digit(self.digit));
        let houses = words.houses(self.cover.iter().copied().sorted());
        let mut telling = Telling::new(
            format!("The {count} clues below each need a {digit}, and all within {houses}"),
            format!("they take every {digit} that those can hold"),
        );
        for clue in &self.clues {
            let text = clue
                .speaker(geometry, &clue.domains(board))
                .requirement(Digits::single(self.digit))
                .text()
                + ".";
            let cells = places(board, clue, self.digit).unwrap_or_default();
            let one_of = cells
                .iter()
                .map(|cell| Cand::new(cell, self.digit))
                .collect_vec();
            telling.line(geometry, 0, text, &[], &[]);
            telling.about(geometry, &one_of, clue.cells.iter().copied());
            telling.candidates.extend(one_of);
            clue.light(geometry, &mut telling);
        }
        telling.houses(self.cover.iter().copied())
    }

    fn prove(&self, board: &Board<'_>, step: &Finding) -> Option<Proof> {
        let clues = self
            .clues
            .iter()
            .map(|clue| Some((clue, places(board, clue, self.digit)?)));
        let (clues, mut proof) = (clues.collect::<Option<Vec<_>>>()?, Proof::new());
        let mut board = board.clone();
        for &victim in &step.remove {
            let mut branch = board.clone();
            branch.place(victim);
            proof.push(Inference::Assume(victim));
            exhaust(&branch, self.digit, &clues, &mut proof)?;
            board.remove(victim);
        }
        Some(proof)
    }

    fn words(&self, _: &Finding) -> usize {
        cost::STEP
            + 14
            + self
                .clues
                .iter()
                .map(|clue| clue.words() + 6)
                .sum::<usize>()
    }
}
