//! The command from end to end: throughput, threads, start-up and memory. See docs/performance.md.

mod common;

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use clap::Parser;
use common::{Fallible, NINEFOLD, Options, best_of, seconds};
use ninefold::Solver;
use tempfile::NamedTempFile;

const MILLION: usize = 1_000_000;

#[derive(Parser)]
struct Args {
    #[command(flatten)]
    options: Options,
}

fn main() -> Fallible<()> {
    let Args { options } = Args::parse();
    let easy = common::resized(&options.set("easy36")?, MILLION);
    throughput(&easy, options.rounds)?;
    beside_plain_lines(&easy, options.rounds)?;
    for name in ["hardest1905_11plus", "unsolvable"] {
        let file = file_of(&common::resized(&options.set(name)?, 48_766), 1)?;
        let time = |threads| {
            seconds(
                NINEFOLD,
                &["unique", "--threads", threads],
                Some(file.path()),
            )
        };
        let [one, two] = best_of(options.rounds, [&|| time("1"), &|| time("2")])?;
        println!(
            "{name}: {one:.3} s on one thread, {two:.3} s on two: {:.2}x",
            one / two
        );
    }
    let start = |program| seconds(program, &["solve", &easy[0]], None);
    let [ours, nothing] = best_of(100, [&|| start(NINEFOLD), &|| start("true")])?;
    println!(
        "one puzzle: {:.2} ms, against {:.2} ms for `true`",
        ours * 1e3,
        nothing * 1e3
    );
    if cfg!(target_os = "linux") {
        for millions in [1, 10] {
            let file = file_of(&easy, millions)?;
            for name in ["unique", "solve"] {
                let peak = peak_memory(name, file.path(), millions * MILLION)?;
                println!("{name} on {millions} million lines: at most {peak} in memory");
            }
        }
    }
    Ok(())
}

fn throughput(puzzles: &[String], rounds: u32) -> Fallible<()> {
    let file = file_of(puzzles, 1)?;
    let grids: Vec<_> = puzzles.iter().map(|line| common::digits(line)).collect();
    let kernel = || {
        let start = Instant::now();
        std::hint::black_box(Solver::new().unique_many(&grids)?);
        Ok(start.elapsed().as_secs_f64())
    };
    let command = |name| seconds(NINEFOLD, &[name, "--threads", "1"], Some(file.path()));
    let [kernel, unique, solve] = best_of(
        rounds,
        [&kernel, &|| command("unique"), &|| command("solve")],
    )?;
    println!(
        "a million easy puzzles: kernel {kernel:.3} s, unique {unique:.3} s ({:.2}x), solve {solve:.3} s",
        unique / kernel
    );
    Ok(())
}

/// JSON output, and a table with a header and three columns as input.
fn beside_plain_lines(puzzles: &[String], rounds: u32) -> Fallible<()> {
    let rows = (puzzles.iter().zip(1..)).map(|(puzzle, id)| format!("{id},{puzzle},easy"));
    let table: Vec<_> = ["id,puzzle,level".into()].into_iter().chain(rows).collect();
    let (lines, table) = (file_of(puzzles, 1)?, file_of(&table, 1)?);
    for name in ["unique", "solve"] {
        let time = |file: &NamedTempFile, flags: &[&str]| {
            seconds(
                NINEFOLD,
                &[&[name, "--threads=1"], flags].concat(),
                Some(file.path()),
            )
        };
        let [plain, json, csv] = best_of(
            rounds,
            [
                &|| time(&lines, &[]),
                &|| time(&lines, &["--json"]),
                &|| time(&table, &[]),
            ],
        )?;
        println!(
            "{name}: {plain:.3} s, with --json {:.1}x, from CSV {:.1}x",
            json / plain,
            csv / plain
        );
    }
    Ok(())
}

fn file_of(puzzles: &[String], copies: usize) -> Fallible<NamedTempFile> {
    let mut out = BufWriter::new(NamedTempFile::new()?);
    for line in std::iter::repeat_n(puzzles, copies).flatten() {
        writeln!(out, "{line}")?;
    }
    Ok(out.into_inner()?)
}

/// The high-water mark of the command's memory. It is read while the command, having answered the
/// file, waits for standard input.
fn peak_memory(name: &str, file: &Path, lines: usize) -> Fallible<String> {
    let mut command = Command::new(NINEFOLD);
    command.arg(name).arg(file).arg("-");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    let mut out = BufReader::new(child.stdout.take().expect("a pipe"));
    for _ in 0..lines {
        out.skip_until(b'\n')?;
    }
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
    child.wait()?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
    Ok(peak.ok_or("the command ended early")?.trim().into())
}
