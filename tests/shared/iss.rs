//! Interactive Sudoku Solver counts the text that we write for it as we count the puzzle.

use ninefold::{Format, Puzzle, RuleKind, Solver};

use crate::common::Rng;
use crate::common::random_rules::{needs_a_shape, puzzles_with};
use crate::iss_peer::Iss;
use crate::variant_rows::{self, rows};

/// Gives how many of the puzzles ISS text can hold, and ISS settles.
fn assert_counted_alike(puzzles: &[Puzzle], limit: u64) -> usize {
    let program = std::env::var_os("NINEFOLD_ISS").expect("NINEFOLD_ISS names the program");
    let mut iss = Iss::start(program.as_ref(), 2.0, limit).unwrap();
    let (mut compared, mut differences) = (0, Vec::new());
    for puzzle in puzzles {
        let Ok(written) = ninefold::write(&puzzle.clone().into(), Format::Iss) else {
            continue;
        };
        let (_, theirs) = iss.ask(&written.text).unwrap();
        if theirs != "unknown" {
            compared += 1;
            let ours = Solver::new().limit(limit).count(puzzle).to_string();
            if ours.trim_end_matches('+') != theirs {
                differences.push(format!("{ours}, not {theirs}: {}", written.text.trim()));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    compared
}

#[test]
#[ignore = "needs NINEFOLD_ISS"]
fn iss_counts_every_rule_as_we_do() {
    let mut rng = Rng::new(11);
    let kinds = RuleKind::ALL.iter().filter(|&&kind| !needs_a_shape(kind));
    let puzzles: Vec<_> = kinds
        .flat_map(|&kind| puzzles_with(kind, &mut rng))
        .collect();
    let compared = assert_counted_alike(&puzzles, 1000);
    println!("{compared} of {} compared", puzzles.len());
    assert!(2 * compared > puzzles.len());
}

#[test]
#[ignore = "needs NINEFOLD_ISS"]
fn iss_counts_loops_and_doubled_clues_as_we_do() {
    let files = [
        "loop-renban",
        "loop-region-sum",
        "little-killer",
        "two-quadruples",
    ];
    let read = |file| std::fs::read_to_string(crate::data::path(&format!("faults/{file}.txt")));
    let puzzles = files.map(|file| crate::common::puzzle(&read(file).unwrap()));
    assert_eq!(assert_counted_alike(&puzzles, 1000), files.len());
}

#[test]
#[ignore = "needs NINEFOLD_ISS"]
fn iss_judges_rewritten_puzzles_as_we_do() {
    let rows = ["fpuzzles", "handmade"].into_iter().flat_map(rows);
    let puzzles: Vec<_> = rows.map(|row| variant_rows::puzzle(&row)).collect();
    let compared = assert_counted_alike(&puzzles, 2);
    println!("{compared} of {} compared", puzzles.len());
    assert!(2 * compared > puzzles.len());
}
