//! One suite for every engine.

use std::collections::HashSet;
use std::time::Duration;

use ninefold::{Budget, Engine, Puzzle, Solver, Status};

use crate::common::{Rng, isomorph, puzzle, random_puzzle};

const ENGINES: [Engine; 3] = [Engine::Auto, Engine::Dlx, Engine::Sat];

#[test]
fn engines_agree_on_random_puzzles_and_their_isomorphs() {
    let mut rng = Rng::new(2);
    let mut seen = HashSet::new();
    for round in 0..90 {
        let size = [4, 6, 9][round % 3];
        let mut digits = random_puzzle(size, &mut rng).givens().digits().to_vec();
        for _ in 0..rng.below(4) {
            digits[rng.below(size * size)] = rng.below(2) as u8 * (1 + rng.below(size) as u8);
        }
        let original = Puzzle::from_digits(&digits).unwrap();
        let answers = |engine, puzzle: &Puzzle| {
            let solver = Solver::new().engine(engine).limit(200);
            (
                solver.solve(puzzle).status,
                solver.count(puzzle).to_string(),
            )
        };
        let expected = answers(Engine::Dlx, &original);
        for engine in ENGINES {
            assert_eq!(
                answers(engine, &original),
                expected,
                "{engine:?} {original}"
            );
            assert_eq!(
                answers(engine, &isomorph(&original, &mut rng)),
                expected,
                "{engine:?} {original}"
            );
        }
        seen.insert(expected.0);
    }
    assert_eq!(seen.len(), 3, "unique, multiple and none all occur");
}

#[test]
fn engines_list_each_solution_once() {
    for engine in ENGINES {
        let all = Solver::new()
            .engine(engine)
            .solve_all(&puzzle(&".".repeat(16)));
        assert!(all.exact);
        assert_eq!(all.solutions.len(), 288);
        assert_eq!(all.solutions.iter().collect::<HashSet<_>>().len(), 288);
    }
}

#[test]
fn clashing_givens_have_no_solution_and_a_full_grid_has_one() {
    for engine in ENGINES {
        let status = |text: &str| Solver::new().engine(engine).unique(&puzzle(text)).status;
        assert_eq!(status(&format!("11{}", ".".repeat(79))), Status::None);
        assert_eq!(status("1234341221434321"), Status::Unique);
        assert_eq!(status("1234341221434312"), Status::None);
    }
}

#[test]
fn an_endless_count_stops_with_its_budget_and_says_so() {
    for engine in ENGINES {
        let budget = Budget::unlimited().timeout(Duration::from_millis(50));
        let count = Solver::new()
            .engine(engine)
            .budget(budget)
            .count(&puzzle(&".".repeat(256)));
        assert!(
            count.timed_out && !count.exact && count.to_string().ends_with('+'),
            "{engine:?}"
        );
    }
}
