//! The readers against `formats/` and `variants/`.

use crate::variant_rows::{self, TABLES, rows};

#[test]
fn every_variant_row_reads_as_a_puzzle_that_its_solution_solves() {
    for row in TABLES.into_iter().flat_map(rows) {
        let puzzle = variant_rows::puzzle(&row);
        if let Some(solution) = variant_rows::solution(&row) {
            assert!(puzzle.is_solved_by(&solution), "{}", row["name"]);
        }
    }
}

#[test]
fn rules_beyond_ours_are_refused_by_name() {
    for row in rows("fpuzzles_unsupported") {
        let keys = row["constraints"]
            .split(' ')
            .next()
            .unwrap()
            .trim_start_matches("refuse:");
        let unknown: Vec<_> = keys
            .split(',')
            .filter(|key| !["quadruple", "betweenline", "regionsumline"].contains(key))
            .collect();
        match variant_rows::read(&row) {
            Ok(puzzle) => {
                assert_eq!(unknown, [""; 0], "{}", row["name"]);
                assert!(
                    puzzle.is_solved_by(&variant_rows::solution(&row).unwrap()),
                    "{}",
                    row["name"]
                );
            }
            Err(error) => {
                assert!(!unknown.is_empty(), "{}: {error}", row["name"]);
                assert!(
                    unknown.iter().all(|key| error.message().contains(key)),
                    "{error}"
                );
            }
        }
    }
}
