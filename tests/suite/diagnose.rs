//! Broken puzzles, spare givens and proofs for sceptics.

use std::fs;

use itertools::Itertools;
use ninefold::{
    Candidate, Cell, Diagnoser, Puzzle, RepairKind, Rule, RuleKind, Shape, Solver, Status, Symmetry,
};

use crate::common::broken::{assert_valid, check_typo, checked_diagnosis, edited, with_digits};
use crate::common::{Rng, ninefold, puzzle, random_puzzle};

const PROPER: &str =
    "1..2....4.9.5.367..4..7.....1.....59..2...3..97.....2.....1..6..853.9.1.4....6..5";
const HARD: &str =
    ".....7..4.....6..386.2.....5.9.82...64.....8.......7.........42.1..3....7.3.....9";

fn is_unique(puzzle: &Puzzle) -> bool {
    ninefold::unique(puzzle).status == Status::Unique
}

fn givens(puzzle: &Puzzle) -> Vec<Candidate> {
    let cells = puzzle
        .cells()
        .into_iter()
        .zip(puzzle.givens().digits().to_vec());
    cells
        .filter(|&(_, digit)| digit != 0)
        .map(|(cell, digit)| Candidate { cell, digit })
        .collect()
}

#[test]
fn the_original_is_among_the_repairs_of_a_typo() {
    let mut rng = Rng::new(5);
    let sizes = [4, 6, 9, 9, 9].into_iter().cycle().take(50);
    let statuses = sizes
        .map(|size| check_typo(&random_puzzle(size, &mut rng), &mut rng))
        .collect_vec();
    assert!(statuses.contains(&Status::None) && statuses.contains(&Status::Multiple));
}

#[test]
fn each_kind_of_slip_is_undone() {
    let slips = [
        (RepairKind::Move, "9.5.367..4", "9.5.367.4."),
        (RepairKind::Swap, ".853.9", ".583.9"),
        (RepairKind::Shift, ".853.9.1.4", "853.9.1..4"),
        (RepairKind::Remove, "1..2....4", "1.12....4"),
    ];
    for (kind, right, wrong) in slips {
        let diagnosis = checked_diagnosis(&puzzle(&PROPER.replacen(right, wrong, 1)));
        let original = diagnosis
            .repairs
            .iter()
            .find(|repair| repair.puzzle.to_string() == PROPER);
        assert_eq!(
            original.map(|repair| repair.kind),
            Some(kind),
            "{diagnosis}"
        );
    }
}

#[test]
fn a_proved_number_of_additions_is_the_least() {
    let mut rng = Rng::new(6);
    for _ in 0..12 {
        let proper = random_puzzle(4, &mut rng);
        let draft = edited(&proper, &givens(&proper)[..1 + rng.below(3)], &[]);
        let ambiguity = checked_diagnosis(&draft).ambiguity.unwrap();
        let is_enough = |size: usize| {
            let solutions = Solver::new().solve_all(&draft).solutions;
            solutions.iter().any(|solution| {
                let same = |other: &&ninefold::Grid, cells: &[usize]| {
                    cells
                        .iter()
                        .all(|&cell| other.digits()[cell] == solution.digits()[cell])
                };
                (0..16)
                    .combinations(size)
                    .any(|cells| solutions.iter().filter(|other| same(other, &cells)).count() == 1)
            })
        };
        assert!(ambiguity.additions_proved);
        assert!(is_enough(ambiguity.least_additions) && !is_enough(ambiguity.least_additions - 1));
    }
}

#[test]
fn additions_can_keep_the_symmetry_and_an_empty_grid_gets_some() {
    let thinned = ninefold::Diagnoser::new()
        .keep_symmetry(true)
        .minimize(&puzzle(PROPER))
        .definition;
    let mut orbit = vec![givens(&thinned)[0].cell];
    for _ in 0..3 {
        let last = orbit[orbit.len() - 1];
        orbit.push(Cell::new(last.column, 10 - last.row));
    }
    let mut gone = givens(&thinned);
    gone.retain(|given| orbit.contains(&given.cell));
    let diagnosis = checked_diagnosis(&edited(&thinned, &gone, &[]));
    assert!(
        diagnosis
            .repairs
            .iter()
            .any(|repair| repair.kind == RepairKind::Add && repair.symmetry == Symmetry::Rotate90)
    );
    let empty = checked_diagnosis(&puzzle(&".".repeat(81)))
        .ambiguity
        .unwrap();
    assert_eq!((empty.least_additions, empty.open_cells.len()), (17, 81));
}

