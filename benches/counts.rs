//! The time to count all solutions on one thread, beside any peers. See docs/performance.md.

mod common;

use std::time::Instant;

use clap::Parser;
use common::testing::{Rng, puzzle, random_puzzle};
use common::{Fallible, Options, Peer};
use itertools::Itertools;
use ninefold::{Puzzle, Solver};

/// Each set, with how many of its first puzzles are counted.
const SETS: [(&str, usize); 3] = [
    ("famous", 1),
    ("clue16_counts", usize::MAX),
    ("serg_counts", usize::MAX),
];

/// A run that takes this many seconds is steady enough not to repeat.
const LONG_RUN: f64 = 3.0;

#[derive(Parser)]
struct Args {
    /// A peer's program; may be repeated
    #[arg(long, value_name = "NAME=PATH")]
    peer: Vec<Peer>,
    /// In place of the sets, time random grids with these numbers of clues
    #[arg(long, value_name = "N,...", value_delimiter = ',')]
    clues: Vec<usize>,
    /// How many random grids to time for each number of clues
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u32).range(1..))]
    grids: u32,
    #[command(flatten)]
    options: Options,
}

fn main() -> Fallible<()> {
    let args = Args::parse();
    if args.clues.is_empty() {
        return race(&args);
    }
    println!("| Clues | Median count | Median time | Longest time |\n|--:|--:|--:|--:|");
    args.clues
        .iter()
        .try_for_each(|&clues| time_random_grids(clues, args.grids))
}

fn race(args: &Args) -> Fallible<()> {
    let names = args
        .peer
        .iter()
        .map(|peer| format!(" {} | Ratio |", peer.name));
    println!("| Set | Solutions | ninefold |{}", names.format(""));
    println!("|---|--:|--:|{}", "--:|--:|".repeat(args.peer.len()));
    for (name, length) in SETS {
        let mut lines = args.options.set(name)?;
        lines.truncate(length);
        let puzzles: Vec<Puzzle> = lines.iter().map(|line| puzzle(line)).collect();
        let (seconds, counts) = best_of(args.options.rounds, || {
            let started = Instant::now();
            let counts = puzzles
                .iter()
                .map(|puzzle| u64::try_from(Solver::new().count(puzzle).count));
            let counts = counts.try_collect()?;
            Ok((started.elapsed().as_secs_f64(), counts))
        })?;
        print!(
            "| {name} | {} | {:.2} ms |",
            counts.iter().sum::<u64>(),
            seconds * 1e3
        );
        for peer in &args.peer {
            let (theirs, their_counts) =
                best_of(args.options.rounds, || peer.count(&lines, i64::MAX as u64))?;
            if their_counts != counts {
                return Err(format!("{} disagrees on {name}", peer.name).into());
            }
            print!(" {:.0} ms | {:.1}x |", theirs * 1e3, theirs / seconds);
        }
        println!();
    }
    Ok(())
}

fn best_of(rounds: u32, run: impl Fn() -> Fallible<(f64, Vec<u64>)>) -> Fallible<(f64, Vec<u64>)> {
    let (mut best, counts) = run()?;
    for _ in 1..if best < LONG_RUN { rounds } else { 1 } {
        best = best.min(run()?.0);
    }
    Ok((best, counts))
}

/// Times grids that keep `clues` random cells of a random solution.
fn time_random_grids(clues: usize, grids: u32) -> Fallible<()> {
    let mut rng = Rng::new(clues as u64);
    let (mut times, mut counts) = (Vec::new(), Vec::new());
    for _ in 0..grids {
        let solution = ninefold::solve(&random_puzzle(9, &mut rng))
            .solution
            .ok_or("no solution")?;
        let keep = |(&digit, rank): (&u8, usize)| if rank < clues { digit } else { 0 };
        let puzzle = Puzzle::from_digits(
            &solution
                .digits()
                .iter()
                .zip(rng.order(81))
                .map(keep)
                .collect_vec(),
        )?;
        let started = Instant::now();
        counts.push(Solver::new().count(&puzzle).count);
        times.push(started.elapsed());
    }
    times.sort();
    counts.sort();
    let (middle, last) = (times.len() / 2, times.len() - 1);
    let count = u128::try_from(&counts[middle])? as f64;
    println!(
        "| {clues} | {count:.0e} | {:.2?} | {:.2?} |",
        times[middle], times[last]
    );
    Ok(())
}
