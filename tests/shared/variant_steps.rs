//! Explanations of real variant puzzles.

use ninefold::{Budget, Explainer, Explanation};

use crate::common::assert_sound;
use crate::data::sample;
use crate::variant_rows::{Row, puzzle, rows};

fn explain(row: &Row, budget: Budget) -> Explanation {
    Explainer::new().budget(budget).explain(&puzzle(row))
}

#[test]
fn solos_puzzles_below_unreasonable_need_no_trial() {
    let reasonable = rows("solo")
        .into_iter()
        .filter(|row| !row["name"].contains("du"));
    let needs_trial = |row: &Row| {
        let explanation = explain(row, Budget::unlimited());
        assert!(assert_sound(&explanation).complete, "{}", row["name"]);
        explanation
            .steps
            .iter()
            .any(|step| ["choice", "forcing"].contains(&step.family))
    };
    let failed: Vec<Row> = sample(reasonable.collect(), 25)
        .into_iter()
        .filter(needs_trial)
        .collect();
    assert_eq!(
        failed.iter().map(|row| &row["name"]).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn steps_on_published_variants_are_sound() {
    for table in ["fpuzzles", "iss", "janko", "multigrid"] {
        let proper = rows(table).into_iter().filter(|row| row["count"] == "1");
        let mut steps = 0;
        for row in sample(proper.collect(), 3) {
            let explanation = explain(&row, Budget::unlimited().work(100_000));
            // An engine that ran out of work cannot list the solution for `assert_sound` either.
            if explanation.solution.is_some() {
                assert_eq!(
                    assert_sound(&explanation).complete,
                    explanation.complete,
                    "{}",
                    row["name"]
                );
                steps += explanation.steps.len();
            }
        }
        assert!(steps >= 20, "only {steps} steps of {table} were checked");
    }
}
