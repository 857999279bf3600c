//! What each primitive removes by itself. Engines have quicker ways for the common ones.

use smallvec::SmallVec;

use super::{Part, Primitive, Term};
use crate::puzzle::{CellId, Digits};

/// Says whether the cell still has a digit.
fn keep(domains: &mut [Digits], cell: CellId, digits: Digits) -> bool {
    domains[cell] &= digits;
    !domains[cell].is_empty()
}

impl Primitive {
    /// Removes digits that the primitive rules out from `domains`, which is indexed by cell and has
    /// no empty set. A second call may remove more.
    ///
    /// `false` means that it cannot hold, and leaves its cells' domains undefined. That is always
    /// found out if each of them has one digit.
    pub(crate) fn narrow(&self, domains: &mut [Digits]) -> bool {
        match self {
            &Self::Restrict { cell, digits } => keep(domains, cell, digits),
            Self::Distinct { cells } => differ(cells, domains),
            &Self::Pair {
                cells: [a, b],
                ref relation,
            } => {
                keep(domains, b, relation.partners(0, domains[a]))
                    && keep(domains, a, relation.partners(1, domains[b]))
            }
            Self::Sum { terms, total } => bound(terms, *total, domains),
            Self::Combination { cells, sets } => {
                let all = cells
                    .iter()
                    .fold(Digits::NONE, |all, &cell| all | domains[cell]);
                let fits = |&&set: &&Digits| {
                    (set - all).is_empty()
                        && cells.iter().all(|&cell| !(domains[cell] & set).is_empty())
                };
                let usable = sets
                    .iter()
                    .filter(fits)
                    .fold(Digits::NONE, |usable, &set| usable | set);
                cells.iter().all(|&cell| keep(domains, cell, usable)) && differ(cells, domains)
            }
            Self::Automaton { cells, automaton } => {
                let sets: SmallVec<[Digits; 16]> =
                    cells.iter().map(|&cell| domains[cell]).collect();
                (cells.iter().zip(automaton.supported(&sets)))
                    .all(|(&cell, digits)| keep(domains, cell, digits))
            }
            Self::Either { cells, branches } => either(cells, branches, domains),
            Self::Connected(area) => area.narrow(domains),
            Self::DistinctPairs { pairs } => differ_in_pairs(pairs, domains),
        }
    }
}

fn differ(cells: &[CellId], domains: &mut [Digits]) -> bool {
    let (mut placed, mut all) = (Digits::NONE, Digits::NONE);
    for digits in cells.iter().map(|&cell| domains[cell]) {
        if digits.len() == 1 && !(placed & digits).is_empty() {
            return false;
        }
        placed |= if digits.len() == 1 {
            digits
        } else {
            Digits::NONE
        };
        all |= digits;
    }
    all.len() >= cells.len()
        && (cells.iter()).all(|&cell| domains[cell].len() == 1 || keep(domains, cell, all - placed))
}

fn bound(terms: &[Term], total: i32, domains: &mut [Digits]) -> bool {
    let ends = |term: &Term, digits: Digits| {
        let [a, b] = [digits.0.trailing_zeros() + 1, 32 - digits.0.leading_zeros()]
            .map(|digit| term.weight * digit as i32);
        (a.min(b), a.max(b))
    };
    let all = terms.iter().map(|term| ends(term, domains[term.cell]));
    let (least, greatest) = all.fold((0, 0), |sum, end| (sum.0 + end.0, sum.1 + end.1));
    (least..=greatest).contains(&total)
        && terms.iter().all(|term| {
            let (digits, (low, high)) = (domains[term.cell], ends(term, domains[term.cell]));
            let room = total - (greatest - high)..=total - (least - low);
            let fits = |&digit: &u8| room.contains(&(term.weight * i32::from(digit)));
            room.contains(&low) && room.contains(&high)
                || keep(domains, term.cell, digits.iter().filter(fits).collect())
        })
}

/// Keeps the digits that some branch keeps.
fn either(cells: &[CellId], branches: &[Vec<Part>], domains: &mut [Digits]) -> bool {
    let before: SmallVec<[Digits; 32]> = cells.iter().map(|&cell| domains[cell]).collect();
    let mut kept: SmallVec<[Digits; 32]> = smallvec::smallvec![Digits::NONE; cells.len()];
    let mut is_possible = false;
    for parts in branches {
        let holds = parts.iter().all(|part| part.primitive.narrow(domains));
        is_possible |= holds;
        for (index, &cell) in cells.iter().enumerate() {
            kept[index] |= if holds { domains[cell] } else { Digits::NONE };
            domains[cell] = before[index];
        }
        if is_possible && kept == before {
            return true;
        }
    }
    is_possible
        && cells
            .iter()
            .zip(kept)
            .all(|(&cell, digits)| keep(domains, cell, digits))
}

fn differ_in_pairs(pairs: &[[CellId; 2]], domains: &mut [Digits]) -> bool {
    // By first digit: the second digits that a settled pair has, and that one or two open pairs may.
    let [mut taken, mut once, mut twice] = [[Digits::NONE; 33]; 3];
    let (mut firsts, mut seconds) = (Digits::NONE, Digits::NONE);
    let is_settled =
        |domains: &[Digits], [a, b]: [CellId; 2]| domains[a].len() + domains[b].len() == 2;
    for &[a, b] in pairs {
        (firsts, seconds) = (firsts | domains[a], seconds | domains[b]);
        for first in domains[a].iter().map(usize::from) {
            if !is_settled(domains, [a, b]) {
                twice[first] |= once[first] & domains[b];
                once[first] |= domains[b];
            } else if (taken[first] & domains[b]).is_empty() {
                taken[first] |= domains[b];
            } else {
                return false;
            }
        }
    }
    // With no pair of digits to spare, each must occur.
    let is_tight = firsts.len() * seconds.len() <= pairs.len();
    if is_tight
        && firsts
            .iter()
            .any(|first| once[usize::from(first)] | taken[usize::from(first)] != seconds)
    {
        return false;
    }
    pairs.iter().all(|&[a, b]| {
        if is_settled(domains, [a, b]) {
            return true;
        }
        let (mut own, mut other) = (Digits::NONE, Digits::NONE);
        for first in domains[a].iter() {
            let free = domains[b] - taken[usize::from(first)];
            let only_here = free - twice[usize::from(first)];
            if is_tight && !only_here.is_empty() {
                return keep(domains, a, Digits::single(first)) && keep(domains, b, only_here);
            }
            own |= if free.is_empty() {
                Digits::NONE
            } else {
                Digits::single(first)
            };
            other |= free;
        }
        keep(domains, a, own) && keep(domains, b, other)
    })
}
