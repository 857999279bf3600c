//! The pattern techniques, on positions made at random or by hand.

use std::collections::BTreeSet;

use ninefold::{
    Boxes, Candidate, Cell, Explainer, Layout, Position, Puzzle, Report, Rule, RuleKind, Shape,
    Solver, Step, Technique,
};

use crate::common::{Rng, assert_sound, isomorph, puzzle, random_puzzle};

const ONE_DIGIT: &str = "fish,single-digit,simple-colouring,multi-colouring";

/// Every step of these techniques, accepted by `verify`.
fn steps(puzzle: &Puzzle, entries: &[u8], marks: &[Vec<u8>], techniques: &str) -> Vec<Step> {
    let position = Position::new(puzzle).with_entries(puzzle, entries).unwrap();
    let position = position.with_marks(puzzle, marks).unwrap();
    let explainer = Explainer::new().assume_unique(true).techniques(techniques);
    let found = explainer
        .unwrap()
        .alternatives(puzzle, Some(&position))
        .unwrap();
    let verification = ninefold::verify(&found.to_json()).unwrap();
    assert!(
        verification.valid,
        "{puzzle} {entries:?} {marks:?}: {verification}"
    );
    found.steps
}

/// The techniques that apply to a random position which `solution` completes. Each cell is entered
/// with the first chance, and each wrong digit is marked with the second, both in 100.
fn on_random_position(
    puzzle: &Puzzle,
    solution: &[u8],
    [entered, marked]: [usize; 2],
    techniques: &str,
    rng: &mut Rng,
) -> Vec<&'static str> {
    let entries: Vec<u8> = solution
        .iter()
        .map(|&digit| digit * u8::from(rng.below(100) < entered))
        .collect();
    let marks = |&right: &u8| {
        (1..=puzzle.size() as u8)
            .filter(|&digit| digit == right || rng.below(100) < marked)
            .collect()
    };
    let marks: Vec<Vec<u8>> = solution.iter().map(marks).collect();
    let cells = puzzle.cells();
    let holds = |candidate: &Candidate| {
        solution[cells.binary_search(&candidate.cell).unwrap()] == candidate.digit
    };
    let technique = |step: Step| {
        assert!(
            step.place.iter().all(holds) && !step.remove.iter().any(holds) && !step.contradiction,
            "{puzzle}: {step}"
        );
        step.technique
    };
    steps(puzzle, &entries, &marks, techniques)
        .into_iter()
        .map(technique)
        .collect()
}

