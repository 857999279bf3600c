//! What follows from houses and sums taken together: the rule of 45 and the law of leftovers.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::equation::Equation;
use crate::puzzle::rules::Term;
use crate::puzzle::sums::{Ledger, Reach, house_total, stacks};
use crate::puzzle::{Boxes, CellId, CellSet, Geometry, HouseId, HouseKind};

/// A derived sum is kept if it has this few cells, or twice as many and little slack.
const SHORT: usize = 7;
/// Little slack.
const TIGHT: i32 = 7;
/// The slack that two sums must lose by being joined.
const LEAST_GAIN: i32 = 4;
/// How many sums are tried for joining.
const MAX_MERGED: usize = 24;

fn ledger<'a>(geometry: &'a Geometry, sums: &'a [Equation]) -> Ledger<'a> {
    Ledger::new(geometry, sums.iter().map(|sum| (&sum.terms[..], sum.total)))
}

fn remainder(ledger: &mut Ledger<'_>, houses: &[HouseId], reach: Reach) -> Option<Equation> {
    let (terms, total) = ledger.remainder(houses, reach)?;
    Some(Equation::new(terms, total))
}

pub(super) fn derive_sums(geometry: &Geometry, sums: &[Equation]) -> Vec<Equation> {
    if sums.is_empty() {
        return Vec::new();
    }
    let mut ledger = ledger(geometry, sums);
    let mut derived = (0..geometry.houses().len())
        .filter_map(|house| remainder(&mut ledger, &[house], Reach::Inside))
        .collect_vec();
    let is_useful = |equation: &Equation| {
        let length = equation.terms.len();
        length <= SHORT || length <= 2 * SHORT && equation.slack(geometry) <= TIGHT
    };
    for stack in stacks(geometry) {
        derived.extend(remainder(&mut ledger, &stack, Reach::Mostly).filter(is_useful));
    }
    derived.extend(merged(geometry, sums));
    let mut seen: FxHashSet<&Equation> = sums.iter().collect();
    let is_news = |equation: &&Equation| !equation.terms.is_empty() || equation.total != 0;
    let news = derived
        .iter()
        .filter(is_news)
        .filter(|&equation| seen.insert(equation));
    news.cloned()
        .sorted_by_key(|equation| equation.terms.len())
        .collect()
}

/// Where lines and irregular houses nearly coincide: the innies and the outies, which hold the same
/// digits. Without outies, the innies are a house that nobody drew.
pub(super) fn leftovers(geometry: &Geometry) -> Vec<[Vec<CellId>; 2]> {
    let is_jigsaw = matches!(geometry.shape().boxes(), Boxes::Regions(_));
    let mut found = Vec::new();
    for kind in [HouseKind::Box, HouseKind::Extra] {
        let houses = geometry.houses_of_kind(kind);
        if houses.len() <= 2 || kind == HouseKind::Box && !is_jigsaw {
            continue;
        }
        let total = house_total(geometry);
        let sum = |house| {
            let cells = geometry.house(house).cells.iter();
            Equation::new(cells.map(|&cell| Term { cell, weight: 1 }).collect(), total)
        };
        let sums = houses.map(sum).collect_vec();
        let mut ledger = ledger(geometry, &sums);
        for stack in stacks(geometry) {
            let Some(rest) = remainder(&mut ledger, &stack, Reach::Mostly) else {
                continue;
            };
            let side = |weight| {
                let terms = rest.terms.iter().filter(|term| term.weight == weight);
                terms.map(|term| term.cell).collect_vec()
            };
            let (innies, outies) = (side(1), side(-1));
            let is_useful = match rest.total {
                0 => (1..=geometry.size()).contains(&innies.len()),
                _ => rest.total == total && outies.is_empty(),
            };
            if is_useful && innies.len() + outies.len() == rest.terms.len() {
                found.push([innies, outies]);
            }
        }
    }
    found.into_iter().unique().collect()
}

/// Sums whose digits may repeat can say more together, when cells of one must differ from cells
/// of the other.
fn merged(geometry: &Geometry, sums: &[Equation]) -> Vec<Equation> {
    struct Piece {
        sum: Equation,
        cells: CellSet,
        slack: i32,
    }
    let piece = |sum: Equation| Piece {
        cells: sum.terms.iter().map(|term| term.cell).collect(),
        slack: sum.slack(geometry),
        sum,
    };
    let join = |one: &Piece, other: &Piece| {
        let sees_other = |&cell: &CellId| geometry.peers(cell).intersects(&other.cells);
        if one.cells.intersects(&other.cells) || one.cells.iter().filter(sees_other).count() < 3 {
            return None;
        }
        let terms = [&one.sum.terms[..], &other.sum.terms].concat();
        let both = piece(Equation::new(terms, one.sum.total + other.sum.total));
        let gain = one.slack + other.slack - both.slack;
        let pays = gain >= LEAST_GAIN && both.slack <= one.slack.max(other.slack) + TIGHT;
        pays.then_some((both.slack - gain, both))
    };
    let is_loose = |sum: &&Equation| {
        sum.terms.iter().all(|term| term.weight == 1) && sum.groups(geometry).len() > 1
    };
    let loose = sums.iter().filter(is_loose).take(MAX_MERGED);
    let mut pool = loose.cloned().map(piece).collect_vec();
    let (stated, mut offers, mut used) = (pool.len(), Vec::<(i32, _, _, _)>::new(), Vec::new());
    for newest in 0.. {
        if newest == pool.len() {
            offers.retain(|(_, a, b, _)| !used.contains(a) && !used.contains(b));
            let Some(best) = offers.iter().position_min_by_key(|offer| offer.0) else {
                break;
            };
            let (_, a, b, both) = offers.swap_remove(best);
            used.extend([a, b]);
            pool.push(both);
        }
        for other in (0..newest).filter(|other| !used.contains(other)) {
            let offer = join(&pool[newest], &pool[other]);
            offers.extend(offer.map(|(cost, both)| (cost, other, newest, both)));
        }
    }
    pool.drain(stated..).map(|piece| piece.sum).collect()
}
