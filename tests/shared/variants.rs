//! Every engine against the known answers in `variants/`.

use ninefold::{Budget, Engine, Puzzle, Solver, Status};

use crate::data::{is_full, sample};
use crate::variant_rows::{self, Row, TABLES, rows};

/// Its published solution breaks its own rules: the region-sum line r4c6 r5c7 gets 6 and 3.
const MISPRINTED: &str = "Executive Function";

/// Checks a row's count and solution. Gives `false` if that takes more than `work`.
fn settles(row: &Row, puzzle: &Puzzle, engine: Engine, work: u64) -> bool {
    let (name, count) = (&row["name"], row["count"].as_str());
    let solver = (Solver::new().engine(engine)).budget(Budget::unlimited().work(work));
    if count.parse().is_ok_and(|count: u64| count > 1) {
        let found = solver.count(puzzle);
        assert!(found.timed_out || found.to_string() == count, "{name}");
        return found.exact;
    }
    let solved = solver.solve(puzzle);
    let fits = match solved.status {
        Status::None => ["0", "?"].contains(&count),
        Status::Unique => ["1", "1+", "?"].contains(&count),
        Status::Multiple => ["2+", "1+", "?"].contains(&count),
        Status::Unknown => return false,
    };
    assert!(fits, "{name}: {engine:?} says {}", solved.status);
    if let (Status::Unique, Some(known)) = (solved.status, variant_rows::solution(row)) {
        let is_misprinted = name == MISPRINTED && !puzzle.is_solved_by(&known);
        // A table gives the main grid, without any extra cells.
        let found = solved.solution.unwrap();
        assert!(
            is_misprinted || !known.is_empty() && found.digits().starts_with(&known),
            "{name}"
        );
    }
    true
}

#[test]
fn auto_fits_every_row() {
    let mut unsettled = Vec::new();
    let tables = TABLES.into_iter().chain(["fpuzzles_unsupported"]);
    for row in tables.flat_map(|table| sample(rows(table), 40)) {
        // The readers' tests hold which rows are refused.
        let Ok(puzzle) = variant_rows::read(&row) else {
            continue;
        };
        let must_end = is_full() && !["1+", "?"].contains(&row["count"].as_str());
        let work = if must_end { 50_000_000 } else { 20_000 };
        if !settles(&row, &puzzle, Engine::Auto, work) {
            assert!(!must_end, "{}", row["name"]);
            unsettled.push(row["name"].clone());
        }
    }
    assert!(unsettled.len() < 40, "{unsettled:?}");
}

#[test]
fn dancing_links_and_sat_fit_the_rows_that_they_settle() {
    for engine in [Engine::Dlx, Engine::Sat] {
        let (mut tried, mut settled) = (0, 0);
        for row in TABLES.into_iter().flat_map(|table| sample(rows(table), 12)) {
            let puzzle = variant_rows::puzzle(&row);
            if engine.check(&puzzle).is_ok() {
                tried += 1;
                settled += usize::from(settles(&row, &puzzle, engine, 20_000));
            }
        }
        assert!(2 * settled > tried, "{engine:?}: {settled} of {tried}");
    }
}