fn assert_all_found(found: &BTreeSet<&str>, families: &[&str], except: &[&str]) {
    let wanted = Technique::all()
        .iter()
        .filter(|technique| families.contains(&technique.family.id()));
    let ids = wanted.map(|technique| technique.id);
    let missing: Vec<_> = ids
        .filter(|id| !found.contains(id) && !except.contains(id))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

fn empty(shape: Shape, rules: Vec<Rule>) -> Puzzle {
    let cells = shape.size() * shape.size();
    Puzzle::new(shape, rules, &vec![0; cells]).unwrap()
}

fn any_solution(puzzle: &Puzzle) -> Vec<u8> {
    Solver::new().limit(1).solve_all(puzzle).solutions[0]
        .digits()
        .to_vec()
}

/// Marks of a 9x9 in which 1 can go where `picture` has an `x`, and the other digits anywhere.
fn ones_at(picture: &str) -> Vec<Vec<u8>> {
    let cells = picture.chars().filter(|&symbol| symbol != ' ');
    cells
        .map(|symbol| (2 - u8::from(symbol == 'x')..=9).collect())
        .collect()
}

#[test]
fn every_fish_and_colouring_is_found_and_sound() {
    let (mut rng, mut found) = (Rng::new(1), BTreeSet::new());
    let techniques = format!("{ONE_DIGIT},3d-medusa,w-wing,templates");
    for _ in 0..12 {
        let puzzle = random_puzzle(9, &mut rng);
        found.extend(on_random_position(
            &puzzle,
            &any_solution(&puzzle),
            [0, 75],
            &techniques,
            &mut rng,
        ));
    }
    assert_all_found(
        &found,
        &["fish", "single-digit", "colouring", "templates"],
        &["dual-two-string-kite", "mutant-squirmbag", "mutant-whale"],
    );
    assert!(found.contains("w-wing"));
}

#[test]
fn patterns_are_sound_on_other_geometries() {
    let mut rng = Rng::new(2);
    let regions = ["111222", "113222", "133344", "533444", "555664", "556666"].concat();
    let region = |label: u8| {
        let cells = (0..36).filter(|&index| regions.as_bytes()[usize::from(index)] == label);
        cells
            .map(|index: u8| Cell::new(index / 6 + 1, index % 6 + 1))
            .collect()
    };
    let jigsaw = Boxes::Regions((b'1'..=b'6').map(region).collect());
    let twins = Shape::square(9).with_layout(Layout::TwinCorner).unwrap();
    let puzzles = [
        empty(Shape::square(6).with_boxes(jigsaw), Vec::new()),
        empty(Shape::square(7).with_boxes(Boxes::None), Vec::new()),
        empty(Shape::square(9), vec![Rule::new(RuleKind::Windoku)]),
        empty(Shape::square(9), vec![Rule::new(RuleKind::AntiKnight)]),
        empty(Shape::square(12), Vec::new()),
        Puzzle::new(twins, Vec::new(), &[0; 153]).unwrap(),
    ];
    let techniques = format!("{ONE_DIGIT},3d-medusa,w-wing,templates,exotic");
    for puzzle in &puzzles {
        let solution = any_solution(puzzle);
        let found = (0..2)
            .flat_map(|_| on_random_position(puzzle, &solution, [15, 50], &techniques, &mut rng));
        assert!(found.count() > 0, "{:?}", puzzle.shape());
    }
}

#[test]
fn every_rectangle_is_found_and_sound() {
    let (mut rng, mut found) = (Rng::new(3), BTreeSet::new());
    for round in 0..30 {
        let puzzle = random_puzzle([9, 9, 6][round % 3], &mut rng);
        let solution = any_solution(&puzzle);
        for entered in (0..60).step_by(3) {
            found.extend(on_random_position(
                &puzzle,
                &solution,
                [entered, 85],
                "uniqueness",
                &mut rng,
            ));
        }
    }
    assert_all_found(&found, &["uniqueness"], &["bug-plus-one"]);
}

#[test]
fn a_grave_with_one_extra_candidate_is_found() {
    let mut rng = Rng::new(4);
    let explainer = Explainer::new().assume_unique(true).full(true);
    let explainer = explainer
        .techniques("singles,subsets,intersections,bug-plus-one")
        .unwrap();
    let uses_grave = |_: &usize| {
        let explanation = explainer.explain(&random_puzzle(9, &mut rng));
        assert_sound(&explanation).assumes_unique
    };
    assert!((0..500).find(uses_grave).is_some());
}

#[test]
fn rectangles_are_sound_on_puzzles_that_tripped_other_solvers() {
    let reports = [
        "1549..........41...6.75...9.1...8...69...7.4...5....37.8.....1.....3..68......5..",
        "...73.4.......4.1......28.33.9...14.5.......2.64...3.98.32......7.6.......5.71...",
    ];
    let mut rng = Rng::new(6);
    for puzzle in reports.map(puzzle) {
        let solution = any_solution(&puzzle);
        let found = (0..300).flat_map(|round| {
            on_random_position(&puzzle, &solution, [round / 3, 100], "uniqueness", &mut rng)
        });
        assert!(found.count() > 0, "{puzzle}");
    }
}

#[test]
fn a_rectangle_needs_corners_that_the_puzzle_leaves_free() {
    // With the rectangle r1c1, r1c2, r3c1, r3c2 open this grid has two solutions, so each corner
    // in turn is fixed: by a given, or by a restriction that leaves it unfilled.
    let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let mut givens = solution;
    [0, 1, 8, 9]
        .into_iter()
        .for_each(|corner| givens[corner] = 0);
    let mut entries = solution;
    entries[9] = 0;
    let unmarked = vec![Vec::new(); 16];
    let mut definition = serde_json::to_value(Puzzle::from_digits(&givens).unwrap()).unwrap();
    let mut allowed = vec![vec![1, 2, 3, 4]; 16];
    allowed[0] = vec![1, 3];
    definition["candidates"] = serde_json::json!(allowed);
    givens[0] = 1;
    for puzzle in [
        serde_json::from_value(definition).unwrap(),
        Puzzle::from_digits(&givens).unwrap(),
    ] {
        assert_eq!(ninefold::unique(&puzzle).status, ninefold::Status::Unique);
        assert_eq!(steps(&puzzle, &entries, &unmarked, "uniqueness"), []);
    }
}

#[test]
fn a_tridagon_needs_an_odd_number_of_rising_diagonals() {
    let grid = empty(Shape::square(9), Vec::new());
    let with = |last_box: [(usize, usize); 3], guardians: &[(usize, usize)]| {
        let falling = [(0, 0), (0, 3), (3, 0)]
            .map(|(row, column)| [0, 1, 2].map(|step| (row + step, column + step)));
        let mut marks = vec![Vec::new(); 81];
        for &(row, column) in falling.as_flattened().iter().chain(&last_box) {
            marks[9 * row + column] = vec![1, 2, 3];
            marks[9 * row + column].extend(guardians.contains(&(row, column)).then_some(4));
        }
        steps(&grid, &[0; 81], &marks, "tridagon,tridagon-guardians")
    };
    let (rising, falling) = ([(3, 5), (4, 4), (5, 3)], [(3, 3), (4, 4), (5, 5)]);
    assert_eq!(with(falling, &[(0, 0)]), []);
    assert_eq!(
        with(rising, &[(0, 0)])[0].remove,
        [1, 2, 3].map(|digit| Candidate::from([1, 1, digit]))
    );
    let in_one_row = with(rising, &[(0, 0), (0, 3)]);
    let removed: BTreeSet<_> = in_one_row
        .iter()
        .flat_map(|step| step.remove.clone())
        .collect();
    assert_eq!(
        removed,
        [2, 3, 5, 6, 7, 8, 9]
            .map(|column| Candidate::from([1, column, 4]))
            .into()
    );
}

#[test]
fn famous_patterns_are_found_in_every_orientation() {
    // Easter Monster, by JPF, and Golden Nugget, by tarek.
    let monster =
        puzzle("1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1");
    let nugget =
        puzzle(".......39.....1..5..3.5.8....8.9...6.7...2...1..4.......9.8..5..2....6..4..7.....");
    let mut rng = Rng::new(5);
    for (puzzle, id, removals) in [
        (&monster, "sk-loop", 13),
        (&monster, "msls", 13),
        (&nugget, "junior-exocet", 1),
    ] {
        for _ in 0..6 {
            let found = steps(
                &isomorph(puzzle, &mut rng),
                &[0; 81],
                &vec![Vec::new(); 81],
                id,
            );
            assert!(
                found.iter().any(|step| step.remove.len() >= removals),
                "{id}"
            );
        }
    }
}

#[test]
fn rare_patterns_on_one_digit_are_found() {
    let grid = empty(Shape::square(9), Vec::new());
    let cases: [(&str, &str, &[[u8; 3]]); 3] = [
        (
            "dual-two-string-kite",
            "..x....x. ...xxxx.. x.......x .xxxxxxxx .x.xxxxxx xx.xxxxxx .x.xxxxxx .x.xxxxxx .x.xxxxxx",
            &[[4, 9, 1], [6, 8, 1]],
        ),
        (
            "mutant-squirmbag",
            "x....x..x .xx.xx..x ...x...xx x..x...xx .....x.x. xx.x..xx. x..xxxx.x .xx.x.x.. x.....xxx",
            &[[7, 9, 1], [9, 9, 1]],
        ),
        (
            "mutant-whale",
            "x.x.x.x.. x...x...x .xxxx..x. .x..x.x.x ...xx..xx x.x.x.... xxx..xxx. .xx..x..x xx......x",
            &[[7, 1, 1]],
        ),
    ];
    for (id, picture, remove) in cases {
        let remove: Vec<Candidate> = remove.iter().map(|&candidate| candidate.into()).collect();
        let found = steps(&grid, &[0; 81], &ones_at(picture), id);
        assert!(found.iter().any(|step| step.remove == remove), "{id}");
    }
}
