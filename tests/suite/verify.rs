//! The checker rejects altered proofs.

use ninefold::{Explainer, Report};
use serde_json::{Value, json};

use crate::common::puzzle;
use crate::explain::{CROOK, INKALA};

const SHORTZ: &str =
    ".395........8...7.....1.9.41..4....3...........7...86...67.82...1..9...5.....1..8";

/// Explanations that hold every kind of inference but the deadly pattern.
fn reports() -> Vec<Value> {
    let explanations = [
        Explainer::new().explain(&puzzle(SHORTZ)),
        Explainer::new()
            .techniques("singles,wings,choice")
            .unwrap()
            .explain(&puzzle(SHORTZ)),
        Explainer::new()
            .techniques(CROOK)
            .unwrap()
            .explain(&puzzle(INKALA)),
    ];
    explanations
        .iter()
        .map(|explanation| serde_json::from_str(&explanation.to_json()).unwrap())
        .collect()
}

fn verify(report: &Value) -> ninefold::Verification {
    ninefold::verify(&report.to_string()).unwrap()
}

/// Alters each of the first steps in turn, and expects the first bad step to be at or after it.
fn assert_rejects(alter: impl Fn(&mut Value, usize) -> bool) {
    let mut altered_steps = 0;
    for report in reports() {
        assert!(verify(&report).valid);
        for index in 0..12 {
            let mut altered = report.clone();
            if alter(&mut altered, index) {
                let verification = verify(&altered);
                assert!(
                    !verification.valid && verification.step > Some(index),
                    "step {index}: {verification}"
                );
                altered_steps += 1;
            }
        }
    }
    assert!(altered_steps >= 3);
}

#[test]
fn rejects_a_wrong_removal() {
    assert_rejects(|report, index| {
        let last = report["steps"].as_array().unwrap().last().unwrap()["place"][0].clone();
        report["steps"][index]["remove"]
            .as_array_mut()
            .unwrap()
            .push(last);
        true
    });
}

#[test]
fn rejects_a_wrong_placement() {
    assert_rejects(|report, index| {
        let digit = report["steps"][index].pointer_mut("/place/0/2");
        digit
            .map(|digit| *digit = json!(digit.as_u64().unwrap() % 9 + 1))
            .is_some()
    });
}

#[test]
fn rejects_a_dropped_premise() {
    assert_rejects(|report, index| {
        report["steps"][index]["because"]
            .as_array_mut()
            .unwrap()
            .pop()
            .is_some()
    });
}

#[test]
fn rejects_a_missing_or_shortened_proof() {
    assert_rejects(|report, index| {
        report["steps"][index]
            .as_object_mut()
            .unwrap()
            .remove("proof")
            .is_some()
    });
    assert_rejects(|report, index| {
        report["steps"][index]["proof"]
            .as_array_mut()
            .unwrap()
            .pop()
            .is_some()
    });
}

#[test]
fn rejects_a_missing_step_that_a_later_one_needs() {
    assert_rejects(|report, index| {
        let step = report["steps"].as_array_mut().unwrap().remove(index);
        step["family"] != "singles"
    });
}

#[test]
fn rejects_a_wrong_solution_status_or_puzzle() {
    let report = &reports()[0];
    let solution: String = report["solution"].as_str().unwrap().chars().rev().collect();
    for (field, value) in [
        ("solution", &*solution),
        ("status", "multiple"),
        ("status", "none"),
        ("puzzle", INKALA),
    ] {
        let mut altered = report.clone();
        altered[field] = json!(value);
        assert!(!verify(&altered).valid, "{field}");
    }
}

#[test]
fn a_deadly_pattern_must_be_declared_and_real() {
    // r1c1, r1c2, r3c1 and r3c2 can swap 1 and 2 unless r1c1 is 3.
    let pairs =
        |cells: [[u8; 2]; 4]| cells.map(|[row, column]| [[row, column, 1], [row, column, 2]]);
    let report = |cells: [[u8; 2]; 4], assumes_unique: bool| {
        let mut marks = vec![vec![1, 2]; 16];
        marks[0].push(3);
        json!({
            "version": 1,
            "definition": puzzle(&".".repeat(16)),
            "position": { "marks": marks },
            "steps": [{
                "remove": [[1, 1, 1]],
                "because": cells.map(|[row, column]| format!("r{row}c{column}")),
                "assumes_unique": assumes_unique,
                "proof": [{ "assume": [1, 1, 1] }, { "deadly": pairs(cells) }],
            }],
        })
    };
    let (two_boxes, four_boxes) = (
        [[1, 1], [1, 2], [3, 1], [3, 2]],
        [[1, 1], [1, 3], [3, 1], [3, 3]],
    );
    assert!(verify(&report(two_boxes, true)).valid);
    assert!(!verify(&report(two_boxes, false)).valid);
    assert!(!verify(&report(four_boxes, true)).valid);
}

