//! One suite for every back end, against a plain backtracking search.

use super::vector::ALL;
use super::*;

const EASY: &str =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";
const HARD: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// Peter Norvig's impossible puzzle, on which searches by cell take minutes.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

fn digits(line: &str) -> Digits {
    std::array::from_fn(|cell| line.as_bytes()[cell].saturating_sub(b'0'))
}

struct Random(crate::base::Rng);

impl Random {
    fn new(seed: u64) -> Self {
        Self(crate::base::Rng::new(seed))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.below(bound)
    }

    fn order<const N: usize>(&mut self) -> [usize; N] {
        let mut order = std::array::from_fn(|i| i);
        self.0.shuffle(&mut order);
        order
    }

    fn lines(&mut self) -> Vec<usize> {
        let bands = self.order::<3>();
        bands
            .iter()
            .flat_map(|band| self.order::<3>().map(|line| 3 * band + line))
            .collect()
    }

    fn isomorph(&mut self, grid: &Digits) -> Digits {
        let (rows, columns, labels) = (self.lines(), self.lines(), self.order::<9>());
        let [down, across] = [[9, 1], [1, 9]][self.below(2)];
        std::array::from_fn(
            |cell| match grid[rows[cell / 9] * down + columns[cell % 9] * across] {
                0 => 0,
                digit => labels[usize::from(digit) - 1] as u8 + 1,
            },
        )
    }

    /// A puzzle of 30 to 45 clues, one in four of them with a misprint.
    fn puzzle(&mut self) -> Digits {
        let mut grid = self.isomorph(&solutions(Backend::current(), &candidates(&digits(HARD)))[0]);
        let blanks = 36 + self.below(16);
        for cell in &self.order::<81>()[..blanks] {
            grid[*cell] = 0;
        }
        if self.below(4) == 0 {
            grid[self.below(81)] = self.below(9) as u8 + 1;
        }
        grid
    }
}

fn sees(a: usize, b: usize) -> bool {
    a != b && (a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3))
}

fn backtrack(candidates: Candidates, mut grid: Digits, found: &mut Vec<Digits>) {
    let open = (0..81).filter(|&cell| grid[cell] == 0);
    let Some(cell) = open.min_by_key(|&cell| candidates[cell].count_ones()) else {
        return found.push(grid);
    };
    for digit in (0..9).filter(|digit| candidates[cell] >> digit & 1 == 1) {
        grid[cell] = digit + 1;
        let rest = std::array::from_fn(|other| {
            candidates[other] & !(u16::from(sees(cell, other)) << digit)
        });
        backtrack(rest, grid, found);
    }
}

fn solutions(backend: Backend, candidates: &Candidates) -> Vec<Digits> {
    let mut found = Vec::new();
    let end = backend.visit(candidates, &mut Budget::unlimited().meter(), |solution| {
        found.push(*solution);
        ControlFlow::Continue(())
    });
    assert_eq!(end, Ok(()));
    found
}

/// Checks the solutions against backtracking, and their order across back ends.
fn check(candidates: &Candidates) -> usize {
    let mut expected = Vec::new();
    backtrack(*candidates, [0; 81], &mut expected);
    let mut found = solutions(Backend::current(), candidates);
    for backend in Backend::available() {
        assert_eq!(solutions(backend, candidates), found, "{backend:?}");
        let count = backend.count(candidates, u64::MAX, &mut Budget::unlimited().meter());
        assert_eq!(count, (expected.len() as u64, Ok(())), "{backend:?}");
    }
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
    found.len()
}

#[test]
fn random_puzzles_have_the_solutions_that_backtracking_finds() {
    let mut random = Random::new(1);
    let counts: Vec<_> = (0..200)
        .map(|_| check(&candidates(&random.puzzle())))
        .collect();
    assert!([0, 1, 2].iter().all(|count| counts.contains(count)));
}

#[test]
fn pencil_marks_have_the_solutions_that_backtracking_finds() {
    let mut random = Random::new(2);
    let solved = solutions(Backend::current(), &candidates(&digits(EASY)))[0];
    for _ in 0..200 {
        let mut marks = candidates(&random.isomorph(&solved));
        for _ in 0..200 {
            marks[random.below(81)] |= 1 << random.below(9);
        }
        marks[random.below(81)] &= !(1 << random.below(9));
        check(&marks);
    }
}

#[test]
fn clashes_and_empty_cells_have_no_solution() {
    for backend in Backend::available() {
        let count = |candidates: &Candidates| {
            backend.count(candidates, 1, &mut Budget::unlimited().work(1).meter())
        };
        for a in 0..81 {
            let mut marks = [ALL; 81];
            marks[a] = 0;
            assert_eq!(count(&marks), (0, Ok(())));
            for b in (0..a).filter(|&b| sees(a, b)) {
                let mut grid = [0; 81];
                (grid[a], grid[b]) = (9, 9);
                assert_eq!(count(&candidates(&grid)), (0, Ok(())));
            }
        }
    }
}

#[test]
fn sparse_contradictions_take_little_work() {
    let lines = [
        IMPOSSIBLE,
        "..........5......4..........4.2.....2...45.........3.5....1...........5.3........",
        ".........1....4...4.2.1.3..2.1...4.55............52..1.5......4....4..........1..",
        "........4..5...3.....4.3........6....3..4......4.3............5...1.24.33..5.....",
    ];
    let (mut random, budget) = (Random::new(3), Budget::unlimited().work(5000));
    for backend in Backend::available() {
        for line in lines.repeat(30) {
            let puzzle = candidates(&random.isomorph(&digits(line)));
            assert_eq!(
                backend.count(&puzzle, 2, &mut budget.meter()),
                (0, Ok(())),
                "{line}"
            );
        }
    }
}

