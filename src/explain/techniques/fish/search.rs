//! Finds the fish that remove one candidate, the target.
//!
//! Were the target true, the fins and one cover house would be empty. What is left is n base
//! houses that share no candidate and lie in n - 1 cover houses. The search grows such a set from
//! a base that sees the target, adding only bases that meet its cover: a smallest one is connected.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::pattern::{Fish, Houses, Species};
use crate::explain::techniques::layer::{Layer, Spots, each};
use crate::explain::{Flow, Scan};
use crate::puzzle::{Geometry, HouseId, HouseKind};

/// The nodes spent on one target before a search among boxes and mixed lines gives up.
const SMALL_FISH_NODES: u64 = 50_000;
const LARGE_FISH_NODES: u64 = 1_000_000;

/// Adds each fish of this species and size that removes something from the layer.
pub(super) fn every(
    scan: &mut Scan<'_, '_>,
    layer: &Layer,
    species: Species,
    size: usize,
    found: &mut Vec<Fish>,
) -> Flow {
    let geometry = scan.board.geometry();
    // Fish on lines count towards a grade, so no limit may hide one.
    let (targets, limit) = match species {
        Species::Lines => (layer.suspects, u64::MAX),
        _ => (layer.doomed, SMALL_FISH_NODES),
    };
    for target in each(targets) {
        for &(bases, covers) in species.sides() {
            let mut search = FishFinder::new(geometry, layer, target, (bases, covers), size, limit);
            let _ = search.run(&mut |base, cover| {
                if base.len() == size {
                    let fish = completions(geometry, layer, target, base, cover);
                    found.extend(fish.filter(|fish| fish.species == species));
                }
                Flow::Continue(())
            });
            scan.charge(1 + search.nodes / 16)?;
        }
    }
    Flow::Continue(())
}

/// A fish of any houses and this size that removes the target, unless a smaller one does.
pub(super) fn smallest(
    scan: &mut Scan<'_, '_>,
    layer: &Layer,
    target: usize,
    size: usize,
) -> ControlFlow<(), Option<Fish>> {
    let (geometry, sides) = (scan.board.geometry(), Species::Mutant.sides()[0]);
    let limit = if geometry.cells().len() > 81 {
        SMALL_FISH_NODES
    } else {
        LARGE_FISH_NODES
    };
    let mut fish = None;
    for tried in 1..=size {
        let mut search = FishFinder::new(geometry, layer, target, sides, tried, limit);
        let end = search.run(&mut |base, cover| {
            if base.len() == size {
                fish = completions(geometry, layer, target, base, cover)
                    .min_by_key(|fish| fish.fins.len());
            }
            Flow::Break(())
        });
        scan.charge(1 + search.nodes / 16)?;
        if end.is_break() {
            break;
        }
    }
    ControlFlow::Continue(fish)
}

/// The fish that each house of the target makes as the last cover.
fn completions<'a>(
    geometry: &'a Geometry,
    layer: &'a Layer,
    target: usize,
    base: &'a [HouseId],
    cover: &'a [HouseId],
) -> impl Iterator<Item = Fish> + 'a {
    let own = geometry.houses_of(layer.cell(target)).iter();
    own.filter_map(move |&(last, _)| {
        let cover = cover.iter().copied().chain([last]).collect();
        Fish::new(geometry, layer, base.into(), cover)
    })
}

type Visit<'a> = dyn FnMut(&[HouseId], &[HouseId]) -> Flow + 'a;

struct FishFinder {
    /// The houses that may serve, with the candidates that the target leaves them. The first
    /// `seeds` bases see the target.
    bases: Vec<(HouseId, Spots)>,
    covers: Vec<(HouseId, Spots)>,
    seeds: usize,
    /// For each candidate, the indices of the covers that hold it.
    covers_of: Vec<SmallVec<[u16; 4]>>,
    /// The houses that are in use, or that an earlier branch has dealt with.
    barred_bases: Vec<bool>,
    barred_covers: Vec<bool>,
    base: Houses,
    cover: Houses,
    size: usize,
    nodes: u64,
    limit: u64,
}

