//! The rule of 45: sums that follow from adding houses and taking cages away.

use std::sync::Arc;

use itertools::{Itertools, iproduct};

use super::total::open_part;
use crate::explain::clue::{self, Clue, Conclusions, Derivation, Origin};
use crate::explain::{Board, Flow, Scan};
use crate::puzzle::sums::{Total, rule_sums};
use crate::puzzle::{Cand, CellSet, Geometry, HouseId, HouseKind};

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
#[derive(Clone)]
struct Known {
    cells: CellSet,
    total: Total,
}

/// The open part of each cage, or other cells that simply add up to a number.
fn cages(board: &Board<'_>) -> Vec<Known> {
    let sums = rule_sums(board.geometry()).into_iter();
    let known = sums
        .filter(|sum| sum.terms.iter().all(|term| term.weight == 1))
        .map(|sum| Known {
            cells: (sum.terms.iter().map(|term| term.cell))
                .filter(|&cell| board.values()[cell] == 0)
                .collect(),
            total: Total {
                houses: Vec::new(),
                sums: vec![(sum, 1)],
            },
        });
    known.filter(|cage| !cage.cells.is_empty()).collect()
}

/// Runs of neighbouring rows or columns of one grid, and two or three boxes that touch.
fn blocks(geometry: &Geometry) -> Vec<Vec<HouseId>> {
    let side = geometry.size();
    let firsts =
        [HouseKind::Row, HouseKind::Column].map(|kind| geometry.houses_of_kind(kind).step_by(side));
    let runs = iproduct!(2..side, firsts.into_iter().flatten().collect_vec()).flat_map(
        |(length, first)| {
            (first..=first + side - length).map(move |start| (start..start + length).collect_vec())
        },
    );
    let boxes = geometry.houses_of_kind(HouseKind::Box);
    let cages = rule_sums(geometry).into_iter();
    let cages = cages
        .map(|sum| sum.terms.iter().map(|term| term.cell).collect::<CellSet>())
        .collect_vec();
    let touch = |&(a, b): &(HouseId, HouseId)| {
        a < b
            && cages.iter().any(|cage| {
                cage.intersects(&geometry.house(a).set) && cage.intersects(&geometry.house(b).set)
            })
    };
    let pairs = iproduct!(boxes.clone(), boxes)
        .filter(touch)
        .map(|(a, b)| vec![a, b])
        .collect_vec();
    let triples =
        iproduct!(&pairs, &pairs).map(|(a, b)| a.iter().merge(b).copied().dedup().collect_vec());
    let triples = triples
        .filter(|boxes| boxes.len() == 3)
        .unique()
        .collect_vec();
    runs.chain(pairs)
        .chain(triples)
        .sorted_by_key(Vec::len)
        .collect()
}

/// Some houses, with the cages wholly inside taken away.
struct Region<'a> {
    houses: &'a [HouseId],
    /// All the open cells.
    cells: CellSet,
    innies: CellSet,
    inside: Vec<&'a Known>,
    /// The cages that cross the border.
    crossing: Vec<&'a Known>,
}

impl<'a> Region<'a> {
    fn new(board: &Board<'_>, open: &CellSet, houses: &'a [HouseId], cages: &'a [Known]) -> Self {
        let all = houses.iter().fold(CellSet::default(), |all, &house| {
            all | &board.geometry().house(house).set
        });
        let cells = all & open;
        let (mut innies, mut inside, mut crossing) = (cells.clone(), Vec::new(), Vec::new());
        for cage in cages {
            if cage.cells.is_subset(&innies) {
                innies -= &cage.cells;
                inside.push(cage);
            } else if cage.cells.intersects(&cells) && !cage.cells.is_subset(&cells) {
                crossing.push(cage);
            }
        }
        Self {
            houses,
            cells,
            innies,
            inside,
            crossing,
        }
    }

    /// The open cells that are left once some crossing cages are taken away too.
    fn rest(&self, taken: &[&Known]) -> CellSet {
        taken.iter().fold(self.innies.clone(), |rest, cage| {
            (rest - &cage.cells) | &(&cage.cells - &self.cells)
        })
    }

    fn total(&self, taken: &[&Known]) -> Total {
        let houses = Total {
            houses: self.houses.iter().map(|&house| (house, 1)).collect(),
            ..Total::default()
        };
        self.inside
            .iter()
            .chain(taken)
            .fold(houses, |total, cage| total.plus(-1, &cage.total))
    }

