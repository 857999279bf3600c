use std::ops::ControlFlow;

use itertools::Itertools;

use super::*;
use crate::api::Solver;
use crate::base::Rng;
use crate::puzzle::{Puzzle, Rule, Shape};
use crate::solve::Engine;

const TREE_ALONE: Turns = Turns {
    head_start: u64::MAX / 2,
    dives: 0,
    share: 0,
};
const LEARNER_ALONE: Turns = Turns {
    head_start: 0,
    dives: 0,
    share: u64::MAX,
};
const BOTH: Turns = Turns {
    head_start: 0,
    dives: 0,
    share: 100,
};

fn solutions(puzzle: &Puzzle, turns: Turns) -> Vec<Vec<u8>> {
    let mut all = Vec::new();
    let mut keep = |solution: &[u8]| {
        all.push(solution.to_vec());
        ControlFlow::Continue(())
    };
    let budget = Budget::unlimited();
    search_in_turns(
        puzzle.geometry(),
        &puzzle.domains(),
        &budget,
        turns,
        &mut keep,
    )
    .unwrap();
    all.into_iter().sorted().collect()
}

#[test]
fn each_search_alone_and_both_in_turns_list_every_solution_once() {
    let rules = r#"[
        {"rule":"cage","cells":[[1,1],[1,2],[2,1],[3,1]],"value":14},
        {"rule":"cage","cells":[[1,3],[2,3],[2,4]],"value":9},
        {"rule":"arrow","cells":[[4,4]],"others":[[5,5],[6,6]]},
        {"rule":"thermometer","cells":[[6,1],[5,2],[4,3]]},
        {"rule":"renban","cells":[[1,6],[2,6],[3,5]]},
        {"rule":"sandwich","cells":[[5,1],[5,2],[5,3],[5,4],[5,5],[5,6]],"value":7}]"#;
    let puzzle = Puzzle::new(
        Shape::square(6),
        serde_json::from_str(rules).unwrap(),
        &[0; 36],
    )
    .unwrap();
    let expected = solutions(&puzzle, TREE_ALONE);
    let count = Solver::new().engine(Engine::Sat).count(&puzzle);
    assert_eq!((expected.len(), count.to_string()), (22, "22".into()));
    assert!(expected.iter().all(|digits| puzzle.is_solved_by(digits)));
    assert!(solutions(&puzzle, LEARNER_ALONE) == expected);
    assert!(solutions(&puzzle, BOTH) == expected);
}

#[test]
fn the_learner_agrees_with_the_tree_on_sparse_grids_with_many_houses() {
    // With the extra houses some literals are in more clauses than can be counted.
    let extras = r#"[{"rule":"diagonal"},{"rule":"disjoint-groups"}]"#;
    let mut rng = Rng::new(1);
    let mut counts = Vec::new();
    for (rules, clues) in [("[]", 26), (extras, 15)] {
        let rules: Vec<Rule> = serde_json::from_str(rules).unwrap();
        let puzzle = |givens: &[u8]| Puzzle::new(Shape::square(9), rules.clone(), givens).unwrap();
        let full = Solver::new().solve(&puzzle(&[0; 81])).solution.unwrap();
        for round in 0..12 {
            let (mut cells, mut givens) = ((0..81).collect_vec(), [0; 81]);
            rng.shuffle(&mut cells);
            cells[..clues]
                .iter()
                .for_each(|&cell| givens[cell] = full.digits()[cell]);
            givens[cells[80]] = if round % 2 == 0 {
                0
            } else {
                1 + rng.below(9) as u8
            };
            let expected = solutions(&puzzle(&givens), TREE_ALONE);
            assert!(
                solutions(&puzzle(&givens), LEARNER_ALONE) == expected,
                "{givens:?}"
            );
            counts.push(expected.len());
        }
    }
    assert!(counts.contains(&0) && counts.iter().any(|&count| count > 100));
}

#[test]
fn an_empty_large_grid_is_filled_in_little_more_than_a_guess_a_cell() {
    let puzzle = Puzzle::from_digits(&[0; 625]).unwrap();
    let budget = Budget::unlimited().work(2000);
    let verdict = Engine::Auto.verdict(puzzle.geometry(), &puzzle.domains(), &budget);
    assert_eq!(verdict.solutions.len(), 2);
}

#[test]
fn a_count_goes_on_when_solutions_are_too_many_to_remember() {
    // The 28,200,960 grids of size 6, with the first row fixed.
    let givens = (1..=6).chain([0; 30]).collect_vec();
    let puzzle = Puzzle::from_digits(&givens).unwrap();
    let all = solutions(&puzzle, BOTH);
    assert!(all.len() * 36 > MAX_REMEMBERED && all.iter().all_unique());
    assert_eq!(all.len(), 28_200_960 / 720);
}
