//! Estimates a count as the mean of independent random numbers, each of whose means is the count.
//!
//! A classic grid samples terms of its exact sum. Any other puzzle uses Knuth's random descents,
//! weighted by the choices that they passed, in a swarm that drops light ones and copies heavy
//! ones. Only IEEE's exactly rounded operations are used, so a seed gives one answer everywhere.

use num_bigint::BigUint;
use num_traits::float::FloatCore;

use super::grid::{self, classic_masks};
use super::product::{DEFAULT_CACHE_BYTES, Product};
use super::tree::Singles;
use crate::base::{Meter, Rng, Stopped};
use crate::puzzle::rules::Check;
use crate::puzzle::{CellId, Digits, Geometry};

/// Samples are scaled down by this power of two, because a 25x25 has more solutions than a float holds.
const SCALE_BITS: i32 = 900;

/// A classic grid takes this many samples, or up to ten times as many while the interval is wide.
const CLASSIC_SAMPLES: usize = 128;
const NARROW_ENOUGH: f64 = 0.02;

/// Other puzzles take samples until they have read this many cells: about a third of a second.
const CELL_READS: u64 = 120_000_000;
const MIN_SWARMS: usize = 12;
const MAX_SWARMS: usize = 2000;

/// An estimate with its 95% interval.
#[derive(Clone, Debug)]
pub(crate) struct Interval {
    pub(crate) mean: BigUint,
    pub(crate) low: BigUint,
    pub(crate) high: BigUint,
    pub(crate) samples: usize,
    /// A few samples make up most of the mean, so rarer and heavier ones have probably been missed.
    pub(crate) is_rough: bool,
}

/// Estimates the number of solutions, with `1 / haste` of the usual samples.
/// `None` means that no sample met a solution.
pub(crate) fn estimate(
    geometry: &Geometry,
    domains: &[Digits],
    seed: u64,
    haste: usize,
    meter: &mut Meter<'_>,
) -> Result<Option<Interval>, Stopped> {
    let mut rng = Rng::new(seed);
    let samples = match classic_masks(geometry, domains) {
        Some(masks) => sample_product(&masks, haste, &mut rng, meter)?,
        None => sample_swarms(geometry, domains, haste, &mut rng, meter)?,
    };
    Ok(Summary::of(&samples).map(|summary| summary.interval(samples.len())))
}

fn scaled_one() -> f64 {
    f64::from_bits(((1023 - SCALE_BITS) as u64) << 52)
}

fn sample_product(
    masks: &grid::Masks,
    haste: usize,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<f64>, Stopped> {
    let Some(masks) = grid::narrow(masks) else {
        return Ok(Vec::new());
    };
    let product = Product::new(&masks, 1, DEFAULT_CACHE_BYTES);
    let mut cache = Default::default();
    let mut draw = |count: usize| -> Result<Vec<f64>, Stopped> {
        let sample = |_| {
            meter
                .charge(1000)
                .map(|()| product.sample(&mut cache, rng) * scaled_one())
        };
        (0..count).map(sample).collect()
    };
    let usual = CLASSIC_SAMPLES / haste;
    // A trial run fixes the number of samples. Stopping on the samples themselves would be biased.
    let error = Summary::of(&draw(usual / 4)?).map_or(1.0, |trial| trial.relative_error);
    let shortfall = error / NARROW_ENOUGH;
    draw((usual as f64 * (shortfall * shortfall).clamp(1.0, 10.0)) as usize)
}

fn sample_swarms(
    geometry: &Geometry,
    domains: &[Digits],
    haste: usize,
    rng: &mut Rng,
    meter: &mut Meter<'_>,
) -> Result<Vec<f64>, Stopped> {
    let mut swarm = Swarm {
        geometry,
        singles: Singles::new(geometry),
        checks: checks_by_cell(geometry),
        steps: 0,
        reads: 0,
    };
    let mut root = domains.to_vec();
    if root.contains(&Digits::NONE) || !swarm.singles.narrow(&mut root, geometry.cells()) {
        return Ok(Vec::new());
    }
    // A trial run says what one descent costs, and so how many there is time for.
    swarm.singles.visits = 0;
    swarm.descend(&root, 16, rng, meter)?;
    let reads = swarm.reads + swarm.singles.visits * (geometry.size() as u64 + 8);
    let reads_per_step = reads / swarm.steps + 10;
    let descents = (CELL_READS / (reads_per_step * root.len() as u64)) as usize / haste;
    let size = (descents / 32).clamp(8, 128);
    let swarms = (descents / size).clamp(MIN_SWARMS, MAX_SWARMS);
    (0..swarms)
        .map(|_| swarm.descend(&root, size, rng, meter))
        .collect()
}

/// A partly filled grid, and how many like it it stands for.
#[derive(Clone)]
struct Descent {
    domains: Vec<Digits>,
    weight: f64,
}

struct Swarm<'a> {
    geometry: &'a Geometry,
    singles: Singles<'a>,
    /// How many times a descent has passed a cell.
    steps: u64,
    /// The plain checks of the rules that each cell is under.
    checks: Vec<Vec<&'a Check>>,
    /// Roughly how many cells those checks have read.
    reads: u64,
}

