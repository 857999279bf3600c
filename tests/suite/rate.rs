//! Ratings, through the library and the command.

use ninefold::{Grade, Puzzle, Rater, Rule, RuleKind, Shape, rate};
use serde_json::json;

use crate::common::{Rng, isomorph, ninefold, puzzle, random_puzzle};

const FORCED: &str =
    "3.1.79.25...6..417....153...9..47..2..43.8.7..8.96.53.7.5.96.4821.5..7.6.4.7.125.";
/// Arto Inkala's puzzle of 2012.
const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn each_kind_of_record_gets_its_line() {
    let small = random_puzzle(4, &mut Rng::new(1));
    let (open, clash) = (".".repeat(81), format!("11{}", ".".repeat(79)));
    let run = ninefold(
        &[
            "rate",
            "--braids",
            FORCED,
            INKALA,
            &small.to_string(),
            &open,
            &clash,
        ],
        "",
    );
    assert_eq!(
        run.stdout,
        "1.2\teasy\tB0\n10.7\textreme\tT&E2\n-\teasy\tB0\nmultiple\nnone\n"
    );
    assert_eq!(run.status, 1);
    assert_eq!(ninefold(&["rate", FORCED], "").stdout, "1.2\teasy\n");
    assert_eq!(
        ninefold(&["rate", "--no-grade", FORCED], "").stdout,
        "1.2\t-\n"
    );
}

#[test]
fn the_json_has_braids_only_when_asked() {
    let plain = &ninefold(&["rate", "--json", FORCED], "").json()[0];
    let fields = ["se", "ep", "ed", "grade", "hardest"].map(|field| &plain[field]);
    assert_eq!(
        json!(fields),
        json!([1.2, 1.2, 1.2, "easy", "Hidden Single"])
    );
    assert!(plain.get("b").is_none());
    let deep = &ninefold(&["rate", "--json", "--braids", "--no-grade", INKALA], "").json()[0];
    assert_eq!(
        (deep.get("b"), &deep["te_depth"]),
        (Some(&json!(null)), &json!(2))
    );
}

#[test]
fn a_rating_that_runs_out_of_time_says_so() {
    let run = ninefold(&["rate", "--timeout", "0", INKALA], "");
    assert_eq!((run.status, run.stdout.as_str()), (3, "unknown\n"));
}

#[test]
fn a_full_grid_takes_no_step() {
    let full = ninefold::solve(&puzzle(FORCED)).solution.unwrap();
    let rating = rate(&puzzle(&full.to_string()));
    assert_eq!(
        (rating.se, rating.hardest, rating.grade),
        (Some(0.0), None, Some(Grade::Easy))
    );
}

#[test]
fn braids_need_rules_that_are_houses() {
    for (kind, has_braids) in [(RuleKind::Windoku, true), (RuleKind::AntiKnight, false)] {
        let with =
            |givens: &[u8]| Puzzle::new(Shape::square(9), vec![Rule::new(kind)], givens).unwrap();
        let mut givens = ninefold::solve(&with(&[0; 81]))
            .solution
            .unwrap()
            .digits()
            .to_vec();
        givens[..9].fill(0);
        let rating = Rater::new().braids(true).rate(&with(&givens));
        assert_eq!(
            rating.to_string(),
            if has_braids {
                "-\teasy\tB0"
            } else {
                "-\teasy\t-"
            }
        );
    }
}

#[test]
fn isomorphs_share_their_grade_and_braids_and_the_scales_agree() {
    let (mut rng, rater) = (Rng::new(7), Rater::new().braids(true));
    let mut longest = 0;
    for size in [[9; 80].as_slice(), &[6; 10]].concat() {
        let puzzle = random_puzzle(size, &mut rng);
        let (rating, other) = (
            rater.rate(&puzzle),
            rater.rate(&isomorph(&puzzle, &mut rng)),
        );
        assert_eq!(
            (rating.grade, rating.braids),
            (other.grade, other.braids),
            "{puzzle}"
        );
        let b = rating.braids.unwrap().b.unwrap();
        let is_easy = rating.grade == Some(Grade::Easy);
        assert_eq!(b == 0, is_easy, "{puzzle}");
        assert!(
            rating
                .se
                .is_none_or(|se| if is_easy { se <= 2.3 } else { se >= 1.7 }),
            "{puzzle}"
        );
        longest = longest.max(b);
    }
    assert!(longest >= 4);
}

#[test]
fn effort_rises_with_difficulty_and_is_the_same_for_isomorphs() {
    let rising = [
        "3.1.79.25...6..417....153...9..47..2..43.8.7..8.96.53.7.5.96.4821.5..7.6.4.7.125.",
        "........78.6.57.121.2...5...9...84.3.........2.85...7...3...2.452.19.3.84........",
        ".................4....456.8..6........5.89.3....3..2.5.68..7.4..54.6...1.12..45.3",
    ];
    let efforts = rising.map(|line| {
        let own = crate::common::puzzle(line);
        let rating = ninefold::rate(&own);
        // Turned about the diagonal, with the digits reversed.
        let digit = |cell: usize| (10 - own.givens().digits()[cell % 9 * 9 + cell / 9]) % 10;
        let turned =
            ninefold::Puzzle::from_digits(&std::array::from_fn::<_, 81, _>(digit)).unwrap();
        assert_eq!(ninefold::rate(&turned).effort, rating.effort);
        assert!(rating.effort_calibrated);
        rating.effort.unwrap()
    });
    assert!(efforts.is_sorted_by(|a, b| a < b), "{efforts:?}");
    let small = ninefold::rate(&crate::common::puzzle("12.4..1..1..4..1"));
    assert!(small.effort < Some(efforts[0]) && small.effort.is_some() && !small.effort_calibrated);
}

#[test]
fn a_rating_says_where_uniqueness_makes_a_puzzle_much_easier() {
    let line = ".9......5...7.3.9...7..148.1.4..2..86...3..1.5....6..29......6..4..6.......4...5.";
    let rating = ninefold::rate(&crate::common::puzzle(line));
    let shortcut = rating.if_unique.unwrap();
    assert!(shortcut.technique.contains("ectangle") && Some(shortcut.grade) < rating.grade);
}
