//! HoDoKu's regression library: each row's conclusions are found by the row's family.
//!
//! `REGLIB=07,09` keeps the rows whose code starts so; `REGLIB_SHOW=1` prints the matching steps.

use std::collections::{BTreeMap, HashMap};

use ninefold::{Candidate, Explainer, Position, Puzzle, Report, Step};

use crate::data::{is_full, sample, table};

type Row = HashMap<String, String>;

fn family(code: &str) -> &'static str {
    match (&code[..2], &code[..3]) {
        ("00", _) => "singles",
        (_, "010") => "intersections",
        ("01" | "02", _) => "subsets",
        ("03", _) => "fish",
        ("04", _) => "single-digit",
        ("05", _) => "colouring",
        ("06", _) => "uniqueness",
        ("07", _) => "chains",
        ("08", _) => "wings",
        ("09" | "11", _) => "als",
        _ => "templates",
    }
}

fn digits(line: &str) -> Vec<u8> {
    let digit = |symbol: char| symbol.to_digit(10).unwrap_or(0) as u8;
    line.chars().map(digit).collect()
}

/// Reads `r3c6-4 r2c9=8`, or `-`.
fn candidates(list: &str) -> Vec<Candidate> {
    let items = list.split(' ').filter(|&item| item != "-").map(digits);
    items
        .map(|item| [item[1], item[3], item[5]].into())
        .collect()
}

/// The steps of the row's family, each checked by `verify` and against the row's solution.
fn checked_steps(row: &Row) -> Vec<Step> {
    let puzzle = Puzzle::from_digits(&digits(&row["givens"])).unwrap();
    let marks: Vec<Vec<u8>> = (digits(&row["pencilmarks"]).chunks(9))
        .map(|cell| cell.iter().copied().filter(|&digit| digit != 0).collect())
        .collect();
    let position = Position::new(&puzzle).with_entries(&puzzle, &digits(&row["grid"]));
    let position = position.unwrap().with_marks(&puzzle, &marks).unwrap();
    let explainer = Explainer::new()
        .assume_unique(true)
        .techniques(family(&row["code"]));
    let found = explainer
        .unwrap()
        .alternatives(&puzzle, Some(&position))
        .unwrap();

    let (line, verification) = (
        &row["source_line"],
        ninefold::verify(&found.to_json()).unwrap(),
    );
    assert!(verification.valid, "line {line}: {verification}");
    if row["check"] == "ok" {
        let solution = digits(&row["solution"]);
        let holds = |&Candidate { cell, digit }: &Candidate| {
            solution[usize::from(9 * cell.row + cell.column - 10)] == digit
        };
        for step in &found.steps {
            let is_sound = step.place.iter().all(holds)
                && !step.remove.iter().any(holds)
                && !step.contradiction;
            assert!(is_sound, "line {line}: {step}");
        }
    }
    found.steps
}

fn is_found(row: &Row) -> bool {
    let (name, steps) = (&row["technique"], checked_steps(row));
    let (remove, place) = (
        candidates(&row["eliminations"]),
        candidates(&row["placements"]),
    );
    let include = |steps: &[Step]| {
        (remove.iter()).all(|lost| steps.iter().any(|step| step.remove.contains(lost)))
            && (place.iter()).all(|won| steps.iter().any(|step| step.place.contains(won)))
    };
    let alone = steps.chunks(1).find(|step| include(step));
    if let Some([step]) = alone.filter(|_| std::env::var_os("REGLIB_SHOW").is_some()) {
        println!(
            "{} {name} ({} steps) {}: {step}",
            row["source_line"],
            steps.len(),
            step.name
        );
    }
    let takes_several = ["Siamese", "Dual", "Template"]
        .iter()
        .any(|word| name.starts_with(word));
    alone.is_some() || takes_several && include(&steps)
}

#[test]
fn hodoku_cases_are_found() {
    let mut rows = table("explain/hodoku_reglib.tsv");
    rows.retain(|row| row["fail_case"] == "0");
    match std::env::var("REGLIB") {
        Ok(prefixes) => rows.retain(|row| {
            prefixes
                .split(',')
                .any(|prefix| row["code"].starts_with(prefix))
        }),
        Err(_) => rows = sample(rows, 300),
    }
    let mut missed: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for row in rows.iter().filter(|row| !is_found(row)) {
        missed
            .entry(&row["technique"])
            .or_default()
            .push(&row["source_line"]);
    }
    let count: usize = missed.values().map(Vec::len).sum();
    println!(
        "missed {count} of {}, by source line: {missed:?}",
        rows.len()
    );
    // A sample may hold more than its share of the misses.
    let percent = if is_full() { 1 } else { 2 };
    assert!(100 * count <= percent * rows.len());
}

#[test]
fn hodoku_fail_cases_yield_no_step_of_their_technique() {
    let mut rows = table("explain/hodoku_reglib.tsv");
    rows.retain(|row| row["fail_case"] == "1");
    assert_eq!(rows.len(), 4);
    for row in &rows {
        let id = if row["code"] == "0606" {
            "hidden-rectangle"
        } else {
            "bug-plus-one"
        };
        assert!(ninefold::Technique::named(id).is_some());
        let steps = checked_steps(row);
        assert!(
            steps.iter().all(|step| step.technique != id),
            "line {}",
            row["source_line"]
        );
    }
}
