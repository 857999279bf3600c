//! A weighted sum of cells, and the groups of peers among them.

use itertools::Itertools;
use smallvec::SmallVec;

use crate::puzzle::rules::Term;
use crate::puzzle::{CellId, Geometry, HouseId, HouseKind, bits};

/// Up to this many cells, groups are found from the pairs of peers alone.
const FEW: usize = 10;

/// The digits, each times its weight, add up to the total.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Equation {
    pub(super) terms: Vec<Term>,
    pub(super) total: i32,
}

type Group = (i32, SmallVec<[CellId; 9]>);

impl Equation {
    /// In a normal form, so that equal equations compare equal.
    pub(super) fn new(mut terms: Vec<Term>, mut total: i32) -> Self {
        terms.sort_unstable();
        if terms.first().is_some_and(|term| term.weight < 0) {
            terms.iter_mut().for_each(|term| term.weight = -term.weight);
            total = -total;
        }
        Self { terms, total }
    }

    /// Splits the cells into large groups of peers, each with one weight.
    pub(super) fn groups(&self, geometry: &Geometry) -> Vec<Group> {
        if self.terms.len() <= FEW {
            return self.groups_of_few(geometry);
        }
        let merit = |groups: &Vec<Group>| {
            groups
                .iter()
                .map(|group| group.1.len().pow(2))
                .sum::<usize>()
        };
        let kinds = [
            Some(HouseKind::Column),
            Some(HouseKind::Row),
            Some(HouseKind::Box),
            None,
        ];
        let tries = kinds
            .into_iter()
            .map(|kind| self.groups_from(geometry, kind));
        tries.max_by_key(merit).unwrap_or_default()
    }

    /// Grows a group from each cell and takes the largest, again and again.
    fn groups_of_few(&self, geometry: &Geometry) -> Vec<Group> {
        let terms = &self.terms;
        let mut links = [0u32; FEW];
        for [a, b] in (0..terms.len()).array_combinations() {
            let linked =
                terms[a].weight == terms[b].weight && geometry.sees(terms[a].cell, terms[b].cell);
            links[a] |= u32::from(linked) << b;
            links[b] |= u32::from(linked) << a;
        }
        let (mut left, mut groups) = ((1u32 << terms.len()) - 1, Vec::new());
        while left != 0 {
            let grow = |seed: usize| {
                let (mut members, mut fitting) = (1u32 << seed, left & links[seed]);
                while let Some(next) = bits(fitting).next() {
                    members |= 1 << next;
                    fitting &= links[next];
                }
                members
            };
            let members = bits(left)
                .map(grow)
                .max_by_key(|members| members.count_ones());
            let members = members.unwrap_or(left);
            let cells = bits(members).map(|index| terms[index].cell).collect();
            groups.push((terms[members.trailing_zeros() as usize].weight, cells));
            left ^= members;
        }
        groups
    }

    /// Takes the fullest house, of one kind or of any, again and again, with the cells that see all of it.
    fn groups_from(&self, geometry: &Geometry, kind: Option<HouseKind>) -> Vec<Group> {
        let (mut left, mut groups) = (self.terms.clone(), Vec::new());
        let mut places: SmallVec<[(HouseId, i32); 64]> = SmallVec::new();
        while let Some(first) = left.first() {
            places.clear();
            for term in &left {
                let houses = geometry
                    .houses_of(term.cell)
                    .iter()
                    .map(|&(house, _)| house);
                let fitting = houses
                    .filter(|&house| kind.is_none_or(|kind| geometry.house(house).kind == kind));
                places.extend(fitting.map(|house| (house, term.weight)));
            }
            places.sort_unstable();
            let fullest = places
                .chunk_by(|a, b| a == b)
                .max_by_key(|run| run.len())
                .map(|run| run[0]);
            let (weight, mut members): Group = match fullest {
                Some((house, weight)) => {
                    let inside = left.iter().filter(|term| {
                        term.weight == weight && geometry.house(house).set.contains(term.cell)
                    });
                    (weight, inside.map(|term| term.cell).collect())
                }
                None => (first.weight, SmallVec::from_slice(&[first.cell])),
            };
            for term in left.iter().filter(|term| term.weight == weight) {
                // More peers than digits cannot be filled; in two groups they cannot either.
                if members.len() < geometry.size()
                    && members.iter().all(|&cell| geometry.sees(cell, term.cell))
                {
                    members.push(term.cell);
                }
            }
            left.retain(|term| !members.contains(&term.cell));
            groups.push((weight, members));
        }
        groups
    }

    /// How far the total is from the nearer end of what the cells can make. Less says more.
    pub(super) fn slack(&self, geometry: &Geometry) -> i32 {
        let (mut least, mut greatest) = (0, 0);
        for (weight, cells) in self.groups(geometry) {
            let count = cells.len() as i32;
            let low = count * (count + 1) / 2;
            let ends = [low, count * (geometry.size() as i32 + 1) - low].map(|sum| sum * weight);
            least += ends[0].min(ends[1]);
            greatest += ends[0].max(ends[1]);
        }
        (self.total - least).min(greatest - self.total)
    }
}
