use std::array;
use std::sync::Mutex;

use num_traits::ToPrimitive;

use super::grid::ALL;
use super::*;
use crate::base::Rng;
use crate::puzzle::Puzzle;

const NORVIG: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";

fn masks(line: &str) -> Masks {
    let puzzle: Puzzle = format!("{line:.<81}").parse().unwrap();
    classic_masks(puzzle.geometry(), &puzzle.domains()).unwrap()
}

/// The number of solutions, if a short search finds them all.
fn visited(masks: &Masks) -> Option<u64> {
    let budget = Budget::unlimited().work(20_000);
    let (found, ended) = Backend::current().count(masks, u64::MAX, &mut budget.meter());
    ended.is_ok().then_some(found)
}

fn added_up(sum: &impl Sum) -> BigUint {
    let tally = Counter::new(&Budget::unlimited()).add_up(sum);
    assert_eq!(tally.end, End::Exact);
    tally.count
}

fn random_solution(rng: &mut Rng) -> [u8; 81] {
    loop {
        let mut seeds = [ALL; 81];
        (0..9).for_each(|digit| seeds[rng.below(81)] = 1 << digit);
        if let Ok(Some(solution)) =
            Backend::current().first(&seeds, &mut Budget::unlimited().work(1000).meter())
        {
            return solution;
        }
    }
}

/// Clues or pencil marks with every kind of symmetry that the sum divides out, and some wrong ones.
fn random_masks(rng: &mut Rng) -> Masks {
    let solution = random_solution(rng);
    let unused = rng.below(5) as u8;
    let (empty_rows, empty_columns) = (rng.below(4), rng.below(4));
    let (has_marks, clues_in_100) = (rng.below(3) == 0, 30 + rng.below(70));
    let mut masks: Masks = array::from_fn(|cell| {
        let digit = 1 << (solution[cell] - 1);
        if cell / 9 < empty_rows
            || cell % 9 < empty_columns
            || solution[cell] <= unused
            || rng.below(100) >= clues_in_100
        {
            ALL
        } else if has_marks {
            digit | 1 << rng.below(9) | 1 << rng.below(9)
        } else {
            digit
        }
    });
    if rng.below(8) == 0 {
        masks[rng.below(81)] = 1 << rng.below(9);
    }
    masks
}

#[test]
fn the_product_agrees_with_visiting_each_solution() {
    let mut rng = Rng::new(1);
    let (mut none, mut many) = (0, 0);
    for _ in 0..300 {
        let masks = random_masks(&mut rng);
        if let Some(expected) = visited(&masks) {
            let budget = Budget::unlimited();
            for cache_bytes in [0, DEFAULT_CACHE_BYTES] {
                let counter = Counter {
                    cache_bytes,
                    ..Counter::new(&budget)
                };
                assert_eq!(
                    counter.sum_classic(&masks).count,
                    expected.into(),
                    "{masks:?}"
                );
            }
            none += usize::from(expected == 0);
            many += usize::from(expected > 100);
        }
    }
    assert!(
        none >= 5 && many >= 40,
        "{none} with no solution, {many} with many"
    );
}

#[test]
fn the_one_band_method_agrees_with_the_product() {
    let mut rng = Rng::new(2);
    let solution = random_solution(&mut rng);
    // Six digits are unused, which keeps the product short.
    let few_digits = array::from_fn(|cell| {
        if (27..54).contains(&cell) && solution[cell] <= 3 {
            1 << (solution[cell] - 1)
        } else {
            ALL
        }
    });
    let masks = grid::narrow(&grid::transpose(&few_digits)).unwrap();
    assert_eq!(
        added_up(&OneBand::new(&masks).unwrap()),
        added_up(&Product::new(&masks, PARTS, DEFAULT_CACHE_BYTES))
    );
}

#[test]
fn one_mark_outside_the_band_rules_out_the_one_band_method() {
    let mut masks = masks("123456789");
    assert!(OneBand::new(&grid::narrow(&masks).unwrap()).is_some());
    masks[80] &= !1;
    assert!(OneBand::new(&grid::narrow(&masks).unwrap()).is_none());
}

#[test]
fn a_stopped_count_is_a_lower_bound_that_grows_with_the_work() {
    let counts = [10, 2500, 4000].map(|work| {
        let tally = Counter::new(&Budget::unlimited().work(work)).count_classic(&masks(NORVIG));
        assert_eq!(tally.end, End::Stopped);
        tally.count.to_u64().unwrap()
    });
    assert!(
        counts[0] < counts[1] && counts[1] < counts[2] && counts[2] < 148_357_268,
        "{counts:?}"
    );
}

#[test]
fn progress_rises_to_one() {
    let seen = Mutex::new(Vec::new());
    let budget = Budget::unlimited();
    let counter = Counter {
        progress: &|done| seen.lock().unwrap().push(done),
        ..Counter::new(&budget)
    };
    assert_eq!(
        counter.count_classic(&masks(NORVIG)).count,
        148_357_268u32.into()
    );
    let seen = seen.into_inner().unwrap();
    assert!(
        seen.len() > 10 && seen.is_sorted() && seen.last() == Some(&1.0),
        "{seen:?}"
    );
}

/// Checks that many hasty estimates cover `truth` about 95 times in 100, and average out to it.
fn check_coverage(line: &str, truth: f64, haste: usize) {
    const RUNS: u64 = 100;
    let puzzle: Puzzle = line.parse().unwrap();
    let (mut covered, mut sum, mut width) = (0, 0.0, 0.0);
    for seed in 0..RUNS {
        let interval = estimate(
            puzzle.geometry(),
            &puzzle.domains(),
            seed,
            haste,
            &mut Budget::unlimited().meter(),
        );
        let Interval {
            mean, low, high, ..
        } = interval.unwrap().unwrap();
        let [mean, low, high] = [mean, low, high].map(|number| number.to_f64().unwrap() / truth);
        covered += u64::from((low..=high).contains(&1.0));
        sum += mean;
        width += high - low;
    }
    let (mean, width) = (sum / RUNS as f64, width / RUNS as f64);
    assert!(
        (88..RUNS).contains(&covered),
        "{covered} of {RUNS} intervals hold the count"
    );
    // An interval is four standard errors wide, so this allows the mean of all runs four of its own.
    assert!(
        (mean - 1.0).abs() < width / (RUNS as f64).sqrt(),
        "the mean is {mean} times the count"
    );
}

#[test]
fn classic_estimates_cover_the_count() {
    check_coverage(NORVIG, 148_357_268.0, 16);
}

#[test]
fn estimates_of_other_sizes_cover_the_count() {
    check_coverage(&".".repeat(64), 29_136_487_207_403_520.0, 200);
}
