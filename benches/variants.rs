//! Variants beside Interactive Sudoku Solver, large grids beside CaDiCaL, and Samurais on dancing
//! links. Every run looks for two solutions, and is timed in CPU seconds. See docs/performance.md.

mod common;
#[path = "../tests/shared/data.rs"]
mod data;
#[path = "../tests/shared/iss_peer.rs"]
mod iss_peer;
#[path = "../tests/shared/variant_rows.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod variant_rows;

use std::fmt::Write as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use clap::Parser;
use common::Fallible;
use cpu_time::ThreadTime;
use iss_peer::Iss;
use itertools::{Itertools, iproduct};
use ninefold::{Boxes, Budget, Engine, Format, Puzzle, Record, Solver, Status};
use variant_rows::{Row, rows};

#[derive(Parser)]
struct Args {
    /// A program that takes a time limit and a limit on solutions, and answers each line of ISS
    /// text with a line that holds its seconds and the count or `unknown`
    #[arg(long, value_name = "PATH")]
    iss: Option<PathBuf>,
    /// The tables to run beside ISS
    #[arg(long, value_delimiter = ',', default_value = "iss,fpuzzles,handmade")]
    tables: Vec<String>,
    /// The seconds that either side gets for one of their rows
    #[arg(long, default_value_t = 10.0)]
    limit: f64,
    /// The CaDiCaL program
    #[arg(long, value_name = "PATH")]
    cadical: Option<PathBuf>,
    /// Time Samurais beside 9x9 puzzles
    #[arg(long)]
    samurai: bool,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

/// Seconds, and a verdict.
type Run = (f64, Status);

fn main() -> Fallible<()> {
    let args = Args::parse();
    if args.samurai {
        samurais()?;
    }
    if let Some(program) = &args.iss {
        beside_iss(program, &args)?;
    }
    if let Some(program) = &args.cadical {
        beside_cadical(program)?;
    }
    Ok(())
}

/// The best of up to ten runs that together take about a tenth of a second.
fn best(mut run: impl FnMut() -> Fallible<Run>) -> Fallible<Run> {
    let mut best = run()?;
    for _ in 0..((0.1 / best.0) as usize).min(9) {
        best.0 = best.0.min(run()?.0);
    }
    Ok(best)
}

/// Reading the puzzle is part of the time.
fn ours(read: impl Fn() -> Puzzle, engine: Engine, limit: f64) -> Fallible<Run> {
    best(|| {
        let start = ThreadTime::now();
        let end = start.as_duration() + Duration::from_secs_f64(limit);
        let budget = Budget::unlimited().stop_when(move || ThreadTime::now().as_duration() > end);
        let status = Solver::new()
            .engine(engine)
            .budget(budget)
            .unique(&read())
            .status;
        Ok((start.elapsed().as_secs_f64(), status))
    })
}

fn status(count: &str) -> Status {
    match count {
        "0" => Status::None,
        "1" => Status::Unique,
        "2" => Status::Multiple,
        _ => Status::Unknown,
    }
}

/// Prints one row of the log, and fails if the verdicts clash.
fn compare(row: &Row, own: Run, peer: Run) -> Fallible<()> {
    let name = &row["name"];
    eprintln!("{name}\t{:.6}\t{}\t{:.6}\t{}", own.0, own.1, peer.0, peer.1);
    if own.1 != peer.1 && ![own.1, peer.1].contains(&Status::Unknown) {
        return Err(format!("the verdicts on {name} differ").into());
    }
    Ok(())
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

fn beside_iss(program: &Path, args: &Args) -> Fallible<()> {
    let mut iss = Iss::start(program, args.limit, 2)?;
    let mut ask = |text: &str| -> Fallible<Run> {
        let (seconds, count) = iss.ask(text)?;
        Ok((seconds, status(&count)))
    };
    println!(
        "| Table | Rows | Ratio | Rows over 100 ms | Ratio | Least | Settled by ISS only | By us only |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for table in &args.tables {
        let mut runs = Vec::new();
        for row in rows(table) {
            let Some(text) = iss_text(&row) else {
                eprintln!("{}\tISS text cannot hold it", row["name"]);
                continue;
            };
            let peer = best(|| ask(&text))?;
            let own = ours(|| variant_rows::puzzle(&row), Engine::Auto, args.limit)?;
            compare(&row, own, peer)?;
            runs.push((own, peer));
        }
        let is_open = |run: &Run| run.1 == Status::Unknown;
        let ratios = |least: f64| {
            let settled = runs
                .iter()
                .filter(|(_, peer)| !is_open(peer) && peer.0 > least);
            settled.map(|(own, peer)| peer.0 / own.0).collect_vec()
        };
        let (all, slow) = (ratios(0.0), ratios(0.1));
        println!(
            "| {table} | {} | {:.1} | {} | {:.1} | {:.1} | {} | {} |",
            all.len(),
            geometric_mean(&all),
            slow.len(),
            geometric_mean(&slow),
            slow.iter().copied().fold(f64::INFINITY, f64::min),
            (runs
                .iter()
                .filter(|(own, peer)| is_open(own) && !is_open(peer)))
            .count(),
            (runs
                .iter()
                .filter(|(own, peer)| !is_open(own) && is_open(peer)))
            .count(),
        );
    }
    Ok(())
}

fn iss_text(row: &Row) -> Option<String> {
    if row["format"] == "iss" {
        return Some(row["puzzle"].clone());
    }
    let written = ninefold::write(&Record::from(variant_rows::puzzle(row)), Format::Iss).ok()?;
    Some(written.text)
}

fn beside_cadical(program: &Path) -> Fallible<()> {
    let (mut own_total, mut peer_total) = (0.0, 0.0);
    for row in rows("large") {
        let peer = cadical(program, &variant_rows::puzzle(&row))?;
        let own = ours(|| variant_rows::puzzle(&row), Engine::Auto, 3600.0)?;
        compare(&row, own, peer)?;
        own_total += own.0;
        peer_total += peer.0;
    }
    let ratio = peer_total / own_total;
    println!("large: CaDiCaL {peer_total:.1} s, ninefold {own_total:.1} s, ratio {ratio:.1}");
    Ok(())
}

/// Exactly one digit in each cell and one place for each digit in each house, pair by pair. What
/// the givens settle is left out, which spares CaDiCaL the reading.
fn usual_encoding(puzzle: &Puzzle) -> Vec<Vec<i64>> {
    let (size, givens) = (puzzle.size(), puzzle.givens());
    let &Boxes::Rectangles { rows, columns } = puzzle.shape().boxes() else {
        panic!("not a plain grid");
    };
    let (rows, columns) = (usize::from(rows), usize::from(columns));
    let groups = iproduct!(0..size, 0..size, 0..size).flat_map(|(row, column, digit)| {
        let variable = ((row * size + column) * size + digit + 1) as i64;
        let own_box = row / rows * rows + column / columns;
        [
            (0, row, column),
            (1, row, digit),
            (2, column, digit),
            (3, own_box, digit),
        ]
        .map(|group| (group, variable))
    });
    let groups = groups
        .into_group_map()
        .into_iter()
        .sorted()
        .map(|(_, group)| group);
    let is_given = |&variable: &i64| {
        let index = variable as usize - 1;
        usize::from(givens.digits()[index / size]) == index % size + 1
    };
    let (met, open): (Vec<_>, Vec<_>) = groups.partition(|group| group.iter().any(is_given));
    let settled: std::collections::HashSet<i64> = met.into_iter().flatten().collect();
    let mut clauses = Vec::new();
    for mut group in open {
        group.retain(|variable| !settled.contains(variable));
        clauses.extend(group.iter().array_combinations().map(|[a, b]| vec![-a, -b]));
        clauses.push(group);
    }
    clauses
}

/// One run for a solution, and one more with a clause that blocks it.
fn cadical(program: &Path, puzzle: &Puzzle) -> Fallible<Run> {
    let mut clauses = usual_encoding(puzzle);
    let used: std::collections::HashSet<i64> = clauses.iter().flatten().copied().collect();
    let (file, mut seconds) = (tempfile::NamedTempFile::new()?, 0.0);
    for verdict in [Status::None, Status::Unique] {
        let mut text = format!("p cnf {} {}\n", puzzle.size().pow(3), clauses.len());
        for clause in &clauses {
            writeln!(text, "{} 0", clause.iter().join(" "))?;
        }
        std::fs::write(&file, text)?;
        let output = String::from_utf8(Command::new(program).arg(file.path()).output()?.stdout)?;
        let time = (output
            .lines()
            .find(|line| line.contains("total process time since")))
        .and_then(|line| line.split_whitespace().nth_back(1));
        seconds += time.ok_or("CaDiCaL gave no time")?.parse::<f64>()?;
        if output.contains("s UNSATISFIABLE") {
            return Ok((seconds, verdict));
        }
        let model = output.lines().filter_map(|line| line.strip_prefix("v "));
        let model = model
            .flat_map(str::split_whitespace)
            .flat_map(str::parse::<i64>);
        clauses.push(
            model
                .filter(|lit| *lit > 0 && used.contains(lit))
                .map(|lit| -lit)
                .collect(),
        );
    }
    Ok((seconds, Status::Multiple))
}

/// The published Samurais beside the 9x9 puzzles that their own corner grids make once they keep
/// as many more digits as they need to have one solution.
fn samurais() -> Fallible<()> {
    let (mut whole, mut single, mut count) = (0.0, 0.0, 0.0);
    let mut rng = common::Rng::new(1);
    for row in rows("multigrid") {
        if !row["constraints"].starts_with("Samurai") {
            continue;
        }
        let samurai = variant_rows::puzzle(&row);
        let solution = variant_rows::solution(&row).ok_or("no solution")?;
        // The first six rows have 18 cells, and the next ones 21.
        let index = |cell: usize| cell / 9 * 18 + (cell / 9).saturating_sub(6) * 3 + cell % 9;
        let givens = samurai.givens();
        let mut digits = (0..81)
            .map(|cell| givens.digits()[index(cell)])
            .collect_vec();
        for cell in rng.order(81) {
            if ninefold::unique(&Puzzle::from_digits(&digits)?).status == Status::Unique {
                break;
            }
            if cell / 9 >= 6 && cell % 9 >= 6 {
                digits[cell] = solution[index(cell)];
            }
        }
        let corner = Puzzle::from_digits(&digits)?;
        whole += ours(|| samurai.clone(), Engine::Dlx, 60.0)?.0;
        single += ours(|| corner.clone(), Engine::Dlx, 60.0)?.0;
        count += 1.0;
    }
    let [whole, single] = [whole, single].map(|seconds| 1e6 * seconds / count);
    let ratio = whole / single;
    println!(
        "dancing links: a Samurai {whole:.0} µs, its corner grid {single:.0} µs, ratio {ratio:.1}"
    );
    Ok(())
}
