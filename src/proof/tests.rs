use serde_json::{Value, json};

use super::model::Model;
use super::replay::Replay;
use crate::base::Budget;
use crate::explain::{Board, Ladder, tell_all};
use crate::puzzle::{Cell, Geometry, Puzzle, Rule, RuleKind, Shape};

#[test]
fn a_wrong_peer_in_the_engines_model_is_caught() {
    // r1c1 is 3 or 4, and only a false peer of the 3 in r3c3 settles it.
    let givens = vec![0, 0, 1, 2, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0];
    let puzzle = Puzzle::on(Geometry::with_false_peers(4, [0, 10]), givens).unwrap();
    let (board, budget) = (Board::new(&puzzle, None), Budget::unlimited());
    let ladder = Ladder::of(|technique| technique.id == "naked-single");
    let deduction = ladder.next(&board, &mut budget.meter()).unwrap().unwrap();
    let step = json!(tell_all(&board, &[deduction])[0]);
    assert_eq!(step["place"], json!([[1, 1, 4]]));

    let model = Model::new(&puzzle);
    let checked = Replay::new(&model, None)
        .accept(&serde_json::from_value(step).unwrap(), &mut budget.meter());
    assert_eq!(checked, Err("r1c1 can still take 3 in r1c1".into()));
}

/// A 4x4 with a whisper of 2 along r1c1, r1c2 and r1c3, and a 3 cage in r4c1 and r4c2.
fn verdict(steps: Value) -> Option<String> {
    let cells = |row, count| (1..=count).map(move |column| Cell::new(row, column));
    let rules = vec![
        Rule::new(RuleKind::Whisper)
            .with_cells(cells(1, 3))
            .with_value(2),
        Rule::new(RuleKind::Cage)
            .with_cells(cells(4, 2))
            .with_value(3),
    ];
    let puzzle = Puzzle::new(Shape::square(4), rules, &[0; 16]).unwrap();
    let report = json!({"version": 1, "definition": puzzle, "steps": steps});
    super::verify(&report.to_string()).unwrap().reason
}

fn sum(cells: &[&str], total: i32) -> Value {
    let terms: Vec<_> = cells.iter().map(|cell| json!([cell, 1])).collect();
    json!({"sum": {"terms": terms, "least": total, "most": total}})
}

#[test]
fn a_sum_is_established_only_by_what_adds_up_to_it_and_used_only_if_cited() {
    let steps = |cage: i32, rest: i32, cites: &[&str]| {
        let fact = sum(&["r4c3", "r4c4"], rest);
        let rules = json!([["rule2", sum(&["r4c1", "r4c2"], cage), -1]]);
        json!([{
            "remove": [[4, 3, 1]],
            "because": ["rule2", "r4c3", "r4c4"],
            "facts": [{"name": "A", "claim": fact}],
            "proof": [
                {"total": {"houses": [["r4", 1]], "rules": rules, "gives": fact}},
                {"assume": [4, 3, 1]},
                {"unfit": {"among": [], "facts": [fact]}},
            ],
        }, {
            "remove": [[4, 4, 2]],
            "because": ["r4c3", "r4c4"],
            "cites": cites,
            "proof": [
                {"assume": [4, 4, 2]},
                {"outweighed": {"sum": fact, "portions": [{"terms": [["r4c3", -1]]}, {"terms": [["r4c4", -1]]}]}},
            ],
        }])
    };
    assert_eq!(verdict(steps(3, 7, &["A"])), None);
    for (steps, flaw) in [
        (steps(3, 8, &["A"]), "do not add up"),
        (steps(2, 8, &["A"]), "rule2 does not give"),
        (steps(3, 7, &[]), "neither proves nor cites"),
        (steps(3, 7, &["B"]), "no earlier step"),
    ] {
        assert!(verdict(steps).unwrap().contains(flaw), "{flaw}");
    }
}

#[test]
fn a_doubted_fact_is_established_only_if_it_is_true() {
    let class = |groups: Value| json!({"class": {"groups": groups, "classes": [[1, 2], [3, 4]]}});
    let holds = |digit: u8| json!({"holds": {"digit": digit, "cells": ["r4c1", "r4c2"]}});
    let same = |right: &[&str]| json!({"same": {"left": ["r1c1", "r1c2"], "right": right}});
    for (fact, is_true) in [
        (class(json!([["r1c1", "r1c3"], ["r1c2"]])), true),
        (class(json!([["r1c1", "r1c2"]])), false),
        (holds(1), true),
        (holds(3), false),
        (same(&["r1c2", "r1c1"]), true),
        (same(&["r1c2", "r1c3"]), false),
    ] {
        let among = json!(["rule1", "rule2", "r1c1", "r1c2", "r1c3", "r4c1", "r4c2"]);
        let step = json!({
            "remove": [[4, 1, 4]],
            "because": among,
            "facts": [{"name": "A", "claim": fact}],
            "proof": [
                {"doubt": fact},
                {"unfit": {"among": among, "facts": [fact]}},
                {"assume": [4, 1, 4]},
                {"unfillable": among},
            ],
        });
        assert_eq!(verdict(json!([step])).is_none(), is_true, "{fact}");
    }
}
