//! The teaching puzzles in `puzzles/`, and the facts known about them.

use ninefold::{Candidate, Explainer, Explanation, Grade, Puzzle, Status};

use crate::common::{assert_sound, ninefold, puzzle};
use crate::explain::CROOK;

fn example(name: &str) -> Puzzle {
    puzzle(
        &std::fs::read_to_string(format!("{}/puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR")))
            .unwrap(),
    )
}

fn explain(name: &str, techniques: &str) -> Explanation {
    let explanation = Explainer::new()
        .techniques(techniques)
        .unwrap()
        .explain(&example(name));
    assert_sound(&explanation);
    explanation
}

#[test]
fn each_has_the_status_that_its_comment_states() {
    for name in [
        "patterns",
        "fridell",
        "forced-only",
        "shortz-301",
        "inkala-2012",
    ] {
        assert_eq!(ninefold::count(&example(name)).to_string(), "1", "{name}");
        assert!(
            assert_sound(&ninefold::explain(&example(name))).complete,
            "{name}"
        );
    }
    let status = |name| ninefold::unique(&example(name)).status;
    assert_eq!(
        ["broken-typo", "broken-clash", "broken-missing-given"].map(status),
        [Status::None, Status::None, Status::Multiple]
    );
}

#[test]
fn lus_puzzle_in_the_four_views() {
    let views = &ninefold(&["views", "--json", "puzzles/patterns.txt"], "").json()[0];
    assert_eq!(views["rn"][6][3], serde_json::json!([4, 6, 7]));
    assert_eq!(views["cn"][4][5], serde_json::json!([1, 4, 5, 6]));
    assert_eq!(views["bn"][5][5], serde_json::json!([6, 9]));
    assert_eq!(views["rc"][2][3], serde_json::json!([1, 6, 8, 9]));
    assert_eq!(views["rc"][0][0], serde_json::json!([1]));
}

#[test]
fn fridells_puzzle_starts_with_a_naked_single() {
    assert_eq!(
        ninefold::views(&example("fridell"), None).unwrap().rc[4][4],
        [7]
    );
    let steps = explain("fridell", "naked-single").steps;
    assert!(
        steps
            .iter()
            .any(|step| step.place == [Candidate::from([5, 5, 7])] && step.because == ["r5c5"])
    );
}

#[test]
fn forced_cells_alone_solve_an_easy_puzzle() {
    assert!(explain("forced-only", "singles").complete);
    assert_eq!(
        ninefold::explain(&example("forced-only")).grade,
        Some(Grade::Easy)
    );
}

#[test]
fn crooks_example_goes_as_in_his_paper() {
    let explanation = explain("shortz-301", CROOK);
    let first = explanation.steps[..3]
        .iter()
        .map(|step| (step.place[0].into(), step.because[0].as_str()));
    assert!(first.eq([
        ([2u8, 3, 1], "b1n1"),
        ([2, 6, 9], "b2n9"),
        ([5, 9, 7], "c9n7")
    ]));
    assert!(explanation.complete && explanation.steps.iter().all(|step| step.family != "choice"));
    assert!(!explain("shortz-301", "singles").complete);
}

#[test]
fn crooks_example_needs_at_most_three_steps_beyond_singles() {
    let explanation = ninefold::explain(&example("shortz-301"));
    assert!(
        explanation
            .steps
            .iter()
            .filter(|step| step.family != "singles")
            .count()
            <= 3
    );
    assert_eq!(explanation.grade, Some(Grade::Medium));
}
