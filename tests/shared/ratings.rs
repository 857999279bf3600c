//! Ratings against published ones.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use ninefold::{Rater, Rating};

use crate::common::puzzle;
use crate::data::{sample, table};

fn tenths(value: f64) -> i32 {
    (value * 10.0).round() as i32
}

/// A sample of the rows in a band, each with its rating.
fn rated(band: RangeInclusive<f64>, count: usize) -> Vec<(HashMap<String, String>, Rating)> {
    let mut rows = table("explain/se_rated.tsv");
    rows.retain(|row| band.contains(&row["er"].parse().unwrap()));
    assert!(rows.len() >= count);
    let rater = Rater::new().graded(false);
    let rate = |row: HashMap<String, String>| {
        let rating = rater.rate(&puzzle(&row["puzzle"]));
        (row, rating)
    };
    sample(rows, count).into_iter().map(rate).collect()
}

#[test]
fn se_is_exact_up_to_9() {
    for (row, rating) in [rated(1.0..=7.0, 1000), rated(7.1..=9.0, 200)].concat() {
        for (column, value) in [("er", rating.se), ("ep", rating.ep), ("ed", rating.ed)] {
            if row[column] != "-" {
                assert_eq!(
                    value,
                    row[column].parse().ok(),
                    "{column} of {}",
                    row["puzzle"]
                );
            }
        }
    }
}

#[test]
fn se_is_close_above_9() {
    for (band, count) in [(9.1..=10.5, 30), (10.6..=12.0, 8)] {
        let error = |(row, rating): &(HashMap<String, String>, Rating)| {
            (tenths(rating.se.unwrap()) - tenths(row["er"].parse().unwrap())).abs()
        };
        let errors: Vec<i32> = rated(band.clone(), count).iter().map(error).collect();
        let within = |most: i32| errors.iter().filter(|&&error| error <= most).count();
        let (total, worst) = (errors.len(), errors.iter().max());
        println!(
            "{band:?}: of {total}, {} exact, {} within 0.2; worst {worst:?}",
            within(0),
            within(2)
        );
        assert!(
            100 * within(2) >= 99 * total && 4 * within(0) >= 3 * total,
            "{band:?}: {errors:?}"
        );
    }
}

#[test]
fn b_is_berthiers() {
    let rater = Rater::new().graded(false).braids(true);
    for row in sample(table("explain/w_rated.tsv"), 200) {
        let braids = rater.rate(&puzzle(&row["puzzle"])).braids.unwrap();
        let b: usize = row["b"].parse().unwrap();
        assert_eq!(
            (braids.b, braids.te_depth),
            (Some(b), Some(b.min(1))),
            "{}",
            row["puzzle"]
        );
    }
}

#[test]
fn the_depth_of_trial_and_error_is_the_collections() {
    let rater = Rater::new().graded(false).braids(true);
    for (collection, depth) in [("eleven:", 2), ("mat18-te2:", 2), ("monhard-te3:", 3)] {
        let mut rows = table("explain/se_rated.tsv");
        rows.retain(|row| row["source"].starts_with(collection));
        assert!(!rows.is_empty());
        for row in sample(rows, 2) {
            let braids = rater.rate(&puzzle(&row["puzzle"])).braids.unwrap();
            assert_eq!(
                (braids.b, braids.te_depth),
                (None, Some(depth)),
                "{}",
                row["puzzle"]
            );
        }
    }
}

/// The constants were fitted to these rows; `scripts/fit-effort` gives the figures on held-out ones.
#[test]
fn effort_follows_peoples_times() {
    let rows = table("explain/human_times.tsv");
    for (column, least) in [("seconds", 0.68), ("d_to", 0.80)] {
        let pair = |row: &HashMap<String, String>| {
            let measured: f64 = row[column].parse().ok()?;
            Some((
                measured,
                f64::from(ninefold::rate(&puzzle(&row["puzzle"])).effort.unwrap()),
            ))
        };
        let (measured, efforts): (Vec<f64>, Vec<f64>) = rows.iter().filter_map(pair).unzip();
        let ranks = |values: &[f64]| -> Vec<f64> {
            let rank = |own: &f64| {
                values
                    .iter()
                    .map(|other| f64::from(own.total_cmp(other) as i8))
                    .sum()
            };
            values.iter().map(rank).collect()
        };
        let (a, b) = (ranks(&measured), ranks(&efforts));
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let spearman = dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt();
        println!("{column}: Spearman {spearman:.3} on {} puzzles", a.len());
        assert!(a.len() > 100 && spearman >= least);
    }
}
