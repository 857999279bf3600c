//! Puzzles judged a second on one thread, beside any peers. See docs/performance.md.

mod common;

use std::time::Instant;

use clap::Parser;
use common::{Fallible, Options, Peer};
use itertools::Itertools;
use ninefold::{Engine, Puzzle, Solver, Status};

/// Each set, with as many puzzles as keep a fast peer busy for about a tenth of a second.
const SETS: [(&str, usize); 8] = [
    ("easy36", 106_875),
    ("17clue", 49_158),
    ("controlled_bias", 42_750),
    ("top1465", 11_720),
    ("serg_counts", 40_000),
    ("hardest1905_11plus", 2_500),
    ("hardest1106", 1_500),
    ("unsolvable", 9_754),
];

/// Set in the copies of this program that stand in as peers, since a back end is fixed for the life
/// of a process.
const ROLE: &str = "NINEFOLD_BENCH_ROLE";

#[derive(Parser)]
struct Args {
    /// A peer's program; may be repeated
    #[arg(long, value_name = "NAME=PATH")]
    peer: Vec<Peer>,
    /// Time this file of the data folder (without `.txt`) in place of the usual sets; may be repeated
    #[arg(long, value_name = "NAME")]
    set: Vec<String>,
    /// Time all of a large set, not an even sample
    #[arg(long)]
    full: bool,
    /// Time dancing links too
    #[arg(long)]
    dlx: bool,
    #[command(flatten)]
    options: Options,
}

fn main() -> Fallible<()> {
    if let Ok(role) = std::env::var(ROLE) {
        return act_as_peer(&role);
    }
    let args = Args::parse();
    let program = std::env::current_exe()?;
    let ours = |name: &str, role| Peer::new(name, &program).with_variable(ROLE, role);
    let on_backend = |name: &String| ours(name, "many").with_variable("NINEFOLD_BACKEND", name);
    let mut solvers = args.peer.clone();
    solvers.extend(common::testing::backends().iter().map(on_backend));
    solvers.push(ours("one by one", "auto"));
    solvers.extend(args.dlx.then(|| ours("dancing links", "dlx")));

    println!("Thousands of puzzles a second, and the ratio to the best peer\n");
    println!(
        "| Set | {} |",
        solvers.iter().map(|solver| &solver.name).join(" | ")
    );
    println!("|---|{}", "--:|".repeat(solvers.len()));
    let usual = SETS.map(|(name, _)| name.to_string());
    for name in if args.set.is_empty() {
        &usual[..]
    } else {
        &args.set
    } {
        let set = args.options.set(name)?;
        let count = SETS
            .iter()
            .find(|(known, _)| known == name)
            .map_or(set.len(), |&(_, count)| count);
        let puzzles = common::resized(
            &set,
            if args.full {
                count.max(set.len())
            } else {
                count
            },
        );
        let rates = race(&solvers, &puzzles, args.options.rounds)?;
        let best_peer = rates[..args.peer.len()].iter().copied().reduce(f64::max);
        let cell = |(index, rate): (usize, &f64)| {
            let ratio = best_peer
                .filter(|_| index >= args.peer.len())
                .map(|best| format!(" ({:.2}x)", rate / best));
            let decimals = usize::from(*rate < 1e5);
            format!("{:.decimals$}{}", rate / 1e3, ratio.unwrap_or_default())
        };
        println!(
            "| {name} | {} |",
            rates.iter().enumerate().map(cell).join(" | ")
        );
    }
    Ok(())
}

/// Each solver's best rate. They take turns, so that a change in the machine's load hits them all.
fn race(solvers: &[Peer], puzzles: &[String], rounds: u32) -> Fallible<Vec<f64>> {
    let (mut rates, mut agreed) = (vec![0.0_f64; solvers.len()], None);
    for _ in 0..rounds {
        for (solver, rate) in solvers.iter().zip(&mut rates) {
            let (seconds, counts) = solver.count(puzzles, 2)?;
            *rate = rate.max(puzzles.len() as f64 / seconds);
            let expected = agreed.get_or_insert_with(|| counts.clone());
            if let Some(at) = counts.iter().zip(expected).position(|(a, b)| a != b) {
                return Err(format!(
                    "{} and {} disagree on {}",
                    solvers[0].name, solver.name, puzzles[at]
                )
                .into());
            }
        }
    }
    Ok(rates)
}

fn act_as_peer(role: &str) -> Fallible<()> {
    let grids: Vec<[u8; 81]> = std::io::stdin()
        .lines()
        .map_ok(|line| common::digits(&line))
        .try_collect()?;
    let solver = Solver::new().engine(if role == "dlx" {
        Engine::Dlx
    } else {
        Engine::Auto
    });
    let one =
        |grid: &[u8; 81]| Puzzle::from_digits(grid).map(|puzzle| solver.unique(&puzzle).status);
    let start = Instant::now();
    let statuses = if role == "many" {
        solver.unique_many(&grids)?
    } else {
        grids.iter().map(one).try_collect()?
    };
    println!("{}", start.elapsed().as_secs_f64());
    let count = |status| match status {
        Status::None => "0",
        Status::Unique => "1",
        Status::Multiple => "2",
        Status::Unknown => "unknown",
    };
    println!("{}", statuses.into_iter().map(count).join("\n"));
    Ok(())
}
