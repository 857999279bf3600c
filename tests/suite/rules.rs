//! The engines check each other, and the plain check, on random puzzles with random rules.

use std::collections::HashSet;

use ninefold::{Boxes, Cell, Engine, Format, Grid, Layout, Puzzle, Rule, RuleKind, Shape, Solver};

use crate::common::random_rules::{needs_a_shape, puzzles_with, random_rule};
use crate::common::{Rng, assert_sound, ninefold};

pub fn solutions(engine: Engine, puzzle: &Puzzle) -> HashSet<Grid> {
    let all = Solver::new().engine(engine).solve_all(puzzle);
    let distinct: HashSet<Grid> = all.solutions.iter().cloned().collect();
    assert!(all.exact && distinct.len() == all.solutions.len());
    distinct
}

pub fn assert_engines_find(puzzle: &Puzzle, expected: &HashSet<Grid>) {
    for engine in [Engine::Auto, Engine::Dlx, Engine::Sat] {
        let json = serde_json::to_string(puzzle).unwrap();
        assert!(solutions(engine, puzzle) == *expected, "{engine:?} {json}");
    }
}

/// Our format and SudokuPad's give the puzzle back, and the others a puzzle with as many solutions.
pub fn assert_survives_writing(puzzle: &Puzzle, count: usize) {
    let json = serde_json::to_string(puzzle).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), *puzzle);
    let written =
        |format| ninefold::write(&puzzle.clone().into(), format).map(|written| written.text);
    let own = written(Format::Ninefold).unwrap();
    assert_eq!(crate::common::puzzle(&own), *puzzle, "{own}");
    let played = written(Format::SudokuPad).unwrap();
    assert_eq!(crate::common::puzzle(&played), *puzzle, "{own}");
    for format in [Format::Iss, Format::FPuzzles, Format::SudokuMaker] {
        match written(format) {
            Ok(text) => {
                let found = solutions(Engine::Auto, &crate::common::puzzle(&text));
                assert_eq!(found.len(), count, "{own}{text}");
            }
            Err(error) => assert!(error.to_string().contains("cannot hold"), "{error}"),
        }
    }
}

/// The steps are sound, and settle the puzzle unless it has several solutions.
fn assert_explained(puzzle: &Puzzle) {
    let explanation = ninefold::explain(puzzle);
    let is_settled = explanation.status != ninefold::Status::Multiple;
    assert_eq!(
        assert_sound(&explanation).complete,
        is_settled,
        "{puzzle:?}"
    );
}

#[test]
fn engines_find_exactly_the_4x4_grids_that_pass_each_rules_plain_check() {
    let mut rng = Rng::new(7);
    let grids = solutions(Engine::Dlx, &Puzzle::from_digits(&[0; 16]).unwrap());
    for &kind in RuleKind::ALL.iter().filter(|&&kind| !needs_a_shape(kind)) {
        for puzzle in puzzles_with(kind, &mut rng) {
            let passing = grids
                .iter()
                .filter(|grid| puzzle.is_solved_by(grid.digits()));
            let passing = passing.cloned().collect();
            assert_engines_find(&puzzle, &passing);
            assert_survives_writing(&puzzle, passing.len());
            assert_explained(&puzzle);
        }
    }
}

/// A full grid of the shape, from a few random givens.
fn random_grid(shape: &Shape, cell_count: usize, rng: &mut Rng) -> Vec<u8> {
    loop {
        let mut seeds = vec![0; cell_count];
        for (digit, cell) in (1..=shape.size() as u8).zip(rng.order(cell_count)) {
            seeds[cell] = digit;
        }
        let puzzle = Puzzle::new(shape.clone(), Vec::new(), &seeds).unwrap();
        if let Some(solution) = ninefold::solve(&puzzle).solution {
            return solution.digits().to_vec();
        }
    }
}

#[test]
fn engines_agree_on_random_mixtures_of_rules() {
    let mut rng = Rng::new(8);
    let double = Shape::square(6).with_layout(Layout::Double).unwrap();
    let shapes = [
        (Shape::square(5), 25),
        (Shape::square(6), 36),
        (Shape::square(6).with_boxes(Boxes::None), 36),
        (double, 60),
        (Shape::square(9), 81),
        (Shape::square(12), 144),
    ];
    let mut checked_rules = 0;
    for (shape, cell_count) in shapes.iter().cycle().take(90) {
        let grid = random_grid(shape, *cell_count, &mut rng);
        let build =
            |rules: &[Rule], givens: &[u8]| Puzzle::new(shape.clone(), rules.to_vec(), givens);
        let kinds = [(); 4].map(|()| RuleKind::ALL[rng.below(RuleKind::ALL.len())]);
        let mut rules = Vec::new();
        for attempt in 0..300 {
            let kind = [kinds[attempt % 4], RuleKind::Cage][usize::from(attempt % 3 == 0)];
            let rule = [random_rule(kind, shape.size(), &mut rng)];
            if rules.len() < 20 && build(&rule, &grid).is_ok_and(|p| p.is_solved_by(&grid)) {
                rules.extend(rule);
            }
        }
        // The fewest givens that leave a number of solutions that can be listed.
        let mut givens = vec![0; *cell_count];
        for cells in rng.order(*cell_count).chunks(3) {
            let puzzle = build(&rules, &givens).unwrap();
            if Solver::new().limit(60).count(&puzzle).exact {
                assert_engines_find(&puzzle, &solutions(Engine::Sat, &puzzle));
                assert_explained(&puzzle);
                checked_rules += rules.len();
                break;
            }
            cells.iter().for_each(|&cell| givens[cell] = grid[cell]);
        }
    }
    assert!(
        checked_rules >= 90,
        "only {checked_rules} rules were checked"
    );
}

#[test]
fn dancing_links_refuses_what_is_no_exact_cover() {
    let grid = ".".repeat(16);
    let count = |rules| ninefold(&["count", "--engine", "dlx", "--rules", rules, &grid], "");
    assert_eq!(count("anti-knight").stdout, "24\n");
    let refused = count("non-consecutive");
    assert_eq!((refused.status, refused.stdout.as_str()), (2, "error\n"));
    assert!(refused.stderr.contains("the non-consecutive rule is not"));
}

#[test]
fn more_cells_that_differ_than_digits_have_no_solution_at_once() {
    let cells = (0..30).map(|index| Cell::new(1 + index / 16, 1 + index % 16));
    for kind in [RuleKind::Cage, RuleKind::Renban] {
        let rule = Rule::new(kind).with_cells(cells.clone());
        let puzzle = Puzzle::new(Shape::square(16), vec![rule], &[0; 256]).unwrap();
        assert_engines_find(&puzzle, &HashSet::new());
    }
}
