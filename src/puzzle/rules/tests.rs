use itertools::Itertools;

use super::*;
use crate::puzzle::{Constraint, Digits, Puzzle, Shape};

fn puzzle(rules: &str) -> Result<Puzzle, String> {
    let rules = serde_json::from_str(&format!("[{rules}]")).map_err(|error| error.to_string())?;
    Puzzle::new(Shape::square(9), rules, &[0; 81]).map_err(|error| error.to_string())
}

#[test]
fn ids_are_distinct_and_read_back() {
    assert!(RuleKind::ALL.iter().map(|kind| kind.id()).all_unique());
    for kind in RuleKind::ALL {
        assert_eq!(kind.id().parse(), Ok(*kind));
    }
}

#[test]
fn a_malformed_rule_names_its_place_and_its_fault() {
    for (rule, message) in [
        (
            r#"{"rule":"cage","cells":[[1,1],[1,10]],"value":23}"#,
            "the 23 cage at r1c1 has r1c10, which is off the grid",
        ),
        (
            r#"{"rule":"cage","cells":[[1,1],[1,1]]}"#,
            "the cage at r1c1 lists r1c1 twice",
        ),
        (
            r#"{"rule":"xv","cells":[[1,1],[1,2]],"value":7}"#,
            "the X or V between r1c1 and r1c2 must have the value 10 or 5",
        ),
        (
            r#"{"rule":"sandwich","cells":[[2,1],[2,2]],"value":0}"#,
            "the 0 sandwich at r2c1 is not a whole row or column in order",
        ),
        (
            r#"{"rule":"arrow","cells":[[3,3]]}"#,
            "the arrow at r3c3 has no second list of cells",
        ),
        (
            r#"{"rule":"candidates","cells":[[3,3]],"digits":[0]}"#,
            "the list of candidates at r3c3 lists 0, but the digits are 1 to 9",
        ),
        (r#"{"rule":"zigzag"}"#, "unknown rule \"zigzag\""),
        (r#"{"rule":"cage","sum":3}"#, "unknown field `sum`"),
    ] {
        let error = puzzle(rule).unwrap_err();
        assert!(error.starts_with(message), "{error}");
    }
}

#[test]
fn rules_add_houses_and_peers_and_have_names() {
    let puzzle = puzzle(r#"{"rule":"windoku"},{"rule":"anti-knight"},{"rule":"windoku"}"#).unwrap();
    let geometry = puzzle.geometry();
    assert_eq!(geometry.houses().len(), 27 + 4);
    assert!(geometry.sees(2, 13));
    assert_eq!(geometry.separating_rule(2, 13), Some(1));
    assert_eq!(geometry.constraint_name(Constraint::Rule(1)), "rule2");
    assert_eq!(
        geometry.constraint_named("rule2"),
        Some(Constraint::Rule(1))
    );
    assert_eq!(geometry.constraint_named("rule4"), None);
    let json = serde_json::to_string(&puzzle).unwrap();
    assert_eq!(serde_json::from_str::<Puzzle>(&json).unwrap(), puzzle);
}

#[test]
fn a_dot_exempts_from_one_negative_rule_and_not_from_the_other() {
    for (negative, allowed) in [("non-consecutive", true), ("anti-consecutive", false)] {
        let rules = format!(r#"{{"rule":"{negative}"}},{{"rule":"ratio","cells":[[1,2],[1,1]]}}"#);
        let digits = |cell| match cell {
            0 | 1 => Digits::single(cell as u8 + 1),
            _ => Digits::up_to(9),
        };
        let puzzle = puzzle(&rules).unwrap();
        let mut checks = puzzle.geometry().checks(0).iter();
        assert_eq!(checks.all(|check| check.admits(digits)), allowed);
    }
}
