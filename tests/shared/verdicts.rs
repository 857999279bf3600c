//! Every engine and back end against the known answers in `classic/`.

use std::process::Command;

use ninefold::{Budget, Engine, Puzzle, Solver, Status};

use crate::common::{backends, puzzle};
use crate::data::{lines, path, sample};

/// Each set, with its puzzles' number of solutions unless the file gives it.
const SETS: [(&str, Option<u64>); 12] = [
    ("17clue", Some(1)),
    ("top1465", Some(1)),
    ("hardest1106", Some(1)),
    ("hardest1905_11plus", Some(1)),
    ("controlled_bias", Some(1)),
    ("easy36", Some(1)),
    ("unsolvable", Some(0)),
    ("impossible_isomorphs", Some(0)),
    ("serg_counts", None),
    ("tdoku_test_counts", None),
    ("famous", None),
    ("clue16_counts", None),
];

fn known(name: &str, count: Option<u64>) -> Vec<(String, u64)> {
    let split = |line: String| match count {
        Some(count) => (line, count),
        None => (line[..81].into(), line[82..].parse().unwrap()),
    };
    lines(&format!("classic/{name}.txt"))
        .into_iter()
        .map(split)
        .collect()
}

fn status(count: u64) -> Status {
    [Status::None, Status::Unique, Status::Multiple][count.min(2) as usize]
}

/// Counts by visiting: `auto` has another way to count, with tests of its own.
fn visits(solver: &Solver, puzzle: &Puzzle) -> String {
    solver
        .for_each_solution(puzzle, |_| std::ops::ControlFlow::Continue(()))
        .to_string()
}

fn check(engine: Engine, sample_size: usize) {
    let solver = Solver::new().engine(engine);
    let mut visited = 0;
    for (name, count) in SETS {
        for (line, count) in sample(known(name, count), sample_size) {
            let puzzle = puzzle(&line);
            assert_eq!(solver.solve(&puzzle).status, status(count), "{line}");
            if (2..=2000).contains(&count) {
                assert_eq!(visits(&solver, &puzzle), count.to_string(), "{line}");
                visited += 1;
            }
        }
    }
    assert!(visited > 0, "no count was checked");
}

#[test]
fn the_tuned_solver_has_every_verdict_and_small_count() {
    check(Engine::Auto, 300);
}

#[test]
fn dancing_links_has_every_verdict_and_small_count() {
    check(Engine::Dlx, 5);
}

#[test]
fn sat_has_every_verdict_and_small_count() {
    check(Engine::Sat, 5);
}

#[test]
fn dancing_links_and_the_tuned_solver_count_sixteen_clue_puzzles() {
    for (line, count) in sample(known("clue16_counts", None), 1) {
        for engine in [Engine::Auto, Engine::Dlx] {
            assert_eq!(
                visits(&Solver::new().engine(engine), &puzzle(&line)),
                count.to_string(),
                "{engine:?} {line}"
            );
        }
    }
}

#[test]
fn no_impossible_isomorph_stalls_the_tuned_solver() {
    let solver = Solver::new().budget(Budget::unlimited().work(100));
    for line in lines("classic/impossible_isomorphs.txt") {
        assert_eq!(solver.unique(&puzzle(&line)).status, Status::None, "{line}");
    }
}

#[test]
fn the_command_settles_every_whole_set_on_every_back_end() {
    for (name, count) in SETS {
        let expected: String = known(name, count)
            .iter()
            .map(|&(_, count)| format!("{}\n", status(count)))
            .collect();
        for backend in backends() {
            let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
            command
                .arg("unique")
                .arg(path(&format!("classic/{name}.txt")));
            let output = command.env("NINEFOLD_BACKEND", &backend).output().unwrap();
            assert!(output.stdout == expected.as_bytes(), "{name} on {backend}");
        }
    }
}