#[test]
fn a_text_that_is_no_report_is_an_error() {
    for text in [
        "",
        "{}",
        "[1]",
        r#"{"version": 2}"#,
        r#"{"version": 1, "steps": []}"#,
    ] {
        assert!(ninefold::verify(text).is_err(), "{text}");
    }
}

#[test]
fn a_definition_with_a_field_that_we_do_not_know_is_refused() {
    let known = serde_json::to_string(&crate::common::puzzle("1.....2..3.....4")).unwrap();
    assert!(serde_json::from_str::<ninefold::Puzzle>(&known).is_ok());
    let misspelt = known.replace("\"rules\"", "\"rule\"");
    let error = serde_json::from_str::<ninefold::Puzzle>(&misspelt).unwrap_err();
    assert!(error.to_string().contains("unknown field `rule`"));
}

/// Each field of an honest report is checked, and with the other value the report is rejected.
fn assert_checks(report: &impl Report, alterations: &[(&str, Value)]) {
    let report: Value = serde_json::from_str(&report.to_json()).unwrap();
    assert_eq!(verify(&report).to_string(), "valid");
    for (path, value) in alterations {
        let mut altered = report.clone();
        let field = altered.pointer_mut(path).expect(path);
        assert_ne!(field, value, "{path}");
        *field = value.clone();
        assert!(!verify(&altered).valid, "{path}");
    }
}

#[test]
fn rejects_a_false_count_or_repair() {
    let repair = json!([{"kind": "add", "remove": [], "add": [[1, 2, 2]]}]);
    assert_checks(
        &ninefold::diagnose(&puzzle("1..4..1.........")),
        &[
            ("/count", json!("7")),
            ("/count", json!("13")),
            ("/count", json!("1".repeat(30))),
            ("/repairs", repair),
            ("/repairs/0/puzzle", json!("1..4..1.........")),
            ("/open_cells", json!([[1, 2]])),
            ("/common", json!("12.4..1.........")),
            ("/swap", json!([[1, 2]])),
            ("/least_additions", json!(3)),
            ("/symmetry", json!("rotate-90")),
        ],
    );
}

#[test]
fn rejects_a_false_conflict_or_list_of_spare_clues() {
    let all = json!([[1, 1, 1], [1, 2, 2], [2, 4, 3], [3, 4, 4], [4, 1, 3]]);
    assert_checks(
        &ninefold::diagnose(&puzzle("12.....3...43...")),
        &[
            ("/conflict", json!([[1, 1, 1]])),
            ("/conflict", all),
            ("/repairs", json!([])),
        ],
    );
    assert_checks(
        &ninefold::diagnose(&puzzle("12.4..1..1..4..1")),
        &[
            ("/redundant", json!([])),
            ("/minimal", json!(true)),
            ("/status", json!("multiple")),
        ],
    );
}

#[test]
fn rejects_a_false_status_answer_or_mistake_that_has_no_steps() {
    let report = |givens: &str, mut fields: Value| {
        (fields["version"], fields["definition"]) = (json!(1), json!(puzzle(givens)));
        verify(&fields).valid
    };
    for status in ["none", "unique", "multiple"] {
        assert_eq!(
            report("1...............", json!({"status": status})),
            status == "multiple"
        );
    }
    let proper = "12.4..1..1..4..1";
    for (claim, is_true) in [("r2c2=3", false), ("r2c2=4", true)] {
        let fields = json!({"claim": claim, "answer": "yes", "complete": false});
        assert_eq!(report(proper, fields), is_true);
    }
    for (entries, is_true) in [
        (json!([[2, 2, 3]]), true),
        (json!([]), false),
        (json!([[2, 2, 3], [1, 3, 3]]), false),
    ] {
        let fields = json!({"position": {"entries": "..3..3.........."}, "mistakes": {"entries": entries, "marks": []}});
        assert_eq!(report(proper, fields), is_true);
    }
}

#[test]
fn names_what_it_has_not_checked() {
    let mut report =
        json!({"version": 1, "definition": puzzle(INKALA), "status": "unique", "se": 1.2});
    assert_eq!(verify(&report).to_string(), "valid; not checked: se");
    let hurried = ninefold::Verifier::new().budget(ninefold::Budget::unlimited().work(10));
    let verification = hurried.verify(&report.to_string()).unwrap();
    assert_eq!(verification.unchecked, ["status", "se"]);
    assert_eq!(verification.outcome(), ninefold::Outcome::OutOfTime);

    report = reports().swap_remove(0);
    assert_eq!(verify(&report).unchecked, ["grade"]);
    let verification = hurried.verify(&report.to_string()).unwrap();
    assert!(!verification.valid && verification.reason.is_none());
    assert!(verification.unchecked.contains(&"steps".into()));
}
