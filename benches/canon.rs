//! Canonical forms a second on one thread, beside the plain search. See docs/performance.md.

mod common;
#[path = "../src/canon/plain.rs"]
mod plain;

use std::time::Instant;

use clap::Parser;
use common::testing::puzzle;
use common::{Fallible, Options, digits, resized};
use itertools::Itertools;

/// How many puzzles of each set are timed, and how many of those the plain search gets.
const PUZZLES: usize = 20_000;
const PLAIN_PUZZLES: usize = 10;

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    options: Options,
}

fn main() -> Fallible<()> {
    let Args { options } = Args::parse();
    println!("| Set | ninefold | Plain search | Ratio |\n|---|--:|--:|--:|");
    for name in ["17clue", "hardest1905_11plus", "controlled_bias", "easy36"] {
        race(name, &resized(&options.set(name)?, PUZZLES), options.rounds)?;
    }
    let solved = |line: &String| ninefold::solve(&puzzle(line)).to_string();
    let full_grids = resized(&options.set("controlled_bias")?, PUZZLES / 10);
    race(
        "full grids",
        &full_grids.iter().map(solved).collect_vec(),
        options.rounds,
    )
}

fn race(name: &str, lines: &[String], rounds: u32) -> Fallible<()> {
    let puzzles = lines.iter().map(|line| puzzle(line)).collect_vec();
    let (mut rate, mut forms) = (0.0, Vec::new());
    for _ in 0..rounds {
        let started = Instant::now();
        forms = puzzles.iter().map(ninefold::canon).try_collect()?;
        rate = f64::max(rate, lines.len() as f64 / started.elapsed().as_secs_f64());
    }
    let started = Instant::now();
    for (line, ours) in lines
        .iter()
        .zip(&forms)
        .step_by(lines.len() / PLAIN_PUZZLES)
    {
        let (form, automorphisms) = plain::least_form(&digits(line));
        if (&form[..], automorphisms) != (ours.canon.digits(), ours.automorphisms) {
            return Err(format!("the plain search disagrees on {line}").into());
        }
    }
    let plain_rate = PLAIN_PUZZLES as f64 / started.elapsed().as_secs_f64();
    println!(
        "| {name} | {rate:.0} | {plain_rate:.0} | {:.0}x |",
        rate / plain_rate
    );
    Ok(())
}
