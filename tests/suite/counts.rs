//! Counts: known values, the sum rule, limits, parts and the command.

use ninefold::{Budget, Engine, Part, Puzzle, Solver, count};
use num_bigint::BigUint;

use crate::common::{Rng, isomorph, ninefold, puzzle, random_puzzle};

const NORVIG: &str =
    ".....6....59.....82....8....45........3........6..3.54...325..6..................";
const ALL_GRIDS: &str = "6670903752021072936960";
/// Its count takes seconds.
const SPARSE: &str =
    "1............2............3.4............5...........6..7...........8............";

fn blanks(cells: usize) -> String {
    ".".repeat(cells)
}

/// Some of the digits of a random full grid.
fn random_clues(size: usize, clues: usize, rng: &mut Rng) -> Vec<u8> {
    let solution = ninefold::solve(&random_puzzle(size, rng)).solution.unwrap();
    let ranks = rng.order(size * size);
    let keep = |(&digit, rank): (&u8, usize)| if rank < clues { digit } else { 0 };
    solution.digits().iter().zip(ranks).map(keep).collect()
}

fn count_of(digits: &[u8]) -> BigUint {
    let counted = count(&Puzzle::from_digits(digits).unwrap());
    assert!(counted.exact);
    counted.count
}

#[test]
fn known_counts_hold_for_isomorphs_too() {
    let mut rng = Rng::new(1);
    for (line, expected) in [
        (blanks(81), ALL_GRIDS),
        (
            format!("{:.<81}", "123......456......789"),
            "18383222420692992",
        ),
        (
            format!("{:.<81}", "123456789456789123789123456"),
            "7802998272",
        ),
        (NORVIG.into(), "148357268"),
        (blanks(16), "288"),
        (blanks(36), "28200960"),
    ] {
        for puzzle in [puzzle(&line), isomorph(&puzzle(&line), &mut rng)] {
            assert_eq!(count(&puzzle).to_string(), expected, "{puzzle}");
        }
    }
}

#[test]
fn a_count_is_the_sum_over_any_cell_and_no_isomorph_changes_it() {
    let mut rng = Rng::new(2);
    for (size, clues) in [
        (9, 16),
        (9, 17),
        (9, 18),
        (9, 20),
        (9, 22),
        (9, 24),
        (6, 3),
        (6, 5),
        (4, 1),
    ] {
        let mut digits = random_clues(size, clues, &mut rng);
        let whole = count_of(&digits);
        let other = isomorph(&Puzzle::from_digits(&digits).unwrap(), &mut rng);
        assert_eq!(count(&other).count, whole, "{other}");
        let cell = rng
            .order(size * size)
            .into_iter()
            .find(|&cell| digits[cell] == 0)
            .unwrap();
        let with_digit = |digit: u8| {
            digits[cell] = digit;
            count_of(&digits)
        };
        assert_eq!(
            (1..=size as u8).map(with_digit).sum::<BigUint>(),
            whole,
            "{other}"
        );
    }
}

#[test]
fn the_sum_rule_holds_from_one_band_to_a_clue_outside_it() {
    let mut digits = puzzle(&format!("{:.<81}", "1..2..3...2..3..1...3..1..2"))
        .givens()
        .digits()
        .to_vec();
    let whole = count_of(&digits);
    let mut with_digit = |digit: u8| {
        digits[40] = digit;
        count_of(&digits)
    };
    // The six unused digits are all alike.
    assert_eq!(
        with_digit(1) + with_digit(2) + with_digit(3) + with_digit(4) * 6u8,
        whole
    );
}

