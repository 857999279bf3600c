//! HoDoKu's regression library: each row's conclusions are found by the row's family.
//!
//! `REGLIB=09` keeps the rows whose code starts so; `REGLIB_SHOW=1` prints the matching steps.

use std::collections::{BTreeMap, BTreeSet};

use crate::explain::{Board, Scan, Technique};
use crate::proof::Replay;
use crate::{Budget, Candidate, Position, Puzzle, Step};

fn all_steps(puzzle: &Puzzle, position: &Position, family: &str) -> Vec<Step> {
    let (board, budget) = (Board::new(puzzle, Some(position)), Budget::unlimited());
    let mut meter = budget.meter();
    let mut scan = Scan::new(&board, &mut meter);
    let mut replay = Replay::new(puzzle, Some(position));
    let mut steps = Vec::new();
    for technique in Technique::select(family).unwrap_or_default() {
        for deduction in scan.find(technique, usize::MAX).unwrap() {
            let step = deduction.to_step(&board);
            let claimed = serde_json::from_value(serde_json::to_value(&step).unwrap()).unwrap();
            assert_eq!(replay.check(&claimed), Ok(()), "{puzzle}: {step}");
            steps.push(step);
        }
    }
    steps
}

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
fn candidates(list: &str) -> BTreeSet<Candidate> {
    let items = list.split(' ').filter(|&item| item != "-").map(digits);
    items
        .map(|item| [item[1], item[3], item[5]].into())
        .collect()
}

#[test]
#[ignore = "needs ../shared"]
fn hodoku_cases_are_found() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/explain/hodoku_reglib.tsv"
    );
    let text = std::fs::read_to_string(path).unwrap();
    let prefixes = std::env::var("REGLIB").unwrap_or_default();
    let mut missed: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    let mut rows = 0;
    for line in text.lines().skip(1) {
        let row: Vec<&str> = line.split('\t').collect();
        let (name, code) = (row[0], row[1]);
        if !prefixes.split(',').any(|prefix| code.starts_with(prefix)) {
            continue;
        }
        let puzzle = Puzzle::from_digits(&digits(row[5])).unwrap();
        let marks: Vec<Vec<u8>> = (digits(row[7]).chunks(9))
            .map(|cell| cell.iter().copied().filter(|&digit| digit != 0).collect())
            .collect();
        let position = Position::new(&puzzle).with_entries(&puzzle, &digits(row[6]));
        let position = position.unwrap().with_marks(&puzzle, &marks).unwrap();
        let steps = all_steps(&puzzle, &position, family(code));
        if row[3] == "1" {
            let id = if code == "0606" {
                "hidden-rectangle"
            } else {
                "bug-plus-one"
            };
            if steps.iter().any(|step| step.technique == id) {
                missed.entry("fail case").or_default().push(row[13]);
            }
            continue;
        }
        rows += 1;
        let (remove, place) = (candidates(row[8]), candidates(row[9]));
        let removes = |step: &Step, lost: &Candidate| {
            let displaces = |placed: &Candidate| placed.cell == lost.cell && placed != lost;
            step.remove.contains(lost) || step.place.iter().any(displaces)
        };
        let include = |steps: &[Step]| {
            (remove.iter()).all(|lost| steps.iter().any(|step| removes(step, lost)))
                && (place.iter()).all(|won| steps.iter().any(|step| step.place.contains(won)))
        };
        let together = ["Siamese", "Dual", "Template"]
            .iter()
            .any(|word| name.starts_with(word));
        let alone = steps.chunks(1).find(|step| include(step));
        if let Some([step]) = alone.filter(|_| std::env::var_os("REGLIB_SHOW").is_some()) {
            println!(
                "{} {name} ({} steps) {}: {step}",
                row[13],
                steps.len(),
                step.name
            );
        }
        if alone.is_none() && !(together && include(&steps)) {
            missed.entry(name).or_default().push(row[13]);
        }
    }
    let count: usize = missed.values().map(Vec::len).sum();
    println!("missed {count} of {rows}, by source line:");
    missed
        .iter()
        .for_each(|(name, lines)| println!("{name}: {}", lines.join(" ")));
    assert!(count * 100 <= rows);
}
