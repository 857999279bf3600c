//! Counts any classic grid as a sum of products.
//!
//! Once the three stack layouts are chosen, the bands no longer constrain each other: the number
//! of solutions is the product of the numbers of band layouts that fit. So the count is
//!
//! ```text
//! sum over stack layouts x, y, z of   fits(band 0) * fits(band 1) * fits(band 2)
//! ```
//!
//! For given `x` and `y`, each band's factors for all `z` are one profile. Digits that can trade
//! places are divided out of `x` and `y`, and equal rows or columns out of all six layouts.

use std::{array, iter};

use super::grid::{Masks, Twins, transpose};
use super::layout::{Layout, Layouts};
use super::profile::{Band, LANES, Profiles, merge_splits, number_splits};
use super::sum::{Sum, TERMS_PER_UNIT};
use crate::base::{Meter, Rng, Stopped};
use crate::solve::tuned::products::Products;

pub(super) const DEFAULT_CACHE_BYTES: usize = 1_000_000_000;

/// A part has at least this many layouts `y`, to keep the lanes full.
const MIN_SLICE: usize = 256;

/// The layouts of three bands or stacks, each with its index, fewest first.
type Side = [(usize, Layouts); 3];

fn side(masks: &Masks, pivot: usize) -> Side {
    let mut side: Side = array::from_fn(|band| (band, Layouts::of_band(masks, band, pivot)));
    side.sort_by_key(|(_, layouts)| layouts.list.len());
    side
}

/// Roughly what the sum costs this way round: its terms, and the profiles for each `x` and `y`.
fn cost(stacks: &Side, bands: &Side) -> u64 {
    let [x, y, z] = stacks
        .each_ref()
        .map(|(_, layouts)| layouts.list.len() as u64);
    x * y * (z + bands[2].1.list.len() as u64 / 2 + 100)
}

/// The sum for one grid.
pub(super) struct Product {
    /// Tightest first, because a profile of zeros saves working out the others.
    bands: [Band; 3],
    twins: Twins,
    /// The layouts `x` that stand for their classes under digit symmetry.
    first: Vec<Layout>,
    second: Vec<Layout>,
    /// The layouts `z` as entries in the profiles of bands 1 and 2, grouped by their entry in band 0's.
    third: Vec<[u16; 2]>,
    /// Where each group of `third` starts.
    groups: Vec<u32>,
    /// What equal rows and equal columns multiply the sum by.
    weight: u64,
    /// Into how many parts the layouts `y` are cut for each `x`.
    slices: usize,
    /// The bytes that one thread may keep in one band's profiles.
    profile_bytes: usize,
}

/// A layout `y`, and how many it stands for.
type Weighted<'a> = (&'a Layout, u64);

/// Two layouts `y` of one weight and one split in the tightest band share a factor. So their lanes
/// can be multiplied and added in one instruction, which every vector unit has.
const COUPLES: usize = LANES / 2;

/// Up to one pair of `x` and `y` for each lane.
#[derive(Default)]
struct Couples {
    /// Where each couple's profile of the tightest band starts.
    shared: [u32; COUPLES],
    /// Where each pair's profiles of the other bands start. An idle lane has 0, a profile of zeros.
    starts: [[u32; LANES]; 2],
    weights: [u64; COUPLES],
}

