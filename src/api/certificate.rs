//! A verdict with a proof that other people's tools can check.

use std::fmt;

use serde::Serialize;

use super::diagnosis::Diagnoser;
use super::report::{Outcome, Report};
use crate::base::Error;
use crate::proof::certificate::{FORMULA, MANIFEST, Manifest, REFUTATION, SOLUTIONS, VERSION};
use crate::proof::{Verification, Verifier};
use crate::puzzle::{Grid, Puzzle};
use crate::solve::export::Formula;
use crate::solve::{Engine, Status, checked};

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
            .map(|digits| format!("{:#}\n", checked(puzzle, digits)));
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

    /// As [`Verifier::verify_files`], with its usual limits.
    pub fn verify(read: impl Fn(&str) -> Result<String, Error>) -> Result<Verification, Error> {
        Verifier::new().verify_files(read)
    }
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
