//! Hints, mistakes and claims.

use ninefold::{Answer, Diagnoser, Explainer, Level, Position, Report};
use serde_json::{Value, json};

use crate::common::broken::{assert_valid, check_planted_mistakes, follow_hints};
use crate::common::{Rng, ninefold, puzzle, random_puzzle};

const CROOK: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";

fn entries(start: &str) -> String {
    format!("{start:.<81}")
}

#[test]
fn following_hints_finishes_the_puzzle() {
    let mut rng = Rng::new(8);
    for puzzle in [4, 6, 9, 9, 9, 9]
        .map(|size| random_puzzle(size, &mut rng))
        .iter()
        .chain([&puzzle(CROOK)])
    {
        follow_hints(puzzle, false);
        follow_hints(puzzle, true);
    }
}

#[test]
fn the_mistakes_are_the_planted_ones() {
    let mut rng = Rng::new(9);
    for size in [6, 9, 9].repeat(8) {
        check_planted_mistakes(&random_puzzle(size, &mut rng), &mut rng);
    }
}

#[test]
fn no_degree_leaks_the_next() {
    let wrong = entries("4");
    let degrees = [
        (vec![], ["box 1", "idden", "can 1 go", "r2c3"]),
        (
            vec!["--entries", &wrong],
            ["wrong", "box 1", "r1c1", "4 in r1c1"],
        ),
    ];
    for (position, secrets) in degrees {
        for level in 1..=4 {
            let number = level.to_string();
            let arguments = [&["hint", CROOK, "--level", &number][..], &position].concat();
            let json = ninefold(&[&arguments[..], &["--json"]].concat(), "");
            assert_eq!(json.json()[0]["steps"] == json!([]), level < 4);
            assert_eq!(ninefold(&["verify"], &json.stdout).stdout, "valid\n");
            for text in [json.stdout, ninefold(&arguments, "").stdout] {
                assert!(text.contains(secrets[level - 1]), "{text}");
                assert!(
                    secrets[level..].iter().all(|secret| !text.contains(secret)),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn with_several_solutions_entries_can_be_wrong_together() {
    let draft = puzzle("12..............");
    let judge = |entries: [u8; 16]| {
        let position = Position::new(&draft)
            .with_entries(&draft, &entries)
            .unwrap();
        assert_valid(
            &Explainer::new()
                .hint(&draft, Some(&position), Level::Step)
                .unwrap(),
        );
        json!(
            Diagnoser::new()
                .diagnose(&draft, Some(&position))
                .unwrap()
                .mistakes
        )
    };
    assert_eq!(
        judge([0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3]),
        json!({"entries": [], "marks": []})
    );
    assert_eq!(
        judge([0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 4])["entries"],
        json!([[2, 3, 3]])
    );
    let groups = json!([{"entries": [[1, 3, 3], [4, 4, 4]], "marks": []}]);
    assert_eq!(
        judge([0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4]),
        json!({"entries": [], "marks": [], "groups": groups})
    );
}

#[test]
fn every_claim_gets_its_answer_and_only_that_is_accepted() {
    for line in [CROOK.to_owned(), CROOK.replace("1..8", "1...")] {
        let (puzzle, mut rng) = (puzzle(&line), Rng::new(10));
        let possible = ninefold::possibilities(&puzzle).digits;
        for cell in rng.order(81).into_iter().take(20) {
            let digit = if rng.below(2) == 0 {
                possible[cell][0]
            } else {
                rng.below(9) as u8 + 1
            };
            let (yes, no, open) = (Answer::Yes, Answer::No, Answer::Undecided);
            let answers = match &possible[cell] {
                digits if *digits == [digit] => [yes, no],
                digits if digits.contains(&digit) => [open, open],
                _ => [no, yes],
            };
            for (sign, answer) in ["=", "-"].into_iter().zip(answers) {
                let why = ninefold::why(&puzzle, &format!("{}{sign}{digit}", puzzle.cells()[cell]))
                    .unwrap();
                assert_eq!(why.answer, answer, "{}", why.claim);
                let report: Value = serde_json::from_str(&why.to_json()).unwrap();
                let is_accepted = |field: &str, value: Value| {
                    let mut changed = report.clone();
                    changed[field] = value;
                    ninefold::verify(&changed.to_string()).unwrap().complete
                };
                for other in [yes, no, open] {
                    assert_eq!(
                        is_accepted("answer", json!(other)),
                        other == answer,
                        "{why}"
                    );
                }
                if let Some((_, earlier)) = why.steps.split_last() {
                    assert!(!is_accepted("steps", json!(earlier)), "{why}");
                }
            }
        }
    }
}

#[test]
fn alternatives_each_start_from_the_position() {
    let all = Explainer::new()
        .techniques("singles,intersections,subsets")
        .unwrap()
        .alternatives(&puzzle(CROOK), None)
        .unwrap();
    assert!(all.steps.len() > 5);
    assert_valid(&all);
    assert!(
        !ninefold::verify(
            &all.to_json()
                .replace("\"alternatives\":true", "\"alternatives\":false")
        )
        .unwrap()
        .valid
    );
}

#[test]
fn what_does_not_fit_the_puzzle_is_named() {
    let over_a_given = entries(".4");
    let cases = [
        (vec!["hint", CROOK, "--entries", &over_a_given], "r1c2"),
        (
            vec!["diagnose", CROOK, "--entries", "1..............."],
            "16",
        ),
        (vec!["hint", CROOK, "--level", "5"], "not 5"),
        (vec!["why", "r10c1=3", CROOK], "r10c1"),
        (vec!["why", "r1c1=0", CROOK], "1 to 9"),
        (vec!["why", CROOK], "r4c5=7"),
    ];
    for (arguments, named) in cases {
        let run = ninefold(&arguments, "");
        assert!(
            run.status == 2 && run.stderr.contains(named),
            "{arguments:?}: {}",
            run.stderr
        );
    }
}

#[test]
fn all_steps_of_a_broken_puzzle_are_few_and_say_so_first() {
    for arguments in [
        &["--rules", "anti-knight,diagonal", "................"][..],
        &[".14........2.3.."],
    ] {
        let text = ninefold(&[&["hint", "--all"], arguments].concat(), "").stdout;
        assert!(
            text.starts_with("This puzzle has no solution") && text.len() < 10_000,
            "{text}"
        );
    }
}

#[test]
fn all_steps_are_told_once_for_each_conclusion() {
    let explainer = Explainer::new().techniques("singles").unwrap();
    let all = explainer
        .alternatives(&puzzle("12.4..1..1..4..1"), None)
        .unwrap();
    let place = |step: &&ninefold::Step| step.place == all.steps[0].place;
    assert!(all.steps.iter().filter(place).count() > 1);
    let conclusion = format!("place {}", all.steps[0].place[0]);
    assert_eq!(all.to_string().matches(&conclusion).count(), 1, "{all}");
}

#[test]
fn a_wrong_entry_among_the_givens_is_named() {
    // r1c1 is 6, and the 4 clashes with no given.
    let typed = puzzle(&CROOK.replacen('.', "4", 1));
    let hint = ninefold::hint(&typed, Level::Step);
    assert!(
        json!(hint.likely_entries)
            .as_array()
            .unwrap()
            .contains(&json!([[1, 1, 4]]))
    );
    assert_valid(&hint);
    assert!(
        ninefold::hint(&typed, Level::Where)
            .likely_entries
            .is_empty()
    );
    let told = ninefold(&["diagnose", &typed.to_string()], "").stdout;
    assert!(told.contains("--entries"), "{told}");
}

#[test]
fn corner_marks_are_no_mistake_and_a_hint_builds_on_the_right_ones() {
    let hint = |marks: &str| {
        let run = ninefold(&["hint", CROOK, "--corner-marks", marks, "--json"], "");
        assert_eq!(ninefold(&["verify"], &run.stdout).stdout, "valid\n");
        run.json().swap_remove(0)
    };
    let right = hint("r1c1=6,r2c1=6");
    assert_eq!(right["corner_marks"], json!([[1, 1, 6], [2, 1, 6]]));
    assert!(
        !right["position"]["marks"][18]
            .as_array()
            .unwrap()
            .contains(&json!(6))
    );
    let wrong = hint("r2c1=6,r3c1=6");
    assert_eq!(
        (&wrong["kind"], &wrong["position"]),
        (&json!("step"), &Value::Null)
    );
}

#[test]
fn a_hint_about_wrong_marks_names_no_digit_before_its_last_level() {
    let (draft, mut marks) = (puzzle(CROOK), vec![Vec::new(); 81]);
    marks[0] = vec![2, 4];
    let position = Position::new(&draft).with_marks(&draft, &marks).unwrap();
    for level in [Level::Where, Level::Technique, Level::Pattern, Level::Step] {
        let hint = Explainer::new()
            .hint(&draft, Some(&position), level)
            .unwrap();
        assert_eq!(hint.to_string().contains('6'), level == Level::Step);
        assert_eq!(hint.mistakes.is_some(), level == Level::Step);
    }
}