impl Product {
    /// Sets up a sum of about `parts` parts or more, whose threads each cache `cache_bytes`.
    /// The masks must have been narrowed: a clue thins out the layouts only through its peers.
    pub(super) fn new(masks: &Masks, parts: usize, cache_bytes: usize) -> Self {
        let (twins, pivot) = Twins::find(masks);
        let (mut masks, turned) = (*masks, transpose(masks));
        let (mut bands, mut stacks) = (side(&masks, pivot), side(&turned, pivot));
        if cost(&bands, &stacks) < cost(&stacks, &bands) {
            (masks, bands, stacks) = (turned, stacks, bands);
        }
        let weight = bands
            .iter()
            .chain(&stacks)
            .map(|(_, layouts)| layouts.weight)
            .product();
        let order = stacks.each_ref().map(|&(stack, _)| stack);
        let [mut first, mut second, third] = stacks.map(|(stack, mut layouts)| {
            for (band, crossing) in &bands {
                merge_splits(&masks, (*band, &crossing.list), (stack, &mut layouts.list));
            }
            layouts.list
        });
        let entries = bands
            .each_ref()
            .map(|&(band, _)| number_splits(third.iter().map(|z| z.splits[band])));
        let bands: [Band; 3] = array::from_fn(|rank| {
            let (index, layouts) = &bands[rank];
            Band::new(&masks, *index, &layouts.list, order, &entries[rank].1)
        });
        let (third, groups) = group(entries.map(|(numbers, _)| numbers), bands[0].entries());

        first.retain(|x| twins.weight(|digit| x.order(digit)) != 0);
        // The loosest band's profiles cost most, and last as long as its split of `x` does.
        first.sort_by_key(|x| (x.splits[bands[2].index], x.splits[bands[1].index]));
        second.sort_unstable_by_key(|y| (y.splits[bands[0].index], y.orders));
        let slices = parts
            .div_ceil(first.len().max(1))
            .min(second.len().div_ceil(MIN_SLICE));
        Self {
            bands,
            twins,
            first,
            second,
            third,
            groups,
            weight,
            slices,
            profile_bytes: cache_bytes / 3,
        }
    }

    fn terms(&self) -> u64 {
        self.first.len() as u64 * self.second.len() as u64 * self.third.len() as u64
    }

    /// Whether some samples, the same on every run, suggest that a search would be faster.
    pub(super) fn costs_more_than_visiting(&self) -> bool {
        const SAMPLES: usize = 32;
        let (mut cache, mut rng) = (Default::default(), Rng::new(0));
        let total: f64 = (0..SAMPLES)
            .map(|_| self.sample(&mut cache, &mut rng))
            .sum();
        total / (SAMPLES as f64) < (self.terms() / TERMS_PER_UNIT as u64) as f64
    }

    /// A random number whose mean is the count: the terms of one `x` and some `y`, scaled up.
    pub(super) fn sample(&self, cache: &mut [Profiles; 3], rng: &mut Rng) -> f64 {
        let weight_of = |x: &Layout| self.twins.weight(|digit| x.order(digit));
        let all_first: u64 = self.first.iter().map(weight_of).sum();
        if self.parts() == 0 {
            return 0.0;
        }
        let mut skipped = rng.below(all_first as usize) as u64;
        let x = self.first.iter().find(|x| {
            let is_drawn = skipped < weight_of(x);
            skipped = skipped.saturating_sub(weight_of(x));
            is_drawn
        });
        let x = x.expect("the draw is below the sum of the weights");
        let drawn: [_; LANES] = array::from_fn(|_| (&self.second[rng.below(self.second.len())], 1));
        let mut alone = drawn.chunks(1);
        let sum: u128 = iter::from_fn(|| self.sum_next_couples(x, &mut alone, cache)).sum();
        let pairs = all_first * self.second.len() as u64;
        sum as f64 / LANES as f64 * pairs as f64 * self.weight as f64
    }