#[test]
fn a_count_stops_at_its_limit_or_its_budget() {
    let budget = Budget::unlimited().work(1000);
    let stopped = Backend::current().count(&[ALL; 81], u64::MAX, &mut budget.meter());
    assert!(stopped.0 > 0 && stopped.1 == Err(Stopped));
    for backend in Backend::available() {
        assert_eq!(
            backend.count(&[ALL; 81], u64::MAX, &mut budget.meter()),
            stopped
        );
        for limit in [0, 1, 77] {
            assert_eq!(
                backend.count(&[ALL; 81], limit, &mut budget.meter()),
                (limit, Ok(()))
            );
        }
    }
}

#[test]
fn a_batch_answers_as_single_searches_do() {
    let mut random = Random::new(4);
    let mut puzzles: Vec<_> = (0..300).map(|_| random.puzzle()).collect();
    let solved = solutions(Backend::current(), &candidates(&digits(EASY)))[0];
    for special in [
        digits(EASY),
        digits(HARD),
        digits(IMPOSSIBLE),
        solved,
        [0; 81],
        [1; 81],
        [10; 81],
    ] {
        for _ in 0..5 {
            puzzles.insert(random.below(300), special);
        }
    }
    let budget = Budget::unlimited();
    let single = |puzzle| {
        let (backend, puzzle) = (Backend::current(), candidates(puzzle));
        let count = backend.count(&puzzle, 2, &mut budget.meter()).0;
        let first = backend.first(&puzzle, &mut budget.meter()).unwrap();
        (
            [Status::None, Status::Unique, Status::Multiple][count as usize],
            first.unwrap_or([0; 81]),
        )
    };
    let (verdicts, firsts): (Vec<_>, Vec<_>) = puzzles.iter().map(single).unzip();
    for backend in Backend::available() {
        for (puzzle, &verdict) in puzzles.iter().zip(&verdicts) {
            assert_eq!(backend.status(puzzle, &mut budget.meter()), verdict);
        }
        for (size, wanted) in [1, 7, 32, 33, 1000]
            .into_iter()
            .flat_map(|size| [(size, false), (size, true)])
        {
            for (index, chunk) in puzzles.chunks(size).enumerate() {
                let mut sifted = vec![Status::Unknown; chunk.len()];
                let mut found = vec![[0; 81]; chunk.len()];
                backend.sift(chunk, &mut sifted, wanted.then_some(&mut found));
                for (at, (verdict, solution)) in (index * size..).zip(sifted.into_iter().zip(found))
                {
                    if verdict == Status::Unknown && puzzles[at] == [0; 81] {
                        continue;
                    }
                    assert_eq!(verdict, verdicts[at], "{backend:?}, {size}, {at}");
                    assert!(!wanted || verdict == Status::None || solution == firsts[at]);
                }
            }
        }
    }
}

#[test]
fn a_batch_that_fills_the_stack_gives_up_and_is_never_wrong() {
    let puzzles = [[0; 81], [0; 81], [0; 81], digits(HARD)].repeat(100);
    let expected = [
        Status::Multiple,
        Status::Multiple,
        Status::Multiple,
        Status::Unique,
    ]
    .repeat(100);
    for backend in Backend::available() {
        let mut verdicts = [Status::None; 400];
        backend.sift(&puzzles, &mut verdicts, None);
        for (verdict, expected) in verdicts.iter().zip(&expected) {
            assert!([*expected, Status::Unknown].contains(verdict));
        }
    }
}

#[test]
fn a_batch_of_mostly_open_grids_loses_no_solution_on_the_shelf() {
    let mut random = Random::new(5);
    let solved = solutions(Backend::current(), &candidates(&digits(EASY)))[0];
    let puzzles: Vec<Digits> = (0..1200)
        .map(|index| match index % 40 {
            20 => digits(HARD),
            21..28 => random.puzzle(),
            _ => solved.map(|digit| if random.below(3) == 0 { digit } else { 0 }),
        })
        .collect();
    let budget = Budget::unlimited();
    let status = |puzzle| Backend::current().status(puzzle, &mut budget.meter());
    let expected: Vec<_> = puzzles.iter().map(status).collect();
    for backend in Backend::available() {
        let mut verdicts = vec![Status::Unknown; puzzles.len()];
        backend.sift(&puzzles, &mut verdicts, None);
        assert!(verdicts == expected, "{backend:?}");
    }
}

#[test]
fn a_batch_may_hold_more_puzzles_than_a_node_can_name() {
    let mut puzzles = vec![[1; 81]; lanes::MAX_PUZZLES + 2];
    puzzles[lanes::MAX_PUZZLES - 1..][..2].fill(digits(EASY));
    let mut verdicts = vec![Status::Unknown; puzzles.len()];
    Backend::current().sift(&puzzles, &mut verdicts, None);
    let expected = [Status::None, Status::Unique, Status::Unique, Status::None];
    assert_eq!(verdicts[lanes::MAX_PUZZLES - 2..], expected);
}

#[test]
fn back_ends_are_found_by_name() {
    for backend in Backend::available() {
        assert_eq!(Backend::named(backend.name()), Ok(backend));
    }
    assert_eq!(Backend::named(""), Ok(Backend::available()[0]));
    assert!(Backend::named("mmx").unwrap_err().contains("portable"));
}

#[test]
fn vector_units_that_the_target_has_are_used() {
    let fastest = Backend::available()[0].name();
    assert_eq!(fastest == "neon", cfg!(target_feature = "neon"));
    assert_eq!(fastest == "simd128", cfg!(target_feature = "simd128"));
}
