//! The rule of 45: sums that follow from adding houses and taking cages away.

use std::collections::BTreeMap;

use itertools::{Itertools, iproduct};

use super::group::{self, Conclusions, Group};
use super::ways::{Ways, all_differ, open_terms};
use crate::explain::{Board, Flow, Scan, Telling, Words};
use crate::proof::Inference;
use crate::puzzle::rules::Term;
use crate::puzzle::{CellId, CellSet, Constraint, Geometry, HouseId, HouseKind, RuleId, RuleKind};

/// A sum over more open cells than this is passed by, unless they all differ.
const MOST_CELLS: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    OneHouse,
    SeveralHouses,
    Difference,
    SplitCages,
}

/// Houses and cages, each with a factor, whose sums are added.
#[derive(Clone, Default)]
struct Total {
    houses: BTreeMap<HouseId, i8>,
    cages: BTreeMap<RuleId, i8>,
}

/// Open cells whose sum is known, and how.
#[derive(Clone)]
struct Known {
    cells: CellSet,
    total: Total,
}

impl Total {
    fn plus(mut self, factor: i8, other: &Self) -> Self {
        for (own, others) in [
            (&mut self.houses, &other.houses),
            (&mut self.cages, &other.cages),
        ] {
            for (&id, &times) in others {
                let entry = own.entry(id).or_default();
                *entry = entry.saturating_add(times.saturating_mul(factor));
            }
            own.retain(|_, times| *times != 0);
        }
        self
    }

    /// The cells that do not cancel out, and their sum.
    fn terms(&self, geometry: &Geometry) -> (Vec<Term>, i32) {
        let (mut weights, mut total) = (vec![0; geometry.cells().len()], 0);
        for (&house, &factor) in &self.houses {
            geometry
                .house(house)
                .cells
                .iter()
                .for_each(|&cell| weights[cell] += i32::from(factor));
            total += i32::from(factor) * house_sum(geometry);
        }
        for (&cage, &factor) in &self.cages {
            cage_cells(geometry, cage).for_each(|cell| weights[cell] += i32::from(factor));
            total += i32::from(factor) * cage_sum(geometry, cage);
        }
        let terms = weights
            .into_iter()
            .enumerate()
            .filter(|&(_, weight)| weight != 0);
        (
            terms.map(|(cell, weight)| Term { cell, weight }).collect(),
            total,
        )
    }
}

fn house_sum(geometry: &Geometry) -> i32 {
    (1..=geometry.size() as i32).sum()
}

fn cage_sum(geometry: &Geometry, cage: RuleId) -> i32 {
    geometry.rules()[cage].value.unwrap_or(0).into()
}

fn cage_cells(geometry: &Geometry, cage: RuleId) -> impl Iterator<Item = CellId> {
    geometry.rules()[cage]
        .cells
        .iter()
        .filter_map(|&cell| geometry.id(cell))
}