#[test]
fn redundant_givens_are_exactly_those_that_can_go() {
    let proper = puzzle(PROPER);
    let diagnosis = checked_diagnosis(&proper);
    let spare = |puzzle: &Puzzle| {
        givens(puzzle)
            .into_iter()
            .filter(|&given| is_unique(&edited(puzzle, &[given], &[])))
            .collect_vec()
    };
    assert_eq!(diagnosis.symmetry, Symmetry::Rotate90);
    assert_eq!(diagnosis.redundancy.unwrap().givens, spare(&proper));

    let minimal = puzzle(ninefold(&["minimize", PROPER], "").stdout.trim());
    assert!(is_unique(&minimal) && spare(&minimal).is_empty());
    assert!(ninefold::diagnose(&minimal).redundancy.unwrap().minimal);
    let full = puzzle(&ninefold::solve(&proper).to_string());
    let symmetric = Diagnoser::new().keep_symmetry(true).minimize(&full);
    assert!(!symmetric.removed.is_empty() && is_unique(&symmetric.definition));
    assert_eq!(
        ninefold::diagnose(&symmetric.definition).symmetry,
        Symmetry::Full
    );
    assert_eq!(ninefold(&["minimize", &".".repeat(16)], "").status, 1);
}

#[test]
fn possibilities_are_the_digits_of_all_solutions() {
    let mut rng = Rng::new(7);
    for size in [4, 6, 9] {
        let proper = random_puzzle(size, &mut rng);
        let draft = edited(&proper, &givens(&proper)[..2], &[]);
        let solutions = Solver::new().solve_all(&draft).solutions;
        let digits = |cell: usize| {
            solutions
                .iter()
                .map(|grid| grid.digits()[cell])
                .sorted()
                .dedup()
                .collect_vec()
        };
        assert_eq!(
            ninefold::possibilities(&draft).digits,
            (0..size * size).map(digits).collect_vec()
        );
    }
}

#[test]
fn conflicts_and_redundancy_cover_rules() {
    let cage = |row, sum| {
        Rule::new(RuleKind::Cage)
            .with_cells([Cell::new(row, 1), Cell::new(row, 2)])
            .with_value(sum)
    };
    let caged = |rules| {
        with_digits(
            &Puzzle::new(Shape::square(9), rules, &[0; 81]).unwrap(),
            puzzle(PROPER).givens().digits(),
        )
    };
    let solution = ninefold::solve(&puzzle(PROPER)).solution.unwrap();
    let sum =
        |row: usize| u16::from(solution.digits()[9 * row - 9] + solution.digits()[9 * row - 8]);

    let impossible = ninefold::diagnose(&caged(vec![cage(1, sum(1)), cage(5, 18)]));
    assert_valid(&impossible);
    assert!(
        impossible
            .to_string()
            .contains("The 18 cage at r5c1 cannot be met"),
        "{impossible}"
    );
    assert_eq!(impossible.amendments[0].replacement, Some(cage(5, sum(5))));
    let conflict = impossible.conflict.unwrap();
    assert_eq!((conflict.clues.len(), conflict.rules), (0, vec![1]));
    assert_eq!(
        ninefold::diagnose(&caged(vec![cage(1, sum(1))]))
            .redundancy
            .unwrap()
            .rules,
        [0]
    );
}

