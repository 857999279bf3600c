//! Helpers for both test suites.
#![allow(dead_code, reason = "each suite uses its own share")]

pub mod broken;

pub mod random_rules;

use std::io::Write;
use std::process::{Command, Stdio};

use ninefold::Puzzle;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng as _, SeedableRng};

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// Each line of the output as JSON.
    pub fn json(&self) -> Vec<serde_json::Value> {
        self.stdout
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

/// Runs the command with these arguments and this standard input.
pub fn ninefold(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Run {
    let mut child = Command::new(env!("CARGO_BIN_EXE_ninefold"))
        .args(arguments)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut pipe, bytes) = (child.stdin.take().unwrap(), stdin.as_ref().to_vec());
    // The command may end without reading all of it.
    std::thread::spawn(move || pipe.write_all(&bytes).ok());
    let output = child.wait_with_output().unwrap();
    Run {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

pub fn puzzle(text: &str) -> Puzzle {
    text.parse().unwrap()
}

/// Checks that `verify` accepts the explanation, and that no step rules out a digit of a solution.
pub fn assert_sound(explanation: &ninefold::Explanation) -> ninefold::Verification {
    use ninefold::Report;
    let puzzle = &explanation.definition;
    let verification = ninefold::verify(&explanation.to_json()).unwrap();
    let text = || ninefold::write(&puzzle.clone().into(), ninefold::Format::Ninefold).unwrap();
    assert!(verification.valid, "{verification}\n{}", text().text);
    let solutions = ninefold::Solver::new()
        .limit(50)
        .solve_all(puzzle)
        .solutions;
    let is_broken =
        [ninefold::Status::None, ninefold::Status::Unknown].contains(&explanation.status);
    assert!(
        is_broken || !solutions.is_empty(),
        "{puzzle} has no solution to check against"
    );
    let cells = puzzle.cells();
    for solution in &solutions {
        let holds = |candidate: &ninefold::Candidate| {
            solution.digits()[cells.binary_search(&candidate.cell).unwrap()] == candidate.digit
        };
        for step in &explanation.steps {
            let is_sound = step.place.iter().all(holds)
                && !step.remove.iter().any(holds)
                && !step.contradiction;
            assert!(is_sound, "{puzzle}: {step}");
        }
    }
    verification
}

pub struct Rng(ChaCha8Rng);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    /// The numbers below `length` in a random order.
    pub fn order(&mut self, length: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..length).collect();
        for last in (1..length).rev() {
            order.swap(last, self.below(last + 1));
        }
        order
    }
}

/// A random minimal puzzle with one solution.
pub fn random_puzzle(size: usize, rng: &mut Rng) -> Puzzle {
    let from = |digits: &[u8]| Puzzle::from_digits(digits).unwrap();
    let solution = loop {
        let mut seeds = vec![0; size * size];
        for (digit, cell) in (1..=size as u8).zip(rng.order(size * size)) {
            seeds[cell] = digit;
        }
        if let Some(solution) = ninefold::solve(&from(&seeds)).solution {
            break solution.digits().to_vec();
        }
    };
    minimal_puzzle(solution, from, rng)
}

/// The puzzle that is left when each digit that can go has gone, in a random order.
pub fn minimal_puzzle(
    mut digits: Vec<u8>,
    from: impl Fn(&[u8]) -> Puzzle,
    rng: &mut Rng,
) -> Puzzle {
    for cell in rng.order(digits.len()) {
        let digit = std::mem::take(&mut digits[cell]);
        if ninefold::unique(&from(&digits)).status != ninefold::Status::Unique {
            digits[cell] = digit;
        }
    }
    from(&digits)
}

/// The same plain puzzle with its digits, bands, stacks and the lines within them shuffled.
pub fn isomorph(puzzle: &Puzzle, rng: &mut Rng) -> Puzzle {
    let &ninefold::Boxes::Rectangles { rows, columns } = puzzle.shape().boxes() else {
        panic!("not a plain puzzle");
    };
    let size = puzzle.size();
    let mut lines = |group: usize| -> Vec<usize> {
        let groups = rng.order(size / group).into_iter();
        groups
            .flat_map(|first| {
                rng.order(group)
                    .into_iter()
                    .map(move |line| first * group + line)
            })
            .collect()
    };
    let (row_order, column_order) = (lines(rows.into()), lines(columns.into()));
    let (labels, transpose) = (rng.order(size), rows == columns && rng.below(2) == 0);
    let givens = puzzle.givens();
    let digit = |cell: usize| {
        let (row, column) = (row_order[cell / size], column_order[cell % size]);
        let source = if transpose {
            column * size + row
        } else {
            row * size + column
        };
        match givens.digits()[source] {
            0 => 0,
            digit => labels[usize::from(digit) - 1] as u8 + 1,
        }
    };
    Puzzle::from_digits(&(0..size * size).map(digit).collect::<Vec<u8>>()).unwrap()
}

/// The back ends that this CPU runs, fastest first.
pub fn backends() -> Vec<String> {
    let version = ninefold(&["--version", "--verbose"], "").stdout;
    let (_, names) = version
        .split_once("available backends: ")
        .expect("the long version lists them");
    names.trim().split(", ").map(String::from).collect()
}

/// How many candidates the steps leave of a classic puzzle, counting one for each filled cell.
pub fn candidates_left(explanation: &ninefold::Explanation) -> usize {
    let index = |c: &ninefold::Candidate| usize::from(9 * c.cell.row + c.cell.column - 10);
    let (mut digits, mut removed) = (explanation.puzzle.digits().to_vec(), Vec::new());
    for step in &explanation.steps {
        step.place.iter().for_each(|c| digits[index(c)] = c.digit);
        removed.extend(step.remove.iter().map(|c| (index(c), c.digit)));
    }
    let sees = |a: usize, b: usize| {
        a / 9 == b / 9 || a % 9 == b % 9 || (a / 27, a % 9 / 3) == (b / 27, b % 9 / 3)
    };
    let is_left = |&(cell, digit): &(usize, u8)| match digits[cell] {
        0 => {
            !removed.contains(&(cell, digit))
                && !(0..81).any(|peer| digits[peer] == digit && sees(cell, peer))
        }
        placed => placed == digit,
    };
    itertools::iproduct!(0..81, 1..=9).filter(is_left).count()
}