fn checks_by_cell(geometry: &Geometry) -> Vec<Vec<&Check>> {
    let mut checks = vec![Vec::new(); geometry.cells().len()];
    for check in (0..geometry.rules().len()).flat_map(|rule| geometry.checks(rule)) {
        check
            .cells
            .iter()
            .for_each(|&cell| checks[cell].push(check));
    }
    checks
}

impl Swarm<'_> {
    /// One sample, from `size` descents that fill the cells in step, so that their weights compare.
    fn descend(
        &mut self,
        root: &[Digits],
        size: usize,
        rng: &mut Rng,
        meter: &mut Meter<'_>,
    ) -> Result<f64, Stopped> {
        let mut descents = vec![
            Descent {
                domains: root.to_vec(),
                weight: scaled_one() / size as f64
            };
            size
        ];
        for cell in self.geometry.cells() {
            meter.charge(size as u64)?;
            self.steps += descents.len() as u64;
            descents.retain_mut(|descent| self.step(descent, cell, rng));
            if descents.is_empty() {
                return Ok(0.0);
            }
            resample(&mut descents, size, rng);
        }
        descents.retain(|descent| {
            let digits = descent.domains.iter().filter_map(|digits| digits.only());
            self.geometry.is_solution(&digits.collect::<Vec<u8>>())
        });
        Ok(descents.iter().map(|descent| descent.weight).sum())
    }

    /// Fills `cell` at random, if it is open. False means a dead end.
    fn step(&mut self, descent: &mut Descent, cell: CellId, rng: &mut Rng) -> bool {
        let mut digits = descent.domains[cell];
        for check in &self.checks[cell] {
            self.reads += (digits.len() * (16 + 4 * check.cells.len())) as u64;
            let admits = |&digit: &u8| {
                check.admits(|other| {
                    if other == cell {
                        Digits::single(digit)
                    } else {
                        descent.domains[other]
                    }
                })
            };
            digits = digits.iter().filter(admits).collect();
        }
        if digits.is_empty() || descent.domains[cell].len() == 1 {
            return !digits.is_empty();
        }
        let digit = digits
            .iter()
            .nth(rng.below(digits.len()))
            .expect("the draw is below the length");
        descent.domains[cell] = Digits::single(digit);
        descent.weight *= digits.len() as f64;
        self.singles.narrow(&mut descent.domains, [cell])
    }
}

/// Once the weights are uneven, replaces the descents by `size` of equal weight, each copied in
/// proportion to its own. That leaves the expected total unchanged.
fn resample(descents: &mut Vec<Descent>, size: usize, rng: &mut Rng) {
    let share = descents.iter().map(|descent| descent.weight).sum::<f64>() / size as f64;
    let squares: f64 = descents
        .iter()
        .map(|descent| (descent.weight / share) * (descent.weight / share))
        .sum();
    if squares < 1.5 * size as f64 || !share.is_finite() {
        return;
    }
    let mut owed = rng.unit();
    for mut descent in std::mem::take(descents) {
        owed += std::mem::replace(&mut descent.weight, share) / share;
        let copies = owed as usize;
        owed -= copies as f64;
        descents.extend(std::iter::repeat_n(descent, copies));
    }
}

struct Summary {
    mean: f64,
    /// The mean's standard error, as a fraction of it.
    relative_error: f64,
}

impl Summary {
    fn of(samples: &[f64]) -> Option<Self> {
        let count = samples.len() as f64;
        let mean = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples
            .iter()
            .map(|sample| (sample / mean - 1.0) * (sample / mean - 1.0))
            .sum();
        mean.is_normal().then(|| Self {
            mean,
            relative_error: (squares / (count - 1.0) / count).sqrt(),
        })
    }

    fn interval(&self, samples: usize) -> Interval {
        // Student's t at 97.5%, to within 0.1% for ten degrees of freedom or more.
        let freedom = (samples - 1) as f64;
        let reach = (1.96 + 2.3723 / freedom + 3.0 / (freedom * freedom)) * self.relative_error;
        // Samples are skewed to the right, so the interval is even in ratio, not in difference.
        let ratio = 1.0 + reach + reach * reach / 2.0;
        Interval {
            mean: unscale(self.mean),
            low: unscale(self.mean / ratio),
            high: unscale((self.mean * ratio).min(f64::MAX)),
            samples,
            is_rough: self.relative_error > 0.25,
        }
    }
}

/// The whole number nearest to a scaled sample.
fn unscale(sample: f64) -> BigUint {
    let (mantissa, exponent, _) = FloatCore::integer_decode(sample);
    let halves = i32::from(exponent) + SCALE_BITS + 1;
    let twice = BigUint::from(mantissa) << halves.max(0) >> (-halves).max(0);
    (twice + 1u8) >> 1
}