#[test]
fn a_proof_is_accepted_until_any_file_is_changed() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_str().unwrap();
    let (clash, full) = (
        format!("11{}", ".".repeat(79)),
        ninefold::solve(&puzzle(HARD)).to_string(),
    );
    for (line, status) in [
        (&clash[..], "none"),
        (&".".repeat(16), "multiple"),
        (&full, "unique"),
        (HARD, "unique"),
    ] {
        assert_eq!(
            ninefold(&["unique", "--proof", path, line], "")
                .stdout
                .trim(),
            status
        );
        assert_eq!(ninefold(&["verify", path], "").stdout, "valid\n", "{line}");
    }
    type Change = fn(&str) -> String;
    let changes: [(&str, Change, i32); 7] = [
        ("proof.drat", |_| "0\n".into(), 1),
        (
            "proof.drat",
            |text| text.lines().filter(|line| line.trim() != "0").join("\n"),
            1,
        ),
        ("puzzle.cnf", |text| format!("{text}1 0\n-1 0\n"), 1),
        ("solution.txt", |text| text.replacen("32", "23", 1), 1),
        (
            "certificate.json",
            |text| text.replace(".....7..4", "........4"),
            1,
        ),
        ("certificate.json", |text| text.replace("unique", "none"), 1),
        (
            "certificate.json",
            |text| text.replace("\"version\":1", "\"version\":2"),
            2,
        ),
    ];
    for (name, change, status) in changes {
        let (file, text) = (
            folder.path().join(name),
            fs::read_to_string(folder.path().join(name)).unwrap(),
        );
        fs::write(&file, change(&text)).unwrap();
        assert_eq!(ninefold(&["verify", path], "").status, status, "{name}");
        fs::write(&file, text).unwrap();
    }
}

#[test]
fn exports_are_met_by_the_solution_and_by_no_near_miss() {
    let proper = puzzle(PROPER);
    let solution = ninefold::solve(&proper).solution.unwrap().digits().to_vec();
    let relabelled = solution.iter().map(|digit| digit % 9 + 1).collect_vec();
    let cnf = ninefold(&["convert", "--to", "cnf", PROPER], "").stdout;
    let satisfies = |digits: &[u8]| {
        let is_true = |literal: i32| {
            let index = literal.unsigned_abs() as usize - 1;
            (usize::from(digits[index / 9]) == index % 9 + 1) == (literal > 0)
        };
        let literals = |line: &str| {
            line.split(' ')
                .map(|word| word.parse().unwrap())
                .filter(|&literal: &i32| literal != 0)
                .collect_vec()
        };
        let mut clauses = cnf.lines().filter(|line| !line.starts_with(['c', 'p']));
        clauses.all(|line| literals(line).into_iter().any(is_true))
    };
    assert!(satisfies(&solution) && !satisfies(&relabelled));

    let cover = ninefold(&["convert", "--to", "dlx", PROPER], "").stdout;
    let (items, options) = cover.split_once('\n').unwrap();
    let starts = |(cell, digit): (Cell, &u8)| format!("{cell} r{}n{digit} ", cell.row);
    let chosen = proper.cells().into_iter().zip(&solution).map(starts);
    let chosen = chosen.map(|start| {
        options
            .lines()
            .find(|option| option.starts_with(&start))
            .unwrap()
    });
    assert!(
        chosen
            .flat_map(|option| option.split(' '))
            .sorted()
            .eq(items.split(' ').sorted())
    );
}

#[test]
fn a_minimized_variant_keeps_its_rules() {
    let full = "1234341243212143";
    let run = ninefold(&["minimize", "--rules", "cage 3: r1c1 r1c2", full], "");
    let left = puzzle(&run.stdout);
    assert_eq!(left.rules().len(), 1);
    assert_eq!(ninefold::solve(&left).to_string(), full);
}

#[test]
fn a_mistyped_cage_cell_is_pointed_out() {
    let cages = "cage 3: r1c1 r1c2, cage 7: r1c2 r1c4, cage 10: r2c1-r2c4, cage 10: r3c1-r3c4, cage 10: r4c1-r4c4";
    let said = ninefold(&["diagnose", "--rules", cages, "................"], "").stdout;
    assert!(said.contains("r1c2 is in more than one cage"), "{said}");
    assert!(said.contains("r1c3 is in no cage"), "{said}");
}

#[test]
fn an_explanation_from_a_wrong_entry_says_so_first() {
    let entries = format!("2{}", ".".repeat(80));
    let said = ninefold(&["puzzles/shortz-301.txt", "--entries", &entries], "").stdout;
    assert!(
        said.split("\n\n").next().unwrap().contains("mistake"),
        "{said}"
    );
}
