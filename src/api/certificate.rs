//! A verdict with a proof that other people's tools can check.

use std::fmt;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::diagnosis::Diagnoser;
use crate::api::solver::checked;
use crate::api::{Outcome, Report, Verification};
use crate::base::Error;
use crate::proof::drat;
use crate::puzzle::{Grid, Puzzle};
use crate::solve::export::Formula;
use crate::solve::{Engine, Status};

/// The version of the files, and of the encoding that they use.
const VERSION: u32 = 1;

const MANIFEST: &str = "certificate.json";
const SOLUTIONS: &str = "solution.txt";
const FORMULA: &str = "puzzle.cnf";
const REFUTATION: &str = "proof.drat";

/// A verdict, and the files that prove it.
///
/// ```
/// let puzzle = ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8".parse()?;
/// let files = ninefold::Diagnoser::new().certify(&puzzle).files;
/// let read = |name: &str| Ok(files.iter().find(|file| file.0 == name).unwrap().1.clone());
/// assert!(ninefold::Certificate::verify(read)?.valid);
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Certificate {
    /// The givens.
    pub puzzle: Grid,
    /// How many solutions there are: unknown, if the budget ran out before it was proved.
    pub status: Status,
    /// Each file's name and text; none if the status is unknown.
    #[serde(skip)]
    pub files: Vec<(&'static str, String)>,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    version: u32,
    status: Status,
    definition: Puzzle,
}

/// The clauses that have no model if `solutions` are all that the puzzle has.
fn formula<'a>(puzzle: &'a Puzzle, solutions: &[Vec<u8>]) -> Formula<'a> {
    (solutions.iter()).fold(Formula::new(puzzle), |formula, solution| {
        formula.excluding(solution)
    })
}

impl Diagnoser {
    /// Proves how many solutions a puzzle has: several by showing two, and one or none by a DRAT
    /// refutation of the clauses that ask for any other.
    pub fn certify(&self, puzzle: &Puzzle) -> Certificate {
        let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), &self.budget);
        let certificate = |status, files| Certificate {
            puzzle: puzzle.givens(),
            status,
            files,
        };
        let manifest = Manifest {
            version: VERSION,
            status: verdict.status,
            definition: puzzle.clone(),
        };
        let manifest = serde_json::to_string(&manifest).expect("a manifest has string keys");
        let lines = verdict
            .solutions
            .iter()
            .map(|digits| format!("{}\n", checked(puzzle, digits)));
        let mut files = vec![(MANIFEST, manifest + "\n"), (SOLUTIONS, lines.collect())];
        match verdict.status {
            Status::Unknown => files.clear(),
            Status::Multiple => {}
            Status::Unique | Status::None => {
                let formula = formula(puzzle, &verdict.solutions);
                let Ok(proof) = formula.refutation(&self.budget) else {
                    return certificate(Status::Unknown, Vec::new());
                };
                files.extend([(FORMULA, formula.dimacs()), (REFUTATION, proof)]);
            }
        }
        certificate(verdict.status, files)
    }
}

impl Certificate {
    /// The name of every file that a certificate can have.
    pub const FILE_NAMES: &[&str] = &[MANIFEST, SOLUTIONS, FORMULA, REFUTATION];

    /// Checks the files that `read` gives by name: the solutions obey the rules, each clause is the
    /// puzzle's own, and the proof derives the empty clause.
    pub fn verify(read: impl Fn(&str) -> Result<String, Error>) -> Result<Verification, Error> {
        let Manifest {
            status, definition, ..
        } = read_manifest(&read(MANIFEST)?)?;
        let checked = match check_solutions(&definition, status, &read(SOLUTIONS)?) {
            Ok(solutions) if status != Status::Multiple => check_refutation(
                &formula(&definition, &solutions),
                &read(FORMULA)?,
                &read(REFUTATION)?,
            ),
            checked => checked.map(drop),
        };
        Ok(Verification {
            valid: checked.is_ok(),
            complete: checked.is_ok(),
            assumes_unique: false,
            step: None,
            reason: checked.err(),
        })
    }
}

fn read_manifest(json: &str) -> Result<Manifest, Error> {
    let unreadable = |error: serde_json::Error| Error::new(format!("{MANIFEST}: {error}"));
    let fields: serde_json::Value = serde_json::from_str(json).map_err(unreadable)?;
    match fields.get("version") {
        Some(version) if *version != VERSION => Err(Error::new(format!(
            "this proof has version {version}, and this ninefold reads version {VERSION}"
        ))),
        _ => serde_json::from_str(json).map_err(unreadable),
    }
}

fn check_solutions(puzzle: &Puzzle, status: Status, text: &str) -> Result<Vec<Vec<u8>>, String> {
    let read = |line| {
        puzzle
            .geometry()
            .read_line(line)
            .ok()
            .filter(|digits| puzzle.is_solved_by(digits))
    };
    let solutions: Option<Vec<_>> = text.split_whitespace().unique().map(read).collect();
    let solutions =
        solutions.ok_or_else(|| format!("a grid in {SOLUTIONS} breaks the rules or the givens"))?;
    match (status, solutions.iter().unique().count()) {
        (Status::None, 0) | (Status::Unique, 1) | (Status::Multiple, 2..) => Ok(solutions),
        (_, count) => Err(format!(
            "the status is `{status}`, but the number of solutions in {SOLUTIONS} is {count}"
        )),
    }
}

fn check_refutation(formula: &Formula<'_>, dimacs: &str, proof: &str) -> Result<(), String> {
    let stored = drat::read_formula(dimacs, formula.variables())
        .map_err(|flaw| format!("{FORMULA}: {flaw}"))?;
    let own: FxHashSet<_> = formula.clauses().map(drat::normal).collect();
    if let Some(index) = stored.iter().position(|clause| !own.contains(clause)) {
        return Err(format!(
            "clause {} of {FORMULA} does not belong to this puzzle and its solution",
            index + 1
        ));
    }
    drat::check(stored, formula.variables(), proof).map_err(|flaw| format!("{REFUTATION}: {flaw}"))
}

impl Report for Certificate {
    fn outcome(&self) -> Outcome {
        match self.status {
            Status::Unique => Outcome::Done,
            Status::Multiple | Status::None => Outcome::No,
            Status::Unknown => Outcome::OutOfTime,
        }
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.status.fmt(f)
    }
}