    /// The sum that is left once those crossing cages are taken away, if it is short.
    fn short_total(&self, geometry: &Geometry, taken: &[&Known]) -> Option<Total> {
        let rest = self.rest(taken);
        let all_differ = || {
            rest.iter()
                .array_combinations()
                .all(|[a, b]| geometry.sees(a, b))
        };
        let is_short = rest.len() <= MOST_CELLS || rest.len() < geometry.size() && all_differ();
        (is_short && !rest.is_empty() && self.inside.len() + taken.len() > 0)
            .then(|| self.total(taken))
    }

    fn report(&self, scan: &mut Scan<'_, '_>, taken: &[&Known]) -> Flow {
        let (board, geometry) = (scan.board, scan.board.geometry());
        let total = self.short_total(geometry, taken);
        // Most sums say nothing, so their words are not made until that is known.
        let is_useful = |total: &Total| {
            let (terms, sum) = total.equation(geometry);
            let (open, rest) = open_part(board, &terms, sum);
            (1..geometry.size()).contains(&open.len())
                && Clue::sum(geometry, &open, rest, Origin::Parts(Vec::new())).is_useful(board)
        };
        if let Some(clue) = total.filter(is_useful).map(|total| total.clue(board)) {
            clue::report(scan, &clue, Conclusions::Inside)?;
            clue::report(scan, &clue, Conclusions::Outside)?;
        }
        Flow::Continue(())
    }
}

/// The short sums that the rule of 45 gives in one house, for trials to use.
pub(crate) fn known_sums(board: &Board<'_>) -> Vec<Arc<Clue>> {
    let (geometry, cages, open) = (board.geometry(), cages(board), board.open_cells().collect());
    let mut totals = Vec::new();
    for house in (0..geometry.houses().len())
        .filter(|_| !cages.is_empty())
        .map(|house| [house])
    {
        let region = Region::new(board, &open, &house, &cages);
        totals.extend(region.short_total(geometry, &[]));
        totals.extend(region.short_total(geometry, &region.crossing));
    }
    let clues = totals.into_iter().unique().map(|total| total.clue(board));
    clues
        .filter(|clue| (2..=MOST_CELLS).contains(&clue.cells.len()))
        .collect()
}

pub(crate) fn find(scan: &mut Scan<'_, '_>, extent: Extent) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let mut cages = cages(board);
    if cages.is_empty() || extent != Extent::OneHouse && !board.has_full_lines() {
        return Flow::Continue(());
    }
    let open: CellSet = board.open_cells().collect();
    let single = || (0..geometry.houses().len()).map(|house| vec![house]);
    let regions = match extent {
        Extent::OneHouse => single().collect_vec(),
        Extent::SeveralHouses => blocks(geometry),
        Extent::Difference | Extent::SplitCages => single().chain(blocks(geometry)).collect(),
    };
    if extent == Extent::SplitCages {
        split(board, &open, &regions, &mut cages);
    }
    for houses in &regions {
        scan.charge(1)?;
        let region = Region::new(board, &open, houses, &cages);
        if extent == Extent::Difference {
            let is_mostly_inside =
                |cage: &&Known| 2 * (&cage.cells & &region.cells).len() > cage.cells.len();
            region.report(
                scan,
                &region
                    .crossing
                    .iter()
                    .copied()
                    .filter(is_mostly_inside)
                    .collect_vec(),
            )?;
        } else {
            region.report(scan, &[])?;
            if !region.crossing.is_empty() {
                region.report(scan, &region.crossing)?;
            }
        }
    }
    Flow::Continue(())
}

/// Splits each cage that holds all the innies of some region, until there is none.
fn split(board: &Board<'_>, open: &CellSet, regions: &[Vec<HouseId>], cages: &mut Vec<Known>) {
    let find = |cages: &[Known], houses: &[HouseId]| {
        let region = Region::new(board, open, houses, cages);
        let is_split = |cage: &Known| {
            !region.innies.is_empty()
                && region.innies.is_subset(&cage.cells)
                && region.innies != cage.cells
        };
        let index = cages.iter().position(is_split)?;
        Some((
            index,
            Known {
                total: region.total(&[]),
                cells: region.innies,
            },
        ))
    };
    while let Some((index, part)) = regions.iter().find_map(|houses| find(cages, houses)) {
        let cage = cages.remove(index);
        cages.push(Known {
            cells: cage.cells - &part.cells,
            total: cage.total.plus(-1, &part.total),
        });
        cages.push(part);
    }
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
