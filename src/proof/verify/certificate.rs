//! Checks a verdict's files: its solutions, its clauses and their refutation.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::audit::{Audit, Checked, for_searches};
use super::verification::Verification;
use crate::base::{Budget, Error};
use crate::proof::drat::{self, Clause};
use crate::proof::model::Model;
use crate::puzzle::{Cand, Puzzle, Status};

/// The version of the files, and of the encoding that they use.
pub(crate) const VERSION: u32 = 1;

pub(crate) const MANIFEST: &str = "certificate.json";
pub(crate) const SOLUTIONS: &str = "solution.txt";
pub(crate) const FORMULA: &str = "puzzle.cnf";
pub(crate) const REFUTATION: &str = "proof.drat";

/// A formula with more variables than this is not ours.
const MOST_VARIABLES: usize = 10_000_000;

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub(crate) version: u32,
    pub(crate) status: Status,
    pub(crate) definition: Puzzle,
}

/// Checks the files that `read` gives by name.
pub(super) fn verify(
    read: &dyn Fn(&str) -> Result<String, Error>,
    budget: &Budget,
) -> Result<Verification, Error> {
    let Manifest {
        status, definition, ..
    } = read_manifest(&read(MANIFEST)?)?;
    let (model, searches) = (Model::new(&definition), for_searches(budget));
    let fields = Map::from_iter([("status".into(), Value::Bool(true))]);
    let mut audit = Audit::new(&model, &fields, &searches);
    let checked = match check_solutions(&model, status, &read(SOLUTIONS)?) {
        Ok(solutions) if status != Status::Multiple => {
            check_refutation(&model, &solutions, &read(FORMULA)?, &read(REFUTATION)?)
        }
        checked => checked.map(|_| true),
    };
    // A rule's clauses are the engines' word, so the verdict is then confirmed without them.
    let checked = checked.and_then(|is_proved| match is_proved {
        true => {
            audit.pass(&["status"]);
            Ok(())
        }
        false => audit.check_status(status),
    });
    let mut verification = audit.close(checked.map(|()| true), false, budget);
    verification.complete &= verification.unchecked.is_empty();
    Ok(verification)
}

fn read_manifest(json: &str) -> Result<Manifest, Error> {
    let unreadable = |error: serde_json::Error| Error::new(format!("{MANIFEST}: {error}"));
    let fields: Value = serde_json::from_str(json).map_err(unreadable)?;
    match fields.get("version") {
        Some(version) if *version != VERSION => Err(Error::new(format!(
            "this proof has version {version}, and this ninefold reads version {VERSION}"
        ))),
        _ => serde_json::from_str(json).map_err(unreadable),
    }
}

fn check_solutions(model: &Model<'_>, status: Status, text: &str) -> Checked<Vec<Vec<u8>>> {
    let solutions: Option<Vec<_>> = text
        .split_whitespace()
        .map(|line| model.solved_by(line))
        .unique()
        .collect();
    let solutions =
        solutions.ok_or_else(|| format!("a grid in {SOLUTIONS} breaks the rules or the givens"))?;
    match (status, solutions.len()) {
        (Status::None, 0) | (Status::Unique, 1) | (Status::Multiple, 2..) => Ok(solutions),
        (_, count) => Err(format!(
            "the status is `{status}`, but the number of solutions in {SOLUTIONS} is {count}"
        )
        .into()),
    }
}

/// Whether the refutation rests only on clauses that the checker can tell are true.
fn check_refutation(
    model: &Model<'_>,
    solutions: &[Vec<u8>],
    dimacs: &str,
    proof: &str,
) -> Checked<bool> {
    let stored =
        drat::read_formula(dimacs, MOST_VARIABLES).map_err(|flaw| format!("{FORMULA}: {flaw}"))?;
    let size = model.puzzle.size();
    let variable = |cell: usize, digit: u8| (cell * size + usize::from(digit)) as i32;
    let mut needs: FxHashSet<Clause> = FxHashSet::default();
    for (house, digit) in model
        .houses
        .iter()
        .cartesian_product(model.all_digits().iter())
    {
        needs.insert(drat::normal(
            house
                .cells
                .iter()
                .map(|&cell| variable(cell, digit))
                .collect(),
        ));
    }
    for solution in solutions {
        needs.insert(drat::normal(
            (solution
                .iter()
                .enumerate()
                .map(|(cell, &digit)| -variable(cell, digit)))
            .collect(),
        ));
    }
    let cand = |literal: &i32| {
        let index = literal.unsigned_abs() as usize - 1;
        (index / size < model.cell_count())
            .then(|| Cand::new(index / size, (index % size) as u8 + 1))
    };
    let is_plain = |clause: &Clause| {
        let Some(cands) = clause.iter().map(cand).collect::<Option<Vec<Cand>>>() else {
            return false;
        };
        needs.contains(clause)
            || match (&clause[..], &cands[..]) {
                ([i32::MIN..=0], [one]) => !model.puzzle.allowed(one.cell).contains(one.digit),
                ([_, i32::MIN..=0], [a, b]) => {
                    a.cell == b.cell || a.digit == b.digit && model.sees(a.cell, b.cell)
                }
                ([1..=i32::MAX, ..], [first, ..]) => {
                    let mut allowed = model.puzzle.allowed(first.cell).iter();
                    allowed.all(|digit| cands.contains(&Cand::new(first.cell, digit)))
                }
                _ => false,
            }
    };
    let foreign = stored.iter().position(|clause| !is_plain(clause));
    if let Some(index) = foreign.filter(|_| model.checks().next().is_none()) {
        return Err(format!(
            "clause {} of {FORMULA} does not belong to this puzzle and its solution",
            index + 1
        )
        .into());
    }
    let variables = stored
        .iter()
        .flatten()
        .map(|literal| literal.unsigned_abs() as usize)
        .max();
    drat::check(stored, variables.unwrap_or(0), proof)
        .map_err(|flaw| format!("{REFUTATION}: {flaw}"))?;
    Ok(foreign.is_none())
}
