//! Milliseconds for each puzzle on one thread, beside other generators. See docs/generating.md.

mod common;

use std::path::PathBuf;

use clap::Parser;
use common::{Fallible, NINEFOLD, Options, best_of, seconds};

/// Our options and number of puzzles, then Solo's game and number.
const BESIDE_SOLO: [(&str, u32, &str, u32); 7] = [
    ("--grade easy --symmetry rotate-180", 5000, "3x3db", 200),
    ("--grade medium --symmetry rotate-180", 2000, "3x3di", 60),
    ("--grade medium --symmetry rotate-180", 2000, "3x3da", 20),
    ("--grade hard --symmetry rotate-180", 600, "3x3de", 60),
    ("--grade expert --symmetry rotate-180", 200, "3x3du", 15),
    ("--rules killer --grade medium", 1500, "3x3k", 150),
    ("--rules killer --grade medium", 1500, "3x3kdi", 30),
];

const ALONE: [(&str, u32); 16] = [
    ("--grade extreme", 10),
    ("--needs x-wing", 50),
    ("--se 8.5..", 5),
    ("--clues 20", 20),
    ("--rules killer --grade easy", 200),
    ("--rules killer --grade hard", 10),
    ("--rules greater-than", 50),
    ("--rules jigsaw", 50),
    ("--layout samurai", 20),
    ("--layout samurai --grade hard", 5),
    ("--layout samurai --grade expert", 5),
    ("--layout sumo --rules killer,diagonal", 5),
    ("--size 16", 20),
    ("--size 16 --grade hard", 5),
    ("--size 16 --grade expert", 5),
    ("--size 25", 5),
];

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    options: Options,
    /// The ninefold program
    #[arg(long, default_value = NINEFOLD)]
    ninefold: String,
    /// The qqwing program
    #[arg(long, default_value = "qqwing")]
    qqwing: String,
    /// Simon Tatham's Solo
    #[arg(long, default_value = "/usr/games/sgt-solo")]
    solo: String,
    /// A program that prints as many minimal puzzles from the crate `sudoku` as its argument says
    #[arg(long)]
    sudoku: Option<PathBuf>,
    /// Time the requests that have no peer, in place of the others
    #[arg(long)]
    alone: bool,
}

fn milliseconds(program: &str, arguments: &str, count: u32) -> Fallible<f64> {
    let arguments = arguments.replace("{n}", &count.to_string());
    let arguments: Vec<&str> = arguments.split(' ').collect();
    Ok(1000.0 * seconds(program, &arguments, None)? / f64::from(count))
}

fn main() -> Fallible<()> {
    let args = Args::parse();
    let rounds = args.options.rounds;
    let ours = |options: &str, count: u32| {
        let arguments = format!("generate -n {{n}} --seed 1 --threads 1 {options}");
        milliseconds(&args.ninefold, &arguments, count)
    };
    if args.alone {
        println!("| Options | ms |\n|---|--:|");
        for (options, count) in ALONE {
            let [own] = best_of(rounds, [&|| ours(options, count)])?;
            println!("| `{options}` | {own:.1} |");
        }
        return Ok(());
    }
    println!("| Options | ms | Peer | ms | Ratio |\n|---|--:|---|--:|--:|");
    let race = |options: &str, count: u32, peer: &str, time: &dyn Fn() -> Fallible<f64>| {
        let [own, other] = best_of(rounds, [&|| ours(options, count), time])?;
        println!(
            "| `{options}` | {own:.3} | {peer} | {other:.3} | {:.1}x |",
            other / own
        );
        Fallible::Ok(())
    };
    race("--minimal", 20_000, "qqwing", &|| {
        milliseconds(&args.qqwing, "--generate {n} --one-line", 150)
    })?;
    if let Some(program) = &args.sudoku {
        race("--minimal", 20_000, "crate `sudoku`", &|| {
            milliseconds(&program.to_string_lossy(), "{n}", 4000)
        })?;
    }
    for (options, count, game, games) in BESIDE_SOLO {
        let arguments = format!("--generate {{n}} {game}#1");
        race(options, count, &format!("Solo `{game}`"), &|| {
            milliseconds(&args.solo, &arguments, games)
        })?;
    }
    Ok(())
}
