use itertools::Itertools;

use super::*;

const SHORTZ: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn rating(text: &str, budget: &Budget) -> Result<Option<SeRating>, Stopped> {
    rate(&text.parse().unwrap(), budget)
}

/// Each step as a row of SE's trace: value, chain size and effect.
fn steps(puzzle: &Puzzle) -> Vec<[String; 3]> {
    let budget = Budget::unlimited();
    let mut solver = Solver::new(puzzle, &budget);
    let mut rows = Vec::new();
    while !solver.grid.is_full() {
        let step = solver.next_step().unwrap().unwrap();
        step.apply(&mut solver.grid);
        let (list, sign) = if step.place.is_empty() {
            (&step.remove, '-')
        } else {
            (&step.place, '=')
        };
        let name = |at: &u16| format!("r{}c{}{sign}{}", at / 81 + 1, at / 9 % 9 + 1, at % 9 + 1);
        rows.push([
            format!("{}.{}", step.value / 10, step.value % 10),
            if step.size == 0 {
                "-".into()
            } else {
                step.size.to_string()
            },
            list.iter().sorted().map(name).join(" "),
        ]);
    }
    rows
}

#[test]
fn every_step_agrees_with_the_solution() {
    for text in [SHORTZ, INKALA] {
        let puzzle: Puzzle = text.parse().unwrap();
        let solution = crate::api::solve(&puzzle).solution.unwrap();
        let is_true = |&at: &u16| u16::from(solution.digits()[usize::from(at / 9)]) == at % 9 + 1;
        let budget = Budget::unlimited();
        let mut solver = Solver::new(&puzzle, &budget);
        while !solver.grid.is_full() {
            let step = solver.next_step().unwrap().unwrap();
            assert!(
                step.place.iter().all(is_true) && !step.remove.iter().any(is_true),
                "{step:?}"
            );
            step.apply(&mut solver.grid);
        }
    }
}

#[test]
fn a_spent_budget_stops_the_rating() {
    assert_eq!(
        rating(INKALA, &Budget::unlimited().work(5000)),
        Err(Stopped)
    );
}

#[test]
fn other_sizes_have_no_rating() {
    assert_eq!(rating("1.....2..3.....4", &Budget::unlimited()), Ok(None));
}

#[test]
#[ignore = "needs ../shared/explain/se_trace.tsv"]
fn every_step_is_the_one_in_the_trace() {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../shared/explain/se_trace.tsv"
    );
    let text = std::fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<&str>> = text
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect();
    let stride = if std::env::var_os("NINEFOLD_FULL").is_some() {
        1
    } else {
        7
    };
    let mut checked = 0;
    for trace in rows.chunk_by(|a, b| a[0] == b[0]).step_by(stride) {
        checked += trace.len();
        let expected: Vec<[&str; 3]> = trace.iter().map(|row| [row[2], row[4], row[5]]).collect();
        assert_eq!(
            steps(&trace[0][0].parse().unwrap()),
            expected,
            "{}",
            trace[0][0]
        );
    }
    assert!(checked > 500, "only {checked} steps were compared");
}
