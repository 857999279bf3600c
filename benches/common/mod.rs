//! What the benchmarks share: puzzle sets, and peers that speak the protocol of docs/performance.md.
#![allow(dead_code, reason = "each benchmark uses its own share")]

#[path = "../../tests/common/mod.rs"]
pub mod testing;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::Instant;

pub use testing::Rng;
use testing::{isomorph, puzzle};

pub type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

pub const NINEFOLD: &str = env!("CARGO_BIN_EXE_ninefold");

/// The options of every benchmark.
#[derive(clap::Args)]
pub struct Options {
    /// The folder of puzzle sets
    #[arg(long, default_value = "../shared/classic")]
    pub data: PathBuf,
    /// Report the best of this many runs
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

impl Options {
    /// The puzzles of a set, without their counts.
    pub fn set(&self, name: &str) -> Fallible<Vec<String>> {
        let path = self.data.join(format!("{name}.txt"));
        let text = std::fs::read_to_string(&path)
            .map_err(|error| format!("{}: {error}", path.display()))?;
        Ok(text
            .lines()
            .filter_map(|line| line.split_whitespace().next())
            .map(String::from)
            .collect())
    }
}

/// Exactly `count` puzzles: spread evenly over a larger set, or a smaller one followed by random
/// isomorphs of it, so that nobody gains by remembering.
pub fn resized(set: &[String], count: usize) -> Vec<String> {
    let mut rng = Rng::new(1);
    let nth = |index: usize| match index {
        _ if count <= set.len() => set[index * set.len() / count].clone(),
        _ if index < set.len() => set[index].clone(),
        _ => isomorph(&puzzle(&set[index % set.len()]), &mut rng)
            .givens()
            .to_string(),
    };
    (0..count).map(nth).collect()
}

/// The digits of a classic puzzle's line.
pub fn digits(line: &str) -> [u8; 81] {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

/// The least time of each of some timings, which take turns.
pub fn best_of<const N: usize>(
    rounds: u32,
    timings: [&dyn Fn() -> Fallible<f64>; N],
) -> Fallible<[f64; N]> {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, timing) in best.iter_mut().zip(timings) {
            *best = best.min(timing()?);
        }
    }
    Ok(best)
}

/// The time from starting a program to its end, with its output thrown away.
pub fn seconds(program: &str, arguments: &[&str], file: Option<&Path>) -> Fallible<f64> {
    let mut command = Command::new(program);
    command
        .args(arguments)
        .args(file)
        .stdout(Stdio::null())
        .stderr(Stdio::null());
    let start = Instant::now();
    match command.status()?.code() {
        Some(0 | 1) => Ok(start.elapsed().as_secs_f64()),
        _ => Err(format!("{command:?} failed").into()),
    }
}

/// A program that counts solutions and times itself.
#[derive(Clone)]
pub struct Peer {
    pub name: String,
    program: PathBuf,
    variables: Vec<(&'static str, String)>,
}

impl FromStr for Peer {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, program) = text.split_once('=').ok_or("expected NAME=PATH")?;
        Ok(Self::new(name, Path::new(program)))
    }
}

impl Peer {
    pub fn new(name: &str, program: &Path) -> Self {
        Self {
            name: name.into(),
            program: program.into(),
            variables: Vec::new(),
        }
    }

    pub fn with_variable(mut self, name: &'static str, value: &str) -> Self {
        self.variables.push((name, value.into()));
        self
    }

    /// The seconds taken to count each puzzle's solutions up to `limit`, and the counts.
    pub fn count(&self, puzzles: &[String], limit: u64) -> Fallible<(f64, Vec<u64>)> {
        let mut child = Command::new(&self.program)
            .arg(limit.to_string())
            .envs(self.variables.iter().cloned())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("{}: {error}", self.program.display()))?;
        let input = puzzles.join("\n") + "\n";
        child
            .stdin
            .take()
            .expect("a pipe")
            .write_all(input.as_bytes())?;
        let output = String::from_utf8(child.wait_with_output()?.stdout)?;
        let mut lines = output.lines();
        let seconds = lines
            .next()
            .ok_or_else(|| format!("{} printed nothing", self.name))?
            .parse()?;
        let counts = lines.map(str::parse).collect::<Result<Vec<u64>, _>>()?;
        if counts.len() != puzzles.len() {
            return Err(format!(
                "{} answered {} of {} puzzles",
                self.name,
                counts.len(),
                puzzles.len()
            )
            .into());
        }
        Ok((seconds, counts))
    }
}
