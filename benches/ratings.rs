//! `rate` and `explain` beside skfr, band by band: time, and agreement with published ratings. Then
//! the basic techniques beside the SAT engine. See docs/performance.md.

mod common;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use common::{Fallible, NINEFOLD, Options, best_of, seconds};

/// Each band of published ratings, and how many of its puzzles are timed.
const BANDS: [(RangeInclusive<f64>, usize); 5] = [
    (1.0..=4.0, 1200),
    (4.1..=7.0, 800),
    (7.1..=9.0, 120),
    (9.1..=10.5, 30),
    (10.6..=12.0, 10),
];

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    options: Options,
    /// The skfr program
    #[arg(long, value_name = "PATH")]
    skfr: PathBuf,
    /// Puzzles and their published ratings, tab-separated under one header line
    #[arg(long, default_value = "../shared/explain/se_rated.tsv")]
    rated: PathBuf,
}

fn main() -> Fallible<()> {
    let Args {
        options,
        skfr,
        rated,
    } = Args::parse();
    let table =
        std::fs::read_to_string(&rated).map_err(|error| format!("{}: {error}", rated.display()))?;
    let rows: Vec<(&str, f64)> = table
        .lines()
        .skip(1)
        .map(puzzle_and_rating)
        .collect::<Fallible<_>>()?;
    let folder = tempfile::tempdir()?;
    let (file, skfr) = (folder.path().join("band.txt"), skfr.canonicalize()?);
    println!(
        "| SE band | Puzzles | skfr, ms | `rate`, ms | Ratio | `rate --no-grade`, ms | Ratio | `explain`, ms | Ratio | skfr exact | `rate` exact |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
    for (band, count) in BANDS {
        let all: Vec<_> = rows
            .iter()
            .filter(|(_, rating)| band.contains(rating))
            .collect();
        let count = count.min(all.len());
        let (puzzles, published): (Vec<&str>, Vec<f64>) = (0..count)
            .map(|index| *all[(2 * index + 1) * all.len() / (2 * count)])
            .unzip();
        std::fs::write(&file, puzzles.join("\n") + "\n")?;

        let ours = |arguments: &[&str]| seconds(NINEFOLD, arguments, Some(&file));
        let times = best_of(
            options.rounds,
            [
                &|| run_skfr(&skfr, folder.path()),
                &|| ours(&["rate", "--threads=1"]),
                &|| ours(&["rate", "--threads=1", "--no-grade"]),
                &|| ours(&["explain", "--threads=1"]),
            ],
        )?;
        let [peer, graded, bare, explained] = times.map(|seconds| 1e3 * seconds / count as f64);

        let exact = |ratings: Vec<Option<f64>>| {
            ratings
                .iter()
                .zip(&published)
                .filter(|(a, b)| **a == Some(**b))
                .count()
        };
        let theirs = std::fs::read_to_string(folder.path().join("band_rat.txt"))?;
        let theirs = theirs
            .lines()
            .map(|line| line.split(['=', '/']).nth(1)?.parse().ok());
        let rater = ninefold::Rater::new().graded(false);
        let ours = puzzles
            .iter()
            .map(|line| rater.rate(&common::testing::puzzle(line)).se);
        println!(
            "| {:.1}-{:.1} | {count} | {peer:.3} | {graded:.3} | {:.1} | {bare:.3} | {:.1} | {explained:.3} | {:.2} | {} | {} |",
            band.start(),
            band.end(),
            peer / graded,
            peer / bare,
            peer / explained,
            exact(theirs.collect()),
            exact(ours.collect()),
        );
    }
    basics_beside_sat(&options)
}

fn basics_beside_sat(options: &Options) -> Fallible<()> {
    const BASICS: &str = "--techniques=singles,subsets,intersections,x-wing,swordfish,jellyfish,xy-wing,xyz-wing,wxyz-wing,choice";
    let file = options.data.join("top1465.txt");
    let time = |arguments: &[&str]| seconds(NINEFOLD, arguments, Some(&file));
    let [explained, sat] = best_of(
        options.rounds,
        [
            &|| time(&["explain", "--threads=1", "--full", BASICS]),
            &|| time(&["unique", "--threads=1", "--engine=sat"]),
        ],
    )?;
    let ratio = explained / sat;
    println!("\ntop1465: basic techniques {explained:.2} s, SAT {sat:.2} s, ratio {ratio:.1}");
    Ok(())
}

fn puzzle_and_rating(line: &str) -> Fallible<(&str, f64)> {
    match line.split('\t').collect::<Vec<_>>()[..] {
        [puzzle, rating, ..] => Ok((puzzle, rating.parse()?)),
        _ => Err(format!("expected a puzzle, a tab and a rating: {line}").into()),
    }
}

/// skfr reads `band.txt` and writes `band_rat.txt`, in its working folder.
fn run_skfr(program: &Path, folder: &Path) -> Fallible<f64> {
    let start = std::time::Instant::now();
    Command::new(program)
        .arg("-iband")
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .status()?;
    Ok(start.elapsed().as_secs_f64())
}
