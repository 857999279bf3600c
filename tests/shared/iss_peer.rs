//! Asks a program around Interactive Sudoku Solver. docs/performance.md gives its protocol.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{ChildStdin, ChildStdout, Command, Stdio};

/// The program ends when this is dropped, as its input does.
pub struct Iss {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Iss {
    pub fn start(program: &Path, seconds: f64, solutions: u64) -> Result<Self, Box<dyn Error>> {
        let mut child = Command::new(program)
            .args([seconds.to_string(), solutions.to_string()])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        Ok(Self {
            input: child.stdin.take().ok_or("no pipe")?,
            output: BufReader::new(child.stdout.take().ok_or("no pipe")?),
        })
    }

    /// The seconds that it took, and the count or what it said instead.
    pub fn ask(&mut self, text: &str) -> Result<(f64, String), Box<dyn Error>> {
        let items: String = text.lines().filter(|line| !line.starts_with('#')).collect();
        writeln!(self.input, "{items}")?;
        let mut line = String::new();
        self.output.read_line(&mut line)?;
        let (seconds, count) = line.trim().split_once(' ').ok_or("ISS gave no count")?;
        Ok((seconds.parse()?, count.to_owned()))
    }
}
