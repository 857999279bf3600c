//! What a setter asks after each clue: `candidates`, and `minimize` with its rules.

use ninefold::{Diagnoser, Puzzle, Solver, Status};

use crate::common::{ninefold, puzzle};

const DRAFT: &str = "12..34..........";

#[test]
fn counts_are_those_of_the_solutions() {
    let caged = "ninefold 1\nsize: 4\ncage 5: r1c1 r2c1\nthermometer: r3c1 r3c2 r4c3";
    for draft in [DRAFT, "1.....2..3.....4", "11..............", caged].map(puzzle) {
        let solutions = Solver::new().solve_all(&draft).solutions;
        let found = ninefold::possibilities(&draft);
        let counts = found.counts.unwrap();
        for (cell, digit) in itertools::iproduct!(0..16, 1..=4) {
            let with_digit = solutions.iter().filter(|grid| grid.digits()[cell] == digit);
            let place = found.digits[cell].iter().position(|&own| own == digit);
            let counted = place.map_or(0, |place| counts[cell][place]);
            assert_eq!(counted, with_digit.count() as u64, "{draft}");
        }
    }
}

#[test]
fn too_many_solutions_leave_the_digits_without_counts() {
    let found = ninefold::possibilities(&puzzle(&format!("7{}", ".".repeat(80))));
    assert!(found.complete && found.counts.is_none());
    assert_eq!(found.digits[1], [1, 2, 3, 4, 5, 6, 8, 9]);
}

#[test]
fn the_grid_of_candidates_has_the_same_solutions() {
    let run = ninefold(&["candidates", "--counts", DRAFT], "");
    assert!(
        run.stdout.contains("# r1c3: 3 in 6, 4 in 6\n"),
        "{}",
        run.stdout
    );
    let count = ninefold(&["count", "--from", "pencil-marks"], &run.stdout);
    assert_eq!((run.status, count.stdout.as_str()), (0, "12\n"));
    let broken = ninefold(&["candidates", "11.............."], "");
    assert_eq!((broken.status, broken.stdout.as_str()), (1, "none\n"));
}

#[test]
fn every_rule_that_is_left_is_needed() {
    let full = "1234341243212143";
    let cage = |cell: usize| {
        let (row, column) = (cell / 4 + 1, cell % 4 + 1);
        format!("cage {}: r{row}c{column}\n", &full[cell..=cell])
    };
    let cages: String = (0..16).map(cage).collect();
    let whole = puzzle(&format!("ninefold 1\ngivens: {full}\n{cages}"));
    let minimized = Diagnoser::new().rules_too(true).minimize(&whole);
    let left = &minimized.definition;
    assert_eq!(ninefold::solve(left).to_string(), full);
    assert_eq!(minimized.removed.len(), 16);
    assert_eq!(left.rules().len() + minimized.removed_rules.len(), 16);
    assert!((4..=6).contains(&left.rules().len()));
    for spared in 0..left.rules().len() {
        let mut rules = left.rules().to_vec();
        rules.remove(spared);
        let looser = Puzzle::new(left.shape().clone(), rules, &[0; 16]).unwrap();
        assert_eq!(ninefold::unique(&looser).status, Status::Multiple);
    }
}
