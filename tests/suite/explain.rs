//! Explanations are sound, complete and checkable.

use std::collections::HashSet;

use ninefold::{Budget, Explainer, Puzzle, Status};

use crate::common::{Rng, assert_sound, isomorph, puzzle, random_puzzle};

pub const CROOK: &str = "singles,subsets,choice";
pub const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

#[test]
fn proper_puzzles_and_their_isomorphs_are_explained_to_the_last_cell() {
    let mut rng = Rng::new(3);
    let mut families = HashSet::new();
    for round in 0..120 {
        let original = random_puzzle([9, 9, 9, 9, 6, 4][round % 6], &mut rng);
        let explainers = [
            Explainer::new().full(round % 5 == 0),
            Explainer::new().techniques(CROOK).unwrap(),
        ];
        for (explainer, puzzle) in explainers
            .iter()
            .zip([isomorph(&original, &mut rng), original])
        {
            let explanation = explainer.explain(&puzzle);
            assert!(
                explanation.complete && assert_sound(&explanation).complete,
                "{puzzle}"
            );
            families.extend(explanation.steps.iter().map(|step| step.family));
        }
    }
    for family in ["singles", "subsets", "intersections", "wings", "choice"] {
        assert!(families.contains(family), "{family}");
    }
}

#[test]
fn broken_puzzles_are_never_presented_as_solved() {
    let mut rng = Rng::new(4);
    let mut statuses = HashSet::new();
    for round in 0..80 {
        let mut digits = random_puzzle(9, &mut rng).givens().digits().to_vec();
        let given = rng
            .order(81)
            .into_iter()
            .find(|&cell| digits[cell] != 0)
            .unwrap();
        digits[given] = if round % 3 == 0 {
            0
        } else {
            digits[given] % 9 + 1
        };
        let explainer = if round % 2 == 0 {
            Explainer::new()
        } else {
            Explainer::new().techniques(CROOK).unwrap()
        };
        let explanation = explainer.explain(&Puzzle::from_digits(&digits).unwrap());
        let verification = assert_sound(&explanation);
        assert_eq!(
            explanation.solution.is_some(),
            explanation.status == Status::Unique
        );
        assert_eq!(
            verification.complete,
            explanation.status != Status::Multiple
        );
        let ends_in_contradiction = explanation
            .steps
            .last()
            .is_some_and(|step| step.contradiction);
        assert_eq!(ends_in_contradiction, explanation.status == Status::None);
        statuses.insert(explanation.status);
    }
    assert!(statuses.contains(&Status::None) && statuses.contains(&Status::Multiple));
}

#[test]
fn crooks_choices_nest_on_a_very_hard_puzzle() {
    let explanation = Explainer::new()
        .techniques(CROOK)
        .unwrap()
        .explain(&puzzle(INKALA));
    assert!(assert_sound(&explanation).complete);
    assert!(
        explanation
            .steps
            .iter()
            .flat_map(|step| &step.lines)
            .any(|line| line.depth > 0)
    );
}

#[test]
fn too_few_techniques_or_too_little_work_say_so() {
    let stuck = Explainer::new()
        .techniques("singles")
        .unwrap()
        .explain(&puzzle(INKALA));
    assert!(!stuck.complete && !stuck.timed_out && stuck.solution.is_some());
    let stopped = Explainer::new()
        .budget(Budget::unlimited().work(5))
        .explain(&puzzle(INKALA));
    assert!(!stopped.complete && stopped.timed_out);
    assert!(!assert_sound(&stopped).complete);
}
