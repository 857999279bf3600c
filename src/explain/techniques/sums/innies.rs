//! The rule of 45: sums that follow from adding houses and taking cages away.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::total::open_part;
use crate::explain::clue::{self, Clue, Conclusions, Derivation, Origin};
use crate::explain::{Board, Flow, Scan};
use crate::puzzle::rules::Term;
use crate::puzzle::sums::{Ledger, Reach, Total, rule_sums, stacks};
use crate::puzzle::{Cand, Geometry, HouseId, HouseKind};

/// A sum over more open cells than this is passed by, unless they all differ.
const MOST_CELLS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    OneHouse,
    SeveralHouses,
    Difference,
    SplitCages,
}

/// Open cells whose sum is known, and how.
struct Cage {
    terms: Vec<Term>,
    sum: i32,
    total: Total,
}

/// The open part of each cage, or other cells that simply add up to a number.
fn cages(board: &Board<'_>) -> Vec<Cage> {
    let mut sums = rule_sums(board.geometry());
    sums.retain(|sum| sum.terms.iter().all(|term| term.weight == 1));
    let cages = sums.into_iter().map(|sum| {
        Cage::of(
            board,
            Total {
                houses: Vec::new(),
                sums: vec![(sum, 1)],
            },
        )
    });
    cages.filter(|cage| !cage.terms.is_empty()).collect()
}

impl Cage {
    fn of(board: &Board<'_>, total: Total) -> Self {
        let (terms, sum) = total.equation(board.geometry());
        let (terms, sum) = open_part(board, &terms, sum);
        Self { terms, sum, total }
    }
}

/// The stacks from the smallest, with each three boxes that touch.
fn regions(geometry: &Geometry, extent: Extent) -> Vec<Vec<HouseId>> {
    let singles = (0..geometry.houses().len()).map(|house| vec![house]);
    if extent == Extent::OneHouse {
        return singles.collect();
    }
    let mut all = stacks(geometry)
        .iter()
        .map(|stack| stack.to_vec())
        .collect_vec();
    let pairs = all
        .iter()
        .filter(|stack| stack.len() == 2 && geometry.house(stack[0]).kind == HouseKind::Box);
    let joined = iproduct!(pairs.clone(), pairs)
        .filter(|(a, b)| a < b && a.iter().any(|house| b.contains(house)));
    let triples = joined
        .map(|(a, b)| a.iter().merge(b).copied().dedup().collect_vec())
        .unique()
        .collect_vec();
    all.extend(triples);
    all.retain(|stack| extent != Extent::SeveralHouses || stack.len() > 1);
    all.sort_by_key(Vec::len);
    all
}

fn ledger<'a>(board: &'a Board<'_>, cages: &'a [Cage]) -> Ledger<'a> {
    let sums = cages.iter().map(|cage| (&cage.terms[..], cage.sum));
    Ledger::new(board.geometry(), sums).with_filled(board.values())
}

/// The houses less the cages that the ledger last took from them.
fn total(houses: &[HouseId], ledger: &Ledger<'_>, cages: &[Cage]) -> Total {
    let houses = Total {
        houses: houses.iter().map(|&house| (house, 1)).collect(),
        sums: Vec::new(),
    };
    (ledger.taken.iter()).fold(houses, |total, &(cage, sign)| {
        total.plus(-sign, &cages[cage].total)
    })
}

/// The short sums that the rule of 45 gives in one house, for trials to use.
pub(crate) fn known_sums(board: &Board<'_>) -> Vec<Arc<Clue>> {
    let cages = cages(board);
    let mut ledger = ledger(board, &cages);
    let houses = (0..board.geometry().houses().len()).filter(|_| !cages.is_empty());
    let totals =
        iproduct!(houses, [Reach::Inside, Reach::Touching]).filter_map(|(house, reach)| {
            let (terms, _) = ledger.remainder(&[house], reach)?;
            (2..=MOST_CELLS)
                .contains(&terms.len())
                .then(|| total(&[house], &ledger, &cages))
        });
    totals.unique().map(|total| total.clue(board)).collect()
}

pub(crate) fn find(scan: &mut Scan<'_, '_>, extent: Extent) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let mut cages = cages(board);
    if cages.is_empty() {
        return Flow::Continue(());
    }
    let regions = regions(geometry, extent);
    if extent == Extent::SplitCages {
        while let Some((index, part)) = splitting(board, &regions, &cages) {
            scan.charge(regions.len() as u64)?;
            let rest = cages.remove(index).total.plus(-1, &part.total);
            cages.extend([Cage::of(board, rest), part]);
        }
    }
    let reaches = match extent {
        Extent::Difference => &[Reach::Mostly][..],
        _ => &[Reach::Inside, Reach::Touching],
    };
    let (mut ledger, mut last) = (ledger(board, &cages), Vec::new());
    for (houses, &reach) in iproduct!(&regions, reaches) {
        scan.charge(1)?;
        let Some((terms, sum)) = ledger
            .remainder(houses, reach)
            .filter(|rest| rest.0 != last)
        else {
            continue;
        };
        let all_differ =
            || (terms.iter().array_combinations()).all(|[a, b]| geometry.sees(a.cell, b.cell));
        let is_short = (1..geometry.size()).contains(&terms.len())
            && (terms.len() <= MOST_CELLS || all_differ());
        last = terms.iter().copied().sorted().collect();
        // Most sums say nothing, so their words are not made until that is known.
        if is_short && Clue::sum(geometry, &last, sum, Origin::Parts(Vec::new())).is_useful(board) {
            let clue = total(houses, &ledger, &cages).clue(board);
            clue::report(scan, &clue, Conclusions::Inside)?;
            clue::report(scan, &clue, Conclusions::Outside)?;
        }
    }
    Flow::Continue(())
}

/// A cage that holds all the innies of some region and more, with those innies.
fn splitting(board: &Board<'_>, regions: &[Vec<HouseId>], cages: &[Cage]) -> Option<(usize, Cage)> {
    let mut ledger = ledger(board, cages);
    regions.iter().find_map(|houses| {
        let (innies, _) = ledger.remainder(houses, Reach::Inside)?;
        let is_split = |cage: &Cage| {
            (1..cage.terms.len()).contains(&innies.len())
                && innies.iter().all(|term| cage.terms.contains(term))
        };
        let index = cages.iter().position(is_split)?;
        Some((index, Cage::of(board, total(houses, &ledger, cages))))
    })
}

impl Total {
    fn clue(&self, board: &Board<'_>) -> Arc<Clue> {
        let (terms, total) = self.equation(board.geometry());
        let (open, rest) = open_part(board, &terms, total);
        let digits = terms
            .iter()
            .map(|term| Cand::new(term.cell, board.values()[term.cell]));
        let derivation = Derivation {
            lemma: self.lemma(board),
            counted: digits.filter(|cand| cand.digit != 0).collect(),
            houses: self.houses.iter().map(|house| house.0).collect(),
        };
        Clue::sum(
            board.geometry(),
            &open,
            rest,
            Origin::Derived(Box::new(derivation)),
        )
    }
}