#[test]
fn threads_caches_and_parts_change_nothing() {
    let mut rng = Rng::new(3);
    for (size, clues) in [(9, 14), (9, 30), (6, 2)] {
        let puzzle = Puzzle::from_digits(&random_clues(size, clues, &mut rng)).unwrap();
        let whole = count(&puzzle).count;
        assert_eq!(
            Solver::new()
                .threads(3)
                .cache_bytes(100_000)
                .count(&puzzle)
                .count,
            whole,
            "{puzzle}"
        );
        let part = |number| {
            Solver::new()
                .threads(number as usize)
                .part(Part::new(number, 3).unwrap())
                .count(&puzzle)
                .count
        };
        let parts = [1, 2, 3].map(part);
        assert_eq!(parts.iter().sum::<BigUint>(), whole, "{puzzle}");
        assert!(
            clues == 30 || parts.iter().all(|part| part * 2u8 < whole),
            "{parts:?}"
        );
    }
}

#[test]
fn a_limit_is_printed_once_it_is_reached() {
    for (limit, expected) in [
        (0, "0+"),
        (1, "1+"),
        (1000, "1000+"),
        (1001, "1001+"),
        (148_357_268, "148357268+"),
        (148_357_269, "148357268"),
    ] {
        let counted = Solver::new().limit(limit).count(&puzzle(NORVIG));
        assert_eq!(
            (counted.to_string().as_str(), counted.timed_out),
            (expected, false)
        );
    }
    for engine in [Engine::Auto, Engine::Dlx] {
        let counted = Solver::new()
            .engine(engine)
            .limit(5000)
            .count(&puzzle(&blanks(256)));
        assert_eq!(counted.to_string(), "5000+");
    }
}

#[test]
fn a_spent_budget_stops_every_method() {
    for line in [blanks(81), SPARSE.into(), blanks(64)] {
        let counted = Solver::new()
            .threads(2)
            .budget(Budget::unlimited().work(3000))
            .count(&puzzle(&line));
        assert!(counted.timed_out && !counted.exact, "{line}");
        assert!(
            counted.count > 100u32.into() && counted.count < ALL_GRIDS.parse().unwrap(),
            "{counted}"
        );
    }
}

#[test]
fn the_command_prints_a_line_for_each_puzzle() {
    let run = ninefold(
        &["count"],
        format!("{NORVIG}\n11{}\n{}\n", blanks(79), blanks(81)),
    );
    assert_eq!(
        (run.stdout, run.status),
        (format!("148357268\n0\n{ALL_GRIDS}\n"), 0)
    );
    let run = ninefold(&["count", "--limit", "50000", NORVIG], "");
    assert_eq!((run.stdout.as_str(), run.status), ("50000+\n", 0));
}

#[test]
fn the_command_gives_a_lower_bound_when_time_runs_out() {
    let run = ninefold(&["count", "--json", "--timeout", "0.05", &blanks(256)], "");
    let report = &run.json()[0];
    assert_eq!((run.status, &report["exact"]), (3, &false.into()));
    assert!(report["count"].as_str().unwrap().parse::<BigUint>().is_ok());
}

#[test]
fn the_command_counts_parts_and_refuses_bad_ones() {
    let part = |part: &str| ninefold(&["count", "--json", "--part", part, NORVIG], "");
    let reports = ["1/2", "2/2"].map(|name| part(name).json().remove(0));
    let counts = reports
        .iter()
        .map(|report| report["count"].as_str().unwrap().parse::<u64>().unwrap());
    assert_eq!(counts.sum::<u64>(), 148_357_268);
    assert_eq!(
        reports[1]["part"],
        serde_json::json!({"number": 2, "of": 2})
    );
    for bad in ["0/2", "3/2", "1", "a/b"] {
        assert_eq!(part(bad).status, 2, "{bad}");
    }
}

#[test]
fn an_estimate_is_exact_when_that_is_quick() {
    assert_eq!(
        ninefold(&["count", "--estimate", NORVIG], "").stdout,
        "148357268\n"
    );
    let run = ninefold(&["count", "--estimate", "--json", &blanks(100)], "");
    let report = &run.json()[0];
    let end = |name: &str| {
        report["estimate"][name]
            .as_str()
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    assert_eq!((run.status, &report["exact"]), (0, &false.into()));
    // The 10x10 has 1.904e30 solutions.
    assert!(
        1.6e30 < end("low") && end("low") < end("high") && end("high") < 2.2e30,
        "{report}"
    );
}