impl FishFinder {
    fn new(
        geometry: &Geometry,
        layer: &Layer,
        target: usize,
        (base_kinds, cover_kinds): (&[HouseKind], &[HouseKind]),
        size: usize,
        limit: u64,
    ) -> Self {
        let seen = layer.peers[target];
        let serving = |kinds: &[HouseKind]| -> Vec<(HouseId, Spots)> {
            let serves = |&house: &HouseId| {
                layer.houses[house] >> target & 1 == 0
                    && kinds.contains(&geometry.house(house).kind)
            };
            let houses = layer.open_houses().filter(serves);
            houses
                .map(|house| (house, layer.houses[house] & !seen))
                .collect()
        };
        let (mut bases, covers) = (serving(base_kinds), serving(cover_kinds));
        let is_seed = |&(house, _): &(HouseId, Spots)| layer.houses[house] & seen != 0;
        bases.sort_by_key(|base| !is_seed(base));
        let mut covers_of = vec![SmallVec::new(); layer.peers.len()];
        for (index, &(_, spots)) in (0..).zip(&covers) {
            each(spots).for_each(|spot| covers_of[spot].push(index));
        }
        Self {
            seeds: bases.partition_point(is_seed),
            barred_bases: vec![false; bases.len()],
            barred_covers: vec![false; covers.len()],
            bases,
            covers,
            covers_of,
            base: Houses::new(),
            cover: Houses::new(),
            size,
            nodes: 0,
            limit,
        }
    }

    /// Visits each set of at most `size` bases with one cover fewer. Breaks at the limit too.
    fn run(&mut self, visit: &mut Visit<'_>) -> Flow {
        for seed in 0..self.seeds {
            self.add_base(seed, 0, 0, visit)?;
        }
        Flow::Continue(())
    }

    /// Leaves the base barred.
    fn add_base(
        &mut self,
        index: usize,
        held: Spots,
        covered: Spots,
        visit: &mut Visit<'_>,
    ) -> Flow {
        let (house, spots) = self.bases[index];
        self.barred_bases[index] = true;
        self.base.push(house);
        self.grow(held | spots, covered, visit)?;
        self.base.pop();
        Flow::Continue(())
    }

    /// `held` holds the candidates of the base so far, and `covered` those of the cover.
    fn grow(&mut self, held: Spots, covered: Spots, visit: &mut Visit<'_>) -> Flow {
        self.nodes += 1;
        if self.nodes > self.limit {
            return Flow::Break(());
        }
        let is_cover_full = self.cover.len() + 1 >= self.size;
        match each(held & !covered).next() {
            Some(_) if is_cover_full => Flow::Continue(()),
            Some(spot) => self.cover_spot(spot, held, covered, visit),
            None if self.cover.len() < self.base.len() => visit(&self.base, &self.cover),
            None => {
                let mut tried = SmallVec::<[usize; 16]>::new();
                for index in 0..self.bases.len() {
                    let (house, spots) = self.bases[index];
                    let fits = spots & held == 0
                        && spots & covered != 0
                        && !(is_cover_full && spots & !covered != 0);
                    if fits && !self.barred_bases[index] && !self.cover.contains(&house) {
                        self.add_base(index, held, covered, visit)?;
                        tried.push(index);
                    }
                }
                tried
                    .into_iter()
                    .for_each(|index| self.barred_bases[index] = false);
                Flow::Continue(())
            }
        }
    }

    fn cover_spot(
        &mut self,
        spot: usize,
        held: Spots,
        covered: Spots,
        visit: &mut Visit<'_>,
    ) -> Flow {
        let mut tried = SmallVec::<[usize; 4]>::new();
        for option in 0..self.covers_of[spot].len() {
            let index = usize::from(self.covers_of[spot][option]);
            let (house, spots) = self.covers[index];
            if !self.barred_covers[index] && !self.base.contains(&house) {
                self.barred_covers[index] = true;
                tried.push(index);
                self.cover.push(house);
                self.grow(held, covered | spots, visit)?;
                self.cover.pop();
            }
        }
        tried
            .into_iter()
            .for_each(|index| self.barred_covers[index] = false);
        Flow::Continue(())
    }
}