    /// Fills the lanes from `second`, and sums their terms. `None` means that none was left.
    fn sum_next_couples<'a>(
        &self,
        x: &Layout,
        second: &mut impl Iterator<Item = &'a [Weighted<'a>]>,
        cache: &mut [Profiles; 3],
    ) -> Option<u128> {
        for (band, profiles) in self.bands.iter().zip(&mut *cache) {
            profiles.prepare(band, x.splits[band.index], self.profile_bytes);
        }
        let mut couples = Couples::default();
        let mut filled = 0;
        for couple in second {
            let mut lane = 2 * filled;
            for &(y, weight) in couple {
                let mut find = |rank: usize| {
                    let band = &self.bands[rank];
                    cache[rank].find(band, y.splits[band.index])
                };
                if let Some(tight) = find(0)
                    && let Some(middle) = find(1)
                    && let Some(loose) = find(2)
                {
                    couples.shared[filled] = tight;
                    (couples.starts[0][lane], couples.starts[1][lane]) = (middle, loose);
                    couples.weights[filled] = weight;
                    lane += 1;
                }
            }
            filled = lane.div_ceil(2);
            if filled == COUPLES {
                break;
            }
        }
        (filled > 0).then(|| self.sum_over_third(&couples, cache))
    }

    fn sum_over_third(&self, couples: &Couples, cache: &mut [Profiles; 3]) -> u128 {
        let [tight, middle, loose] = cache;
        let tight = tight.side_by_side(&self.bands[0], &couples.shared);
        let middle = middle.side_by_side(&self.bands[1], &couples.starts[0]);
        let loose = loose.side_by_side(&self.bands[2], &couples.starts[1]);
        // A group has at most 6 * 56 terms of at most 2 * 1728 * 1728.
        let products = Products {
            factors: tight,
            groups: &self.groups,
            terms: &self.third,
            tables: [middle, loose],
        };
        let weighted = products.sums().into_iter().zip(couples.weights);
        weighted
            .map(|(sum, weight)| u128::from(sum) * u128::from(weight))
            .sum()
    }
}

/// Sorts pairs from the last two lists by the first, and says where each of its values starts.
fn group([keys, middle, loose]: [Vec<u16>; 3], groups: usize) -> (Vec<[u16; 2]>, Vec<u32>) {
    let mut starts = vec![0; groups + 1];
    keys.iter().for_each(|&key| starts[usize::from(key)] += 1);
    (0..groups).for_each(|key| starts[key + 1] += starts[key]);
    let mut pairs = vec![[0; 2]; keys.len()];
    for (item, &key) in keys.iter().enumerate() {
        let start = &mut starts[usize::from(key)];
        *start -= 1;
        pairs[*start as usize] = [middle[item], loose[item]];
    }
    (pairs, starts)
}

impl Sum for Product {
    type Cache = [Profiles; 3];

    fn parts(&self) -> usize {
        self.first.len() * self.slices
    }

    fn is_long(&self) -> bool {
        self.terms() > 30_000_000
    }

    fn add_part(
        &self,
        part: usize,
        cache: &mut Self::Cache,
        meter: &mut Meter<'_>,
        add: &mut dyn FnMut(u128) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        let x = &self.first[part / self.slices];
        let [start, end] =
            [0, 1].map(|step| self.second.len() * (part % self.slices + step) / self.slices);
        let weight = u128::from(self.weight * self.twins.weight(|digit| x.order(digit)));
        let tied = self.twins.still_tied(|digit| x.order(digit));
        let weighted = self.second[start..end]
            .iter()
            .map(|y| (y, tied.weight(|digit| y.order(digit))));
        let mut weighted: Vec<_> = weighted.filter(|&(_, weight)| weight != 0).collect();
        let kind = |&(y, weight): &Weighted| (y.splits[self.bands[0].index], weight);
        weighted.sort_unstable_by_key(kind);
        let alike = weighted.chunk_by(|a, b| kind(a) == kind(b));
        let mut second = alike.flat_map(|alike| alike.chunks(2));
        // Working out and turning a profile's entry costs about as much as four terms.
        let terms =
            LANES * (self.third.len() + 4 * self.bands.iter().map(Band::entries).sum::<usize>());
        meter.charge((1 + (end - start) / 16) as u64)?;
        while let Some(sum) = self.sum_next_couples(x, &mut second, cache) {
            add(weight * sum)?;
            meter.charge((terms / TERMS_PER_UNIT) as u64)?;
        }
        Ok(())
    }
}