/// The open part of each cage that has a sum.
fn cages(board: &Board<'_>) -> Vec<Known> {
    let geometry = board.geometry();
    let with_sum = geometry
        .rules()
        .iter()
        .positions(|rule| rule.kind == RuleKind::Cage && rule.value.is_some());
    let known = with_sum.map(|cage| Known {
        cells: cage_cells(geometry, cage)
            .filter(|&cell| board.values()[cell] == 0)
            .collect(),
        total: Total {
            cages: [(cage, 1)].into(),
            ..Total::default()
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
    let cages: Vec<CellSet> = (0..geometry.rules().len())
        .map(|rule| cage_cells(geometry, rule).collect())
        .collect();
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

    /// Reports what follows once those crossing cages are taken away.
    fn report(&self, scan: &mut Scan<'_, '_>, taken: &[&Known]) -> Flow {
        let (geometry, rest) = (scan.board.geometry(), self.rest(taken));
        let is_cage =
            || rest.len() < geometry.size() && all_differ(geometry, &rest.iter().collect_vec());
        if rest.is_empty()
            || self.inside.len() + taken.len() == 0
            || (rest.len() > MOST_CELLS && !is_cage())
        {
            return Flow::Continue(());
        }
        let total = self.total(taken);
        group::report(scan, &total, Conclusions::Inside)?;
        group::report(scan, &total, Conclusions::Outside)
    }
}

pub(super) fn find(scan: &mut Scan<'_, '_>, extent: Extent) -> Flow {
    let (board, geometry) = (scan.board, scan.board.geometry());
    let mut cages = cages(board);
    if cages.is_empty() {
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

/// "r1c1 + r1c2 = r4c1 + 3".
pub(super) fn equation(words: Words<'_>, terms: &[Term], total: i32) -> String {
    let side = |sign: i32| {
        let cells = terms
            .iter()
            .filter(|term| term.weight.signum() == sign)
            .map(|term| match term.weight.abs() {
                1 => words.cell(term.cell).to_string(),
                weight => format!("{weight} × {}", words.cell(term.cell)),
            });
        { cells }.join(" + ")
    };
    let (left, right) = (side(1), side(-1));
    match total {
        _ if right.is_empty() => format!("{left} = {total}"),
        0 => format!("{left} = {right}"),
        1.. => format!("{left} = {right} + {total}"),
        _ => format!("{left} + {} = {right}", -total),
    }
}

impl Group for Total {
    fn ways(&self, board: &Board<'_>, _: Conclusions) -> Option<Ways> {
        let (terms, total) = self.terms(board.geometry());
        Some(Ways::of_sum(board, &terms, total))
    }

    fn dead_end(&self, geometry: &Geometry) -> Inference {
        Inference::Unbalanced {
            houses: self
                .houses
                .iter()
                .map(|(&house, &factor)| (geometry.house(house).label.clone(), factor))
                .collect(),
            cages: self
                .cages
                .iter()
                .map(|(&cage, &factor)| (Constraint::Rule(cage), factor))
                .collect(),
            cells: self
                .terms(geometry)
                .0
                .iter()
                .map(|term| Constraint::Cell(term.cell))
                .collect(),
        }
    }

    fn demand(&self, board: &Board<'_>) -> Telling {
        let (geometry, words) = (board.geometry(), board.words());
        // One side of the balance: the houses and cages whose factor has that sign.
        let side = |sign: i8| {
            let repeated = |(&id, &factor): (&usize, &i8)| {
                std::iter::repeat_n(id, (factor * sign).max(0) as usize)
            };
            let houses = self.houses.iter().flat_map(repeated).collect_vec();
            let cages = self.cages.iter().flat_map(repeated).collect_vec();
            let sum = houses.len() as i32 * house_sum(geometry)
                + cages
                    .iter()
                    .map(|&cage| cage_sum(geometry, cage))
                    .sum::<i32>();
            let place = |&cage: &RuleId| {
                format!(
                    "{} ({})",
                    geometry.rules()[cage].cells[0],
                    cage_sum(geometry, cage)
                )
            };
            let plural = if cages.len() == 1 { "" } else { "s" };
            let cages = (!cages.is_empty()).then(|| {
                format!(
                    "the cage{plural} at {}",
                    Words::list(cages.iter().map(place), "and")
                )
            });
            let houses = (!houses.is_empty()).then(|| words.houses(houses));
            (houses.into_iter().chain(cages).join(" with "), sum)
        };
        let ((added, plus), (taken, minus)) = (side(1), side(-1));
        let (terms, total) = self.terms(geometry);
        let (open, rest) = open_terms(board, &terms, total);
        let known = if open.len() < terms.len() {
            " and the filled cells are counted"
        } else {
            ""
        };
        let text = format!(
            "The digits of {added} add up to {plus}, and those of {taken} to {minus}. Once the cells in both cancel out{known}, {}",
            equation(words, &open, rest)
        );
        Telling::new(text, "").houses(self.houses.keys().copied())
    }

    fn is_sum(&self, _: &Geometry) -> bool {
        true
    }
}
