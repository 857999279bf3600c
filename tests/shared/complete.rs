//! The rated and the hardest puzzles are explained to their last cell, with no trial.

use ninefold::{Explainer, Grade, Technique};

use crate::common::{Rng, assert_sound, candidates_left, isomorph, puzzle};
use crate::data::{lines, sample, table};

fn rated(band: std::ops::RangeInclusive<f64>) -> Vec<String> {
    let rows = table("explain/se_rated.tsv").into_iter();
    rows.filter(|row| band.contains(&row["er"].parse().unwrap()))
        .map(|row| row["puzzle"].clone())
        .collect()
}

fn assert_complete(lines: Vec<String>) {
    for line in lines {
        let explanation = ninefold::explain(&puzzle(&line));
        assert!(
            explanation.complete && assert_sound(&explanation).complete,
            "{line}"
        );
        assert!(
            explanation.steps.iter().all(|step| step.family != "choice"),
            "{line}"
        );
    }
}

#[test]
fn rated_puzzles_are_explained_and_verified() {
    assert_complete(sample(rated(0.0..=9.0), 60));
    assert_complete(sample(rated(9.1..=12.0), 4));
}

#[test]
fn the_hardest_puzzles_are_explained_and_verified() {
    assert_complete(sample(lines("classic/hardest1106.txt"), 2));
}

/// The puzzles on the border between expert and extreme are where an order could tell.
#[test]
fn the_expert_tier_stops_at_the_same_place_on_every_isomorph() {
    let ids: Vec<&str> = (Technique::all().iter())
        .filter(|technique| technique.grade() <= Grade::Expert)
        .map(|technique| technique.id)
        .collect();
    let explainer = Explainer::new()
        .techniques(&ids.join(","))
        .unwrap()
        .full(true);
    let (mut rng, mut stuck) = (Rng::new(1), 0);
    for line in sample(rated(8.8..=9.6), 20) {
        let original = puzzle(&line);
        let left = candidates_left(&explainer.explain(&original));
        let other = explainer.explain(&isomorph(&original, &mut rng));
        assert_eq!(left, candidates_left(&other), "{line}");
        stuck += usize::from(left > 81);
    }
    assert!(stuck > 0);
}

/// Sudoku Explainer takes 1,534 steps beyond plain singles on these puzzles.
#[test]
fn paths_are_at_most_half_as_long_as_sudoku_explainers_and_no_harder_than_the_grade() {
    let mut lines: Vec<String> = (table("explain/se_trace.tsv").iter())
        .map(|row| row["puzzle"].clone())
        .collect();
    lines.dedup();
    let explainer = Explainer::new().assume_unique(true);
    let (mut steps, mut constraints) = (0, 0);
    for line in lines {
        let explanation = explainer.explain(&puzzle(&line));
        assert!(assert_sound(&explanation).complete, "{line}");
        for step in &explanation.steps {
            let tier = Technique::named(step.technique).unwrap().grade();
            assert!(Some(tier) <= explanation.grade, "{line}: {step}");
            if step.family != "singles" {
                steps += 1;
                constraints += step.because.len();
            }
        }
    }
    println!("{steps} steps with {constraints} constraints");
    assert!((134..=1534 / 2).contains(&steps));
}
